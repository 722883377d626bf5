// Node.js has this in place of download.ts, since its fetch() reads no files.
export { readFile as download } from "node:fs/promises";
