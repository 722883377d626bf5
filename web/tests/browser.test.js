// With SCREENSHOTS=FOLDER, each screen is also saved there.
import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { ludex, startServer } from "./server.js";

const server = await startServer();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
after(async () => {
  await browser.close();
  server.stop();
});

const devices = {
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
  phone: { viewport: { width: 375, height: 760 }, colorScheme: "dark", hasTouch: true },
};

/** Runs on each device. Any console error, foreign request or sideways scroll fails it. */
function scenario(name, route, steps) {
  for (const [device, settings] of Object.entries(devices)) {
    test(`${name} (${device})`, async () => {
      const page = await browser.newPage({ ...settings, reducedMotion: "reduce" });
      const faults = [];
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => request.url().startsWith(server.url) || faults.push(request.url()));
      await page.goto(`${server.url}/#${route}`);
      const press = (locator) => (settings.hasTouch ? locator.tap() : locator.click());
      const button = (label) => page.getByRole("button", { name: label, disabled: false });
      const look = async (screen) => {
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth), screen);
        if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${screen}-${device}.png`, fullPage: true });
      };
      await steps({ page, press, button, look });
      await page.close();
      assert.deepEqual(faults, []);
    });
  }
}

/** Does something, and waits until the server has answered it and the page has drawn the answer. */
async function answered(page, action) {
  const isPersonsTurn = async (response) => response.url().includes("/api/games") && (await response.json()).turn !== "bot";
  const [response] = await Promise.all([page.waitForResponse(isPersonsTurn), action()]);
  await page.evaluate(() => new Promise((resolve) => document.defaultView.requestAnimationFrame(resolve)));
  return response.json();
}

async function downloadedVerdict({ page, press }) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page.getByRole("link", { name: "Download" }))]);
  return JSON.parse(spawnSync(ludex, ["judge", "--json", await download.path()]).stdout);
}

scenario("Velmar is played to its end", "", async (tools) => {
  const { page, press, button, look } = tools;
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
    return answered(page, async () => press(targets.nth(state.scene.turn % (await targets.count()))));
  };
  const { scene } = state;
  await playCard();
  assert.deepEqual((await answered(page, () => press(button("Take back")))).scene, scene);
  assert.deepEqual((await answered(page, () => page.reload())).scene, scene);
  while (state.turn !== null) state = state.moves.length > 1 ? await playCard() : await answered(page, () => press(button("End turn")));
  await page.getByText(/Locations (won|are level)/).waitFor();
  await look("velmar-end");
  assert.equal((await downloadedVerdict(tools)).finished, true);
  await press(button("Review"));
  await press(button("Back"));
  await page.getByText("Turn 6 of 6").waitFor();
  await look("velmar-review");
});

scenario("Velmar's expansion is played to its end and analysed", "velmar", async ({ page, press, button, look }) => {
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
});

scenario("Velmar starts as it comes, with motion on", "velmar", async ({ page, press, button }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await press(button("Start game"));
  await page.getByText(/The bot played .* Pick a card/).waitFor();
  await button("New game").dblclick();
  await press(button("New game"));
  await press(button("Give up"));
  await press(page.getByText("Simultaneous"));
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
  while (state.turn !== null) state = await answered(page, () => press(state.moves[0] === "pass" ? button("Pass") : page.locator(".legal").first()));
  await look("othello-end");
  const { score } = await downloadedVerdict(tools);
  await page.getByRole("heading", { name: `${Math.max(...score)} to ${Math.min(...score)}` }).waitFor();
});

scenario("Roshambo is played to its end in Czech, by keyboard", "roshambo", async (tools) => {
  const { page, button, look } = tools;
  await page.getByLabel("Language").selectOption("cs");
  await look("roshambo-setup");
  await answered(page, () => button("Start game").press("Enter"));
  await button("Kamen").focus();
  for (let round = 1; round <= 10; round++) {
    await answered(page, () => page.keyboard.press("Space"));
    if (round === 6) await look("roshambo-play");
  }
  await page.getByRole("heading", { name: "The bot wins" }).waitFor();
  await look("roshambo-end");
  assert.ok((await downloadedVerdict(tools)).score[1] >= 9);
});

scenario("good and bad records are reviewed", "review", async ({ page, press, button, look }) => {
  await look("review-empty");
  const judge = async (text) => {
    await page.getByLabel("The record").fill(text);
    await press(button("Judge"));
  };
  await judge("0\n0\n1 Voidclw\n0\n0\n0\n");
  await page.getByText("Error at line 3, column 3").waitFor();
  await look("review-bad");
  await press(button("Roshambo"));
  await page.getByRole("heading", { name: "Won by Pepik" }).waitFor();
  await look("review-roshambo");

  const name = "<img src=x onerror=alert(1)>";
  const game = (black) => `[Black "${black}"]\n[White "Boris"]\n\n1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5 5. c5\n\n`;
  await page.getByLabel("Choose a file").setInputFiles({ name: "club.pgn", mimeType: "text/plain", buffer: Buffer.from(game("Ada") + game(name)) });
  await press(button(name));
  await page.getByRole("heading", { name: `Won by ${name}` }).waitFor();
  assert.equal(await page.locator("img").count(), 0);
  await press(button("Turning point"));
  await page.getByText(/to White\. [a-h][1-8] was better/).waitFor();
  await look("review-othello");
});
