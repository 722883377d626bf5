// What `State.play` and `State.scene` give. Each game's display folder writes them.

export type Seat = 0 | 1;
export type PerSeat<T> = [T, T];

/** The last event of any game. */
export interface End {
  type: "end";
  winner: Seat | null;
  score: PerSeat<number>;
}

// Roshambo.

export type Shape = "rock" | "paper" | "scissors";

export type RoshamboEvent =
  /** Only the seat that throws is told the shape. */
  | { type: "throw"; seat: Seat; shape: Shape | null }
  | { type: "round"; round: number; shapes: PerSeat<Shape>; winner: Seat | null }
  | End;

export interface RoshamboScene {
  played: number;
  rounds: number;
  last: PerSeat<Shape> | null;
  /** The viewer's own throw, until the other seat has thrown too. */
  waiting: Shape | null;
}

// Othello.

export type OthelloEvent =
  | { type: "place"; seat: Seat; square: string; flipped: string[] }
  | { type: "pass"; seat: Seat }
  | End;

export interface OthelloScene {
  /** The squares of Black and of White, such as "d5". */
  discs: PerSeat<string[]>;
}

// Heroes of Velmar.

export type Location = "left" | "center" | "right";

export interface Card {
  /**
   * It stays the same for as long as the viewer sees the card, and each viewer has its own
   * numbering. It is null for a card that is known to be made in a deck or a hidden hand.
   */
  id: number | null;
  name: string;
  /** These two are as they stand, with all abilities counted. */
  cost: number;
  power: number;
  printed: { cost: number; power: number };
  /** In words, or empty. */
  ability: string;
}

/** What a location turns out to be, in a set that has such things. */
export interface Site {
  name: string;
  ability: string;
}

/** Under the simultaneous order, a card is `waiting` from its play until it is revealed. */
export type Place =
  | { zone: "table" | "waiting"; seat: Seat; location: Location }
  | { zone: "hand" | "deck" | "discarded" | "destroyed"; seat: Seat };

/** Whose ability it was. A null card is one that the viewer does not see. */
export type Cause = { card: Card | null } | { site: Site; location: Location };

/** A card in an event is as the event leaves it, or null if the viewer may not know it. */
export type VelmarEvent = (
  | { type: "turn"; turn: number }
  | { type: "endTurn"; seat: Seat }
  | { type: "site"; location: Location; site: Site }
  /** The card goes to the end of its new row or pile. */
  | {
      type: "draw" | "play" | "reveal" | "move" | "destroy" | "discard";
      card: Card | null;
      from: Place;
      to: Place;
    }
  | { type: "create"; card: Card | null; from: null; to: Place }
  /** With no cause, ongoing abilities have made the change. */
  | { type: "power" | "cost"; card: Card; change: number }
  /** It turns into another card, takes on abilities, loses them, or is revealed again. */
  | { type: "become" | "mimic" | "silence" | "repeat"; card: Card }
  /** It is spared: a loss of power (`add`), a move, its end, or its own on-reveal (`repeat`). */
  | {
      type: "shield";
      card: Card | null;
      against: "add" | "move" | "destroy" | "discard" | "repeat";
    }
  /** An ability gives power to a row as a whole. */
  | { type: "bonus"; location: Location; seat: Seat; change: number }
  /** An ability gives energy, for one turn or for all that remain. */
  | { type: "boost"; seat: Seat; change: number; lasting: boolean }
  /** These two give what the figure has come to, once all else has happened. */
  | { type: "total"; location: Location; seat: Seat; power: number }
  | { type: "energy"; seat: Seat; energy: number }
  /** A chain of abilities is cut off, to end a loop. */
  | { type: "limit" }
  | End
) & {
  cause?: Cause;
  /** A sentence that tells this event, and any that follow from the same ability or draw. */
  text?: string;
};

export interface VelmarScene {
  turn: number;
  turns: number;
  /** How many cards fit in a row. */
  spots: number;
  players: PerSeat<{
    energy: number;
    /** How many cards it has. */
    deck: number;
    /** A null is a card that the viewer does not see. */
    hand: (Card | null)[];
    discarded: Card[];
    destroyed: Card[];
    /** If the viewer is this seat and is to move: the move that takes each card to each place. */
    plays: { id: number; location: Location; move: string }[];
  }>;
  locations: Record<
    Location,
    { site: Site | null; power: PerSeat<number>; cards: PerSeat<Card[]>; waiting: PerSeat<Card[]> }
  >;
}
