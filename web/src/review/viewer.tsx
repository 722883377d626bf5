import { useState } from "preact/hooks";
import { of, type ReviewedGame, type Verdict } from "../api";
import { games } from "../games";
import { othello, type Scene } from "../games/othello";
import { velmar } from "../games/velmar";
import type { Scene as VelmarScene } from "../games/velmar/scene";
import { Button } from "../ui";
import { AnalysisPanel } from "./analysis";
import { ChancesPanel } from "./chances";
import type { Upload } from "./upload";

const manners = { played: "", resigned: " by resignation", timeout: " on time", forfeit: " by forfeit", recorded: ", as recorded", open: "" };

function Stepper({ step, last, onStep }: { step: number; last: number; onStep: (step: number) => void }) {
  const button = (label: string, sign: string, to: number) => (
    <Button label={label} enabled={to >= 0 && to <= last && to !== step} onClick={() => onStep(to)}>
      {sign}
    </Button>
  );
  return (
    <div class="stepper">
      {button("To the start", "«", 0)}
      {button("Back", "‹", step - 1)}
      <input type="range" aria-label="Step" min={0} max={last} value={step} onInput={(event) => onStep(event.currentTarget.valueAsNumber)} />
      {button("Forward", "›", step + 1)}
      {button("To the end", "»", last)}
      <output>
        Step {step} of {last}
      </output>
    </div>
  );
}

function withNames(verdict: Verdict): Verdict {
  const seats = verdict.game === othello.name ? (["Black", "White"] as const) : (["Player 1", "Player 2"] as const);
  const name = (index: 0 | 1) => (verdict.players[index] === "???" ? seats[index] : verdict.players[index]);
  return { ...verdict, players: [name(0), name(1)] };
}

function Headline({ verdict }: { verdict: Verdict }) {
  if (verdict.ending === "open") return <h2>The game is not over</h2>;
  if (!verdict.winner) return <h2>A tie{manners[verdict.ending]}</h2>;
  return (
    <h2>
      Won by <bdi>{of(verdict.players, verdict.winner)}</bdi>
      {manners[verdict.ending]}
    </h2>
  );
}

export function Viewer({ chosen, upload }: { chosen: ReviewedGame; upload: Upload }) {
  const { scenes } = chosen;
  const verdict = withNames(chosen.verdict);
  const game = games.find(({ name }) => name === verdict.game);
  const last = game?.lastStep(scenes) ?? 0;
  const [step, setStep] = useState(last);
  if (!game) return null;
  const isAnalysed = game.name === othello.name && last > 0;
  return (
    <section class="panel viewer" aria-label="The verdict">
      <Headline verdict={verdict} />
      <p class="soft">
        {game.title}: <bdi>{verdict.players[0]}</bdi> {verdict.score.join("–")} <bdi>{verdict.players[1]}</bdi>
        {["Event", "Date"].map((tag) => verdict.tags?.[tag] && ` · ${verdict.tags[tag]}`)}
      </p>
      <div class={isAnalysed ? "beside" : ""}>
        <div>
          <game.Replay scenes={scenes} step={step} players={verdict.players} />
          {last > 0 && <Stepper step={step} last={last} onStep={setStep} />}
        </div>
        {isAnalysed && (
          <section aria-label="Analysis">
            <h3>Analysis</h3>
            <AnalysisPanel upload={upload} number={verdict.number} scenes={scenes as Scene[]} step={step} onStep={setStep} />
          </section>
        )}
      </div>
      {game.name === velmar.name && last > 0 && (
        <section class="chances" aria-label="Analysis">
          <h3>Analysis</h3>
          <ChancesPanel upload={upload} number={verdict.number} scenes={scenes as VelmarScene[]} step={step} onStep={setStep} players={verdict.players} />
        </section>
      )}
      <h3>The referee prints</h3>
      <pre tabIndex={0}>{chosen.text.trimEnd()}</pre>
      <details open={last < 30}>
        <summary>The working</summary>
        <pre tabIndex={0}>{chosen.explanation.trimEnd()}</pre>
      </details>
    </section>
  );
}
