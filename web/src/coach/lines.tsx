// The repertoire beside the board: adding to it, and what is wrong with it.
import { useAnswer, useAttempt } from "../answer";
import { call } from "../api";
import { dueAmong } from "../drills/schedule";
import { download } from "../files";
import { colours } from "../games/othello/board";
import { of, seats } from "../seats";
import { ofBrowser, useStored } from "../storage";
import { ArchiveSource, useArchives } from "../study/archive";
import { sgfOf } from "../study/holdings";
import { fresh, movesSoFar, reached, studyOf, transcriptOf } from "../study/study";
import { Button, Confirmed, counted, Picker, Problem, usePage } from "../ui";
import type { Seat } from "../wire";
import { useAdding } from "./adding";
import type { CoachProps } from "./panel";
import { changed, idOf, waysAround, without, type Book, type Choice } from "./repertoire";
import { lastOf, Row } from "./row";

type Show = (start: string, moves: string) => void;

const lineOf = ({ start, line }: Choice) => transcriptOf(start, line);

/** Has the engine weigh the moves that it has not, a few at a time. */
function useWeighing(book: Book) {
  const waiting = book.repertoire.choices.filter(({ flaw }) => flaw === undefined);
  const batch = waiting.slice(0, 10);
  const answer = useAnswer(batch.map(idOf).join() || null, async (signal) => {
    const { flaws } = await call("POST othello/weigh", {
      body: { lines: batch.map(lineOf) },
      signal,
    });
    const found = new Map(batch.map((choice, at) => [idOf(choice), { flaw: flaws[at] }]));
    await book.change((all) => changed(all, (choice) => found.get(idOf(choice)) ?? false));
  });
  return { ...answer, waiting: waiting.length };
}

function Unsound({ choices, show }: { choices: Choice[]; show: Show }) {
  const { shown, pager } = usePage(choices.filter(({ flaw }) => flaw));
  if (shown.length === 0) return null;
  return (
    <section class="games" aria-label="Unsound moves">
      <h3>Unsound moves</h3>
      {pager}
      {shown.map(({ start, line, flaw }) => (
        <Row key={start + line} detail={line} onShow={() => show(start, line.slice(0, -2))}>
          <strong>{lastOf(line)}?</strong> loses about {Math.round(flaw?.loss ?? 0)}; {flaw?.better}{" "}
          is better.
        </Row>
      ))}
    </section>
  );
}

function Gaps({ choices, show }: { choices: Choice[]; show: Show }) {
  const upload = useArchives();
  const lines = choices.map(lineOf);
  const { value, problem, retry } = useAnswer(upload ? `${upload} ${lines}` : null, () =>
    call("POST othello/gaps", { query: { upload: upload ?? [] }, body: { lines } }),
  );
  return (
    <section class="games" aria-label="Common replies with no answer">
      <h3>Common replies with no answer</h3>
      <Problem message={problem} onRetry={retry} />
      {value && value.archive > 0 && value.gaps.length === 0 && <p>The archives have none.</p>}
      {value?.gaps.map(({ start, moves, opening, games, share }) => (
        <Row key={start + moves} detail={`${moves} ${opening}`} onShow={() => show(start, moves)}>
          <strong>{lastOf(moves)}</strong> in {counted(games, "game")}, {Math.round(100 * share)}%
          of those there
        </Row>
      ))}
      <ArchiveSource holdings={value} />
    </section>
  );
}

function AllLines({ seat, choices, show }: { seat: Seat; choices: Choice[]; show: Show }) {
  const sorted = choices.toSorted((a, b) => (a.start + a.line < b.start + b.line ? -1 : 1));
  const ends = sorted.filter(
    ({ start, line }, at) =>
      sorted[at + 1]?.start !== start || !sorted[at + 1]?.line.startsWith(line),
  );
  const { shown, pager } = usePage(ends);
  const { attempt, problem } = useAttempt();
  const save = async () => {
    const mostLines = 1000;
    const studies = [...new Set(ends.map(({ start }) => start))].flatMap((start) => {
      const lines = ends.flatMap((end) => (end.start === start ? end.line : []));
      return Array.from({ length: Math.ceil(lines.length / mostLines) }, () =>
        studyOf(start, lines.splice(0, mostLines), `My repertoire with ${of(colours, seat)}`),
      );
    });
    download("repertoire.sgf", await sgfOf(studies));
  };
  return (
    <details class="games">
      <summary>{counted(ends.length, "line")}</summary>
      {pager}
      {shown.map(({ start, line }) => (
        <Row key={start + line} detail={line} onShow={() => show(start, line)}>
          To <strong>{lastOf(line)}</strong>
        </Row>
      ))}
      <Button onClick={attempt(save)}>Export as SGF</Button>
      <Problem message={problem} />
    </details>
  );
}

/** The repertoire's moves in the position on the board. */
function Here({ step, book }: Pick<CoachProps, "step" | "book">) {
  const remove = async (gone: Choice) => {
    const ways = await waysAround(book.repertoire, gone);
    await book.change((all) =>
      changed(without(all, gone), (choice) => ways.get(idOf(choice)) ?? false),
    );
  };
  return book.choicesAt(step.key).map((choice) => {
    const { repertoire } = book;
    const lost = repertoire.choices.length - without(repertoire, choice).choices.length;
    return (
      <div key={choice.to} class="form">
        <span>
          Here you play <strong>{book.movesAt(step, [choice]).join(" or ")}</strong>
          {choice.flaw && `, which loses about ${Math.round(choice.flaw.loss)}`}.
        </span>
        <Confirmed
          label="Remove"
          yes={`Remove ${counted(lost, "move")}`}
          no="Keep"
          onConfirm={() => void remove(choice)}
        />
      </div>
    );
  });
}

export function Lines({ desk, step, book, onChange }: CoachProps) {
  const [seat, setSeat] = useStored<Seat>("repertoire.seat", 1);
  const { add, isBusy, notice } = useAdding(book);
  const weighing = useWeighing(book);
  const choices = book.of(seat);
  const positions = book.positions();
  const due = dueAmong(positions).length;

  // A line must not become a variation of a game that happens to be on the board.
  const show: Show = (start, moves) =>
    onChange(reached({ ...fresh(start), isScratch: true }, moves));
  const options = seats.map((value) => ({
    value,
    label: of(colours, value),
    detail: counted(positions.filter((one) => one.seat === value).length, "position"),
  }));
  return (
    <>
      <Picker<Seat> legend="Your colour" options={options} value={seat} onChange={setSeat} />
      <div class="actions">
        <Button
          class="button primary"
          enabled={desk.at > 0 && !isBusy}
          onClick={add(seat, desk.start, [movesSoFar(desk)])}
        >
          Add the moves so far
        </Button>
        {desk.lines.length > 1 && (
          <Button enabled={!isBusy} onClick={add(seat, desk.start, desk.lines)}>
            Add all {desk.lines.length} lines
          </Button>
        )}
        {positions.length > 0 && (
          <a
            class="button"
            href="#drills"
            onClick={() => ofBrowser.remember("drills.kind", "Repertoire")}
          >
            Drill: {due.toLocaleString("en")} due
          </a>
        )}
      </div>
      {notice}
      <Here step={step} book={book} />
      {weighing.waiting > 0 && !weighing.problem && (
        <p role="status">The engine has {counted(weighing.waiting, "move")} to check…</p>
      )}
      <Problem message={weighing.problem} onRetry={weighing.retry} />
      {choices.length === 0 ? (
        <p class="soft">
          Play a line on the board, and add it. Your moves in it are then yours however the position
          arises.
        </p>
      ) : (
        <div key={seat}>
          <AllLines seat={seat} choices={choices} show={show} />
          <Unsound choices={choices} show={show} />
          <Gaps choices={choices} show={show} />
        </div>
      )}
    </>
  );
}
