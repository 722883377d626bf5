// The whole set by cost and worth.
import { isSame } from "../keeping/merge";
import { classes, Problem } from "../ui";
import type { FaceFile } from "../wire";
import { botOf, figure, inPlay, type Worths } from "./worth";
import { useWorkshop } from "./workshop";

function editOf(card: FaceFile, old?: FaceFile): string {
  if (!old) return "new";
  if (old.cost !== card.cost || old.power !== card.power) return `was ${old.cost}/${old.power}`;
  return isSame(old.abilities, card.abilities) ? "" : "new ability";
}

export function WorthChart({
  worths,
  onChoose,
}: {
  worths: Worths;
  onChoose: (at: number) => void;
}) {
  const { set, saved } = useWorkshop();
  const cards = set.cards.filter(({ token }) => !token);
  const measured = cards.flatMap(({ name }) => worths.of(name) ?? []);
  const reach =
    5 * Math.ceil(Math.max(10, ...measured.map(({ effect }) => Math.abs(effect.value) + 1)) / 5);
  const at = (value: number) => `${50 + (50 * Math.min(Math.max(value, -reach), reach)) / reach}%`;
  const between = (a: number, b: number) => ({
    left: at(Math.min(a, b)),
    right: at(-Math.max(a, b)),
  });
  const old = inPlay(saved).cards;

  const row = (card: FaceFile) => {
    const worth = worths.of(card.name);
    const edit = editOf(
      card,
      old.find(({ name }) => name === card.name),
    );
    const { value = 0, error = 0 } = worth?.effect ?? {};
    const change = worth?.change && (edit || worth.change.moved) ? worth.change : undefined;
    const before = value - (change?.value ?? 0);
    return (
      <button
        key={card.name}
        type="button"
        class={classes(edit && "edited")}
        onClick={() => onChoose(set.cards.indexOf(card))}
      >
        <span>
          <bdi>{card.name}</bdi> <small>{edit}</small>
        </span>
        <span class="track" title={change && `${figure(change)} since the saved version`}>
          {worth && <span class="interval" style={between(value - error, value + error)} />}
          {change && <span class="shift" style={between(before, value)} />}
          {change && (
            <span
              class="dot old"
              role="img"
              aria-label={`changed by ${figure(change)}`}
              style={{ left: at(before) }}
            />
          )}
          {worth && <span class="dot" style={{ left: at(value) }} />}
        </span>
        <small>{worth ? figure(worth.effect) : "…"}</small>
      </button>
    );
  };
  const costs = [...new Set(cards.map(({ cost = 0 }) => cost))].sort((a, b) => a - b);
  return (
    <section class="panel" aria-label="The set by cost and worth">
      <p class="soft">
        A dot is a card's worth in points of winning chance, from −{reach} to +{reach}, and its bar
        the 95% interval. The line is an average card. A ring is where the saved version had it.
        {measured[0] && ` The player is ${botOf(measured[0])}.`}
      </p>
      <Problem message={worths.problem} />
      <div class="worth-chart">
        {costs.map((cost) => (
          <div key={cost}>
            <h3>Cost {cost}</h3>
            {cards.filter((card) => card.cost === cost).map(row)}
          </div>
        ))}
      </div>
    </section>
  );
}
