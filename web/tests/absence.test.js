// A game between two people when one looks away, leaves or loses the network. Ada has a browser,
// and Boris calls the API.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { visit } from "./browser.js";
import { clientOf, startServer } from "./server.js";

const server = await startServer();
after(() => server.stop());
const api = clientOf(server);
const clock = { seconds: 600 };

/** Ada has made an invitation, and has its lobby before her. */
function inviting(name, plan, steps, device = "desktop") {
  test(name, async () => {
    const ada = await visit(server, device, "");
    const { page } = ada;
    const host = await (
      await page.request.post(`${server.url}/api/games`, {
        data: { opponent: "person", name: "Ada", seat: 1, ...plan },
      })
    ).json();
    await page.getByRole("link", { name: "My games" }).first().click();
    await ada.button("Resume").click();
    await page.getByLabel("The invitation").waitFor();
    await steps({
      ...ada,
      host,
      join: () => api("POST", `invitations/${host.invitation}`, { name: "Boris" }),
      sees: (text) => page.getByText(text).first().waitFor(),
      presses: (label) => ada.press(ada.button(label).first()),
      isTitled: (start) => page.waitForFunction((text) => document.title.startsWith(text), start),
    });
    await ada.leave();
  });
}

const playing = (name, plan, steps, device) =>
  inviting(
    name,
    plan,
    async (ada) => {
      const boris = await ada.join();
      await ada.sees("against Boris");
      await steps(ada, boris);
    },
    device,
  );

/** A browser with no screen never hides a tab, so the page is told so. */
async function setHidden({ page }, value) {
  const asked = page.waitForResponse(
    (response) => /api\/games\//.test(response.url()) && response.url().includes("away") === value,
  );
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
  await asked;
}

inviting(
  "the clocks wait for a hidden tab, in a rematch too, and its title tells",
  { game: "othello", clock },
  async (ada) => {
    const startsOnReturn = async (boris, awaited) => {
      await ada.isTitled("Your game is waiting · Othello");
      assert.deepEqual((await api.look(boris)).clock, {
        running: [false, false],
        awaited,
        left: [600_000, 600_000],
      });
      await setHidden(ada, false);
      assert.deepEqual((await api.look(boris)).clock.running, [true, false]);
    };
    await ada.isTitled("Waiting for your friend");
    await setHidden(ada, true);
    const boris = await ada.join();
    await startsOnReturn(boris, [true, false]);
    await ada.isTitled("Your move");
    await api.act(boris, "resign");
    await ada.presses("Rematch");
    await ada.sees("You have asked Boris for a rematch");
    await setHidden(ada, true);
    await startsOnReturn({ id: (await api.act(boris, "rematch")).rematch }, [false, true]);
    await ada.isTitled("Their move");
  },
);

playing(
  "a hidden tab's title follows a game without clocks",
  { game: "othello", seat: 2 },
  async (ada, boris) => {
    await ada.isTitled("Their move");
    await setHidden(ada, true);
    await api.play(boris, "f5");
    await ada.isTitled("Your move");
    await ada.page.getByRole("link", { name: "My games" }).click();
    await ada.sees("Othello against");
    assert.equal(await ada.page.title(), "Games · Ludex");
  },
);

playing(
  "whoever is there is told why the clocks stand",
  { game: "othello", clock },
  async (ada, boris) => {
    await api.act(boris, "resign");
    await api.act(boris, "rematch");
    await ada.isTitled("A rematch?");
    await ada.presses("Rematch");
    await ada.sees("The clocks start when Boris is at the table");
    await ada.look("awaiting");
    await api.look({ id: (await api.look(boris)).rematch });
    await ada.page.locator(".clocks .running").waitFor();
  },
  "small",
);

playing(
  "offline, the clock runs on and the move is sent on return",
  { game: "othello", clock },
  async (ada, boris) => {
    const timer = ada.page.getByRole("timer").filter({ hasText: "You" });
    const shown = async () =>
      (await timer.locator("strong").innerText())
        .split(":")
        .reduce((minutes, seconds) => 60 * minutes + Number(seconds));
    await ada.page.context().setOffline(true);
    await ada.sees("Reconnecting");
    await ada.presses("f5, legal");
    await ada.sees("Your move will be sent");
    await ada.look("offline");
    await ada.page.waitForTimeout(4000);
    const left = async () => (await api.look(boris)).clock.left[0] / 1000;
    const [before, seen, later] = [await left(), await shown(), await left()];
    assert.ok(
      later - 1 <= seen && seen <= before + 3,
      `${seen} is not between ${before} and ${later}`,
    );
    await ada.page.context().setOffline(false);
    await ada.sees("Black played f5");
    assert.equal(await ada.page.getByText("Reconnecting").count(), 0);
    assert.equal((await api.look(boris)).turn, "you");
  },
  "small",
);

playing("a move that hangs is sent again", { game: "othello" }, async (ada) => {
  await ada.page.route("**/move", () => {}, { times: 1 });
  await ada.presses("f5, legal");
  await ada.sees("Reconnecting");
  await ada.sees("Black played f5");
});

playing("a throw whose answer is lost counts once", { game: "roshambo" }, async (ada, boris) => {
  await api.play(boris, "scissors");
  await ada.sees("Boris has thrown, and waits for you");
  await ada.page.route("**/move", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await ada.presses("Rock");
  await ada.sees("Round 2 of");
  assert.deepEqual((await api.look(boris)).movers, [true, true]);
  assert.equal(await ada.page.getByRole("alert").count(), 0);
});

playing("a wait that hangs is given up", { game: "othello", clock }, async (ada, boris) => {
  await ada.page.route(/after=/, () => {});
  await ada.presses("f5, legal");
  await ada.sees("Black played f5");
  await api.play(boris, "d6");
  await ada.sees("White played d6");
});

inviting(
  "My games asks about a game as it stands, and starts no clock",
  { game: "othello", clock },
  async (ada) => {
    await ada.page.getByRole("link", { name: "My games" }).click();
    await ada.presses("Delete");
    await ada.button("Delete for good").waitFor();
    const boris = await ada.join();
    await ada.presses("Delete for good");
    await ada.sees("The game has just changed");
    await ada.button("Resign and delete").waitFor();
    await ada.look("deleting");
    const { verdict, clock } = await api.look(boris);
    assert.deepEqual([verdict, clock.awaited], [undefined, [true, false]]);
    await ada.presses("Keep it");
    await api.act(boris, "resign");
    await ada.presses("Delete");
    await ada.sees("You win by resignation");
    await ada.presses("Delete for good");
    await ada.sees("There is none yet");
  },
  "small",
);

playing(
  "a rematch can be withdrawn, and ends when the other leaves",
  { game: "othello" },
  async (ada, boris) => {
    await api.act(boris, "resign");
    await ada.presses("Rematch");
    await ada.presses("Withdraw");
    await ada.page.getByText("You have asked").waitFor({ state: "detached" });
    assert.deepEqual((await api.look(boris)).asks_rematch, [false, false]);
    await ada.presses("Rematch");
    await ada.button("Withdraw").waitFor();
    await api("DELETE", `games/${boris.id}`);
    await ada.sees("Boris has left, so there is no rematch");
    assert.equal(await ada.button("Rematch").count(), 0);
  },
);

inviting(
  "the host's own link is not spent",
  { game: "othello" },
  async (ada) => {
    await ada.page.goto(await ada.page.getByLabel("The invitation").inputValue());
    await ada.sees("This is your own link");
    await ada.look("own-link");
    await ada.presses("Back to your game");
    await ada.join();
    await ada.sees("against Boris");
  },
  "small",
);

playing(
  "it is told when both clocks have run out",
  { game: "roshambo", clock: { seconds: 1 } },
  async (ada) => {
    await ada.sees("Both clocks have run out. Whoever moves first wins.");
    await ada.look("both-flags");
    await ada.presses("Rock");
    await ada.sees("You win on time");
  },
  "small",
);

playing(
  "a take-back is told when it is asked, refused and allowed",
  { game: "othello" },
  async (ada, boris) => {
    await ada.presses("f5, legal");
    for (const [grant, word] of [
      [false, "refused"],
      [true, "allowed"],
    ]) {
      await ada.presses("Ask to take back");
      await ada.sees("You have asked Boris to take back");
      await api.act(boris, "answer", { grant });
      await ada.sees(`Boris has ${word} the take-back`);
    }
    await ada.look("take-back");
    await ada.presses("d3, legal");
    await ada.sees("Black played d3");
    await api.play(boris, "c3");
    await api.act(boris, "undo");
    await ada.isTitled("A take-back?");
    await ada.presses("Refuse");
    await ada.sees("You have refused the take-back");
    await ada.presses("OK");
    await ada.page.getByRole("alert").waitFor({ state: "detached" });
  },
  "small",
);

/** Each is wholly on the screen, and nothing lies over its middle. */
async function assertInSight({ page }, selectors) {
  for (const selector of selectors) {
    const seen = await page.locator(selector).evaluateAll((elements) =>
      elements.map((element) => {
        const { top, bottom, left, right } = element.getBoundingClientRect();
        return (
          top >= 0 &&
          bottom <= innerHeight &&
          element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
        );
      }),
    );
    assert.ok(seen.length > 0 && seen.every(Boolean), selector);
  }
}

for (const options of [{}, { set: "expansion" }]) {
  playing(
    `Velmar shows a rival who waits, and fits a small screen: ${options.set ?? "base"}`,
    { game: "velmar", clock, options: { ...options, order: "simultaneous" } },
    async (ada, boris) => {
      for (let turn = 1; turn <= 5; turn++) {
        await ada.sees(`Turn ${turn} of 6`);
        assert.equal(await ada.page.getByText("has ended the turn").count(), 0);
        await api.play(boris, "end");
        await ada.sees("Boris has ended the turn");
        await ada.page.evaluate(() => scrollTo(0, 0));
        await assertInSight(ada, ["[role=timer]", ".held", ".end-turn", ".coach .waiting"]);
        await ada.look(`velmar-${options.set ?? "base"}-${turn}`);
        await ada.presses("End turn");
      }
    },
    "small",
  );
}

for (const [game, controls] of [
  ["othello", ".square"],
  ["roshambo", ".throw"],
])
  playing(
    `${game} fits a small screen`,
    { game, clock },
    (ada) => ada.look(`${game}-seated`).then(() => assertInSight(ada, ["[role=timer]", controls])),
    "small",
  );
