// The static site's stand-in for a server: workers for each effort, so that no search holds up a move.
import { searchers, type Answer, type Question } from "../transport";
import { gamesChannel } from "../keeping/database";
import { compiledModule, embeddedFile } from "./downloads";
import type { Job, Outcome } from "./worker";

/** For a search that has been left to end by itself, in milliseconds. */
const grace = 100;
/** After this a searching worker gives its memory back. */
const longestRest = 60_000;

class Lane {
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();
  private timer?: number;
  /** How many jobs it has yet to finish. */
  load = 0;

  /** A worker cannot hear anything while it searches, so the only way to stop it is to end it. */
  constructor(private readonly searches: boolean) {}

  offer(job: Job, signal: AbortSignal): Promise<Outcome> {
    this.load++;
    const outcome = this.queue.then(() => this.run(job, signal)).finally(() => this.load--);
    this.queue = outcome.catch(() => {});
    return outcome;
  }

  private async run(job: Job, signal: AbortSignal): Promise<Outcome> {
    signal.throwIfAborted();
    clearTimeout(this.timer);
    const worker = (this.worker ??= new Worker(FILES.worker, { type: "module" }));
    let leave = () => {};
    const outcome = await new Promise<Outcome>((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Outcome>) => resolve(data);
      worker.onerror = () => resolve({ crash: "its worker could not be started" });
      leave = () => (this.timer = setTimeout(resolve, grace, { crash: "it was left" }));
      if (this.searches) signal.addEventListener("abort", leave);
      worker.postMessage(job);
    });
    signal.removeEventListener("abort", leave);
    clearTimeout(this.timer);
    if ("crash" in outcome) this.end();
    else if (this.searches) this.timer = setTimeout(() => this.end(), longestRest);
    return outcome;
  }

  private end(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}

/** In the order of `Service::Effort`: quick, reading, thinking and searching. */
const pools = [
  [new Lane(false)],
  [new Lane(false)],
  [new Lane(true)],
  Array.from({ length: searchers }, () => new Lane(true)),
];

/** The first of those with least to do, so that a second worker starts only when it is needed. */
const laneFor = (effort: number) =>
  (pools[effort] as Lane[]).reduce((best, lane) => (lane.load < best.load ? lane : best));

async function askOnce(question: Question, signal: AbortSignal): Promise<Answer> {
  const job: Job = { ...question, module: await compiledModule(), embedded: {}, effort: 0 };
  for (;;) {
    const outcome = await laneFor(job.effort).offer(job, signal);
    if ("status" in outcome) return outcome;
    if ("crash" in outcome) throw new Error(`Ludex could not do that here: ${outcome.crash}.`);
    if ("effort" in outcome) job.effort = outcome.effort;
    else job.embedded[outcome.lacks] = await embeddedFile(outcome.lacks);
  }
}

/** As with a server, a question with `after` waits until the game has another stamp than that. */
export async function askWorkers(question: Question, signal: AbortSignal): Promise<Answer> {
  const after = new URLSearchParams(question.query).get("after");
  if (after === null) return askOnce(question, signal);
  const news = new BroadcastChannel(gamesChannel);
  try {
    for (;;) {
      const changed = new Promise((resolve) => (news.onmessage = signal.onabort = resolve));
      const answer = await askOnce(question, signal);
      if ((JSON.parse(answer.body) as { stamp?: string }).stamp !== after) return answer;
      await changed;
    }
  } finally {
    news.close();
  }
}
