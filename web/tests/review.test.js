import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { drop } from "./board.js";
import { answerIn, scenariosOn } from "./browser.js";
import { inRepository, isSite, ludex, startServer, temporaryFolder } from "./server.js";

const server = await startServer();
const folder = mkdtempSync(`${tmpdir()}/ludex-`);
after(() => {
  server.stop();
  rmSync(folder, { recursive: true });
});
const scenario = scenariosOn(server);

// Every tenth game stops short, with Black ahead on the board and behind in the result.
const pgn = (black, white, index) =>
  `[Event "Open"]\n[Black "${black}"]\n[White "${white}"]\n${index % 10 === 4 ? '[Result "27-37"]\nf5 d6 c3' : "e6 f4 e3 f6 g5 d6 e7 f5 c5"}\n\n`;
const year = Array.from({ length: 120 }, (_, index) =>
  pgn(
    index === 70 ? "Lévy Thierry" : `Black ${index}`,
    index % 2 ? "Rose Brian" : "Tastet Marc",
    index,
  ),
).join("");
spawnSync(ludex, ["convert", "--to", "wthor", "-o", `${folder}/year.wtb`], { input: year });
const file = (name, bytes = readFileSync(`${folder}/${name}`)) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(bytes),
});

const selected = (page) =>
  page
    .getByLabel("The record")
    .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));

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
  const game = (black) =>
    `[Black "${black}"]\n[White "Boris"]\n\n1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5 5. c5\n\n`;
  await page.getByLabel("Choose files").setInputFiles({
    name: "club.pgn",
    mimeType: "text/plain",
    buffer: Buffer.from(game("Ada") + game(name)),
  });
  await press(button(name));
  await page.getByRole("heading", { name: `Won by ${name}` }).waitFor();
  assert.equal(await page.locator("img").count(), 0);
  await press(button("Turning point"));
  await page.getByText(/to White\. [a-h][1-8] was better/).waitFor();
  await look("review-othello");
});

scenario("a Velmar game's turning point is named", "review", async (tools) => {
  const { page, press, button, look } = tools;
  const judge = async (...moves) => {
    const cards = {
      version: 1,
      rules: { turns: 1, deck_size: 2, copies: 1 },
      cards: [
        { name: "Small", cost: 1, power: 1 },
        { name: "Big", cost: 1, power: 3 },
      ],
    };
    const play = { decks: Array(2).fill(["Small", "Big"]), moves, cards };
    const record = { version: 1, game: "velmar", players: ["Ada", "Bo"], play };
    await page.getByLabel("The record").fill(JSON.stringify(record));
    await press(button("Judge"));
  };
  await judge("Big@left", "end", "Big@right", "end");
  await page.getByText("No one play is shown to have turned the game").waitFor();
  await judge("Small@left", "end", "Big@left", "end");
  await press(button(/^Turning point: in turn 1, Ada played Small at the left.* about 50%/));
  await page.getByText("Ada ended the turn").waitFor();
  await look("review-velmar-turning-point");
});

scenario(
  "an archive is sent once, searched, and found again after a reload",
  "review",
  async ({ page, press, button, look }) => {
    let uploads = 0;
    page.on("console", (logged) => (uploads += /^POST .*uploads/.test(answerIn(logged).call)));
    await drop(page, file("year.wtb"));
    await page.getByText("numbers stand for names").waitFor();
    await drop(page, file("WTHOR.JOU"), file("WTHOR.TRN"));
    await button("Black 4 against Tastet Marc, 27–37 as recorded").waitFor();

    await page.locator(".list").evaluate((list) => list.scrollTo(0, 500));
    await press(button("Next page"));
    await page.getByText("51–100 of 120").waitFor();
    await button("Black 50 ").waitFor();
    assert.equal(await page.locator(".list").evaluate((list) => list.scrollTop), 0);

    await page.getByLabel("Find players").fill("thierry levy marc");
    await page.getByRole("heading", { name: "1 game" }).waitFor();
    await press(button("Lévy Thierry"));
    await page.getByRole("heading", { name: "Won by Lévy Thierry" }).waitFor();
    await press(button("Back"));
    await page.keyboard.press("ArrowLeft");
    await page.reload();
    await page.getByText("7 of 9").waitFor();
    await page.getByRole("heading", { name: "Won by Lévy Thierry" }).waitFor();
    assert.equal(await page.getByLabel("Find players").inputValue(), "thierry levy marc");
    await look("review-archive");
    assert.equal(uploads, isSite ? 0 : 3);

    await drop(
      page,
      file("a.wtb", file("year.wtb").buffer),
      file("b.wtb", file("year.wtb").buffer),
    );
    await page.getByRole("heading", { name: "360 games" }).waitFor();
    await button("Black 0 against").waitFor();
  },
);

scenario("faults are named and can be mended", "review", async ({ page, press, button }) => {
  const box = page.getByLabel("The record");
  await box.fill("f5d6\nf5d6a1d3");
  await drop(page, { name: "huge.txt", size: 33 * 2 ** 20 });
  await page.getByText("Huge.txt is larger than 32 MiB").waitFor();
  if (!isSite) await page.route("**/api/review*", (route) => route.abort(), { times: 1 });
  await press(button("Judge"));
  if (!isSite) await press(button("Try again"));
  await press(button("Go to the line"));
  assert.equal(await page.getByText("does not answer").count(), 0);
  assert.equal(await selected(page), "a1");
  await page.keyboard.type("c3");
  await page.getByText("The text has changed").waitFor();

  await box.fill("");
  await drop(
    page,
    file("table.txt", Buffer.from("\uFEFF0\r\n0\r\n2 Gale Voidclw\r\n0\r\n0\r\n0\r\n", "utf16le")),
  );
  await page.getByText("unknown card").waitFor();
  await press(button("Go to the line"));
  await page.waitForFunction(() => document.activeElement.value?.includes("Gale"));
  assert.equal(await selected(page), "Voidclw");

  await box.fill("?!");
  await press(button("Judge"));
  assert.doesNotMatch(await page.getByText("is no game record").innerText(), /--help/);
});

scenario(
  "a contest's output comes first, and the step buttons stay put",
  "review",
  async ({ page, press, button, look }) => {
    await page.getByLabel("The record").fill("a 1 5 6");
    await press(button("Judge"));
    assert.equal(
      await page.getByRole("region", { name: "The contest's output" }).locator("pre").innerText(),
      "4 1",
    );
    assert.doesNotMatch(await page.getByRole("heading").allInnerTexts().then(String), /not over/);
    await look("review-contest");

    const selfPlay = "match velmar --bot greedy --bot random --games 2 --set expansion --db";
    const played = `${temporaryFolder()}/played.db`;
    spawnSync(ludex, [...selfPlay.split(" "), played]);
    const { stdout } = spawnSync(ludex, ["convert", "--to", "jsonl", played]);
    await page.getByLabel("The record").fill(stdout.toString().split("\n")[0]);
    await press(button("Judge"));
    await page.getByText("The final table").waitFor();
    await press(button("Back"));
    const place = await button("Back").boundingBox();
    while (await button("Back").count()) {
      assert.deepEqual(await button("Back").boundingBox(), place);
      await press(button("Back"));
    }
  },
);

scenario(
  "a language file or a card set serves the records beside it",
  "review",
  async ({ page }) => {
    const example = (name) => file(name, readFileSync(inRepository(`examples/${name}`)));
    await drop(page, example("swedish.json"));
    await page.getByText("choose it together with the records").waitFor();
    await drop(page, example("swedish.json"), file("a.txt", "sv Eva\nen Bo\nSax Paper\n.\n"));
    await page.getByRole("heading", { name: "Won by Eva" }).waitFor();
    await drop(page, file("b.txt", "0\n1 Deckhand\n0\n0\n0\n0\n"), example("tidewater.json"));
    await page
      .getByRole("region", { name: "The contest's output" })
      .getByText("Player 2")
      .waitFor();
    await drop(page, file("b.txt", "0"), file("bad.json", '{"version": 2,\n"cards": [7]}'));
    await page.getByText(/bad.json:2:/i).waitFor();
  },
);
