// With SCREENSHOTS=FOLDER, each screen is also saved there.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium, firefox } from "playwright-core";

const pathOf = (program) => execSync(`command -v ${program}`).toString().trim();
const launchers = {
  chromium: () =>
    chromium.launch({
      executablePath: process.env.CHROMIUM ?? pathOf("chromium"),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
      ],
    }),
  firefox: () =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? pathOf("firefox-esr"),
    }),
};
const browsers = {};
after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));

const devices = {
  desktop: {
    engine: "chromium",
    viewport: { width: 1280, height: 800 },
    colorScheme: "light",
    reducedMotion: "reduce",
  },
  phone: {
    engine: "chromium",
    viewport: { width: 375, height: 760 },
    colorScheme: "dark",
    reducedMotion: "reduce",
    hasTouch: true,
  },
  small: {
    engine: "chromium",
    viewport: { width: 390, height: 720 },
    reducedMotion: "reduce",
    hasTouch: true,
  },
  firefox: { engine: "firefox", viewport: { width: 1280, height: 900 } },
};

/** Runs in the page. It logs each answer of the Service, whether a server or a worker gave it. */
function logAnswers() {
  const log = (call, body) => console.debug(`answer ${JSON.stringify({ call, body })}`);
  const { fetch } = window;
  window.fetch = async (url, settings) => {
    const response = await fetch(url, settings);
    if (/^\/api\/(games|uploads)/.test(url))
      log(`${settings.method} ${url}`, await response.clone().text());
    return response;
  };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (job, ...rest) {
    const hear = ({ data }) =>
      data.status && log(`${job.method} ${job.path}?${new URLSearchParams(job.query)}`, data.body);
    if (/^\/api\/(games|uploads)/.test(job.path))
      this.addEventListener("message", hear, { once: true });
    postMessage.call(this, job, ...rest);
  };
}

/** The `call` and the `body` of the answer that a console message logs, if it does. */
export const answerIn = (message) => JSON.parse(message.text().match(/^answer (.*)/s)?.[1] ?? "{}");

/** Gives every new game this seed. A few deals leave a side with nothing to play. */
export async function fixDeal(page, seed = 1) {
  const fix = (fixed) => {
    const { stringify } = JSON;
    JSON.stringify = (value, ...rest) =>
      stringify(
        value?.game && !value.id && "name" in value ? { seed: fixed, ...value } : value,
        ...rest,
      );
  };
  await page.addInitScript(fix, seed);
  await page.evaluate(fix, seed);
}

/** A person with a browser of their own. Any fault of a script or foreign request fails `leave`, and a sideways scroll fails `look`. */
export async function visit(server, device, route) {
  const { engine, ...settings } = devices[device];
  const context = await (browsers[engine] ??= await launchers[engine]()).newContext(settings);
  await context.addInitScript(logAnswers);
  const page = await context.newPage();
  const faults = [];
  // A refusal is logged so, and in Firefox a download that a reload cuts short.
  const note = (text) => text.startsWith("Failed to load") || faults.push(text);
  page.on("console", (message) => message.type() === "error" && note(message.text()));
  page.on("pageerror", (error) => note(error.message));
  page.on(
    "request",
    (request) =>
      request
        .url()
        .replace(/^blob:/, "")
        .startsWith(new URL(server.url).origin) ||
      request.url().startsWith("data:") ||
      faults.push(request.url()),
  );
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
  await page.goto(`${server.url}/#${route}`);
  let last = { x: 0, y: 0, time: 0 };
  // Two quick taps on one spot would be a double tap.
  const tap = async (locator) => {
    await locator.scrollIntoViewIfNeeded();
    const box = await locator.boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (Math.hypot(x - last.x, y - last.y) < 60)
      await page.waitForTimeout(Math.max(last.time + 600 - Date.now(), 0));
    await locator.tap();
    last = { x, y, time: Date.now() };
  };
  return {
    page,
    press: (locator) => (settings.hasTouch ? tap(locator) : locator.click()),
    button: (label) => page.getByRole("button", { name: label, disabled: false }),
    async look(screen) {
      const tooWide = await page.evaluate(() => {
        const { scrollWidth, clientWidth } = document.documentElement;
        return [...document.querySelectorAll(scrollWidth > clientWidth ? "html, main *" : "none")]
          .filter(
            (part) => part.matches("html") || part.getBoundingClientRect().right > clientWidth,
          )
          .map((part) => part.className);
      });
      assert.deepEqual({ screen, tooWide }, { screen, tooWide: [] });
      // In Firefox a screenshot adds a style, which the page's policy forbids.
      if (process.env.SCREENSHOTS && engine === "chromium")
        await page.screenshot({
          path: `${process.env.SCREENSHOTS}/${screen}-${device}.png`,
          fullPage: device !== "small",
          caret: "initial",
        });
    },
    async leave() {
      await context.close();
      assert.deepEqual(faults, []);
    },
  };
}

/** Runs in Chromium at both widths, and in Firefox. */
export const scenariosOn = (server) => (name, route, steps) => {
  for (const device of ["desktop", "phone", "firefox"]) {
    test(`${name} (${device})`, async () => {
      const person = await visit(server, device, route);
      await steps(person);
      await person.leave();
    });
  }
};
