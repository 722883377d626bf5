// The game screen as a state machine. It reads no time and sends nothing: each phase stands for
// at most one request and one timer, which session.ts runs and reports back as events.
//
//   looking ──answered──▶ watching, resting or pausing ──due──▶ looking (or sending the bot's reply)
//   any of them ──commanded──▶ sending ──answered──▶ as above;  ──refused──▶ looking
//   any without a command ──lifted──▶ looking, under the cover
//   any request ──lost──▶ reconnecting ──due──▶ sending the kept command again, or looking
import { of } from "../seats";
import type { AnyScene, GameState } from "../wire";

/** What the screen can ask of the service. */
export type Deed =
  | { kind: "move"; move: string }
  | { kind: "answer"; grant: boolean }
  | { kind: "undo" | "resign" | "rematch" | "withdraw rematch" | "reply" | "hint" };

/** The service takes it only at the step at which it was given, so it is safe to send twice. */
export type Command = Deed & { step: number };

export type Phase =
  /** Asks for the present state. */
  | { name: "looking" }
  /** Holds a request that is answered when the state changes. */
  | { name: "watching" }
  /** A hidden tab with nothing urgent holds no connection, since a browser has few for each server. */
  | { name: "resting" }
  /** One's own move is seen before the bot's reply covers it. */
  | { name: "pausing" }
  | { name: "sending"; command: Command; isRepeat: boolean }
  /** Waits before the next try. */
  | { name: "reconnecting"; command?: Command }
  /** For the rematch of that id, or with "" because the game is gone. */
  | { name: "left"; next: string };

export interface Known {
  state: GameState;
  /** When it came. The clocks count down from then. */
  heardAt: number;
  /** The scene before the other side's latest moves, until the person acts again. */
  beforeReply: AnyScene | null;
}

export interface Screen {
  phase: Phase;
  known: Known | null;
  hint: { step: number; move: string } | null;
  /** At one device, the last cover that was lifted here. */
  lifted: string | null;
  isHidden: boolean;
  /** From a lost request until the next answer. */
  isCutOff: boolean;
  refusal: string;
}

/** How a phase's request or timer ended. */
export type Report =
  | { type: "answered"; state: GameState; at: number }
  | { type: "hinted"; move: string }
  | { type: "refused"; status: number; message: string }
  | { type: "lost" | "due" };

export type Event =
  | (Report & { of: Phase })
  | { type: "commanded"; command: Command }
  | { type: "lifted" | "hidden" | "shown" | "offline" | "online" };

export const opening = (isHidden: boolean): Screen => ({
  phase: { name: "looking" },
  known: null,
  hint: null,
  lifted: null,
  isHidden,
  isCutOff: false,
  refusal: "",
});

/** The command that is on its way, or kept for the next try. */
export const commandIn = (phase: Phase): Command | undefined =>
  "command" in phase ? phase.command : undefined;

/** Whether a clock or a person would be kept waiting if the news came late. */
function isUrgent({ seat, invitation, clock, turn, asks_rematch, rematch }: GameState): boolean {
  if (!seat) return false;
  if (turn === null) return !rematch && !!asks_rematch && of(asks_rematch, seat);
  return invitation !== undefined || clock !== undefined;
}

function idlePhase(state: GameState, isHidden: boolean): Phase {
  if (state.turn === "bot" && state.seat) return { name: "pausing" };
  return { name: isHidden && !isUrgent(state) ? "resting" : "watching" };
}

function sceneBeforeReply(
  known: Known | null,
  state: GameState,
  command?: Command,
): AnyScene | null {
  if (!known || command?.kind === "undo") return null;
  if (known.state.cover) return known.state.scene;
  if (command?.kind === "move")
    return state.turn !== "you" || !state.can_undo ? known.state.scene : null;
  return known.beforeReply ?? (state.step === known.state.step ? null : known.state.scene);
}

function answered(screen: Screen, state: GameState, heardAt: number): Screen {
  const { known, phase } = screen;
  const command = commandIn(phase);
  // An old game that is opened again stays, though it has had its rematch.
  if (state.rematch && (command?.kind === "rematch" || (known && !known.state.rematch)))
    return { ...screen, phase: { name: "left", next: state.rematch } };
  return {
    ...screen,
    phase: idlePhase(state, screen.isHidden),
    known: { state, heardAt, beforeReply: sceneBeforeReply(known, state, command) },
    isCutOff: false,
    refusal: screen.isCutOff || command ? "" : screen.refusal,
  };
}

function lost(screen: Screen): Screen {
  const command = commandIn(screen.phase);
  // A hint is not worth keeping the person from moving.
  return {
    ...screen,
    phase: { name: "reconnecting", command: command?.kind === "hint" ? undefined : command },
    isCutOff: true,
  };
}

function refused(screen: Screen, status: number, message: string): Screen {
  const { phase } = screen;
  if (status === 404) return { ...screen, phase: { name: "left", next: "" } };
  if (phase.name !== "sending") return { ...lost(screen), refusal: message };
  // The first try had arrived after all, or another tab has had the bot move.
  const isDone = status === 409 && (phase.isRepeat || phase.command.kind === "reply");
  return { ...screen, phase: { name: "looking" }, isCutOff: false, refusal: isDone ? "" : message };
}

function due({ phase, known }: Screen): Phase {
  if (phase.name === "pausing" && known)
    return { name: "sending", command: { kind: "reply", step: known.state.step }, isRepeat: false };
  const command = commandIn(phase);
  return command ? { name: "sending", command, isRepeat: true } : { name: "looking" };
}

export function next(screen: Screen, event: Event): Screen {
  const { phase } = screen;
  // A report of an earlier phase could put an older state after a newer one.
  if (phase.name === "left" || ("of" in event && event.of !== phase)) return screen;
  switch (event.type) {
    case "commanded":
      if (commandIn(phase)) return screen;
      return {
        ...screen,
        phase: { name: "sending", command: event.command, isRepeat: false },
        refusal: "",
      };
    case "lifted":
      if (commandIn(phase)) return screen;
      return {
        ...screen,
        phase: { name: "looking" },
        lifted: screen.known?.state.cover ?? screen.lifted,
        refusal: "",
      };
    case "answered":
      return answered(screen, event.state, event.at);
    case "hinted":
      return {
        ...screen,
        phase: { name: "looking" },
        hint: { step: commandIn(phase)?.step ?? -1, move: event.move },
      };
    case "refused":
      return refused(screen, event.status, event.message);
    case "lost":
    case "offline":
      return lost(screen);
    case "due":
      return { ...screen, phase: due(screen) };
    case "online":
      return phase.name === "reconnecting" ? { ...screen, phase: due(screen) } : screen;
    case "hidden":
    case "shown":
      // A request for the state tells the service whether the table is in sight, so it is made anew.
      return {
        ...screen,
        isHidden: event.type === "hidden",
        phase: commandIn(phase) ? phase : { name: "looking" },
      };
  }
}
