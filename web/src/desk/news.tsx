// What the last change has done, and what is wrong with the sheet.
import { capital, classes } from "../ui";
import type { Desk, Placed } from "../wire";
import type { News } from "./event";
import { titleOf } from "./rounds";
import { figure } from "./standings";

/** Whether a result that stood has given way to another, or to none. */
function isCorrection({ before, after }: News): boolean {
  const resultsOf = ({ rows }: Desk) =>
    rows
      .filter(({ names, score }) => names[1] && score)
      .map(({ round, score }) => `${round} ${score}`);
  const standing = resultsOf(after);
  let at = 0;
  // New results come between those that stood.
  return !resultsOf(before).every((result) => (at = standing.indexOf(result, at) + 1) > 0);
}

const figuresOf = ({ rank, points, quotient, discs }: Placed) =>
  [rank, points, quotient ?? discs].map(figure);

function Shifts({ before, after }: News) {
  const earlier = new Map(before.standings.map((player) => [player.name, figuresOf(player)]));
  const shifts = after.standings
    .map((player) => ({ name: player.name, was: earlier.get(player.name), is: figuresOf(player) }))
    .filter(({ was, is }) => String(was) !== String(is));
  if (shifts.length === 0) return <p>That changes nothing in the standings.</p>;
  return (
    <table class="ledger" aria-label="What it changes">
      <thead>
        <tr>
          <th>What it changes</th>
          <th>Place</th>
          <th>Points</th>
          <th>{after.constant > 0 ? "Quotient" : "Discs"}</th>
        </tr>
      </thead>
      <tbody>
        {shifts.map(({ name, was, is }) => (
          <tr key={name}>
            <td dir="auto">{name}</td>
            {is.map((now, at) => (
              <td key={at} class={classes(was?.[at] === now && "soft")}>
                {was && was[at] !== now ? `${was[at]} → ${now}` : now}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Outcomes({ news }: { news: News }) {
  return (
    <>
      <p dir="auto">{news.label}.</p>
      {news.after.notes.map((note) => (
        <p key={note} class="stale-note">
          {capital(note)}.
        </p>
      ))}
      {isCorrection(news) && <Shifts {...news} />}
    </>
  );
}

export function Faults({ desk }: { desk: Desk }) {
  return (
    <div class="diagnostics">
      {desk.faults.map(({ line, message, is_error }, at) => {
        const row = desk.rows.find((one) => one.line === line);
        return (
          <div key={at} class={is_error ? "error" : "warning"}>
            <strong>
              {row && `${titleOf(row.round)}, `}line {line} of the sheet:
            </strong>{" "}
            {message}.
          </div>
        );
      })}
    </div>
  );
}
