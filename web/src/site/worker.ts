// A worker that runs the Service, one call at a time.
import start, { type Service } from "ludex-module";
import type { Answer, Question } from "../transport";
import { database } from "../keeping/database";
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

async function keepFile(name: string, bytes: Blob): Promise<Answer> {
  const id = crypto.getRandomValues(new BigUint64Array(2)).join("-");
  await (await database()).add("files", { id, name, bytes, added: Date.now() });
  return { status: 201, body: JSON.stringify({ id }) };
}

async function work(job: Job): Promise<Outcome> {
  const ready = (service ??= await startService(job.module));
  const effort = ready.effortOf(job.method, job.path);
  if (effort !== job.effort) return { effort };
  const query = new URLSearchParams(job.query);
  if (job.method === "POST" && job.path === "/api/uploads")
    return keepFile(query.get("name") ?? "", job.body);

  for (const [name, blob] of Object.entries(job.embedded)) embedded.set(name, await bytesOf(blob));
  const body = await bytesOf(job.body);
  lacked = undefined;
  const answer = await holdings.settle(query.getAll("upload"), () =>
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
