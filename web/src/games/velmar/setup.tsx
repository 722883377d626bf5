import type { Seat } from "../../api";
import type { SetupProps } from "../../game";
import { useStored } from "../../storage";
import { Button, Picker, type Option } from "../../ui";
import { CardFace } from "./card";
import type { Choices, Order } from "./scene";

const orders: Option<Order>[] = [
  { value: "fixed", label: "Fixed", detail: "Player 1 always leads" },
  { value: "alternating", label: "Alternating", detail: "The lead changes each turn" },
  { value: "simultaneous", label: "Simultaneous", detail: "Plays are revealed together" },
];

const seats: Option<Seat | 0>[] = [
  { value: 0, label: "Last to play", detail: "The easier seat" },
  { value: 1, label: "Player 1" },
  { value: 2, label: "Player 2" },
];

const deckKinds: Option<string>[] = [
  { value: "standard", label: "Standard", detail: "The same for both" },
  { value: "own", label: "My own", detail: "Against the standard deck" },
  { value: "shared", label: "Mirror", detail: "We both play mine" },
];

interface BuilderProps {
  choices: Choices;
  copies: number[];
  onChange: (copies: number[]) => void;
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

function DeckBuilder({ choices, copies, onChange }: BuilderProps) {
  const missing = choices.deck_size - sum(copies);
  return (
    <>
      <p role="status">
        <strong>
          {sum(copies)} of {choices.deck_size} cards.
        </strong>{" "}
        {missing > 0 ? `Add ${missing} more.` : "Remove one to add another."}
      </p>
      <div class="builder">
        {choices.cards.map((card, index) => {
          const count = copies[index] ?? 0;
          return (
            <div key={card.name} class={count > 0 ? "" : "left-out"}>
              <CardFace card={card} />
              <div class="counter">
                <Button label={`Remove ${card.name}`} enabled={count > 0} onClick={() => onChange(copies.with(index, count - 1))}>
                  −
                </Button>
                <strong>{count}</strong>
                <Button label={`Add ${card.name}`} enabled={missing > 0 && count < choices.most_copies} onClick={() => onChange(copies.with(index, count + 1))}>
                  +
                </Button>
              </div>
            </div>
          );
        })}
      </div>
    </>
  );
}

export function Setup({ choices, form }: SetupProps<Choices>) {
  const standard = choices.cards.map((card) => card.copies);
  // What was chosen for one card set means nothing for another.
  const set = [choices.order, choices.deck_size, ...choices.cards.map((card) => card.name)].join();
  const [order, setOrder] = useStored(`velmar.order.${set}`, choices.order);
  const [copies, setCopies] = useStored(`velmar.deck.${set}`, standard);
  const [seat, setSeat] = useStored<Seat | 0>("velmar.seat", 0);
  const [kind, setKind] = useStored("velmar.deck", "standard");

  const list = (counts: number[]) => choices.cards.map((card, index) => `${counts[index] ?? 0} ${card.name}`).join("\n");
  const chosenSeat = seat === 0 ? choices.last_seat[order] : seat;
  const decks = [list(copies), list(kind === "own" ? standard : copies)];
  if (chosenSeat === 2) decks.reverse();
  return form(
    { seat: chosenSeat, options: kind === "standard" ? { order } : { order, deck: decks } },
    <>
      <Picker legend="Order of play" options={orders} value={order} onChange={setOrder} />
      <Picker legend="Your seat" options={seats} value={seat} onChange={setSeat} />
      <Picker legend="Deck" options={deckKinds} value={kind} onChange={setKind} />
      {kind !== "standard" && <DeckBuilder choices={choices} copies={copies} onChange={setCopies} />}
    </>,
    kind === "standard" || sum(copies) === choices.deck_size,
  );
}
