import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf, type Diagnostic, type Review } from "../api";
import { games } from "../games";
import { useStored } from "../storage";
import { Button, capital, classes, counted, Problem } from "../ui";
import { pasted, send, uploadOf, type Upload } from "./upload";
import { Viewer } from "./viewer";

const pageSize = 50;
const firstQuery = { number: 0, from: 0, search: "" };
type Query = typeof firstQuery;

function Diagnostics({ review, onShow }: { review: Review; onShow?: (diagnostic: Diagnostic) => void }) {
  const more = review.diagnostic_count - review.diagnostics.length;
  if (review.diagnostic_count === 0) return null;
  return (
    <section class="diagnostics" role="alert" tabIndex={0}>
      {review.diagnostics.map((diagnostic, index) => {
        const { severity, line, column, message, excerpt } = diagnostic;
        return (
          <div key={index} class={severity}>
            <strong>
              {capital(severity)}
              {line > 0 && ` at line ${line}`}
              {column > 0 && `, column ${column}`}:
            </strong>{" "}
            {message}
            {excerpt && <pre>{excerpt.trimEnd()}</pre>}
            {onShow && line > 0 && <Button onClick={() => onShow(diagnostic)}>Go to the line</Button>}
          </div>
        );
      })}
      {more > 0 && <p>And {more} more.</p>}
    </section>
  );
}

function Archive({ review, query, onQuery }: { review: Review; query: Query; onQuery: (query: Query) => void }) {
  const page = (from: number, label: string) => (
    <Button enabled={from >= 0 && from < review.found} onClick={() => onQuery({ ...query, from })}>
      {label}
    </Button>
  );
  return (
    <section class="panel archive" aria-label="Games in the file">
      <div class="actions">
        <h2>{counted(review.found, "game")}</h2>
        <input
          type="search"
          aria-label="Find a player or event"
          placeholder="Find a player or event"
          onInput={(event) => onQuery({ ...query, from: 0, search: event.currentTarget.value })}
        />
        {review.found > pageSize && page(query.from - pageSize, "Earlier")}
        {review.found > pageSize && page(query.from + pageSize, "Later")}
      </div>
      <div class="list">
        {review.games.map(({ number, players, score, event }) => (
          <button key={number} type="button" aria-pressed={number === review.chosen?.verdict.number} onClick={() => onQuery({ ...query, number })}>
            <small>{number}</small>
            <span>
              <bdi>{players[0]}</bdi> <strong>{score.join("–")}</strong> <bdi>{players[1]}</bdi>
            </span>
            <small>{event}</small>
          </button>
        ))}
      </div>
    </section>
  );
}

export function ReviewPage({ choices }: { choices: Record<string, unknown> }) {
  const [text, setText] = useStored("review.text", "");
  const [asked, setAsked] = useState(text ? { upload: pasted(text), query: firstQuery, serial: 0 } : null);
  const [answer, setAnswer] = useState<{ review: Review; upload: Upload; serial: number } | null>(null);
  const [problem, setProblem] = useState("");
  const [isDragging, setDragging] = useState(false);
  const editor = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    if (!asked) return;
    let isCurrent = true;
    const ask = () =>
      send<Review>("review", asked.upload, asked.query).then(
        (review) => isCurrent && setAnswer({ review, ...asked }),
        (error) => isCurrent && setProblem(messageOf(error)),
      );
    // Each request sends the whole file, so a search waits for a pause in the typing.
    const timer = setTimeout(ask, asked.query.search ? 250 : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [asked]);

  const judge = (upload: () => Upload) => {
    try {
      setProblem("");
      setAnswer(null);
      setAsked({ upload: upload(), query: firstQuery, serial: (asked?.serial ?? 0) + 1 });
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  const judgeText = (next: string) => {
    setText(next);
    judge(() => pasted(next));
  };
  const judgeFiles = (files: File[]) => {
    setText("");
    judge(() => uploadOf(files));
  };
  const drop = (event: DragEvent) => {
    setDragging(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    judgeFiles(files);
  };
  const showLine = ({ line }: Diagnostic) => {
    const endOf = (count: number) => text.split("\n", count).join("\n").length;
    const box = editor.current;
    if (!box) return;
    box.focus();
    box.setSelectionRange(line > 1 ? endOf(line - 1) + 1 : 0, endOf(line));
    box.scrollTop = (line - 3) * parseFloat(getComputedStyle(box).lineHeight);
  };

  return (
    <div
      onDragOver={(event) => {
        event.preventDefault();
        setDragging(true);
      }}
      onDragLeave={() => setDragging(false)}
      onDrop={drop}
    >
      <h1>Review a record</h1>
      <section class={classes("panel source", isDragging && "dragging")}>
        <textarea
          ref={editor}
          aria-label="The record"
          placeholder="Paste a record of any of the three games, or drop a file here: a contest input, a transcript, GGF, SGF, PGN, WTHOR, a saved game or a tournament."
          rows={5}
          wrap={text ? "off" : "soft"}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <div class="actions">
          <Button class="button primary" enabled={text.trim() !== ""} onClick={() => judgeText(text)}>
            Judge
          </Button>
          <label class="button">
            Choose a file
            <input
              type="file"
              multiple
              onChange={({ currentTarget: input }) => {
                judgeFiles([...(input.files ?? [])]);
                input.value = "";
              }}
            />
          </label>
          <span class="samples">
            <span class="soft">Try</span>
            {games.map(({ name, sample }) => (
              <Button key={name} class="button quiet" onClick={() => judgeText(sample(choices[name]))}>
                {capital(name)}
              </Button>
            ))}
          </span>
        </div>
      </section>
      <Problem message={problem} />
      {asked && !answer && !problem && <p role="status">Judging…</p>}
      {asked && answer && (
        <div key={answer.serial}>
          {answer.upload.name && <h2 class="file-name">{answer.upload.name}</h2>}
          <Diagnostics review={answer.review} onShow={answer.upload.name ? undefined : showLine} />
          {answer.review.accepted > 1 && <Archive review={answer.review} query={asked.query} onQuery={(query) => setAsked({ ...asked, query })} />}
          {answer.review.chosen && <Viewer key={answer.review.chosen.verdict.number} chosen={answer.review.chosen} upload={answer.upload} />}
        </div>
      )}
    </div>
  );
}
