import { readFileSync } from "node:fs";

/** The bytes that a button saves. */
export async function savedBy(page, button) {
  if (page.context().browser().browserType().name() === "chromium") {
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    return readFileSync(await download.path());
  }
  // Playwright misses Firefox's downloads, so they are taken from the link.
  await page.evaluate(() => {
    window.saved = new Promise((resolve) => {
      const { createObjectURL } = URL;
      URL.createObjectURL = (blob) => (resolve(blob), createObjectURL(blob));
    });
    HTMLAnchorElement.prototype.click = () => {};
  });
  await button.click();
  const bytes = await page.waitForFunction(async () => [...(await (await window.saved).bytes())]);
  return Buffer.from(await bytes.jsonValue());
}
