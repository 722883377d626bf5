import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { COMMAND, LUDEX, native, playMatch, project, run, samples, source } from "./package.js";

const files = samples();
const example = (name) => `${source}/examples/${name}`;

function assertSame(words, settings) {
  const expected = run(LUDEX, words, settings);
  assert.deepEqual(run(COMMAND, words, settings), expected, words.join(" "));
  return expected;
}

/** The script has the program as $0. */
function assertSameInShell(script) {
  const [ours, expected] = [COMMAND, LUDEX].map((program) => run("bash", ["-c", script, program]));
  assert.deepEqual(ours, expected, script);
  return expected;
}

test("npx judges standard input", () => {
  assert.deepEqual(run("npx", ["--offline", "ludex", "judge"], { input: "f5d6c3\n" }), {
    stdout: "Game #1: ??? vs ???, 5-2, unfinished\n",
    stderr: "",
    status: 0,
  });
});

test("every sample gets the native output, messages and status", () => {
  for (const flags of [[], ["--json"], ["--explain"], ["--summary"]])
    assert.notEqual(assertSame(["judge", ...flags, ...files]).stdout, "");
  for (const file of ["club.wtb", "match.db", "games.db"]) {
    assert.equal(assertSame(["judge", file]).status, 0);
    assertSame(["judge"], { input: readFileSync(`${project}/${file}`) });
  }
});

test("folders, links, odd names and missing files are read as natively", () => {
  mkdirSync(`${project}/empty`);
  symlinkSync(example(""), `${project}/link`);
  writeFileSync(`${project}/Åsa 🎲.txt`, "f5d6\n");
  assertSame(["judge", example(""), "link", "empty", "Åsa 🎲.txt", "missing", "Åsa 🎲.txt/a", ""]);
});

test("a name that is not UTF-8 is skipped with a warning, and the rest of its folder is read", () => {
  mkdirSync(`${project}/mixed`);
  for (const name of ["\xe5.txt", "b.txt"])
    writeFileSync(Buffer.from(`${project}/mixed/${name}`, "latin1"), "f5\n");
  const { stdout, stderr } = run(COMMAND, ["judge", "mixed"]);
  assert.equal(stdout, `${native("judge", "mixed/b.txt")}`);
  assert.match(stderr, /warning: skipped .*not UTF-8/);
});

test("flags and their mistakes are the native ones", () => {
  const club = example("club.pgn");
  assertSame(["judge", "--help"]);
  assertSame(["judge", "--json", "--explain"]);
  assertSame(["judge", "--game", "chess"]);
  assertSame(["judge", "--cards", "missing.json", club]);
  assertSame(["judge", "--number", "2-", "--result", "1", club]);
  // The input is copied to a scratch folder, to be read twice.
  assertSame(["judge", "--player", "a"], { input: readFileSync(club) });
});

test("pipes may be slow, named, non-blocking or closed", () => {
  const slow = "(printf f5d6; sleep 1; echo c3)";
  const many = "yes f5d6c3 | head -n 100000";
  assert.equal(assertSameInShell(`${slow} | "$0" judge`).status, 0);
  assert.equal(assertSameInShell(`"$0" judge <${slow}`).status, 0);
  assertSameInShell(`${many} | "$0" judge | head -n 1; echo "\${PIPESTATUS[2]}"`);
  assertSameInShell('echo f5 | "$0" judge >/dev/full');

  const unblock = (descriptor) =>
    `python3 -c 'import os, sys; os.set_blocking(${descriptor}, False); os.execv(sys.argv[1], sys.argv[1:])'`;
  const lines = (script) => run("bash", ["-c", `${script} | wc -l`, COMMAND]).stdout;
  assert.equal(lines(`${slow} | ${unblock(0)} "$0" judge`), "1\n");
  assert.equal(lines(`${many} | ${unblock(1)} "$0" judge | (sleep 2; cat)`), "100000\n");
});

test("the other commands that it has print what the native ones do", () => {
  assertSame(["validate", example("othello.txt"), example("club.pgn")]);
  assertSame(["bots", "velmar"]);
  assertSame(["cards", "--set", "expansion"]);
  assertSame(["explore", "club.wtb"]);
  assertSame(["puzzles", "--threads", "1", "club.wtb"]);
  assertSame(["analyze", "--threads", "1", "--depth", "4", "--exact", "10", example("club.pgn")]);
  playMatch("velmar", "velmar.db");
  assertSame(["analyze", "--threads", "1", "--games", "20", "velmar.db"]);
  assertSameInShell(`"$0" solve --threads 1 ${example("endgames.obf")} | cut -d'(' -f1`);
  assertSameInShell(`echo f5d6 | "$0" diagram -o board.svg && cat board.svg`);
});

test("it knows every native command, and names the native program for those that it lacks", () => {
  const commands = (help) =>
    `${help}`
      .split("Subcommands:")[1]
      .match(/^ {2}\S+/gm)
      .sort();
  assert.deepEqual(commands(run(COMMAND, ["--help"]).stdout), commands(native("--help")));
  const { stderr, status } = run(COMMAND, ["match", "othello", "--bot", "random", "--help"]);
  assert.match(stderr, /'ludex match' needs the native program/);
  assert.equal(status, 2);
});

test("the package has the program's version", () => {
  const { version } = JSON.parse(readFileSync(`${project}/node_modules/ludex/package.json`));
  assert.equal(version, `${native("--version")}`.split(" ")[1]);
});

test("paths with drives and backslashes work where Node.js says that it runs on Windows", () => {
  // Here C:/work is a relative path, which leads back to the working folder.
  mkdirSync(`${project}/C:`);
  symlinkSync(project, `${project}/C:/work`);
  writeFileSync(
    `${project}/windows.js`,
    `await import("node:path");
     Object.defineProperty(process, "platform", { value: "win32" });
     await import("./node_modules/ludex/lib/command.js");
     process.cwd = () => "C:\\\\work";
     await import("./node_modules/ludex/lib/cli.js");`,
  );
  for (const file of ["club.wtb", "match.db"]) {
    for (const path of [`C:\\work\\${file}`, `.\\${file}`])
      assert.deepEqual(run("node", ["windows.js", "judge", path]), run(LUDEX, ["judge", file]));
  }
});
