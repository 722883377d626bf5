// Games, states, records and bots.
import { actionOf, seatOf, seedOf, settle, text, wrongType, type Seed } from "./checks.js";
import { call, Wanting } from "./core.js";
import type { End, PerSeat, Seat } from "./events.js";
import type { GameName, Games } from "./games.js";
import type { Verdict } from "./judge.js";
import type { Handle } from "./ludex.js";
import { relive, type Past } from "./past.js";
import { Pool } from "./pool.js";

/** A bot with a state of its own, by which it knows that it is still in the same game. */
interface Seated extends Handle {
  bot: Handle;
  shown?: { past: Past; state: Handle };
}

const games = new Pool<Handle>(16);
const states = new Pool<Handle>(256);
const bots = new Pool<Seated>(16);

/** A game with its options settled. */
export class Game<Name extends GameName = GameName> {
  readonly name: Name;
  /** It changes if a seed would deal differently, or an action or a cell mean another thing. */
  readonly version: number;
  readonly numActions: number;
  readonly observationShape: readonly number[];
  readonly #options: [string, Uint8Array][];
  readonly #moves: string[];

  /** @internal */
  constructor(name: Name, options: unknown) {
    this.name = text("name", name) as Name;
    this.#options = settle(options);
    const game = this.#handle();
    this.version = call("version", game);
    this.numActions = call("numActions", game);
    this.observationShape = call("observationShape", game);
    this.#moves = Array.from({ length: this.numActions }, (_, at) => call("move", game, at));
  }

  /** The action as text. */
  move(action: number): string {
    return this.#moves[actionOf(action)] ?? call("move", this.#handle(), action);
  }

  /** Dealt as by `ludex play --seed`. With no seed, the deal is a fresh one. */
  start(seed?: Seed): State<Name> {
    const deal = seedOf(seed);
    return this.#begin(() => call("start", this.#handle(), deal), deal);
  }

  /** From UGI's position: the view of the seat to move. What it hides is drawn at random. */
  position(view: string, seed?: Seed): State<Name> {
    const given = [text("view", view), seedOf(seed)] as const;
    return this.#begin(() => call("position", this.#handle(), ...given));
  }

  /** One of `ludex bots GAME`, as in "best:iterations=200". */
  bot(spec = "best", seed?: Seed): Bot<Name> {
    text("spec", spec);
    return new Bot((chance) => call("bot", this.#handle(), spec, chance), seedOf(seed));
  }

  #begin(step: () => Handle, seed?: bigint): State<Name> {
    return new State(this, { step, seed }, step());
  }

  #handle(): Handle {
    return games.get(this, () => call("game", this.name, this.#options));
  }
}

/** A position with the moves that led to it. */
export class State<Name extends GameName = GameName> {
  readonly game: Game<Name>;
  #past: Past;

  /** @internal */
  constructor(game: Game<Name>, past: Past, handle: Handle) {
    this.game = game;
    this.#past = past;
    states.get(this, () => handle);
  }

  /** @internal */
  static pastOf(state: unknown): Past {
    if (!(state instanceof State)) throw wrongType("state", "a State", state);
    return state.#past;
  }

  /** That of `Game.start`. It gives the deal away. Null for a state that began in another way. */
  get seed(): bigint | null {
    let past = this.#past;
    while (typeof past.step === "number" && past.before) past = past.before;
    return past.seed ?? null;
  }

  /** Null when the game is over. A seat may move twice running, and a forced pass is a move. */
  get toMove(): Seat | null {
    return call("toMove", this.#handle());
  }

  legalActions(): number[] {
    return call("legalActions", this.#handle());
  }

  legalMoves(): string[] {
    return this.legalActions().map((action) => this.game.move(action));
  }

  /** 1 for each legal action, and 0 for the others. */
  legalActionMask(): Uint8Array {
    const mask = new Uint8Array(this.game.numActions);
    for (const action of this.legalActions()) mask[action] = 1;
    return mask;
  }

  /**
   * Plays an action or its text, and gives `events(viewer)`. If it is illegal, a LudexError says
   * why, and nothing changes.
   */
  play(move: number | string, viewer?: Seat | null): Games[Name]["event"][] {
    viewerOf(viewer);
    this.advance(move);
    return this.events(viewer);
  }

  /** As `play`, for a search that has no use for events. */
  advance(move: number | string): void {
    if (typeof move !== "number" && typeof move !== "string")
      throw wrongType("a move", "a number or a string", move);
    const checked = typeof move === "string" ? text("a move", move) : actionOf(move);
    this.#past = { step: call("play", this.#handle(), checked), before: this.#past };
  }

  /**
   * What the last move has set off, or the deal if there has been none, as that seat may see it.
   * With no viewer they hold no secret of either seat.
   */
  events(viewer?: Seat | null): Games[Name]["event"][] {
    const events = JSON.parse(call("events", this.#handle(), viewerOf(viewer)));
    if (this.toMove === null) {
      const winner = this.returns().indexOf(1) as Seat | -1;
      const end: End = { type: "end", winner: winner === -1 ? null : winner, score: this.score() };
      events.push(end);
    }
    return events;
  }

  /** All that lies on the table, for the same viewers. */
  scene(viewer?: Seat | null): Games[Name]["scene"] {
    return JSON.parse(call("scene", this.#handle(), viewerOf(viewer)));
  }

  history(): number[] {
    return call("history", this.#handle());
  }

  /** 1 for the winner and -1 for the loser; [0, 0] for a tie or a game that goes on. */
  returns(): PerSeat<number> {
    return call("returns", this.#handle());
  }

  /** Rounds, discs or locations won so far, by the moves that both seats have seen. */
  score(): PerSeat<number> {
    return call("score", this.#handle());
  }

  /** Only what that seat may see: the cells of `game.observationShape`, row by row. */
  observation(seat: Seat): Float32Array {
    return call("observation", this.#handle(), seatOf(seat));
  }

  /** The same as text, in the form of UGI's positions. */
  view(seat: Seat): string {
    return call("view", this.#handle(), seatOf(seat));
  }

  /** The same as the terminal shows it. */
  draw(seat: Seat): string {
    return call("draw", this.#handle(), seatOf(seat));
  }

  copy(): State<Name> {
    return new State(this.game, this.#past, call("copy", this.#handle()));
  }

  /** Whether the rules and the position are the same, secrets included, whichever moves led there. */
  equals(other: State): boolean {
    return other instanceof State && call("equals", this.#handle(), other.#handle());
  }

  /** A state with no history, in which all that the seat cannot see is drawn anew. */
  resample(seat: Seat, seed?: Seed): State<Name> {
    const given = [seatOf(seat), seedOf(seed)] as const;
    return this.#derive((before) => call("resample", before, ...given));
  }

  /**
   * As `Game.position`, for the seat's next view of this game. It keeps what such a view leaves out
   * but the seat remembers, such as Roshambo's earlier rounds.
   */
  nextPosition(view: string, seed?: Seed): State<Name> {
    const given = [text("view", view), seedOf(seed)] as const;
    return this.#derive((before) => call("nextPosition", before, ...given));
  }

  /** The game so far. A Velmar or Roshambo state that began from a view has none. */
  record(players: readonly [string, string] = ["???", "???"]): GameRecord<Name> {
    if (!Array.isArray(players) || players.length !== 2)
      throw new TypeError("players must be a pair of names");
    const names = [text("a name", players[0]), text("a name", players[1])] as const;
    const end = this.copy();
    const verdict = JSON.parse(call("verdict", end.#handle(), ...names));
    const actions = end.history();
    return {
      verdict,
      players: verdict.players,
      tags: verdict.tags ?? {},
      actions,
      moves: actions.map((action) => this.game.move(action)),
      text: (format = "jsonl") =>
        call("recordText", end.#handle(), ...names, text("format", format)),
    };
  }

  toString(): string {
    return this.draw(this.toMove ?? 0);
  }

  #derive(step: (before: Handle) => Handle): State<Name> {
    return new State(this.game, { step, before: this.#past }, step(this.#handle()));
  }

  #handle(): Handle {
    return states.get(this, () => relive(this.#past));
  }
}

const viewerOf = (viewer: unknown) =>
  viewer === undefined || viewer === null ? null : seatOf(viewer);

export interface GameRecord<Name extends GameName = GameName> {
  verdict: Extract<Verdict, { game: Name }>;
  players: PerSeat<string>;
  tags: Record<string, string>;
  /** With any passes. */
  actions: number[];
  moves: string[];
  /** In a text format of `ludex convert`; the default is jsonl. */
  text(format?: string): string;
}

/** A built-in bot. It may play both seats, and any number of games. */
export class Bot<Name extends GameName = GameName> {
  readonly #make: (seed: bigint) => Handle;
  readonly #seed: bigint;
  #choices = 0n;

  /** @internal */
  constructor(make: (seed: bigint) => Handle, seed: bigint) {
    this.#make = make;
    this.#seed = seed;
    try {
      this.#seated(); // so that a bad spec is refused at once
    } catch (error) {
      if (!(error instanceof Wanting)) throw error;
    }
  }

  /**
   * Its action for the seat to move. It sees no more than that seat may. It thinks on the caller's
   * thread, and waits only for a file that it needs for the first time.
   */
  async choose(state: State<Name>): Promise<number> {
    const past = State.pastOf(state);
    for (;;) {
      try {
        const seated = this.#seated();
        seated.shown = { past, state: relive(past, seated.shown) };
        const action = call("choose", seated.bot, seated.shown.state);
        this.#choices++;
        return action;
      } catch (error) {
        if (!(error instanceof Wanting)) throw error;
        bots.drop(this);
        await error.supply();
      }
    }
  }

  #seated(): Seated {
    return bots.get(this, () => ({
      // One that is made again must not repeat its earlier luck.
      bot: this.#make(BigInt.asUintN(64, this.#seed + (this.#choices << 32n))),
      delete() {
        this.bot.delete();
        this.shown?.state.delete();
      },
    }));
  }
}
