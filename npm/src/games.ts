// What is each game's own: its options, events and scene.
import type * as told from "./events.js";

/** The content of a file, and never its path. */
export type Content = string | Uint8Array | ArrayBuffer;

/** One for both seats, or one for each. */
type BySeat<T> = T | readonly [T, T];

export interface Games {
  roshambo: {
    options: { rounds?: number; language?: BySeat<string>; languages?: Content; history?: number };
    event: told.RoshamboEvent;
    scene: told.RoshamboScene;
  };
  othello: {
    options: { start?: "a" | "b" | "c" };
    event: told.OthelloEvent;
    scene: told.OthelloScene;
  };
  velmar: {
    options: {
      set?: "base" | "expansion";
      cards?: Content;
      deck?: BySeat<Content>;
      namedDeck?: BySeat<string>;
      order?: "fixed" | "alternating" | "simultaneous";
      edition?: number;
    };
    event: told.VelmarEvent;
    scene: told.VelmarScene;
  };
}

export type GameName = keyof Games;
