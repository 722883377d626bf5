// A referee for Roshambo, Othello and Heroes of Velmar. Seats are 0 and 1.
import { entries } from "./checks.js";
import { startOnce, type Locations } from "./core.js";
import type { GameName, Games } from "./games.js";
import { judge } from "./judge.js";
import { Game } from "./play.js";

export { LudexError, type Fault, type Seed } from "./checks.js";
export type { Locations } from "./core.js";
export type * from "./events.js";
export type * from "./games.js";
export type { JudgeOptions, Verdict } from "./judge.js";
export type { Bot, Game, GameRecord, State } from "./play.js";

export interface Ludex {
  judge: typeof judge;
  /** Options are the command line's, in camelCase. Where a flag names a file, give its content. */
  game<Name extends GameName>(name: Name, options?: Games[Name]["options"]): Game<Name>;
}

export async function load(locations: Locations = {}): Promise<Ludex> {
  entries("locations", locations);
  await startOnce(locations);
  return { judge, game: (name, options = {}) => new Game(name, options) };
}
