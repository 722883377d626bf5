import type { PerSeat, Seat } from "../../api";

/** What cards and locations have alike. */
export interface Face {
  name: string;
  ability?: { name: string; text: string };
  flavour?: string;
}

export interface Card extends Face {
  cost: number;
  power: number;
  /** Its cost and its power now, if they are not as printed. */
  price?: number;
  final?: number;
  /** In a hand whose copies of it differ: the move that takes this one to each location that is open to it. */
  plays?: Record<string, string>;
}

export interface PlayedCard extends Card {
  id: number;
  final: number;
  working: string;
  fresh: boolean;
  /** Only while the story is being told. */
  motion?: "hidden" | "revealed" | "changed" | "destroyed" | "taken";
}

export interface Row {
  cards: PlayedCard[];
  bonus: string;
}

export interface Location {
  name: string;
  power: PerSeat<number>;
  leader: Seat | null;
  rows: PerSeat<Row>;
  /** Null until it is revealed. */
  site?: Face | null;
}

/** A card comes to a row, changes there, or leaves the table. */
export type Change = { id: number } & ({ card: Card; location: string; seat: Seat } | { gone: "destroyed" | "taken" });

export interface Sentence {
  turn: number;
  changes?: Change[];
  text: string;
  news: boolean;
  caused?: boolean;
  play?: { seat: Seat; card: string; location: string };
}

/** An emoji or an image for each name that has one. */
export type Pictures = Record<"cards" | "locations", Record<string, string>>;

export type Order = "fixed" | "alternating" | "simultaneous";

export interface Scene {
  turn: number;
  turns: number;
  spots: number;
  order: Order;
  mover: Seat | null;
  /** Who plays first in this turn. */
  lead: Seat;
  won: PerSeat<number>;
  power: PerSeat<number>;
  decided_by: "locations" | "power" | "tie";
  players: PerSeat<{ hand: Card[]; in_hand: number; in_deck: number; energy: number; discarded: Card[]; destroyed: Card[] }>;
  locations: Location[];
  story: Sentence[];
  /** Whose abilities go first. Only a set whose abilities act during play has it. */
  first?: Seat;
  pictures?: Pictures;
  last?: { seat: Seat; move: string };
}

export interface Choices {
  cards: (Card & { copies: number })[];
  rules: { turns: number; starting_hand: number; hand_limit: number; spots: number };
  deck_size: number;
  most_copies: number;
  last_seat: Record<Order, Seat>;
  order: Order;
  decks: { name: string; cards: string[] }[];
  pictures: Pictures;
  expansion?: Choices;
}

/** A card's name as it stands in a move. */
export const wordOf = (card: Card): string => card.name.replaceAll(" ", "_");

/** "Oak Giant at the left", from a move. */
export const spoken = (move: string): string => move.split("@", 2).join(" at the ").replaceAll("_", " ");

/** The move that plays this very card there, if it is legal. `moves` names one copy of each card. */
export function moveOf(moves: string[], card: Card, place: string): string | undefined {
  const usual = `${wordOf(card)}@${place}`;
  if (!moves.includes(usual)) return undefined;
  return card.plays ? card.plays[place] : usual;
}
