import { useAnswer } from "../answer";
import { Problem } from "../ui";

/** A game's analysis, and what to show until it has come. */
export function useAnalysis<Analysis>(game: string | null, analyse: (signal: AbortSignal) => Promise<Analysis>) {
  // Someone who leafs through an archive should not set the engine on every game.
  const { value, isCurrent, problem, retry } = useAnswer(game, analyse, 400);
  const notice = problem ? <Problem message={problem} onRetry={retry} /> : <p role="status">The engine is looking at the game…</p>;
  return { analysis: isCurrent ? value : null, notice };
}
