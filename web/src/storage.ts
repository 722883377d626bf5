// Settings, and where one is. People's work is in keeping/work.ts, where two tabs can share it.
import { useCallback, useEffect, useState } from "preact/hooks";
import { useEffectEvent } from "./effects";
import { noteKept, noteUnkept, reasonFor } from "./keeping/unkept";

export const prefix = "ludex.";

/** What the browser would not store lasts as long as the page does. */
const refused = new Map<string, { value: unknown; areas: Area[] }>();
const subject = "Your place on this page, or a setting,";

type Area = "sessionStorage" | "localStorage";

function write(key: string, value: unknown, areas: Area[]): void {
  try {
    for (const area of areas) window[area].setItem(prefix + key, JSON.stringify(value));
    if (refused.delete(key) && refused.size === 0) noteKept(subject);
  } catch (error) {
    refused.set(key, { value, areas });
    noteUnkept(subject, {
      reason: reasonFor(error, "If Review has a long text, clear it and choose it as a file."),
      retry: () => refused.forEach((one, at) => write(at, one.value, one.areas)),
    });
  }
}

function read(key: string, areas: Area[]): unknown {
  try {
    const texts = areas.map((area) => window[area].getItem(prefix + key));
    return JSON.parse(texts.find((text) => text !== null) ?? "null");
  } catch {
    return null;
  }
}

/** Values that outlive a reload. */
const storeIn = (...areas: Area[]) => ({
  remember: (key: string, value: unknown): void => write(key, value, areas),
  recall<T>(key: string, fallback: T): T {
    const value = refused.has(key) ? refused.get(key)?.value : read(key, areas);
    // An imported setting may be of any type.
    const fits = fallback === undefined || typeof value === typeof fallback;
    return value !== null && fits ? (value as T) : fallback;
  },
});

export const ofBrowser = storeIn("localStorage");
/** Each tab keeps its own, and a new tab begins with the latest of any. */
export const ofTab = storeIn("sessionStorage", "localStorage");
export const ofTabAlone = storeIn("sessionStorage");

/** The one of these that was last chosen, or else the first. */
export function useChoice<Name extends string>(key: string, names: readonly [Name, ...Name[]]) {
  const [wanted, choose] = useStored<Name>(key, names[0]);
  return [names.includes(wanted) ? wanted : names[0], choose] as const;
}

export function useStored<T>(key: string, fallback: T, store = ofBrowser): [T, (value: T) => void] {
  const [value, setValue] = useState(() => store.recall(key, fallback));
  const hear = useEffectEvent(
    (event: StorageEvent) =>
      store === ofBrowser && event.key === prefix + key && setValue(store.recall(key, fallback)),
  );
  useEffect(() => {
    addEventListener("storage", hear);
    return () => removeEventListener("storage", hear);
  }, []);
  const change = useCallback(
    (next: T) => {
      store.remember(key, next);
      setValue(next);
    },
    [key, store],
  );
  return [value, change];
}
