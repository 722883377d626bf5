// How the page speaks of the players, for a seat or a spectator.
import { of, other } from "../seats";
import type { Ending, GameState, GameSummary, PerSeat, Seat } from "../wire";

export const manners: Record<Ending, string> = {
  played: "",
  resigned: " by resignation",
  timeout: " on time",
  forfeit: " by forfeit",
  recorded: ", as recorded",
  open: "",
};

export const nearSeat = ({ seat }: GameSummary): Seat => seat ?? 1;

/** Whether two people play it at this one device. */
export const isTogether = ({ holder }: GameSummary): boolean => holder !== undefined;

/** Whether the page is that of a player, and not of a spectator. */
export const isPlayer = (state: GameSummary): boolean => state.seat !== null || isTogether(state);

export function namesAt(state: GameSummary): PerSeat<string> {
  const { seat, bot, players } = state;
  if (isTogether(state)) return players;
  const name = (one: Seat) => (one === seat ? "You" : bot ? "Bot" : of(players, one) || "Friend");
  return [name(1), name(2)];
}

/** The one across the table, to begin a sentence. */
export const rivalAt = (state: GameSummary): string =>
  state.bot ? "The bot" : of(state.players, other(nearSeat(state))) || "Your friend";

export function headline(state: GameSummary): string {
  const { winner, ending } = state.verdict ?? { winner: null, ending: "open" };
  if (!winner) return "A tie";
  const who =
    winner === state.seat
      ? "You win"
      : `${state.seat ? rivalAt(state) : of(state.players, winner)} wins`;
  return who + manners[ending];
}

/** With the score, if that decided it. */
export function scoredHeadline(state: GameSummary): string {
  const score = state.verdict?.ending === "played" && state.verdict.score;
  return headline(state) + (score ? `, ${Math.max(...score)} to ${Math.min(...score)}` : "");
}

/** For the tab's title, which is all that shows of a game in another tab. */
export function tabNews(state: GameState<unknown>): string {
  const { seat, turn, clock, asks_rematch } = state;
  if (!seat || state.bot || isTogether(state)) return "";
  if (state.invitation) return "Waiting for your friend";
  if (!turn)
    return !state.rematch && asks_rematch && of(asks_rematch, other(seat))
      ? "A rematch?"
      : headline(state);
  if (clock && of(clock.awaited, seat)) return "Your game is waiting";
  if (state.asks_undo === other(seat)) return "A take-back?";
  return turn === "you" ? "Your move" : "Their move";
}

/** In a turn that both play at once, whether the one across the table has finished it. */
export const isRivalDone = (state: GameState<unknown>): boolean =>
  !state.bot && state.turn === "you" && !of(state.movers, other(nearSeat(state)));
