import { erased } from "../game";
import { othello } from "./othello";
import { roshambo } from "./roshambo";
import { velmar } from "./velmar";

export const games = [erased(velmar), erased(othello), erased(roshambo)];
