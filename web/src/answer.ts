import { useEffect, useState } from "preact/hooks";
import { isFinal, messageOf } from "./api";
import { useEffectEvent } from "./effects";

export interface Answer<T> {
  /** The last one to have come, which stays until the next does. */
  value: T | null;
  /** Whether that is the answer to the present question. */
  isCurrent: boolean;
  problem: string;
  /** Missing if the question itself is at fault. */
  retry?: () => void;
}

/** Asks again whenever the question changes and then stands for `delay` milliseconds. Null asks nothing. */
export function useAnswer<T>(
  question: string | null,
  ask: (signal: AbortSignal) => Promise<T>,
  delay = 0,
): Answer<T> {
  const [got, setGot] = useState<{ question: string; value: T } | null>(null);
  const [failure, setFailure] = useState<{ question: string; error: unknown } | null>(null);
  const [tries, setTries] = useState(0);
  const start = useEffectEvent(() => {
    setFailure(null);
    if (question === null) return;
    const asking = new AbortController();
    const timer = setTimeout(() => {
      ask(asking.signal).then(
        (value) => asking.signal.aborted || setGot({ question, value }),
        (error: unknown) => asking.signal.aborted || setFailure({ question, error }),
      );
    }, delay);
    return () => {
      asking.abort();
      clearTimeout(timer);
    };
  });
  useEffect(() => start(), [question, tries]);
  return {
    value: got?.value ?? null,
    isCurrent: got?.question === question,
    problem: failure?.question === question ? messageOf(failure.error) : "",
    retry: isFinal(failure?.error) ? undefined : () => setTries(tries + 1),
  };
}

/** For work that a button starts: what it says when it is done, or its problem. */
export function useAttempt() {
  const [outcome, setOutcome] = useState({ remark: "", problem: "" });
  const [isBusy, setBusy] = useState(false);
  const attempt = (work: () => Promise<unknown>) => () => {
    setBusy(true);
    void work()
      .then(
        (remark) => setOutcome({ remark: typeof remark === "string" ? remark : "", problem: "" }),
        (error) => setOutcome({ remark: "", problem: messageOf(error) }),
      )
      .finally(() => setBusy(false));
  };
  return { attempt, isBusy, ...outcome };
}
