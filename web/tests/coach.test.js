// The library, the repertoire, the report and the drills that come of them.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { drop, ffo1, file, paste, square, tab } from "./board.js";
import { scenariosOn, visit } from "./browser.js";
import { savedBy } from "./downloads.js";
import { startServer } from "./server.js";

const server = await startServer();
after(() => server.stop());
const scenario = scenariosOn(server);

const go = (page, route) => page.goto(`${server.url}/#${route}`);
const sees = (page, text) => page.getByText(text).first().waitFor();
const pgn = (black, white, moves) =>
  `[Date "2020"]\n[Black "${black}"]\n[White "${white}"]\n\n${moves}\n\n`;

async function addLine({ page, button }, moves, count) {
  await paste(page, moves);
  await tab(page, "Coach");
  await button("Add the moves so far").click();
  await sees(page, `Added ${count} new move`);
}

scenario("notes, marks and a name survive SGF both ways", "study", async (tools) => {
  const { page, press, button, look } = tools;
  await paste(page, "f5d6c3");
  await press(button("Comment"));
  await page.getByLabel("Your comment").pressSequentially("Tiger [next]");
  await press(button("Interesting"));
  await press(button("Triangle"));
  await press(button("d3,"));
  await press(button("Letter"));
  await press(button("c3,"));
  await look("notes");
  await tab(page, "File");
  await page.getByLabel("The name of this study").fill("Für Zoë");
  const sgf = String(await savedBy(page, button("Save: SGF")));
  assert.match(sgf, /GN\[Für Zoë\].*;B\[c3\]C\[Tiger \[next\\\]\]IT\[\]LB\[c3:A\]TR\[d3\]/s);

  await press(page.getByText("Diagram", { exact: true }));
  await page.getByLabel("From move").fill("2");
  await page.getByLabel("Black and white").check();
  await page.getByLabel("Caption").fill("A <b> & c");
  await page.locator("img[src*='%26lt%3Bb']").waitFor();
  await look("diagram");
  const svg = String(await savedBy(page, button("Save as SVG")));
  const texts = [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
  assert.deepEqual(texts.slice(16), ["2", "3", "A &lt;b&gt; &amp; c"]);
  assert.equal(String((await savedBy(page, button("Save as PNG"))).subarray(1, 4)), "PNG");

  await press(button("New"));
  await paste(page, sgf);
  await page.getByRole("note").getByText("Tiger [next]").waitFor();
  for (const name of ["3.c3!?", "marked △", "c3, black, marked A"])
    await page.getByRole("button", { name }).waitFor();
});

scenario("the library takes, finds and exports games", "study", async (tools) => {
  const { page, press, button, look } = tools;
  const sound =
    pgn("Lévy", "Bob", "e6 f4 e3 f6 g5 d6 e7 f5 c5").replace("\n\n", '\n[Result "64-0"]\n\n') +
    pgn("Ann", "Bob", "f5 f6");
  await tab(page, "Library");
  await drop(page, file("club.pgn", sound + pgn("Ann", "Cy", "f5 a1")));
  await sees(page, /club.pgn, line 18: .*a1/);
  assert.equal(await page.locator(".library li").count(), 0);
  await press(button("Add the 2 sound games"));
  await sees(page, "Added 2 games.");
  const all = await savedBy(page, button("Export 2 studies"));
  await page.getByLabel("Search the library").fill("bob levy");
  await sees(page, "1 study found.");
  await look("library");
  await page.getByLabel("Add games").setInputFiles(file("all.sgf", all));
  await sees(page, "Added 0 games. The library had 2 already.");
});

scenario("a repertoire knows positions, and is drilled by the calendar", "study", async (tools) => {
  const { page, press, button, look } = tools;
  await page.getByText("Black to move").waitFor();
  await drop(page, file("games.txt", "f5d6c3\nf5d6c5\nf5f4\ne6d6\n"));
  await press(button("Explore them"));
  await sees(page, "From 4 games.");
  await addLine(tools, "f5d6c3d3c4f4c5", 4);
  // The same Tiger, mirrored and by another order of moves.
  await addLine(tools, "e6f4d3c4c3d6e3", 2);
  await addLine(tools, "f5f6f7", 1);
  await button(/^3.f7\? loses about/).waitFor();
  await button("2.f4 in 2 games").waitFor();
  await look("repertoire");

  await paste(page, "c4e3f6e6f5c5c3");
  await press(button("As Black, you left your repertoire with 7.c3, where it has f4"));
  await sees(page, "6 of 7");
  await paste(page, "f5");
  await tab(page, "Explorer");
  await button("f4 no answer").waitFor();
  await look("explorer-gaps");

  await tab(page, "Coach");
  await press(page.getByRole("link", { name: "Drill: 6 due" }));
  await press(square(page, "d3"));
  await sees(page, "d3 is right");
  await press(button("Next position"));
  await press(square(page, "c7"));
  await sees(page, "Play c3 or c4. This position will come back.");
  await look("repertoire-drill");
  await page.reload();
  await sees(page, "5 of 6 positions due today.");
  await page.addInitScript(() => {
    const later = Date.now() + 30 * 86_400_000;
    Date.now = () => later;
  });
  await page.reload();
  await sees(page, "6 of 6 positions due today.");
});

test("a move leaves the repertoire with all that only it leads to, and an export has the rest", async () => {
  const tools = await visit(server, "desktop", "study");
  const { page, button } = tools;
  await addLine(tools, "f5d6c3d3c4f4c5", 4);
  await addLine(tools, "f5d6c4d3c3f4c5", 2);
  await paste(page, "f5d6");
  await tab(page, "Coach");
  await page.locator(".form", { hasText: "play c3" }).getByText("Remove").click();
  await button("Remove 2 moves").click();
  await sees(page, "4 positions");
  await page.getByText("1 line", { exact: true }).click();
  await button("f5d6c4d3c3f4c5").waitFor();
  await go(page, "kept");
  const zip = file("mine.zip", await savedBy(page, button("Export")));
  const other = await visit(server, "desktop", "kept");
  await other.page.getByLabel("Import").setInputFiles(zip);
  await sees(other.page, "Imported 4 moves of your repertoire.");
  await Promise.all([tools.leave(), other.leave()]);
});

scenario("a report finds a mistake, which is then tried again", "study", async (tools) => {
  const { page, press, button, look } = tools;
  await paste(page, `[Black "Ann"]\n[White "Bob"]\n[FEN "${ffo1}"]\n\na4`);
  await press(button("Write the analysis"));
  await page.getByRole("note").getByText("(-22) loses 40; g8 (+18) was better.").waitFor();
  await tab(page, "Coach");
  await tab(page, "Report");
  await press(page.getByText("Your library"));
  await page.getByLabel("Your name").fill("ann");
  await press(button("Report on 1 game"));
  await sees(page, "loses 40.0 discs a game");
  await look("report");
  const lessons = page.getByRole("region", { name: "Positions to look at" });
  await lessons.getByText("1.a4 loses 40; g8 was better.").waitFor();
  await press(lessons.getByRole("button", { name: "Drill these" }));
  await sees(page, "They are among your drills.");

  await go(page, "drills");
  await tab(page, "Mistakes");
  await press(square(page, "h1"));
  await sees(page, "Play g8. This position will come back.");
  await look("mistake-drill");
  await press(button("Next position"));
  await press(square(page, "g8"));
  await sees(page, "0 of 1 position due today. The next comes on");
});

scenario("a repeated mistake of an opponent comes with its refutation", "study", async (tools) => {
  const { page, press, button, look } = tools;
  await tab(page, "Coach");
  await tab(page, "Prepare");
  const games = ["f5 f6 f7", "e6 f6 g6", "f5 d6 c7"].map((moves) => pgn("Bob", "Ann", moves));
  await drop(page, file("club.pgn", games.join("")));
  await page.getByLabel("Opponent").fill("bob");
  await press(button("Prepare against Bob"));
  await press(button(/^3.f7\?.*Played 2 times, last in 2020.*Answer/));
  assert.equal(await button("3.c7").count(), 0);
  await look("prepare");
  await press(button("Add to my repertoire with White"));
  await sees(page, "Added 2 new moves for White.");
  await press(button("Take back"));
  await sees(page, "They are taken out again.");
  await tab(page, "Moves");
  await page.getByRole("note").getByText("Played 2 times").waitFor();
});

scenario("an opening of a list is drilled, and played out", "drills", async (tools) => {
  const { page, press, button, look } = tools;
  await tab(page, "Openings");
  await page.getByLabel("Choose a list").setInputFiles(file("list.txt", "f5f6\nf5f6\n"));
  await press(square(page, "f7"));
  await sees(page, "Not f7");
  await look("opening-drill");
  await press(button("Go on with e6"));
  await sees(page, /^f5f6e6..$/);
  await press(button("Play from here"));
  await page.getByRole("heading", { name: "Your move" }).waitFor();
  await go(page, "kept");
  await sees(page, "1 mistake to try again");
});
