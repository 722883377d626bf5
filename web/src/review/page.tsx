import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAnswer, useAttempt } from "../answer";
import { call, messageOf, type Query } from "../api";
import { useEffectEvent } from "../effects";
import { download, FileList, useDrop, useFiles } from "../files";
import { games } from "../games";
import {
  claim,
  idsOf,
  isTable,
  isWthor,
  lostAmong,
  merged,
  sweep,
  type Upload,
} from "../keeping/uploads";
import { ofTab, useStored } from "../storage";
import { openBoard, opened } from "../study/study";
import { Button, capital, classes, Problem } from "../ui";
import type { Diagnostic } from "../wire";
import { Diagnostics, spanOf } from "./diagnostics";
import { GameList } from "./list";
import { nowhere, type Place } from "./place";
import { Viewer } from "./viewer";

/** It outlasts the games that it came with, while one from a zip goes with them. */
const isLooseTable = (file: Upload) => isTable(file) && !file.name.includes("/");

/** A typed text is short, and goes with each request. Files are uploaded once. */
function send<Route extends "POST review" | "POST analysis" | "POST judge">(
  route: Route,
  { text, uploads }: Place,
  query: Query,
  signal?: AbortSignal,
) {
  return call(
    route,
    text === null
      ? { query: { ...query, upload: idsOf(uploads) }, signal }
      : { query, body: new Blob([text]), signal },
  );
}

/** All that `ludex judge` prints for the same input, without and with `--explain`. */
function Downloads({ place }: { place: Place }) {
  const { attempt, isBusy, problem } = useAttempt();
  const button = (name: string, query: Query) => {
    const save = async () => {
      const { output } = await send("POST judge", place, query);
      download(`${name}.txt`, output);
    };
    return (
      <Button class="button quiet" enabled={!isBusy} onClick={attempt(save)}>
        Download the {name}
      </Button>
    );
  };
  return (
    <>
      <div class="actions">
        {button("verdicts", {})}
        {button("explanations", { explain: 1 })}
      </div>
      <Problem message={problem} />
    </>
  );
}

export function ReviewPage({ choices }: { choices: Record<string, unknown> }) {
  const [text, setText] = useStored("review.text", "", ofTab);
  const [place, setPlace] = useStored("review.place", nowhere, ofTab);
  const [shown, setShown] = useState<Diagnostic | null>(null);
  const [problem, setProblem] = useState("");
  const editor = useRef<HTMLTextAreaElement>(null);
  const files = useFiles(async (added) => {
    // Other records take the place of what was there, but WTHOR's files add up.
    const old = added.every(isTable)
      ? place.uploads
      : place.uploads.filter(added.every(isWthor) ? isWthor : isLooseTable);
    const uploads = merged(old, added, await lostAmong(old));
    setPlace({ ...(added.every(isTable) ? place : nowhere), uploads });
    await claim(uploads);
  });
  const isDragging = useDrop(files.take);
  useEffect(() => void claim(place.uploads).then(sweep), [place.uploads]);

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
    setPlace({ ...nowhere, text: next, uploads: place.uploads.filter(isLooseTable) });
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
      <section class={classes("panel source", isDragging && "dragging")}>
        <textarea
          ref={editor}
          aria-label="The record"
          placeholder="Paste a record of any of the three games, or drop files here: a contest input, a transcript, GGF, SGF, PGN, WTHOR, a saved game, a tournament or a zip of them."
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
        <FileList uploads={place.uploads} onPutAway={() => setPlace(nowhere)} />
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
          {review.legal_part && (
            <Button onClick={() => review.legal_part && openBoard(opened(review.legal_part))}>
              Open the moves before the fault on the board
            </Button>
          )}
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
              near={place.near ?? (review.chosen.verdict.players[1] === "You" ? 2 : 1)}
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
          {review.accepted > 0 && <Downloads place={place} />}
        </div>
      )}
    </>
  );
}
