// A random opening of a list, to play out or to go through move by move.
import { useEffect, useState } from "preact/hooks";
import { call } from "../api";
import { useEffectEvent } from "../effects";
import { summaryOf, useFiles } from "../files";
import type { Upload } from "../keeping/uploads";
import { changeList, keep, useList } from "../keeping/work";
import { ofTabAlone, useStored } from "../storage";
import { fromFiles } from "../study/opening";
import { PlayOn } from "../study/play";
import { useStep } from "../study/steps";
import { fresh, openBoard, reached, transcriptOf, usualStart } from "../study/study";
import { useValues } from "../study/values";
import { Button, Confirmed, counted, Picker, Problem } from "../ui";
import type { Seat } from "../wire";
import { leastLoss } from "./mistakes";
import { openingsList } from "./opening-list";
import { isDeep, Question } from "./question";
import { retriesList, withRetries } from "./retries";
import { Idle } from "./sitting";

/** In place of the list that was there. */
export async function keepOpenings(uploads: Upload[]): Promise<void> {
  const { studies, faults } = await call("POST othello/studies", fromFiles(uploads));
  if (faults.length > 0) throw new Error(`The list was not read. ${faults[0]}.`);
  const lines = studies.flatMap((study) =>
    study.lines.map((line) => transcriptOf(study.start, line)),
  );
  await keep("The list of openings", (within) =>
    changeList(within, openingsList, (old) => ({ ...old, name: summaryOf(uploads), lines })),
  );
}

interface Props {
  opening: string;
  seat: Seat;
  onNext: () => void;
}

/** The engine plays the other side. A miss joins the mistakes to try again. */
function Walk({ opening, seat, onNext }: Props) {
  const [start, given] = opening.includes(" ")
    ? [opening.slice(0, 66), opening.slice(67)]
    : [usualStart, opening];
  const [line, setLine] = useState(given);
  const [sequel, setSequel] = useState("");
  const { step, isCurrent, ...asking } = useStep(start, line, line.length / 2);
  const { values, problem } = useValues(isCurrent && step?.to_move ? step.position : null);
  const ranked = isDeep(values) ? values.moves : undefined;
  const best = ranked?.[0]?.move;
  const isMine = isCurrent && step?.to_move === seat;
  const reply = useEffectEvent(() => void (best && !isMine && setLine(line + best)));
  useEffect(() => reply(), [best]);

  if (!step) return <Problem message={asking.problem} onRetry={asking.retry} />;
  const onAnswer = (move: string, isRight: boolean) => {
    setSequel(isRight ? move : (best ?? ""));
    const loss = ranked?.find((one) => one.move === move)?.loss ?? 2 * leastLoss;
    const retry = {
      position: step.position,
      move,
      best: best ?? "",
      loss,
      game: transcriptOf(start, line),
    };
    if (!isRight)
      void keep("This mistake", (within) =>
        changeList(within, retriesList, (old) => withRetries(old, [retry])),
      );
  };
  return (
    <>
      <Question
        key={isMine ? line : ""}
        step={isMine ? step : { ...step, moves: [] }}
        task={
          isMine
            ? "Find a good move, or play the game out."
            : step.to_move
              ? "The engine moves…"
              : `${step.score.join("–")}.`
        }
        answers={
          isMine ? ranked?.flatMap(({ move, loss }) => (loss < leastLoss ? move : [])) : undefined
        }
        values={values}
        problem={problem}
        onAnswer={onAnswer}
      >
        <div class="actions">
          <Button class="button primary" isOnce onClick={() => setLine(line + sequel)}>
            Go on with {sequel}
          </Button>
          <Button onClick={() => openBoard(reached(fresh(start), line))}>Study on the board</Button>
        </div>
      </Question>
      <section class="panel">
        <p class="transcript">{line}</p>
        <Button isOnce onClick={onNext}>
          Another opening
        </Button>
        {isMine && <PlayOn step={step} />}
      </section>
    </>
  );
}

const firstDraw = Math.random();
const sides = [
  { value: 1 as const, label: "Black" },
  { value: 2 as const, label: "White" },
];

export function Openings() {
  const [list, change] = useList("Removing the list", openingsList);
  const [draw, setDraw] = useStored("drills.draw", firstDraw, ofTabAlone);
  const [seat, setSeat] = useStored<Seat>("drills.seat", 1);
  const files = useFiles(keepOpenings);
  if (!list) return null;
  const opening = list.lines[Math.floor(draw * list.lines.length)];
  return (
    <>
      {opening === undefined ? (
        <Idle title="Random openings">
          Choose a file with an opening on each line, such as the XOT list. You can then play from a
          random one, or have each of your moves checked.
        </Idle>
      ) : (
        <Walk
          key={`${draw} ${seat} ${opening}`}
          opening={opening}
          seat={seat}
          onNext={() => setDraw(Math.random())}
        />
      )}
      <section class="panel drill-settings">
        {opening !== undefined && (
          <Picker<Seat> legend="Your colour" options={sides} value={seat} onChange={setSeat} />
        )}
        <div class="actions">
          {opening !== undefined && (
            <span class="soft">
              From {counted(list.lines.length, "opening")} in <bdi>{list.name}</bdi>.
            </span>
          )}
          {files.chooser("Choose a list")}
          {opening !== undefined && (
            <Confirmed
              label="Remove"
              yes="Remove the list"
              no="Keep"
              onConfirm={() => void change(() => openingsList.empty)}
            />
          )}
        </div>
        {files.notice}
      </section>
    </>
  );
}
