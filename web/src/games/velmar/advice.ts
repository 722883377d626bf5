// What the table says to someone who has never seen the game.
import { of, other } from "../../seats";
import type { Session } from "../../play/session";
import { isTogether, nearSeat, rivalAt } from "../../play/words";
import { capital } from "../../ui";
import type { Card, GameState, VelmarScene } from "../../wire";
import { moveOf, spoken } from "./scene";

export const playsOf = (moves: string[], card: Card): string[] =>
  ["left", "center", "right"].flatMap((place) => moveOf(moves, card, place) ?? []);

function news({ state, beforeReply }: Session<VelmarScene>): string {
  const { scene } = state;
  const leads = scene.order !== "simultaneous" && scene.lead === state.seat;
  const leading = leads && scene.order === "alternating" ? "You lead this turn. " : "";
  // Whoever has just ended a turn might hand the device over with their cards in sight.
  const keepsDevice =
    isTogether(state) && scene.turn > 1 && (leading || !state.movers.includes(false));
  const lead = keepsDevice ? "Keep the device: you begin this turn. " : leading;
  if (!beforeReply || scene.first) return lead;
  const plays = scene.story.flatMap(({ news, play }) =>
    news && play?.seat === other(nearSeat(state)) ? `${play.card} (${play.location})` : [],
  );
  if (plays.length > 0) return `${rivalAt(state)} played ${plays.join(", ")}. ${lead}`;
  // A cover may have gone up in the middle of one's turn, or before the first.
  const isUnsure = scene.order === "simultaneous" || isTogether(state);
  return lead || (isUnsure ? "" : `${rivalAt(state)} played nothing. `);
}

/** What keeps the card from every location alike, if anything does. */
export function commonFault({ faults }: Card): string | undefined {
  return faults?.left === faults?.center && faults?.left === faults?.right
    ? faults?.left
    : undefined;
}

function aboutCard(card: Card, moves: string[]): string {
  if (playsOf(moves, card).length > 0) return `Choose a location for ${card.name}.`;
  return `${capital(commonFault(card) ?? `no location is open to ${card.name} now`)}.`;
}

export function advice(session: Session<VelmarScene>, chosen?: Card): string {
  const { state, hint } = session;
  const { scene, seat, moves } = state;
  if (!seat)
    return scene.order === "simultaneous"
      ? "Both are choosing their plays."
      : `${of(state.players, scene.mover ?? 1)} is playing…`;
  if (state.turn !== "you") return `${rivalAt(state)} is playing…`;
  if (hint) return hint === "end" ? "Hint: end the turn." : `Hint: play ${spoken(hint)}.`;
  const { energy } = of(scene.players, seat);
  if (chosen) return aboutCard(chosen, moves);
  return (
    news(session) +
    (moves.length > 1
      ? `Pick a card that costs ${energy} or less.`
      : "There is nothing more to play, so end your turn.")
  );
}

export function lesson({ scene, seat }: GameState<VelmarScene>): string {
  const hasPlayed = scene.locations.some(({ rows }) => of(rows, seat ?? 1).cards.length > 0);
  if (scene.turn === scene.turns)
    return "After this turn, whoever leads at more locations wins. If that is level, total power decides.";
  if (!hasPlayed)
    return "Cost is blue, and power is gold. Drag a lit card to a location, or pick it and then the place.";
  if (scene.turn <= 2)
    return "Power adds up at each location. A turn gives as much energy as its number; use it or lose it.";
  if (scene.turn === 3)
    return "A gold total means that you lead there. Two locations are enough, so you may give up one.";
  if (scene.turn === 4)
    return "Cards marked ✦ have abilities, which the totals include. Tap any card to read it.";
  return `You have ${scene.spots} spots at each location. Keep one free for a strong card in the last turn.`;
}
