import type { ComponentChildren } from "preact";
import type { Seat } from "../../api";
import type { SetupProps } from "../../game";
import { useStored } from "../../storage";
import { Button, Picker, type Option } from "../../ui";
import { Gallery } from "./art";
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

const sets: Option<string>[] = [
  { value: "base", label: "Base set", detail: "The contest's twelve heroes" },
  { value: "expansion", label: "Expansion", detail: "Cards that act, and locations" },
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

function DeckCards({ choices, copies }: Omit<BuilderProps, "onChange">) {
  return <div class="builder">{choices.cards.map((card, index) => (copies[index] ?? 0) > 0 && <CardFace key={card.name} card={card} />)}</div>;
}

interface SetProps extends SetupProps<Choices> {
  /** What selects the set, and the field for it. */
  options: Record<string, string>;
  field: ComponentChildren;
}

function SetSetup({ choices, form, options, field }: SetProps) {
  const named = choices.decks.map(({ cards }) => choices.cards.map(({ name }) => cards.filter((card) => card === name).length));
  const standard = named[0] ?? choices.cards.map((card) => card.copies);
  // What was chosen for one card set means nothing for another.
  const set = [choices.order, choices.deck_size, ...choices.cards.map((card) => card.name)].join();
  const [order, setOrder] = useStored(`velmar.order.${set}`, choices.order);
  const [copies, setCopies] = useStored(`velmar.deck.${set}`, standard);
  const [seat, setSeat] = useStored<Seat | 0>("velmar.seat", 0);
  const [kind, setKind] = useStored(named.length > 0 ? `velmar.named.${set}` : "velmar.deck", named.length > 0 ? "0" : "standard");
  const [rival, setRival] = useStored(`velmar.rival.${set}`, "any");

  const isBuilt = kind === "own" || kind === "shared";
  const own = isBuilt ? copies : (named[Number(kind)] ?? standard);
  const bots = kind === "shared" ? own : (named[rival === "any" ? Math.floor(Math.random() * named.length) : Number(rival)] ?? standard);
  const chosenSeat = seat === 0 ? choices.last_seat[order] : seat;
  const list = (counts: number[]) => choices.cards.map((card, index) => `${counts[index] ?? 0} ${card.name}`).join("\n");
  const deck = (chosenSeat === 1 ? [own, bots] : [bots, own]).map(list);
  const names = choices.decks.map(({ name }, index) => ({ value: `${index}`, label: name }));
  return form(
    { seat: chosenSeat, options: { ...options, order, ...(kind === "standard" ? {} : { deck }) } },
    <>
      {field}
      <Picker legend="Order of play" options={orders} value={order} onChange={setOrder} />
      <Picker legend="Your seat" options={seats} value={seat} onChange={setSeat} />
      {names.length > 0 && <Picker legend="The bot's deck" options={[{ value: "any", label: "Surprise me" }, ...names]} value={rival} onChange={setRival} />}
      <Picker legend="Deck" options={names.length > 0 ? [...names, { value: "own", label: "My own" }] : deckKinds} value={kind} onChange={setKind} />
      <Gallery.Provider value={choices.pictures}>
        {isBuilt ? <DeckBuilder choices={choices} copies={copies} onChange={setCopies} /> : names.length > 0 && <DeckCards choices={choices} copies={own} />}
      </Gallery.Provider>
    </>,
    sum(own) === choices.deck_size,
  );
}

export function Setup({ choices, form }: SetupProps<Choices>) {
  const [set, setSet] = useStored("velmar.set", "base");
  const field = choices.expansion && <Picker legend="Cards" options={sets} value={set} onChange={setSet} />;
  const expansion = set === "expansion" ? choices.expansion : undefined;
  return <SetSetup key={set} choices={expansion ?? choices} form={form} options={expansion ? { set } : {}} field={field} />;
}
