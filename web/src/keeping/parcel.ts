// The file that Export writes and Import reads. docs/keeping.md describes it.
import { repertoireList, type Repertoire } from "../coach/repertoire";
import { eventsList, type Events } from "../desk/history";
import type { Course } from "../drills/course";
import { openingsList, type Openings } from "../drills/opening-list";
import { retriesList, type Retries } from "../drills/retries";
import type { KeptGame } from "./database";
import { designsList, type Designs } from "../studio/design";
import type { KeptStudy } from "../study/study";
import {
  count,
  jsonOf,
  listOf,
  mapOf,
  matching,
  nullable,
  number,
  objectOf,
  optional,
  pairOf,
  such,
  text,
  type Shape,
} from "./shape";
import { isShelf, type Shelf } from "./shelf";
import { baseOf, checkLimits } from "./uploads";
import { entriesOf, zipOf } from "./zip";

export interface Parcel {
  games: Omit<KeptGame, "secrets">[];
  studies: KeptStudy[];
  archives: { name: string; bytes: Blob }[];
  shelves: Record<string, Shelf>;
  drills: Course;
  repertoire: Repertoire;
  retries: Retries;
  openings: Openings;
  studio: Designs;
  desk: Events;
  settings: Record<string, unknown>;
}

/** The parcel as JSON. An archive is a file of its own in the zip. */
type Index = Omit<Parcel, "archives"> & { archives: { name: string; path: string }[] };

const indexPath = "ludex.json";
const mostIndexMib = 256;
const format = "ludex-export";
const version = 2;
const lackedByVersion1 = {
  repertoire: repertoireList.empty,
  retries: retriesList.empty,
  openings: openingsList.empty,
  studio: designsList.empty,
  desk: eventsList.empty,
};

const never = such(() => false);
const first = such((value) => value === 1);
const id = matching(/^[\w-]{1,100}$/);
const time = such((value) => count(value) === null && !isNaN(new Date(Number(value)).getTime()));
const line = matching(/^([a-h][1-8]){0,64}$/);
const position = matching(/^[-XO]{64} [XO]$/);
const copies = listOf(such((value) => count(value) === null && Number(value) <= 10_000));

const game = objectOf({
  number: count,
  revision: count,
  setup: jsonOf(objectOf({ game: text })),
  progress: jsonOf(objectOf({ moves: listOf(text), early_moves: optional(listOf(text)) })),
  keys: listOf(objectOf({ secret: id, role: such(Number.isInteger), visitor: text }), 1),
});

const studyMembers = objectOf({
  version: first,
  id,
  stamp: id,
  changed: time,
  start: position,
  lines: listOf(line, 1),
  line,
  at: count,
  graphed: line,
  players: pairOf(text),
  tags: mapOf(() => text),
  result: optional(objectOf({ line, stated: objectOf({ ending: text }) })),
  komi: optional(number),
  annotations: optional(listOf(objectOf({ line, name: text, value: text }))),
});

const study: Shape = (value) => {
  const desk = value as KeptStudy;
  return studyMembers(desk) ?? (2 * desk.at <= desk.line.length ? null : "/at");
};

const puzzle = objectOf({
  position,
  score: number,
  played: text,
  mistakeOf: optional(text),
  game: objectOf({
    players: pairOf(text),
    score: nullable(pairOf(number)),
    event: text,
    year: nullable(number),
  }),
});

/** What a value in localStorage must be to count as a setting. Where one is does not count. */
export function settingAt(key: string): Shape {
  if (/^review\.|^studio\.design$|^desk\.event$|\.game$/.test(key)) return never;
  if (/^(study|report|prepare)\.filter$/.test(key))
    return objectOf({ player: text, colour: text, years: text });
  if (key === "drills.wishes") return objectOf({ empties: count, player: text });
  if (key === "together.names") return pairOf(text);
  if (/^(of\..*\.)?\w+\.deck\.\w+,/.test(key)) return copies;
  return such((value) => typeof value !== "object");
}

const shelf = objectOf({ version: first, decks: listOf(objectOf({ name: text, copies })) });

const memory = optional(
  objectOf({
    due: time,
    last_review: optional(time),
    stability: number,
    difficulty: number,
    scheduled_days: number,
    learning_steps: count,
    reps: count,
    lapses: count,
    state: such((value) => count(value) === null && Number(value) <= 3),
  }),
);

const choice = objectOf({
  seat: such((value) => value === 1 || value === 2),
  from: id,
  to: id,
  parents: listOf(text),
  start: position,
  line: matching(/^([a-h][1-8]){1,64}$/),
  flaw: optional(nullable(objectOf({ better: line, loss: number }))),
  memory,
});

const retry = objectOf({ position, move: line, best: line, loss: number, game: text, memory });

/** The Service checks the rest. */
const face = objectOf({
  name: text,
  picture: optional(text),
  flavour: optional(text),
  abilities: listOf(objectOf({})),
});
const cardFile = objectOf({
  rules: objectOf({}),
  cards: listOf(face),
  locations: optional(listOf(face)),
  decks: optional(listOf(objectOf({ name: text, cards: listOf(text) }))),
});
const design = objectOf({ id, name: text, set: cardFile, saved: cardFile, changed: time });

const steps = listOf(objectOf({ label: text, at: count, removed: text, added: text }));
const event = objectOf({ id, title: text, sheet: text, changed: time, past: steps, future: steps });

const index = objectOf({
  version: count,
  games: listOf(game),
  studies: listOf(study),
  archives: listOf(objectOf({ name: text, path: text })),
  shelves: mapOf((key) => (isShelf(key) ? shelf : never)),
  drills: objectOf({
    version: first,
    tried: count,
    solved: count,
    misses: listOf(objectOf({ puzzle, due: count, solved: count })),
    seen: listOf(text),
  }),
  repertoire: objectOf({ version: first, choices: listOf(choice) }),
  retries: objectOf({ version: first, mistakes: listOf(retry) }),
  openings: objectOf({ version: first, name: text, lines: listOf(text) }),
  studio: objectOf({ version: first, designs: listOf(design) }),
  desk: objectOf({ version: first, events: listOf(event) }),
  settings: mapOf(settingAt),
});

export function packed(parcel: Parcel): Promise<Blob> {
  const files = parcel.archives.map(({ name, bytes }, at) => ({
    name,
    bytes,
    path: `archives/${at + 1}/${baseOf(name)}`.replaceAll("\\", "_"),
  }));
  const archives = files.map(({ name, path }) => ({ name, path }));
  return zipOf([
    [indexPath, new Blob([JSON.stringify({ format, version, ...parcel, archives })])],
    ...files.map(({ path, bytes }): [string, Blob] => [path, bytes]),
  ]);
}

export async function unpacked(file: File): Promise<Parcel> {
  const refuse = (fault: string): never => {
    throw new Error(`${file.name} ${fault}.`);
  };
  const foreign = "is not a file that Ludex has exported";
  const entries = new Map((await entriesOf(file)).map((entry) => [entry.path, entry]));
  const listing = entries.get(indexPath) ?? refuse(foreign);
  if (listing.size > mostIndexMib * 2 ** 20)
    refuse(`holds more than ${mostIndexMib} MiB of games and studies`);
  const json = await new Response(await listing.read())
    .json()
    .catch(() => refuse(`is damaged at ${indexPath}`));
  if (json?.format !== format) refuse(foreign);
  if (json.version > version)
    refuse(
      `is of version ${json.version}, and this Ludex reads version ${version}. Update it first`,
    );
  if (json.version === 1) Object.assign(json, lackedByVersion1);
  const fault = index(json);
  if (fault !== null) refuse(`is damaged at ${indexPath}${fault}`);

  const files = (json as Index).archives.map(({ name, path }) => ({
    name,
    ...(entries.get(path) ?? refuse(`is damaged: it lacks ${path}`)),
  }));
  checkLimits(`The archives in ${file.name}`, files);
  const archives = [];
  for (const { name, read } of files) archives.push({ name, bytes: await read() });
  return { ...(json as Index), archives };
}
