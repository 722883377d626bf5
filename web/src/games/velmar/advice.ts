// What the table says to someone who has never seen the game.
import { of, other } from "../../seats";
import type { Session } from "../../play/session";
import { isTogether, nearSeat, rivalAt } from "../../play/words";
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

function aboutCard(card: Card, moves: string[], energy: number): string {
  const price = card.price ?? card.cost;
  if (playsOf(moves, card).length > 0) return `Choose a location for ${card.name}.`;
  return price <= energy
    ? `No location is open to ${card.name} now.`
    : `${card.name} costs ${price}, and you have ${energy} energy.`;
}

export function advice(session: Session<VelmarScene>, chosen?: Card): string {
  const { state, hint } = session;
  const { scene, seat, moves } = state;
  if (!seat)
    return scene.order === "simultaneous"
      ? "Both are choosing their plays."
      : `${of(state.players, scene.mover ?? 1)} is playing…`;
  const ability = chosen?.ability ? ` ${chosen.ability.text}` : "";
  if (state.turn !== "you") return `${rivalAt(state)} is playing…${ability}`;
  if (hint)
    return (hint === "end" ? "Hint: end the turn." : `Hint: play ${spoken(hint)}.`) + ability;
  const { energy } = of(scene.players, seat);
  if (chosen) return aboutCard(chosen, moves, energy) + ability;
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
    return "This is the last turn. Whoever then leads at more locations wins; if that is level, total power decides.";
  if (!hasPlayed)
    return "A card's cost is at its top left, and its power at the top right. Drag one that you can pay for to a location, or pick it and then the place.";
  if (scene.turn <= 2)
    return "Your cards' power adds up at each location. Each turn gives as much energy as its number, and what you do not spend is lost.";
  if (scene.turn === 3)
    return "A green total means that you lead there. Two locations are enough, so you may give up the third.";
  if (scene.turn === 4)
    return "Cards marked ✦ have abilities, which the totals include. Pick one to read it.";
  return `Each location has only ${scene.spots} spots for you. Keep one free for a strong card in the last turn.`;
}
