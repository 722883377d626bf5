import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { visit } from "./browser.js";
import { startServer, temporaryFolder } from "./server.js";

// Whoever draws an Imp gets a second one, with 5 more power and a cost of 1.
const gift = {
  on: "draw",
  create: "Imp",
  to: { zone: "hand" },
  then: { target: "it", add: 5, then: { target: "it", cost: 1 } },
};
const cards = `${temporaryFolder()}/imps.json`;
writeFileSync(
  cards,
  JSON.stringify({
    version: 2,
    rules: { starting_hand: 1, deck_size: 1 },
    cards: [{ name: "Imp", cost: 0, power: 1, ability: gift }],
  }),
);
const server = await startServer("--cards", cards);
after(() => server.stop());

test("the copy of a card that is picked is the one that is played", async () => {
  const { press, button, leave } = await visit(server, "desktop", "velmar");
  await press(button("Start game"));
  await press(button(/^Imp, cost 1, power 6/));
  await press(button("Play Imp at the right"));
  await button(/^Imp, cost 1, power 6/).waitFor({ state: "detached" });
  assert.equal(await button(/^Imp, cost 0, power 1/).count(), 1);
  await leave();
});
