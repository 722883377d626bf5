// How the page speaks of the players, for a seat or a spectator.
import { of, other, type GameSummary, type PerSeat, type Seat, type Verdict } from "../api";

export const manners: Record<Verdict["ending"], string> = { played: "", resigned: " by resignation", timeout: " on time", forfeit: " by forfeit", recorded: ", as recorded", open: "" };

export const nearSeat = ({ seat }: GameSummary): Seat => seat ?? 1;

export function namesAt({ seat, bot, players }: GameSummary): PerSeat<string> {
  const name = (one: Seat) => (one === seat ? "You" : bot ? "Bot" : of(players, one) || "Friend");
  return [name(1), name(2)];
}

/** The one across the table, to begin a sentence. */
export const rivalAt = (state: GameSummary): string => (state.bot ? "The bot" : of(state.players, other(nearSeat(state))) || "Your friend");

export function headline(state: GameSummary): string {
  const { winner, ending } = state.verdict ?? { winner: null, ending: "open" };
  if (!winner) return "A tie";
  const who = winner === state.seat ? "You win" : `${state.seat ? rivalAt(state) : of(state.players, winner)} wins`;
  return who + manners[ending];
}

/** With the score, if that decided it. */
export function scoredHeadline(state: GameSummary): string {
  const score = state.verdict?.ending === "played" && state.verdict.score;
  return headline(state) + (score ? `, ${Math.max(...score)} to ${Math.min(...score)}` : "");
}
