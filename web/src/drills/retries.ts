// Mistakes of one's own, to be tried again.
import { askToKeep } from "../keeping/promise";
import { changeList, transact, type List } from "../keeping/work";
import { laterMemory, type Scheduled } from "./schedule";

export interface Retry extends Scheduled {
  position: string;
  move: string;
  best: string;
  loss: number;
  /** The title of the game in which it was made. */
  game: string;
}

export interface Retries {
  version: 1;
  mistakes: Retry[];
}

export const retriesList: List<Retries> = {
  key: "drills.retries",
  empty: { version: 1, mistakes: [] },
};

/** A position is there once. */
export function withRetries(retries: Retries, added: Retry[]): Retries {
  const all = new Map(retries.mistakes.map((retry) => [retry.position, retry]));
  for (const retry of added) {
    const known = all.get(retry.position) ?? retry;
    all.set(retry.position, { ...known, memory: laterMemory(known, retry) });
  }
  return { ...retries, mistakes: [...all.values()] };
}

export async function keepRetries(added: Retry[]): Promise<void> {
  askToKeep();
  await transact((within) => changeList(within, retriesList, (old) => withRetries(old, added)));
}
