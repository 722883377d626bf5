import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { counted } from "../ui";
import { dueAmong, nextDay, type Scheduled } from "./schedule";

/** Goes through what is due. An item that has been answered stays until the next is asked for. */
export function useSitting<Item extends Scheduled>(items: Item[]) {
  const [held, hold] = useState<Item>();
  const [round, setRound] = useState(0);
  const recording = useRef<Promise<void>>(undefined);
  const due = dueAmong(items);
  return {
    item: held ?? due[0],
    /** It differs from one asking to the next. */
    round,
    tally: (
      <p role="status">
        {due.length.toLocaleString("en")} of {counted(items.length, "position")} due today.
        {due.length === 0 && items.length > 0 && ` The next comes on ${nextDay(items)}.`}
      </p>
    ),
    record(work: Promise<void>) {
      hold(held ?? due[0]);
      recording.current = work;
    },
    async next() {
      // Which is next depends on the last result.
      await recording.current;
      hold(undefined);
      setRound(round + 1);
    },
  };
}

/** In place of a question. */
export function Idle({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel">
      <h2>{title}</h2>
      <p>{children}</p>
    </section>
  );
}
