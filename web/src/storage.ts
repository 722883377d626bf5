import { useCallback, useEffect, useState } from "preact/hooks";
import { useEffectEvent } from "./effects";

/** Values that outlive a reload. A browser may refuse to store anything; the page then works, but forgets. */
function storeIn(...areas: ("sessionStorage" | "localStorage")[]) {
  return {
    remember(key: string, value: unknown): void {
      try {
        for (const area of areas) window[area].setItem(`ludex.${key}`, JSON.stringify(value));
      } catch {
        return;
      }
    },
    recall<T>(key: string, fallback: T): T {
      try {
        const text = areas
          .map((area) => window[area].getItem(`ludex.${key}`))
          .find((found) => found !== null);
        return (JSON.parse(text ?? "null") as T | null) ?? fallback;
      } catch {
        return fallback;
      }
    },
  };
}

export const ofBrowser = storeIn("localStorage");
/** Each tab keeps its own, and a new tab begins with the latest of any. */
export const ofTab = storeIn("sessionStorage", "localStorage");
export const ofTabAlone = storeIn("sessionStorage");

export function useStored<T>(key: string, fallback: T, store = ofBrowser): [T, (value: T) => void] {
  const [value, setValue] = useState(() => store.recall(key, fallback));
  const hear = useEffectEvent(
    (event: StorageEvent) =>
      store === ofBrowser && event.key === `ludex.${key}` && setValue(store.recall(key, fallback)),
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
