// A player's report, as charts and lists.
import { useAttempt } from "../answer";
import { keepRetries } from "../drills/retries";
import { opened, studyOf, type Desk } from "../study/study";
import { Button, counted, Outcome } from "../ui";
import type { Lesson, Part, Report } from "../wire";
import { Row } from "./row";

const charts = { phases: "phase", colours: "colour", openings: "opening", years: "year" } as const;

function Bars({ title, parts, most }: { title: string; parts: Part[]; most: number }) {
  return (
    <table class="bars">
      <caption>Discs lost a game, by {title}</caption>
      <tbody>
        {parts.map(({ name, games, discs_a_game }) => (
          <tr key={name}>
            <th scope="row">
              {name} <small>{counted(games, "game")}</small>
            </th>
            <td>
              <span style={{ width: `${(100 * discs_a_game) / most}%` }} />
            </td>
            <td>{discs_a_game.toFixed(1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface LessonsProps {
  lessons: Lesson[];
  onChange: (desk: Desk) => void;
}

function Lessons({ lessons, onChange }: LessonsProps) {
  const { attempt, ...outcome } = useAttempt();
  const drill = async () => {
    await keepRetries(
      lessons.map(({ position, move, best, loss, game }) => ({ position, move, best, loss, game })),
    );
    return "They are among your drills.";
  };
  return (
    <>
      {lessons.map(
        ({ game, start, transcript, number, move, best, loss, exact, times, turning_point }) => (
          <Row
            key={`${transcript} ${number}`}
            detail={game}
            onShow={() => onChange(opened(studyOf(start, [transcript], game), number - 1))}
          >
            <strong>
              {number}.{move}
            </strong>{" "}
            loses {exact ? loss : `about ${Math.round(loss)}`}; {best} was better.
            {times > 1 && ` Played ${times} times.`}
            {turning_point && " The turning point."}
          </Row>
        ),
      )}
      <div class="actions">
        <Button onClick={attempt(drill)}>Drill these</Button>
        <Outcome {...outcome} />
      </div>
    </>
  );
}

interface Props {
  player: string;
  report: Report;
  /** How many games were asked for. */
  total: number;
  onChange: (desk: Desk) => void;
}

export function Findings({ player, report, total, onChange }: Props) {
  const keys = Object.keys(charts) as (keyof typeof charts)[];
  const most = Math.max(1, ...keys.flatMap((key) => report[key].map((part) => part.discs_a_game)));
  return (
    <section class="games findings" aria-label="The report">
      <p role="status">
        <strong>
          <bdi>{player}</bdi> loses {report.discs_a_game.toFixed(1)} discs a game
        </strong>
        , by {counted(report.mistakes, "mistake")} in{" "}
        {report.games < total && `${report.games} of `}
        {counted(total, "game")}.
      </p>
      {keys.map(
        (key) =>
          report[key].length > 0 && (
            <Bars key={key} title={charts[key]} parts={report[key]} most={most} />
          ),
      )}
      {report.kinds.length > 0 && <h3>Mistakes that recur</h3>}
      {report.kinds.map(({ kind, name, rule, mistakes, discs_lost, positions }) => (
        <details key={kind} class="games">
          <summary>
            {name}{" "}
            <small>
              {counted(mistakes, "time")}, {counted(Math.round(discs_lost), "disc")}
            </small>
          </summary>
          <p class="soft">{rule}</p>
          <Lessons lessons={positions} onChange={onChange} />
        </details>
      ))}
      {report.positions.length > 0 && (
        <section class="games" aria-label="Positions to look at">
          <h3>Positions to look at</h3>
          <Lessons lessons={report.positions} onChange={onChange} />
        </section>
      )}
      <p class="soft">
        A loss counts only if it is exact, or beyond the engine's error. So small losses count in
        the endgame, and not before it.
      </p>
    </section>
  );
}
