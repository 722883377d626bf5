// Two browsers at once.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { visit } from "./browser.js";
import { startServer, temporaryFolder } from "./server.js";

const data = `${temporaryFolder()}/games.db`;
let server = await startServer("--data", data);
after(() => server.stop());

const sees = ({ page }, text) => page.getByText(text).first().waitFor();
const presses = (person, label) => person.press(person.button(label).first());
const picks = ({ page, press }, text) => press(page.getByText(text, { exact: true }));

/** Ada invites Boris. `prepare` fills in each one's form. */
function meeting(name, game, prepare, steps) {
  for (const devices of [
    ["desktop", "phone"],
    ["firefox", "desktop"],
  ]) {
    test(`${name} (${devices.join(" and ")})`, async () => {
      const ada = await visit(server, devices[0], game);
      await picks(ada, "A friend");
      await ada.page.getByLabel("Your name").fill("Ada");
      await prepare.host?.(ada);
      await ada.look(`${game}-inviting`);
      await presses(ada, "Make an invitation");
      const invitation = new URL(
        await ada.page.getByLabel("The invitation").inputValue(),
      ).hash.slice(1);
      await ada.look("lobby");
      const boris = await visit(server, devices[1], invitation);
      await boris.page.getByLabel("Your name").fill("Boris <b>");
      await prepare.guest?.(boris);
      await boris.look(`${game}-joining`);
      await presses(boris, "Take the seat");
      await sees(ada, "against Boris <b>");
      await steps(ada, boris, invitation);
      await Promise.all([ada.leave(), boris.leave()]);
    });
  }
}

meeting(
  "Othello has clocks, a take-back, a spectator and a rematch, and outlives the server",
  "othello",
  { host: (ada) => picks(ada, "10 + 5") },
  async (ada, boris, invitation) => {
    const carla = await visit(server, "phone", invitation);
    await sees(carla, "That invitation has been used");
    await picks(ada, "Let others watch");
    await carla.page.goto(await ada.page.getByLabel("The link for spectators").inputValue());
    await presses(ada, "f5, legal");
    await sees(carla, "White to move");
    await carla.look("othello-watching");
    await presses(ada, "Ask to take back");
    await sees(boris, "asks to take back");
    await boris.look("othello-asked");
    await presses(boris, "Allow");
    await presses(ada, "e6, legal");
    await sees(boris, "Black played e6");
    await boris.page
      .getByRole("timer")
      .filter({ hasText: /You 9:5\d/ })
      .waitFor();

    await server.kill();
    await sees(boris, "Reconnecting");
    server = await startServer("--data", data, "--port", String(server.port));
    await presses(boris, "f4, legal");
    await sees(ada, "White played f4");
    await presses(boris, "Resign");
    await presses(boris, "Give up");
    await sees(ada, "You win by resignation");
    await sees(carla, "Ada wins by resignation");
    await presses(ada, "Rematch");
    await sees(boris, "would like a rematch");
    await presses(boris, "Rematch");
    await presses(boris, "d3, legal");
    await sees(ada, "Black played d3");

    await boris.press(boris.page.getByRole("link", { name: "My games" }));
    await sees(boris, "Their move");
    await boris.look("my-games");
    await boris.press(boris.button("Delete").last());
    await presses(boris, "Delete for good");
    await boris.page.getByText("by resignation").waitFor({ state: "detached" });
    await presses(boris, "Resume");
    await sees(boris, "Ada is thinking");
    await carla.leave();
  },
);

meeting(
  "each throws in their own language",
  "roshambo",
  {
    host: (ada) => picks(ada, "3"),
    guest: ({ page }) => page.getByLabel("Language").selectOption("cs"),
  },
  async (ada, boris) => {
    for (let round = 1; round <= 3; round++) {
      const throwers = [
        [boris, "Kámen"],
        [ada, "Paper"],
      ];
      for (const [person, word] of round === 2 ? throwers.reverse() : throwers) {
        await sees(person, `Round ${round} of 3`);
        await presses(person, word);
      }
    }
    await sees(boris, "Ada wins, 3 to 0");
    await boris.look("roshambo-friends");
    await presses(boris, "Review");
    await sees(boris, "Won by Ada");
    await sees(boris, "Kámen");
  },
);

async function pasteDeck(person) {
  await picks(person, "My own");
  await picks(person, "Share as text");
  await person.page.getByLabel("The deck as text").fill("# Scouts\n12 Rangr");
  await presses(person, "Use this list");
  await sees(person, /unknown card/i);
  await person.page.getByLabel("The deck as text").fill("# Scouts\r\n12 ranger\r\n");
  await presses(person, "Use this list");
  await presses(person, "Save deck");
  await person.button("Scouts").waitFor();
}

async function drag({ page }, card, place) {
  await card.hover();
  await page.mouse.down();
  const { x, y, width, height } = await page.getByRole("region", { name: place }).boundingBox();
  await page.mouse.move(x + width / 2, y + height - 20, { steps: 5 });
  await page.mouse.up();
}

meeting(
  "Velmar is played at once, by dragging, with a pasted deck",
  "velmar",
  { host: pasteDeck },
  async (ada, boris) => {
    const rangersAt = ({ page }) =>
      page
        .getByRole("region", { name: "Center location" })
        .getByRole("group", { name: /Cards of (You|Ada)/ })
        .getByRole("img", { name: /^Ranger/ });
    for (let turn = 1; turn <= 6; turn++) {
      await ada.page.locator(".coach:not(.telling)").getByText(`Turn ${turn} of 6`).waitFor();
      await ada.button("End turn").waitFor();
      if (turn === 5) {
        await drag(ada, ada.page.locator(".held.playable").first(), "Center location");
        await rangersAt(ada).waitFor();
        await ada.look("velmar-friends");
      }
      await presses(ada, "End turn");
      await sees(ada, "Boris <b> is playing");
      assert.equal(await rangersAt(boris).count(), turn === 6 ? 1 : 0);
      await presses(boris, "End turn");
    }
    await sees(boris, "Ada wins");
    await sees(ada, "Locations won");
  },
);
