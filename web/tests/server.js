import { spawn } from "node:child_process";
import { once } from "node:events";

// CTest sets both, and runs the tests in the build's copy of this folder.
export const inRepository = (path) => `${process.env.LUDEX_SOURCE}/${path}`;
export const ludex = process.env.LUDEX;

/** Starts `ludex serve` on a free port of loopback. */
export async function startServer(...flags) {
  const child = spawn(ludex, ["serve", "--port", "0", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(child.stdout, "data");
  const url = new URL(line.toString().trim());
  return { url: url.origin, port: Number(url.port), pid: child.pid, stop: () => child.kill() };
}
