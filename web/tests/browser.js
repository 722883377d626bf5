// With SCREENSHOTS=FOLDER, each screen is also saved there.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
after(() => browser.close());

const devices = {
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
  phone: { viewport: { width: 375, height: 760 }, colorScheme: "dark", hasTouch: true },
};

/** Runs on each device. Any fault of a script, foreign request or sideways scroll fails it. */
export const scenariosOn = (server) => (name, route, steps) => {
  for (const [device, settings] of Object.entries(devices)) {
    test(`${name} (${device})`, async () => {
      const page = await browser.newPage({ ...settings, reducedMotion: "reduce" });
      const faults = [];
      page.on("console", (message) => message.type() === "error" && !message.text().startsWith("Failed to load") && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => request.url().replace(/^blob:/, "").startsWith(server.url) || faults.push(request.url()));
      page.setDefaultTimeout(60_000);
      await page.goto(`${server.url}/#${route}`);
      const press = (locator) => (settings.hasTouch ? locator.tap() : locator.click());
      const button = (label) => page.getByRole("button", { name: label, disabled: false });
      const look = async (screen) => {
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth), screen);
        if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${screen}-${device}.png`, fullPage: true });
      };
      await steps({ page, press, button, look });
      await page.close();
      assert.deepEqual(faults, []);
    });
  }
};
