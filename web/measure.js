// Usage: node measure.js WTHOR_FOLDER
// The browser's part of bench/site.
import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { hostSite, temporaryFolder } from "./tests/server.js";

const wthor = process.argv[2];
const site = await hostSite();
const executablePath = execFileSync("which", ["chromium"]).toString().trim();
const median = (figures) => figures.sort((a, b) => a - b)[figures.length >> 1];

/** Starts the browser anew on a profile, so that nothing is left in its memory. */
async function inBrowser(profile, work) {
  const args = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"];
  const context = await chromium.launchPersistentContext(profile, { executablePath, args });
  const [page] = context.pages();
  page.setDefaultTimeout(120_000);
  const figures = await work(page);
  await context.close();
  return figures;
}

/** Seconds from the start of the page until it shows the text. */
async function timeUntil(page, text) {
  const shown = (words) => document.body.innerText.includes(words) && performance.now();
  return (await (await page.waitForFunction(shown, text)).jsonValue()) / 1000;
}

/** The most that the tab's process, workers and all, has had of its own. Shared libraries are left out. */
async function megabytesOfTab(page) {
  const devtools = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const peakOf = ({ id }) => {
    const status = readFileSync(`/proc/${id}/status`, "utf8");
    const kilobytes = (name) => Number(status.match(`${name}:\\s*(\\d+)`)[1]);
    return (kilobytes("VmHWM") - kilobytes("RssFile")) * 0.001024;
  };
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(peakOf));
}

const firstVisits = {
  verdict: ["review", "Roshambo", "Won by"],
  "Velmar turn": ["velmar", "Start game", "Turn 1 of 6"],
};
for (const [what, [route, name, text]] of Object.entries(firstVisits)) {
  site.asked = [];
  const seconds = await inBrowser(temporaryFolder(), async (page) => {
    await page.goto(`${site.url}/#${route}`);
    await page.getByRole("button", { name }).click();
    const time = await timeUntil(page, text);
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    return time;
  });
  const sizeOf = (file) => gzipSync(readFileSync(`${site.folder}/${file || "index.html"}`)).length;
  const bytes = [...new Set(site.asked)].reduce((sum, file) => sum + sizeOf(file), 0);
  console.log(`first ${what}: ${(bytes / 1e6).toFixed(3)} MB with gzip, ${seconds.toFixed(2)} s`);
}

const profile = temporaryFolder();
const games = await inBrowser(profile, async (page) => {
  await page.goto(`${site.url}/#study`);
  await page.getByRole("tab", { name: "Explorer" }).click();
  const files = readdirSync(wthor).map((name) => `${wthor}/${name}`);
  await page.getByLabel("Choose archives").setInputFiles(files);
  return (await page.getByText(/^From [\d,]+ games/).innerText()).match(/[\d,]+ games/)[0];
});
const visits = [];
for (let run = 0; run < 5; run++) {
  visits.push(
    await inBrowser(profile, async (page) => {
      await page.goto(`${site.url}/#study`);
      const seconds = await timeUntil(page, `From ${games}`);
      await page.getByRole("button", { name: /^f5, about/ }).waitFor({ state: "attached" });
      return [seconds, await megabytesOfTab(page)];
    }),
  );
}
const [seconds, megabytes] = [0, 1].map((at) => median(visits.map((figures) => figures[at])));
console.log(`${games} on a later visit: ${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`);

const years = [2017, 2018, 2019].map((year) => `${wthor}/WTH_${year}.wtb`);
const convert = ["convert", "--to", "transcript", years[0]];
const lines = String(execFileSync(process.env.LUDEX, convert, { stdio: "pipe" })).match(
  /^\w{48}/gm,
);
const node = (move, at) => `;${"BW"[at % 2]}[${move}]`;
const variations = lines.slice(0, 400).map((line) => `(${line.match(/../g).map(node).join("")})`);
const shown = await inBrowser(profile, async (page) => {
  const tab = (name) => page.getByRole("tab", { name }).click();
  await page.goto(`${site.url}/#study`);
  await tab("File");
  await page.getByLabel("A game or position").fill(`(;GM[2]${variations.join("")})`);
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.locator(".variation").first().waitFor();
  await tab("Coach");
  await page.getByRole("button", { name: "Add all" }).click();
  const Coach = await page.getByText(/^[\d,]{3,} positions/).innerText();
  await tab("File");
  await page.getByRole("button", { name: "New" }).click();
  await tab("Library");
  await page.getByLabel("Add games").setInputFiles([...years, `${wthor}/WTH.JOU`]);
  return { Coach, Library: await page.getByText(/^Export [\d,]{3,} studies/).innerText() };
});
for (const [tab, text] of Object.entries(shown)) {
  const times = [];
  for (let run = 0; run < 5; run++) {
    await inBrowser(profile, async (page) => {
      await page.addInitScript((name) => localStorage.setItem("ludex.study.tab", `"${name}"`), tab);
      await page.goto(`${site.url}/#study`);
      times.push(await timeUntil(page, text));
    });
  }
  console.log(`${tab}, "${text}", on a later visit: ${median(times).toFixed(2)} s`);
}

await inBrowser(temporaryFolder(), async (page) => {
  await page.goto(`${site.url}/#studio`);
  await page.getByRole("button", { name: "Start from the expansion" }).click();
  await page.getByLabel("Power", { exact: true }).fill("3");
  const edited = Date.now();
  await page.getByText("since the saved version").waitFor();
  const first = (Date.now() - edited) / 1000;
  await page.waitForTimeout(edited + 5000 - Date.now());
  const worth = await page.locator(".worth strong").innerText();
  console.log(`an edited card's worth: first after ${first.toFixed(2)} s, and ${worth} after 5 s`);
});

await inBrowser(temporaryFolder(), async (page) => {
  const players = Array.from(
    { length: 300 },
    (_, at) => `# @player P${at} | rating ${1000 + at}\n`,
  );
  const path = `${temporaryFolder()}/event.csv`;
  writeFileSync(path, `# @rounds 13\n# @tie-break brightwell\n${players.join("")}`);
  const secondsUntil = async (text, work) => {
    const start = await page.evaluate(() => performance.now() / 1000);
    await work();
    return (await timeUntil(page, text)) - start;
  };
  const [pairing, result] = [[], []];
  await page.goto(`${site.url}/#desk`);
  for (let round = 1; round <= 13; round++) {
    await page.getByLabel("Open a sheet").setInputFiles(path);
    await page.getByRole("tab", { name: "Rounds" }).click();
    const pair = await page.getByRole("button", { name: "Pair round" }).elementHandle();
    pairing.push(await secondsUntil("150 results to come", () => pair.click()));
    await page.locator(".results input").first().fill("40");
    result.push(await secondsUntil("149 results to come", () => page.keyboard.press("Enter")));
    await page.getByRole("button", { name: "All events" }).click();
    const rows = String(execFileSync(process.env.LUDEX, ["pair", path, "--csv"]));
    const scoreOf = (discs) => `,${discs},${64 - discs}`;
    appendFileSync(
      path,
      rows.replace(/,,$/gm, () => scoreOf(randomInt(65))),
    );
  }
  const [slowest, entered] = [pairing, result].map((all) => Math.max(...all).toFixed(2));
  console.log(
    `300 players, at worst: a round paired in ${slowest} s, a result kept in ${entered} s`,
  );
});
site.stop();
