import type { Card, PlayedCard } from "../../wire";

export interface ShownCard extends PlayedCard {
  /** Only while the story is being told. */
  motion?: "hidden" | "revealed" | "changed" | "destroyed" | "taken";
}

/** A card's name as it stands in a move. */
export const wordOf = (card: Card): string => card.name.replaceAll(" ", "_");

/** "Oak Giant at the left", from a move. */
export const spoken = (move: string): string =>
  move.split("@", 2).join(" at the ").replaceAll("_", " ");

/** The move that plays this very card there, if it is legal. `moves` names one copy of each card. */
export function moveOf(moves: string[], card: Card, place: string): string | undefined {
  const usual = `${wordOf(card)}@${place}`;
  if (!moves.includes(usual)) return undefined;
  return card.plays ? card.plays[place] : usual;
}
