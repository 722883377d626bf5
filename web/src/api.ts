// The server's JSON API, which docs/server.md describes.
import type { Answers, PerSeat, Refusal, Seat } from "./wire";

/** The bundler sets it. */
declare const LUDEX_SITE: boolean;
/** Whether this is the static site, where workers answer in place of a server. */
export const isSite = LUDEX_SITE;

export const other = (seat: Seat): Seat => (seat === 1 ? 2 : 1);
export const of = <T>(pair: PerSeat<T>, seat: Seat): T => (seat === 1 ? pair[0] : pair[1]);

export type Options = Record<string, string | string[]>;

/** What someone chooses on sitting down. */
export interface Wishes {
  seat?: Seat;
  options?: Options;
  /** Those for one's own seat, such as a deck. */
  own?: Options;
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

export const statusOf = (error: unknown): number => (error instanceof ApiError ? error.status : 0);

/** A list is given once for each of its items. */
export type Query = Record<string, string | number | string[]>;

export interface Request {
  /** For the route's *. */
  id?: string;
  query?: Query;
  body?: object;
  signal?: AbortSignal;
  /** Milliseconds within which the answer must begin. */
  patience?: number;
}

/** Enough to send a large file, or for the engine to go through an archive. */
const longestWait = 300_000;
/** For the rest of an answer that has begun. */
const longestAnswer = 60_000;
/** For the routes that need no search and carry no file. */
const usualWait = 15_000;
const isQuick = (path: string) => /^(server|choices|games|invitations)/.test(path);

/** It fails with the status 0 if the request or its answer is lost or late. */
export async function call<Route extends keyof Answers>(
  route: Route,
  { id = "", query = {}, body, signal, patience }: Request = {},
): Promise<Answers[Route]> {
  const [method, path = ""] = route.split(" ");
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    [value].flat().map((item) => [name, String(item)]),
  );
  const url = `/api/${path.replace("*", encodeURIComponent(id))}${pairs.length > 0 ? "?" : ""}${new URLSearchParams(pairs)}`;
  const asking = new AbortController();
  const giveUp = () => asking.abort();
  signal?.addEventListener("abort", giveUp);
  let timer = setTimeout(giveUp, patience ?? (isQuick(path) ? usualWait : longestWait));
  let refusal;
  try {
    const response = await fetch(url, {
      method,
      signal: asking.signal,
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    clearTimeout(timer);
    timer = setTimeout(giveUp, longestAnswer);
    if (response.ok)
      return await (route === "GET games/*/record" ? response.text() : response.json());
    refusal = new ApiError(((await response.json()) as Refusal).error.message, response.status);
  } catch {
    refusal = new ApiError("The server does not answer. Is ludex serve still running?", 0);
  } finally {
    clearTimeout(timer);
  }
  throw refusal;
}
