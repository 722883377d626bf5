// The Service's calls, which docs/server.md describes.
import { askToKeep } from "./keeping/promise";
import { askWorkers } from "./site/workers";
import { askServer } from "./transport";
import type { Answers, Refusal, Seat } from "./wire";

/** The bundler sets it. */
declare const LUDEX_SITE: boolean;
/** Whether this is the static site, where workers answer in place of a server. */
export const isSite = LUDEX_SITE;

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
  /** Milliseconds within which a server's answer must begin. */
  patience?: number;
}

/** It fails with no status if the request or its answer is lost or late. */
export async function call<Route extends keyof Answers>(
  route: Route,
  { id = "", query = {}, body, signal = new AbortController().signal, patience }: Request = {},
): Promise<Answers[Route]> {
  if (route === "POST games") askToKeep();
  const [method = "", path = ""] = route.split(" ");
  const question = {
    method,
    path: `/api/${path.replace("*", encodeURIComponent(id))}`,
    query: Object.entries(query).flatMap(([name, value]) =>
      [value].flat().map((item) => [name, String(item)]),
    ),
    body: body instanceof Blob ? body : new Blob(body && [JSON.stringify(body)]),
  };
  const answer = LUDEX_SITE
    ? await askWorkers(question, signal).catch((error: unknown) => {
        throw new ApiError(messageOf(error), 503);
      })
    : await askServer(question, signal, patience);
  if (answer.status >= 400)
    throw new ApiError((JSON.parse(answer.body) as Refusal).error.message, answer.status);
  return route === "GET games/*/record" ? (answer.body as Answers[Route]) : JSON.parse(answer.body);
}
