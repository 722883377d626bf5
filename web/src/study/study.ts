// A study is only text: a start, and transcripts from it. The Service says what they mean.
import { indexOf, squareAt } from "../games/othello/board";
import { freshId, keep } from "../keeping/work";
import { namesOf } from "../review/types";
import { ofBrowser, ofTab, ofTabAlone } from "../storage";
import type { Study } from "../wire";
import { turnedAnnotation } from "./annotations";

/** A study, and where one is in it. */
export interface Desk extends Study {
  version: 1;
  /** It stays the same through all changes. */
  id: string;
  /** The key under which this state of it is kept, if it is. Each change draws a new one. */
  stamp?: string;
  /** The line that is being followed, and how many of its moves are on the board. */
  line: string;
  at: number;
  /** The line whose graph is wanted. */
  graphed: string;
  /** Moves alone do not put it in the library. */
  isScratch?: boolean;
}

export interface KeptStudy extends Desk {
  stamp: string;
  /** In milliseconds since 1970. */
  changed: number;
}

export const usualStart = `${"-".repeat(27)}OX------XO${"-".repeat(27)} X`;

export const movesOf = (line: string): string[] => line.match(/../g) ?? [];
export const movesSoFar = ({ line, at }: Desk): string => line.slice(0, 2 * at);
/** As the server and other programs take it. */
export const transcriptOf = (start: string, moves: string): string =>
  start === usualStart ? moves : `${start} ${moves}`.trim();

export const nameOf = ({ tags }: Study): string => tags.GameName ?? "";

export function titleOf(study: Study): string {
  const { players, start, lines } = study;
  if (nameOf(study)) return nameOf(study);
  if (players.some((name) => name !== "???"))
    return namesOf({ game: "othello", players }).join(" against ");
  return start === usualStart ? lines[0] || "The start" : `A position ${lines[0]}`;
}

export function named(desk: Desk, name: string): Desk {
  const tags: Study["tags"] = { ...desk.tags, GameName: name };
  if (name === "") delete tags.GameName;
  return { ...desk, tags };
}

/** All that a file would hold, without one's place in it. */
export const contentOf = ({ start, lines, players, tags, result, komi, annotations }: Study) =>
  JSON.stringify([start, lines, players, tags, result, komi, annotations ?? []]);

/** A game opens at its end, and a study with variations at its start. */
export function opened(study: Study, at?: number): Desk {
  const line = study.lines[0] ?? "";
  at ??= study.lines.length > 1 ? 0 : line.length / 2;
  return { ...study, version: 1, id: freshId(), line, at, graphed: line };
}

export const studyOf = (start: string, lines: string[], name = ""): Study => ({
  start,
  lines,
  players: ["???", "???"],
  tags: name ? { GameName: name } : {},
});

export const fresh = (start = usualStart): Desk => opened(studyOf(start, [""]));

/** Goes to the end of these moves, and adds them as a variation if they are new. */
export function reached(desk: Desk, moves: string): Desk {
  const at = moves.length / 2;
  const known = [desk.line, ...desk.lines].find((line) => line.startsWith(moves));
  if (known !== undefined) return { ...desk, line: known, at };
  const extended = desk.lines.findIndex((line) => moves.startsWith(line));
  return {
    ...desk,
    lines: extended < 0 ? [...desk.lines, moves] : desk.lines.with(extended, moves),
    line: moves,
    at,
  };
}

export const played = (desk: Desk, moves: string): Desk => reached(desk, movesSoFar(desk) + moves);

export const promoted = (desk: Desk): Desk => ({
  ...desk,
  lines: [desk.line, ...desk.lines.filter((line) => line !== desk.line)],
});

/** Without the last move on the board and all that follows it. */
export function pruned(desk: Desk): Desk {
  const gone = movesSoFar(desk);
  const before = gone.slice(0, -2);
  const rest = desk.lines.filter((line) => !line.startsWith(gone));
  if (!rest.some((line) => line.startsWith(before)))
    rest.splice(
      desk.lines.findIndex((line) => line.startsWith(gone)),
      0,
      before,
    );
  const annotations = desk.annotations?.filter(({ line }) => !line.startsWith(gone));
  return reached(
    {
      ...desk,
      annotations,
      lines: rest,
      line: rest[0] ?? "",
      graphed: desk.graphed.startsWith(gone) ? before : desk.graphed,
    },
    before,
  );
}

/** The moves that follow these in any line, the main one first. */
export const nextMoves = (lines: string[], moves: string): string[] => [
  ...new Set(
    lines.flatMap((line) =>
      line.length > moves.length && line.startsWith(moves)
        ? line.slice(moves.length, moves.length + 2)
        : [],
    ),
  ),
];

/** The usual start has four ways to lie, in which the first move is f5, e6, d3 or c4. Any other board turns by a quarter. */
export function turned(desk: Desk): Desk {
  const isUsual = desk.start === usualStart;
  const image = (index: number) => {
    const [row, column] = [index >> 3, index % 8];
    if (!isUsual) return 8 * column + 7 - row;
    return /^(e6|c4)/.test(desk.lines[0] ?? "") ? 63 - 8 * column - row : 8 * column + row;
  };
  const turn = (line: string) =>
    movesOf(line)
      .map((square) => squareAt(image(indexOf(square))))
      .join("");
  const annotations = desk.annotations?.map((one) => turnedAnnotation(one, turn));
  const start = [...desk.start];
  for (let index = 0; index < 64; index++) start[image(index)] = desk.start.charAt(index);
  return {
    ...desk,
    annotations,
    start: start.join(""),
    lines: desk.lines.map(turn),
    line: turn(desk.line),
    graphed: turn(desk.graphed),
    result: desk.result && { ...desk.result, line: turn(desk.result.line) },
  };
}

/** The latest change, until the browser has taken it. It is tried again after a reload. */
interface Saving {
  stamp: string;
  /** The stamps of the states that it replaces. */
  outdated: string[];
}

const saving = () => ofTabAlone.recall<Saving | null>("study.saving", null);

function save(study: KeptStudy, outdated: string[]): void {
  const { stamp } = study;
  const isUnmarked = !nameOf(study) && !study.annotations?.length;
  const isBlank = isUnmarked && (study.isScratch || contentOf(study) === contentOf(fresh()));
  ofTabAlone.remember("study.saving", { stamp, outdated });
  void keep("This study", (within) => {
    within.addEventListener("complete", () => {
      if (saving()?.stamp === stamp) ofTabAlone.remember("study.saving", null);
    });
    const studies = within.objectStore("studies");
    return Promise.all([
      ...outdated.map((old) => studies.delete(old)),
      isBlank || studies.put(study),
    ]);
  });
}

export function resumeSaving(desk: Desk): void {
  const last = saving();
  if (last && last.stamp === desk.stamp)
    save({ ...desk, stamp: last.stamp, changed: Date.now() }, last.outdated);
}

/**
 * Keeps a state of a study in place of the one before it. If another tab has replaced that one
 * already, both tabs' states stay.
 */
export function kept(desk: Desk, before?: string): Desk {
  const study = { ...desk, stamp: freshId(), changed: Date.now() };
  const last = saving();
  save(study, before ? [before, ...(last?.stamp === before ? last.outdated : [])] : []);
  return study;
}

/** This tab's. One that a release has left has no id, and joins the kept studies. */
export function storedDesk(): Desk {
  const stored = ofTab.recall("study.desk", fresh());
  if (stored.id) return stored;
  const desk = kept({ ...stored, id: freshId() });
  ofTab.remember("study.desk", desk);
  return desk;
}

export const storedPast = (): Desk[] => ofTab.recall("study.past", []);

/** Holds a desk so that Undo can go back to it, and forgets those of a study that is opened anew. */
export function setAside(desk: Desk, reopened?: Desk): void {
  const [mostUndone, mostLetters] = [100, 500_000];
  const past = [...storedPast(), desk].filter(({ id }) => !reopened || id !== reopened.id);
  // The browser gives all settings a few megabytes, and the past must not take them.
  let room = mostLetters;
  const beyond = past.findLastIndex((one) => (room -= JSON.stringify(one).length) < 0);
  ofTab.remember(
    "study.past",
    past.slice(Math.min(beyond + 1, past.length - 1)).slice(-mostUndone),
  );
}

/** From another page. */
export function openBoard(desk: Desk): void {
  setAside(storedDesk());
  ofTab.remember("study.desk", desk);
  ofBrowser.remember("study.tab", "Moves");
  location.hash = "#study";
}
