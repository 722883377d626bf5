// The moves that one means to play. Positions are known by the Service's keys, so that
// transpositions and mirror images are one.
import { useMemo } from "preact/hooks";
import { laterMemory, type Scheduled } from "../drills/schedule";
import { useList, type List } from "../keeping/work";
import { other } from "../seats";
import { stepsOf } from "../study/steps";
import { movesOf } from "../study/study";
import type { Flaw, Seat, Step } from "../wire";

/** One move of one's own. All in one position share their memory. */
export interface Choice extends Scheduled {
  seat: Seat;
  /** The keys of the positions before and after it. */
  from: string;
  to: string;
  /** The `to` of each choice that it was added after, or "" if it began a line. */
  parents: string[];
  /** The way by which it was first reached. The line ends with the move. */
  start: string;
  line: string;
  /** Null for a sound move, and missing until the engine has weighed it. */
  flaw?: Flaw | null;
}

export interface Repertoire {
  version: 1;
  choices: Choice[];
}

export const repertoireList: List<Repertoire> = {
  key: "repertoire",
  empty: { version: 1, choices: [] },
};

export const idOf = ({ from, to }: Choice): string => from + to;

/** The seat's moves in these lines. */
export async function choicesIn(seat: Seat, start: string, lines: string[]): Promise<Choice[]> {
  const choices: Choice[] = [];
  for (const line of lines) {
    const steps = await stepsOf(`${start} ${line}`);
    let parent = "";
    for (const [at, move] of movesOf(line).entries()) {
      const step = steps[at];
      if (step?.to_move !== seat) continue;
      const to = step.next_keys[move] ?? "";
      choices.push({
        seat,
        from: step.key,
        to,
        parents: [parent],
        start,
        line: line.slice(0, 2 * at + 2),
      });
      parent = to;
    }
  }
  return choices;
}

export function withChoices(repertoire: Repertoire, added: Choice[]): Repertoire {
  const all = new Map(repertoire.choices.map((choice) => [idOf(choice), choice]));
  for (const choice of added) {
    const known = all.get(idOf(choice)) ?? choice;
    const parents = [...new Set([...known.parents, ...choice.parents])];
    all.set(idOf(choice), { ...known, parents, memory: laterMemory(known, choice) });
  }
  return { ...repertoire, choices: [...all.values()] };
}

/** Without that choice, and those to which no other leads. */
export function without(repertoire: Repertoire, gone: Choice): Repertoire {
  const rest = repertoire.choices.filter((choice) => idOf(choice) !== idOf(gone));
  const reached = new Set(["1 ", "2 "]);
  const isReached = ({ seat, parents }: Choice) =>
    parents.some((key) => reached.has(`${seat} ${key}`));
  for (let before = 0; before < reached.size;) {
    before = reached.size;
    for (const choice of rest) if (isReached(choice)) reached.add(`${choice.seat} ${choice.to}`);
  }
  return { ...repertoire, choices: rest.filter(isReached) };
}

/** The line that goes on from this one to the position with that key, by one move or none. */
async function leadingTo(key: string, start: string, line: string): Promise<string | undefined> {
  const last = (await stepsOf(`${start} ${line}`)).at(-1);
  const move = last?.moves.find((one) => last.next_keys[one] === key);
  return last?.key === key ? line : move && line + move;
}

/** New lines for the choices that stay although one before them goes, by their ids. */
export async function waysAround(
  repertoire: Repertoire,
  gone: Choice,
): Promise<Map<string, Partial<Choice>>> {
  const rest = without(repertoire, gone).choices.filter(({ seat }) => seat === gone.seat);
  const ways = new Map<string, Partial<Choice>>();
  const below = new Set([gone.to]);
  for (const choice of repertoire.choices.toSorted((a, b) => a.line.length - b.line.length)) {
    if (choice.seat !== gone.seat || !choice.parents.some((key) => below.has(key))) continue;
    below.add(choice.to);
    const parent = rest.find(({ to }) => choice.parents.includes(to));
    if (!parent || !rest.includes(choice)) continue;
    const { start, line: begun } = { ...parent, ...ways.get(idOf(parent)) };
    const before = await leadingTo(choice.from, start, begun);
    const line = before && (await leadingTo(choice.to, start, before));
    // It is weighed again, since its board may now lie another way.
    if (line) ways.set(idOf(choice), { start, line, flaw: undefined });
  }
  return ways;
}

export const changed = (
  repertoire: Repertoire,
  change: (choice: Choice) => Partial<Choice> | false,
): Repertoire => ({
  ...repertoire,
  choices: repertoire.choices.map((choice) => ({ ...choice, ...change(choice) })),
});

/** Where a game parts from a repertoire. */
export interface Parting {
  /** The number of moves before it. */
  at: number;
  by: "you" | "opponent" | "end";
  /** The repertoire's moves there, if it is by "you". */
  instead: string[];
}

/** A repertoire, indexed by position. */
export class Book {
  private readonly byPosition = new Map<string, Choice[]>();
  private readonly reached = new Set<string>();

  constructor(
    readonly repertoire: Repertoire,
    readonly change: (edit: (repertoire: Repertoire) => Repertoire) => Promise<void>,
  ) {
    for (const choice of repertoire.choices) {
      this.byPosition.set(choice.from, [...this.choicesAt(choice.from), choice]);
      this.reached.add(`${choice.seat} ${choice.to}`);
    }
  }

  of(seat: Seat): Choice[] {
    return this.repertoire.choices.filter((choice) => choice.seat === seat);
  }

  /** The first choice in each position. */
  positions(): Choice[] {
    return [...this.byPosition.values()].flatMap((choices) => choices.slice(0, 1));
  }

  choicesAt(key = ""): Choice[] {
    return this.byPosition.get(key) ?? [];
  }

  /** As they lie on that board. */
  movesAt(step: Step, choices = this.choicesAt(step.key)): string[] {
    return step.moves.filter((move) => choices.some(({ to }) => to === step.next_keys[move]));
  }

  /** Whether it is the opponent's reply to a move of the repertoire, which has no move after it. */
  lacksAnswer(step: Step, move: string): boolean {
    const isReply = step.to_move !== null && this.reached.has(`${other(step.to_move)} ${step.key}`);
    return isReply && !this.byPosition.has(step.next_keys[move] ?? "");
  }

  /** It counts from the last position that both have. Null if they have none, or the game ends there. */
  parting(steps: Step[], seat: Seat): Parting | null {
    const isAnswered = (key: string) => this.choicesAt(key)[0]?.seat === seat;
    const leadsIn = (step: Step) =>
      step.to_move !== seat && Object.values(step.next_keys).some(isAnswered);
    const at = steps.findLastIndex(
      (step) => isAnswered(step.key) || this.reached.has(`${seat} ${step.key}`) || leadsIn(step),
    );
    const step = steps[at];
    if (!step || at === steps.length - 1) return null;
    if (isAnswered(step.key)) return { at, by: "you", instead: this.movesAt(step) };
    return { at, by: leadsIn(step) ? "opponent" : "end", instead: [] };
  }
}

/** It is empty until it has been read. */
export function useBook(): Book {
  const [repertoire = repertoireList.empty, change] = useList("The repertoire", repertoireList);
  return useMemo(() => new Book(repertoire, change), [repertoire, change]);
}
