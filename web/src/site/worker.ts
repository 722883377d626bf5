// A worker that runs the Service, one call at a time.
import start, { type Service } from "ludex-module";
import type { Answer, Question } from "../transport";
import { bytesOf, Holdings } from "./holdings";

export interface Job extends Question {
  module: WebAssembly.Module;
  /** Those of `FILES.embedded` that this job was found to lack. */
  embedded: Record<string, Blob>;
  /** The worker does the job only if it takes this effort. */
  effort: number;
}

export type Outcome = Answer | { effort: number } | { lacks: string } | { crash: string };

const holdings = new Holdings();
const embedded = new Map<string, Uint8Array>();
let lacked: string | undefined;
let service: Service | undefined;

async function startService(module: WebAssembly.Module): Promise<Service> {
  const { Service } = await start({
    instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(module, imports)),
    embedded: (name) => embedded.get(name) ?? void (lacked = name),
  });
  return new Service(holdings);
}

const uploadsOf = ({ path, query }: Job): string[] =>
  path.match(/^\/api\/uploads\/(.*)/)?.slice(1) ?? new URLSearchParams(query).getAll("upload");

async function work(job: Job): Promise<Outcome> {
  const ready = (service ??= await startService(job.module));
  const effort = ready.effortOf(job.method, job.path);
  if (effort !== job.effort) return { effort };

  for (const [name, blob] of Object.entries(job.embedded)) embedded.set(name, await bytesOf(blob));
  const body = await bytesOf(job.body);
  lacked = undefined;
  const answer = await holdings.settle(uploadsOf(job), () =>
    ready.call(job.method, job.path, job.query, body),
  );
  return lacked ? { lacks: lacked } : answer;
}

function outcomeOf(error: unknown): Outcome {
  if (!(error instanceof DOMException)) return { crash: String(error) };
  const message =
    error.name === "QuotaExceededError"
      ? "This browser has no room left for Ludex, so that was not kept. Remove some archives or old games, and try again."
      : `This browser does not let Ludex use its storage: ${error.message}`;
  return { status: 507, body: JSON.stringify({ error: { message } }) };
}

onmessage = async ({ data }: MessageEvent<Job>) => postMessage(await work(data).catch(outcomeOf));
