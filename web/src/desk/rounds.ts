// A sheet's rows, as the rounds that are shown together.
import type { Desk, SheetRow } from "../wire";

export interface Round {
  title: string;
  games: SheetRow[];
  byes: SheetRow[];
  absences: SheetRow[];
}

const stages: Record<string, [together: string, alone: string]> = {
  "semi-final": ["Semi-finals", "Semi-final"],
  "third-place": ["Finals", "Third place"],
  final: ["Finals", "Final"],
  extra: ["Extra games", "Extra"],
};

export const titleOf = (round: string): string => stages[round]?.[0] ?? `Round ${round}`;

/** "Table 3", or the stage of a play-off. */
export function tableOf({ games }: Round, game: SheetRow): string {
  const alike = games.filter(({ round }) => round === game.round);
  const name = stages[game.round]?.[1];
  return name && alike.length === 1 ? name : `${name ?? "Table"} ${alike.indexOf(game) + 1}`;
}

export function roundsOf({ rows, absences }: Desk): Round[] {
  return [...new Set(rows.map(({ round }) => titleOf(round)))].map((title) => {
    const isIn = ({ round }: SheetRow) => titleOf(round) === title;
    return {
      title,
      games: rows.filter((row) => isIn(row) && row.names[1]),
      byes: rows.filter((row) => isIn(row) && !row.names[1]),
      absences: absences.filter(isIn),
    };
  });
}

/** The one that is being played, or was last. */
export const currentOf = (rounds: Round[]): Round | undefined =>
  rounds.findLast(({ games }) => games[0]?.round !== "extra");

export const discsOf = ({ score, forfeit }: SheetRow, side: 0 | 1): string =>
  forfeit === side + 1 ? "FF" : String(score?.[side] ?? "");
