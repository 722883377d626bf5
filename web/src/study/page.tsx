import { useState } from "preact/hooks";
import { useAttempt } from "../answer";
import { call } from "../api";
import { of } from "../seats";
import { othello } from "../games/othello";
import { Board, colours, Tally } from "../games/othello/board";
import { openTable, startAgainstBot } from "../play/opening";
import { AnalysisPanel } from "../review/analysis";
import { useAnalysis } from "../review/panel";
import { namesOf } from "../review/types";
import { Stepper, useKeys } from "../stepper";
import { useStored } from "../storage";
import { Button, Problem } from "../ui";
import type { Analysis, Step } from "../wire";
import { useDesk } from "./desk";
import { Explorer } from "./explorer";
import { FilePanel } from "./file";
import { Library, useStudyCount } from "./library";
import { MoveList } from "./moves";
import { SetUp } from "./setup";
import { useStep } from "./steps";
import {
  fresh,
  kept,
  movesSoFar,
  nextMoves,
  played,
  promoted,
  pruned,
  reached,
  turned,
  type Desk,
} from "./study";
import { useTypedSquares } from "./typing";
import { BestLine, notesOf, useValues } from "./values";

function situation({ to_move, score, scene, opening }: Step): string {
  if (!to_move) return `The game is over, ${score.join("–")}`;
  const passed = scene.last?.seat === to_move ? " again, after a pass" : "";
  return `${of(colours, to_move)} to move${passed}${opening && ` · ${opening}`}`;
}

function PlayOn({ step }: { step: Step }) {
  const [bot, setBot] = useStored("othello.bot", "casual");
  const { attempt, problem } = useAttempt();
  const start = attempt(async () =>
    openTable(
      await startAgainstBot(othello, bot, {
        seat: step.to_move ?? 1,
        position: `fen ${step.position}`,
      }),
    ),
  );
  return (
    <div class="actions">
      <Button enabled={step.to_move !== null} isOnce onClick={start}>
        Play from here
      </Button>
      <select
        aria-label="Against"
        value={bot}
        onChange={(event) => setBot(event.currentTarget.value)}
      >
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

/** The help under the board lists them. */
function useStudyKeys(
  desk: Desk,
  legal: string[] | undefined,
  onChange: (desk: Desk) => void,
  others: Record<string, () => void>,
) {
  useTypedSquares(legal, (move) => onChange(played(desk, move)));
  const before = movesSoFar(desk).slice(0, -2);
  const siblings = desk.at > 0 ? nextMoves(desk.lines, before) : [];
  const sidestep = (by: number) => {
    const move = siblings.at((siblings.indexOf(movesSoFar(desk).slice(-2)) + by) % siblings.length);
    return siblings.length > 1 ? () => onChange(reached(desk, before + move)) : undefined;
  };
  useKeys({
    ArrowDown: sidestep(1),
    ArrowUp: sidestep(-1),
    ...others,
  });
}

export function StudyPage() {
  const { desk, setDesk, reopen, undo, redo, canUndo, canRedo } = useDesk();
  const studies = useStudyCount();
  const tabs = ["Moves", "Explorer", "File", ...(studies > 0 ? ["Studies"] : [])];
  const [wantedTab, setTab] = useStored("study.tab", "Moves");
  const tab = tabs.includes(wantedTab) ? wantedTab : "Moves";
  const [showsValues, setShowsValues] = useStored("study.values", true);
  const [isSettingUp, setSettingUp] = useState(false);
  const { step, isCurrent, problem, retry } = useStep(desk.start, desk.line, desk.at);
  const search = useValues(
    step?.to_move && isCurrent && showsValues && !isSettingUp ? step.position : null,
  );
  const graphed = desk.graphed && `${desk.start} ${desk.graphed}`;
  const { analysis, notice } = useAnalysis<Analysis>(graphed || null, (signal) =>
    call("POST analysis", { body: new Blob([graphed]), signal }),
  );

  const play = (moves: string) => setDesk(played(desk, moves));
  const prune = () => desk.at > 0 && setDesk(pruned(desk));
  const legal = isCurrent ? step?.moves : undefined;
  const best = search.values?.moves[0];
  const shortcuts = {
    p: () => best && play(best.move),
    r: () => setDesk(turned(desk)),
    v: () => setShowsValues(!showsValues),
    u: undo,
    Delete: prune,
  };
  useStudyKeys(desk, legal, isSettingUp ? () => undefined : setDesk, isSettingUp ? {} : shortcuts);

  if (!step)
    return (
      <>
        <Problem message={problem} onRetry={retry} />
        {problem && !retry && <Button onClick={() => setDesk(fresh())}>New study</Button>}
      </>
    );
  if (isSettingUp) {
    const finish = (position: string | null) => {
      if (position) setDesk(kept(fresh(position)));
      setSettingUp(false);
    };
    return <SetUp position={step.position} onDone={finish} />;
  }
  const shared = [...desk.graphed].findIndex((letter, index) => letter !== desk.line[index]);
  const onGraph = Math.min(desk.at, (shared < 0 ? desk.graphed.length : shared) >> 1);
  const inGraphed = (moves: number, more = "") =>
    setDesk(reached(reached(desk, desk.graphed), desk.graphed.slice(0, 2 * moves) + more));
  const openGame = (next: Desk) => {
    setDesk(next);
    setTab("Moves");
    scrollTo(0, 0);
  };
  return (
    <div class="beside study">
      <section aria-label="The position">
        <h1 class="unseen">Study board</h1>
        <Tally
          scene={step.scene}
          names={namesOf({ game: "othello", players: desk.players })}
          mover={step.to_move}
        />
        <Board scene={step.scene} legal={legal} notes={notesOf(search.values)} onPlay={play} />
        <Stepper
          step={desk.at}
          last={desk.line.length / 2}
          onStep={(at) => setDesk({ ...desk, at })}
        />
      </section>
      <section class="panel">
        <h2 aria-live="polite">{situation(step)}</h2>
        <BestLine values={search.values} onPlay={play} />
        <Problem message={problem} onRetry={retry} />
        <Problem message={search.problem ?? ""} />
        <div class="tabs" role="tablist">
          {tabs.map((name) => (
            <button
              key={name}
              type="button"
              role="tab"
              aria-selected={name === tab}
              onClick={() => setTab(name)}
            >
              {name}
            </button>
          ))}
          <span class="switch">
            <input id="values" type="checkbox" checked={showsValues} onChange={shortcuts.v} />
            <label for="values">Values</label>
          </span>
        </div>
        {tab === "Explorer" && <Explorer desk={desk} onChange={setDesk} onOpen={openGame} />}
        {tab === "File" && (
          <FilePanel
            desk={desk}
            position={step.position}
            onOpen={setDesk}
            onSetUp={() => setSettingUp(true)}
          />
        )}
        {tab === "Studies" && (
          <Library
            total={studies}
            desk={desk}
            onOpen={(study) => (reopen(study), setTab("Moves"), scrollTo(0, 0))}
          />
        )}
        {tab === "Moves" && (
          <>
            <MoveList desk={desk} onChange={setDesk} />
            <div class="actions tools">
              <Button onClick={shortcuts.r}>Rotate</Button>
              <Button enabled={desk.line !== desk.lines[0]} onClick={() => setDesk(promoted(desk))}>
                Make main
              </Button>
              <Button enabled={desk.at > 0} onClick={prune}>
                Delete move
              </Button>
              <Button enabled={canUndo} onClick={undo}>
                Undo
              </Button>
              {canRedo && <Button onClick={redo}>Redo</Button>}
              {desk.line !== desk.graphed && desk.line !== "" && (
                <Button onClick={() => setDesk({ ...desk, graphed: desk.line })}>
                  Graph this line
                </Button>
              )}
            </div>
            {analysis ? (
              <AnalysisPanel
                analysis={analysis}
                at={onGraph}
                goTo={inGraphed}
                onTry={(number, move) => inGraphed(number - 1, move)}
              />
            ) : (
              graphed && notice
            )}
            <PlayOn step={step} />
          </>
        )}
        <details class="help">
          <summary>Values and keys</summary>
          <p>
            A value is the final margin for the side to move. Whole numbers in a frame are exact,
            and the best move is gold.
          </p>
          <p>
            Type a square, such as <kbd>f</kbd> <kbd>5</kbd>, to play it. <kbd>←</kbd> <kbd>→</kbd>{" "}
            step, and <kbd>↑</kbd> <kbd>↓</kbd> change the variation. <kbd>p</kbd> plays the best
            move, <kbd>r</kbd> rotates, <kbd>v</kbd> hides the values, <kbd>Delete</kbd> removes the
            last move, and <kbd>u</kbd> undoes the last change.
          </p>
          <p class="soft">The openings are named after Robert Gatliff's list.</p>
        </details>
      </section>
    </div>
  );
}
