/** The bytes that a button saves. They are taken from the link, since Playwright misses Firefox's downloads. */
export async function savedBy(page, button) {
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
