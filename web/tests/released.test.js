// What a released page has kept in the browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { visit } from "./browser.js";
import { inRepository, startServer } from "./server.js";

const server = await startServer();
after(server.stop);

test("a study, a missed drill and a saved deck are still there", async () => {
  const { page, button, leave } = await visit(server, "desktop", "");
  const kept = JSON.parse(readFileSync(inRepository("tests/released/2467ad8/stored/browser.json")));
  await page.evaluate((entries) => Object.assign(globalThis.localStorage, entries), kept);
  const open = async (route) => {
    await page.goto(`${server.url}/#${route}`);
    await page.reload();
  };
  await open("study");
  assert.equal(
    (await page.getByRole("group", { name: "The moves" }).innerText()).replace(/\s+/g, ""),
    "1.f52.d63.c33.c5",
  );
  await open("drills");
  await page.getByText("You missed this one before.").waitFor();
  await open("velmar");
  await button("Tuesday").waitFor();
  await leave();
});
