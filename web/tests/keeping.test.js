// The file of games.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { clientOf, inRepository, ludex, seatTwo, startServer, temporaryFolder } from "./server.js";

const newFile = () => `${temporaryFolder()}/games.db`;
const shortestGame = "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(" ");

const sql = (file, ...commands) =>
  execFileSync("sqlite3", [file, ...commands])
    .toString()
    .trim();
const filesBeside = (file) =>
  readdirSync(dirname(file)).map((name) => [name, readFileSync(`${dirname(file)}/${name}`)]);

async function serve(context, file) {
  const server = await startServer("--data", file);
  context.after(server.stop);
  return [server, clientOf(server)];
}

test("every move that was answered survives kill -9", async (context) => {
  const file = newFile();
  let [server, call] = await serve(context, file);
  let state = await call("POST", "games", { game: "roshambo", bot: "greedy" });
  for (let life = 1; life <= 4; life++) {
    const killed = new Promise((resolve) => setTimeout(() => resolve(server.kill()), 40 * life));
    const playOn = async () => {
      while (state.turn)
        state = await (state.turn === "you" ? call.play(state, "rock") : call.act(state, "reply"));
    };
    await Promise.allSettled([playOn(), killed]);
    [server, call] = await serve(context, file);
    const kept = await call.look(state);
    assert.ok(
      [0, 1].includes(kept.step - state.step) && kept.scene.winners.startsWith(state.scene.winners),
    );
    state = kept;
  }
  assert.ok(state.step > 0);
});

test("a full disk refuses a move, and the game goes on when there is room", async (context) => {
  const file = newFile();
  const [server, call] = await serve(context, file);
  const [black, white] = await seatTwo(call, { game: "othello" });
  const moved = await call.play(black, "f5");
  const limitFiles = (size) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${size}:`]);
  limitFiles(0);
  for (const refused of [
    await call.play(white, "d6"),
    await call("POST", "games", { game: "velmar" }),
  ]) {
    assert.equal(refused.status, 507);
    assert.match(refused.error.message, /does not count/);
  }
  assert.deepEqual(await call.look(black), moved);
  limitFiles("unlimited");
  assert.equal((await call.play(white, "f6")).status, 200);
  await server.kill();
  assert.equal((await (await serve(context, file))[1].look(black)).scene.last.move, "f6");
});

test("the clocks stand while moves cannot be kept", async (context) => {
  const [server, call] = await serve(context, newFile());
  const [black] = await seatTwo(call, { game: "othello", clock: { seconds: 4 } });
  const limitFiles = (size) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${size}:`]);
  limitFiles(0);
  assert.equal((await call.play(black, "f5")).status, 507);
  const { clock } = await call.look(black);
  assert.deepEqual(clock.running, [false, false]);
  await pause(4200);
  assert.deepEqual((await call.look(black)).clock, clock);
  limitFiles("unlimited");
  const moved = await call.play(black, "f5");
  assert.deepEqual([moved.turn, moved.clock.running], ["opponent", [false, true]]);
});

test("a restart undoes no fallen flag, gives back no time, and takes none", async (context) => {
  const file = newFile();
  const [server, call] = await serve(context, file);
  const [short] = await seatTwo(call, { game: "othello", clock: { seconds: 0.5 } });
  const [long] = await seatTwo(call, { game: "othello", clock: { seconds: 6000 } });
  const begun = Date.now();
  while (Number(sql(file, ".timeout 5000", "SELECT seen FROM server")) < begun + 1000)
    await pause(100);
  await server.kill();
  // As if it had stopped an hour ago.
  sql(
    file,
    "UPDATE server SET seen = seen - 3600000",
    "UPDATE games SET flag_at = flag_at - 3600000, progress = json_set(progress, '$.since', (progress ->> 'since') - 3600000)",
  );
  const [, again] = await serve(context, file);
  assert.equal((await again.look(short)).verdict.ending, "timeout");
  const spent = 6_000_000 - (await again.look(long)).clock.left[0];
  assert.ok(spent >= 1000 && spent < 600_000, String(spent));
});

test("servers write only in their turn", async (context) => {
  const file = newFile();
  const [, call] = await serve(context, file);
  const hold =
    "import fcntl, sys; file = open(sys.argv[1], 'r+b'); fcntl.lockf(file, fcntl.LOCK_EX, 1, 1); print(flush=True); sys.stdin.read()";
  const other = spawn("python3", ["-c", hold, file]);
  await once(other.stdout, "data");
  const opening = call("POST", "games", { game: "othello" });
  const early = await Promise.race([opening, pause(500, "waiting")]);
  other.stdin.end();
  assert.deepEqual([early, (await opening).status], ["waiting", 201]);
});

test("the file has only SQLite's kind of lock, and is never replaced", async (context) => {
  const file = newFile();
  await serve(context, file);
  assert.equal(spawnSync("flock", ["--nonblock", file, "true"]).status, 0);
  for (const part of [file, `${file}-wal`]) {
    const { status, stderr } = spawnSync(ludex, ["convert", "--to", "pgn", "-o", part, "--force"], {
      input: "f5",
    });
    assert.deepEqual([status, stderr.includes("is using it")], [1, true]);
  }
});

test("a file that a released server left is read untouched, and served whole", async (context) => {
  const file = newFile();
  const [marks, ...rows] = readFileSync(
    inRepository("tests/released/2467ad8/stored/games.sql"),
    "utf8",
  ).split("\n");
  sql(file, marks, ".dbconfig no_ckpt_on_close on", "PRAGMA journal_mode = WAL", rows.join("\n"));
  const before = filesBeside(file);
  assert.ok(before.some(([name, bytes]) => name.endsWith("-wal") && bytes.length > 0));
  const verdicts = () => execFileSync(ludex, ["judge", file]).toString();
  chmodSync(file, 0o400);
  const old = verdicts();
  assert.match(old, /Ada vs Boris, 64-0/);
  assert.deepEqual(filesBeside(file), before);
  chmodSync(file, 0o600);

  const [, call] = await serve(context, file);
  const states = await Promise.all(
    JSON.parse(readFileSync(inRepository("tests/released/2467ad8/stored/states.json"))).map(
      async (then) => [then, await call.look(then)],
    ),
  );
  for (const [then, now] of states)
    for (const key of ["turn", "moves", "step", "verdict"]) assert.deepEqual(now[key], then[key]);
  assert.equal(verdicts(), old);
});

test("the clocks of a released server's open invitation wait for the guest", async (context) => {
  const file = newFile();
  sql(file, readFileSync(inRepository("tests/released/2467ad8/stored/games.sql"), "utf8"));
  sql(
    file,
    `UPDATE games SET setup = json_set(setup, '$.base', 1), progress = json_set(progress, '$.left', json('[1, 1]'))
       WHERE setup ->> 'invitation' != ''`,
  );
  const hosts = "SELECT secret FROM keys, games WHERE game = number AND role = 0";
  const id = String(sql(file, `${hosts} AND setup ->> 'invitation' != ''`)).trim();
  const [, call] = await serve(context, file);
  const now = await call.look({ id });
  assert.equal(now.verdict, undefined);
  assert.deepEqual(now.clock.awaited, [true, true]);
});

test("a damaged row is named as damage, and hides no other game", async (context) => {
  const file = newFile();
  const [, call] = await serve(context, file);
  const sound = await call("POST", "games", { game: "othello" });
  const damages = [
    "setup = 'junk'",
    "progress = '{}'",
    "setup = json_set(setup, '$.host', 7)",
    "setup = json_set(setup, '$.game', 'chess')",
    `progress = json_set(progress, '$.moves', json('["a1"]'))`,
  ];
  for (const damage of damages) {
    const game = await call("POST", "games", { game: "othello" });
    sql(file, `UPDATE games SET ${damage} WHERE number = (SELECT max(number) FROM games)`);
    const { status, error } = await call.look(game);
    assert.equal(status, 422, damage);
    assert.match(error.message, /game \d is damaged/);
  }
  const { games, damaged } = await call("GET", "games");
  assert.deepEqual([games.map(({ id }) => id), damaged], [[sound.id], damages.length]);
});

test("the server does not start if it cannot keep games in the usual file", () => {
  const start = (home, before = []) =>
    spawnSync("env", [...before, ludex, "serve", "--port", "0"], {
      env: { ...process.env, XDG_DATA_HOME: home },
      timeout: 60_000,
    });
  const [blocked, locked] = [temporaryFolder(), temporaryFolder()];
  mkdirSync(`${blocked}/ludex/games.db`, { recursive: true });
  mkdirSync(`${locked}/ludex`);
  const holding = [
    "python3",
    "-c",
    "import sqlite3, subprocess, sys; held = sqlite3.connect(sys.argv[1]); held.execute('BEGIN EXCLUSIVE'); sys.exit(subprocess.call(sys.argv[2:], timeout=30))",
    `${locked}/ludex/games.db`,
  ];
  for (const [{ status, stderr }, cause] of [
    [start(blocked), /cannot open/],
    [start(locked, holding), /locked/],
  ]) {
    assert.equal(status, 1);
    assert.match(stderr.toString(), cause);
  }
});

test("two servers share a file, which judge, convert and standings read", async (context) => {
  const file = newFile();
  const calls = [(await serve(context, file))[1], (await serve(context, file))[1]];
  const seats = await seatTwo(calls[0], { game: "othello" });
  const waiting = calls[1]("GET", `games/${seats[1].id}?after=${seats[1].stamp}`);
  for (const [index, move] of shortestGame.entries()) {
    assert.equal((await calls[index % 2].play(seats[index % 2], move)).status, 200);
    if (index === 0) assert.equal((await waiting).turn, "you");
  }
  const run = (...words) => execFileSync(ludex, [...words, file]).toString();
  assert.deepEqual(JSON.parse(run("judge", "--json")).score, [64, 0]);
  assert.match(run("convert", "--to", "transcript"), new RegExp(shortestGame.join("")));
  assert.match(run("standings"), /Ada[^]*Boris/);
});

test("the usual file is in the data folder, for its owner alone", async (context) => {
  const server = await startServer();
  context.after(server.stop);
  assert.equal(statSync(`${server.home}/ludex/games.db`).mode & 0o777, 0o600);
});

test("a file that is something else is refused and left alone", () => {
  const [text, tournament] = [newFile(), newFile()];
  writeFileSync(text, "My notes\n".repeat(100));
  execFileSync(ludex, [
    "match",
    "roshambo",
    "--bot",
    "random",
    "--bot",
    "greedy",
    "--games",
    "2",
    "--db",
    tournament,
  ]);
  for (const file of [text, tournament]) {
    const before = readFileSync(file);
    const { status, stderr } = spawnSync(ludex, ["serve", "--port", "0", "--data", file], {
      timeout: 20_000,
    });
    assert.equal(status, 1);
    assert.ok(stderr.includes(file));
    assert.deepEqual(readFileSync(file), before);
  }
});
