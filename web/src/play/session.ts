// Runs the machine of machine.ts: its requests, its timers and the browser's events.
import { useLayoutEffect, useReducer } from "preact/hooks";
import { call, isSite, messageOf, statusOf, type Request } from "../api";
import { useEffectEvent } from "../effects";
import { wantsCalm } from "../ui";
import type { AnyScene, GameState } from "../wire";
import {
  commandIn,
  next,
  opening,
  type Command,
  type Deed,
  type Report,
  type Screen,
} from "./machine";
import { isTogether } from "./words";

/** A game in progress, as its table sees it. */
export interface Session<Scene> {
  state: GameState<Scene>;
  heardAt: number;
  beforeReply: Scene | null;
  hint: string | null;
  /** An answer is awaited, so no control is live. */
  isBusy: boolean;
  mayPlay: boolean;
  play: (move: string) => void;
  act: (deed: Deed) => void;
  /** At one device, takes away the cover that is up. */
  lift: () => void;
}

/** In milliseconds. */
const times = {
  /** For an answer that needs no thought. */
  answer: 5000,
  /** For a bot's, which may have to wait its turn. */
  thought: 30_000,
  retry: 1500,
  rest: 5000,
  /** The service ends a wait after 25 seconds, so a longer one hangs. */
  watch: 30_000,
  /** A wait that hangs looks like a quiet game, and must be found out sooner while time runs. */
  timedWatch: 8000,
};

const heard = (state: GameState): Report => ({ type: "answered", state, at: Date.now() });

async function send(game: Request, command: Command, state?: GameState): Promise<Report> {
  const { kind, ...body } = command;
  const patience = kind === "reply" || kind === "hint" ? times.thought : times.answer;
  const request = { ...game, patience };
  if (kind === "hint") return { type: "hinted", ...(await call("GET games/*/hint", request)) };
  if (kind === "withdraw rematch") return heard(await call("DELETE games/*/rematch", request));
  // A resignation holds whatever has been played meanwhile, unless that could change whose it is.
  const isTimeless = kind === "resign" && !(state && isTogether(state));
  return heard(await call(`POST games/*/${kind}`, isTimeless ? request : { ...request, body }));
}

function requestOf(
  { phase, known, lifted, isHidden }: Screen,
  id: string,
  signal: AbortSignal,
): Promise<Report> | undefined {
  const query = { lifted: lifted ?? [] };
  const look = (after: string[], patience: number) =>
    call("GET games/*", {
      id,
      query: { ...query, after, away: isHidden ? 1 : [] },
      signal,
      patience,
    }).then(heard);
  if (phase.name === "sending") return send({ id, query, signal }, phase.command, known?.state);
  if (phase.name === "looking") return look([], times.answer);
  if (phase.name === "watching" && known) return look([known.state.stamp], 2 * times.watch);
}

/** How long until the phase is due, if it ever is. */
function delayOf({ phase, known, refusal }: Screen, pause: number): number | undefined {
  const state = known?.state;
  if (phase.name === "reconnecting") return times.retry;
  if (phase.name === "pausing") return refusal ? times.retry : wantsCalm() ? 0 : pause;
  if (phase.name === "watching") return state?.clock && state.turn ? times.timedWatch : times.watch;
  // Only a friend's move changes the tab's title.
  if (phase.name === "resting" && state?.seat && !state.bot && !isTogether(state))
    return times.rest;
}

const failure = (error: unknown): Report =>
  statusOf(error) === 0
    ? { type: "lost" }
    : { type: "refused", status: statusOf(error), message: messageOf(error) };

/** Follows a game as it changes in the service. `onLeave` gets a rematch's id, or "" if the game is gone. */
export function useSession(id: string, pause: number, onLeave: (next: string) => void) {
  const [screen, dispatch] = useReducer(next, document.hidden, opening);
  const { phase, known, hint } = screen;

  const enter = useEffectEvent(() => {
    if (phase.name === "left") return onLeave(phase.next);
    const report = (what: Report) => dispatch({ ...what, of: phase });
    const asking = new AbortController();
    void requestOf(screen, id, asking.signal)?.catch(failure).then(report);
    const delay = delayOf(screen, pause);
    const timer = delay === undefined ? undefined : setTimeout(report, delay, { type: "due" });
    return () => {
      asking.abort();
      clearTimeout(timer);
    };
  });
  useLayoutEffect(() => enter(), [phase]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener(
      "visibilitychange",
      () => dispatch({ type: document.hidden ? "hidden" : "shown" }),
      { signal },
    );
    // The static site needs no network.
    for (const type of isSite ? [] : (["offline", "online"] as const))
      addEventListener(type, () => dispatch({ type }), { signal });
    return () => listening.abort();
  }, []);

  const isBusy = commandIn(phase) !== undefined;
  const act = (deed: Deed) =>
    known && dispatch({ type: "commanded", command: { ...deed, step: known.state.step } });
  const session: Session<AnyScene> | null = known && {
    ...known,
    hint: hint?.step === known.state.step ? hint.move : null,
    isBusy,
    mayPlay: known.state.turn === "you" && !isBusy,
    play: (move) => act({ kind: "move", move }),
    act,
    lift: () => dispatch({ type: "lifted" }),
  };
  return { session, screen };
}
