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
  return (
    <>
      <LeadChart
        leads={chances.map((chance) => 2 * chance - 100)}
        steps={analysis.turns.length}
        at={at}
        sides={players}
        label="The difference between the two winning chances, after each turn"
        onPick={goTo}
      />
      <p role="status">
        Here <bdi>{players[0]}</bdi> has a chance of about {Math.round(chances[at] ?? 50)}%, by
        games that a bot plays on for both sides.
      </p>
      {advice.length > 0 ? advice : <p>No play was clearly worse than the bot's.</p>}
    </>
  );
}
