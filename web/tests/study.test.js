import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { ffo1, square } from "./board.js";
import { scenariosOn } from "./browser.js";
import { savedBy } from "./downloads.js";
import { isSite, ludex, startServer } from "./server.js";

const folder = mkdtempSync(`${tmpdir()}/ludex-`);
spawnSync(ludex, [
  "match",
  "othello",
  "--bot",
  "Ann Lee=club",
  "--bot",
  "Bob Lee=casual",
  "--games",
  "120",
  "--opening-moves",
  "0",
  "--db",
  `${folder}/club.db`,
]);
const server = await startServer(folder);
after(() => {
  server.stop();
  rmSync(folder, { recursive: true });
});
const scenario = scenariosOn(server);

const ask = async (route, query) =>
  (
    await fetch(`${server.url}/api/othello/${route}?${new URLSearchParams(query)}`, {
      method: "POST",
    })
  ).json();
const moveList = async (page) =>
  (await page.getByRole("group", { name: "The moves" }).innerText()).replace(/\s+/g, "");

const saved = async ({ page, button }, title) =>
  String(await savedBy(page, button(`Save: ${title}`)));

/** The server was started with it. */
async function addArchive(page) {
  if (isSite) await page.getByLabel("Choose archives").setInputFiles(`${folder}/club.db`);
}

test(
  "a search deepens while it is watched, and stops when it is left",
  { skip: isSite },
  async () => {
    const depth = async () =>
      Math.min(
        ...(await ask("values", { board: "x", line: "f5d6c3" })).moves.map((move) => move.depth),
      );
    for (const first = await depth(); (await depth()) <= first;);
    const ticks = () => readFileSync(`/proc/${server.pid}/stat`, "utf8").split(" ")[13];
    await ask("values", { board: "x" });
    for (let before; before !== ticks(); await new Promise((resolve) => setTimeout(resolve, 300)))
      before = ticks();

    let values;
    while (!(values = await ask("values", { board: "x", line: ffo1 })).done);
    assert.deepEqual(
      values.moves.slice(0, 2).map(({ move, value, exact }) => [move, value, exact]),
      [
        ["g8", 18, true],
        ["h1", 12, true],
      ],
    );
    assert.match((await ask("line", { line: "f5a1" })).error.message, /a1/);
  },
);

scenario("variations are played, kept, saved and opened again", "study", async (tools) => {
  const { page, press, button, look } = tools;
  await page.getByRole("button", { name: /^f5, about/ }).waitFor();
  await press(square(page, "f5"));
  await page.keyboard.type("d6c3d3c4");
  await page.getByRole("heading", { name: "White to move · Tiger" }).waitFor();
  await press(button("2.d6"));
  await square(page, "c5").waitFor();
  await page.keyboard.type("c5");
  await page.locator(".variation").waitFor();
  await page.reload();
  assert.equal(await moveList(page), "1.f52.d63.c33.c54.d35.c4");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("End");
  await press(button("Graph this line"));
  await page.locator(".chart").waitFor();
  await look("study");
  await press(button("Rotate"));
  assert.equal(await moveList(page), "1.e62.f43.c33.e34.c45.d3");

  await press(page.getByRole("tab", { name: "File" }));
  assert.equal(await saved(tools, "Transcript"), "e6f4c3c4d3\n");
  const sgf = await saved(tools, "SGF");
  await look("study-file");
  await press(button("New"));
  await page.getByLabel("A game or position").fill(sgf);
  await press(button("Open"));
  // It opens on its graph, with the variation marked.
  await page.locator(".chart .fork").waitFor();
  await page.getByText("0 of 5").waitFor();
  await press(button("3.c3"));
  await press(button("Delete move"));
  assert.equal(await moveList(page), "1.e62.f43.e3");
  await press(button("Undo"));
  assert.equal(await moveList(page), "1.e62.f43.c33.e34.c45.d3");
});

scenario(
  "comments are shown and saved, and an illegal variation is named",
  "study",
  async (tools) => {
    const { page, press, button, look } = tools;
    await press(page.getByRole("tab", { name: "File" }));
    await page
      .getByLabel("A game or position")
      .fill("(;GM[2]KM[1];B[f5]C[<b>First</b>\nof all]TR[dc](;W[d6])(;W[f6]C[Diagonal];B[a1]))");
    await press(button("Open"));
    await page.getByText(/move 3, Black at a1, is illegal/).waitFor();
    await press(page.getByRole("tab", { name: "Moves" }));
    await press(button("1.f5"));
    await page.getByRole("note").getByText("<b>First</b> of all").waitFor();
    await look("study-comment");
    await press(button("Rotate"));
    await press(page.getByRole("tab", { name: "File" }));
    assert.match(
      await saved(tools, "SGF"),
      /KM\[1\].*;B\[e6\]C\[<b>First<\/b>\nof all\]TR\[c4\].*W\[f6\]C\[Diagonal\]/s,
    );
  },
);

scenario(
  "a position is set up, solved and played against a bot",
  "study",
  async ({ page, press, button, look }) => {
    await press(page.getByRole("tab", { name: "File" }));
    await page.getByLabel("A game or position").fill(ffo1);
    await press(button("Open"));
    await button("g8, exactly +18").waitFor();
    await look("study-exact");
    await press(page.getByRole("tab", { name: "File" }));
    await press(button("Set up"));
    await press(button("Clear"));
    await page.getByText("The board is empty.").waitFor();
    await press(button("a1,"));
    await page.reload();
    await press(page.getByRole("group", { name: "Disc" }).getByText("White"));
    await press(button("b1,"));
    await press(page.getByRole("group", { name: "To move" }).getByText("White"));
    await page.getByText("Black to move, since White must pass.").waitFor();
    await look("study-setup");
    await press(button("Done"));
    await button("c1, exactly +64").waitFor();
    await press(page.getByRole("tab", { name: "Moves" }));
    await press(button("Play from here"));
    await page.getByRole("heading", { name: "Your move" }).waitFor();
    await press(square(page, "c1"));
    await page.getByRole("heading", { name: "You win, 64 to 0" }).waitFor();
  },
);

scenario("review lets one play the better move", "review", async ({ page, press, button }) => {
  await page.getByLabel("The record").fill("e6f4e3f6g5d6e7f5c5");
  await press(button("Judge"));
  await press(button("Dearest move").or(button("Turning point")).last());
  await press(button(/^Play .. instead/));
  await page.locator(".variation [aria-current]").waitFor();
});

scenario(
  "the explorer leads to a player's games",
  "study",
  async ({ page, press, button, look }) => {
    await press(page.getByRole("tab", { name: "Explorer" }));
    await addArchive(page);
    await page.getByText("120 games came here").waitFor();
    await press(square(page, "c4"));
    await page.getByLabel("Player", { exact: true }).fill("lee");
    await press(page.getByRole("group", { name: "Players of that name" }).getByText("Bob Lee"));
    await page.getByLabel("That player's colour").selectOption("white");
    await page.getByText("60 games of Bob Lee came here. Scores are White's").waitFor();
    await press(button("Usual lines and mistakes"));
    await button(/loses about/)
      .first()
      .waitFor();
    await look("explorer");
    await press(page.getByRole("group", { name: "The games" }).getByRole("button").first());
    await page.locator(".chart").waitFor();
    assert.match(await moveList(page), /^1\.c42\./);
    await look("study-game");
  },
);

scenario(
  "a drill is played out, and a missed one comes back",
  "drills",
  async ({ page, press, button, look }) => {
    const position = async () => {
      await page.locator(".square.legal").first().waitFor();
      const cells = await page
        .locator(".square")
        .evaluateAll((all) =>
          all.map((each) =>
            each.querySelector(".black") ? "X" : each.querySelector(".white") ? "O" : "-",
          ),
        );
      return `${cells.join("")} ${(await page.locator(".tally bdi").first().innerText()) === "You" ? "X" : "O"}`;
    };
    const ranked = async () =>
      JSON.parse(
        spawnSync(ludex, ["solve", "--all", "--json", "--hash", "1"], { input: await position() })
          .stdout,
      ).moves;
    const next = async () => {
      await press(button("Next puzzle"));
      await button("Show the answer").waitFor();
    };
    await addArchive(page);
    const missed = await position();
    await look("drill");
    await press(square(page, (await ranked()).at(-1).move));
    await page.getByRole("heading", { name: /gives the (win|draw) away/ }).waitFor();
    await look("drill-missed");

    await next();
    const end = page.getByRole("heading", { name: /^(Won|Drawn), / });
    while (!(await end.count())) {
      const { move } = (await ranked())[0];
      await press(square(page, move));
      await page.locator(`[aria-label^="${move},"] .disc`).waitFor();
      await end.or(page.locator(".square.legal")).first().waitFor();
    }
    await page.getByText("Solved 1 of 2. To come back: 1.").waitFor();
    await page.reload();
    await end.waitFor();
    await next();
    await press(button("Show the answer"));
    const shown = await position();
    await page.reload();
    assert.equal(await position(), shown);
    await next();
    await page.getByText("You missed this one before.").waitFor();
    assert.equal(await position(), missed);
  },
);

scenario(
  "Undo takes back the last change, Redo brings it back, and each tab has its own board",
  "study",
  async ({ page, press, button }) => {
    await page.getByText("Black to move").waitFor();
    await page.keyboard.type("F5d6c3");
    await page.getByText("3 of 3").waitFor();
    await press(button("Undo"));
    await page.getByText("2 of 2").waitFor();
    await press(button("Redo"));
    const second = await page.context().newPage();
    await second.goto(page.url());
    await second.getByRole("button", { name: "Delete move" }).click();
    await second.getByText("2 of 2").waitFor();
    await page.reload();
    await page.getByText("3 of 3").waitFor();
  },
);
