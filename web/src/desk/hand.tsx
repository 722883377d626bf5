import { useState } from "preact/hooks";
import { Button } from "../ui";
import type { Desk } from "../wire";
import type { Director } from "./event";
import type { Round } from "./rounds";

interface Props {
  desk: Desk;
  round: Round;
  director: Director;
  isLast: boolean;
}

export function ByHand({ desk, round, director: { act }, isLast }: Props) {
  const [[black, white], setSides] = useState<[string, string]>(["", ""]);
  const names = desk.players.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
  const choice = (label: string, value: string, others: string[], set: (name: string) => void) => (
    <select aria-label={label} value={value} onChange={(event) => set(event.currentTarget.value)}>
      <option value="">{label}…</option>
      {[...others, ...names].map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  );
  // The final and the game for third place are shown together.
  const { round: name = "" } =
    round.games.find((game) => game.names.includes(black) || game.names.includes(white)) ??
    round.games[0] ??
    {};
  const seat = () =>
    act(`${round.title}: ${black} against ${white}`, { kind: "seat", round: name, black, white });
  return (
    <details>
      <summary>Change the pairings</summary>
      <p>
        Choose two players. Those whom that leaves without an opponent meet each other, or have the
        bye.
      </p>
      <div class="actions">
        {choice("Black", black, [], (chosen) => setSides([chosen, white]))}
        {choice("White", white, ["BYE", "ABSENT"], (chosen) => setSides([black, chosen]))}
        <Button enabled={Boolean(black && white)} onClick={() => void seat()}>
          Seat them
        </Button>
        {isLast && (
          <Button
            class="button quiet"
            isOnce
            onClick={() => void act(`${round.title} taken back`, { kind: "unpair" })}
          >
            Take these pairings back
          </Button>
        )}
      </div>
    </details>
  );
}
