import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../answer";
import { call } from "../api";
import { useList } from "../keeping/work";
import { ofTabAlone, useStored } from "../storage";
import { ArchiveSource, useArchives } from "../study/archive";
import { PlayerProblem } from "../study/player";
import { Button, Picker, TextField } from "../ui";
import { courseList, dueBy, recorded, type KeptPuzzle } from "./course";
import { Drill } from "./drill";

const sizes = [6, 8, 10, 12, 14, 16, 20].map((value) => ({ value, label: String(value) }));
const freshSeed = () => Math.floor(Math.random() * 1e9);

export function Endgames() {
  const upload = useArchives();
  const [wishes, setWishes] = useStored("drills.wishes", { empties: 10, player: "" });
  const [keptCourse, changeCourse] = useList("The result of this drill", courseList);
  const course = keptCourse ?? courseList.empty;
  /** The puzzle that has been counted, and stays until the next is asked for. */
  const [current, setCurrent] = useStored<KeptPuzzle | null>("drills.puzzle", null, ofTabAlone);
  const [seed, setSeed] = useStored("drills.seed", freshSeed(), ofTabAlone);
  useEffect(() => ofTabAlone.remember("drills.seed", seed), [seed]);
  const [round, setRound] = useState(0);
  const counting = useRef<Promise<void>>(undefined);
  const query = { ...wishes, seed, upload: upload ?? [] };
  const supply = useAnswer(
    upload && keptCourse ? JSON.stringify(query) : null,
    (signal) => call("POST othello/puzzles", { query, signal }),
    wishes.player ? 300 : 0,
  );

  const unseen = supply.isCurrent
    ? supply.value?.puzzles.filter(({ position }) => !course.seen.includes(position))
    : undefined;
  // With nothing new left, a missed puzzle need not wait its turn.
  const upcoming =
    dueBy(course, course.tried, wishes.player) ??
    unseen?.[0] ??
    (unseen && dueBy(course, Infinity, wishes.player));
  const puzzle = current ?? upcoming;
  const isMissed = course.misses.some((miss) => miss.puzzle.position === puzzle?.position);

  const finish = (tried: KeptPuzzle, isSolved: boolean) => {
    setCurrent(tried);
    const mistakeOf = tried.mistakeOf || wishes.player;
    counting.current = changeCourse((latest) =>
      recorded(latest, { ...tried, mistakeOf }, isSolved),
    );
    if (!unseen?.some(({ position }) => position !== tried.position)) setSeed(freshSeed());
  };
  const next = async () => {
    // Which puzzle is next depends on the last result.
    await counting.current;
    setCurrent(null);
    setRound(round + 1);
  };
  const settings = (
    <section class="panel drill-settings" aria-label="Which puzzles">
      <p role="status">
        Solved {course.solved} of {course.tried}. To come back: {course.misses.length}.
      </p>
      <Picker
        legend={wishes.player ? "Empty squares, at most" : "Empty squares"}
        options={sizes}
        value={wishes.empties}
        onChange={(empties) => setWishes({ ...wishes, empties })}
      />
      <TextField
        label="Only the mistakes of this player"
        value={wishes.player}
        onChange={(player) => setWishes({ ...wishes, player })}
      />
      <PlayerProblem
        answer={supply}
        player={wishes.player}
        source={{ query: { upload: query.upload } }}
        onChoose={(player) => setWishes({ ...wishes, player })}
      />
      <ArchiveSource holdings={supply.value} />
    </section>
  );
  return (
    <>
      {puzzle ? (
        <Drill
          key={`${round} ${puzzle.position}`}
          puzzle={puzzle}
          isAgain={isMissed}
          isCounted={current !== null}
          onResult={(isSolved) => finish(puzzle, isSolved)}
          onNext={next}
        />
      ) : (
        <section class="panel">
          <h2>Endgame drills</h2>
          <p>Endgames from real games, in which only one or two moves keep the result.</p>
          {!unseen && !supply.problem && <p role="status">Looking for a puzzle…</p>}
          {unseen && supply.value?.archive !== 0 && (
            <p role="status">
              No new puzzle of that kind was found.{" "}
              <Button onClick={() => setSeed(freshSeed())}>Look again</Button>
            </p>
          )}
        </section>
      )}
      {settings}
    </>
  );
}
