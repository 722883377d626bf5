// The file of games.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { clientOf, ludex, seatTwo, startServer, temporaryFolder } from "./server.js";

const newFile = () => `${temporaryFolder()}/games.db`;
const shortestGame = "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(" ");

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
      while (state.turn) state = await (state.turn === "you" ? call.play(state, "rock") : call.act(state, "reply"));
    };
    await Promise.allSettled([playOn(), killed]);
    [server, call] = await serve(context, file);
    const kept = await call.look(state);
    assert.ok([0, 1].includes(kept.step - state.step) && kept.scene.winners.startsWith(state.scene.winners));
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
  for (const refused of [await call.play(white, "d6"), await call("POST", "games", { game: "velmar" })]) {
    assert.equal(refused.status, 507);
    assert.match(refused.error.message, /does not count/);
  }
  assert.deepEqual(await call.look(black), moved);
  limitFiles("unlimited");
  assert.equal((await call.play(white, "f6")).status, 200);
  await server.kill();
  assert.equal((await (await serve(context, file))[1].look(black)).scene.last.move, "f6");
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
  execFileSync(ludex, ["match", "roshambo", "--bot", "random", "--bot", "greedy", "--games", "2", "--db", tournament]);
  for (const file of [text, tournament]) {
    const before = readFileSync(file);
    const { status, stderr } = spawnSync(ludex, ["serve", "--port", "0", "--data", file], { timeout: 20_000 });
    assert.equal(status, 1);
    assert.ok(stderr.includes(file));
    assert.deepEqual(readFileSync(file), before);
  }
});
