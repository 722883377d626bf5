import type { ComponentChildren } from "preact";
import type { Options } from "../../api";
import type { Opponent, SetupProps } from "../../game";
import { useStored } from "../../storage";
import { Picker, type Option } from "../../ui";
import type { Order, Seat, VelmarChoices } from "../../wire";
import { keyOf, listOf, useDeck } from "./decks";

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

const sets: Option<string>[] = [
  { value: "base", label: "Base set", detail: "The contest's twelve heroes" },
  { value: "expansion", label: "Expansion", detail: "Cards that act, and locations" },
];

type Props = SetupProps<VelmarChoices> & { opponent: Opponent };

/** `set` is the option that selects the cards, and `field` is for choosing it. */
function SetSetup({
  choices,
  form,
  opponent,
  set,
  field,
}: Props & { set: Record<string, string>; field: ComponentChildren }) {
  const isWithFriend = opponent !== "bot";
  const deck = useDeck(choices, set, isWithFriend);
  // Only the simultaneous order is fair to both.
  const friendsOrder = useStored<Order>("velmar.order.friend", "simultaneous");
  const botsOrder = useStored(`velmar.order.${keyOf(choices)}`, choices.order);
  const [order, setOrder] = isWithFriend ? friendsOrder : botsOrder;
  const [wantedSeat, setSeat] = useStored<Seat | 0>("velmar.seat", 0);
  const [rival, setRival] = useStored(`velmar.rival.${keyOf(choices)}`, "any");

  const { kind, own, named, names } = deck;
  const seat = wantedSeat === 0 ? choices.last_seat[order] : wantedSeat;
  const bots =
    kind === "shared"
      ? own
      : (named[rival === "any" ? Math.floor(Math.random() * named.length) : Number(rival)] ??
        deck.standard);
  const both = (seat === 1 ? [own, bots] : [bots, own]).map((copies) => listOf(choices, copies));
  const options = { ...set, order };
  const table = (
    <>
      {field}
      <Picker legend="Order of play" options={orders} value={order} onChange={setOrder} />
    </>
  );
  if (opponent === "together") return form({ options }, table);
  return form(
    isWithFriend
      ? { seat, options, own: { deck: listOf(choices, own) } }
      : { seat, options: kind === "standard" ? options : { ...options, deck: both } },
    <>
      {table}
      {order !== "simultaneous" && (
        <Picker legend="Your seat" options={seats} value={wantedSeat} onChange={setSeat} />
      )}
      {!isWithFriend && names.length > 0 && (
        <Picker
          legend="The bot's deck"
          options={[{ value: "any", label: "Surprise me" }, ...names]}
          value={rival}
          onChange={setRival}
        />
      )}
      {deck.field}
    </>,
    deck.isReady,
  );
}

/** A set from the Studio brings the `file` that the Service must be given. */
function chosenSet(
  choices: VelmarChoices & { file?: string },
  set?: Options[string],
): { choices: VelmarChoices; set: Record<string, string> } {
  if (choices.file) return { choices, set: { cards: choices.file } };
  return set === "expansion" && choices.expansion
    ? { choices: choices.expansion, set: { set } }
    : { choices, set: {} };
}

export function Setup({ choices, form, opponent }: Props) {
  const [set, setSet] = useStored("velmar.set", "base");
  const field = choices.expansion && (
    <>
      <Picker legend="Cards" options={sets} value={set} onChange={setSet} />
      <p class="soft">
        Or make your own in the <a href="#studio">Studio</a>.
      </p>
    </>
  );
  return (
    <SetSetup
      key={set}
      {...chosenSet(choices, set)}
      form={form}
      opponent={opponent}
      field={field}
    />
  );
}

export function Joining({
  choices: all,
  options,
  seat,
  form,
}: SetupProps<VelmarChoices> & { seat: Seat; options: Record<string, string> }) {
  const { choices, set } = chosenSet(all, options.set);
  const deck = useDeck(choices, set, true);
  return form(
    { own: { deck: listOf(choices, deck.own) } },
    <>
      <p>{`You are Player ${seat}, ${set.set ? `with the ${set.set}, ` : ""}in the ${options.order ?? choices.order} order.`}</p>
      {deck.field}
    </>,
    deck.isReady,
  );
}

export function DeckChoice({
  choices: all,
  options,
  person,
  form,
}: SetupProps<VelmarChoices> & { person: string; options: Options }) {
  const { choices, set } = chosenSet(all, options.set);
  const deck = useDeck(choices, set, true, person);
  return form({ own: { deck: listOf(choices, deck.own) } }, deck.field, deck.isReady);
}
