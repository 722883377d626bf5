// How a call reaches `ludex serve`. site/workers.ts has the other way.

export interface Question {
  method: string;
  path: string;
  query: string[][];
  body: Blob;
}

export interface Answer {
  status: number;
  body: string;
}

/** How many searches to run at once. On the site each takes a worker, with memory of its own. */
export const searchers = Math.min(navigator.hardwareConcurrency || 2, 8);

/** Enough to send a large file, or for the engine to go through an archive. */
const longestWait = 300_000;
/** For the rest of an answer that has begun. */
const longestAnswer = 60_000;
/** For the routes that need no search and carry no file. */
const usualWait = 15_000;
const isQuick = (path: string) => /^\/api\/(server|choices|games|invitations)/.test(path);

/** The answer must begin within `patience` milliseconds. */
export async function askServer(
  { method, path, query, body }: Question,
  signal: AbortSignal,
  patience = isQuick(path) ? usualWait : longestWait,
): Promise<Answer> {
  const asking = new AbortController();
  const giveUp = () => asking.abort();
  signal.addEventListener("abort", giveUp);
  let timer = setTimeout(giveUp, patience);
  try {
    const url = query.length > 0 ? `${path}?${new URLSearchParams(query)}` : path;
    const response = await fetch(url, {
      method,
      signal: asking.signal,
      body: body.size > 0 ? body : null,
    });
    clearTimeout(timer);
    timer = setTimeout(giveUp, longestAnswer);
    // Anything else is a proxy's complaint.
    if (response.headers.get("Content-Type")?.includes("json"))
      return { status: response.status, body: await response.text() };
  } catch {
    // It is told below.
  } finally {
    clearTimeout(timer);
  }
  throw new Error("The server does not answer. Is ludex serve still running?");
}
