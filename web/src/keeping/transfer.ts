// Gathers all that this browser keeps, and adds what another has kept.
import { isSite } from "../api";
import { repertoireList, withChoices } from "../coach/repertoire";
import { eventsList, withEvents } from "../desk/history";
import { courseList, joinedCourses } from "../drills/course";
import { openingsList } from "../drills/opening-list";
import { retriesList, withRetries } from "../drills/retries";
import { database, gamesChannel } from "./database";
import { ofBrowser, prefix } from "../storage";
import { designsList, withDesigns } from "../studio/design";
import { storedDesk } from "../study/study";
import { freeName, newsAmong, ofGames, ofStudies } from "./merge";
import { settingAt, type Parcel } from "./parcel";
import { askToKeep } from "./promise";
import { isShelf, shelfAt, withDecks } from "./shelf";
import { reasonFor } from "./unkept";
import { archives, baseOf, isTable, merged, whileAdding, yearOf } from "./uploads";
import { changeList, freshId, readList, transact, type List, type Transaction } from "./work";

const localKeys = () =>
  Object.keys(localStorage).flatMap((key) =>
    key.startsWith(prefix) ? key.slice(prefix.length) : [],
  );

async function keptArchives(): Promise<Parcel["archives"]> {
  const open = await database();
  const files = await Promise.all(
    (await readList(archives)).map(({ id }) => open.get("files", id)),
  );
  return files.filter((file) => file !== undefined);
}

export async function gathered(): Promise<Parcel> {
  // That puts a study which a release has left among the others.
  storedDesk();
  const open = await database();
  const shelves: Parcel["shelves"] = {};
  for (const key of [...(await open.getAllKeys("lists")), ...localKeys()].filter(isShelf))
    shelves[key] = await readList(shelfAt(key));
  const settings = localKeys()
    .map((key) => [key, ofBrowser.recall<unknown>(key, undefined)] as const)
    .filter(([key, value]) => value !== undefined && settingAt(key)(value) === null);
  return {
    games: (await open.getAll("games")).map((game) => ({ ...game, secrets: undefined })),
    studies: await open.getAll("studies"),
    archives: await keptArchives(),
    shelves,
    drills: await readList(courseList),
    repertoire: await readList(repertoireList),
    retries: await readList(retriesList),
    openings: await readList(openingsList),
    studio: await readList(designsList),
    desk: await readList(eventsList),
    settings: Object.fromEntries(settings),
  };
}

async function addGames(within: Transaction, theirs: Parcel["games"]): Promise<number> {
  const games = within.objectStore("games");
  const news = newsAmong(theirs, await games.getAll(), ofGames);
  for (const { one, outdated } of news) {
    const { revision, setup, progress } = one;
    if (outdated) {
      await games.put({ ...outdated, revision, progress });
      continue;
    }
    // A game that went another way here needs a number and secrets of its own.
    let { number } = one;
    while (await games.count(number)) number++;
    const keys = [];
    for (const { secret, role, visitor } of one.keys) {
      const isTaken = (await games.index("secrets").count(secret)) > 0;
      keys.push({ secret: isTaken ? freshId() : secret, role, visitor });
    }
    await games.add({
      number,
      revision,
      setup,
      progress,
      keys,
      secrets: keys.map((key) => key.secret),
    });
  }
  return news.length;
}

async function addStudies(within: Transaction, theirs: Parcel["studies"]): Promise<number> {
  const studies = within.objectStore("studies");
  const news = newsAmong(theirs, await studies.getAll(), ofStudies);
  for (const { one, outdated } of news) {
    if (outdated) await studies.delete(outdated.stamp);
    await studies.add({ ...one, stamp: freshId() });
  }
  return news.length;
}

async function haveSameBytes(a: Blob, b: Blob): Promise<boolean> {
  if (a.size !== b.size) return false;
  const [first, second] = [
    new Uint8Array(await a.arrayBuffer()),
    new Uint8Array(await b.arrayBuffer()),
  ];
  for (let at = 0; at < first.length; at++) if (first[at] !== second[at]) return false;
  return true;
}

/** Those that are not here. If a name is taken they get a folder, with their own tables of names. */
async function missingAmong(theirs: Parcel["archives"]): Promise<Parcel["archives"]> {
  const mine = await keptArchives();
  const missing = new Set(theirs);
  for (const file of theirs) {
    const hasYear = (own: typeof file) =>
      yearOf(own) === yearOf(file) && own.bytes.size >= file.bytes.size;
    if (yearOf(file) && mine.some(hasYear)) missing.delete(file);
    for (const own of mine.filter(({ name }) => baseOf(name) === baseOf(file.name)))
      if (missing.has(file) && (await haveSameBytes(own.bytes, file.bytes))) missing.delete(file);
  }
  if (![...missing].some((file) => mine.some(({ name }) => name === file.name)))
    return [...missing];
  const folder = freeName("imported", (tried) =>
    mine.some(({ name }) => name.startsWith(`${tried}/`)),
  );
  return theirs
    .filter((file) => missing.has(file) || isTable(file))
    .map(({ name, bytes }) => ({ name: `${folder}/${name}`, bytes }));
}

async function addArchives(within: Transaction, missing: Parcel["archives"]): Promise<number> {
  const files = missing.map((file) => ({ ...file, id: freshId(), added: Date.now() }));
  for (const file of files) await within.objectStore("files").add(file);
  const uploads = files.map(({ id, name, bytes }) => ({ id, name, size: bytes.size }));
  await changeList(within, archives, (mine) => merged(mine, uploads, []));
  return files.length;
}

async function addWork(within: Transaction, parcel: Parcel) {
  /** Changes a list, and gives the number of items that it has gained. */
  async function grow<T>(list: List<T>, join: (mine: T) => T, itemsOf: (value: T) => unknown[]) {
    let gain = 0;
    await changeList(within, list, (mine) => {
      const joined = join(mine);
      gain = itemsOf(joined).length - itemsOf(mine).length;
      return joined;
    });
    return gain;
  }
  let decks = 0;
  for (const [key, theirs] of Object.entries(parcel.shelves))
    decks += await grow(
      shelfAt(key),
      (mine) => withDecks(mine, theirs.decks),
      (all) => all.decks,
    );
  return {
    games: await addGames(within, parcel.games),
    studies: await addStudies(within, parcel.studies),
    archives: await addArchives(within, parcel.archives),
    decks,
    drills: await grow(
      courseList,
      (mine) => joinedCourses(mine, parcel.drills),
      (all) => all.misses,
    ),
    choices: await grow(
      repertoireList,
      (mine) => withChoices(mine, parcel.repertoire.choices),
      (all) => all.choices,
    ),
    retries: await grow(
      retriesList,
      (mine) => withRetries(mine, parcel.retries.mistakes),
      (all) => all.mistakes,
    ),
    designs: await grow(
      designsList,
      (mine) => withDesigns(mine, parcel.studio.designs),
      (all) => all.designs,
    ),
    events: await grow(
      eventsList,
      (mine) => withEvents(mine, parcel.desk.events),
      (all) => all.events,
    ),
    openings: await grow(
      openingsList,
      (mine) => (mine.lines.length > 0 ? mine : parcel.openings),
      (all) => all.lines,
    ),
  };
}

export type Counts = Awaited<ReturnType<typeof addWork>>;

/** Adds all of it or nothing, and says how much was new. `ludex serve` takes no games. */
export const add = (name: string, parcel: Parcel): Promise<Counts> =>
  whileAdding(async () => {
    const games = isSite ? parcel.games : [];
    const missing = await missingAmong(parcel.archives);
    const settings = Object.entries(parcel.settings).filter(
      ([key]) => localStorage.getItem(prefix + key) === null,
    );
    try {
      for (const [key, value] of settings)
        localStorage.setItem(prefix + key, JSON.stringify(value));
      const added = await transact((within) =>
        addWork(within, { ...parcel, games, archives: missing }),
      );
      new BroadcastChannel(gamesChannel).postMessage(null);
      askToKeep();
      return added;
    } catch (error) {
      for (const [key] of settings) localStorage.removeItem(prefix + key);
      if (!(error instanceof DOMException)) throw error;
      throw new Error(`${name} does not fit: ${reasonFor(error)}`, { cause: error });
    }
  });
