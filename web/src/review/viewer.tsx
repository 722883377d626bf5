import { useLayoutEffect, useRef } from "preact/hooks";
import { of } from "../seats";
import { games } from "../games";
import { velmar } from "../games/velmar";
import { manners } from "../play/words";
import { Stepper } from "../stepper";
import { openBoard, opened, played } from "../study/study";
import { Button } from "../ui";
import type {
  Analysis,
  OthelloScene,
  ReviewedGame,
  Seat,
  Study,
  VelmarScene,
  Verdict,
} from "../wire";
import { AnalysisPanel, MoveComment } from "./analysis";
import { ChancesPanel } from "./chances";
import { useAnalysis, type Analyse } from "./panel";
import { namesOf, resultOf } from "./types";

interface Props {
  chosen: ReviewedGame;
  /** Its contest asks for no winner, or has had the answer above. */
  isContest: boolean;
  step: number | null;
  onStep: (step: number) => void;
  near: Seat;
  analyse: Analyse;
}

function Headline({ verdict }: { verdict: Verdict }) {
  if (verdict.ending === "open") return <h2>The game is not over</h2>;
  if (!verdict.winner) return <h2>A tie{manners[verdict.ending]}</h2>;
  return (
    <h2>
      Won by <bdi>{of(namesOf(verdict), verdict.winner)}</bdi>
      {manners[verdict.ending]}
    </h2>
  );
}

function OthelloPanel({
  study,
  scenes,
  step,
  onStep,
  analyse,
}: Pick<Props, "onStep" | "analyse"> & { study: Study; scenes: OthelloScene[]; step: number }) {
  const { analysis, notice } = useAnalysis<Analysis>(scenes.length > 1 ? "" : null, analyse);
  // The analysis counts discs placed, and the scenes count passes too.
  const stepOfMove = scenes.flatMap((scene, index) => (scene.last?.move === "pass" ? [] : index));
  const at = stepOfMove.findLastIndex((index) => index <= step);
  const tryMove = (number: number, move: string) =>
    openBoard(played(opened(study, number - 1), move));
  return (
    <section aria-label="Analysis">
      <Button class="button primary" onClick={() => openBoard(opened(study, at))}>
        Study on the board
      </Button>
      {analysis ? (
        <>
          <MoveComment key={at} study={study} move={analysis.moves[at - 1]} onTry={tryMove} />
          <AnalysisPanel
            analysis={analysis}
            at={at}
            goTo={(move) => onStep(stepOfMove[move] ?? 0)}
          />
        </>
      ) : (
        scenes.length > 1 && notice
      )}
    </section>
  );
}

export function Viewer({ chosen, isContest, step: wanted, near, onStep, analyse }: Props) {
  const { scenes, verdict, study } = chosen;
  const names = namesOf(verdict);
  const game = games.find(({ name }) => name === verdict.game);
  const last = game?.lastStep(scenes) ?? 0;
  const step = Math.min(wanted ?? last, last);
  // If it could shrink, the page would scroll and take the buttons from under the pointer.
  const replay = useRef<HTMLDivElement>(null);
  useLayoutEffect(() =>
    replay.current?.style.setProperty("min-height", `${replay.current.offsetHeight}px`),
  );
  if (!game) return null;
  const end = study && (scenes.at(-1) as OthelloScene);
  return (
    <section class="panel viewer" aria-label="The verdict">
      {isContest && end ? (
        <h2>
          Black has {end.discs[0]} and White {end.discs[1]}
        </h2>
      ) : (
        <Headline verdict={verdict} />
      )}
      <p class="soft">
        {game.title}: <bdi>{names[0]}</bdi> against <bdi>{names[1]}</bdi>
        {!(isContest && end) && `, ${resultOf(verdict)}`}
        {["Event", "Date"].map((tag) => verdict.tags?.[tag] && ` · ${verdict.tags[tag]}`)}
        {!isContest &&
          verdict.ending === "played" &&
          end?.cells.includes("-") &&
          ". The empty squares go to the winner."}
      </p>
      {last > 0 && <Stepper step={step} last={last} onStep={onStep} />}
      <div ref={replay}>
        <div class={study ? "beside" : ""}>
          <game.Replay scenes={scenes} step={step} players={names} near={near} />
          {study && (
            <OthelloPanel
              study={study}
              scenes={scenes as OthelloScene[]}
              step={step}
              onStep={onStep}
              analyse={analyse}
            />
          )}
        </div>
        {game.name === velmar.name && last > 0 && (
          <section class="chances" aria-label="Analysis">
            <h3>Analysis</h3>
            <ChancesPanel
              analyse={analyse}
              scenes={scenes as VelmarScene[]}
              step={step}
              onStep={onStep}
              players={names}
              near={near}
              winner={verdict.winner}
            />
          </section>
        )}
      </div>
      {!isContest && <h3>The referee prints</h3>}
      {!isContest && <pre tabIndex={0}>{chosen.text.trimEnd()}</pre>}
      <details open={last < 30}>
        <summary>The working</summary>
        <pre tabIndex={0}>{chosen.explanation.trimEnd()}</pre>
      </details>
    </section>
  );
}
