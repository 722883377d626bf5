// The library's studies as a whole: reading, searching, adding and writing them.
import { useMemo } from "preact/hooks";
import { useAnswer } from "../answer";
import { call } from "../api";
import { database } from "../keeping/database";
import { askToKeep } from "../keeping/promise";
import { freshId, transact, useChanges } from "../keeping/work";
import type { Study } from "../wire";
import { opened, type KeptStudy } from "./study";

/** The latest first. */
export const allStudies = async (): Promise<KeptStudy[]> =>
  (await (await database()).getAll("studies")).sort((a, b) => b.changed - a.changed);

async function latestStudies(from: number, most: number) {
  const byTime = (await database()).transaction("studies").store.index("changed");
  const total = await byTime.count();
  let cursor = await byTime.openCursor(null, "prev");
  if (cursor && from > 0) cursor = await cursor.advance(from);
  const shown = [];
  for (; cursor && shown.length < most; cursor = await cursor.continue()) shown.push(cursor.value);
  return { total, shown };
}

/** One page of those that a search finds. Only a search has to read them all. */
export function useStudies(search: string, from: number, most: number) {
  const changes = useChanges();
  const all = useAnswer(search ? String(changes) : null, allStudies);
  const latest = useAnswer(search ? null : `${changes} ${from}`, () => latestStudies(from, most));
  const found = useMemo(() => all.value && matching(all.value, search), [all.value, search]);
  if (!search) return latest;
  return { ...all, value: found && { total: found.length, shown: found.slice(from, from + most) } };
}

export const folded = (text: string): string =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export const wordsOf = (text: string): string[] => folded(text).match(/[^\s,]+/g) ?? [];

/** Those that have each word in their name, players, tags or comments, or begin a line with it. */
export function matching(studies: KeptStudy[], search: string): KeptStudy[] {
  const words = wordsOf(search);
  if (words.length === 0) return studies;
  return studies.filter(({ players, tags, annotations = [], lines }) => {
    const comments = annotations.flatMap(({ name, value }) => (name === "C" ? value : []));
    const text = folded([...players, ...Object.values(tags), ...comments].join(" "));
    const begins = (word: string) => word.length > 1 && lines.some((line) => line.startsWith(word));
    return words.every((word) => text.includes(word) || begins(word));
  });
}

/** What every format keeps of a study, whatever order it writes it in. */
const gistOf = ({ start, lines, players, tags, annotations = [] }: Study) =>
  JSON.stringify([
    [start, lines[0], lines.toSorted(), players],
    [tags.GameName, tags.Event, tags.Round, tags.Date?.match(/\d+/g)],
    annotations.map(({ line, name, value }) => `${line} ${name} ${value}`).sort(),
  ]);

/** Adds all of those that it lacks, or none, and gives their number. */
export async function addToLibrary(added: Study[]): Promise<number> {
  askToKeep();
  return transact(async (within) => {
    const store = within.objectStore("studies");
    const known = new Set((await store.getAll()).map(gistOf));
    const news = added.filter((study) => !known.has(gistOf(study)));
    // The last of a file counts as the latest.
    const first = Date.now() - news.length;
    await Promise.all(
      news.map((study, index) =>
        store.add({ ...opened(study), stamp: freshId(), changed: first + index }),
      ),
    );
    return news.length;
  });
}

export async function sgfOf(studies: Study[]): Promise<string> {
  const mostLetters = 1_000_000;
  const batches: Study[][] = [];
  let room = 0;
  for (const study of studies) {
    const size = JSON.stringify(study).length;
    if (size > room) {
      batches.push([]);
      room = mostLetters;
    }
    room -= size;
    batches.at(-1)?.push(study);
  }
  let sgf = "";
  for (const batch of batches)
    sgf += (await call("POST othello/sgf", { body: { studies: batch } })).text;
  return sgf;
}
