import type { List } from "../keeping/work";
import type { Puzzle } from "../wire";

export interface KeptPuzzle extends Puzzle {
  /** The name that was asked for when it first came. */
  mistakeOf?: string;
}

/** A missed puzzle. It is due after so many puzzles in all have been tried. */
interface Miss {
  puzzle: KeptPuzzle;
  due: number;
  solved: number;
}

export interface Course {
  version: 1;
  tried: number;
  solved: number;
  misses: Miss[];
  /** The latest positions, which do not come again unless they were missed. */
  seen: string[];
}

export const courseList: List<Course> = {
  key: "drills.course",
  empty: { version: 1, tried: 0, solved: 0, misses: [], seen: [] },
};

/** How many others come before a missed puzzle does again, and again after it has been solved once. */
const gaps = [2, 8];
const mostSeen = 2000;

export function recorded(course: Course, puzzle: KeptPuzzle, isSolved: boolean): Course {
  const tried = course.tried + 1;
  const earlier = course.misses.find((miss) => miss.puzzle.position === puzzle.position);
  const solved = isSolved ? (earlier?.solved ?? gaps.length) + 1 : 0;
  const gap = gaps[solved];
  return {
    version: 1,
    tried,
    solved: course.solved + Number(isSolved),
    misses: [
      ...course.misses.filter((miss) => miss !== earlier),
      ...(gap ? [{ puzzle, due: tried + gap, solved }] : []),
    ],
    seen: earlier ? course.seen : [...course.seen, puzzle.position].slice(-mostSeen),
  };
}

/** With the misses of both, and the counts of the one that is further on. */
export function joinedCourses(mine: Course, theirs: Course): Course {
  const { tried, solved } = theirs.tried > mine.tried ? theirs : mine;
  const missed = new Set(mine.misses.map(({ puzzle }) => puzzle.position));
  const seen = new Set(mine.seen);
  return {
    version: 1,
    tried,
    solved,
    misses: [...mine.misses, ...theirs.misses.filter(({ puzzle }) => !missed.has(puzzle.position))],
    seen: [...theirs.seen.filter((position) => !seen.has(position)), ...mine.seen].slice(-mostSeen),
  };
}

/** The missed puzzle that is due first, if it is due by then. */
export const dueBy = ({ misses }: Course, tried: number, player: string): KeptPuzzle | undefined =>
  misses
    .filter(({ due, puzzle }) => due <= tried && (!player || puzzle.mistakeOf === player))
    .sort((a, b) => a.due - b.due)[0]?.puzzle;
