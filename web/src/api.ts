// The server's JSON API, which docs/server.md describes.

export type Seat = 1 | 2;
export type PerSeat<T> = [T, T];

export const other = (seat: Seat): Seat => (seat === 1 ? 2 : 1);
export const of = <T>(pair: PerSeat<T>, seat: Seat): T => (seat === 1 ? pair[0] : pair[1]);

export interface Verdict {
  number: number;
  game: string;
  players: PerSeat<string>;
  score: PerSeat<number>;
  ending: "played" | "resigned" | "timeout" | "forfeit" | "recorded" | "open";
  winner: Seat | null;
  /** The result that the file states. */
  recorded?: { score?: PerSeat<number> };
  tags?: Record<string, string>;
}

export type Options = Record<string, string | string[]>;

/** What someone chooses on sitting down. */
export interface Wishes {
  seat?: Seat;
  options?: Options;
  /** Those for one's own seat, such as a deck. */
  own?: Options;
}

export interface GameSummary {
  id: string;
  game: string;
  /** Null for a spectator. */
  seat: Seat | null;
  bot: string | null;
  players: PerSeat<string>;
  /** In seconds since 1970. */
  begun: number;
  step: number;
  turn: "you" | "bot" | "opponent" | null;
  /** While the other seat is free. */
  invitation?: string;
  verdict?: Verdict;
}

export interface GameState<Scene> extends GameSummary {
  stamp: string;
  movers: PerSeat<boolean>;
  moves: string[];
  has_record: boolean;
  can_undo: boolean;
  asks_undo: Seat | null;
  asks_rematch?: PerSeat<boolean>;
  rematch?: string;
  watch?: string;
  is_deal_chosen?: boolean;
  clock?: { running: PerSeat<boolean>; left: PerSeat<number> };
  scene: Scene;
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
  turning_point: number | null;
  dearest_move: number | null;
}

export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** A list is given once for each of its items. */
export type Query = Record<string, string | number | string[]>;

export function withQuery(path: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, value]) => [value].flat().map((item) => [name, String(item)]));
  return `${path}?${new URLSearchParams(pairs)}`;
}

export const statusOf = (error: unknown): number => (error instanceof ApiError ? error.status : 0);

export async function callForText(method: string, path: string, body?: object, signal?: AbortSignal): Promise<string> {
  let response, text, refusal;
  try {
    response = await fetch(`/api/${path}`, { method, signal, body: body instanceof Blob ? body : JSON.stringify(body) });
    text = await response.text();
    refusal = !response.ok && (JSON.parse(text) as { error: { message: string } }).error.message;
  } catch {
    throw new ApiError("The server does not answer. Is ludex serve still running?", 0);
  }
  if (refusal) throw new ApiError(refusal, response.status);
  return text;
}

export const call = async <T>(...request: Parameters<typeof callForText>): Promise<T> => JSON.parse(await callForText(...request)) as T;
