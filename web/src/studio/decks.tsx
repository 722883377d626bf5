import { Gallery } from "../games/velmar/art";
import { DeckBuilder } from "../games/velmar/builder";
import { freeName } from "../keeping/merge";
import { Button } from "../ui";
import { withValue } from "./design";
import { Form, Remover, TextInput } from "./form";
import { cardOf, picturesOf, type SentencesOf } from "./preview";
import { FaultAt, useWorkshop } from "./workshop";

interface Props {
  at: number;
  onChoose: (at: number) => void;
  sentencesOf: SentencesOf;
}

export function Decks({ at, onChoose, sentencesOf }: Props) {
  const { set, edit } = useWorkshop();
  const { decks = [] } = set;
  const deck = decks[at];
  const cards = set.cards.flatMap((face, index) =>
    face.token ? [] : cardOf(face, sentencesOf("cards", index)),
  );
  const size = Number(set.rules.deck_size);
  const add = () => {
    const name = freeName("New deck", (tried) => decks.some((one) => one.name === tried));
    const begun = deck?.cards ?? cards.slice(0, size).map((card) => card.name);
    edit({ ...set, decks: [...decks, { name, cards: begun }] });
    onChoose(decks.length);
  };
  const namesOf = (copies: number[]) =>
    cards.flatMap(({ name }, index) => Array<string>(copies[index] ?? 0).fill(name));
  return (
    <>
      <div class="actions pile-form">
        {decks.map(({ name }, index) => (
          <Button key={index} isPressed={index === at} onClick={() => onChoose(index)}>
            <bdi>{name}</bdi>
          </Button>
        ))}
        <Button class="button quiet" onClick={add}>
          Add a deck
        </Button>
      </div>
      {deck ? (
        <section class="panel">
          <div class="fields">
            <div class="row">
              <Remover label={`the deck ${deck.name}`} path={["decks", at]} />
              <TextInput label="The deck's name" path={["decks", at, "name"]} value={deck.name} />
            </div>
            <FaultAt path={["decks", at]} />
          </div>
          <Gallery.Provider value={picturesOf(set.cards)}>
            <DeckBuilder
              choices={{ cards, deck_size: size, most_copies: Number(set.rules.copies ?? size) }}
              copies={cards.map(({ name }) => deck.cards.filter((card) => card === name).length)}
              onChange={(copies) => edit(withValue(set, ["decks", at, "cards"], namesOf(copies)))}
            />
          </Gallery.Provider>
        </section>
      ) : (
        <p>With no decks of its own, a set deals both players the same cards.</p>
      )}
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
