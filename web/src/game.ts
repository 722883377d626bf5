import type { ComponentChildren, ComponentType } from "preact";
import type { Options, Wishes } from "./api";
import type { Session } from "./play/session";
import type { Option } from "./ui";
import type { GameState, PerSeat, Seat } from "./wire";

export type Opponent = "bot" | "together" | "person";

export interface SetupWishes extends Wishes {
  /** At one device, the second person's `own`. */
  guestsOwn?: Options;
}

export interface SetupProps<Choices> {
  choices: Choices;
  /** Wraps a game's own fields in the form that starts or joins it. */
  form: (wishes: SetupWishes, fields: ComponentChildren, isReady?: boolean) => ComponentChildren;
}

export interface TableProps<Scene> {
  session: Session<Scene>;
}

export interface ReplayProps<Scene> {
  scenes: Scene[];
  step: number;
  players: PerSeat<string>;
  /** The seat from which it is seen. */
  near: Seat;
}

/** All that the client knows of one game. */
export interface Game<Scene, Choices> {
  name: string;
  title: string;
  blurb: string;
  rules: (choices: Choices) => string[];
  /** The rule that matters now, for someone's first game. */
  lesson: (state: GameState<Scene>) => string;
  bots: Option<string>[];
  /** What the two seats are called. */
  seats: PerSeat<string>;
  Emblem: ComponentType<{ choices: Choices }>;
  Setup: ComponentType<SetupProps<Choices> & { opponent: Opponent }>;
  /** What the host has chosen, and what is left for the guest to choose. */
  Joining: ComponentType<SetupProps<Choices> & { seat: Seat; options: Record<string, string> }>;
  /** What each of two people at one device chooses unseen by the other, if anything. */
  secret?: {
    noun: string;
    Choice: ComponentType<SetupProps<Choices> & { person: string; options: Options }>;
  };
  Table: ComponentType<TableProps<Scene>>;
  Replay: ComponentType<ReplayProps<Scene>>;
  /** The number of the last step of a replay. */
  lastStep: (scenes: Scene[]) => number;
  /** Milliseconds for which one's own move is seen before the bot's answer covers it. */
  pause: number;
  /** A short record to try the review on. */
  sample: (choices: Choices) => string;
  /** Whether it has no secrets, so that its record is given out before the end. */
  isOpen?: boolean;
}

/** A game whose scenes and choices pass through unseen, from the server to its own components. */
export type AnyGame = Game<unknown, unknown>;
export const erased = <Scene, Choices>(game: Game<Scene, Choices>) => game as unknown as AnyGame;
