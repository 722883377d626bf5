// What the browser keeps: studies, two tabs, a full store, and the file that holds it all.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { file, tab } from "./board.js";
import { scenariosOn, visit } from "./browser.js";
import { savedBy } from "./downloads.js";
import { inRepository, isSite, ludex, startServer, temporaryFolder } from "./server.js";

const server = await startServer();
after(() => server.stop());
const scenario = scenariosOn(server);
const onSite = { skip: !isSite };

const go = (page, route) => page.goto(`${server.url}/#${route}`);
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function otherTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

/** Plays on the study board. */
async function play(page, moves) {
  await tab(page, "Moves");
  for (const move of moves.match(/../g)) {
    await page.locator(`.square.legal[aria-label^="${move},"]`).click();
    await page.locator(`[aria-label^="${move},"] .disc`).waitFor();
  }
}

async function newStudy(page, moves) {
  await tab(page, "File");
  await click(page, "New");
  await play(page, moves);
}

/** Another tab's change takes a moment to show. */
async function comesTo(read, expected) {
  for (let tries = 0; tries < 200 && String(await read()) !== String(expected); tries++)
    await new Promise((resolve) => setTimeout(resolve, 100));
  assert.deepEqual(await read(), expected);
}

async function hasStudies(page, titles) {
  await go(page, "study");
  await tab(page, "Library");
  await comesTo(() => page.locator(".library bdi").allInnerTexts(), titles);
}

async function has(page, ...phrases) {
  await go(page, "kept");
  for (const phrase of phrases) await page.getByText(phrase, { exact: true }).waitFor();
}

const rows = (page, store) =>
  page.evaluate(async (name) => {
    const result = (request) =>
      new Promise((got) => (request.onsuccess = () => got(request.result)));
    const database = await result(indexedDB.open("ludex"));
    return result(database.transaction(name).objectStore(name).getAll());
  }, store);

async function exported(page) {
  await go(page, "kept");
  return file("mine.zip", await savedBy(page, page.getByRole("button", { name: "Export" })));
}

async function imports(page, zip, outcome) {
  await go(page, "kept");
  await page.getByLabel("Import").setInputFiles(zip);
  await page.getByText(outcome).waitFor();
}

const indexOf = ({ buffer }) => JSON.parse(strFromU8(unzipSync(buffer)["ludex.json"]));
function edited(zip, edit) {
  const index = indexOf(zip);
  edit(index);
  return file(
    "x.zip",
    zipSync({ ...unzipSync(zip.buffer), "ludex.json": strToU8(JSON.stringify(index)) }),
  );
}

async function saveDeck(page, name) {
  await page.getByLabel("The deck's name").fill(name);
  await page.getByRole("button", { name: /^Save (deck|over it)/ }).click();
}

const firstVersion = file("first.zip", readFileSync(inRepository("web/tests/export-1.zip")));

scenario("a study stays from its first change until it is deleted", "study", async (tools) => {
  const { page, press, button, look } = tools;
  await tab(page, "File");
  await page.getByLabel("A game or position").fill('[Black "Ada"]\n[White "Boris"]\nf5 d6');
  await click(page, "Open");
  await page.getByText("2 of 2").waitFor();
  assert.deepEqual(await rows(page, "studies"), []);
  await play(page, "c3");
  await newStudy(page, "f5f6");
  // On its way, this one is for a moment the same as the last.
  await newStudy(page, "f5f6e6");
  await page.reload();
  await hasStudies(page, ["f5f6e6", "f5f6", "Ada against Boris"]);
  await look("studies");

  await press(button("Ada against Boris"));
  await play(page, "d3");
  await click(page, "Undo");
  await click(page, "Undo");
  await hasStudies(page, ["Ada against Boris", "f5f6e6", "f5f6"]);
  await button(/Boris 3 moves/).waitFor();
  await press(button("Delete").first());
  await press(button("Delete for good"));
  await hasStudies(page, ["f5f6e6", "f5f6"]);
});

test("two tabs that change one study keep both versions", async () => {
  const { page, leave } = await visit(server, "desktop", "study");
  await play(page, "f5d6");
  const other = await otherTab(page);
  await play(other, "c5f4");
  await play(page, "c3d3");
  await newStudy(other, "e6");
  await other.close();
  await hasStudies(page, ["e6", "f5d6c3d3", "f5d6c5f4"]);
  await leave();
});

test("two tabs that save decks, miss drills and add archives at once lose none", async () => {
  const { page, leave } = await visit(server, "desktop", "");
  await imports(page, firstVersion, /^Imported/);
  const tabs = [page, await otherTab(page)];
  const inBoth = (work) => Promise.all(tabs.map(work));
  await inBoth((each) => go(each, "velmar"));
  await inBoth((each, index) => saveDeck(each, `Deck ${index}`));
  await inBoth((each, index) => each.getByRole("button", { name: `Deck ${1 - index}` }).waitFor());

  await inBoth((each) => go(each, "drills"));
  await inBoth((each) => each.getByRole("button", { name: "Show the answer" }).waitFor());
  await inBoth((each, index) =>
    each.getByLabel("Choose archives").setInputFiles(file(`${index}.txt`, "f5d6")),
  );
  await inBoth((each) => each.getByText(/0\.txt, 1\.txt|1\.txt, 0\.txt/).waitFor());
  await inBoth((each) => click(each, "Show the answer"));
  await inBoth((each) => each.getByText("Solved 0 of 3.").waitFor());
  await leave();
});

test("what a release left in localStorage is listed and exported", async () => {
  const { page, leave } = await visit(server, "desktop", "");
  const kept = JSON.parse(readFileSync(inRepository("tests/released/2467ad8/stored/browser.json")));
  await page.evaluate((entries) => Object.assign(localStorage, entries), kept);
  await has(page, "1 study", "1 saved deck", "1 missed drill");
  await go(page, "velmar");
  await saveDeck(page, "Friday");
  await go(page, "study");
  await newStudy(page, "e6");
  await hasStudies(page, ["e6", "f5d6c3"]);
  await has(page, "2 saved decks");
  await leave();
});

scenario("an export of version 1 opens, and twice is the same as once", "kept", async (tools) => {
  const { page, button, look } = tools;
  const all = `${isSite ? "1 game, " : ""}1 study, 1 archive file`;
  await imports(page, firstVersion, `Imported ${all}, 1 saved deck, 1 missed drill.`);
  await page.getByText("1 study", { exact: true }).waitFor();
  await look("kept");
  const once = indexOf(await exported(page));
  await imports(page, firstVersion, "first.zip has no new work.");
  assert.deepEqual(indexOf(await exported(page)), once);

  await hasStudies(page, ["f5d6c3"]);
  await go(page, "velmar");
  await button("Tuesday").waitFor();
  await go(page, "drills");
  await page.getByText("You missed this one before.").waitFor();
  await page.getByText("From 2 games.").waitFor();
  if (!isSite) return;
  await go(page, "games");
  await click(page, "Resume");
  await page.locator('[aria-label^="f5,"] .disc').waitFor();
});

test("an import carries a study on, and keeps both where the two differ", async () => {
  const [home, away] = [
    await visit(server, "desktop", "study"),
    await visit(server, "desktop", ""),
  ];
  await play(home.page, "f5d6");
  const early = await exported(home.page);
  await imports(away.page, early, "Imported 1 study.");
  await go(home.page, "study");
  await play(home.page, "c3");
  await imports(away.page, await exported(home.page), "Imported 1 study.");
  await imports(away.page, early, "no new work");
  await hasStudies(away.page, ["f5d6c3"]);

  await away.press(away.button("f5d6c3"));
  await play(away.page, "g5");
  await go(home.page, "study");
  await play(home.page, "d3");
  await imports(away.page, await exported(home.page), "Imported 1 study.");
  await hasStudies(away.page, ["f5d6c3d3", "f5d6c3g5"]);
  await Promise.all([home.leave(), away.leave()]);
});

test("an import replaces no deck and no setting", async () => {
  const { page, button, leave } = await visit(server, "desktop", "");
  await imports(page, firstVersion, /^Imported/);
  const other = edited(firstVersion, ({ shelves, settings }) => {
    Object.values(shelves)[0].decks[0].copies.splice(0, 2, 2, 0);
    settings["velmar.deck"] = "standard";
  });
  await imports(page, other, "Imported 1 saved deck.");
  await imports(page, other, "no new work");
  await go(page, "velmar");
  await button("Tuesday 2").waitFor();
  await leave();
});

test(
  "an import carries a game on, and keeps both games or archives that differ",
  onSite,
  async () => {
    const { page, leave } = await visit(server, "desktop", "");
    const withMoves = (revision, ...moves) =>
      edited(firstVersion, ({ games: [game] }) => {
        game.revision = revision;
        game.progress = JSON.stringify({ ...JSON.parse(game.progress), moves });
      });
    const games = async () =>
      (await rows(page, "games")).map(({ progress }) => JSON.parse(progress).moves.join(""));
    await imports(page, withMoves(3, "f5", "d6"), /^Imported/);
    await imports(page, withMoves(5, "f5", "d6", "c3", "d3"), "Imported 1 game.");
    await imports(page, withMoves(3, "f5", "d6"), "no new work");
    assert.deepEqual(await games(), ["f5d6c3d3"]);
    await imports(page, withMoves(9, "f5", "f6"), "Imported 1 game.");
    await imports(page, withMoves(9, "f5", "f6"), "no new work");
    assert.deepEqual(await games(), ["f5d6c3d3", "f5f6"]);
    await go(page, "games");
    await comesTo(() => page.getByRole("button", { name: "Resume" }).count(), 2);

    const [{ path }] = indexOf(firstVersion).archives;
    const other = file(
      "x.zip",
      zipSync({ ...unzipSync(firstVersion.buffer), [path]: strToU8("e6") }),
    );
    await imports(page, other, /1 archive file\./);
    await imports(page, other, "no new work");
    await go(page, "drills");
    await page.getByText("From 3 games.").waitFor();
    await leave();
  },
);

test("a damaged, foreign or newer file is named and changes nothing", async () => {
  const { page, leave } = await visit(server, "desktop", "");
  const before = indexOf(await exported(page));
  const edit = (change) => edited(firstVersion, change);
  const flipped = Buffer.from(firstVersion.buffer);
  flipped[200] ^= 1;
  for (const [zip, message] of [
    [file("x.zip", "f5d6"), "X.zip is damaged, or is no zip file."],
    [file("x.zip", flipped), "X.zip is damaged at ludex.json."],
    [file("x.zip", zipSync({ "a.txt": strToU8("f5") })), "not a file that Ludex has exported."],
    [edit((index) => (index.version = 3)), "X.zip is of version 3"],
    [edit((index) => (index.studies[0].lines = [5])), "ludex.json/studies/0/lines/0."],
    [edit((index) => (index.studies[0].at = 4)), "ludex.json/studies/0/at."],
    [edit((index) => (index.games[0].progress = "{")), "ludex.json/games/0/progress."],
    [edit((index) => delete index.drills.misses[0].puzzle.game), "misses/0/puzzle/game."],
    [edit((index) => (index.settings["review.place"] = {})), "settings/review.place."],
    [edit((index) => (index.archives[0].path = "gone")), "it lacks gone. Nothing was imported."],
  ])
    await imports(page, zip, message);
  assert.deepEqual(indexOf(await exported(page)), before);
  await leave();
});

/** Only Chromium lets a test set the room that a site has. */
async function limitTo(page, quotaSize) {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(server.url);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  return () => session.send("Storage.overrideQuotaForOrigin", { origin });
}

test("a study that does not fit is refused at once, and kept when there is room", async () => {
  const { page, look, leave } = await visit(server, "phone", "");
  // The site's own files, which it is still storing, would take the room.
  if (isSite) await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  const lift = await limitTo(
    page,
    (await page.evaluate(() => navigator.storage.estimate())).usage + 2 ** 19,
  );
  await go(page, "study");
  await play(page, "e6");
  const noise = () => randomBytes(2 ** 20).toString("base64");
  const large = edited(firstVersion, ({ studies }) => (studies[0].tags.Note = noise()));
  const before = indexOf(await exported(page));
  await imports(page, large, /X.zip does not fit: this browser's store is full.*Nothing was/);
  assert.deepEqual(indexOf(await exported(page)), before);

  await go(page, "study");
  await tab(page, "File");
  const comments = ["B[f5]", "W[d6]", "B[c3]"].map(
    (move) => `;${move}C[${noise().slice(0, 250_000)}]`,
  );
  await page.getByLabel("A game or position").fill(`(;GM[2]${comments.join("")})`);
  await click(page, "Open");
  await page.getByText("3 of 3").waitFor();
  await play(page, "d3");
  await page.getByText("This study was not kept: this browser's store is full.").waitFor();
  await look("unkept");
  await page.reload();
  await page.getByText("This study was not kept").waitFor();
  await hasStudies(page, ["e6"]);
  await lift();
  await click(page, "Try again");
  await hasStudies(page, ["f5d6c3d3", "e6"]);
  assert.equal(await page.getByRole("alert").count(), 0);
  await leave();
});

test("a full localStorage is told, and the page works on", async () => {
  const { page, button, leave } = await visit(server, "desktop", "review");
  await page.evaluate(() => {
    for (let size = 2 ** 24; size >= 1; size /= 2) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {
        continue;
      }
    }
  });
  await page.getByLabel("The record").fill("e6f4e3f6g5d6e7f5c5");
  await click(page, "Judge");
  await page.getByText("was not kept: this browser's store is full.").waitFor();
  await button("Study on the board").click();
  await page.getByRole("heading", { name: "The game is over" }).waitFor();
  await leave();
});

test("a file gives its room back once no tab and no list has it", async () => {
  const { page, leave } = await visit(server, "desktop", "drills");
  const holds = (...names) =>
    comesTo(async () => (await rows(page, "files")).map(({ name }) => name).sort(), names);
  const choose = async (where, label, name) => {
    await where.getByLabel(label).setInputFiles(file(name, "f5d6"));
    await where.locator(".files").getByText(name).first().waitFor();
  };
  await choose(page, "Choose archives", "archive.txt");
  await go(page, "review");
  await choose(page, "Choose files", "first.txt");
  const other = await otherTab(page);
  await other.getByText("first.txt").waitFor();
  await choose(page, "Choose files", "second.txt");
  await choose(page, "Choose files", "third.txt");
  await holds("archive.txt", "first.txt", "third.txt");
  await other.close();
  await click(page, "Put away");
  await holds("archive.txt");
  await go(page, "drills");
  await page.locator(".files summary").click();
  await click(page, "Remove");
  await holds("archive.txt");
  await click(page, "Remove 1 file");
  await holds();
  await leave();
});

test("the browser is asked to keep things at the first work, and not before", onSite, async () => {
  const { page, leave } = await visit(server, "desktop", "review");
  await page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
    navigator.storage.persisted = async () => window.asked > 0;
  });
  await click(page, "Othello");
  await go(page, "kept");
  await page.getByText("The browser has not promised").waitFor();
  await go(page, "study");
  await play(page, "f5d6");
  await go(page, "kept");
  await page.getByText("The browser has promised").waitFor();
  assert.equal(await page.evaluate(() => window.asked), 1);
  await leave();
});

test("an archive replaces another of its name only if one says so", async () => {
  const { page, leave } = await visit(server, "desktop", "drills");
  const choose = async (games, total) => {
    await page
      .getByLabel("Choose archives")
      .setInputFiles(file("club.txt", "f5d6\n".repeat(games)));
    await page.getByText(`From ${total} games.`).waitFor();
  };
  await choose(2, 2);
  page.once("dialog", (question) => question.dismiss());
  await choose(3, 5);
  page.once("dialog", (question) => question.accept());
  await choose(4, 4);
  await leave();
});

test("of a year of WTHOR that both have, the longer file stays", async () => {
  const withGames = async (games) => {
    const path = `${temporaryFolder()}/WTH_2022.wtb`;
    const input = "e6f4e3f6g5d6e7f5c5\n".repeat(games);
    execFileSync(ludex, ["convert", "--to", "wthor", "-o", path], { input, stdio: "pipe" });
    const person = await visit(server, "desktop", "drills");
    await person.page.getByLabel("Choose archives").setInputFiles(path);
    await person.page.getByText(`From ${games} games.`).waitFor();
    return { ...person, zip: await exported(person.page) };
  };
  const [early, late] = [await withGames(2), await withGames(3)];
  await imports(early.page, late.zip, "Imported 1 archive file");
  await imports(late.page, early.zip, "has no new work");
  for (const { page, leave } of [early, late]) {
    await go(page, "drills");
    await page.getByText("From 3 games.").waitFor();
    await leave();
  }
});

test("the names and decks of two at one device are exported", async () => {
  const { page, button, leave } = await visit(server, "desktop", "velmar");
  await page.getByText("Each other", { exact: true }).click();
  await page.getByRole("textbox").first().fill("Ada");
  await page.getByRole("textbox").last().fill("Boris");
  await button("Start game").click();
  await button(/^I am/).click();
  await page.getByText("My own").click();
  await button("Remove Guardian").click();
  const stored = await page.evaluate(() => Object.keys(localStorage));
  assert.ok(stored.some((key) => key.startsWith("ludex.of.Ada.velmar.deck.")));
  const { settings } = indexOf(await exported(page));
  assert.deepEqual(
    stored.filter((key) => !(key.slice("ludex.".length) in settings)),
    [],
  );
  await leave();
});
