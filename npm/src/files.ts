/** Bundlers look for just this form, and copy the files that it names. */
export const FILES = {
  "ludex.wasm": () => new URL("./ludex.wasm", import.meta.url),
  "othello.network": () => new URL("./othello.network", import.meta.url),
  "base.policy": () => new URL("./base.policy", import.meta.url),
  "expansion.policy": () => new URL("./expansion.policy", import.meta.url),
};

export type FileName = keyof typeof FILES;

/** By the names that the C++ gives to `LUDEX_EMBED`. */
const EMBEDDED: Record<string, FileName> = {
  ludex_othello_network: "othello.network",
  ludex_velmar_base: "base.policy",
  ludex_velmar_expansion: "expansion.policy",
};

export const fileFor = (embedded: string) => EMBEDDED[embedded] as FileName;
