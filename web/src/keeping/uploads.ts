// Files that the Service reads. The browser stores them, until neither the archives nor any tab's
// Review has them.
import { call, sendFiles } from "../api";
import type { Probed } from "../wire";
import { database, type KeptFile } from "./database";
import { ofBrowser, ofTabAlone } from "../storage";
import { freshId, readList, transact, type List } from "./work";
import { entriesOf, type Entry } from "./zip";

export interface Upload {
  id: string;
  /** One from a zip begins with the zip's name, as a folder. */
  name: string;
  size?: number;
}

/** Those of the explorer and the drills. */
export const archives: List<Upload[]> = { key: "archive.uploads", empty: [] };

export const idsOf = (uploads: Upload[]): string[] => uploads.map(({ id }) => id);
/** One of WTHOR's tables of names. */
export const isTable = ({ name }: { name: string }): boolean => /\.(jou|trn)$/i.test(name);
export const isWthor = (file: Upload): boolean => isTable(file) || /\.wtb$/i.test(file.name);
export const baseOf = (name: string): string => name.slice(name.lastIndexOf("/") + 1);

/** A request names every file, and the head of a request to the server has room for about 300. */
const most = { mibEach: 32, mib: 64, files: 250 };

export function checkLimits(subject: string, files: Omit<Upload, "id">[]): void {
  const large = files.find(({ size = 0 }) => size > most.mibEach * 2 ** 20);
  if (large)
    throw new Error(`${large.name} is larger than ${most.mibEach} MiB, the most for one file.`);
  const total = files.reduce((sum, { size = 0 }) => sum + size, 0);
  if (total > most.mib * 2 ** 20 || files.length > most.files)
    throw new Error(
      `${subject} come to more than ${most.mib} MiB or ${most.files} files, the most that the page reads at once.`,
    );
}

/** What `ludex judge` reads in a folder, with the tables beside it. */
const isRecord = ({ path }: Entry) =>
  /\.(wtb|pgn|ggf|sgf|obf|jsonl|db|csv|tsv|txt|jou|trn)$/i.test(path) &&
  !/(^|\/)(\.(?!\/)|__MACOSX\/|__pycache__\/)/.test(path);

async function contentsOf(file: File) {
  const { name, size } = file;
  if (!/\.zip$/i.test(name)) {
    const read = () =>
      file.arrayBuffer().catch(() => {
        throw new Error(
          `${name} cannot be read. It is a folder, or has changed since it was chosen. Choose the files themselves, or a zip of them.`,
        );
      });
    return [{ name, size, read }];
  }
  const records = (await entriesOf(file)).filter(isRecord);
  if (records.length === 0) throw new Error(`${name} has no file of games.`);
  return records
    .sort((a, b) => (a.path < b.path ? -1 : 1))
    .map((entry) => ({ ...entry, name: `${name.slice(0, -4)}/${entry.path}` }));
}

/** Stores the files. It fails if one is no record, but a zip may have strays beside its games. */
export async function upload(chosen: File[]): Promise<{ uploads: Upload[]; probed: Probed[] }> {
  const contents = (await Promise.all(chosen.map(contentsOf))).flat();
  checkLimits(`The games in ${chosen.length > 1 ? "these files" : chosen[0]?.name}`, contents);
  const files: KeptFile[] = [];
  for (const { name, read } of contents)
    files.push({ id: freshId(), name, bytes: new Blob([await read()]), added: Date.now() });
  await transact((within) =>
    Promise.all(files.map((file) => within.objectStore("files").add(file))),
  );

  const uploads = files.map(({ id, name, bytes }) => ({ id, name, size: bytes.size }));
  await sendFiles(idsOf(uploads));
  const { files: probed } = await call("POST probe", { query: { upload: idsOf(uploads) } });
  // The first cells of any table may happen to look like a contest's input.
  const isOtherTable = ({ name, games, fault }: Probed) =>
    /\.[ct]sv$/i.test(name) && games === 0 && fault;
  const strays = probed.filter((file) => !file.is_record || isOtherTable(file));
  const junk = strays.find(({ name }) => !name.includes("/") || strays.length === probed.length);
  if (junk)
    throw new Error(
      `The file ${junk.name} was not read: ${junk.is_record ? "it has no game; " : ""}${junk.fault}.`,
    );
  return { uploads, probed };
}

/** The ids of those that the browser no longer has. */
export async function lostAmong(uploads: Upload[]): Promise<string[]> {
  const kept = await (await database()).getAllKeys("files");
  return idsOf(uploads).filter((id) => !kept.includes(id));
}

/** The file of a year of WTHOR grows through that year, and must not count twice from two folders. */
export const yearOf = ({ name }: { name: string }): string | undefined =>
  /\bWTH_(\d{4})\.wtb$/i.exec(name)?.[1];

/** The old ones stay, unless they are lost or their year comes. `replaces` decides for one whose name comes. */
export function merged(
  old: Upload[],
  added: Upload[],
  lost: string[],
  replaces: (file: Upload) => boolean = () => true,
): Upload[] {
  const isReplaced = (file: Upload) =>
    added.some((other) =>
      yearOf(file) ? yearOf(other) === yearOf(file) : other.name === file.name && replaces(file),
    );
  const all = [...old.filter((file) => !lost.includes(file.id) && !isReplaced(file)), ...added];
  checkLimits("With those that are here already, the files", all);
  return all;
}

/** Only a page from https or localhost has them. A lock goes when its tab does. */
const locks = navigator.locks as LockManager | undefined;
const filesLock = "ludex.files";

/** No file is deleted meanwhile, so the work has time to put new ones on a list. */
export async function whileAdding<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await (locks?.request(filesLock, { mode: "shared" }, work) ?? work());
  } finally {
    void sweep();
  }
}

let dropClaim = async (): Promise<unknown> => null;

/** Tells other tabs which files this one reviews, by the name of a lock. */
export async function claim(uploads: Upload[]): Promise<void> {
  const dropEarlier = dropClaim;
  if (locks && uploads.length > 0) {
    await new Promise<void>((onGranted) => {
      let release = () => {};
      const released = new Promise<void>((resolve) => (release = resolve));
      const name = ["ludex.review", ...idsOf(uploads)].join(" ");
      const held = locks.request(name, { mode: "shared" }, () => (onGranted(), released));
      dropClaim = () => (release(), held);
    });
  }
  await dropEarlier();
}

const reviewedIn = (store: typeof ofBrowser) =>
  store.recall("review.place", { uploads: [] as Upload[] }).uploads;

void claim(reviewedIn(ofTabAlone));

async function deleteUnused(): Promise<void> {
  const claimed = (await locks?.query())?.held?.flatMap(({ name = "" }) => name.split(" ")) ?? [];
  const listed = [await readList(archives), reviewedIn(ofBrowser), reviewedIn(ofTabAlone)].flat();
  const used = new Set([...claimed, ...idsOf(listed)]);
  // Without locks, only time says that no other tab has a file.
  const day = 86_400_000;
  const latest = locks ? Infinity : Date.now() - day;
  await transact(async (within) => {
    const files = within.objectStore("files");
    for (const { id, added } of await files.getAll())
      if (!used.has(id) && added < latest) await files.delete(id);
  });
}

/** Gives back the room of unused files. What it fails to delete waits for the next time. */
export async function sweep(): Promise<void> {
  await (locks?.request(filesLock, deleteUnused) ?? deleteUnused()).catch(() => {});
}
