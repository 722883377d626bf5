// How imported work joins what is here. Nothing is replaced but by a later state that holds all of it.
import type { KeptStudy } from "../study/study";
import type { Parcel } from "./parcel";

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const begins = (part: unknown[], whole: unknown[]) => isSame(part, whole.slice(0, part.length));

interface Lineage<T> {
  /** The same for all states of one game or study. */
  originOf: (one: T) => string;
  leadsTo: (earlier: T, later: T) => boolean;
  ageOf: (one: T) => number;
}

/** Those of theirs that add something, each with the one of mine that it carries on, if any. */
export function newsAmong<T, Mine extends T>(
  theirs: T[],
  mine: Mine[],
  { originOf, leadsTo, ageOf }: Lineage<T>,
): { one: T; outdated?: Mine }[] {
  const families = new Map<string, Mine[]>();
  for (const one of mine)
    families.set(originOf(one), [...(families.get(originOf(one)) ?? []), one]);
  const replaced = new Set<Mine | undefined>();
  return theirs.flatMap((one) => {
    const family = families.get(originOf(one)) ?? [];
    if (family.some((own) => leadsTo(one, own))) return [];
    const outdated = family.find(
      (own) => !replaced.has(own) && leadsTo(own, one) && ageOf(own) < ageOf(one),
    );
    replaced.add(outdated);
    return { one, outdated };
  });
}

/** From `Progress` in the C++. A seat of -1 is none. */
function progressOf({ progress }: Parcel["games"][number]) {
  const {
    moves,
    early_moves = [],
    resigned = -1,
    out_of_time = -1,
    forfeited = -1,
  } = JSON.parse(progress);
  return { moves, early: early_moves, losers: [resigned, out_of_time, forfeited] };
}

export const ofGames: Lineage<Parcel["games"][number]> = {
  // It has the time at which the game began, and a secret.
  originOf: ({ setup }) => setup,
  ageOf: ({ revision }) => revision,
  leadsTo(earlier, later) {
    const [a, b] = [progressOf(earlier), progressOf(later)];
    if (a.losers.some((seat) => seat !== -1)) return isSame(a, b);
    return a.early.length > 0
      ? isSame(a.moves, b.moves) && begins(a.early, b.early)
      : begins(a.moves, b.moves);
  },
};

const headOf = ({ start, players, tags, result, komi, annotations }: KeptStudy) => [
  start,
  players,
  tags,
  result,
  komi,
  annotations,
];

export const ofStudies: Lineage<KeptStudy> = {
  originOf: ({ id }) => id,
  ageOf: ({ changed }) => changed,
  leadsTo: (a, b) =>
    isSame(headOf(a), headOf(b)) &&
    (b.lines[0] ?? "").startsWith(a.lines[0] ?? "") &&
    a.lines.every((line) => b.lines.some((other) => other.startsWith(line))),
};

/** "Tuesday", or else "Tuesday 2" and so on. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${name} ${number}`;
  return free;
}
