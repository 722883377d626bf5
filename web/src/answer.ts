import { useEffect, useState } from "preact/hooks";
import { messageOf } from "./api";

export interface Answer<T> {
  /** The last one to have come, which stays until the next does. */
  value: T | null;
  /** Whether that is the answer to the present question. */
  isCurrent: boolean;
  problem: string;
  retry: () => void;
}

/** Asks again whenever the question changes and then stands for `delay` milliseconds. Null asks nothing. */
export function useAnswer<T>(question: string | null, ask: () => Promise<T>, delay = 0): Answer<T> {
  const [got, setGot] = useState<{ question: string; value: T } | null>(null);
  const [failure, setFailure] = useState({ question: "", problem: "" });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    setFailure({ question: "", problem: "" });
    if (question === null) return;
    let isWanted = true;
    const timer = setTimeout(() => {
      ask().then(
        (value) => isWanted && setGot({ question, value }),
        (error) => isWanted && setFailure({ question, problem: messageOf(error) }),
      );
    }, delay);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question, tries]);
  return {
    value: got?.value ?? null,
    isCurrent: got?.question === question,
    problem: failure.question === question ? failure.problem : "",
    retry: () => setTries(tries + 1),
  };
}
