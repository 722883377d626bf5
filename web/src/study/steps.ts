import { useRef } from "preact/hooks";
import { useAnswer } from "../answer";
import { call } from "../api";
import { colours } from "../games/othello/board";
import { of, other } from "../seats";
import type { Step } from "../wire";

export const stepsOf = async (line: string): Promise<Step[]> =>
  (await call("POST othello/line", { query: { line } })).steps;

export function situation({ to_move, score, scene, opening }: Step, start: string): string {
  if (!/[XO]/.test(scene.cells)) return "The board is empty";
  if (!to_move) return `The game is over, ${score.join("–")}`;
  const mover = of(colours, to_move);
  if (!scene.last && start.endsWith(to_move === 1 ? "O" : "X"))
    return `${mover} to move, since ${of(colours, other(to_move))} must pass`;
  const passed = scene.last?.seat === to_move ? " again, after a pass" : "";
  return `${mover} to move${passed}${opening && ` · ${opening}`}`;
}

/** The position after `at` moves of a line. While the server is being asked, it is the last one shown. */
export function useStep(start: string, line: string, at: number) {
  const answer = useAnswer(`${start} ${line}`, async () => ({
    start,
    line,
    steps: await stepsOf(`${start} ${line}`),
  }));
  const known = answer.value;
  const isCurrent = known?.start === start && known.line.startsWith(line.slice(0, 2 * at));
  const shown = useRef<Step | undefined>(undefined);
  if (isCurrent) shown.current = known.steps[at];
  return { ...answer, step: shown.current, isCurrent };
}
