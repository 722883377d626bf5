// One event, as the Service sees its sheet. A change is on the disk before it is shown.
import { useRef, useState } from "preact/hooks";
import { useAnswer } from "../answer";
import { call, messageOf } from "../api";
import { askToKeep } from "../keeping/promise";
import { reasonFor } from "../keeping/unkept";
import { changeList, freshId, readList, transact, useList } from "../keeping/work";
import type { Desk, Entrant } from "../wire";
import { changedTo, eventsList, redone, undone, type KeptEvent } from "./history";

export type Change =
  | { kind: "set"; settings: Partial<Desk["settings"]> }
  | { kind: "enter"; player: Entrant }
  | { kind: "list" | "look up" | "pair" | "unpair" }
  | { kind: "amend"; name: string; player: Entrant }
  | { kind: "remove"; name: string }
  | { kind: "absent"; name: string; absent: boolean }
  | { kind: "seat"; round: string; black: string; white: string }
  | { kind: "result"; line: number; name: string; discs: string }
  | { kind: "transcript"; line: number; name: string; moves: string };

const mostMib = 16;

/** Without a sheet, the file is the sheet. */
export async function ask(question: { sheet?: string; change?: Change }, file: Blob | string = "") {
  const body = new Blob([JSON.stringify(question), "\n", file]);
  if (body.size > mostMib * 2 ** 20) throw new Error(`a file has at most ${mostMib} MiB here`);
  return call("POST othello/desk", { body });
}

export async function changeEvents(change: (events: KeptEvent[]) => KeptEvent[]): Promise<void> {
  try {
    await transact((within) =>
      changeList(within, eventsList, (all) => ({ ...all, events: change(all.events) })),
    );
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new Error(`That was not kept: ${reasonFor(error)}`, { cause: error });
  }
  askToKeep();
}

/** Gives the new event's id. */
export async function begin({ sheet, settings: { title } }: Desk): Promise<string> {
  const event = { id: freshId(), title, sheet, changed: Date.now(), past: [], future: [] };
  await changeEvents((events) => [...events, event]);
  return event.id;
}

export const useEvents = (): KeptEvent[] | undefined => useList("An event", eventsList)[0]?.events;

/** What the last change was, and what came of it. */
export interface News {
  label: string;
  before: Desk;
  after: Desk;
}

/** These give the problem, or else nothing. It is in `problem` too. */
export interface Director {
  act: (label: string, change: Change, file?: Blob | string) => Promise<string>;
  rewrite: (sheet: string) => Promise<string>;
  undo: () => Promise<string>;
  redo: () => Promise<string>;
}

export function useEvent({ id, sheet, changed }: KeptEvent) {
  const latest = useRef<{ desk: Desk; changed: number }>(undefined);
  const queue = useRef(Promise.resolve(""));
  const [news, setNews] = useState<News>();
  const [problem, setProblem] = useState("");
  const viewOf = async (text: string) =>
    latest.current?.desk.sheet === text ? latest.current.desk : ask({ sheet: text });
  // News of this tab's own changes may come back when it has already made more.
  const isNews = () => changed > (latest.current?.changed ?? -1);
  const answer = useAnswer(String(changed), async () => {
    const desk = isNews() && (await viewOf(sheet));
    if (desk && isNews()) latest.current = { desk, changed };
  });

  type Work = (event: KeptEvent) => Promise<{ label: string; next: KeptEvent; after: Desk }>;
  async function run(work: Work): Promise<void> {
    const event = (await readList(eventsList)).events.find((one) => one.id === id);
    if (!event) throw new Error("This event has been deleted.");
    const before = await viewOf(event.sheet);
    const { label, next, after } = await work(event);
    const now = Math.max(Date.now(), event.changed + 1);
    await changeEvents((events) => {
      const at = events.findIndex((one) => one.id === id && one.sheet === event.sheet);
      if (at < 0) throw new Error("Another tab has just changed this event. Try again.");
      return events.with(at, { ...next, title: after.settings.title, changed: now });
    });
    latest.current = { desk: after, changed: now };
    setNews({ label, before, after });
  }
  // Results are typed faster than they are kept, so each waits for the one before.
  const inTurn = (work: Work) =>
    (queue.current = queue.current
      .then(() => run(work))
      .then(() => "", messageOf)
      .then((message) => (setProblem(message), message)));
  const step = (label: string, asking: (sheet: string) => Promise<Desk>) =>
    inTurn(async (event) => {
      const after = await asking(event.sheet);
      return { label, next: changedTo(event, after.sheet, label), after };
    });
  const travel = (word: string, from: "past" | "future", go: typeof undone) => () =>
    inTurn(async (event) => {
      const next = go(event);
      const label = `${word}: ${event[from].at(-1)?.label ?? "nothing"}`;
      return { label, next, after: await ask({ sheet: next.sheet }) };
    });
  const director: Director = {
    act: (label, change, file) => step(label, (text) => ask({ sheet: text, change }, file)),
    rewrite: (text) => step("The sheet is edited", () => ask({ sheet: text })),
    undo: travel("Undone", "past", undone),
    redo: travel("Redone", "future", redone),
  };
  const desk = latest.current?.desk;
  return {
    desk,
    director,
    news: news?.after.sheet === desk?.sheet ? news : undefined,
    problem: problem || answer.problem,
    retry: answer.problem ? answer.retry : undefined,
  };
}
