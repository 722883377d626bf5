import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { LUDEX, LudexError, load, native, objectsIn } from "./package.js";
import { project, run, samples, source } from "./package.js";

const ludex = await load();

/** Runs a module of a user's, in which `ludex` is loaded, and gives what it prints. */
function script(text, ...flags) {
  const module = `import { load } from "ludex";\n${text}`;
  const { stdout, stderr } = run("node", [...flags, "--input-type=module", "--eval", module]);
  assert.equal(stderr, "");
  return stdout.trim();
}

test("judge gives the objects of judge --json for every sample", () => {
  const files = samples();
  const tables = readdirSync(project).filter((name) => /^wthor\./i.test(name));
  const beside = Object.fromEntries(tables.map((at) => [at, readFileSync(`${project}/${at}`)]));
  for (const file of files) {
    const expected = objectsIn(run(LUDEX, ["judge", "--json", file]).stdout);
    assert.deepEqual(ludex.judge(readFileSync(resolve(project, file)), { file, beside }), expected);
  }
});

test("judge takes text and options, and passes on remarks", () => {
  assert.deepEqual(ludex.judge("f5d6c3")[0].score, [5, 2]);
  const { file, line, column } = ludex.judge("f5d6\nf5f5\n")[1].error;
  assert.deepEqual([file, line, column], ["<input>", 2, 3]);
  const swedish = "sv Åsa\nen Bo\nSten Scissors\n.\n";
  const languages = readFileSync(`${source}/examples/swedish.json`, "utf8");
  assert.ok(ludex.judge(swedish)[0].error);
  assert.equal(ludex.judge(swedish, { languages })[0].winner, 1);
  const remarks = [];
  ludex.judge("Our club's games\nf5d6c3\n", { onRemark: (remark) => remarks.push(remark.reason) });
  assert.match(remarks.join(), /skipped the title/);
});

test("errors are real ones, with their place and cause, and change nothing", () => {
  assert.throws(() => ludex.game("velmar", { cards: '{"cards":\n [}' }), {
    name: "LudexError",
    file: "<cards>",
    line: 2,
    column: 3,
  });
  const game = ludex.game("othello");
  const state = game.start();
  const refused = [
    [() => ludex.game("chess"), /unknown game/],
    [() => ludex.game("othello", { rounds: 3 }), /unknown option/],
    [() => ludex.judge("f5", { jsno: "" }), /unknown game option/],
    [() => ludex.judge("f5\ud800"), /half a surrogate pair, at index 2/],
    [() => state.play("a1"), /flips no disc/],
    [() => state.play(0), /flips no disc/],
    [() => state.play(2 ** 32 + 37), /whole number/],
    [() => state.play(37.5), /whole number/],
    [() => state.play("f5", 2), /seat/],
    [() => state.record(["\udc00", "Bo"]), /surrogate/],
    [() => game.start(2 ** 53), /bigint/],
    [() => game.start(2n ** 64n), /seed/],
    [() => game.start(-1n), /seed/],
    [() => game.bot("wizard"), /wizard/],
  ];
  for (const [call, cause] of refused)
    assert.throws(call, (error) => error instanceof LudexError && cause.test(error.message));
  const mistyped = [
    () => ludex.judge(),
    () => ludex.judge("f5", "othello"),
    () => ludex.game(1),
    () => ludex.game("roshambo", { rounds: true }),
    () => game.start("1"),
    () => state.play(Promise.resolve(37)),
    () => state.view("0"),
    () => state.record("Al"),
  ];
  for (const call of mistyped) assert.throws(call, TypeError);
  assert.deepEqual(state.history(), []);
});

test("a state has the methods of Python's", async () => {
  const game = ludex.game("othello");
  const state = game.start();
  assert.deepEqual(state.legalMoves(), ["d3", "c4", "f5", "e6"]);
  assert.deepEqual(
    [...state.legalActionMask().keys()].filter((at) => state.legalActionMask()[at]),
    [19, 26, 37, 44],
  );
  const branch = state.copy();
  state.play("f5");
  assert.deepEqual([state.toMove, state.score(), state.returns()], [1, [4, 1], [0, 0]]);
  assert.equal(state.view(1), "startpos moves f5");
  assert.equal(`${state}`, state.draw(1));
  assert.equal(
    state.observation(0).length,
    game.observationShape.reduce((a, b) => a * b),
  );
  assert.ok(!state.equals(branch) && state.equals(game.position("startpos moves f5")));
  assert.ok(state.equals(branch.nextPosition(state.view(1))) && state.equals(state.resample(0)));
  const record = state.record(["Al", "Bo"]);
  state.play("d6");
  assert.deepEqual(record.moves, ["f5"]);
  assert.deepEqual(ludex.judge(record.text("pgn"))[0].players, ["Al", "Bo"]);
  await assert.rejects(ludex.game("velmar").bot("random").choose(state), /plays velmar/);
});

test("a seed deals as it does natively", () => {
  for (const set of ["base", "expansion"]) {
    for (const seed of [0, 7, 2n ** 53n + 1n, 2n ** 64n - 1n]) {
      const flags = ["--set", set, "--seed", `${seed}`, "--seat", "1", "--bot", "random"];
      const { stdout } = run(LUDEX, ["play", "velmar", ...flags], { input: "" });
      const drawn = ludex.game("velmar", { set }).start(seed).draw(0);
      assert.ok(stdout.includes(drawn), `${stdout}\nlacks\n${drawn}`);
    }
  }
});

test("the engine and its weights choose as natively", async () => {
  const bots = ["--bot", "a=best:depth=3", "--bot", "b=best:depth=3"];
  native("match", "othello", ...bots, "--games", "2", "--seed", "1", "--db", "engine.db");
  const [moves] = `${native("convert", "engine.db", "--to", "transcript")}`.match(/([a-h][1-8])+/);
  const game = ludex.game("othello");
  const [state, bot] = [game.start(), game.bot("best:depth=3")];
  const expected = moves.match(/../g);
  for (const move of expected.slice(0, 6)) state.play(move);
  while (state.toMove !== null) state.play(await bot.choose(state));
  assert.deepEqual(
    state.record().moves.filter((move) => move !== "pass"),
    expected,
  );
});

test("Othello's weights are read only when a bot needs them", () => {
  const file = `${project}/node_modules/ludex/lib/othello.network`;
  cpSync(file, `${project}/moved`);
  rmSync(file);
  const printed = script(`
    const game = (await load()).game("othello");
    await game.bot("greedy").choose(game.start());
    const bot = game.bot("club");
    console.log(await bot.choose(game.start()).catch((error) => error.message));
    await load({ "othello.network": "moved" });
    console.log(game.start().legalActions().includes(await bot.choose(game.start())));`);
  cpSync(`${project}/moved`, file);
  assert.match(printed, /^cannot load othello.network from .*\ntrue$/);
});

test("a Velmar policy is read only when a bot needs it", () => {
  const file = `${project}/node_modules/ludex/lib/expansion.policy`;
  cpSync(file, `${project}/moved`);
  rmSync(file);
  const printed = script(`
    const [base, game] = [(await load()).game("velmar"), (await load()).game("velmar", { set: "expansion" })];
    await base.bot("best:iterations=50").choose(base.start(1));
    for (const level of ["beginner", "casual", "club"]) await game.bot(level).choose(game.start(1));
    const bot = game.bot("best:iterations=50");
    console.log(await bot.choose(game.start(1)).catch((error) => error.message));
    await load({ "expansion.policy": "moved" });
    console.log(game.start(1).legalActions().includes(await bot.choose(game.start(1))));`);
  cpSync(`${project}/moved`, file);
  assert.match(printed, /^cannot load expansion.policy from .*\ntrue$/);
});

test("Velmar's policies play well", async () => {
  for (const set of ["base", "expansion"]) {
    const game = ludex.game("velmar", { set });
    let wins = 0;
    for (let seed = 0; seed < 40; seed++) {
      const [state, seat] = [game.start(seed), seed % 2];
      const [own, rival] = [game.bot("learned", seed), game.bot("beginner", seed)];
      while (state.toMove !== null)
        state.play(await (state.toMove === seat ? own : rival).choose(state));
      wins += state.returns()[seat] > 0;
    }
    assert.ok(wins >= 28, `${wins} wins on the ${set} set`);
  }
});

test("states and games outlast any number of others, and a bot plays as if there were none", async () => {
  async function play(meanwhile) {
    const game = ludex.game("velmar", { set: "expansion" });
    const [state, bot] = [game.start(1).resample(0, 2), game.bot("random", 3)];
    const told = [];
    while (state.toMove !== null) {
      told.push(state.play(await bot.choose(state), 0));
      meanwhile();
    }
    return told;
  }
  const crowd = () => {
    for (let count = 0; count < 20; count++) {
      const state = ludex.game("othello").start();
      Array.from({ length: 20 }, () => state.copy());
    }
  };
  assert.deepEqual(await play(crowd), await play(() => {}));
});

test("memory is bounded in a loop that never yields", () => {
  const printed = script(
    `const ludex = await load();
     const game = ludex.game("velmar");
     const start = game.start(1);
     for (let count = 0; count < 1e6; count++) start.copy().advance(0);
     for (let count = 0; count < 2e4; count++) try { start.play("nonsense"); } catch {}
     for (let count = 0; count < 2e3; count++) ludex.game("velmar").bot("best");
     console.log(process.memoryUsage().external >> 20);`,
    "--max-old-space-size=32",
  );
  // The module's memory is external. A million of these states would take gigabytes.
  assert.ok(Number(printed) < 64, printed);
});

test("a user's TypeScript compiles against the types, and the example too", () => {
  cpSync(`${source}/examples/velmar_page/main.ts`, `${project}/page.ts`);
  writeFileSync(
    `${project}/user.ts`,
    `import { load, LudexError, type State } from "ludex";
     const ludex = await load();
     for (const found of ludex.judge("f5")) {
       if (found.error) new LudexError(found.error.message).line satisfies number;
       else if (found.game === "othello") found.discs satisfies [number, number];
     }
     const state: State<"othello"> = ludex.game("othello", { start: "b" }).start(1n);
     for (const event of state.play("f5")) if (event.type === "place") event.flipped.join();
     state.record().verdict.board satisfies string;
     // @ts-expect-error: that is Roshambo's option.
     ludex.game("othello", { rounds: 3 });
     // @ts-expect-error: a bot's choice must be awaited.
     state.play(state.game.bot().choose(state));`,
  );
  const tsc = `${source}/build/wasm/web/node_modules/.bin/tsc`;
  for (const [module, resolution, ...files] of [
    ["nodenext", "nodenext", "--lib", "es2022,webworker", "user.ts"],
    ["esnext", "bundler", "user.ts", "page.ts"],
  ]) {
    const flags = ["--module", module, "--moduleResolution", resolution, "--target", "es2022"];
    const { stdout, status } = run(tsc, ["--strict", "--noEmit", ...flags, ...files]);
    assert.deepEqual([stdout, status], ["", 0]);
  }
});

test("a game with a fresh deal is restored from its seed and its history", () => {
  const game = ludex.game("velmar", { set: "expansion" });
  const state = game.start();
  for (let move = 0; move < 5; move++) state.advance(state.legalActions()[0]);
  const restored = game.start(state.seed);
  for (const action of state.history()) restored.advance(action);
  assert.ok(restored.equals(state));
  assert.equal(state.resample(0).seed, null);
});
