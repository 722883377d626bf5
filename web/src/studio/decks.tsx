import { freeName } from "../keeping/merge";
import { Button } from "../ui";
import type { Path } from "../wire";
import { withValue } from "./design";
import { Form, Remover, Select, TextInput } from "./form";
import { FaultAt, useWorkshop } from "./workshop";

interface PileProps {
  label: string;
  cards: string[];
  offered: string[];
  onChange: (cards: string[]) => void;
}

/** A press on a card takes it out. */
export function Pile({ label, cards, offered, onChange }: PileProps) {
  return (
    <div class="actions pile-form" role="group" aria-label={label}>
      {cards.map((name, at) => (
        <Button
          key={at}
          label={`Take out ${name}`}
          isOnce
          onClick={() => onChange(cards.toSpliced(at, 1))}
        >
          {`${name} ×`}
        </Button>
      ))}
      <Select
        label="Add…"
        options={offered}
        at={-1}
        onChange={(at) => onChange([...cards, ...offered.slice(at, at + 1)])}
      />
    </div>
  );
}

export function Decks() {
  const { set, put, edit } = useWorkshop();
  const { decks = [] } = set;
  const offered = set.cards.flatMap(({ name, token }) => (token ? [] : name));
  const size = Number(set.rules.deck_size);
  const add = () => {
    const name = freeName("New deck", (tried) => decks.some((deck) => deck.name === tried));
    put(["decks"], [...decks, { name, cards: decks.at(-1)?.cards ?? offered.slice(0, size) }]);
  };
  return (
    <>
      {decks.map(({ name, cards }, at) => {
        const path: Path = ["decks", at];
        return (
          <section key={at} class="panel fields">
            <div class="row">
              <Remover label={`the deck ${name}`} path={path} />
              <TextInput label="The deck's name" path={[...path, "name"]} value={name} />
              <span>
                {cards.length} of {size}
              </span>
            </div>
            <Pile
              label={name}
              cards={cards}
              offered={offered}
              onChange={(next) => edit(withValue(set, [...path, "cards"], next))}
            />
            <FaultAt path={path} />
          </section>
        );
      })}
      {decks.length === 0 && (
        <p>With no decks of its own, a set deals both players the same cards.</p>
      )}
      <Button onClick={add}>Add a deck</Button>
    </>
  );
}

export function Rules() {
  const { set } = useWorkshop();
  return (
    <section class="panel fields rules-form">
      <Form
        shape={{ kind: "named", name: "rules" }}
        label="Rules"
        path={["rules"]}
        value={set.rules}
      />
    </section>
  );
}
