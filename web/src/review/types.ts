import type { Outcome, PerSeat } from "../wire";

export function namesOf({ game, players }: Pick<Outcome, "game" | "players">): PerSeat<string> {
  const seats = game === "othello" ? ["Black", "White"] : ["Player 1", "Player 2"];
  return players.map((name, index) => (name === "???" ? seats[index] : name)) as PerSeat<string>;
}

/** The score that decides the game, which for one that stops short is the file's. */
export function resultOf({ score, ending, recorded, winner }: Outcome): string {
  if (ending === "played") return score.join("–");
  if (ending === "open") return `${score.join("–")} so far`;
  if (ending === "recorded" && recorded?.score) return `${recorded.score.join("–")} as recorded`;
  const how = {
    recorded: "as recorded",
    resigned: "by resignation",
    timeout: "on time",
    forfeit: "by forfeit",
  }[ending];
  return `${winner ? ["1–0", "0–1"][winner - 1] : "a tie"} ${how}`;
}
