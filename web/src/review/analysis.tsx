import { useAttempt } from "../answer";
import { of } from "../seats";
import { LeadChart } from "../chart";
import { keepRetries } from "../drills/retries";
import { colours, showBoard } from "../games/othello/board";
import { stepsOf } from "../study/steps";
import { titleOf } from "../study/study";
import { Button, Problem, signed } from "../ui";
import type { Analysis, JudgedMove, Study } from "../wire";

const forBlack = (move: JudgedMove, value: number) => (move.seat === 1 ? value : -value);
const worthOf = (move: JudgedMove, value: number) =>
  `${move.exact ? "exactly" : "about"} ${signed(value)} to ${of(colours, move.seat)}`;

function comment(move: JudgedMove): string {
  const verdict =
    move.loss > 0
      ? `${move.best} was better by ${move.exact ? "" : "about "}${move.loss}`
      : `Nothing was ${move.exact ? "" : "clearly "}better`;
  return `Move ${move.number}: ${move.move} is worth ${worthOf(move, move.value)}. ${move.imposed ? "The opening was imposed" : verdict}.`;
}

/** For a line that has `tried` in place of that move of the game. */
export const commentOnTry = (move: JudgedMove, tried: string): string =>
  tried === move.best
    ? `Move ${move.number}: ${tried} is worth ${worthOf(move, move.best_value)}. The game went ${move.move}, for ${signed(move.value)}.`
    : `This line leaves the game at move ${move.number}, with ${tried} in place of ${move.move}.`;

interface CommentProps {
  /** The game is its main line. */
  study: Study;
  move?: JudgedMove;
  /** Plays a move in place of the one with that number. */
  onTry: (number: number, move: string) => void;
}

/** The engine's word on one move. Give it a new key for each. */
export function MoveComment({ study, move, onTry }: CommentProps) {
  const { attempt, remark, problem } = useAttempt();
  const drill = async ({ number, move, best, loss }: JudgedMove) => {
    const steps = await stepsOf(`${study.start} ${study.lines[0]}`);
    const position = steps[number - 1]?.position ?? study.start;
    await keepRetries([{ position, move, best, loss, game: titleOf(study) }]);
    return "It is among your drills.";
  };
  return (
    <div class="move-comment">
      <p role="status">
        {move ? comment(move) : "Step through the game, or pick a move on the graph."}
      </p>
      {move && move.loss > 0 && (
        <div class="actions">
          <Button isOnce onClick={() => (onTry(move.number, move.best), showBoard())}>
            Play {move.best} instead
          </Button>
          {remark ? (
            <span role="status">{remark}</span>
          ) : (
            <Button class="button quiet" onClick={attempt(() => drill(move))}>
              Drill it
            </Button>
          )}
        </div>
      )}
      <Problem message={problem} />
    </div>
  );
}

interface Props {
  analysis: Analysis;
  /** In discs placed. */
  at: number;
  goTo: (at: number) => void;
  /** The numbers of the moves that have variations. */
  forks?: number[];
  hidesTurns?: boolean;
}

export function Turns({ analysis, goTo }: Pick<Props, "analysis" | "goTo">) {
  const { moves } = analysis;
  const turn = moves.find((move) => move.number === analysis.turning_point);
  const dearest = moves.find((move) => move.number === analysis.dearest_move);
  const link = (title: string, move: JudgedMove) => (
    <Button onClick={() => (goTo(move.number), showBoard())}>
      {title}
      {move.exact ? "" : ", by estimate"}: move {move.number}, {of(colours, move.seat)} plays{" "}
      {move.move}
    </Button>
  );
  return (
    <div class="actions">
      {turn && link("Turning point", turn)}
      {dearest && dearest !== turn && link("Dearest move", dearest)}
    </div>
  );
}

/** The engine's view of an Othello game. */
export function AnalysisPanel({ analysis, at, goTo, forks = [], hidesTurns }: Props) {
  const { moves } = analysis;
  const leads = moves.flatMap((move, index) => [
    ...(index === 0 ? [forBlack(move, move.best_value)] : []),
    forBlack(move, move.value),
  ]);
  const turn = moves.find((move) => move.number === analysis.turning_point);
  const firstExact = moves.findLastIndex((move) => !move.exact) + 1;
  return (
    <>
      <LeadChart
        leads={leads}
        steps={moves.length}
        at={at}
        sides={colours}
        label="The final margin that best play would give, after each move"
        onPick={goTo}
        marks={(x, y) => (
          <>
            <rect
              class="exact"
              x={x(firstExact)}
              width={x(moves.length) - x(firstExact)}
              y="8"
              height="134"
            />
            {forks.map((number) => (
              <path key={number} class="fork" d={`M${x(number)} 142l4 7h-8z`} />
            ))}
            {turn && (
              <circle class="turn" cx={x(turn.number)} cy={y(leads[turn.number] ?? 0)} r="5" />
            )}
          </>
        )}
      />
      <p class="soft">
        The final margin with best play. The shaded part is solved exactly.
        {forks.length > 0 && " A triangle marks a variation."}
      </p>
      {!hidesTurns && <Turns analysis={analysis} goTo={goTo} />}
    </>
  );
}
