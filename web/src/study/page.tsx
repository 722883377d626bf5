import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call, messageOf, of, type Analysis, type GameState } from "../api";
import { othello } from "../games/othello";
import { Board, colours, Tally } from "../games/othello/board";
import { AnalysisPanel } from "../review/analysis";
import { useAnalysis } from "../review/panel";
import { namesOf } from "../review/types";
import { Stepper, useKeys } from "../stepper";
import { remember, useStored } from "../storage";
import { Button, Problem } from "../ui";
import { Explorer } from "./explorer";
import { FilePanel } from "./file";
import { MoveList } from "./moves";
import { SetUp } from "./setup";
import { useStep, type Step } from "./steps";
import { fresh, movesSoFar, nextMoves, played, promoted, pruned, reached, setAside, storedPast, turned, type Desk } from "./study";
import { BestLine, notesOf, useValues } from "./values";

const tabs = ["Moves", "Explorer", "File"];

function situation({ to_move, score, scene, opening }: Step): string {
  if (!to_move) return `The game is over, ${score.join("–")}`;
  const passed = scene.last?.seat === to_move ? " again, after a pass" : "";
  return `${of(colours, to_move)} to move${passed}${opening && ` · ${opening}`}`;
}

function PlayOn({ step }: { step: Step }) {
  const [bot, setBot] = useStored("othello.bot", "casual");
  const [problem, setProblem] = useState("");
  const start = async () => {
    const { id } = await call<GameState<unknown>>("POST", "games", { game: "othello", bot, seat: step.to_move, position: `fen ${step.position}` });
    remember("othello.game", id);
    location.hash = "#othello";
  };
  return (
    <div class="actions">
      <Button enabled={step.to_move !== null} onClick={() => void start().catch((error) => setProblem(messageOf(error)))}>
        Play from here
      </Button>
      <select aria-label="Against" value={bot} onChange={(event) => setBot(event.currentTarget.value)}>
        {othello.bots.map(({ value, label }) => (
          <option key={value} value={value}>
            against {label}
          </option>
        ))}
      </select>
      <Problem message={problem} />
    </div>
  );
}

/** A square's letter and digit play it. The rest is in the help under the board. */
function useStudyKeys(desk: Desk, legal: string[] | undefined, onChange: (desk: Desk) => void, others: Record<string, () => void>) {
  const column = useRef("");
  // Squares may be typed faster than the server says which are legal.
  const [typed, setTyped] = useState<string[]>([]);
  useLayoutEffect(() => {
    const [move, ...rest] = typed;
    if (move === undefined || !legal) return;
    if (legal.includes(move)) onChange(played(desk, move));
    setTyped(legal.includes(move) ? rest : []);
  });
  const play = (row: string) => {
    const move = column.current + row;
    column.current = "";
    setTyped((earlier) => [...earlier, move]);
  };
  const before = movesSoFar(desk).slice(0, -2);
  const siblings = desk.at > 0 ? nextMoves(desk.lines, before) : [];
  const sidestep = (by: number) => {
    const move = siblings.at((siblings.indexOf(movesSoFar(desk).slice(-2)) + by) % siblings.length);
    return siblings.length > 1 ? () => onChange(reached(desk, before + move)) : undefined;
  };
  useKeys({
    ...Object.fromEntries([..."abcdefgh"].map((letter) => [letter, () => (column.current = letter)])),
    ...Object.fromEntries([..."12345678"].map((digit) => [digit, () => play(digit)])),
    ArrowDown: sidestep(1),
    ArrowUp: sidestep(-1),
    ...others,
  });
}

export function StudyPage() {
  const [desk, setDesk] = useStored("study.desk", fresh());
  const [tab, setTab] = useStored("study.tab", "Moves");
  const [showsValues, setShowsValues] = useStored("study.values", true);
  const [isSettingUp, setSettingUp] = useState(false);
  const { step, isCurrent, problem, retry } = useStep(desk.start, desk.line, desk.at);
  const search = useValues(step?.to_move && isCurrent && showsValues && !isSettingUp ? step.position : null);
  const graphed = desk.graphed && `${desk.start} ${desk.graphed}`;
  const { analysis, notice } = useAnalysis(graphed || null, () => call<Analysis>("POST", "analysis", new Blob([graphed])));

  /** For a change that loses something. */
  const replace = (next: Desk) => {
    setAside(desk);
    setDesk(next);
  };
  const undo = () => {
    const past = storedPast();
    setDesk(past.pop() ?? desk);
    remember("study.past", past);
  };
  const play = (moves: string) => setDesk(played(desk, moves));
  const prune = () => desk.at > 0 && replace(pruned(desk));
  const legal = isCurrent ? step?.moves : undefined;
  const best = search.values?.moves[0];
  const shortcuts = { p: () => best && play(best.move), r: () => setDesk(turned(desk)), v: () => setShowsValues(!showsValues), u: undo, Delete: prune };
  useStudyKeys(desk, legal, isSettingUp ? () => undefined : setDesk, isSettingUp ? {} : shortcuts);

  if (!step) return <Problem message={problem} onRetry={retry} />;
  if (isSettingUp) {
    const finish = (position: string | null) => {
      if (position) replace(fresh(position));
      setSettingUp(false);
    };
    return <SetUp position={step.position} onDone={finish} />;
  }
  const shared = [...desk.graphed].findIndex((letter, index) => letter !== desk.line[index]);
  const onGraph = Math.min(desk.at, (shared < 0 ? desk.graphed.length : shared) >> 1);
  const inGraphed = (moves: number, more = "") => setDesk(reached(reached(desk, desk.graphed), desk.graphed.slice(0, 2 * moves) + more));
  const openGame = (next: Desk) => {
    replace(next);
    setTab("Moves");
  };
  return (
    <div class="beside study">
      <section aria-label="The position">
        <h1 class="unseen">Study board</h1>
        <Tally scene={step.scene} names={namesOf({ game: "othello", players: desk.players })} mover={step.to_move} />
        <Board scene={step.scene} legal={legal} notes={notesOf(search.values)} onPlay={play} />
        <Stepper step={desk.at} last={desk.line.length / 2} onStep={(at) => setDesk({ ...desk, at })} />
      </section>
      <section class="panel">
        <h2 aria-live="polite">{situation(step)}</h2>
        <BestLine values={search.values} onPlay={play} />
        <Problem message={problem} onRetry={retry} />
        <Problem message={search.problem ?? ""} />
        <div class="tabs" role="tablist">
          {tabs.map((name) => (
            <button key={name} type="button" role="tab" aria-selected={name === tab} onClick={() => setTab(name)}>
              {name}
            </button>
          ))}
          <span class="switch">
            <input id="values" type="checkbox" checked={showsValues} onChange={shortcuts.v} />
            <label for="values">Values</label>
          </span>
        </div>
        {tab === "Explorer" && <Explorer desk={desk} onChange={setDesk} onOpen={openGame} />}
        {tab === "File" && <FilePanel desk={desk} position={step.position} onOpen={replace} onSetUp={() => setSettingUp(true)} />}
        {tab === "Moves" && (
          <>
            <MoveList desk={desk} onChange={setDesk} />
            <div class="actions tools">
              <Button onClick={shortcuts.r}>Rotate</Button>
              <Button enabled={desk.line !== desk.lines[0]} onClick={() => replace(promoted(desk))}>
                Make main
              </Button>
              <Button enabled={desk.at > 0} onClick={prune}>
                Delete move
              </Button>
              <Button enabled={storedPast().length > 0} onClick={undo}>
                Undo
              </Button>
              {desk.line !== desk.graphed && desk.line !== "" && <Button onClick={() => setDesk({ ...desk, graphed: desk.line })}>Graph this line</Button>}
            </div>
            {analysis ? <AnalysisPanel analysis={analysis} at={onGraph} goTo={inGraphed} onTry={(number, move) => inGraphed(number - 1, move)} /> : graphed && notice}
            <PlayOn step={step} />
          </>
        )}
        <details class="help">
          <summary>Values and keys</summary>
          <p>A value is the final margin for the side to move. Whole numbers in a frame are exact, and the best move is gold.</p>
          <p>
            Type a square, such as <kbd>f</kbd> <kbd>5</kbd>, to play it. <kbd>←</kbd> <kbd>→</kbd> step, and <kbd>↑</kbd> <kbd>↓</kbd> change the variation. <kbd>p</kbd> plays the best move, <kbd>r</kbd> rotates, <kbd>v</kbd> hides the values, <kbd>Delete</kbd> removes the
            last move, and <kbd>u</kbd> brings back what was removed or replaced.
          </p>
          <p class="soft">The openings are named after Robert Gatliff's list.</p>
        </details>
      </section>
    </div>
  );
}
