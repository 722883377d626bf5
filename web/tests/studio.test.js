import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { file, tab } from "./board.js";
import { scenariosOn, visit } from "./browser.js";
import { savedBy } from "./downloads.js";
import { inRepository, ludex, startServer } from "./server.js";

const server = await startServer();
after(() => server.stop());
const scenario = scenariosOn(server);

const sees = (where, text) => where.getByText(text).first().waitFor();
const choose = (where, label, option) =>
  where.getByLabel(label, { exact: true }).last().selectOption({ label: option });
const faceOf = (page) => page.getByRole("region", { name: "The card's face" });
const printed = (...flags) => JSON.parse(execFileSync(ludex, ["cards", "--json", ...flags]));

const tiny = {
  version: 2,
  rules: { turns: 1, deck_size: 2, starting_hand: 2 },
  cards: [
    { name: "Ant", cost: 1, power: 1, notes: { Artist: "=Zoë" } },
    { name: "Bear", cost: 1, power: 9, flavour: "<img src=x onerror=alert(1)>" },
  ],
};

async function open(page, set) {
  await page.getByLabel("Open JSON").setInputFiles(file("Zoo.json", JSON.stringify(set)));
  await faceOf(page).waitFor();
}

async function saved({ page, button }, title) {
  await tab(page, "Send");
  return savedBy(page, button(title));
}

test("the forms show every word and number of the expansion, and saving gives it back", async () => {
  const tools = await visit(server, "desktop", "studio");
  const { page, button } = tools;
  const expansion = printed("--cards", inRepository("examples/expansion.json"));
  await button("Start from the expansion").click();
  const leavesOf = (value) =>
    typeof value === "object" ? Object.values(value).flatMap(leavesOf) : String(value);
  for (const kind of ["cards", "locations"]) {
    await tab(page, kind);
    for (const [at, { name, ability, abilities = ability ?? [] }] of expansion[kind].entries()) {
      await page.locator(".roster .games button").nth(at).dispatchEvent("click");
      await page.locator(".showcase").getByText(name).first().waitFor();
      const shown = await page
        .locator(".ability-form :is(input, option:checked, [aria-pressed=true])")
        .evaluateAll((all) =>
          all.map((one) => (one.matches("input") ? one.value : (one.text ?? one.innerText))),
        );
      for (const leaf of leavesOf(abilities).filter((one) => !["true", "false"].includes(one))) {
        const place = shown.indexOf(leaf.replaceAll("_", " "));
        assert.ok(place >= 0, `${name} lacks ${leaf}`);
        shown.splice(place, 1);
      }
    }
  }
  assert.deepEqual(JSON.parse(await saved(tools, "Save as JSON")), expansion);
  await tools.leave();
});

scenario("a card is made in forms, with its faults at their fields", "studio", async (tools) => {
  const { page, press, button, look } = tools;
  await press(button("Start from the base set"));
  await press(button("Add a card"));
  await page.getByLabel("Name", { exact: true }).fill("Imp");
  await page.getByLabel("Cost", { exact: true }).press("End");
  await page.keyboard.type("01");
  await sees(page.locator(".row", { hasText: "cost" }), "from 0 to 100");
  await page.keyboard.press("Backspace");
  await press(button("Add an ability"));
  await choose(page, "Ability 1: what", "create");
  await sees(faceOf(page), "On reveal");
  await choose(page, "trigger", "ongoing");
  await sees(page.locator(".ability-form"), "'create' needs a trigger");
  await look("studio-fault");
  await choose(page, "trigger", "reveal");
  await choose(page, "create", "by name");
  await choose(page, "create by name", "Gale");
  await choose(page.locator(".ability-form"), "Add…", "only if");
  await sees(faceOf(page), /On reveal.*Gale/);
  await page.getByRole("group", { name: "Its worth" }).getByText("±").waitFor();
  await look("studio");

  await press(page.locator(".roster").getByText("Gale"));
  await page.getByLabel("Name", { exact: true }).pressSequentially("na");
  await press(button("Undo"));
  await press(button("Redo"));
  const name = await page.getByLabel("Name", { exact: true }).inputValue();
  await page.getByRole("group", { name: "Its worth" }).waitFor();
  await page.reload();
  const { cards } = JSON.parse(await saved(tools, "Save as JSON"));
  assert.equal(name.length, 6);
  assert.deepEqual(cards.at(-1).ability, {
    on: "reveal",
    when: { count: { side: "friendly", place: "here" }, at_least: 1 },
    create: name,
    to: { place: "here" },
  });
});

scenario("a set is measured, tuned and read back from a spreadsheet", "studio", async (tools) => {
  const { page, press, button, look } = tools;
  await open(page, tiny);
  const table = String(await saved(tools, "Save as a spreadsheet"));
  await page
    .getByLabel("Read a file back")
    .setInputFiles(file("z.csv", table.replace(",9,", ",3,")));
  await sees(page, "The set is now that of z.csv");
  await tab(page, "Measure");
  // With one play each, the stronger card can only help.
  await button(/^Bear was 1\/9.* \+[\d.]+ ±/).waitFor();
  await button(/^Ant.* -[\d.]+ ±/).waitFor();
  await press(page.getByText("Tune costs and powers"));
  await choose(page.getByRole("group", { name: "Locked cards" }), "Add…", "Bear");
  await page.getByLabel("The most cost").fill("1");
  await page.getByLabel("The least cost").fill("1");
  await press(button("Tune").last());
  await sees(page, "Ant: power 1 → 3");
  await look("studio-measure");
  await press(button("Take the edit of Ant"));
  const { cards } = JSON.parse(await saved(tools, "Save as JSON"));
  assert.deepEqual(cards[0], { ...tiny.cards[0], power: 3 });
});

test("a deleted card leaves its decks, and Undo spares another tab's work", async () => {
  const { page, button, leave } = await visit(server, "desktop", "studio");
  await button("Start from the expansion").click();
  await button("Delete the card").click();
  await button("Go there").click();
  await sees(page, "11 of 12 cards.");
  await page.getByRole("img", { name: /^Cinder Moth.*gain 2 energy/ }).waitFor();
  await page.keyboard.press("Control+z");
  await sees(page, "12 of 12 cards.");
  await tab(page, "Locations");
  await button("Add a location").click();
  await button("Add an ability").click();
  await sees(page.locator(".sentence"), /1.* power/);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "Add a location" }).click();
  await sees(page, "New location 2");
  assert.equal(await button("Undo").count(), 0);
  await leave();
});

scenario("the bench tells what a play does", "studio", async ({ page, press, button, look }) => {
  const ability = { on: "reveal", target: { cards: { side: "enemy" } }, destroy: true };
  await open(page, { ...tiny, cards: [{ ...tiny.cards[0], ability }, tiny.cards[1]] });
  await tab(page, "Bench");
  await choose(page.getByRole("group", { name: "Player 2: left" }), "Add…", "Bear");
  await press(button("Ant at the left"));
  await sees(page.getByRole("list", { name: "What happened" }), /Bear.*destroyed|destroy.*Bear/);
  await look("studio-bench");
  await press(button("Take back"));
  await page.getByRole("img", { name: /^Bear/ }).waitFor();
});

test("a playtester plays from a link, and their record opens in Review", async () => {
  const designer = await visit(server, "desktop", "studio");
  await open(designer.page, tiny);
  await tab(designer.page, "Play");
  await designer.button("Start game").click();
  await sees(designer.page, "Turn 1 of 1");
  await tab(designer.page, "Send");
  const link = await designer.page.getByLabel("The playtest link").inputValue();
  const { page, button, press, look, leave } = await visit(server, "small", link.split("#")[1]);
  await sees(page, "You are playtesting Zoo");
  await press(button("Start game"));
  await look("playtest");
  await press(button("End turn"));
  await button("Review").waitFor();
  const record = await savedBy(page, button("Download"));
  assert.match(String(record), /onerror/);
  assert.doesNotMatch(String(record), /Artist/);
  await designer.page.goto(`${server.url}/#review`);
  await designer.page.getByLabel("Choose files").setInputFiles(file("velmar.jsonl", record));
  await designer.page.getByRole("region", { name: "The verdict" }).waitFor();

  const linkOf = (text) => `playtest/${gzipSync(`X\n${text}`).toString("base64url")}`;
  const picture = "https://example.org/a.png";
  for (const [route, message] of [
    [link.split("#")[1].slice(0, -30), "was cut short"],
    [linkOf(" ".repeat(2 ** 24)), "holds more than 1 MiB"],
    [
      linkOf(JSON.stringify({ ...tiny, cards: [{ ...tiny.cards[0], picture }] })),
      "a picture is an emoji",
    ],
  ]) {
    await page.goto(`${server.url}/#${route}`);
    await sees(page, message);
  }
  await Promise.all([leave(), designer.leave()]);
});

test("the base set prints as two sheets of poker-sized cards", async () => {
  const { page, button, leave } = await visit(server, "desktop", "studio");
  await button("Start from the base set").click();
  await tab(page, "Send");
  await button("Print 2 sheets").waitFor();
  await page.emulateMedia({ media: "print" });
  const { width, height } = await page.locator(".sheet .preview").first().boundingBox();
  assert.deepEqual(
    [width, height].map((pixels) => Math.round((pixels * 25.4) / 96)),
    [63, 88],
  );
  for (const format of ["A4", "Letter"])
    assert.equal(String(await page.pdf({ format })).match(/\/Type \/Page\b/g).length, 2);
  await leave();
});
