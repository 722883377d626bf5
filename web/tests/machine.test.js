// The game screen's reducer, with no browser and no server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const source = fileURLToPath(new URL("../src/play/machine.ts", import.meta.url));
const [bundle] = buildSync({
  entryPoints: [source],
  bundle: true,
  format: "esm",
  write: false,
}).outputFiles;
const { next, opening } = await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);

/** A report is of the phase that it finds, unless it names another. */
const after = (screen, ...events) =>
  events.reduce((now, event) => next(now, { of: now.phase, ...event }), screen);
const answered = (state = {}, at = 0) => ({
  type: "answered",
  at,
  state: { seat: 1, step: 0, turn: "you", ...state },
});
const refused = (status) => ({ type: "refused", status, message: "no" });
const commanded = (command) => ({ type: "commanded", command });
const [lost, due, hidden, shown, offline, online] = [
  "lost",
  "due",
  "hidden",
  "shown",
  "offline",
  "online",
].map((type) => ({ type }));
const move = { kind: "move", move: "f5", step: 0 };
const seated = after(opening(false), answered({}, 1000));
const sending = after(seated, commanded(move));

test("a wait that lasts too long is replaced by a look, and only a lost look cuts off", () => {
  assert.equal(seated.phase.name, "watching");
  const looking = after(seated, due);
  assert.deepEqual([looking.phase.name, looking.isCutOff], ["looking", false]);
  const cutOff = after(looking, lost);
  assert.deepEqual([cutOff.phase.name, cutOff.isCutOff], ["reconnecting", true]);
  assert.equal(after(cutOff, due).isCutOff, true);
  assert.equal(after(cutOff, due, answered()).isCutOff, false);
});

test("a lost move is kept with its step until it is answered, and the clocks keep their base", () => {
  const again = after(sending, lost, due, offline, hidden, shown, lost, online);
  assert.deepEqual(again.phase, { name: "sending", command: move, isRepeat: true });
  assert.equal(again.known.heardAt, 1000);
  assert.equal(after(again, answered({ step: 1 })).phase.name, "watching");
});

test("a move may be made while cut off, but only one", () => {
  const kept = after(seated, offline, commanded(move), lost);
  assert.deepEqual(kept.phase.command, move);
  assert.equal(after(kept, commanded({ ...move, move: "d3" })), kept);
  assert.equal(after(sending, commanded(move)), sending);
});

test("a refusal is told, unless it only means that the first try had arrived", () => {
  assert.equal(after(sending, refused(409), answered()).refusal, "no");
  assert.equal(after(sending, lost, due, refused(507), answered()).refusal, "no");
  const repeated = after(sending, lost, due, refused(409));
  assert.deepEqual([repeated.phase.name, repeated.refusal], ["looking", ""]);
});

test("a server that refuses to show the game is asked again", () => {
  const busy = after(seated, refused(503));
  assert.deepEqual([busy.phase.name, busy.refusal], ["reconnecting", "no"]);
  assert.equal(after(busy, due, answered()).refusal, "");
});

test("the report of an earlier phase changes nothing", () => {
  const moved = after(sending, answered({ step: 1 }));
  for (const late of [answered(), lost, due, refused(404)])
    assert.equal(after(moved, { ...late, of: seated.phase }), moved);
});

test("the bot replies after a pause, and a spectator never asks it to", () => {
  const replying = after(sending, answered({ step: 1, turn: "bot" }), due);
  assert.deepEqual(replying.phase.command, { kind: "reply", step: 1 });
  assert.equal(after(replying, refused(409)).refusal, "");
  assert.equal(after(seated, answered({ seat: null, turn: "bot" })).phase.name, "watching");
});

test("a full store is told and leaves the game as it was, until a command is taken", () => {
  const full = after(sending, refused(507));
  assert.deepEqual([full.known, full.refusal, full.isCutOff], [seated.known, "no", false]);
  const stuck = after(
    sending,
    answered({ turn: "bot" }),
    due,
    refused(507),
    answered({ turn: "bot" }),
  );
  assert.equal(stuck.refusal, "no");
  assert.equal(after(stuck, due, answered({ step: 1 })).refusal, "");
});

test("only the cover that is up is lifted, and not the next one", () => {
  const covered = after(opening(false), answered({ seat: null, cover: "0" }));
  assert.equal(covered.lifted, null);
  const lifting = after(covered, { type: "lifted" });
  assert.deepEqual([lifting.phase.name, lifting.lifted], ["looking", "0"]);
  assert.equal(after(lifting, answered(), commanded(move), answered({ cover: "1" })).lifted, "0");
});

test("a hint is for its step, and a lost one is dropped", () => {
  const asking = after(seated, commanded({ kind: "hint", step: 0 }));
  assert.deepEqual(after(asking, { type: "hinted", move: "d3" }).hint, { step: 0, move: "d3" });
  assert.equal(after(asking, lost, due).phase.name, "looking");
});

test("a hidden tab asks anew, and holds a connection only for what is urgent", () => {
  const away = after(seated, hidden);
  assert.deepEqual([away.phase.name, away.isHidden], ["looking", true]);
  for (const state of [
    { invitation: "i" },
    { clock: {} },
    { turn: null, asks_rematch: [true, false] },
  ])
    assert.equal(after(away, answered(state)).phase.name, "watching");
  for (const state of [{}, { turn: null, clock: {} }, { seat: null, clock: {} }])
    assert.equal(after(away, answered(state)).phase.name, "resting");
  assert.equal(after(away, answered(), shown).phase.name, "looking");
  assert.equal(after(sending, hidden).phase, sending.phase);
});

test("it leaves for a rematch as that is agreed, and when the game is gone", () => {
  const agreed = answered({ turn: null, rematch: "next" });
  assert.deepEqual(after(seated, agreed).phase, { name: "left", next: "next" });
  const reopened = after(opening(false), agreed, agreed);
  assert.equal(reopened.phase.name, "watching");
  assert.equal(after(reopened, commanded({ kind: "rematch", step: 0 }), agreed).phase.name, "left");
  assert.deepEqual(after(seated, refused(404), shown, answered()).phase, {
    name: "left",
    next: "",
  });
});
