import { useState } from "preact/hooks";
import { Coach } from "../coach/panel";
import { useBook } from "../coach/repertoire";
import { useDrop, useFiles } from "../files";
import { Board, Tally } from "../games/othello/board";
import { namesOf } from "../review/types";
import { Stepper } from "../stepper";
import { ofTabAlone, useChoice, useStored } from "../storage";
import { Button, Problem, Switch, Tabs } from "../ui";
import { marksOn, withMark } from "./annotations";
import { takeArchives } from "./archive";
import { useDesk } from "./desk";
import { Explorer } from "./explorer";
import { FilePanel } from "./file";
import { useGraph } from "./graph";
import { Help, useStudyKeys } from "./keys";
import { Library, useImport } from "./library";
import { MovesTab } from "./moves-tab";
import { fromFiles, isOneGame, useOpening } from "./opening";
import { SetUp } from "./setup";
import { situation, useStep } from "./steps";
import { fresh, kept, movesSoFar, played, pruned, turned, type Desk } from "./study";
import { BestLine, notesOf, useValues } from "./values";

const tabs = ["Moves", "Explorer", "File", "Library", "Coach"] as const;

export function StudyPage() {
  const board = useDesk();
  const { desk, setDesk } = board;
  const book = useBook();
  const [tab, chooseTab] = useChoice("study.tab", tabs);
  const [showsValues, setShowsValues] = useStored("study.values", true);
  /** The position that is being set up, if one is. */
  const [setUp, changeSetUp] = useStored("study.setup", "", ofTabAlone);
  const [brush, setBrush] = useState("");
  const { step, isCurrent, problem, retry } = useStep(desk.start, desk.line, desk.at);
  const search = useValues(
    step?.to_move && isCurrent && showsValues && !setUp ? step.position : null,
  );
  const graph = useGraph(desk, step, search.values);

  const setTab = (next: typeof tab) => (chooseTab(next), setBrush(""));
  const showMoves = () => (setTab("Moves"), changeSetUp(""), scrollTo(0, 0));
  const openGame = (next: Desk) => (setDesk(next), showMoves());
  const opening = useOpening(desk, openGame);
  const adding = useImport();
  /** Dropped files of several games, until it is said which tab is to have them. */
  const [waiting, setWaiting] = useState<File[]>();
  const dropped = useFiles(async (uploads, probed, files) => {
    setWaiting(undefined);
    if (isOneGame(probed)) return opening.open(fromFiles(uploads));
    if (tab === "Moves" || tab === "File") return setWaiting(files);
    return tab === "Library" ? adding.take(uploads) : takeArchives(uploads);
  });
  useDrop(dropped.take);

  const play = (moves: string) => setDesk(played(desk, moves));
  const legal = isCurrent ? step?.moves : undefined;
  const best = search.values?.moves[0];
  const shortcuts = {
    p: () => best && play(best.move),
    r: () => setDesk(turned(desk)),
    v: () => setShowsValues(!showsValues),
    u: board.undo,
    Delete: () => desk.at > 0 && setDesk(pruned(desk)),
  };
  useStudyKeys(desk, legal, setUp ? () => undefined : setDesk, setUp ? {} : shortcuts);

  if (!step)
    return (
      <>
        <Problem message={problem} onRetry={retry} />
        {problem && !retry && <Button onClick={() => setDesk(fresh())}>New study</Button>}
      </>
    );
  if (setUp)
    return (
      <SetUp
        position={setUp}
        onChange={changeSetUp}
        onDone={() => openGame(kept(fresh(setUp)))}
        onCancel={() => changeSetUp("")}
      />
    );
  const here = movesSoFar(desk);
  return (
    <div class="beside study">
      <section aria-label="The position">
        <h1 class="unseen">Study board</h1>
        <Tally
          scene={step.scene}
          names={namesOf({ game: "othello", players: desk.players })}
          mover={step.to_move}
        />
        <Board
          scene={step.scene}
          legal={legal}
          notes={notesOf(search.values)}
          marks={marksOn(desk, here)}
          isEditing={brush !== ""}
          onPlay={brush ? (square) => setDesk(withMark(desk, here, square, brush)) : play}
        />
        <Stepper
          step={desk.at}
          last={desk.line.length / 2}
          onStep={(at) => setDesk({ ...desk, at })}
        />
      </section>
      <section class="panel">
        <h2 aria-live="polite">{situation(step, desk.start)}</h2>
        <div class="engine">
          <BestLine values={search.values} onPlay={play} />
          <Switch label="Values" isOn={showsValues} onChange={setShowsValues} />
        </div>
        <Problem message={problem} onRetry={retry} />
        <Problem message={search.problem ?? ""} />
        {waiting && (
          <div class="actions progress" role="alert">
            That has several games.
            <Button isOnce onClick={() => (setTab("Library"), dropped.take(waiting))}>
              Add them to the library
            </Button>
            <Button isOnce onClick={() => (setTab("Explorer"), dropped.take(waiting))}>
              Explore them
            </Button>
            <Button class="button quiet" onClick={() => setWaiting(undefined)}>
              Cancel
            </Button>
          </div>
        )}
        {dropped.notice}
        <Tabs names={tabs} value={tab} onChange={(next) => (setTab(next), dropped.forget())} />
        {tab === "Moves" && opening.notice}
        {tab === "Moves" && (
          <MovesTab
            board={board}
            step={step}
            graph={graph}
            book={book}
            brush={brush}
            onBrush={setBrush}
          />
        )}
        {tab === "Explorer" && (
          <Explorer desk={desk} step={step} book={book} onChange={setDesk} onOpen={openGame} />
        )}
        {tab === "File" && (
          <FilePanel
            desk={desk}
            position={step.position}
            onChange={setDesk}
            onKeep={board.keep}
            open={opening.open}
            onSetUp={() => changeSetUp(step.position)}
          />
        )}
        {tab === "Library" && (
          <Library
            desk={desk}
            book={book}
            adding={adding}
            onOpen={(study) => (board.reopen(study), showMoves())}
          />
        )}
        <Coach isShown={tab === "Coach"} desk={desk} step={step} book={book} onChange={setDesk} />
        <Help />
      </section>
    </div>
  );
}
