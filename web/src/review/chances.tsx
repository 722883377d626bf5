import { of, other } from "../seats";
import { LeadChart } from "../chart";
import { Button } from "../ui";
import type { Chances, PerSeat, Plays, Seat, VelmarScene } from "../wire";
import { useAnalysis, type Analyse } from "./panel";

const told = (plays: Plays) =>
  plays.map(({ card, location }) => `${card} at the ${location}`).join(", ") || "nothing";

interface Props {
  analyse: Analyse;
  scenes: VelmarScene[];
  players: PerSeat<string>;
  /** The seat from which it is seen. */
  near: Seat;
  winner: Seat | null;
  step: number;
  onStep: (step: number) => void;
}

/** A seat's chance, from Player 1's. */
const chanceOf = (seat: Seat, chance: number) => (seat === 1 ? chance : 100 - chance);

interface TurningProps extends Pick<Props, "players" | "winner"> {
  analysis: Chances;
  goTo: (turn: number) => void;
}

/** Where no play is to blame, the turn after which the loser never again had an even chance. */
function Decline({ analysis: { first_chance, turns }, players, winner, goTo }: TurningProps) {
  if (!winner) return null;
  const loser = other(winner);
  const chances = [{ chance: first_chance, hidden: false }, ...turns].map(({ chance, hidden }) =>
    hidden ? NaN : chanceOf(loser, chance),
  );
  // Whoever was behind from the deal has lost it after their best moment.
  const even = Math.min(50, Math.max(...chances.filter((chance) => chance > 0), 1));
  const last = chances.findLastIndex((chance) => chance >= even);
  const number = chances.findIndex((chance, at) => at > last && chance < even);
  const judged = turns[number - 1];
  if (!judged) return null;
  const percent = (at: number) => `${Math.round(chances[at] ?? 0)}%`;
  return (
    <Button onClick={() => goTo(number)}>
      It slipped from {of(players, loser)} in turn {judged.turn}, when their chance fell from{" "}
      {percent(last)} to {percent(number)}
    </Button>
  );
}

function TurningPoint(props: TurningProps) {
  const { analysis, players, goTo } = props;
  const number = analysis.turning_point ?? 0;
  const judged = analysis.turns[number - 1];
  if (!judged?.better)
    return (
      <>
        <Decline {...props} />
        {!analysis.cut_short && (
          <p>
            No one play is shown to have turned the game: it went by luck or in small steps, or the
            difference is within the noise.
          </p>
        )}
      </>
    );
  const { turn, seat, played, better } = judged;
  const kept = Math.round(chanceOf(seat, better.chance));
  return (
    <Button onClick={() => goTo(number)}>
      Turning point: in turn {turn}, {of(players, seat)} played {told(played)}, and gave up a chance
      of about {kept}%
    </Button>
  );
}

/** A bot's view of a game of Velmar. */
export function ChancesPanel({ analyse, scenes, players, near, winner, step, onStep }: Props) {
  const { analysis, notice } = useAnalysis<Chances>("", analyse);
  if (!analysis) return notice;

  // The analysis counts each player's turns, and the scenes count single cards too.
  const stepOfTurn = scenes.flatMap((scene, index) =>
    index === 0 || scene.last?.move === "end" ? index : [],
  );
  const at = stepOfTurn.findLastIndex((index) => index <= step);
  const goTo = (turn: number) => onStep(stepOfTurn[turn] ?? 0);
  const chances = [analysis.first_chance, ...analysis.turns.map(({ chance }) => chance)].map(
    (chance) => chanceOf(near, chance),
  );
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
        sides={[of(players, near), of(players, other(near))]}
        label="The difference between the two winning chances, after each turn"
        onPick={goTo}
        marks={(x, y) =>
          turning && <circle class="turn" cx={x(turning)} cy={y(leads[turning] ?? 0)} r="5" />
        }
      />
      <TurningPoint analysis={analysis} players={players} winner={winner} goTo={goTo} />
      <p role="status">
        Here <bdi>{of(players, near)}</bdi> has a chance of about {Math.round(chances[at] ?? 50)}%,
        by games that a bot plays on for both sides.
        {analysis.turns[at - 1]?.hidden &&
          " That is before the rival chooses, without seeing these plays."}
      </p>
      {advice}
      {analysis.cut_short ? (
        <p class="stale-note">
          Not all turns were checked in full: the time ran out after {analysis.games} games for
          each.
        </p>
      ) : (
        advice.length === 0 && <p>No play was clearly worse than the bot's.</p>
      )}
    </>
  );
}
