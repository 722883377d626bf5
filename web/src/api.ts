// The Service's calls, which docs/server.md describes.
import { database } from "./keeping/database";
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

/** Whether asking again would get the same refusal. */
export const isFinal = (error: unknown): boolean => [400, 404, 413].includes(statusOf(error));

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

async function callOnce<Route extends keyof Answers>(
  route: Route,
  { id = "", query = {}, body, signal = new AbortController().signal, patience }: Request,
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
  const asking = LUDEX_SITE ? askWorkers(question, signal) : askServer(question, signal, patience);
  const answer = await asking.catch((error: unknown) => {
    throw new ApiError(messageOf(error), LUDEX_SITE ? 503 : 0);
  });
  if (answer.status >= 400)
    throw new ApiError((JSON.parse(answer.body) as Refusal).error.message, answer.status);
  return route === "GET games/*/record" ? (answer.body as Answers[Route]) : JSON.parse(answer.body);
}

/** Gives the server these files from the browser's store, where the site's workers read them. */
export async function sendFiles(ids: string[]): Promise<void> {
  for (const id of isSite ? [] : ids) {
    const file = await (await database()).get("files", id);
    if (file) await callOnce("POST uploads", { query: { id, name: file.name }, body: file.bytes });
  }
}

/** It fails with status 0 if the request or its answer is lost or late. */
export async function call<Route extends keyof Answers>(
  route: Route,
  request: Request = {},
): Promise<Answers[Route]> {
  const files = route === "GET uploads/*" ? request.id : request.query?.upload;
  try {
    return await callOnce(route, request);
  } catch (error) {
    // A server forgets files when it restarts, or needs the room.
    if (statusOf(error) !== 404 || !files) throw error;
    await sendFiles([files].flat().map(String));
    return callOnce(route, request);
  }
}
