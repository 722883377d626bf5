import { of } from "../seats";
import { LeadChart } from "../chart";
import { Button } from "../ui";
import type { Chances, PerSeat, Plays, VelmarScene } from "../wire";
import { useAnalysis, type Analyse } from "./panel";

const told = (plays: Plays) =>
  plays.map(({ card, location }) => `${card} at the ${location}`).join(", ") || "nothing";

interface Props {
  analyse: Analyse;
  scenes: VelmarScene[];
  players: PerSeat<string>;
  step: number;
  onStep: (step: number) => void;
}

interface TurningProps {
  analysis: Chances;
  players: PerSeat<string>;
  goTo: (turn: number) => void;
}

function TurningPoint({ analysis, players, goTo }: TurningProps) {
  const number = analysis.turning_point ?? 0;
  const judged = analysis.turns[number - 1];
  if (!judged?.better)
    return (
      <p>
        No one play is shown to have turned the game: it went by luck or in small steps, or the
        difference is within the noise.
      </p>
    );
  const { turn, seat, played, better } = judged;
  const kept = Math.round(seat === 1 ? better.chance : 100 - better.chance);
  return (
    <Button onClick={() => goTo(number)}>
      Turning point: in turn {turn}, {of(players, seat)} played {told(played)}, and gave up a chance
      of about {kept}%
    </Button>
  );
}

/** A bot's view of a game of Velmar. */
export function ChancesPanel({ analyse, scenes, players, step, onStep }: Props) {
  const { analysis, notice } = useAnalysis<Chances>("", analyse);
  if (!analysis) return notice;

  // The analysis counts each player's turns, and the scenes count single cards too.
  const stepOfTurn = scenes.flatMap((scene, index) =>
    index === 0 || scene.last?.move === "end" ? index : [],
  );
  const at = stepOfTurn.findLastIndex((index) => index <= step);
  const goTo = (turn: number) => onStep(stepOfTurn[turn] ?? 0);
  const chances = [analysis.first_chance, ...analysis.turns.map(({ chance }) => chance)];
  const leads = chances.map((chance) => 2 * chance - 100);
  const advice = analysis.turns.flatMap(({ turn, seat, better }, index) =>
    better ? (
      <Button key={index} onClick={() => goTo(index)}>
        In turn {turn}, {of(players, seat)} would have gained about {Math.round(better.gain)} points
        by playing {told(better.plays)}
      </Button>
    ) : (
      []
    ),
  );
  const turning = analysis.turning_point;
  return (
    <>
      <LeadChart
        leads={leads}
        steps={analysis.turns.length}
        at={at}
        sides={players}
        label="The difference between the two winning chances, after each turn"
        onPick={goTo}
        marks={(x, y) =>
          turning && <circle class="turn" cx={x(turning)} cy={y(leads[turning] ?? 0)} r="5" />
        }
      />
      <TurningPoint analysis={analysis} players={players} goTo={goTo} />
      <p role="status">
        Here <bdi>{players[0]}</bdi> has a chance of about {Math.round(chances[at] ?? 50)}%, by
        games that a bot plays on for both sides.
        {analysis.turns[at - 1]?.hidden &&
          " That is before the rival chooses, without seeing these plays."}
      </p>
      {advice.length > 0 ? advice : <p>No play was clearly worse than the bot's.</p>}
    </>
  );
}
