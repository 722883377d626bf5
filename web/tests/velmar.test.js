import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { visit } from "./browser.js";
import { inRepository, isSite, startServer } from "./server.js";

const server = await startServer();
after(server.stop);

const visiting = (name, device, route, steps) =>
  test(name, async () => {
    const person = await visit(server, device, route);
    await steps({ ...person, sees: (text) => person.page.getByText(text).first().waitFor() });
    await person.leave();
  });

/** Runs in the page. Each new game gets these members, whatever the form says. */
function wish(wishes) {
  const { stringify } = JSON;
  JSON.stringify = (value, ...rest) =>
    stringify(
      value?.game && !value.id && "name" in value ? { ...value, ...wishes } : value,
      ...rest,
    );
}

/** The expansion against a bot, as Player 1. Seed 5 deals Silent Cloister, Wishing Well and Windmill Hill. */
async function deal({ page, press, button }, order, seed = 5) {
  const options = { set: "expansion", order, "named-deck": "Ashen Court" };
  await page.evaluate(wish, { seed, seat: 1, bot: "random", options });
  await press(button("Start game"));
  await button("End turn").waitFor();
}

const held = (page, name) => page.locator(".hand").getByRole("button", { name });
const turnIs = (page, turn) =>
  page.locator(".coach:not(.telling)").getByText(`Turn ${turn} of 6`).waitFor();

async function play({ page, press, button }, name, place) {
  await press(held(page, name));
  await press(button(`Play ${name} at the ${place}`));
  await held(page, name).waitFor({ state: "detached" });
}

async function endTurns({ page, press, button }, ...turns) {
  for (const turn of turns) {
    await press(button("End turn"));
    await turnIs(page, turn + 1);
  }
}

visiting(
  "a play that shows no secret returns, and what a location does is told and named",
  "desktop",
  "velmar",
  async (person) => {
    const { page, press, button, sees } = person;
    await deal(person, "fixed");
    await play(person, "Cinder Moth", "left");
    await press(button("Take back"));
    await held(page, "Cinder Moth").waitFor();
    await endTurns(person, 1, 2);
    await play(person, "Cinder Moth", "center");
    await sees("Wishing Well: a card in your deck gains 1 power.");
    await endTurns(person, 3, 4, 5);
    const raised = page.locator(".held:has(.power.raised)");
    await press(raised);
    await press(button(/^Play .* at the right/));
    await sees("printed, +1 from Wishing Well");
  },
);

visiting("a play that is not allowed has its cause", "desktop", "velmar", async (person) => {
  const { page, press, sees } = person;
  await deal(person, "fixed", 118);
  await press(held(page, /cost [5-7]/).first());
  await sees(/costs [5-7], but only 1 energy is left/);
  await page.keyboard.press("Escape");
  await endTurns(person, 1, 2, 3, 4, 5);
  await press(held(page, /cost [56]/).first());
  await sees(/^Rope Bridge forbids playing/);
});

visiting("a reveal is paused, skipped and seen again", "desktop", "velmar", async (person) => {
  const { page, press, button, sees } = person;
  await deal(person, "simultaneous");
  await endTurns(person, 1, 2);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await play(person, "Wildfire", "left");
  await Promise.all([page.locator(".telling").waitFor(), press(button("End turn"))]);
  await press(button("Pause"));
  const told = await page.locator(".telling p").textContent();
  await page.clock.runFor(4000);
  assert.equal(await page.locator(".telling p").textContent(), told);

  await press(page.locator(".end-turn"));
  await turnIs(page, 4);
  // Silent Cloister stops its ability. A card that got a second id from that would leave a ghost.
  const idNow = () =>
    page.locator(".left .card", { hasText: "Wildfire" }).getAttribute("data-card");
  const id = await idNow();
  await press(button("Show it again"));
  await page.locator(".telling").getByText("You play Wildfire at the left.").waitFor();
  assert.equal(await idNow(), id);
  await turnIs(page, 4);
  assert.equal(await page.locator(".card:is(.hidden, .destroyed, .taken)").count(), 0);
  await page.reload();
  await sees("Turn 4 of 6");
});

visiting("a phone shows the whole table, and a tap enlarges", "small", "velmar", async (person) => {
  const { page, press, button, look } = person;
  const widthOf = async (selector) => (await page.locator(selector).boundingBox()).width;
  await deal(person, "simultaneous");
  for (const part of await page.locator(".location, .held, .end-turn").all()) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= 720);
  }
  await press(held(page, "Cinder Moth"));
  assert.ok((await widthOf(".peek .card")) > 170);
  await look("velmar-picked");
  await press(button("Play Cinder Moth at the left"));
  for (const [name, text] of [
    ["Cinder Moth", "you gain 2 energy next turn"],
    ["Silent Cloister", "Entrances are made quietly."],
  ]) {
    await press(button(`Read ${name}`));
    await page.getByRole("dialog", { name }).getByText(text).waitFor();
    assert.ok((await widthOf("dialog .card")) > 280);
    await press(button("Close"));
  }
});

visiting("a deck is built, saved, renamed and replaced", "desktop", "velmar", async (person) => {
  const { page, press, button } = person;
  const names = () => page.locator(".builder .name").allTextContents();
  const saved = page.getByRole("group", { name: "Saved decks" }).getByRole("button");
  await press(page.getByText("Expansion", { exact: true }));
  await press(page.getByText("My own"));
  const costs = (await page.locator(".builder .cost").allTextContents()).map(Number);
  assert.deepEqual(
    costs,
    costs.toSorted((one, next) => one - next),
  );
  const { cards } = JSON.parse(readFileSync(inRepository("examples/expansion.json")));
  await press(button("Cost 5:"));
  assert.deepEqual(
    await names(),
    cards.flatMap(({ name, cost, token }) => (cost === 5 && !token ? name : [])).sort(),
  );
  await press(button("Cost 5:"));
  await page.getByLabel("Find a card").fill("cinder m");
  await press(button("Remove Cinder Moth"));
  assert.deepEqual(await names(), ["Cinder Moth"]);
  await button("Cost 1: 2 cards").waitFor();

  for (const [name, deed] of [
    ["Moths", "Save deck"],
    ["Zeal", "Save deck"],
    ["Ash", "Rename"],
  ]) {
    await page.getByLabel("The deck's name").fill(name);
    await press(button(deed));
    await saved.getByText(name).waitFor();
  }
  await press(button("Add Cinder Moth"));
  await press(button("Save over it"));
  await page.locator(".shelf .primary").waitFor();
  assert.deepEqual(await saved.allTextContents(), ["Ash", "Moths"]);
  await press(button("Moths"));
  await page.getByText("11 of 12 cards").waitFor();
});

visiting(
  "Player 2 reviews a lost game from their own side",
  "desktop",
  "velmar",
  async (person) => {
    const { page, press, button, sees } = person;
    await page.evaluate(wish, { seed: 1, seat: 2, name: "Bo" });
    await press(button("Start game"));
    await endTurns(person, 1, 2, 3, 4, 5);
    await press(button("End turn"));
    await press(button("Review"));
    await sees("Here Bo has a chance of about 0%");
    const below = page.locator(".location").first().getByRole("group").last();
    assert.equal(await below.getAttribute("aria-label"), "Cards of Bo");
    await button(/^(Turning point: in turn \d, Bo|It slipped from Bo in turn \d)/).waitFor();

    // The static site's worker cannot be stood in for.
    if (isSite) return;
    const turn = { turn: 1, played: [], hidden: false, better: null };
    const turns = [30, 10].map((chance, at) => ({ ...turn, seat: at + 1, chance: 100 - chance }));
    const json = { games: 20, cut_short: true, first_chance: 45, turns, turning_point: null };
    await page.route("**/api/analysis*", (route) => route.fulfill({ json }));
    await page.reload();
    await sees("Not all turns were checked");
    await sees("It slipped from Bo in turn 1, when their chance fell from 55% to 30%");
    assert.equal(await page.getByText(/No play was clearly worse|No one play/).count(), 0);
  },
);
