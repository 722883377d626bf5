import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./ui";

/** Calls the action of a key that is pressed anywhere but where it already means something. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent) => {
      const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
      const isTyping = (event.target as Element).closest(
        "input:not([type=checkbox]), textarea, select, pre",
      );
      const action = latest.current[event.key];
      if (isTaken || isTyping || !action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}

export function Stepper({
  step,
  last,
  onStep,
}: {
  step: number;
  last: number;
  onStep: (step: number) => void;
}) {
  const canGo = (to: number) => to >= 0 && to <= last && to !== step;
  const go = (to: number) => () => canGo(to) && onStep(to);
  useKeys({
    ArrowLeft: go(step - 1),
    ArrowRight: go(step + 1),
    ",": go(step - 1),
    ".": go(step + 1),
    Home: go(0),
    End: go(last),
  });
  const button = (label: string, sign: string, to: number) => (
    <Button label={label} enabled={canGo(to)} onClick={go(to)}>
      {sign}
    </Button>
  );
  return (
    <div class="stepper">
      {button("To the start", "«", 0)}
      {button("Back", "‹", step - 1)}
      {button("Forward", "›", step + 1)}
      {button("To the end", "»", last)}
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={last}
        value={step}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
      <output>
        {step} of {last}
      </output>
    </div>
  );
}
