import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { file, tab } from "./board.js";
import { scenariosOn, visit } from "./browser.js";
import { savedBy } from "./downloads.js";
import { ludex, startServer } from "./server.js";

const server = await startServer();
after(() => server.stop());
const scenario = scenariosOn(server);

const sees = (page, text) => page.getByText(text).first().waitFor();
const discsOf = (page, name) => page.getByLabel(`Discs of ${name}`, { exact: true });
const cellsOf = (table) =>
  table
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText.trim())));

// The earlier name always wins, but in the final.
const names = [
  "Ada",
  "Björn",
  "Cy",
  "Di",
  "Eva",
  "<b>Flo</b>",
  "Gus",
  "Hal",
  "Ivy",
  "Jo",
  "Kim",
  "=Lu",
];

/** By the keyboard alone, from the first table on. */
async function enterResults(page, title, isUpset = false) {
  const games = await cellsOf(page.getByRole("table", { name: title }));
  await discsOf(page, games[0][1]).focus();
  for (const [, black, , , white] of games) {
    const wins = names.indexOf(black) < names.indexOf(white) !== isUpset;
    await page.keyboard.type(wins ? "40" : "20");
    await page.keyboard.press("Enter");
  }
  return games;
}

async function pair({ page, button }, title) {
  await button(`Pair ${title}`).click();
  await page.getByRole("table", { name: title }).waitFor();
}

scenario(
  "twelve players and a final are run from the desk, across a reload",
  "desk",
  async (tools) => {
    const { page, button, look } = tools;
    await page.getByLabel("Name of the event").fill("Harbour open");
    await page.getByLabel("Rounds").fill("4");
    await page.getByLabel("Play-offs").selectOption("A final");
    await look("desk-new");
    await button("Begin").click();
    await sees(page, "0 players");
    for (const [at, name] of names.entries()) {
      await page.getByLabel("Name", { exact: true }).fill(name);
      await page.getByLabel("Rating").fill(String(2000 - at));
      await page.getByLabel("Federation id").fill(String(101 + at));
      await page.keyboard.press("Enter");
    }
    await sees(page, "12 players");
    await look("desk-players");
    await tab(page, "rounds");
    for (const round of [1, 2, 3, 4]) {
      await pair(tools, `round ${round}`);
      if (round === 3) {
        await page.reload();
        await sees(page, "6 results to come");
        await look("desk-round");
      }
      const games = await enterResults(page, `Round ${round}`);
      if (round === 1) assert.deepEqual([games[0][1], games[0][4]].sort(), ["Ada", "Gus"]);
    }
    await pair(tools, "finals");
    const finals = await enterResults(page, "Finals", true);
    assert.deepEqual(
      finals.map(([stage]) => stage),
      ["Third place", "Final"],
    );
    await button("Close the event").click();
    await button("Reopen the event").waitFor();

    await tab(page, "standings");
    await sees(page, "Final standings");
    const table = await cellsOf(page.getByRole("table", { name: "Standings" }));
    assert.deepEqual([table[0][1], table[1].slice(1, 3)], [finals[1][4], ["Ada", "4"]]);
    for (const [, , , quotient, working] of table) {
      const [discs, constant, points] = working.split(/ [+×] /).map(Number);
      assert.equal(discs + constant * points, Number(quotient));
    }
    await button(table[1][4]).first().click();
    await look("desk-standings");

    await tab(page, "save");
    const input = await savedBy(page, button("Save the sheet"));
    const { players } = JSON.parse(execFileSync(ludex, ["standings", "--json"], { input }));
    assert.deepEqual(
      table.map((row) => row.slice(0, 4)),
      players.map((one) => [one.rank, one.name, one.points, one.tie_break].map(String)),
    );
    const elo = String(await savedBy(page, button("Save the federation's file")));
    assert.match(elo, /^%%Tournament: Harbour open\n/);
    assert.equal(elo.match(/^ +1\d\d \(\d\d\)[<>]\(\d\d\) +1\d\d {2}B$/gm).length, 26);
  },
);

const twoRounds =
  "# @tie-break brightwell\nRound 1\nAda 40-24 Ben\nCy 34-30 Di\nRound 2\nCy 20-44 Ada\nDi 10-54 Ben\n";

async function openSheet(sheet) {
  const tools = await visit(server, "desktop", "desk");
  await tools.page.getByLabel("Open a sheet").setInputFiles(file("club.txt", sheet));
  return tools;
}

test("a correction shows what it changes, and can be undone after a reload", async () => {
  const { page, button, look, leave } = await openSheet(twoRounds);
  await page.getByLabel("Round", { exact: true }).selectOption("Round 1");
  await discsOf(page, "Di").fill("99");
  await page.keyboard.press("Enter");
  await sees(page, "“99” was not entered");
  await discsOf(page, "Di").fill("34");
  await page.keyboard.press("Enter");
  await sees(page, "the latest pairings would have been different");
  // Di had 30 + 10 discs and opponents with 1 + 1 points, and now has 34 + 10 and 0 + 1.
  assert.deepEqual((await cellsOf(page.getByRole("table", { name: "What it changes" })))[2], [
    "Di",
    "4 → 3",
    "0 → 1",
    "52 → 50",
  ]);
  await look("desk-correction");
  await page.reload();
  await button("Undo").click();
  await sees(page, "Undone: Round 1, table 2: 34 for Di");
  await page.getByLabel("Round", { exact: true }).selectOption("Round 1");
  assert.equal(await discsOf(page, "Cy").inputValue(), "34");
  await button("Redo").click();
  await sees(page, "Redone");
  assert.equal(await discsOf(page, "Cy").inputValue(), "30");
  await leave();
});

test("typed moves are checked, and the projector and the slips follow the desk", async () => {
  const tools = await openSheet(twoRounds);
  const { page, button, look, leave } = tools;
  const [wall] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Projector" }).click(),
  ]);
  await sees(wall, "Standings after round 2");
  await pair(tools, "round 3");
  await wall.getByRole("table", { name: "Round 3" }).waitFor();

  await button(/^Moves of/)
    .first()
    .click();
  const moves = page.getByLabel("Moves", { exact: true });
  await moves.fill("e6 f4 a1");
  await sees(page, /move 3.*a1/i);
  // The shortest game, in which Black takes all.
  await moves.fill("e6 f4 e3 f6 g5 d6 e7 f5");
  await button("c5, legal").click();
  await sees(page, "9 moves, 13–0. The game is over.");
  await look("desk-moves");
  await button("Keep the moves").click();
  await wall.getByRole("cell", { name: "64" }).waitFor();

  await tab(page, "print");
  await tab(page, "result slips");
  await page.emulateMedia({ media: "print" });
  await look("desk-slips");
  assert.match(await page.locator("body").innerText(), /^Round 3 · Table 2\s+Discs\s+Signature/);
  await leave();
});

test("an event goes to another browser in the export, with its history", async () => {
  const first = await openSheet(twoRounds);
  await pair(first, "round 3");
  await first.page.goto(`${server.url}/#kept`);
  const parcel = file("all.zip", await savedBy(first.page, first.button("Export")));
  await first.page.getByLabel("Import").setInputFiles(parcel);
  await sees(first.page, "has no new work");
  await first.leave();
  const { page, button, leave } = await visit(server, "desktop", "kept");
  await page.getByLabel("Import").setInputFiles(parcel);
  await sees(page, "Imported 1 event.");
  await page.goto(`${server.url}/#desk`);
  await button("Untitled event").click();
  await button("Undo").click();
  await button("Pair round 3").waitFor();
  await leave();
});
