import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../answer";
import { call } from "../api";
import { of } from "../seats";
import { useEffectEvent } from "../effects";
import { Board, colours, lastMove, Tally } from "../games/othello/board";
import { ofTabAlone } from "../storage";
import { GameTitle } from "../study/archive";
import { stepsOf } from "../study/steps";
import { fresh, openBoard, reached } from "../study/study";
import { useTypedSquares } from "../study/typing";
import { notesOf } from "../study/values";
import { Button, Problem, signed, wantsCalm } from "../ui";
import type { Puzzle, Seat } from "../wire";

interface Props {
  puzzle: Puzzle;
  isAgain: boolean;
  isCounted: boolean;
  /** Called once, for the first try. */
  onResult: (isSolved: boolean) => void;
  onNext: () => void;
}

/** It outlives a reload once the puzzle has been counted. */
interface Try {
  moves: string;
  /** The move that gave the result away, or "" for giving up. */
  miss: string | null;
}

const untried: Try = { moves: "", miss: null };
const defenceDelay = 500;

/** One endgame, played out against perfect defence. */
export function Drill({ puzzle, isAgain, isCounted, onResult, onNext }: Props) {
  const [{ moves, miss }, setShown] = useState(() =>
    isCounted ? ofTabAlone.recall("drills.try", untried) : untried,
  );
  const setTry = (next: Try) => (ofTabAlone.remember("drills.try", next), setShown(next));
  const line = `${puzzle.position} ${moves}`;
  const { value, isCurrent, problem, retry } = useAnswer(line, async () => {
    const [steps, solution] = await Promise.all([
      stepsOf(line),
      call("POST othello/solve", { query: { line } }),
    ]);
    return { step: steps.at(-1), scores: solution.moves ?? [] };
  });
  const seat: Seat = puzzle.position.endsWith("X") ? 1 : 2;
  const step = value?.step;
  const scores = value?.scores ?? [];
  const isOver = isCurrent && step?.to_move === null;
  const keeps = (score: number) => Math.sign(score) === Math.sign(puzzle.score);
  const count = (isSolved: boolean) => isCounted || onResult(isSolved);

  const goOn = useEffectEvent(() => {
    if (isOver) count(true);
    if (!isCurrent || isOver || step?.to_move === seat) return;
    const timer = setTimeout(
      () => setTry({ moves: moves + scores[0]?.move, miss }),
      wantsCalm() ? 0 : defenceDelay,
    );
    return () => clearTimeout(timer);
  });
  useEffect(() => goOn(), [value]);

  const mayMove = isCurrent && step?.to_move === seat;
  const fail = (move: string) => {
    setTry({ moves, miss: move });
    count(false);
  };
  const play = (move: string) => {
    if (!scores.some((each) => each.move === move && keeps(each.score))) return fail(move);
    setTry({ moves: moves + move, miss: null });
  };
  useTypedSquares(mayMove ? step.moves : [], play);

  if (!step) return <Problem message={problem} onRetry={retry} />;
  const goal = puzzle.score > 0 ? "win" : "draw";
  const right = scores
    .filter(({ score }) => keeps(score))
    .map(({ move }) => move)
    .join(" or ");
  let heading = `${of(colours, seat)} to move and ${goal}`;
  let remark = moves
    ? lastMove(step.scene)
    : isAgain
      ? "You missed this one before."
      : "Play it out. The defence is perfect.";
  if (miss !== null)
    [heading, remark] = [
      miss ? `${miss} gives the ${goal} away` : "Missed",
      `Play ${right} to go on. This puzzle will come back.`,
    ];
  if (isOver)
    [heading, remark] = [
      `${puzzle.score > 0 ? "Won" : "Drawn"}, ${step.score.join("–")}`,
      `Perfect play gives ${signed(puzzle.score)}. The game itself went ${puzzle.played}.`,
    ];
  const notes =
    miss === null
      ? {}
      : notesOf({
          moves: scores.map(({ move, score }) => ({
            move,
            value: score,
            loss: 0,
            depth: 0,
            exact: true,
          })),
          line: "",
          done: true,
        });
  return (
    <>
      <section aria-label="The puzzle">
        <Tally
          scene={step.scene}
          names={seat === 1 ? ["You", "Defence"] : ["Defence", "You"]}
          mover={step.to_move}
        />
        <Board scene={step.scene} legal={mayMove ? step.moves : []} notes={notes} onPlay={play} />
      </section>
      <section class="panel">
        <div class="status" role="status">
          <h2>{heading}</h2>
          <p>{remark}</p>
        </div>
        <Problem message={problem} onRetry={retry} />
        <div class="actions">
          <Button
            class={isCounted ? "button primary" : "button"}
            isOnce
            enabled={isCounted || mayMove}
            onClick={isCounted ? onNext : () => fail("")}
          >
            {isCounted ? "Next puzzle" : "Show the answer"}
          </Button>
          {isCounted && (
            <Button onClick={() => openBoard(reached(fresh(puzzle.position), moves))}>
              Study on the board
            </Button>
          )}
        </div>
        <p>{isCounted && <GameTitle game={puzzle.game} />}</p>
      </section>
    </>
  );
}
