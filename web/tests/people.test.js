// Two people at the API.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { clientOf, seatTwo, startServer } from "./server.js";

const server = await startServer();
after(server.stop);
const call = clientOf(server);
const change = (state) => call("GET", `games/${state.id}?after=${state.stamp}`);

test("of many who take up an invitation at once, one gets the seat", async () => {
  const host = await call("POST", "games", { game: "velmar", opponent: "person" });
  assert.match(host.id + host.invitation + host.watch, /^[0-9a-f]{96}$/);
  assert.equal((await call("GET", `games/${host.invitation}`)).status, 404);
  assert.equal((await call("POST", `invitations/${host.watch}`, {})).status, 404);
  const waiting = change(host);
  const answers = await Promise.all(
    [..."ABCDEFGH"].map((name) => call("POST", `invitations/${host.invitation}`, { name })),
  );
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, ...Array(7).fill(409)]);
  assert.deepEqual((await waiting).players, answers.find(({ status }) => status === 200).players);
});

test("a move wakes the other seat and the spectators, who cannot act", async () => {
  const [black, white] = await seatTwo(call, { game: "othello" });
  const spectator = await call.look({ id: black.watch });
  const waiting = Promise.all([change(white), change(spectator)]);
  assert.equal((await call.play(white, "f5")).status, 409);
  for (const action of ["move", "undo", "answer", "resign", "rematch", "reply"])
    assert.ok((await call.act(spectator, action)).status >= 400, action);
  assert.equal((await call("DELETE", `games/${spectator.id}`)).status, 403);
  assert.equal((await call("GET", `games/${black.id}/hint`)).status, 403);
  await call.play(black, "f5");
  for (const seen of await waiting) assert.deepEqual(seen.scene.discs, [4, 1]);
});

test("a take-back happens only if the other grants it", async () => {
  const [black, white] = await seatTwo(call, { game: "othello" });
  await call.play(black, "f5");
  await call.play(white, "d6");
  assert.equal((await call.act(black, "undo")).asks_undo, 1);
  assert.equal((await call.act(black, "answer", { grant: true })).status, 409);
  assert.deepEqual((await call.act(white, "answer", { grant: false })).scene.discs, [3, 3]);
  await call.act(black, "undo");
  assert.deepEqual((await call.act(white, "answer", { grant: true })).scene.discs, [2, 2]);
});

test("a rematch needs both, and changes the seats", async () => {
  const [ada, boris] = await seatTwo(call, { game: "roshambo", own: { language: "cs" } });
  assert.equal((await call.act(ada, "rematch")).status, 409);
  const { verdict } = await call.act(ada, "resign");
  assert.deepEqual([verdict.winner, verdict.ending], [2, "resigned"]);
  assert.equal((await call.act(ada, "rematch")).rematch, undefined);
  assert.equal((await call.look({ id: (await call.act(boris, "rematch")).rematch })).seat, 1);
  const next = await call.look({ id: (await call.look(ada)).rematch });
  assert.deepEqual(
    [next.seat, next.players, next.scene.words[1].rock],
    [2, ["Boris", "Ada"], "Kámen"],
  );
});

test("either may throw first, and a throw cannot be changed", async () => {
  const [ada, boris] = await seatTwo(call, { game: "roshambo", options: { rounds: 2 } });
  assert.equal((await call.play(boris, "paper")).turn, "opponent");
  assert.equal((await call.play(boris, "rock")).status, 409);
  await call.play(ada, "rock");
  await call.play(ada, "scissors");
  assert.deepEqual((await call.play(boris, "rock")).verdict.score, [0, 2]);
});

test("a clock runs only in its turn, and a fallen flag wakes the other side", async () => {
  const host = await call("POST", "games", {
    game: "othello",
    opponent: "person",
    clock: { seconds: 2, increment: 60 },
  });
  await sleep(100);
  assert.deepEqual((await call.look(host)).clock, {
    running: [false, false],
    awaited: [true, true],
    left: [2000, 2000],
  });
  await call("POST", `invitations/${host.invitation}`, {});
  const moved = await call.play(host, "f5");
  assert.ok(moved.clock.left[0] > 60_000);
  const { verdict, clock } = await change(moved);
  assert.deepEqual(
    [verdict.winner, verdict.ending, clock.left],
    [1, "timeout", [moved.clock.left[0], 0]],
  );
});

test("a browser lists only its own seats, and deleting one leaves the other's", async () => {
  const [ada, boris, stranger] = [clientOf(server), clientOf(server), clientOf(server)];
  const host = await ada("POST", "games", { game: "othello", opponent: "person" });
  const guest = await boris("POST", `invitations/${host.invitation}`, {});
  const ids = async (client) => (await client("GET", "games")).games.map(({ id }) => id);
  assert.deepEqual(
    [await ids(ada), await ids(boris), await ids(stranger)],
    [[host.id], [guest.id], []],
  );
  await ada("DELETE", `games/${host.id}`);
  assert.deepEqual([await ids(ada), (await boris.look(guest)).verdict.winner], [[], 2]);
});

test("when both flags fall at once, whoever then moves first wins", async () => {
  const seats = await seatTwo(call, { game: "roshambo", clock: { seconds: 0.1 } });
  await sleep(300);
  assert.equal((await call.look(seats[0])).verdict, undefined);
  await call.play(seats[0], "rock");
  assert.equal((await call.look(seats[0])).verdict.winner, 1);
});

test("a take-back gains no time, and one who has left cannot be asked for a rematch", async () => {
  const [black, white] = await seatTwo(call, {
    game: "othello",
    clock: { seconds: 180, increment: 30 },
  });
  await call.play(black, "f5");
  await call.act(black, "undo");
  assert.ok((await call.act(white, "answer", { grant: true })).clock.left[0] <= 180_000);
  await call("DELETE", `games/${black.id}`);
  assert.match((await call.act(white, "rematch")).error.message, /has left/);
});
