// People's work is in IndexedDB and changes only in transactions, so that two tabs lose nothing.
import { useCallback, useEffect, useState } from "preact/hooks";
import { useEffectEvent } from "../effects";
import { database } from "./database";
import { ofBrowser, prefix } from "../storage";
import { askToKeep } from "./promise";
import { noteKept, noteUnkept, reasonFor } from "./unkept";

const stores = ["games", "files", "studies", "lists"] as const;
const begin = (open: Awaited<ReturnType<typeof database>>) =>
  open.transaction(stores, "readwrite", { durability: "strict" });
export type Transaction = ReturnType<typeof begin>;

const channel = "ludex.work";
const news = new BroadcastChannel(channel);

/** `crypto.randomUUID` is missing from a page that a friend's `ludex serve` sends. */
export const freshId = (): string =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** Does all of it or nothing. The work may wait only for the transaction's own requests. */
export async function transact<T>(work: (within: Transaction) => Promise<T>): Promise<T> {
  const within = begin(await database());
  const working = work(within);
  const [outcome, end] = await Promise.allSettled([
    working,
    within.done,
    working.catch(() => within.abort()),
  ]);
  if (outcome.status === "rejected") throw within.error ?? outcome.reason;
  if (end.status === "rejected") throw end.reason;
  news.postMessage(null);
  return outcome.value;
}

/** The same, but if the browser refuses, the page says that `what` was not kept. */
export async function keep(
  what: string,
  work: (within: Transaction) => Promise<unknown>,
): Promise<void> {
  try {
    await transact(work);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return noteUnkept(what, { reason: reasonFor(error), retry: () => keep(what, work) });
  }
  noteKept(what);
  askToKeep();
}

/** A number that grows whenever any tab has changed something. */
export function useChanges(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const listener = new BroadcastChannel(channel);
    listener.onmessage = () => setCount((before) => before + 1);
    // One may have come before it listened.
    setCount((before) => before + 1);
    return () => listener.close();
  }, []);
  return count;
}

/** A value that is changed as a whole, such as a shelf of decks. */
export interface List<T> {
  key: string;
  empty: T;
}

/** A list that has yet to be changed here may be in localStorage, where a release has left it. */
const orReleased = <T>({ key, empty }: List<T>, found: unknown): T =>
  (found as T | undefined) ?? ofBrowser.recall(key, empty);

export const readList = async <T>(list: List<T>): Promise<T> =>
  orReleased(list, await (await database()).get("lists", list.key));

export async function changeList<T>(
  within: Transaction,
  list: List<T>,
  change: (value: T) => T,
): Promise<void> {
  const lists = within.objectStore("lists");
  const next = change(orReleased(list, await lists.get(list.key)));
  within.addEventListener("complete", () => localStorage.removeItem(prefix + list.key));
  // A full store takes no value, however small, but it still deletes.
  await (next === list.empty ? lists.delete(list.key) : lists.put(next, list.key));
}

/** The value is undefined at first. A change is made to what is stored, whichever tab wrote it. */
export function useList<T>(what: string, list: List<T>) {
  const [value, setValue] = useState<T>();
  const changes = useChanges();
  const load = useCallback(
    () =>
      readList(list).then(setValue, () =>
        setValue((shown) => shown ?? orReleased(list, undefined)),
      ),
    [list],
  );
  const reload = useEffectEvent(load);
  useEffect(() => void reload(), [list.key, changes]);
  const change = useCallback(
    async (edit: (value: T) => T) => {
      await keep(what, (within) => changeList(within, list, edit));
      await load();
    },
    [what, list, load],
  );
  return [value, change] as const;
}
