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
  tags?: Record<string, string>;
}

export interface NewGame {
  game: string;
  bot: string;
  seat?: Seat;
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

export interface Diagnostic {
  severity: "note" | "warning" | "error";
  message: string;
  line: number;
  column: number;
  excerpt: string;
}

export interface ReviewedGame {
  verdict: Verdict;
  text: string;
  explanation: string;
  scenes: unknown[];
}

export interface Review {
  accepted: number;
  found: number;
  games: { number: number; players: PerSeat<string>; score: PerSeat<number>; event: string }[];
  chosen: ReviewedGame | null;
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

export async function call<T>(method: string, path: string, body?: object): Promise<T> {
  const response = await fetch(`/api/${path}`, {
    method,
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new ApiError("The server does not answer. Is ludex serve still running?", 0);
  });
  const json = (await response.json()) as T & { error?: { message: string } };
  if (json.error) throw new ApiError(json.error.message, response.status);
  return json;
}
