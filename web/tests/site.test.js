// What only the static site does.
import assert from "node:assert/strict";
import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { test } from "node:test";
import { visit } from "./browser.js";
import { hostSite, inRepository, isSite, temporaryFolder } from "./server.js";

function onSite(name, devices, steps) {
  for (const device of devices) {
    test(`${name} (${device})`, { skip: !isSite }, async (context) => {
      const site = await hostSite();
      context.after(site.stop);
      const person = await visit(site, device, "");
      const open = (route) => person.page.goto(`${site.url}/#${route}`);
      const sees = (text) => person.page.getByText(text).first().waitFor();
      await steps({ ...person, site, open, sees });
      await person.leave();
    });
  }
}
const both = ["desktop", "firefox"];
const hasAskedForWeights = (site) => site.asked.some((name) => /^(othello|velmar)-/.test(name));

async function playOthello({ open, press, button, sees }) {
  await open("othello");
  await press(button("Start game"));
  await press(button("f5, legal"));
  await sees(/^White played/);
}

onSite("a verdict and Velmar need no weights, and then work offline", both, async (tools) => {
  const { page, site, open, press, button, sees, look } = tools;
  await sees("It works offline, but for the engines of Othello and Velmar.");
  await look("site-home");
  site.isDown = true;
  await open("review");
  await press(button("Roshambo"));
  await sees("Won by Pepik");
  await open("velmar");
  await press(button("Start game"));
  await press(button("End turn"));
  await sees("Turn 2 of 6");
  assert.equal(hasAskedForWeights(site), false);

  await open("study");
  await sees(/Go online and try again/);
  site.isDown = false;
  await open("");
  await press(button("Download those too"));
  await sees("It works offline.");
  site.isDown = true;
  await page.reload();
  await playOthello(tools);
});

async function playChampion({ page, open, press, button }) {
  await open("velmar");
  await press(page.getByText("Champion", { exact: true }));
  await press(page.getByText("Expansion", { exact: true }));
  await press(button("Start game"));
}

onSite("Velmar's best bot fetches one policy, and keeps it", both, async (tools) => {
  const { page, site, press, button, sees } = tools;
  await sees("It works offline");
  await playChampion(tools);
  await press(button("End turn"));
  await sees("Turn 2 of 6");
  const weights = site.asked.flatMap((name) => name.match(/^(othello|velmar)-[a-z]+/)?.[0] ?? []);
  assert.deepEqual(weights, ["velmar-expansion"]);
  site.isDown = true;
  await page.reload();
  await press(button("End turn"));
  await sees("Turn 3 of 6");
});

onSite("Velmar's best bot waits for the network", ["desktop"], async (tools) => {
  const { site, press, button, sees } = tools;
  await sees("It works offline");
  site.isDown = true;
  await playChampion(tools);
  await sees("Velmar's engine has not been downloaded yet");
  site.isDown = false;
  await press(button("Start game"));
  await press(button("End turn"));
  await sees("Turn 2 of 6");
});

onSite("a second visit makes all of it work offline", both, async (tools) => {
  const { page, site, open, sees, button } = tools;
  await sees("It works offline");
  await page.reload();
  await sees("It works offline.");
  site.isDown = true;
  await open("study");
  await page.reload();
  await button(/^f5, about/).waitFor();
});

onSite("it can be installed", ["desktop"], async ({ page, sees }) => {
  await sees("It works offline");
  const devtools = await page.context().newCDPSession(page);
  assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  const faults = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
  assert.deepEqual(faults, []);
});

onSite("losing the network does not interrupt a game", ["desktop"], async (tools) => {
  const { page, press, sees } = tools;
  await playOthello(tools);
  await page.evaluate(() => {
    const note = () => /Reconnecting/.test(document.body.innerText) && (window.wasCutOff = true);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });
  await page.context().setOffline(true);
  await press(page.locator(".legal").first());
  await page.locator(".disc").nth(7).waitFor();
  await sees("Your move");
  assert.equal(await page.evaluate(() => window.wasCutOff), undefined);
});

/** A copy of the site in which every script has another name, and the page marks itself. */
function nextVersion(folder) {
  const next = temporaryFolder();
  cpSync(folder, next, { recursive: true });
  const hashed = readdirSync(next).filter((name) => /^(app|worker)-.*\.js$/.test(name));
  for (const name of [...hashed, "index.html", "service-worker.js"]) {
    const text = readFileSync(`${next}/${name}`, "utf8").replace(/version:"/, "$&next");
    writeFileSync(`${next}/${name}`, text.replace(/\b(app|worker)-\w+\.js/g, "next-$&"));
  }
  for (const name of hashed) {
    appendFileSync(`${next}/${name}`, "\nself.isNext = true;");
    renameSync(`${next}/${name}`, `${next}/next-${name}`);
  }
  return next;
}

onSite("an update waits for the game, and keeps it", both, async (tools) => {
  const { page, site, open, press, button, sees } = tools;
  await sees("It works offline");
  await playOthello(tools);
  site.folder = nextVersion(site.folder);
  const other = await page.context().newPage();
  await other.goto(`${site.url}/`);
  await other.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await other.getByRole("button", { name: "Start it" }).click();
  await other.getByText("Close the other tabs").waitFor();

  // The old version's files are gone from the host, and this needs a worker that has yet to start.
  await press(page.locator(".legal").first());
  await page.locator(".disc").nth(7).waitFor();
  await open("games");
  await press(button("Review"));
  await page.locator(".chart").waitFor();
  assert.equal(await page.evaluate(() => window.isNext), undefined);

  await other.close();
  site.isDown = true;
  await open("");
  await Promise.all([page.waitForEvent("load"), press(button("Start it"))]);
  assert.equal(await page.evaluate(() => window.isNext), true);
  await open("games");
  await press(button("Resume"));
  await page.locator(".legal").first().waitFor();
  assert.equal(await page.locator(".board .disc").count(), 8);
});

onSite("a search that is left is ended", ["desktop"], async (tools) => {
  const { page, open, press, button } = tools;
  const file = inRepository("tests/released/2467ad8/velmar/stored/expansion.jsonl");
  const [game] = readFileSync(file, "utf8").split("\n");
  await open("review");
  // No policy fits a longer game, so a search analyses it, which takes long.
  await page.getByLabel("The record").fill(game.replace('"turns":6', '"turns":7'));
  await press(button("Judge"));
  // One takes every call first, one reads, and the last analyses.
  while (page.workers().length < 3) await page.waitForEvent("worker");
  const analyst = page.workers().at(-1);
  // An idle worker would stay for a minute.
  await Promise.all([analyst.waitForEvent("close", { timeout: 45_000 }), open("games")]);
});

onSite("two tabs that move at once make one move", both, async (tools) => {
  const { page, open, press, button } = tools;
  await open("othello");
  await press(button("Start game"));
  await button("f5, legal").waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "d3, legal" }).waitFor();
  const moveOnSignal = (square) => {
    const play = () => document.querySelector(`[aria-label^="${square}, legal"]`).click();
    (window.signal = new BroadcastChannel("test")).onmessage = play;
  };
  await page.evaluate(moveOnSignal, "f5");
  await other.evaluate(moveOnSignal, "d3");
  await page.evaluate(() => new BroadcastChannel("test").postMessage(null));
  const boards = [];
  for (const tab of [page, other]) {
    await tab.bringToFront();
    await tab.getByText(/^White played/).waitFor();
    const discs = tab.locator(".square:has(.disc)");
    boards.push(await discs.evaluateAll((all) => all.map((each) => each.ariaLabel.slice(0, 2))));
  }
  assert.deepEqual(boards[0], boards[1]);
  assert.equal(boards[0].length, 6);
});

onSite("a full store refuses a game, a file and a move", ["desktop"], async (tools) => {
  const { page, site, open, press, button, sees } = tools;
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await open("games");
  await sees("There is none yet");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await open("othello");
  await press(button("Start game"));
  await sees("no room left");
  await open("review");
  await page.getByLabel("Choose files").setInputFiles(inRepository("examples/club.pgn"));
  await sees("The files were not kept: this browser's store is full.");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await playOthello(tools);

  // Having found room, Chromium does not look again for half a minute.
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
  }
  await press(page.locator(".legal").first());
  await sees("no room left");
  await page.reload();
  await page.locator(".legal").first().waitFor();
  assert.equal(await page.locator(".board .disc").count(), 6);
});
