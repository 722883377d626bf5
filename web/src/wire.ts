// What the service answers, route by route; docs/server.md gives the meanings. tests/wire.test.js
// holds real answers against these types, so they name every member, whether the page reads it or not.

/** A route's * stands for an id. */
export interface Answers {
  "GET server": { address: string };
  "GET choices": {
    roshambo: RoshamboChoices & BotChoices;
    othello: OthelloChoices & BotChoices;
    velmar: VelmarChoices & BotChoices;
  };
  "GET games": { games: GameSummary[]; has_more: boolean; damaged?: number };
  "POST games": GameState;
  "GET games/*": GameState;
  "DELETE games/*": Record<string, never>;
  "POST games/*/move": GameState;
  "POST games/*/undo": GameState;
  "POST games/*/answer": GameState;
  "POST games/*/resign": GameState;
  "POST games/*/reply": GameState;
  "POST games/*/rematch": GameState;
  "DELETE games/*/rematch": GameState;
  "GET games/*/hint": { move: string };
  /** A file, which the page passes on as text. */
  "GET games/*/record": string;
  "GET invitations/*": Invitation;
  "POST invitations/*": GameState;
  "POST velmar/deck": { cards: string[] };
  "GET velmar/forms": { shapes: Record<string, Shape> };
  "POST velmar/open": { set: CardFile; notes: string[] };
  "POST velmar/check": Soundness;
  "POST velmar/write": { text: string };
  "POST velmar/choices": VelmarChoices;
  "POST velmar/bench": { made: number; moves: string[]; scene: VelmarScene };
  "POST velmar/worth": Worth;
  "POST velmar/tune": Tuning;
  "POST uploads": { id: string };
  "GET uploads/*": { text: string };
  "POST probe": { files: Probed[] };
  "POST review": Review;
  "POST judge": { output: string };
  "POST analysis": Analysis | Chances;
  "POST othello/desk": Desk;
  "POST othello/elo": { text: string };
  "POST othello/line": { steps: Step[] };
  "POST othello/sgf": { text: string };
  "POST othello/diagram": { text: string };
  "POST othello/studies": { studies: Study[]; faults: string[] };
  "POST othello/solve": Solution;
  "POST othello/analysis": Analysis & { study?: Study };
  "POST othello/weigh": { flaws: (Flaw | null)[] };
  "POST othello/values": Values;
  "POST othello/explore": Exploration;
  "POST othello/players": Holdings & { players: string[] };
  "POST othello/scout": { repertoire: Scouting[] };
  "POST othello/gaps": Holdings & { gaps: (Habit & { start: string; share: number })[] };
  "POST othello/games": { player: string; games: PlayersGame[] };
  "POST othello/mistakes": { mistakes: string };
  "POST othello/report": Report;
  "POST othello/puzzles": Holdings & { puzzles: Puzzle[] };
}

/** All that `ludex bots` lists. */
export interface BotChoices {
  bots: { name: string; help: string }[];
}

/** What any route answers with a status of 400 or more. */
export interface Refusal {
  error: { message: string };
}

export type Seat = 1 | 2;
export type PerSeat<T> = [T, T];

// Verdicts.

export type Ending = "played" | "resigned" | "timeout" | "forfeit" | "recorded" | "open";

/** The result that a file states. */
export interface Stated {
  winner: Seat | null;
  ending: Ending;
  margin?: number;
  score?: PerSeat<number>;
}

export interface Outcome {
  number: number;
  game: string;
  players: PerSeat<string>;
  score: PerSeat<number>;
  ending: Ending;
  winner: Seat | null;
  recorded?: Stated;
}

export type Verdict = Outcome & {
  finished: boolean;
  disagrees?: true;
  tags?: Record<string, string>;
} & (RoshamboDetail | OthelloDetail | VelmarDetail);

export interface RoshamboDetail {
  languages: PerSeat<string>;
  rounds: number;
}

export interface OthelloDetail {
  discs: PerSeat<number>;
  moves: number;
  board: string;
  to_move: Seat | null;
  komi?: number;
  anti?: true;
}

export interface VelmarDetail {
  locations: {
    name: string;
    power: PerSeat<number>;
    winner: Seat | null;
    cards: PerSeat<{ name: string; power: number }[]>;
    site?: string;
  }[];
  power: PerSeat<number>;
  decided_by: VelmarScene["decided_by"];
  reachable: boolean;
}

// Games in progress.

export interface GameSummary {
  id: string;
  game: string;
  /** Null for a spectator. At one device it is the holder's, but null under a cover, at the end and in a list. */
  seat: Seat | null;
  bot: string | null;
  players: PerSeat<string>;
  /** In seconds since 1970. */
  begun: number;
  step: number;
  turn: "you" | "bot" | "opponent" | null;
  /** While the other seat is free. */
  invitation?: string;
  /** Only between two people at one device: who is to have it, or had it last. */
  holder?: Seat;
  verdict?: Verdict;
}

export type AnyScene = RoshamboScene | OthelloScene | VelmarScene;

export interface Clock {
  running: PerSeat<boolean>;
  /** Who has yet to have the table before them. The clocks stand until nobody has. */
  awaited: PerSeat<boolean>;
  /** In milliseconds. */
  left: PerSeat<number>;
}

export interface GameState<Scene = AnyScene> extends GameSummary {
  stamp: string;
  movers: PerSeat<boolean>;
  moves: string[];
  has_record: boolean;
  can_undo: boolean;
  asks_undo: Seat | null;
  /** Whose request was answered, until the next move. */
  answered_undo?: { seat: Seat; granted: boolean };
  asks_rematch?: PerSeat<boolean>;
  rematch?: string;
  /** The other player has deleted the game. */
  is_deserted?: true;
  watch?: string;
  is_deal_chosen?: true;
  clock?: Clock;
  /** At one device, the cover that is up. A request that names it as `lifted` gets what is under it. */
  cover?: string;
  scene: Scene;
}

export interface Invitation {
  game: string;
  host: string;
  seat: Seat;
  options: Record<string, string>;
  clock?: { seconds: number; increment: number };
  is_deal_chosen?: true;
  /** If the game has a card set or languages of its own. */
  choices?: RoshamboChoices | VelmarChoices;
  /** The id of the host's seat, if it is the host who asks. */
  own?: string;
}

// Roshambo.

export type Words = Record<"rock" | "paper" | "scissors", string>;

export interface RoshamboScene {
  length: number;
  throws: PerSeat<string>;
  winners: string;
  words?: PerSeat<Words>;
}

export interface RoshamboChoices {
  languages: { name: string; code: string; words: Words }[];
}

// Othello.

export interface OthelloScene {
  cells: string;
  discs: PerSeat<number>;
  last: { seat: Seat; move: string } | null;
  flipped: string[];
}

export interface OthelloChoices {
  starts: { name: string; cells: string }[];
}

// Heroes of Velmar.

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
  /** In one's hand: why it may not go to each location that is closed to it. */
  faults?: Record<string, string>;
}

export interface PlayedCard extends Card {
  id: number;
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
  /** Null until it is revealed. */
  site?: Face | null;
}

/** A card comes to a row, changes there, or leaves the table. */
export type Change = { id: number } & (
  { card: Card; location: string; seat: Seat } | { gone: "destroyed" | "taken" }
);

export interface Sentence {
  turn: number;
  event: number;
  changes?: Change[];
  text: string;
  news: boolean;
  caused?: boolean;
  /** The location whose site it reveals. */
  site?: string;
  play?: { seat: Seat; card: string; location: string };
}

/** An emoji or an image for each name that has one. */
export type Pictures = Record<"cards" | "locations", Record<string, string>>;

export type Order = "fixed" | "alternating" | "simultaneous";

export interface VelmarScene {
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
  players: PerSeat<{
    hand: Card[];
    in_hand: number;
    in_deck: number;
    energy: number;
    discarded: Card[];
    destroyed: Card[];
  }>;
  locations: Location[];
  story: Sentence[];
  /** Whose abilities go first. Only a set whose abilities act during play has it. */
  first?: Seat;
  pictures?: Pictures;
  last?: { seat: Seat; move: string };
}

export interface VelmarChoices {
  cards: (Card & { copies: number })[];
  rules: { turns: number; starting_hand: number; hand_limit: number; spots: number };
  deck_size: number;
  most_copies: number;
  last_seat: Record<Order, Seat>;
  order: Order;
  decks: { name: string; cards: string[] }[];
  pictures: Pictures;
  expansion?: VelmarChoices;
}

// The card Studio.

/** A card or a location, as docs/card-sets.md describes it. While it is edited, a number may be text. */
export interface FaceFile {
  name: string;
  cost?: number;
  power?: number;
  token?: true;
  ability?: Record<string, unknown>;
  abilities?: Record<string, unknown>[];
  flavour?: string;
  picture?: string;
  notes?: Record<string, string>;
}

export interface CardFile {
  version: number;
  rules: Record<string, number | string | null>;
  cards: FaceFile[];
  locations?: FaceFile[];
  decks?: { name: string; cards: string[] }[];
}

/** What a part of a card file may be. */
export type Shape =
  /** "yes" is only ever true. A "card" or a "location" is the name of one. */
  | { kind: "yes" | "boolean" | "text" | "card" | "location" }
  | { kind: "number"; initial: number }
  /** One of the words; or a list of some, where one may stand alone. */
  | { kind: "word" | "words"; words: string[] }
  /** One item may stand alone. */
  | { kind: "list"; of: Shape }
  | { kind: "either"; options: Field[] }
  | { kind: "group"; fields: Field[] }
  | { kind: "named"; name: string };

export interface Field {
  key: string;
  label: string;
  shape: Shape;
  is_required?: true;
  /** A new group begins with it, if it suits. */
  is_first?: true;
  /** What it is when it is left out. Such a field is always shown. */
  usual?: string;
  /** The group has one of the fields that have this. Any field that they list goes only with those that do. */
  with?: string[];
  /** What its group gets with it, if that has such fields and they are at their usual values. */
  needs?: Record<string, string>;
}

export type Path = (string | number)[];

export interface Fault {
  path: Path;
  message: string;
}

export interface Soundness {
  /** The first, if there is any. */
  fault?: Fault;
  /** One for each ability, which is empty if that has a fault. */
  sentences: Record<"cards" | "locations", string[][]>;
  doubts: string[];
}

/** `error` is half the 95% interval. */
export interface Estimate {
  value: number;
  error: number;
}

export interface Worth {
  bot: string;
  games: number;
  effect: Estimate;
  change: (Estimate & { moved: boolean }) | null;
  played: number | null;
  /** To be sent back, for more games. */
  so_far: unknown;
}

export interface Tuning {
  bot: string;
  done: boolean;
  share: number;
  edits: { card: string; cost: number; power: number }[];
  so_far: unknown;
}

// Reviewing.

export interface Probed {
  name: string;
  /** No more than two are counted. */
  games: number;
  is_record: boolean;
  fault: string;
}

export interface Diagnostic {
  severity: "note" | "warning" | "error";
  message: string;
  file: number;
  number: number;
  line: number;
  column: number;
  excerpt: string;
}

export interface ReviewedGame {
  file: number;
  verdict: Verdict;
  text: string;
  explanation: string;
  scenes: AnyScene[];
  study?: Study;
}

export type ListedGame = Outcome & { file: number; event: string };

export interface Review {
  accepted: number;
  found: number;
  games: ListedGame[];
  chosen: ReviewedGame | null;
  /** If no game is accepted: the first of Othello, up to its fault. */
  legal_part: Study | null;
  /** All that a contest's program would print, if the input is a contest's. */
  output: string | null;
  diagnostic_count: number;
  diagnostics: Diagnostic[];
}

export interface JudgedMove {
  number: number;
  seat: Seat;
  move: string;
  value: number;
  best: string;
  best_value: number;
  loss: number;
  exact: boolean;
  imposed: boolean;
}

export interface Analysis {
  moves: JudgedMove[];
  discs_lost: PerSeat<number>;
  turning_point: number | null;
  dearest_move: number | null;
}

export type Plays = { card: string; location: string }[];

export interface Chances {
  games: number;
  /** The time ran out before all the games were played. */
  cut_short?: true;
  first_chance: number;
  turns: {
    turn: number;
    seat: Seat;
    played: Plays;
    chance: number;
    /** The rival has yet to choose, and will not have seen these plays. */
    hidden: boolean;
    better: { plays: Plays; gain: number; error: number; chance: number } | null;
  }[];
  /** Its place in `turns`, from 1. */
  turning_point: number | null;
}

// Studying Othello.

/** A property of SGF on the position after these moves. A comment is C. */
export interface Annotation {
  line: string;
  name: string;
  value: string;
}

export interface Study {
  start: string;
  /** The main line first. Each goes all the way from the start. */
  lines: string[];
  players: PerSeat<string>;
  tags: Record<string, string>;
  /** What the record gave as the result of that line. */
  result?: { line: string; stated: Stated };
  komi?: number;
  annotations?: Annotation[];
}

/** A position of a line, after any pass. */
export interface Step {
  scene: OthelloScene;
  position: string;
  to_move: Seat | null;
  moves: string[];
  /** The same for all mirror images of the position. */
  key: string;
  /** Those of the positions to which its moves lead. */
  next_keys: Record<string, string>;
  score: PerSeat<number>;
  opening: string;
}

export interface Values {
  moves: { move: string; value: number; loss: number; depth: number; exact: boolean }[];
  line: string;
  done: boolean;
}

export interface ArchivedGame {
  file: string;
  number: number;
  is_variation?: true;
  players: PerSeat<string>;
  score: PerSeat<number> | null;
  event: string;
  year: number | null;
}

export interface Holdings {
  archive: number;
  refused: number;
}

export interface Results {
  games: number;
  wins: number;
  draws: number;
  losses: number;
}

export interface Exploration extends Holdings {
  player?: string;
  games: number;
  opening: string | null;
  to_move: Seat | null;
  moves: (Results & { move: string; opening: string | null; is_common: boolean })[];
  list: (ArchivedGame & { start: string; transcript: string; at: number })[];
}

export type Habit = Results & { moves: string; opening: string };

/** What is wrong with a move. */
export interface Flaw {
  better: string;
  loss: number;
}

/** The optional members are those of a line to prepare. */
export interface Slip extends Habit, Flaw {
  refutation?: string;
  lead?: number;
  chance?: number;
  last_year?: number | null;
}

export interface Scouting extends Results {
  seat: Seat;
  lines: Habit[];
  mistakes: Slip[];
}

export interface PlayersGame {
  /** Under which its mistakes can be kept. */
  key: string;
  line: string;
  imposed: number;
  seat: Seat;
  year: number;
  title: string;
}

export interface Losses {
  games: number;
  mistakes: number;
  discs_lost: number;
  discs_a_game: number;
}

export type Part = Losses & { name: string };

export interface Lesson {
  game: string;
  start: string;
  transcript: string;
  number: number;
  position: string;
  move: string;
  best: string;
  loss: number;
  exact: boolean;
  turning_point: boolean;
  kind: string | null;
  times: number;
}

export interface Report
  extends Losses, Record<"phases" | "colours" | "openings" | "years", Part[]> {
  kinds: (Part & { kind: string; rule: string; positions: Lesson[] })[];
  positions: Lesson[];
}

/** The page sets no limit on the search, so each score is exact. */
export interface Solution {
  to_move: Seat;
  empties: number;
  score: number;
  exact: true;
  move: string | null;
  line: string[];
  moves?: { move: string; score: number; exact: true }[];
  nodes: number;
  seconds: number;
}

export interface Puzzle {
  position: string;
  score: number;
  moves: string[];
  keeping: string[];
  played: string;
  game: ArchivedGame;
}

/** A rating or an id of 0 is unknown. */
export interface Entrant {
  name: string;
  surname: string;
  rating: number;
  country: string;
  id: number;
  withdrawn: boolean;
}

/** For a bye or an absence, the second name is empty. */
export interface SheetRow {
  line: number;
  round: string;
  names: PerSeat<string>;
  score: PerSeat<number> | null;
  /** Who lost so. */
  forfeit: Seat | null;
  transcript: string;
}

export interface Term {
  kind: "played" | "withdrawn" | "bye" | "missed";
  opponent: string;
  rounds: number;
  discs: number;
  points: number;
}

export interface Placed {
  rank: number;
  name: string;
  points: number;
  discs: number;
  quotient: number | null;
  working: Term[];
}

export interface Desk {
  sheet: string;
  notes: string[];
  faults: { line: number; message: string; is_error: boolean }[];
  settings: Record<
    | ("title" | "country" | "date" | "sender" | "system" | "rounds" | "play-offs")
    | ("final-games" | "tie-break" | "constant" | "seed" | "closed"),
    string
  >;
  players: Entrant[];
  rows: SheetRow[];
  absences: SheetRow[];
  standings: Placed[];
  /** 0 if discs break the ties. */
  constant: number;
  next_round: number;
  /** The round or stage that can be paired. If it is empty, `hindrance` says why. */
  next: string;
  hindrance: string;
}
