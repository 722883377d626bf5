import type { PerSeat, Verdict } from "../api";
import type { Study } from "../study/study";

export interface Diagnostic {
  severity: "note" | "warning" | "error";
  message: string;
  file: number;
  line: number;
  column: number;
  excerpt: string;
}

export interface ReviewedGame {
  file: number;
  verdict: Verdict;
  text: string;
  explanation: string;
  scenes: unknown[];
  study?: Study;
}

export type ListedGame = Verdict & { file: number; event: string };

export interface Review {
  accepted: number;
  found: number;
  games: ListedGame[];
  chosen: ReviewedGame | null;
  /** All that a contest's program would print, if the input is a contest's. */
  output: string | null;
  diagnostic_count: number;
  diagnostics: Diagnostic[];
}

export function namesOf({ game, players }: Pick<Verdict, "game" | "players">): PerSeat<string> {
  const seats = game === "othello" ? ["Black", "White"] : ["Player 1", "Player 2"];
  return players.map((name, index) => (name === "???" ? seats[index] : name)) as PerSeat<string>;
}

/** The score that decides the game, which for one that stops short is the file's. */
export function resultOf({ score, ending, recorded, winner }: Verdict): string {
  if (ending === "played") return score.join("–");
  if (ending === "open") return `${score.join("–")} so far`;
  if (ending === "recorded" && recorded?.score) return `${recorded.score.join("–")} as recorded`;
  const how = { recorded: "as recorded", resigned: "by resignation", timeout: "on time", forfeit: "by forfeit" }[ending];
  return `${winner ? ["1–0", "0–1"][winner - 1] : "a tie"} ${how}`;
}
