import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { after, test } from "node:test";
import { clientOf, inRepository, ludex, startServer } from "./server.js";

const server = await startServer();
after(server.stop);

const call = clientOf(server);

function sendRaw(bytes) {
  return new Promise((resolve) => {
    let answer = "";
    const socket = connect(server.port, "127.0.0.1", () => socket.write(bytes));
    socket
      .on("data", (chunk) => (answer += chunk))
      .on("error", () => {})
      .on("close", () => resolve(answer));
  });
}

const advance = (state, move = state.moves.at(-1)) =>
  state.turn === "you"
    ? call("POST", `games/${state.id}/move`, { move, step: state.step })
    : call("POST", `games/${state.id}/reply`, { step: state.step });

async function playOut(seed) {
  const game = ["velmar", "othello", "roshambo"][seed % 3];
  let state = await call("POST", "games", {
    game,
    bot: "greedy",
    seed,
    options: game === "roshambo" ? { rounds: 20 } : {},
  });
  while (state.turn !== null) {
    assert.ok(state.status < 300, state.error?.message);
    state = await advance(state);
  }
  const record = await (await fetch(`${server.url}/api/games/${state.id}/record`)).text();
  return { record, verdict: state.verdict };
}

test("32 clients at once get the games that they would get alone", async () => {
  const seeds = [...Array(32).keys()];
  const together = await Promise.all(seeds.map(playOut));
  for (const seed of seeds) {
    assert.deepEqual(await playOut(seed), together[seed]);
    const judged = spawnSync(ludex, ["judge", "--json"], { input: together[seed].record });
    assert.deepEqual(JSON.parse(judged.stdout), together[seed].verdict);
  }
});

test("hidden cards and throws are never sent", async () => {
  const options = { order: "simultaneous", deck: ["12 Voidclaw", "12 Ranger"] };
  const dealt = await call("POST", "games", { game: "velmar", bot: "greedy", seat: 2, options });
  const answered = await advance(dealt);
  assert.doesNotMatch(JSON.stringify([dealt, answered]), /Voidclaw|seed/i);
  assert.deepEqual(answered.scene.players[0], dealt.scene.players[0]);
  assert.equal((await call("GET", `games/${dealt.id}/record`)).status, 409);
  const revealed = await advance(answered, "end");
  assert.match(JSON.stringify(revealed.scene.locations), /Voidclaw/);
  assert.equal(revealed.can_undo, false);

  const waiting = await call("POST", "games", { game: "roshambo", seat: 2 });
  assert.deepEqual((await advance(waiting)).scene, waiting.scene);
});

test("wrong requests are refused, with the cause", async () => {
  const { id } = await call("POST", "games", { game: "othello" });
  for (const [path, body, status, cause] of [
    ["games", "{", 400, /./],
    ["games", "[".repeat(100_000), 400, /./],
    ["games", { game: "chess" }, 400, /chess/],
    ["games", { game: "othello", bot: "ugi:touch x" }, 400, /runs no programs/],
    ["games", { game: "othello", bot: "best:time=60000" }, 400, /at most/],
    ["games", { game: "velmar", bot: "best:policy=cards.json" }, 400, /cannot be given a file/],
    ["games", { game: "velmar", options: { cards: "cards.json" } }, 400, /not valid JSON/],
    [
      "games",
      { game: "velmar", options: { deck: inRepository("examples/swarm.deck") } },
      400,
      /unknown card/,
    ],
    [`games/${id}/move`, { move: "a1" }, 400, /illegal/],
    [`games/${id}/move`, { move: "f5", step: 4 }, 409, /moved on/],
    [`games/${id}/reply`, {}, 409, /your turn/],
    [`games/${id}/undo`, {}, 409, /nothing/],
    ["games/0/move", {}, 404, /no such game/],
    ["review?beside=x:99", "f5", 400, /beside/],
    ["review", Buffer.alloc(32 * 2 ** 20 + 1), 413, /32 MiB/],
  ]) {
    const answer = await call("POST", path, body);
    assert.equal(answer.status, status, path);
    assert.match(answer.error.message, cause);
  }
  assert.equal((await call("GET", `games/${id}`)).step, 0);
});

test("foreign hosts, foreign origins and malformed HTTP are refused", async () => {
  const host = `Host: 127.0.0.1:${server.port}\r\nConnection: close\r\n`;
  for (const [request, status] of [
    ["GET / HTTP/1.1\r\nHost: example.test\r\n\r\n", 403],
    ["GET / HTTP/1.1\r\n\r\n", 403],
    [`GET /api/choices HTTP/1.1\r\n${host}Origin: http://example.test\r\n\r\n`, 403],
    [`GET /../README.md HTTP/1.1\r\n${host}\r\n`, 404],
    [`PUT / HTTP/1.1\r\n${host}\r\n`, 405],
    [`POST /api/review HTTP/1.1\r\n${host}Content-Encoding: gzip\r\n\r\n`, 415],
    [`POST /api/review HTTP/1.1\r\n${host}Transfer-Encoding: chunked\r\n\r\nzz\r\n`, 400],
    [`GET /app.js HTTP/1.1\r\n${host}Range: bytes=99999999-\r\n\r\n`, 200],
  ]) {
    assert.match(await sendRaw(request), new RegExp(`^HTTP/1.1 ${status} `), request);
  }
  assert.match(await sendRaw("nonsense\r\n\r\n"), /^(HTTP\/1.1 400 |$)/);
});

test("the explanation of a very long sheet is cut", async () => {
  const { chosen } = await call(
    "POST",
    "review",
    `en A\nen B\n${"Rock Paper\n".repeat(200_000)}.\n`,
  );
  assert.deepEqual(chosen.verdict.score, [0, 200_000]);
  assert.match(chosen.explanation.slice(-40), /The rest is left out/);
});

test("a review lists an archive's games and shows the chosen one", async () => {
  const review = await call("POST", "review?number=3", "f5d6\nf5a1\nf5f6e6\n");
  assert.deepEqual(
    review.games.map((game) => game.number),
    [1, 3],
  );
  assert.deepEqual(
    review.chosen.scenes.map((scene) => scene.discs),
    [
      [2, 2],
      [4, 1],
      [3, 3],
      [5, 2],
    ],
  );
  assert.deepEqual(
    review.diagnostics.map(({ line, column }) => [line, column]),
    [[2, 3]],
  );
});

test("--cards is honoured, and the open games are bounded", async (context) => {
  const path = inRepository("examples/tidewater.json");
  const other = await startServer("--cards", path);
  context.after(other.stop);
  const { velmar } = await clientOf(other)("GET", "choices");
  assert.deepEqual(
    velmar.cards.map((card) => card.name),
    JSON.parse(readFileSync(path)).cards.map((card) => card.name),
  );

  const open = () => clientOf(other)("POST", "games", { game: "velmar" });
  const { id } = await open();
  for (let count = 1; count < 128; count++) assert.equal((await open()).status, 201);
  assert.equal((await open()).status, 429);
  await clientOf(other)("DELETE", `games/${id}`);
  assert.equal((await open()).status, 201);
});

test("a port in use is a clear error", () => {
  const second = spawnSync(ludex, ["serve", "--port", server.port], { timeout: 20_000 });
  assert.equal(second.status, 1);
  assert.match(second.stderr.toString(), /is in use/);
});
