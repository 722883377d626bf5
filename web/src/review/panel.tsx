import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../api";
import { Problem } from "../ui";
import { send, type Upload } from "./upload";

export interface PanelProps<Scene> {
  upload: Upload;
  number: number;
  scenes: Scene[];
  step: number;
  onStep: (step: number) => void;
}

/** A game's analysis, and what to show until it has come. */
export function useAnalysis<Analysis>(upload: Upload, number: number) {
  const [analysis, setAnalysis] = useState<Analysis | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    // Someone who leafs through an archive should not set the engine on every game.
    const timer = setTimeout(() => {
      send<Analysis>("analysis", upload, { number }).then(setAnalysis, (error) => setProblem(messageOf(error)));
    }, 400);
    return () => clearTimeout(timer);
  }, []);
  return { analysis, notice: problem ? <Problem message={problem} /> : <p role="status">The engine is looking at the game…</p> };
}
