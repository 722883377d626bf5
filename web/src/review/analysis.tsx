import { of } from "../seats";
import { LeadChart } from "../chart";
import { colours } from "../games/othello/board";
import { Button, signed } from "../ui";
import type { Analysis, JudgedMove } from "../wire";

const forBlack = (move: JudgedMove, value: number) => (move.seat === 1 ? value : -value);

function comment(move: JudgedMove): string {
  const side = of(colours, move.seat);
  const worth = `${move.exact ? "exactly" : "about"} ${signed(move.value)}`;
  const verdict =
    move.loss > 0
      ? `${move.best} was better by ${move.exact ? "" : "about "}${move.loss}`
      : `Nothing was ${move.exact ? "" : "clearly "}better`;
  return `Move ${move.number}: ${move.move} is worth ${worth} to ${side}. ${move.imposed ? "The opening was imposed" : verdict}.`;
}

interface Props {
  analysis: Analysis;
  /** In discs placed. */
  at: number;
  goTo: (at: number) => void;
  /** Plays a move in place of the one with that number. */
  onTry: (number: number, move: string) => void;
}

/** The engine's view of an Othello game. */
export function AnalysisPanel({ analysis, at, goTo, onTry }: Props) {
  const { moves } = analysis;
  const leads = moves.flatMap((move, index) => [
    ...(index === 0 ? [forBlack(move, move.best_value)] : []),
    forBlack(move, move.value),
  ]);
  const turn = moves.find((move) => move.number === analysis.turning_point);
  const dearest = moves.find((move) => move.number === analysis.dearest_move);
  const link = (title: string, move: JudgedMove) => (
    <Button onClick={() => goTo(move.number)}>
      {title}
      {move.exact ? "" : ", by estimate"}: move {move.number}, {of(colours, move.seat)} plays{" "}
      {move.move}
    </Button>
  );
  const firstExact = moves.findLastIndex((move) => !move.exact) + 1;
  const shown = moves[at - 1];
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
            {turn && (
              <circle class="turn" cx={x(turn.number)} cy={y(leads[turn.number] ?? 0)} r="5" />
            )}
          </>
        )}
      />
      <p class="soft">The final margin with best play. The shaded part is solved exactly.</p>
      <div class="actions">
        {turn && link("Turning point", turn)}
        {dearest && dearest !== turn && link("Dearest move", dearest)}
      </div>
      <p role="status">
        {shown ? comment(shown) : "Step through the game, or pick a move on the graph."}
      </p>
      {shown && shown.loss > 0 && (
        <Button onClick={() => onTry(shown.number, shown.best)}>Play {shown.best} instead</Button>
      )}
    </>
  );
}
