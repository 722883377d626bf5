// Finds the mistakes of many games on all cores, and keeps them for the next report.
import { openDB } from "idb";
import { call, statusOf } from "../api";
import { searchers } from "../transport";
import type { PlayersGame } from "../wire";

export type AnalysedGame = PlayersGame & { mistakes: string };

/** Apart from people's work, since all of it can be found again. */
const openCache = () =>
  openDB<{ mistakes: { key: string; value: string } }>("ludex-analyses", 1, {
    upgrade: (made) => void made.createObjectStore("mistakes"),
  });

const tooMany = 429;

/** Tells of each game once its mistakes are known. After the signal it ends with no error. */
export async function analyseAll(
  games: PlayersGame[],
  signal: AbortSignal,
  onAnalysed: (game: AnalysedGame) => void,
): Promise<void> {
  const cache = await openCache();
  const { store } = cache.transaction("mistakes");
  const known = await Promise.all(games.map(({ key }) => store.get(key)));
  const waiting: PlayersGame[] = [];
  for (const [at, game] of games.entries()) {
    const mistakes = known[at];
    if (mistakes === undefined) waiting.push(game);
    else onAnalysed({ ...game, mistakes });
  }

  let workers = searchers;
  const work = async () => {
    for (let game; !signal.aborted && (game = waiting.shift());) {
      try {
        const query = { line: game.line, imposed: game.imposed };
        const { mistakes } = await call("POST othello/mistakes", { query, signal });
        onAnalysed({ ...game, mistakes });
        // A full store only makes the next report slower.
        await cache.put("mistakes", mistakes, game.key).catch(() => {});
      } catch (error) {
        if (signal.aborted) return;
        // A server gives a visitor only some of its cores.
        if (statusOf(error) !== tooMany || workers === 1) throw error;
        waiting.unshift(game);
        break;
      }
    }
    workers--;
  };
  await Promise.all(Array.from({ length: searchers }, work));
}
