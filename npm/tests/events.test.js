import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load, source } from "./package.js";

const ludex = await load();
const VIEWERS = [0, 1, null];

/** Velmar's table as a game maker would keep it, from the events alone. */
class Table {
  piles = new Map();
  figures = new Map();
  ids = new Set();

  constructor(viewer) {
    this.viewer = viewer;
  }

  pile({ zone, seat, location = "" }) {
    const name = `${zone} ${seat} ${location}`;
    return this.piles.get(name) ?? this.piles.set(name, []).get(name);
  }

  sees = (place) => place.zone !== "deck" && (place.zone !== "hand" || place.seat === this.viewer);

  take(card, from) {
    const pile = this.pile(from);
    const index = pile.findIndex((held) => !this.sees(from) || held.id === card.id);
    assert.ok(index >= 0 || from.zone === "deck", "the card was where the event says");
    if (index >= 0) pile.splice(index, 1);
  }

  apply({ type, card, from, to, ...event }) {
    if (to) {
      if (from) this.take(card, from);
      if (this.sees(to) && !(from && this.sees(from))) {
        assert.ok(!this.ids.has(card.id), "a card that comes into sight has a new id");
        this.ids.add(card.id);
      }
      if (from && !this.sees(from) && !this.sees(to)) assert.equal(card, null);
      this.pile(to).push(this.sees(to) ? card : null);
    } else if (card) {
      const held = [...this.piles.values()].flat().find((other) => other?.id === card.id);
      if (event.change) assert.equal(held[type] + event.change, card[type]);
      Object.assign(held, card);
    }
    if (type === "turn") this.figures.set(type, event.turn);
    if (type === "site") this.figures.set(event.location, event.site);
    if (type === "energy") this.figures.set(`energy ${event.seat}`, event.energy);
    if (type === "total") this.figures.set(`${event.location} ${event.seat}`, event.power);
  }

  assertIs(scene) {
    assert.equal(this.figures.get("turn"), scene.turn);
    scene.players.forEach((player, seat) => {
      assert.equal(this.figures.get(`energy ${seat}`) ?? 0, player.energy);
      for (const zone of ["hand", "discarded", "destroyed"])
        assert.deepEqual(this.pile({ zone, seat }), player[zone]);
      for (const [location, place] of Object.entries(scene.locations)) {
        assert.deepEqual(this.pile({ zone: "table", seat, location }), place.cards[seat]);
        assert.deepEqual(this.pile({ zone: "waiting", seat, location }), place.waiting[seat]);
        assert.equal(this.figures.get(`${location} ${seat}`) ?? 0, place.power[seat]);
        assert.deepEqual(this.figures.get(location) ?? null, place.site);
      }
    });
  }
}

test("Velmar's events lead each viewer from one scene to the next, and then to the verdict", async () => {
  const sets = [{ set: "base" }, { set: "expansion" }];
  sets.push({ cards: readFileSync(`${source}/examples/tidewater.json`) });
  const types = new Set();
  for (const set of sets) {
    for (let seed = 0; seed < 45; seed++) {
      const order = ["fixed", "alternating", "simultaneous"][seed % 3];
      const game = ludex.game("velmar", { ...set, order });
      const [state, bot] = [game.start(seed), game.bot(seed % 2 ? "random" : "greedy", seed)];
      const tables = VIEWERS.map((viewer) => new Table(viewer));
      for (; ; state.play(await bot.choose(state))) {
        for (const table of tables) {
          for (const event of state.events(table.viewer)) {
            table.apply(event);
            types.add(event.type);
          }
          table.assertIs(state.scene(table.viewer));
        }
        if (state.toMove === null) break;
        const { plays } = state.scene(state.toMove).players[state.toMove];
        const offered = new Set(["end", ...plays.map(({ move }) => move)]);
        assert.deepEqual(
          state.legalMoves().filter((move) => !offered.has(move)),
          [],
        );
        for (const move of offered) state.copy().advance(move);
      }
      const { locations, winner, score } = state.record().verdict;
      for (const { name, power } of locations)
        assert.deepEqual(state.scene().locations[name].power, power);
      assert.deepEqual(state.events().at(-1), { type: "end", winner: winner && winner - 1, score });
    }
  }
  const declared = readFileSync(`${source}/npm/src/events.ts`, "utf8");
  for (const type of types) assert.match(declared, new RegExp(`type: [^;]*"${type}"`));
  for (const type of "draw play reveal move destroy discard create power cost site".split(" "))
    assert.ok(types.has(type), type);
});

test("events and scenes tell nothing of a rival's deck or hidden plays", () => {
  const deckOf = (...names) =>
    names.flatMap((name) => Array(12 / names.length).fill(name)).join("\n");
  function watch(deck, location, viewer) {
    const options = { order: "simultaneous", deck: [deck, deckOf("Anvil", "Seraphina")] };
    const state = ludex.game("velmar", options).start(1);
    const seen = [state.events(viewer)];
    for (let move = 0; move < 8; move++) seen.push(state.play("end", viewer), state.scene(viewer));
    const play = state.legalMoves().find((move) => move.endsWith(location));
    return [...seen, state.play(play, viewer), state.scene(viewer), state.play("end", viewer)];
  }
  const twins = (viewer) => [
    watch(deckOf("Gale"), "left", viewer),
    watch(deckOf("Ranger", "Anvil"), "right", viewer),
  ];
  for (const viewer of [1, null, undefined]) assert.deepEqual(...twins(viewer));
  assert.notDeepEqual(...twins(0));
});

test("a Velmar state that began from a view has ids too", () => {
  const state = ludex.game("velmar", { set: "expansion" }).start(1).resample(0, 1);
  assert.deepEqual(state.events(0), []);
  const ids = state.scene(0).players[0].hand.map(({ id }) => id);
  while (state.scene().turn === 1) state.play("end");
  const later = state.scene(0).players[0].hand.map(({ id }) => id);
  assert.deepEqual(later, [...ids, ids.length + 1]);
});

test("Othello tells discs, passes and the end", () => {
  const game = ludex.game("othello");
  const state = game.start();
  assert.deepEqual(state.events(), []);
  assert.deepEqual(state.play("f5"), [{ type: "place", seat: 0, square: "f5", flipped: ["e5"] }]);
  assert.deepEqual(state.scene(), { discs: [["e4", "d5", "e5", "f5"], ["d4"]] });
  const last = game.position(`fen OX-${"-".repeat(61)} X`);
  assert.deepEqual(last.play("pass"), [{ type: "pass", seat: 0 }]);
  assert.deepEqual(last.play("c1").at(-1), { type: "end", winner: 1, score: [0, 64] });
});

test("Roshambo shows a throw only to its maker until the round is over", () => {
  const state = ludex.game("roshambo", { rounds: 2 }).start();
  assert.deepEqual(state.play("paper", 0), [{ type: "throw", seat: 0, shape: "paper" }]);
  assert.equal(state.scene(0).waiting, "paper");
  for (const viewer of [1, null]) {
    assert.deepEqual(state.events(viewer), [{ type: "throw", seat: 0, shape: null }]);
    assert.deepEqual(state.scene(viewer), { played: 0, rounds: 2, last: null, waiting: null });
  }
  assert.deepEqual(state.play("scissors"), [
    { type: "throw", seat: 1, shape: null },
    { type: "round", round: 1, shapes: ["paper", "scissors"], winner: 1 },
  ]);
});
