import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../ui";
import type { Desk, Placed, Term } from "../wire";
import { discsOf, roundsOf, tableOf } from "./rounds";

export const figure = (value: number): string => String(Number(value.toFixed(2)));

const sumOf = ({ working }: Placed, part: "discs" | "points") =>
  working.reduce((sum, term) => sum + term[part], 0);

const sources: Record<Term["kind"], (term: Term) => string> = {
  played: ({ opponent }) => opponent,
  withdrawn: ({ opponent }) => `${opponent}, who withdrew`,
  bye: () => "Bye",
  missed: () => "Missed",
};

function Terms({ player }: { player: Placed }) {
  return (
    <table class="ledger terms" aria-label={`The quotient of ${player.name}`}>
      <thead>
        <tr>
          <th>Against</th>
          <th class="number">Discs</th>
          <th class="number">Points</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {player.working.map((term, at) => (
          <tr key={at}>
            <td dir="auto">
              {sources[term.kind](term)}
              {term.rounds > 1 && ` (${counted(term.rounds, "round")})`}
            </td>
            <td class="number">{term.discs}</td>
            <td class="number">{term.points}</td>
            <td class="soft">{term.kind === "played" ? "the opponent's" : "one's own"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PlayOffs({ desk }: { desk: Desk }) {
  const played = roundsOf(desk).flatMap((round) =>
    round.games
      .filter((game) => game.score && isNaN(Number(game.round)))
      .map((game) => ({ game, stage: tableOf(round, game) })),
  );
  return (
    <>
      {played.map(({ game, stage }) => (
        <p key={game.line}>
          <strong>{stage}:</strong> <bdi>{game.names[0]}</bdi> {discsOf(game, 0)}–{discsOf(game, 1)}{" "}
          <bdi>{game.names[1]}</bdi>
        </p>
      ))}
    </>
  );
}

/** "Standings after round 3", unless that would not be true. */
export function headingOf(desk: Desk): string {
  if (desk.settings.closed) return "Final standings";
  const last = roundsOf(desk).at(-1);
  if (!last) return "Standings";
  const word = last.games.every(({ score }) => score) ? "after" : "during";
  return `Standings ${word} ${/\d/.test(last.title) ? "" : "the "}${last.title.toLowerCase()}`;
}

/** If it `unfolds`, a quotient's working opens into its rounds. */
export function Standings({ desk, unfolds }: { desk: Desk; unfolds?: boolean }) {
  const [opened, open] = useState("");
  const constant = figure(desk.constant);
  const hasQuotients = desk.constant > 0;
  const gone = new Set(desk.players.filter((one) => one.withdrawn).map(({ name }) => name));
  if (desk.standings.length === 0) return <p>There is no result yet.</p>;
  return (
    <>
      <table class="ledger" aria-label="Standings">
        <thead>
          <tr>
            <th class="number">#</th>
            <th>Player</th>
            <th class="number">Points</th>
            {hasQuotients && <th class="number">Quotient</th>}
            {hasQuotients && <th>Working</th>}
            <th class="number">Discs</th>
          </tr>
        </thead>
        <tbody>
          {desk.standings.map((player) => {
            const working = `${sumOf(player, "discs")} + ${constant} × ${sumOf(player, "points")}`;
            const isOpen = opened === player.name;
            return (
              <Fragment key={player.name}>
                <tr>
                  <td class="number">{player.rank}</td>
                  <th>
                    <bdi>{player.name}</bdi> {gone.has(player.name) && <small>withdrew</small>}
                  </th>
                  <td class="number">{player.points}</td>
                  {player.quotient !== null && <td class="number">{figure(player.quotient)}</td>}
                  {hasQuotients && (
                    <td class="working">
                      {unfolds ? (
                        <button
                          type="button"
                          aria-expanded={isOpen}
                          onClick={() => open(isOpen ? "" : player.name)}
                        >
                          {working}
                        </button>
                      ) : (
                        working
                      )}
                    </td>
                  )}
                  <td class="number">{player.discs}</td>
                </tr>
                {isOpen && (
                  <tr>
                    <td colSpan={6}>
                      <Terms player={player} />
                    </td>
                  </tr>
                )}
              </Fragment>
            );
          })}
        </tbody>
      </table>
      <PlayOffs desk={desk} />
      {hasQuotients && (
        <p class="soft">
          Brightwell's quotient is one's discs, plus {constant} times the opponents' points. A bye,
          a missed round or a game against someone who withdrew counts as 32 discs and one's own
          points.
        </p>
      )}
    </>
  );
}
