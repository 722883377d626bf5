// Two people at one device.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { scenariosOn, visit } from "./browser.js";
import { isSite, startServer } from "./server.js";

const server = await startServer();
after(() => server.stop());
const scenario = scenariosOn(server);

const sees = ({ page }, text) => page.getByText(text).first().waitFor();
const presses = (pair, label) => pair.press(pair.button(label).first());
const picks = ({ page, press }, text) => press(page.getByText(text, { exact: true }));
const opens = ({ page, press }, name) => press(page.getByRole("link", { name }).first());
const takes = (pair, name) => presses(pair, `I am ${name}`);

async function sitDown(pair, seats = ["Player 1", "Player 2"]) {
  await picks(pair, "Each other");
  await pair.page.getByLabel(seats[0], { exact: true }).fill("Ada");
  await pair.page.getByLabel(seats[1], { exact: true }).fill("Boris");
}

/** The page's markup, with what is hidden or only spoken. */
const assertLacks = async ({ page }, secret) =>
  assert.doesNotMatch(await page.locator("body").innerHTML(), secret);

async function assertCovered(pair, name, secret) {
  await sees(pair, `Pass the device to ${name}`);
  await assertLacks(pair, secret);
}

async function chooseDeck(pair, list) {
  await picks(pair, "My own");
  await picks(pair, "Share as text");
  await pair.page.getByLabel("The deck as text").fill(list);
  await presses(pair, "Use this list");
  await pair.page.locator(".builder > :not(.left-out) .counter").getByText("12").waitFor();
  await pair.look("together-deck");
  await presses(pair, "Done, hide it");
}

/** Ada has only Rangers, and Boris only Anvils. */
async function dealVelmar(pair, order) {
  await sitDown(pair);
  await picks(pair, order);
  await pair.look("together-velmar-setup");
  await presses(pair, "Start game");
  await takes(pair, "Ada");
  await chooseDeck(pair, "12 Ranger");
  await assertCovered(pair, "Boris", /Ranger/);
  await takes(pair, "Boris");
  await sees(pair, "Boris, choose your deck");
  await assertLacks(pair, /Ranger/);
  await chooseDeck(pair, "12 Anvil");
}

async function endTurn(pair, turn) {
  await pair.page.locator(".coach:not(.telling)").getByText(`Turn ${turn} of 6`).waitFor();
  await presses(pair, "End turn");
}

async function playCard(pair, place) {
  await pair.press(pair.page.locator(".held.playable").first());
  await presses(pair, `at the ${place}`);
  await pair.page.locator(`[data-location=${place}] [data-card]`).first().waitFor();
}

/** Nobody plays a card, in the simultaneous order. Ada is then to begin the fifth turn. */
async function passFourTurns(pair) {
  await takes(pair, "Ada");
  for (let turn = 1; turn <= 4; turn++) {
    await endTurn(pair, turn);
    await takes(pair, turn % 2 === 1 ? "Boris" : "Ada");
    await endTurn(pair, turn);
  }
  await sees(pair, "Turn 5 of 6");
}

scenario("Othello has no cover, and is one game with one rematch", "othello", async (pair) => {
  await picks(pair, "Each other");
  await presses(pair, "Start game");
  await sees(pair, "Give two different names");
  await sitDown(pair, ["Black", "White"]);
  await pair.look("together-othello-setup");
  await presses(pair, "Start game");
  await presses(pair, "f5, legal");
  await presses(pair, "d6, legal");
  await sees(pair, "Ada to move");
  await presses(pair, "Undo");
  await sees(pair, "Boris to move");
  await pair.look("together-othello");

  await opens(pair, "My games");
  await sees(pair, "Othello: Ada against Boris");
  await sees(pair, "Boris to move");
  assert.equal(await pair.page.locator(".kept li").count(), 1);
  await pair.look("together-my-games");
  await presses(pair, "Resume");
  await presses(pair, "Resign");
  await presses(pair, "Boris gives up");
  await sees(pair, "Ada wins by resignation");
  await presses(pair, "Rematch");
  await sees(pair, "Boris against Ada");
  await sees(pair, "Boris to move");

  await opens(pair, "My games");
  await presses(pair, "Delete");
  await presses(pair, "Delete for good");
  await pair.page.getByText("Boris against Ada").waitFor({ state: "detached" });
  assert.equal(await pair.page.locator(".kept li").count(), 1);
});

scenario("Roshambo changes hands once in a round", "roshambo", async (pair) => {
  const throws = /Kámen|Papír|Rock|Paper|class="throw/;
  await sitDown(pair);
  await picks(pair, "3");
  await pair.page.getByLabel("Language of Player 2").selectOption("cs");
  await pair.look("together-roshambo-setup");
  await presses(pair, "Start game");
  await takes(pair, "Ada");
  await presses(pair, "Paper");
  await assertCovered(pair, "Boris", throws);
  await pair.look("together-cover");
  await takes(pair, "Boris");
  await sees(pair, "Ada has thrown. Your throw, Boris.");
  await presses(pair, "Kámen");
  await sees(pair, "Paper · point");
  await pair.look("together-roshambo");
  await presses(pair, "Papír");
  await assertCovered(pair, "Ada", throws);
  await takes(pair, "Ada");
  await sees(pair, "Paper · point");
  await presses(pair, "Scissors");
  await sees(pair, "Scissors · point");
  await presses(pair, "Rock");
  await takes(pair, "Boris");
  await sees(pair, "Scissors · point");
  await presses(pair, "Papír");
  await sees(pair, "Look together");
  await assertLacks(pair, /wins/);
  await presses(pair, "Show the result");
  await sees(pair, "Ada wins, 2 to 1");
  await pair.page.reload();
  await presses(pair, "Review");
  await sees(pair, "Won by Ada");
});

scenario(
  "a cover hides Velmar's decks, hands and plays, whatever way leads to it",
  "velmar",
  async (pair) => {
    const { page } = pair;
    const cards = /Ranger|Anvil/;
    await dealVelmar(pair, "Simultaneous");
    await assertCovered(pair, "Ada", cards);
    await passFourTurns(pair);
    await playCard(pair, "left");
    await presses(pair, "Take back");
    await page.locator("[data-location=left] [data-card]").waitFor({ state: "detached" });
    await playCard(pair, "center");
    await assertLacks(pair, /Anvil/);
    await pair.look("together-velmar");

    // Even in the middle of a turn, nobody knows who comes back to the page.
    await page.reload();
    await assertCovered(pair, "Ada", cards);
    await takes(pair, "Ada");
    await endTurn(pair, 5);
    await assertCovered(pair, "Boris", cards);
    await opens(pair, "My games");
    await sees(pair, "Boris to move");
    await assertLacks(pair, cards);
    assert.equal(await pair.button(/Download|Review/).count(), 0);
    await page.goBack();
    await assertCovered(pair, "Boris", cards);

    await takes(pair, "Boris");
    await sees(pair, "Ada has ended the turn");
    await assertLacks(pair, /Ranger/);
    await playCard(pair, "right");
    await endTurn(pair, 5);
    await sees(pair, "Ada played Ranger (center). Keep the device");
    await pair.look("together-velmar-kept");
    await endTurn(pair, 6);
    await takes(pair, "Ada");
    await sees(pair, "Boris played Anvil (right)");
    await endTurn(pair, 6);
    await presses(pair, "Show the result");
    await sees(pair, "Locations are level");
    await pair.look("together-velmar-end");

    // The set-up shows nobody's deck, and each finds their own again.
    await presses(pair, "New game");
    await pair.button("Start game").waitFor();
    assert.equal(await page.locator(".builder").count(), 0);
    await presses(pair, "Start game");
    await takes(pair, "Ada");
    await page
      .locator(".builder > :not(.left-out)")
      .getByRole("img", { name: /^Ranger/ })
      .waitFor();
  },
);

test("what happened under the cover is told in motion to whoever lifts it", async () => {
  const pair = await visit(server, "small", "velmar");
  const told = (text) => pair.page.locator(".coach.telling").getByText(text).waitFor();
  await dealVelmar(pair, "Fixed");
  for (let turn = 1; turn <= 5; turn++) {
    for (const name of ["Ada", "Boris"]) {
      await takes(pair, name);
      await endTurn(pair, turn);
    }
  }
  await takes(pair, "Ada");
  await playCard(pair, "left");
  await endTurn(pair, 6);
  await pair.page.emulateMedia({ reducedMotion: "no-preference" });
  await Promise.all([told(/Ranger/), takes(pair, "Boris")]);
  await endTurn(pair, 6);
  await pair.button("Show the result").waitFor();
  await pair.look("together-last-cover");
  await Promise.all([told(/Ranger/), presses(pair, "Show the result")]);
  await sees(pair, "Ada wins");
  await pair.leave();
});

test("a cover that is lifted in one tab stays up in another, which follows the game", async () => {
  const pair = await visit(server, "desktop", "roshambo");
  await sitDown(pair);
  await presses(pair, "Start game");
  await takes(pair, "Ada");
  const other = { page: await pair.page.context().newPage() };
  await other.page.goto(pair.page.url());
  await assertCovered(other, "Ada", /class="throw/);
  await presses(pair, "Rock");
  await assertCovered(other, "Boris", /class="throw/);
  await pair.leave();
});

/** Leaves no room where the games are stored, until what it returns is called. */
async function fillStore({ page }) {
  if (!isSite) {
    const limitFiles = (size) =>
      execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${size}:`]);
    limitFiles(0);
    return () => limitFiles("unlimited");
  }
  // Having once found room, Chromium takes half a minute to notice a smaller quota.
  const inWorkers = (work) => Promise.all(page.workers().map((worker) => worker.evaluate(work)));
  await inWorkers(() => {
    globalThis.realPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  return () => inWorkers(() => void (IDBObjectStore.prototype.put = globalThis.realPut));
}

test("a throw that cannot be stored is refused in sight, and can be made again", async () => {
  const pair = await visit(server, "small", "roshambo");
  await sitDown(pair);
  await presses(pair, "Start game");
  await pair.button("I am Ada").waitFor();
  const makeRoom = await fillStore(pair);
  await takes(pair, "Ada");
  await presses(pair, "Rock");
  await pair.page
    .getByRole("alert")
    .getByText(isSite ? /no room left/ : /does not count/)
    .waitFor();
  await sees(pair, "Your throw, Ada");
  await pair.look("together-full");
  await makeRoom();
  await presses(pair, "Paper");
  await takes(pair, "Boris");
  await presses(pair, "Rock");
  await sees(pair, "Paper · point");
  assert.equal(await pair.page.getByRole("alert").count(), 0);
  await pair.leave();
});

test(
  "the static site says what needs a server, and plays on without a network",
  { skip: !isSite },
  async () => {
    const pair = await visit(server, "phone", "join/abc");
    const { page } = pair;
    await sees(pair, "Joining a game over the network needs ludex serve");
    await pair.look("site-join");
    await page.evaluate(() => localStorage.setItem("ludex.opponent", '"person"'));
    await page.goto(`${server.url}/#watch/abc`);
    await sees(pair, "Watching a game over the network needs ludex serve");
    await page.goto(`${server.url}/#othello`);
    await sees(pair, "Inviting a friend over the network needs ludex serve");
    assert.ok(await page.getByLabel("Each other").isChecked());
    await assertLacks(pair, /A friend|Make an invitation/);
    await pair.look("site-setup");
    await sitDown(pair, ["Black", "White"]);
    await presses(pair, "Start game");
    await sees(pair, "Ada to move");
    await page.context().setOffline(true);
    await page.waitForFunction(() => !navigator.onLine);
    assert.equal(await page.getByRole("alert").count(), 0);
    await presses(pair, "f5, legal");
    await sees(pair, "Boris to move");
    await assertLacks(pair, /Let others watch/);
    await pair.leave();
  },
);
