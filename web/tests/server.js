import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

// CTest sets both, and runs the tests in the build's copy of this folder.
export const inRepository = (path) => `${process.env.LUDEX_SOURCE}/${path}`;
export const ludex = process.env.LUDEX;
/** With LUDEX_SITE=FOLDER, the page under test is the static site in that folder. */
export const isSite = Boolean(process.env.LUDEX_SITE);

const scratch = mkdtempSync(join(tmpdir(), "ludex-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
export const temporaryFolder = () => mkdtempSync(`${scratch}/`);

/** The plainest of hosts: under a long path, with no header but the types that a browser insists on. */
export async function hostSite(folder = process.env.LUDEX_SITE) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const host = createServer(async (request, response) => {
    const name = request.url.match(/^\/club\/ludex\/([\w.-]*)$/)?.[1];
    const path = `${site.folder}/${name || "index.html"}`;
    const bytes = name === undefined ? null : await readFile(path).catch(() => null);
    site.asked.push(name);
    const type = types[extname(path)] ?? "application/octet-stream";
    if (site.isDown) response.destroy();
    else response.writeHead(bytes ? 200 : 404, { "Content-Type": type }).end(bytes);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const site = {
    url: `http://127.0.0.1:${host.address().port}/club/ludex`,
    folder,
    asked: [],
    isDown: false,
    stop: () => void host.close().closeAllConnections(),
  };
  return site;
}

/** Starts whichever back end is under test. The site takes no flags. */
export const startServer = (...flags) => (isSite ? hostSite() : startLudex(...flags));

/** Starts `ludex serve` on a free port, with a data folder of its own. */
export async function startLudex(...flags) {
  const home = temporaryFolder();
  const port = flags.includes("--port") ? [] : ["--port", "0"];
  const child = spawn(ludex, ["serve", ...port, ...flags], {
    stdio: ["ignore", "pipe", "ignore"],
    env: { ...process.env, XDG_DATA_HOME: home },
  });
  const [line] = await once(child.stdout, "data");
  const url = new URL(line.toString().trim().split(/\s/)[0]);
  const end = (signal) => child.kill(signal) && once(child, "exit");
  return {
    url: url.origin,
    port: Number(url.port),
    pid: child.pid,
    home,
    stop: () => end("SIGTERM"),
    kill: () => end("SIGKILL"),
  };
}

/** Calls the API as one browser, which keeps its cookie. The answer has its `status` too. */
export function clientOf(server, headers = {}) {
  const call = async (method, path, body) => {
    const bytes = typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body);
    const response = await fetch(`${server.url}/api/${path}`, { method, headers, body: bytes });
    const cookie = response.headers.get("set-cookie");
    if (cookie) headers.cookie = cookie.split(";")[0];
    return { status: response.status, ...(await response.json()) };
  };
  return Object.assign(call, {
    look: ({ id }) => call("GET", `games/${id}`),
    act: ({ id }, action, body = {}) => call("POST", `games/${id}/${action}`, body),
    play: ({ id }, move) => call("POST", `games/${id}/move`, { move }),
  });
}

/** A game between two people, with the host first. */
export async function seatTwo(call, plan, guests = {}) {
  const host = await call("POST", "games", { opponent: "person", name: "Ada", seat: 1, ...plan });
  const guest = await call("POST", `invitations/${host.invitation}`, { name: "Boris", ...guests });
  return [await call.look(host), guest];
}
