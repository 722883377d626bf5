// The engine's view of the line that is graphed.
import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer, useAttempt } from "../answer";
import { call } from "../api";
import { useEffectEvent } from "../effects";
import { AnalysisPanel, commentOnTry, MoveComment, Turns } from "../review/analysis";
import { AnalysisNotice, leafing } from "../review/panel";
import { Button, Outcome } from "../ui";
import type { Step, Study, Values } from "../wire";
import { contentOf, movesSoFar, reached, type Desk } from "./study";

/** Beyond it the board has proved a wipe-out, which says little of the moves that follow. */
const mostProvenEmpties = 32;

const sharedMoves = (a: string, b: string): number => {
  const differs = [...a].findIndex((letter, index) => letter !== b[index]);
  return (differs < 0 ? a.length : differs) >> 1;
};

const gameOf = ({ start, graphed, players, tags, result, komi }: Desk): Study => ({
  start,
  lines: [graphed],
  players,
  tags,
  result,
  komi,
});

/** Once the board has proved the `values` of a position of the game, the analysis is made again, exact from there on. */
export function useGraph(desk: Desk, step?: Step, values?: Values) {
  const game = `${desk.start} ${desk.graphed}`;
  const [proof, setProof] = useState({ game, exact: 0 });
  const exact = proof.game === game ? proof.exact : 0;
  const answer = useAnswer(
    desk.graphed ? `${game} ${exact}` : null,
    async (signal) => ({
      game,
      ...(await call("POST othello/analysis", { query: { exact }, body: gameOf(desk), signal })),
    }),
    leafing,
  );
  const analysis = answer.value?.game === game ? answer.value : null;

  const isEstimate =
    desk.graphed.startsWith(movesSoFar(desk)) && analysis?.moves[desk.at]?.exact === false;
  const empties = isEstimate && values?.done ? (step?.scene.cells.match(/-/g)?.length ?? 0) : 0;
  const follow = useEffectEvent(() => {
    if (empties > exact && empties <= mostProvenEmpties) setProof({ game, exact: empties });
  });
  useEffect(() => follow(), [empties]);
  return { ...answer, analysis, exact };
}

interface Props {
  desk: Desk;
  graph: ReturnType<typeof useGraph>;
  onChange: (desk: Desk) => void;
}

const inGraphed = (desk: Desk, moves: number, more = "") =>
  reached(reached(desk, desk.graphed), desk.graphed.slice(0, 2 * moves) + more);

/** That is where a pasted game opens, so the way to its turning point then comes first. */
const isAtEnd = (desk: Desk) => movesSoFar(desk) === desk.graphed;

export function GraphComment({ desk, graph: { analysis }, onChange }: Props) {
  if (!desk.graphed) return null;
  const shared = sharedMoves(desk.graphed, movesSoFar(desk));
  const replaced = desk.at > shared && analysis?.moves[shared];
  if (!analysis || desk.at > shared)
    return (
      <div class="move-comment">
        <p role="status">{replaced && commentOnTry(replaced, desk.line.substr(2 * shared, 2))}</p>
      </div>
    );
  return (
    <>
      {isAtEnd(desk) && (
        <Turns analysis={analysis} goTo={(moves) => onChange(inGraphed(desk, moves))} />
      )}
      <MoveComment
        key={movesSoFar(desk)}
        study={gameOf(desk)}
        move={analysis.moves[desk.at - 1]}
        onTry={(number, move) => onChange(inGraphed(desk, number - 1, move))}
      />
    </>
  );
}

export function Graph({ desk, graph, onChange }: Props) {
  const { attempt, isBusy, ...outcome } = useAttempt();
  const latest = useRef({ desk, onChange });
  latest.current = { desk, onChange };
  const annotate = async () => {
    const query = { annotate: 1, exact: graph.exact };
    const { study } = await call("POST othello/analysis", { query, body: desk });
    const now = latest.current;
    if (!study || contentOf(now.desk) !== contentOf(desk))
      throw new Error("The study was changed meanwhile, so nothing was written.");
    now.onChange({ ...now.desk, lines: study.lines, annotations: study.annotations });
    return "The study now has the values, the better lines and a comment on each mistake.";
  };
  if (!graph.analysis) return desk.graphed ? <AnalysisNotice {...graph} /> : null;
  const forks = desk.lines.map((line) => sharedMoves(desk.graphed, line) + 1);
  return (
    <>
      <AnalysisPanel
        analysis={graph.analysis}
        at={sharedMoves(desk.graphed, movesSoFar(desk))}
        goTo={(moves) => onChange(inGraphed(desk, moves))}
        hidesTurns={isAtEnd(desk)}
        forks={[...new Set(forks)].filter((number) => 2 * number <= desk.graphed.length)}
      />
      {!graph.isCurrent && <AnalysisNotice {...graph} />}
      {desk.graphed === desk.lines[0] && (
        <Button class="button quiet" enabled={!isBusy} onClick={attempt(annotate)}>
          {isBusy ? "Writing…" : "Write the analysis into the study"}
        </Button>
      )}
      {(outcome.remark || outcome.problem) && <Outcome {...outcome} />}
    </>
  );
}
