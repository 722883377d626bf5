// Steps on the study board that several tests take.

// FFO 1. Black wins by 18 with g8, and loses by 22 with a4.
export const ffo1 = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X";

export const square = (page, name) => page.locator(`.square.legal[aria-label^="${name},"]`);
export const tab = (page, name) => page.getByRole("tab", { name }).click();
export const file = (name, bytes) => ({ name, mimeType: "text/plain", buffer: Buffer.from(bytes) });

export async function paste(page, text) {
  await tab(page, "File");
  await page.getByLabel("A game or position").fill(text);
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.getByRole("tab", { name: "Moves", selected: true }).waitFor();
}

/** Drops files on the page's heading, which is beside the panel. */
export async function drop(page, ...files) {
  const dataTransfer = await page.evaluateHandle(
    (all) => {
      const { DataTransfer, File } = document.defaultView;
      const transfer = new DataTransfer();
      for (const { name, bytes, size } of all)
        transfer.items.add(new File([new Uint8Array(size ?? bytes)], name));
      return transfer;
    },
    files.map(({ name, buffer, size }) => ({ name, size, bytes: [...(buffer ?? [])] })),
  );
  await page.dispatchEvent("h1", "drop", { dataTransfer });
}
