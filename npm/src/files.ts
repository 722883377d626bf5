/** Bundlers look for just this form, and copy the files that it names. */
export const FILES = {
  "ludex.wasm": () => new URL("./ludex.wasm", import.meta.url),
  "othello.network": () => new URL("./othello.network", import.meta.url),
  "othello.book": () => new URL("./othello.book", import.meta.url),
};

export type FileName = keyof typeof FILES;

/** For a name that the C++ gives to `LUDEX_EMBED`, such as ludex_othello_book. */
export const fileFor = (embedded: string) =>
  embedded.replace("ludex_", "").replace("_", ".") as FileName;
