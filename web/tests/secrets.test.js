// Twin games differ only in one seat's secrets. Every answer to the other seat and to a spectator must be the same in both.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { clientOf, seatTwo, startServer } from "./server.js";

const server = await startServer();
after(server.stop);
const call = clientOf(server);

function chooser(seed) {
  let state = seed + 1;
  return (items) => items[(state = (state * 48271) % 2147483647) % items.length];
}

/** Ids and times are drawn anew for each game. */
const plain = (answer) =>
  JSON.stringify(answer).replace(/[0-9a-f]{32}|"stamp":"\w+"|"begun":\d+/g, "");

/** All that an id can learn, by reading and by being refused. */
async function answersTo(id) {
  const requests = [
    ["GET", ""],
    ["GET", "?after=0"],
    ["GET", "/hint"],
    ["GET", "/record"],
    ["POST", "/move", { move: "nonsense" }],
    ["POST", "/move", { move: "end", step: 999 }],
    ["POST", "/reply", {}],
    ["POST", "/answer", { grant: true }],
    ["POST", "/rematch", {}],
  ];
  return Promise.all(
    requests.map(async ([method, path, body]) =>
      plain(await call(method, `games/${id}${path}`, body)),
    ),
  );
}

class Twins {
  static async seat(seed, plan, owns) {
    const keeper = 1 + (seed % 2);
    const games = [];
    for (const own of owns) games.push(await seatTwo(call, { ...plan, seed, seat: keeper, own }));
    return Object.assign(new Twins(), {
      keepers: games.map(([host]) => host),
      others: games.map(([, guest]) => guest),
      pick: chooser(seed),
      secrets: 0,
    });
  }

  onlookers = () => this.others.map(({ id, watch }) => [id, watch]);
  stamps = () =>
    Promise.all(
      this.onlookers()
        .flat()
        .map(async (id) => (await call.look({ id })).stamp),
    );

  async compare() {
    const [first, second] = await Promise.all(
      this.onlookers().map(async ([id, watch]) => [await answersTo(id), await answersTo(watch)]),
    );
    assert.deepEqual(first, second);
    const [one, other] = await Promise.all(this.keepers.map(call.look));
    this.secrets += Number(plain(one) !== plain(other));
  }

  /** The same move in both, if those seats have one to make. */
  async playAlike(seats) {
    const [first, second] = await Promise.all(seats.map(call.look));
    const move = this.pick(first.moves.filter((one) => second.moves.includes(one)));
    for (const seat of move ? seats : []) assert.equal((await call.play(seat, move)).status, 200);
  }

  /** Plays that are hidden must not even wake those who wait. */
  async playApart() {
    const stamps = await this.stamps();
    const played = [];
    for (const keeper of this.keepers) {
      const move = this.pick((await call.look(keeper)).moves);
      if (move && move !== "end") played.push(await call.play(keeper, move));
    }
    await this.compare();
    for (const keeper of played) assert.equal((await call.act(keeper, "undo")).status, 200);
    assert.deepEqual(await this.stamps(), stamps);
  }

  async playOut(isSimultaneous) {
    while (!(await call.look(this.others[0])).verdict) {
      await this.compare();
      if (isSimultaneous) await this.playApart();
      await this.playAlike(this.pick([this.keepers, this.others]));
    }
    assert.ok(this.secrets > 0, "the twins never differed");
  }
}

const decks = [{ deck: "6 Ranger\n6 Voidclaw" }, { deck: "6 Ranger\n3 Guardian\n3 Seraphina" }];

for (const order of ["fixed", "alternating", "simultaneous"]) {
  test(`Velmar in the ${order} order hides decks, hands and waiting plays`, async () => {
    for (let seed = 0; seed < 2; seed++)
      await (
        await Twins.seat(seed, { game: "velmar", options: { order } }, decks)
      ).playOut(order === "simultaneous");
  });
}

test("at the end only the players get the decks, and plays that were never revealed", async () => {
  const twins = await Twins.seat(0, { game: "velmar", options: { order: "simultaneous" } }, decks);
  for (let turn = 1; turn < 5; turn++)
    for (const seat of [...twins.keepers, ...twins.others]) await call.play(seat, "end");
  const [first] = twins.keepers;
  assert.equal(
    (
      await call.play(
        first,
        (await call.look(first)).moves.find((move) => move !== "end"),
      )
    ).status,
    200,
  );
  for (const keeper of twins.keepers) await call.act(keeper, "resign");
  const [one, other] = await Promise.all(twins.others.map(({ watch }) => answersTo(watch)));
  assert.deepEqual(one, other);
  assert.ok((await call("GET", `games/${twins.others[0].id}/record`)).play.decks);
});

test("the expansion hides waiting plays", async () => {
  for (let seed = 0; seed < 2; seed++)
    await (
      await Twins.seat(
        seed,
        { game: "velmar", options: { set: "expansion", order: "simultaneous" } },
        [{}, {}],
      )
    ).playOut(true);
});

test("the expansion hides which deck one brought", async () => {
  const { velmar } = await call("GET", "choices");
  // An ability that acts during the deal is seen to do so.
  const isSilent = async ({ name }) =>
    !(
      await call("POST", "games", {
        game: "velmar",
        options: { set: "expansion", "named-deck": name },
      })
    ).scene.story.some(({ turn, caused }) => turn === 0 && caused);
  const silent = [];
  for (const deck of velmar.expansion.decks)
    if (await isSilent(deck)) silent.push({ "named-deck": deck.name });
  const [usual, ...rest] = silent;
  assert.ok(rest.length >= 2);
  for (const [seed, own] of rest.entries())
    await (
      await Twins.seat(seed, { game: "velmar", options: { set: "expansion" } }, [usual, own])
    ).compare();
});

test("Roshambo hides a throw, whoever makes it first", async () => {
  for (let seed = 0; seed < 6; seed++) {
    const twins = await Twins.seat(seed, { game: "roshambo" }, [{}, {}]);
    for (let round = 0; round < seed; round++)
      for (const seats of [twins.others, twins.keepers]) await twins.playAlike(seats);
    await call.play(twins.keepers[0], "rock");
    await call.play(twins.keepers[1], twins.pick(["paper", "scissors"]));
    await twins.compare();
  }
});

/** Twins at one device, in which Ada's choices differ. */
async function seatTogether(plan, owns) {
  const people = { opponent: "together", seat: 1, name: "Ada", guest: { name: "Boris" } };
  const games = [];
  for (const own of owns)
    games.push(await call("POST", "games", { ...plan, ...people, seed: 1, own }));
  return games;
}

const under = ({ id, cover }, action, body) =>
  call(action ? "POST" : "GET", `games/${id}${action ? `/${action}` : ""}?lifted=${cover}`, body);

/** Nothing tells them apart while the cover is up, nor under it if it is for Boris. */
async function compareCovers(twins) {
  const seenIn = async (game) => {
    const { games } = await call("GET", "games");
    return [
      plain(games.find(({ id }) => id === game.id)),
      await answersTo(game.id),
      await answersTo(game.watch),
      plain(await under({ ...game, id: game.watch })),
      game.holder === 2 && plain(await under(game)),
    ];
  };
  assert.deepEqual(await seenIn(twins[0]), await seenIn(twins[1]));
}

for (const order of ["fixed", "alternating", "simultaneous"]) {
  test(`at one device, the cover hides Velmar in the ${order} order`, async () => {
    let twins = await seatTogether({ game: "velmar", options: { order } }, decks);
    const pick = chooser(1);
    let secrets = 0;
    while (!twins[0].verdict) {
      await compareCovers(twins);
      const [first, second] = await Promise.all(twins.map((game) => under(game)));
      secrets += Number(plain(first) !== plain(second));
      const move = pick(first.moves.filter((one) => second.moves.includes(one)));
      for (const game of twins) assert.equal((await under(game, "move", { move })).status, 200);
      twins = await Promise.all(twins.map(call.look));
    }
    assert.ok(secrets > 0, "the twins never differed");
  });
}

test("at one device, the cover hides a throw, and the one before it lifts nothing", async () => {
  const twins = await seatTogether({ game: "roshambo" }, [{}, {}]);
  const thrown = [
    await under(twins[0], "move", { move: "rock" }),
    await under(twins[1], "move", { move: "paper" }),
  ];
  assert.equal(plain(thrown[0]), plain(thrown[1]));
  await compareCovers(thrown);
  assert.equal((await under(twins[0])).seat, null);
  for (const [action, body] of [["move", { move: "rock" }], ["undo"], ["resign"]])
    assert.match((await under(twins[0], action, body)).error.message, /the cover is up/);
  assert.equal((await under(thrown[0], "undo")).status, 409);
});
