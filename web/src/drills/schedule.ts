// When a position is asked again. FSRS decides, from how it has gone before.
import { createEmptyCard, fsrs, Rating, type Card } from "ts-fsrs";

/** A card of FSRS, with its times in milliseconds since 1970. */
export type Memory = Omit<Card, "due" | "last_review"> & { due: number; last_review?: number };

/** It has no memory until it has been asked. */
export interface Scheduled {
  memory?: Memory;
}

/** A miss comes back in the same sitting, and a right answer on another day. */
const scheduler = fsrs({ learning_steps: ["1m"], relearning_steps: ["1m"] });

export function reviewed(memory: Memory | undefined, isRight: boolean): Memory {
  const now = Date.now();
  // The clock may have been set back since.
  const time = Math.max(now, memory?.last_review ?? now);
  const { card } = scheduler.next(
    memory ?? createEmptyCard(time),
    time,
    isRight ? Rating.Good : Rating.Again,
  );
  return { ...card, due: card.due.getTime(), last_review: time };
}

/** What is due today: the overdue, then the new in their order, and then the rest of the day's. */
export function dueAmong<Item extends Scheduled>(items: Item[]): Item[] {
  const now = Date.now();
  const midnight = new Date(now).setHours(24, 0, 0, 0);
  const dueOf = ({ memory }: Item) => memory?.due ?? now;
  return items.filter((item) => dueOf(item) < midnight).sort((a, b) => dueOf(a) - dueOf(b));
}

/** "Tue 5 Jan", for the first of them to come back. */
export function nextDay(items: Scheduled[]): string {
  const first = items.reduce(
    (least, { memory }) => Math.min(least, memory?.due ?? least),
    Infinity,
  );
  return new Date(first).toLocaleDateString(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
  });
}

/** Of two browsers' memories of one position, the later. */
export const laterMemory = (a: Scheduled, b: Scheduled): Memory | undefined =>
  (b.memory?.last_review ?? 0) > (a.memory?.last_review ?? 0) ? b.memory : a.memory;
