import { useState } from "preact/hooks";
import { Button, classes, counted, Switch, TextField } from "../../ui";
import type { Card, VelmarChoices } from "../../wire";
import { CardFace, describeCard } from "./card";
import { Slot } from "./field";

interface DeckProps {
  choices: Pick<VelmarChoices, "deck_size" | "most_copies"> & { cards: Card[] };
  copies: number[];
}

export interface BuilderProps extends DeckProps {
  onChange: (copies: number[]) => void;
}

export const sum = (numbers: number[]): number =>
  numbers.reduce((total, number) => total + number, 0);

const byName = (one: Card, next: Card) => one.name.localeCompare(next.name);
const orders = {
  cost: (one: Card, next: Card) => one.cost - next.cost || byName(one, next),
  power: (one: Card, next: Card) => next.power - one.power || byName(one, next),
  name: byName,
};
type Order = keyof typeof orders;

const entriesOf = ({ choices, copies }: DeckProps, order: Order = "cost") =>
  choices.cards
    .map((card, index) => ({ card, index, count: copies[index] ?? 0 }))
    .sort((one, next) => orders[order](one.card, next.card));

/** How many cards the deck has of each cost. With `onPick`, a bar chooses its cost. */
function Curve({
  picked,
  onPick,
  ...deck
}: DeckProps & { picked?: number; onPick?: (cost?: number) => void }) {
  const entries = entriesOf(deck);
  const bars = [...new Set(entries.map(({ card }) => card.cost))].map((cost) => ({
    cost,
    count: sum(entries.map(({ card, count }) => (card.cost === cost ? count : 0))),
  }));
  const most = Math.max(...bars.map(({ count }) => count), 1);
  return (
    <div class="curve" role="group" aria-label="The curve of costs">
      {bars.map(({ cost, count }) => {
        const label = `Cost ${cost}: ${counted(count, "card")}`;
        const bar = (
          <>
            <small>{count}</small>
            <span style={{ "--share": count / most }} />
            <strong>{cost}</strong>
          </>
        );
        return onPick ? (
          <Button
            key={cost}
            class="bar"
            label={label}
            isPressed={cost === picked}
            onClick={() => onPick(cost === picked ? undefined : cost)}
          >
            {bar}
          </Button>
        ) : (
          <div key={cost} class="bar" role="img" aria-label={label}>
            {bar}
          </div>
        );
      })}
    </div>
  );
}

export function DeckBuilder({ onChange, ...deck }: BuilderProps) {
  const { choices, copies } = deck;
  const [order, setOrder] = useState<Order>("cost");
  const [cost, setCost] = useState<number>();
  const [words, setWords] = useState("");
  const [isDeckOnly, setDeckOnly] = useState(false);
  const missing = choices.deck_size - sum(copies);
  const shown = entriesOf(deck, order).filter(
    ({ card, count }) =>
      card.cost === (cost ?? card.cost) &&
      (count > 0 || !isDeckOnly) &&
      describeCard(card).toLowerCase().includes(words.trim().toLowerCase()),
  );
  return (
    <>
      <div class="deck-summary">
        <p role="status">
          <strong>
            {sum(copies)} of {choices.deck_size} cards.
          </strong>{" "}
          {missing > 0 ? `Add ${missing} more.` : "Remove one to add another."}{" "}
          <span class="soft">Pick a cost to see only its cards.</span>
        </p>
        <Curve {...deck} picked={cost} onPick={setCost} />
      </div>
      <div class="actions sieve">
        <TextField label="Find a card" value={words} onChange={setWords} />
        <select
          aria-label="The order of the cards"
          value={order}
          onChange={(event) => setOrder(event.currentTarget.value as Order)}
        >
          {Object.keys(orders).map((name) => (
            <option key={name} value={name}>
              By {name}
            </option>
          ))}
        </select>
        <Switch label="In the deck" isOn={isDeckOnly} onChange={setDeckOnly} />
      </div>
      <div class="builder">
        {shown.map(({ card, index, count }) => (
          <div key={card.name} class={classes(count === 0 && "left-out")}>
            <CardFace card={card} isLarge />
            <div class="counter">
              <Button
                label={`Remove ${card.name}`}
                enabled={count > 0}
                onClick={() => onChange(copies.with(index, count - 1))}
              >
                −
              </Button>
              <strong>{count}</strong>
              <Button
                label={`Add ${card.name}`}
                enabled={missing > 0 && count < choices.most_copies}
                onClick={() => onChange(copies.with(index, count + 1))}
              >
                +
              </Button>
            </div>
          </div>
        ))}
        {shown.length === 0 && <p class="soft">No card fits.</p>}
      </div>
    </>
  );
}

export function DeckCards(deck: DeckProps) {
  return (
    <div class="deck-cards">
      {entriesOf(deck).map(({ card, count }) => count > 0 && <Slot key={card.name} card={card} />)}
      <Curve {...deck} />
    </div>
  );
}
