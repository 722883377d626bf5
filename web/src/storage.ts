import { useState } from "preact/hooks";

// A browser may refuse to store anything. The page then works, but forgets at a reload.
export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`ludex.${key}`, JSON.stringify(value));
  } catch {
    return;
  }
}

export function recall<T>(key: string, fallback: T): T {
  try {
    return (JSON.parse(localStorage.getItem(`ludex.${key}`) ?? "null") as T | null) ?? fallback;
  } catch {
    return fallback;
  }
}

/** State that outlives a reload. */
export function useStored<T>(key: string, fallback: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => recall(key, fallback));
  const store = (next: T) => {
    remember(key, next);
    setValue(next);
  };
  return [value, store];
}
