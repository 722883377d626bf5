import { useEffect, useRef, useState } from "preact/hooks";
import { freshId } from "../keeping/work";
import { ofTab } from "../storage";
import {
  contentOf,
  kept,
  resumeSaving,
  setAside,
  storedDesk,
  storedPast,
  type Desk,
} from "./study";

/** This tab's desk, with Undo and Redo. A study is kept whenever it changes. */
export function useDesk() {
  const [desk, setShown] = useState(storedDesk);
  const [undone, setUndone] = useState<Desk[]>([]);
  useEffect(() => resumeSaving(storedDesk()), []);
  const show = (next: Desk) => {
    ofTab.remember("study.desk", next);
    setShown(next);
  };
  const isSame = (next: Desk) =>
    (next.lines === desk.lines &&
      next.annotations === desk.annotations &&
      next.tags === desk.tags) ||
    contentOf(next) === contentOf(desk);
  const goTo = (next: Desk) => {
    if (next.id !== desk.id) return show(next);
    show(isSame(next) ? { ...next, stamp: desk.stamp } : kept(next, desk.stamp));
  };
  const lastField = useRef<string>(undefined);
  /** What is typed into one `field` is undone together. */
  const setDesk = (next: Desk, field?: string) => {
    if ((next.id !== desk.id || !isSame(next)) && !(field && field === lastField.current)) {
      setAside(desk);
      setUndone([]);
    }
    lastField.current = field;
    goTo(next);
  };
  return {
    desk,
    setDesk,
    /** Puts a study in the library as it is. */
    keep: () => show(kept({ ...desk, isScratch: false }, desk.stamp)),
    /** Opens a kept study. */
    reopen(study: Desk) {
      if (study.stamp === desk.stamp) return;
      setAside(desk, study);
      setUndone([]);
      show(study);
    },
    canUndo: storedPast().length > 0,
    undo() {
      const past = storedPast();
      const earlier = past.pop();
      if (!earlier) return;
      lastField.current = undefined;
      ofTab.remember("study.past", past);
      setUndone([desk, ...undone]);
      goTo({ ...earlier, id: earlier.id ?? freshId() });
    },
    canRedo: undone.length > 0,
    redo() {
      setDesk(undone[0] ?? desk);
      setUndone(undone.slice(1));
    },
  };
}
