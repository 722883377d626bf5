// Pairings to be read, on a wall or on paper.
import type { Desk } from "../wire";
import { discsOf, tableOf, type Round } from "./rounds";

export function Idle({ round }: { round: Round }) {
  return (
    <>
      {[
        { label: "Bye", rows: round.byes },
        { label: "Not playing", rows: round.absences },
      ].map(
        ({ label, rows }) =>
          rows.length > 0 && (
            <p key={label}>
              <strong>{label}:</strong> <bdi>{rows.map(({ names }) => names[0]).join(" · ")}</bdi>
            </p>
          ),
      )}
    </>
  );
}

export function Sides() {
  return (
    <thead>
      <tr>
        <td />
        <th>● Black</th>
        <th class="middle" colSpan={2}>
          Discs
        </th>
        <th>○ White</th>
      </tr>
    </thead>
  );
}

export function Pairings({ round }: { round: Round }) {
  return (
    <>
      <table class="ledger" aria-label={round.title}>
        <Sides />
        <tbody>
          {round.games.map((game) => (
            <tr key={game.line}>
              <th>{tableOf(round, game)}</th>
              <td dir="auto">{game.names[0]}</td>
              <td class="number">{discsOf(game, 0)}</td>
              <td class="number">{discsOf(game, 1)}</td>
              <td dir="auto">{game.names[1]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Idle round={round} />
    </>
  );
}

export function Slips({ desk, round }: { desk: Desk; round: Round }) {
  return (
    <div class="slips">
      {round.games
        .filter(({ score }) => !score)
        .map((game) => (
          <table key={game.line} class="slip">
            <caption>
              <strong>
                {round.title} · {tableOf(round, game)}
              </strong>{" "}
              <bdi>{desk.settings.title}</bdi>
            </caption>
            <tbody>
              <tr>
                <td />
                <th>Discs</th>
                <th>Signature</th>
              </tr>
              {["● Black", "○ White"].map((colour, side) => (
                <tr key={colour}>
                  <th>
                    <small>{colour}</small> <bdi>{game.names[side]}</bdi>
                  </th>
                  <td />
                  <td />
                </tr>
              ))}
            </tbody>
          </table>
        ))}
    </div>
  );
}
