import type { PerSeat, Seat } from "../../api";

export interface Card {
  name: string;
  cost: number;
  power: number;
  ability?: { name: string; text: string };
}

export interface PlayedCard extends Card {
  final: number;
  working: string;
  fresh: boolean;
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
}

export type Order = "fixed" | "alternating" | "simultaneous";

export interface Scene {
  turn: number;
  turns: number;
  spots: number;
  order: Order;
  mover: Seat | null;
  won: PerSeat<number>;
  power: PerSeat<number>;
  decided_by: "locations" | "power" | "tie";
  players: PerSeat<{ hand: Card[]; in_hand: number; in_deck: number; energy: number }>;
  locations: Location[];
  last?: { seat: Seat; move: string };
}

export interface Choices {
  cards: (Card & { copies: number })[];
  deck_size: number;
  most_copies: number;
  last_seat: Record<Order, Seat>;
  order: Order;
}
