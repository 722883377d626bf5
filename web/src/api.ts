// The server's JSON API, which docs/browser.md describes.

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

export interface NewGame {
  game: string;
  bot: string;
  seat?: Seat;
  position?: string;
  options: Record<string, string | string[]>;
}

export interface GameState<Scene> {
  id: string;
  seat: Seat;
  bot: string;
  step: number;
  turn: "you" | "bot" | null;
  moves: string[];
  can_undo: boolean;
  scene: Scene;
  verdict?: Verdict;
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

export async function call<T>(method: string, path: string, body?: object): Promise<T> {
  let response, json;
  try {
    response = await fetch(`/api/${path}`, { method, body: body instanceof Blob ? body : JSON.stringify(body) });
    json = (await response.json()) as T & { error?: { message: string } };
  } catch {
    throw new ApiError("The server does not answer. Is ludex serve still running?", 0);
  }
  if (json.error) throw new ApiError(json.error.message, response.status);
  return json;
}
