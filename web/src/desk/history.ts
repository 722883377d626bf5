// The events that this browser keeps. Each is a sheet, with the steps that led to it.
import { freshId, type List } from "../keeping/work";

/** One change of a sheet: at that place, some text gave way to other text. */
export interface Step {
  label: string;
  at: number;
  removed: string;
  added: string;
}

export interface KeptEvent {
  id: string;
  title: string;
  sheet: string;
  /** In milliseconds since 1970. */
  changed: number;
  past: Step[];
  /** What has been undone, the latest last. */
  future: Step[];
}

export interface Events {
  version: 1;
  events: KeptEvent[];
}

export const eventsList: List<Events> = { key: "desk.events", empty: { version: 1, events: [] } };

/** An event that is here already, or an earlier state of one, is left out. */
export function withEvents(all: Events, added: KeptEvent[]): Events {
  const news = added.filter(({ sheet }) => !all.events.some((own) => hasHad(own, sheet)));
  return { ...all, events: [...all.events, ...news.map((one) => ({ ...one, id: freshId() }))] };
}

function hasHad(event: KeptEvent, wanted: string): boolean {
  let { sheet } = event;
  for (const step of event.past.toReversed()) {
    if (sheet === wanted) return true;
    sheet = before(sheet, step);
  }
  return sheet === wanted;
}

const before = (sheet: string, { at, removed, added }: Step) =>
  sheet.slice(0, at) + removed + sheet.slice(at + added.length);

export function changedTo(event: KeptEvent, sheet: string, label: string): KeptEvent {
  const old = event.sheet;
  if (sheet === old) return event;
  const shorter = Math.min(old.length, sheet.length);
  let [at, tail] = [0, 0];
  while (at < shorter && old[at] === sheet[at]) at++;
  while (at + tail < shorter && old.at(-1 - tail) === sheet.at(-1 - tail)) tail++;
  const middle = (text: string) => text.slice(at, text.length - tail);
  const step = { label, at, removed: middle(old), added: middle(sheet) };
  return { ...event, sheet, past: [...event.past, step], future: [] };
}

export function undone(event: KeptEvent): KeptEvent {
  const { sheet, past, future } = event;
  const step = past.at(-1);
  if (!step) return event;
  return {
    ...event,
    sheet: before(sheet, step),
    past: past.slice(0, -1),
    future: [...future, step],
  };
}

export function redone(event: KeptEvent): KeptEvent {
  const { sheet, past, future } = event;
  const step = future.at(-1);
  if (!step) return event;
  const after = before(sheet, { ...step, removed: step.added, added: step.removed });
  return { ...event, sheet: after, past: [...past, step], future: future.slice(0, -1) };
}
