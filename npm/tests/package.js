// The packed package, installed outside the checkout, and the native program beside it.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { pathToFileURL } from "node:url";

export const { LUDEX, LUDEX_SOURCE: source } = process.env;
export const project = mkdtempSync(`${tmpdir()}/ludex-npm-`);
process.on("exit", () => rmSync(project, { recursive: true }));

const npm = (...words) => execFileSync("npm", words, { cwd: project, encoding: "utf8" }).trim();
writeFileSync(`${project}/package.json`, '{"type": "module"}');
const tarball = npm("pack", "--silent", `${source}/build/npm`);
npm("install", "--offline", "--no-audit", "--no-fund", `./${tarball}`);
writeFileSync(`${project}/entry.js`, 'export * from "ludex";');

export const COMMAND = `${project}/node_modules/.bin/ludex`;
export const { load, LudexError } = await import(pathToFileURL(`${project}/entry.js`));

export function run(program, words, settings = {}) {
  const usual = { cwd: project, encoding: "utf8", maxBuffer: 1 << 28 };
  const { stdout, stderr, status } = spawnSync(program, words, { ...usual, ...settings });
  return { stdout, stderr, status };
}

/** What the native program prints, if all goes well. */
export const native = (...words) => execFileSync(LUDEX, words, { cwd: project, stdio: "pipe" });

export const objectsIn = (lines) => `${lines}`.split("\n").filter(Boolean).map(JSON.parse);

export const playMatch = (game, file) =>
  native("match", game, ..."--bot random --bot greedy --games 2 --db".split(" "), file);

/** Every kind of record in the repository, with files that are none. */
export function samples() {
  native("convert", `${source}/examples/club.pgn`, "--to", "wthor", "-o", "club.wtb");
  playMatch("othello", "match.db");
  const stored = `${source}/tests/released/2467ad8/stored`;
  const server = `.read ${stored}/games.sql`;
  execFileSync("sqlite3", [`${project}/games.db`, server, "PRAGMA journal_mode = WAL"]);
  const folders = ["examples", "tests/fuzz/seeds", "tests/released"].map((at) => `${source}/${at}`);
  const found = run("find", [...folders, "-type", "f", "!", "-name", "*.pyc"]).stdout;
  return ["club.wtb", "match.db", "games.db", ...found.trim().split("\n").sort()];
}
