import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const ludex = process.env.LUDEX ?? inRepository("build/release/ludex");

/** Starts `ludex serve` on a free port of loopback. */
export async function startServer(...flags) {
  const child = spawn(ludex, ["serve", "--port", "0", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(child.stdout, "data");
  const url = new URL(line.toString().trim());
  return { url: url.origin, port: Number(url.port), stop: () => child.kill() };
}
