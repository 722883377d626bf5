import { useEffect, useState } from "preact/hooks";
import { freshId } from "../keeping/work";
import { ofTab } from "../storage";
import { kept, resumeSaving, setAside, storedDesk, storedPast, type Desk } from "./study";

/** This tab's desk, with Undo and Redo. A study is kept whenever its moves change. */
export function useDesk() {
  const [desk, setShown] = useState(storedDesk);
  const [undone, setUndone] = useState<Desk[]>([]);
  useEffect(() => resumeSaving(storedDesk()), []);
  const show = (next: Desk) => {
    ofTab.remember("study.desk", next);
    setShown(next);
  };
  const goTo = (next: Desk) => {
    if (next.id !== desk.id) return show(next);
    const isSame = next.start === desk.start && next.lines.join() === desk.lines.join();
    show(isSame ? { ...next, stamp: desk.stamp } : kept(next, desk.stamp));
  };
  const setDesk = (next: Desk) => {
    if (next.lines !== desk.lines) {
      setAside(desk);
      setUndone([]);
    }
    goTo(next);
  };
  return {
    desk,
    setDesk,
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
