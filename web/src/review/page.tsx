import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../answer";
import { call, messageOf, type Query } from "../api";
import { useEffectEvent } from "../effects";
import { FileList, idsOf, isTable, isWthor, merged, useFiles, type Upload } from "../files";
import { games } from "../games";
import { ofTab, useStored } from "../storage";
import { Button, capital, classes, Problem } from "../ui";
import type { Diagnostic } from "../wire";
import { Diagnostics, spanOf } from "./diagnostics";
import { GameList } from "./list";
import { nowhere, type Place } from "./place";
import { Viewer } from "./viewer";

/** A typed text is short, and goes with each request. Files stay in the server. */
function send<Route extends "POST review" | "POST analysis">(
  route: Route,
  { text, uploads }: Place,
  query: Query,
  signal: AbortSignal,
) {
  return call(
    route,
    text === null
      ? { query: { ...query, upload: idsOf(uploads) }, signal }
      : { query, body: new Blob([text]), signal },
  );
}

export function ReviewPage({ choices }: { choices: Record<string, unknown> }) {
  const [text, setText] = useStored("review.text", "", ofTab);
  const [place, setPlace] = useStored("review.place", nowhere, ofTab);
  const [shown, setShown] = useState<Diagnostic | null>(null);
  const [problem, setProblem] = useState("");
  const editor = useRef<HTMLTextAreaElement>(null);
  const openFiles = (uploads: Upload[]) => setPlace({ ...nowhere, uploads });
  const files = useFiles(async (added) => {
    // Other records take the place of what was there, but WTHOR's files add up.
    const uploads = await merged(
      added.every(isTable)
        ? place.uploads
        : place.uploads.filter(added.every(isWthor) ? isWthor : isTable),
      added,
    );
    setPlace({ ...(added.every(isTable) ? place : nowhere), uploads });
  });

  const gameFiles = place.uploads.filter((file) => !isTable(file));
  const source = place.text ?? idsOf(place.uploads).join();
  const query = { file: place.file, number: place.number, from: place.from, search: place.search };
  const answer = useAnswer(
    place.text !== null || gameFiles.length > 0 ? source + JSON.stringify(query) : null,
    async (signal) => ({ ...(await send("POST review", place, query, signal)), source }),
    place.search ? 120 : 0,
  );
  const review = answer.value?.source === source ? answer.value : null;
  const isStale = place.text !== null && place.text !== text;

  const judge = (next: string) => {
    files.forget();
    setProblem("");
    setText(next);
    setPlace({ ...nowhere, text: next, uploads: place.uploads.filter(isTable) });
    if (answer.problem) answer.retry?.();
  };
  const show = async (diagnostic: Diagnostic) => {
    const file = place.text === null && gameFiles[diagnostic.file];
    if (file) {
      const content = await call("GET uploads/*", { id: file.id });
      if (text.trim() !== "" && !confirm(`Replace the text in the box with ${file.name}?`)) return;
      judge(content.text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"));
    }
    setShown({ ...diagnostic });
  };
  const point = useEffectEvent(() => {
    const box = editor.current;
    if (!box || !shown) return;
    box.focus();
    box.setSelectionRange(...spanOf(text, shown));
    box.scrollTop = (shown.line - 3) * parseFloat(getComputedStyle(box).lineHeight);
  });
  useLayoutEffect(() => point(), [shown]);

  return (
    <>
      <h1>Review a record</h1>
      <section class={classes("panel source", files.isDragging && "dragging")}>
        <textarea
          ref={editor}
          aria-label="The record"
          placeholder="Paste a record of any of the three games, or drop files here: a contest input, a transcript, GGF, SGF, PGN, WTHOR, a saved game or a tournament."
          rows={5}
          wrap={text ? "off" : "soft"}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <div class="actions">
          <Button class="button primary" enabled={text.trim() !== ""} onClick={() => judge(text)}>
            Judge
          </Button>
          {files.chooser("Choose files")}
          <span class="samples">
            <span class="soft">Try</span>
            {games.map(({ name, sample }) => (
              <Button key={name} class="button quiet" onClick={() => judge(sample(choices[name]))}>
                {capital(name)}
              </Button>
            ))}
          </span>
        </div>
        <FileList uploads={place.uploads} onChange={openFiles} />
      </section>
      {files.notice}
      <Problem message={problem} />
      <Problem message={answer.problem} onRetry={answer.retry} />
      {place.text === null && place.uploads.length > 0 && gameFiles.length === 0 && (
        <p role="status">That holds only names. Add a file of games.</p>
      )}
      {!review && !answer.problem && (place.text !== null || gameFiles.length > 0) && (
        <p role="status">Judging…</p>
      )}
      {isStale && review && (
        <p class="stale-note" role="status">
          The text has changed since this verdict. Judge it again.
        </p>
      )}
      {review && (
        <div key={source} class={classes(isStale && "stale")}>
          <Diagnostics
            review={review}
            names={gameFiles.map(({ name }) => name)}
            onShow={(diagnostic) =>
              void show(diagnostic).catch((error) => setProblem(messageOf(error)))
            }
          />
          {review.output && (
            <section class="panel" aria-label="The contest's output">
              <h2>The contest's output</h2>
              <pre tabIndex={0}>{review.output.trimEnd()}</pre>
            </section>
          )}
          {review.accepted > 1 && (
            <GameList
              review={review}
              place={place}
              onChange={(change) => setPlace({ ...place, ...change })}
            />
          )}
          {review.chosen && (
            <Viewer
              key={`${review.chosen.file} ${review.chosen.verdict.number}`}
              chosen={review.chosen}
              isContest={review.output !== null}
              step={place.step}
              onStep={(step) => setPlace({ ...place, step })}
              near={place.near ?? 1}
              analyse={(signal) =>
                send(
                  "POST analysis",
                  place,
                  { file: review.chosen?.file ?? 0, number: review.chosen?.verdict.number ?? 0 },
                  signal,
                )
              }
            />
          )}
        </div>
      )}
    </>
  );
}
