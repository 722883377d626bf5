import { call } from "./core.js";
import type { Handle } from "./ludex.js";

/** All the steps that have led to a state, the last one first. Copies share them. */
export interface Past {
  readonly before?: Past;
  /** Of the deal, in the first step of a game from its start. */
  readonly seed?: bigint;
  /** An action, or what makes a new state of the one before. A first step ignores its argument. */
  readonly step: number | ((before: Handle) => Handle);
}

/** Makes the state. It uses up `known`, and goes on from there if that is an earlier state of it. */
export function relive(past: Past, known?: { past: Past; state: Handle }): Handle {
  const steps: Past["step"][] = [];
  for (let at: Past | undefined = past; at && at !== known?.past; at = at.before)
    steps.push(at.step);
  let state = known?.state;
  for (const step of steps.reverse()) {
    if (typeof step === "number") {
      call("play", state as Handle, step);
    } else {
      const next = step(state as Handle);
      state?.delete();
      state = next;
    }
  }
  return state as Handle;
}
