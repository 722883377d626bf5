// Choosing a player's games in the archives.
import { useAnswer } from "../answer";
import { call, type Request } from "../api";
import { Button, Problem, TextField } from "../ui";

export type Filter = { player: string; colour: string; years: string };

export const everyone: Filter = { player: "", colour: "", years: "" };

export const queryOf = (filter: Filter): Filter => ({
  ...filter,
  colour: filter.player.trim() && filter.colour,
});

export function PlayerFilter({
  label,
  filter,
  onChange,
}: {
  label: string;
  filter: Filter;
  onChange: (filter: Filter) => void;
}) {
  return (
    <div class="filters">
      <TextField
        label={label}
        value={filter.player}
        onChange={(player) => onChange({ ...filter, player })}
      />
      <select
        aria-label="That player's colour"
        disabled={!filter.player.trim()}
        value={filter.colour}
        onChange={(event) => onChange({ ...filter, colour: event.currentTarget.value })}
      >
        <option value="">Either</option>
        <option value="black">Black</option>
        <option value="white">White</option>
      </select>
      <TextField
        label="Years, such as 2019 or 2010-2019"
        hint="Years"
        value={filter.years}
        onChange={(years) => onChange({ ...filter, years })}
      />
    </div>
  );
}

interface Props {
  answer: { problem: string; retry?: () => void };
  player: string;
  /** What names the games. */
  source: Request;
  onChoose: (player: string) => void;
}

/** The problem with a question on a player. If several have that name, they are offered instead. */
export function PlayerProblem({ answer: { problem, retry }, player, source, onChoose }: Props) {
  const { value, isCurrent } = useAnswer(problem && player ? problem + player : null, () =>
    call("POST othello/players", { ...source, query: { ...source.query, player } }),
  );
  const names = isCurrent ? (value?.players ?? []) : [];
  if (names.length < 2 || names.includes(player))
    return <Problem message={problem} onRetry={retry} />;
  return (
    <div class="actions namesakes" role="group" aria-label="Players of that name">
      <span>Which one?</span>
      {names.map((name) => (
        <Button key={name} onClick={() => onChoose(name)}>
          {name}
        </Button>
      ))}
    </div>
  );
}
