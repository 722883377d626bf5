import type { JSX } from "preact";
import { useAnswer } from "../answer";
import { Problem } from "../ui";
import type { Answers } from "../wire";

export type Analyse = (signal: AbortSignal) => Promise<Answers["POST analysis"]>;

/** Someone who leafs through an archive should not set the engine on every game. In milliseconds. */
export const leafing = 400;

export function AnalysisNotice({ problem, retry }: { problem: string; retry?: () => void }) {
  return problem ? (
    <Problem message={problem} onRetry={retry} />
  ) : (
    <p role="status">The engine is looking at the game…</p>
  );
}

/** A game's analysis, of the kind that its game has, and what to show until it has come. */
export function useAnalysis<Kind extends Answers["POST analysis"]>(
  game: string | null,
  analyse: Analyse,
): { analysis: Kind | null; notice: JSX.Element } {
  const { value, isCurrent, ...answer } = useAnswer(game, analyse, leafing);
  return { analysis: isCurrent ? (value as Kind) : null, notice: <AnalysisNotice {...answer} /> };
}
