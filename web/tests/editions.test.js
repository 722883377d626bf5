import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { clientOf, inRepository, seatTwo, startServer, temporaryFolder } from "./server.js";

const stored = inRepository("tests/released/2467ad8/velmar/stored");

test("a stored game of Velmar keeps its rules, and a new one has the newest", async (context) => {
  const file = `${temporaryFolder()}/games.db`;
  execFileSync("sqlite3", [file], { input: readFileSync(`${stored}/games.sql`) });
  const server = await startServer("--data", file, "--cards", `${stored}/pits.json`);
  context.after(server.stop);
  const call = clientOf(server);
  const powerAtPit = async (game) => (await call.look(game)).scene.locations[0].power;
  assert.deepEqual(await powerAtPit({ id: "1a9596d1cc4d6dde9178f283700e2529" }), [3, 0]);

  // The same deal and moves.
  const [host, guest] = await seatTwo(call, { game: "velmar", seed: 2 });
  for (const move of ["Small@left", "Big@left", "end"]) await call.play(host, move);
  for (const move of ["Big@left", "end"]) await call.play(guest, move);
  assert.deepEqual(await powerAtPit(host), [3, 3]);
});
