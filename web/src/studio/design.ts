// The card sets that one is working on.
import { useState } from "preact/hooks";
import { call, messageOf, type Request } from "../api";
import { freeName, isSame } from "../keeping/merge";
import { freshId, useList, type List } from "../keeping/work";
import { ofTab, useStored } from "../storage";
import type { CardFile, FaceFile, Path } from "../wire";

export interface Design {
  id: string;
  name: string;
  /** It may have faults. */
  set: CardFile;
  /** The last version that was saved, with which it is compared. */
  saved: CardFile;
  /** In milliseconds since 1970. */
  changed: number;
}

export interface Designs {
  version: 1;
  designs: Design[];
}

export const designsList: List<Designs> = {
  key: "studio.designs",
  empty: { version: 1, designs: [] },
};

/** One that differs from all that are there is added, under a name of its own. */
export function withDesigns(all: Designs, added: Design[]): Designs {
  const designs = [...all.designs];
  for (const design of added.filter(
    ({ set }) => !all.designs.some((own) => isSame(own.set, set)),
  )) {
    const name = freeName(design.name, (tried) => designs.some((own) => own.name === tried));
    designs.push({ ...design, id: freshId(), name });
  }
  return { ...all, designs };
}

/** A copy with the value at that path. Undefined removes it. */
export function withValue<Whole>(whole: Whole, [key, ...rest]: Path, value: unknown): Whole {
  if (key === undefined) return value as Whole;
  const copy = (Array.isArray(whole) ? [...whole] : { ...whole }) as Record<string, unknown>;
  const part = withValue(copy[key], rest, value);
  if (part !== undefined) copy[key] = part;
  else if (Array.isArray(copy)) copy.splice(Number(key), 1);
  else Reflect.deleteProperty(copy, key);
  return copy as Whole;
}

/** Reads a card file, or a built-in set. Every face then has a list of abilities. */
export async function readSet(source: Request): Promise<{ set: CardFile; notes: string[] }> {
  const { set, notes } = await call("POST velmar/open", source);
  const listed = ({ ability, abilities = ability ? [ability] : [], ...face }: FaceFile) => ({
    ...face,
    abilities,
  });
  return {
    set: { ...set, cards: set.cards.map(listed), locations: set.locations?.map(listed) },
    notes,
  };
}

/** Names the file in its error. */
export async function readSetFile(file: File): Promise<{ set: CardFile; notes: string[] }> {
  const mostMib = 4;
  try {
    if (file.size > mostMib * 2 ** 20) throw new Error(`a card set has at most ${mostMib} MiB`);
    return await readSet({ body: file });
  } catch (error) {
    throw new Error(`The file ${file.name} was not read: ${messageOf(error)}.`, { cause: error });
  }
}

interface History {
  id: string;
  past: CardFile[];
  future: CardFile[];
  /** Changes of one field in a row are undone together. */
  field?: string;
}

const mostUndone = 200;

/** This tab's design, with Undo and Redo. Each change is kept at once, and other tabs follow it. */
export function useDesigns() {
  const [stored, change] = useList("This card set", designsList);
  const [id, open] = useStored("studio.design", "", ofTab);
  /** What has been typed, which the store may not have yet. */
  const [typed, setTyped] = useState<Design>();
  const [remembered, setHistory] = useState<History>();
  const found = stored?.designs.find((one) => one.id === id);
  const design = typed?.id === id && typed.changed >= (found?.changed ?? 0) ? typed : found;
  // After another tab's change, Undo would take that away too.
  const { past, future, field }: Omit<History, "id"> =
    remembered?.id === id && design === typed ? remembered : { past: [], future: [] };

  const keep = (next: Design) => {
    const latest = { ...next, changed: Math.max(Date.now(), next.changed + 1) };
    setTyped(latest);
    void change((all) => {
      const at = all.designs.findIndex((one) => one.id === latest.id);
      return { ...all, designs: at < 0 ? [...all.designs, latest] : all.designs.with(at, latest) };
    });
  };
  const goTo = (set: CardFile | undefined, history: Omit<History, "id">) => {
    if (!design || !set) return;
    setHistory({ id, ...history });
    keep({ ...design, set });
  };
  const now = design ? [design.set] : [];
  return {
    all: stored?.designs,
    design,
    open,
    begin(name: string, set: CardFile) {
      const free = freeName(
        name,
        (tried) => stored?.designs.some((one) => one.name === tried) ?? false,
      );
      const begun = { id: freshId(), name: free, set, saved: set, changed: 0 };
      keep(begun);
      open(begun.id);
    },
    async remove(gone: Design) {
      setTyped(undefined);
      await change((all) => ({ ...all, designs: all.designs.filter((one) => one.id !== gone.id) }));
    },
    update(part: Partial<Design>) {
      setHistory({ id, past, future });
      if (design) keep({ ...design, ...part });
    },
    edit: (set: CardFile, typedIn?: string) =>
      goTo(set, {
        past: typedIn && typedIn === field ? past : [...past, ...now].slice(-mostUndone),
        future: [],
        field: typedIn,
      }),
    canUndo: past.length > 0,
    undo: () => goTo(past.at(-1), { past: past.slice(0, -1), future: [...now, ...future] }),
    canRedo: future.length > 0,
    redo: () => goTo(future[0], { past: [...past, ...now], future: future.slice(1) }),
  };
}
