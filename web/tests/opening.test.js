// From pasted text and dropped files to the board and its graph.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, test } from "node:test";
import { drop, ffo1, file, paste, tab } from "./board.js";
import { scenariosOn, visit } from "./browser.js";
import { isSite, startServer } from "./server.js";

const server = await startServer();
after(() => server.stop());
const scenario = scenariosOn(server);
const archive = file("club.txt", "f5d6\nf5f6\nf5f4\n");

scenario("the better move gets its own comment, with the board in view", "study", async (tools) => {
  const { page, press, button, look } = tools;
  await paste(page, `${ffo1} a4`);
  await press(button("Turning point: move 1"));
  await page.getByText("a4 is worth exactly -22 to Black. g8 was better by 40.").waitFor();
  await look("turning-point");
  await press(button("Play g8 instead"));
  await page.getByText("g8 is worth exactly +18 to Black. The game went a4, for -22.").waitFor();
  assert.equal(await button("instead").count(), 0);
  const { y, height } = await page.locator(".board").boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height);
});

test("the graph follows what the board has proved", async () => {
  // FFO 41, which h4 draws.
  const ffo41 = "-OOOOO----OOOOX--OOOOOO-XXXXXOO--XXOOX--OOXOXX----OXXO---OOO--O- X";
  const { page, button, leave } = await visit(server, "desktop", "study");
  await paste(page, `${ffo41} h4`);
  await page.getByText("Move 1: h4 is worth about").waitFor();
  await button("Back").click();
  await page.locator(".chart .exact:not([width='0'])").waitFor({ timeout: 300_000 });
  await button("Forward").click();
  await page.getByText("Move 1: h4 is worth exactly 0 to Black.").waitFor();
  await leave();
});

scenario("a dropped game opens, junk is named, and the archives stay", "study", async (tools) => {
  const { page } = tools;
  await page.getByText("Black to move").waitFor();
  await drop(page, archive);
  await tools.press(tools.button("Explore them"));
  await page.getByText("From 3 games.").waitFor();
  await drop(page, file("game.txt", "f5d6c3"));
  await page.getByText("3 of 3").waitFor();
  await drop(page, file("notes.txt", "Buy milk, and ring Ann."));
  await page.getByText(/notes.txt was not read: this is no game record.*WTHOR/).waitFor();
  await tab(page, "Explorer");
  await page.getByText("From 3 games.").waitFor();

  await page.goto(`${server.url}/#drills`);
  await page.getByText("From 3 games.").waitFor();
  await drop(page, file("game.txt", "f5d6c3d3"));
  await page.getByText("4 of 4").waitFor();
});

test("in Review junk changes nothing, and the board follows a search", async () => {
  const { page, button, leave } = await visit(server, "desktop", "review");
  const game = (black) => `[Black "${black}"]\n[White "Zoe"]\n\n1. f5 d6\n\n`;
  await page.getByLabel("Choose files").setInputFiles(file("year.pgn", game("Ann") + game("Bob")));
  await page.getByRole("heading", { name: "2 games" }).waitFor();
  const png = Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), Buffer.alloc(99)]);
  const hash = createHash("shake256", { outputLength: 4096 }).digest();
  const noise = Buffer.concat([Buffer.from([0xff, 0x41, 0x0a]), hash]);
  const junk = { "a.csv": "name,price\nmilk,2\n", "b.png": png, "c.bin": noise };
  for (const [name, bytes] of Object.entries(junk)) {
    await drop(page, file(name, bytes));
    await page.getByText(`${name} was not read: this is no game record`).waitFor();
    assert.equal(await button("Try again").count(), 0);
  }
  await drop(page, file("d.csv", "a,b\n1,2"));
  await page.getByText("d.csv was not read: it has no game").waitFor();
  const verdict = page.getByRole("region", { name: "The verdict" });
  await page.getByLabel("Find players").fill("bob");
  await verdict.getByText("Othello: Bob against Zoe").waitFor();
  await page.getByLabel("Find players").fill("nobody");
  await verdict.waitFor({ state: "detached" });
  await leave();
});

test("dropped files outlive the server", { skip: isSite }, async () => {
  const first = await startServer();
  const { page, leave } = await visit(first, "desktop", "drills");
  await page.getByLabel("Choose archives").setInputFiles(archive);
  await page.getByText("From 3 games.").waitFor();
  await first.stop();
  const second = await startServer("--port", String(first.port));
  after(() => second.stop());
  await page.reload();
  await page.getByText("From 3 games.").waitFor();
  await leave();
});

scenario("a list with a bad move opens up to it", "study", async ({ page, look }) => {
  await paste(page, "f5 d6 c3 a1 c4");
  await page.getByText("3 of 3").waitFor();
  await page.getByRole("alert").getByText("line 1, column 10").waitFor();
  await look("legal-part");
});
