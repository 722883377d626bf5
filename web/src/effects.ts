import { useRef, useState } from "preact/hooks";

/**
 * For an effect to call: it sees the latest render's values, and is no reason to run the effect
 * again. preact/compat has it too, but importing that changes how every element takes its events.
 */
export function useEffectEvent<Arguments extends unknown[], Result>(
  work: (...given: Arguments) => Result,
) {
  const latest = useRef(work);
  latest.current = work;
  const [stable] = useState(
    () =>
      (...given: Arguments) =>
        latest.current(...given),
  );
  return stable;
}
