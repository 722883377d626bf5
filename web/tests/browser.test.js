import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, test } from "node:test";
import { answerIn, fixDeal, scenariosOn, visit } from "./browser.js";
import { savedBy } from "./downloads.js";
import { isSite, ludex, startServer } from "./server.js";

const server = await startServer();
after(server.stop);
const scenario = scenariosOn(server);

/**
 * Does something, and waits until the Service has answered it and the page has drawn the answer.
 * The page also asks for the state unbidden, as after a hint, so only a POST counts by default.
 */
async function answered(page, action, calls = /^POST \/api\/games/) {
  const isPersonsTurn = ({ call = "", body }) =>
    calls.test(call) && JSON.parse(body).turn !== "bot";
  const [message] = await Promise.all([
    page.waitForEvent("console", (logged) => isPersonsTurn(answerIn(logged))),
    action(),
  ]);
  await page.evaluate(
    () => new Promise((resolve) => document.defaultView.requestAnimationFrame(resolve)),
  );
  return JSON.parse(answerIn(message).body);
}

const reloaded = (page) => answered(page, () => page.reload(), /^GET \/api\/games(?!.*after)/);

async function downloadedVerdict({ page, button }) {
  const input = await savedBy(page, button("Download"));
  return JSON.parse(spawnSync(ludex, ["judge", "--json"], { input }).stdout);
}

scenario("Velmar is played to its end", "", async (tools) => {
  const { page, press, button, look } = tools;
  await fixDeal(page);
  await look("home");
  await press(page.getByRole("link", { name: /Heroes of Velmar/ }));
  await press(page.getByText("My own"));
  await press(button("Remove Guardian"));
  await press(button("Add Seraphina"));
  await look("velmar-setup");
  let state = await answered(page, () => press(button("Start game")));
  const playCard = async () => {
    await press(page.locator(".held.playable").last());
    if (state.scene.turn === 5) await look("velmar-play");
    const targets = button(/^Play .* at the/);
    return answered(page, async () =>
      press(targets.nth(state.scene.turn % (await targets.count()))),
    );
  };
  const { scene } = state;
  await playCard();
  assert.deepEqual((await answered(page, () => press(button("Take back")))).scene, scene);
  assert.deepEqual((await reloaded(page)).scene, scene);
  while (state.turn !== null)
    state =
      state.moves.length > 1
        ? await playCard()
        : await answered(page, () => press(button("End turn")));
  await page.getByText(/Locations (won|are level)/).waitFor();
  await look("velmar-end");
  assert.equal((await downloadedVerdict(tools)).finished, true);
  await press(button("Review"));
  await press(button("Back"));
  await page.getByText("Turn 6 of 6").waitFor();
  await look("velmar-review");
});

scenario(
  "Velmar's expansion is played to its end and analysed",
  "velmar",
  async ({ page, press, button, look }) => {
    await fixDeal(page);
    await press(page.getByText("Expansion", { exact: true }));
    await press(page.getByRole("group", { name: "Deck", exact: true }).getByText("Wandering Wind"));
    await page.getByRole("img", { name: /^Kite Dancer, cost/ }).waitFor();
    await look("expansion-setup");
    let state = await answered(page, () => press(button("Start game")));
    await page.getByText("Revealed in turn 3.").waitFor();
    while (state.turn !== null) {
      if (state.moves.length > 1) {
        await press(page.locator(".held.playable").last());
        if (state.scene.turn === 5) await look("expansion-play");
      }
      const next = state.moves.length > 1 ? button(/^Play .* at the/).last() : button("End turn");
      state = await answered(page, () => press(next));
    }
    assert.ok(state.scene.story.some(({ caused }) => caused));
    await page.getByRole("heading", { name: state.scene.locations[2].site.name }).waitFor();
    await press(button("Review"));
    await page.getByText(/has a chance of about (0|50|100)%/).waitFor();
    await look("expansion-review");
  },
);

scenario(
  "a stored bot that is no level stays chosen",
  "velmar",
  async ({ page, press, button }) => {
    await page.evaluate(() => localStorage.setItem("ludex.velmar.bot", '"mcts"'));
    await page.reload();
    await page.getByRole("radio", { name: /^mcts/, checked: true }).waitFor({ state: "attached" });
    const state = await answered(page, () => press(button("Start game")));
    assert.equal(state.bot, "mcts");
  },
);

scenario("Velmar starts as it comes, with motion on", "velmar", async ({ page, press, button }) => {
  await fixDeal(page);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await press(button("Start game"));
  await page.getByText(/The bot played .* Pick a card/).waitFor();
  await button("Resign").dblclick();
  await press(button("New game"));
  await press(page.getByText("Simultaneous", { exact: true }));
  assert.equal(await page.getByText("The easier seat").count(), 0);
  await answered(page, () => press(button("Start game")));
  await answered(page, () => press(button("End turn")));
  await page.getByText(/The bot played \w+ \(/).waitFor();
});

scenario("Othello is played to its end", "othello", async (tools) => {
  const { page, press, button, look } = tools;
  await press(page.getByText("Diagonals"));
  await look("othello-setup");
  let state = await answered(page, () => press(button("Start game")));
  await press(button("Hint"));
  await page.getByText(/^Try [a-h][1-8]/).waitFor();
  await answered(page, () => press(page.locator(".hinted")));
  await look("othello-play");
  assert.deepEqual((await answered(page, () => press(button("Undo")))).scene.discs, [8, 8]);
  while (state.turn !== null)
    state = await answered(page, () =>
      press(state.moves[0] === "pass" ? button("Pass") : page.locator(".legal").first()),
    );
  await look("othello-end");
  const { score } = await downloadedVerdict(tools);
  await page
    .getByRole("heading", { name: `${Math.max(...score)} to ${Math.min(...score)}` })
    .waitFor();
});

scenario("Roshambo is played to its end in Czech, by keyboard", "roshambo", async (tools) => {
  const { page, button, look } = tools;
  await page.getByLabel("Language").selectOption("cs");
  await look("roshambo-setup");
  await answered(page, () => button("Start game").press("Enter"));
  await button("Kámen").focus();
  for (let round = 1; round <= 10; round++) {
    await answered(page, () => page.keyboard.press("Space"));
    if (round === 6) await look("roshambo-play");
  }
  await page.getByRole("heading", { name: "The bot wins" }).waitFor();
  await look("roshambo-end");
  assert.ok((await downloadedVerdict(tools)).score[1] >= 9);
  await button("Review").click();
  await page.getByText("Won by Counter").waitFor();
  await page.getByText("Kámen").first().waitFor();
});

scenario(
  "the expansion's events are told one by one, and can be skipped",
  "velmar",
  async ({ page, press, button, look }) => {
    await fixDeal(page);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await press(page.getByText("Expansion", { exact: true }));
    let state = await answered(page, () => press(button("Start game")));
    const onTable = () =>
      state.scene.locations.flatMap(({ rows }) => rows.flatMap(({ cards }) => cards));
    // The page itself watches and skips, since a busy machine could miss a reveal from outside.
    const isStillTelling = page.evaluate(async () => {
      const frame = () =>
        new Promise((resolve) => document.defaultView.requestAnimationFrame(resolve));
      while (!document.querySelector(".card.revealed")) await frame();
      document.querySelector(".end-turn").click();
      await frame();
      return document.querySelector(".telling") !== null;
    });
    // A location may start with cards, which are not told.
    const atStart = onTable().length;
    while (onTable().length <= atStart)
      state = await answered(page, () => press(button("End turn")));
    assert.equal(await isStillTelling, false);
    await look("expansion-told");
    await page.locator(".coach:not(.telling)").waitFor();
    assert.equal(await page.locator(".location .card").count(), onTable().length);
  },
);

scenario(
  "a double click or a held key ends one turn",
  "velmar",
  async ({ page, press, button }) => {
    await fixDeal(page);
    await press(page.getByText("Alternating"));
    await press(page.getByText("Player 2", { exact: true }));
    await answered(page, () => press(button("Start game")));
    assert.equal(await page.evaluate(() => document.scrollingElement.scrollTop), 0);
    await answered(page, () => button("End turn").click());
    await page.getByText(/You lead this turn/).waitFor();
    await button("End turn").dispatchEvent("click", { detail: 2 });
    await button("End turn").focus();
    await answered(page, () => page.keyboard.down("Enter"));
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    assert.equal((await reloaded(page)).scene.turn, 3);

    await press(button("Hint"));
    if (/play/.test(await page.getByText(/^Hint:/).textContent()))
      assert.equal(await page.locator(".held.hinted, .location.hinted").count(), 2);
    await page.locator(".held").first().press("Enter");
    await page.keyboard.press("Escape");
    await page.locator(".held:first-child:focus").waitFor();
  },
);

scenario(
  "two tabs follow one game, and neither loses the other's",
  "othello",
  async ({ page, press, button }) => {
    await answered(page, () => press(button("Start game")));
    const second = await page.context().newPage();
    await second.goto(page.url());
    await second.getByRole("button", { name: "f5, legal" }).click();
    await page.getByText(/^White played/).waitFor();
    await press(button("New game"));
    await press(page.getByText("Columns"));
    const { id } = await answered(page, () => press(button("Start game")));
    await second.getByRole("button", { name: "New game" }).click();
    assert.equal((await reloaded(page)).id, id);

    if (isSite) return;
    await page.route("**/record", (route) => route.abort());
    await press(button("Download"));
    await page.getByText("The server does not answer").waitFor();
  },
);

scenario("large text stays on the screen", "", async ({ page, press, button, look }) => {
  await page.evaluate(() => (document.documentElement.style.fontSize = "150%"));
  await look("large-home");
  await press(page.getByRole("link", { name: /Heroes of Velmar/ }));
  await answered(page, () => press(button("Start game")));
  await look("large-velmar");
});

for (const [game, move] of [
  ["othello", "f5, legal"],
  ["velmar", "End turn"],
  ["roshambo", "Rock"],
]) {
  test(`every bot of ${game} is on offer, and plays`, async () => {
    const { page, button, look, leave } = await visit(server, "desktop", game);
    const listed = String(spawnSync(ludex, ["bots", game]).stdout).match(/^\w+/gm);
    const offered = page.getByRole("group", { name: /Opponent|Yardsticks/ }).locator("label");
    const played = [];
    for (let at = 0; at < listed.length; at++) {
      if (!(await page.getByText("Yardsticks").isVisible()))
        await page.getByText("More bots").click();
      assert.equal(await offered.count(), listed.length);
      await offered.nth(at).click();
      await look(`${game}-bots`);
      await button("Start game").click();
      await button(move).waitFor();
      const state = await answered(page, () => button(move).click(), /reply/);
      assert.equal(state.turn, "you");
      played.push(state.bot);
      await button("New game").click();
    }
    assert.equal(new Set(played).size, listed.length);
    await leave();
  });
}
