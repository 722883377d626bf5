// Holds the service's real answers against a schema that is generated from the page's types.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import Ajv from "ajv";
import { createGenerator } from "ts-json-schema-generator";
import { ludex, startServer, temporaryFolder } from "./server.js";

const path = fileURLToPath(new URL("../src/wire.ts", import.meta.url));
const schema = createGenerator({ path, skipTypeCheck: true, jsDoc: "none" }).createSchema("*");
const routes = schema.definitions.Answers.properties;

// An optional member that never came might have been renamed, so each is ticked off when it does.
const unseen = new Set();
function markOptional(node) {
  if (typeof node !== "object" || node === null) return;
  Object.values(node).forEach(markOptional);
  for (const [name, member] of Object.entries(
    node.type === "object" ? (node.properties ?? {}) : {},
  )) {
    if (!node.required?.includes(name)) unseen.add((member.tick = name));
  }
}
markOptional(schema);
const ajv = new Ajv({ allowUnionTypes: true });
ajv.addKeyword({ keyword: "tick", validate: (name) => (unseen.delete(name), true) });
ajv.addSchema(schema, "wire");

const archive = temporaryFolder();
spawnSync(ludex, [
  "match",
  "othello",
  "--bot",
  "Ann=casual",
  "--bot",
  "Bob=casual",
  "--games",
  "40",
  "--opening-moves",
  "0",
  "--db",
  `${archive}/club.db`,
]);
const server = await startServer(archive);
after(() => server.stop());

function check(pointer, answer) {
  const validate = ajv.getSchema(`wire#/definitions/${pointer}`);
  if (!validate(answer))
    assert.fail(
      `${pointer}: ${validate.errors.map((error) => `${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`).join("\n")}`,
    );
}
const pointerTo = (route) =>
  `Answers/properties/${encodeURIComponent(route.replaceAll("/", "~1"))}`;

const unasked = new Set(Object.keys(routes));
let cookie = "";
async function ask(route, { id, query, body } = {}, status) {
  const [method, path] = route.split(" ");
  const response = await fetch(
    `${server.url}/api/${path.replace("*", id)}?${new URLSearchParams(query)}`,
    { method, headers: { cookie }, body: typeof body === "string" ? body : JSON.stringify(body) },
  );
  cookie = response.headers.get("set-cookie")?.split(";")[0] ?? cookie;
  const text = await response.text();
  assert.ok(status ? response.status === status : response.ok, `${route}: ${text}`);
  const answer = routes[route].type === "string" && response.ok ? text : JSON.parse(text);
  check(response.ok ? pointerTo(route) : "Refusal", answer);
  if (response.ok) unasked.delete(route);
  return answer;
}

test("an answer with a missing or an unknown member fails, however deep", async () => {
  const state = await ask("POST games", { body: { game: "othello", bot: "random" } });
  const fails = (change) =>
    assert.throws(
      () => check(pointerTo("POST games"), JSON.parse(JSON.stringify({ ...state, ...change }))),
      assert.AssertionError,
    );
  fails({ stamp: undefined });
  fails({ colour: 1 });
  fails({ scene: { ...state.scene, discs: undefined } });
  fails({ scene: { ...state.scene, colour: 1 } });
});

test("the server, its choices, a deck and a refusal", async () => {
  await ask("GET server");
  const { velmar } = await ask("GET choices");
  await ask("POST velmar/deck", { body: { list: `${velmar.deck_size} ${velmar.cards[0].name}` } });
  await ask("GET games/*", { id: "none" }, 404);
});

const plans = [
  { game: "roshambo", options: { rounds: "3" } },
  { game: "othello" },
  { game: "velmar" },
  ...[1, 2, 3, 4, 5, 6].map((seed) => ({ game: "velmar", seed, options: { set: "expansion" } })),
];
for (const plan of plans) {
  test(`a whole game against a bot, and its review: ${JSON.stringify(plan)}`, async () => {
    let state = await ask("POST games", { body: { bot: "random", seed: 1, seat: 1, ...plan } });
    const { id } = state;
    if (state.turn === "you" && !plan.seed) await ask("GET games/*/hint", { id });
    while (state.turn) {
      const move = state.moves.find((one) => one !== "end") ?? "end";
      state = await (state.turn === "bot"
        ? ask("POST games/*/reply", { id })
        : ask("POST games/*/move", { id, body: { move } }));
    }
    await ask("GET games/*", { id: state.watch });
    const body = await ask("GET games/*/record", { id });
    await ask("POST review", { body });
  });
}

test("the chances in a game of Velmar", async () => {
  const { id } = await ask("POST games", {
    body: { game: "velmar", bot: "greedy", seed: 1, seat: 1 },
  });
  await ask("POST games/*/move", { id, body: { move: "end" } });
  await ask("POST games/*/resign", { id });
  const { turns } = await ask("POST analysis", { body: await ask("GET games/*/record", { id }) });
  assert.ok(turns.length > 0);
});

test("a game between two people", async () => {
  const { id, invitation } = await ask("POST games", {
    body: {
      game: "othello",
      opponent: "person",
      seat: 1,
      seed: 1,
      clock: { seconds: 600 },
      options: { start: "b" },
    },
  });
  await ask("GET games");
  await ask("GET invitations/*", { id: invitation });
  const guest = await ask("POST invitations/*", { id: invitation, body: { name: "Boris" } });
  const { moves } = await ask("GET games/*", { id });
  await ask("POST games/*/move", { id, body: { move: moves[0] } });
  await ask("POST games/*/undo", { id });
  await ask("POST games/*/answer", { id: guest.id, body: { grant: true } });
  await ask("POST games/*/resign", { id });
  await ask("POST games/*/rematch", { id });
  await ask("DELETE games/*/rematch", { id });
  for (const seat of [id, guest.id]) await ask("POST games/*/rematch", { id: seat });
  await ask("DELETE games/*", { id });
  await ask("GET games/*", { id: guest.id });
  await ask("GET games");
});

for (const plan of plans.slice(0, 4)) {
  test(`a whole game at one device, and its rematch: ${JSON.stringify(plan)}`, async () => {
    let state = await ask("POST games", {
      body: { ...plan, opponent: "together", guest: { name: "Boris" } },
    });
    const { id } = state;
    let query;
    await ask("GET games");
    while (state.turn || state.cover) {
      if (state.cover)
        state = await ask("GET games/*", { id, query: (query = { lifted: state.cover }) });
      else state = await ask("POST games/*/move", { id, query, body: { move: state.moves[0] } });
    }
    await ask("POST review", { body: await ask("GET games/*/record", { id }) });
    const { rematch } = await ask("POST games/*/rematch", {
      id,
      query,
      body: { step: state.step },
    });
    assert.deepEqual(
      (await ask("GET games/*", { id: rematch })).players,
      state.players.toReversed(),
    );
  });
}

test("a game at one device needs its guest, and has no clocks", async () => {
  const body = { game: "othello", opponent: "together", guest: {} };
  for (const [change, message] of [
    [{ guest: undefined }, /guest/],
    [{ guest: { seat: 1 } }, /seat/],
    [{ clock: { seconds: 60 } }, /no clocks/],
    [{ bot: "random" }, /no bot/],
    [{ opponent: "person" }, /only a game at one device/],
  ])
    assert.match(
      (await ask("POST games", { body: { ...body, ...change } }, 400)).error.message,
      message,
    );
});

test("files and studies", async () => {
  const study = {
    start: "",
    lines: ["f5d6c3", "f5f6"],
    players: ["Ann", "Bob"],
    tags: { Event: "Club" },
    komi: 2,
    annotations: [{ line: "f5", name: "C", value: "Usual" }],
    result: { line: "f5d6c3", stated: { winner: 1, margin: 4 } },
  };
  const { text } = await ask("POST othello/sgf", { body: { studies: [study] } });
  await ask("POST othello/studies", { body: text });
  await ask("POST othello/diagram", { query: { first: 2, last: 3 }, body: study });
  await ask("POST othello/analysis", { query: { annotate: 1 }, body: study });
  const { id } = await ask("POST uploads", { query: { name: "study.sgf" }, body: text });
  await ask("GET uploads/*", { id });
  await ask("POST review", { query: { upload: id } });
  await ask("POST probe", { query: { upload: id } });
  await ask("POST judge", { query: { upload: id } });
  await ask("POST othello/explore", { query: { upload: id, line: "f5" } });
  await ask("POST review", { body: "f5d6a1" });
  // The shortest game, with a result that it does not have, and with the fewest discs winning.
  const shortest = "e6f4e3f6g5d6e7f5c5";
  await ask("POST review", {
    body: `(;GM[2]RE[W+2];B[e6];W[f4];B[e3];W[f6];B[g5];W[d6];B[e7];W[f5];B[c5])`,
  });
  await ask("POST review", {
    body: "(;GM[Othello]PB[Ann]PW[Bob]TY[8a]BO[8 ---------------------------O*------*O--------------------------- *]B[f5];)",
  });
  await ask("POST review", {
    body: `[Black "Ann"]\n[White "Bob"]\n[Result "40-24"]\n\n1. f5 d6\n`,
  });
  await ask("POST othello/line", { query: { line: shortest } });
  await ask("POST analysis", { body: "f5d6" });
});

test("the archive and the engine", async () => {
  const query = { player: "Bob", colour: "black" };
  await ask("POST othello/explore", { query });
  const { repertoire } = await ask("POST othello/scout", { query });
  assert.ok(repertoire.some(({ lines }) => lines.length > 0));
  // 3.f7 loses about nine discs.
  const slip = { start: "", lines: ["f5f6f7"], players: ["Bob", "Ann"], tags: { Date: "2020" } };
  const body = { studies: [slip, slip] };
  await ask("POST othello/scout", { query: { ...query, prepare: 1 }, body });
  await ask("POST othello/weigh", { body: { lines: ["f5", "f5f6f7"] } });
  await ask("POST othello/gaps", { body: { lines: ["f5"] } });
  await ask("POST othello/players", { query: { player: "b" } });
  const [game] = (await ask("POST othello/games", { query })).games;
  const { mistakes } = await ask("POST othello/mistakes", { query: { line: game.line } });
  await ask("POST othello/report", { body: { games: [{ ...game, mistakes }] } });
  const { puzzles } = await ask("POST othello/puzzles", { query: { empties: 8 } });
  const line = puzzles[0].position;
  await ask("POST othello/solve", { query: { line } });
  await ask("POST othello/solve", { query: { line: `${"X".repeat(64)} X` } });
  while (!(await ask("POST othello/values", { query: { board: "one", line } })).done);
});

test("the Studio", async () => {
  await ask("GET velmar/forms");
  const { set } = await ask("POST velmar/open", { query: { set: "expansion" } });
  const noted = {
    ...set,
    cards: [{ ...set.cards[0], notes: { Artist: "Ann" } }, ...set.cards.slice(1)],
  };
  noted.cards.push({ name: "Twice", cost: 1, power: 1, abilities: [{ add: 1 }, { add: 2 }] });
  await ask("POST velmar/open", { body: noted });
  await ask("POST velmar/check", { body: set });
  await ask("POST velmar/check", { body: { ...set, cards: [] } });
  await ask("POST velmar/choices", { body: set });
  const { text } = await ask("POST velmar/write", { body: set });
  const { invitation } = await ask("POST games", {
    body: { game: "velmar", opponent: "person", options: { cards: text } },
  });
  await ask("GET invitations/*", { id: invitation });
  const card = set.cards[0].name;
  const player = { hand: [card], left: [], center: [], right: [], deck: [], discarded: [] };
  const bench = { turn: 1, energy: 9, seed: 0, locations: ["", "", ""], players: [player, player] };
  await ask("POST velmar/bench", { body: { set, bench, moves: ["end"] } });
  await ask("POST velmar/worth", { body: { set, old: set, card } });
  await ask("POST velmar/tune", { body: { set, locked: [], cost: {}, power: {} } });
});

test("the desk", async () => {
  const players = ["Ada", "Ben", "Cy", "Di"].map(
    (name, at) => `# @player ${name} | id ${at + 1}\n`,
  );
  const rows = "Round 1\nAda 40-20 Ben\nCy BYE\nDi ABSENT\nRound 2\nAda FF-64 Cy\nBen 1-63 Di\n";
  const body = `{}\n# @tie-break brightwell\n${players.join("")}${rows}`;
  const { sheet } = await ask("POST othello/desk", { body });
  await ask("POST othello/desk", { body: { sheet, change: { kind: "pair" } } });
  await ask("POST othello/elo", { body: sheet });
});

test("every route has been asked, and every optional member has come", () => {
  assert.deepEqual([...unasked], []);
  // The first needs a time limit to run out. keeping.test.js damages a file to see the second, and
  // copies.test.js makes the third.
  assert.deepEqual([...unseen].sort(), ["cut_short", "damaged", "plays"]);
});
