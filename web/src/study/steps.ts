import { useRef } from "preact/hooks";
import { useAnswer } from "../answer";
import { call } from "../api";
import type { Step } from "../wire";

export const stepsOf = async (line: string): Promise<Step[]> =>
  (await call("POST othello/line", { query: { line } })).steps;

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
