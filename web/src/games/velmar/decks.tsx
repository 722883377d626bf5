import { useState } from "preact/hooks";
import { useAttempt } from "../../answer";
import { call } from "../../api";
import { isSame } from "../../keeping/merge";
import { replaced, shelfAt, type Deck } from "../../keeping/shelf";
import { useList } from "../../keeping/work";
import { useStored } from "../../storage";
import { Button, Confirmed, Picker, Problem, type Option } from "../../ui";
import type { VelmarChoices } from "../../wire";
import { Gallery } from "./art";
import { DeckBuilder, DeckCards, sum, type BuilderProps } from "./builder";

/** What was chosen for one card set means nothing for another, so it is stored under this. */
export const keyOf = ({ order, deck_size, cards }: VelmarChoices): string =>
  [order, deck_size, ...cards.map((card) => card.name)].join();

const copiesIn = (choices: VelmarChoices, cards: string[]) =>
  choices.cards.map(({ name }) => cards.filter((card) => card === name).length);
/** As a deck file has it. */
export const listOf = ({ cards }: VelmarChoices, copies: number[]): string =>
  cards.map(({ name }, index) => (copies[index] ? `${copies[index]} ${name}\n` : "")).join("");

/** Named decks in this browser, and a deck as text. */
type ShelfProps = BuilderProps & { choices: VelmarChoices; set: Record<string, string> };

function Shelf({ choices, copies, onChange, set }: ShelfProps) {
  const [shelf, changeShelf] = useList("This deck", shelfAt(`velmar.shelf.${keyOf(choices)}`));
  const decks = (shelf?.decks ?? []).toSorted((one, next) => one.name.localeCompare(next.name));
  const [openedName, setOpened] = useState("");
  const [name, setName] = useState("");
  const [typed, setTyped] = useState<string | null>(null);
  const { attempt, problem } = useAttempt();
  const title = name.trim();
  const known = decks.find((deck) => deck.name === title);
  const opened = decks.find((deck) => deck.name === openedName);
  const replace = (former?: Deck, next?: Deck) => {
    setOpened(next?.name ?? "");
    setName(next?.name ?? "");
    return changeShelf((latest) => replaced(latest, former, next));
  };
  const load = (deck: Deck) => {
    setName(deck.name);
    setOpened(decks.includes(deck) ? deck.name : "");
    setTyped(null);
    onChange(deck.copies);
  };
  const read = async (text: string) => {
    const { cards } = await call("POST velmar/deck", { body: { ...set, list: text } });
    load({
      name: /^\s*#(.{0,40})/.exec(text)?.[1]?.trim() ?? "",
      copies: copiesIn(choices, cards),
    });
  };
  return (
    <div class="shelf source">
      <div class="actions" role="group" aria-label="Saved decks">
        {decks.map((deck) => (
          <Button
            key={deck.name}
            class={deck === known && isSame(deck.copies, copies) ? "button primary" : "button"}
            onClick={() => load(deck)}
          >
            <bdi>{deck.name}</bdi>
          </Button>
        ))}
      </div>
      <div class="actions">
        <input
          type="text"
          aria-label="The deck's name"
          placeholder="The deck's name"
          maxLength={40}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Button enabled={title !== ""} onClick={() => replace(known, { name: title, copies })}>
          {known ? "Save over it" : "Save deck"}
        </Button>
        {opened && !known && title !== "" && (
          <Button onClick={() => replace(opened, { ...opened, name: title })}>Rename</Button>
        )}
        {known && (
          <Confirmed
            key={known.name}
            label="Delete"
            yes="Delete the deck"
            no="Keep it"
            onConfirm={() => replace(known)}
          />
        )}
      </div>
      <details>
        <summary>Share as text</summary>
        <p class="soft">Copy this for a friend, or paste theirs.</p>
        <textarea
          aria-label="The deck as text"
          rows={8}
          spellcheck={false}
          value={typed ?? (title && `# ${title}\n`) + listOf(choices, copies)}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button enabled={typed !== null} onClick={attempt(() => read(typed ?? ""))}>
          Use this list
        </Button>
        <Problem message={problem} />
      </details>
    </div>
  );
}

const plainKinds: Option<string>[] = [
  { value: "standard", label: "Standard" },
  { value: "own", label: "My own", detail: "Build, save or paste one" },
  { value: "shared", label: "Mirror", detail: "The bot plays mine too" },
];

/**
 * One's own deck. `set` is the option that selects these cards. Of two who share a
 * device, each `person` has their choice remembered apart, so that it never shows to the other.
 */
export function useDeck(
  choices: VelmarChoices,
  set: Record<string, string>,
  isWithFriend: boolean,
  person?: string,
) {
  const owner = person ? `of.${person}.velmar` : "velmar";
  const named = choices.decks.map(({ cards }) => copiesIn(choices, cards));
  const standard = named[0] ?? choices.cards.map((card) => card.copies);
  const names = choices.decks.map(({ name }, index) => ({ value: `${index}`, label: name }));
  const kinds =
    names.length > 0
      ? [...names, { value: "own", label: "My own" }]
      : plainKinds.slice(0, isWithFriend ? 2 : 3);
  const [copies, setCopies] = useStored(`${owner}.deck.${keyOf(choices)}`, standard);
  const [wanted, setKind] = useStored(
    named.length > 0 ? `${owner}.named.${keyOf(choices)}` : `${owner}.deck`,
    named.length > 0 ? "0" : "standard",
  );
  const kind = kinds.some(({ value }) => value === wanted) ? wanted : "own";
  const isBuilt = kind === "own" || kind === "shared";
  const own = isBuilt ? copies : (named[Number(kind)] ?? standard);
  const field = (
    <Gallery.Provider value={choices.pictures}>
      <Picker legend="Deck" options={kinds} value={kind} onChange={setKind} />
      {isBuilt && <Shelf choices={choices} copies={copies} onChange={setCopies} set={set} />}
      {isBuilt ? (
        <DeckBuilder choices={choices} copies={copies} onChange={setCopies} />
      ) : (
        names.length > 0 && <DeckCards choices={choices} copies={own} />
      )}
    </Gallery.Provider>
  );
  return { kind, own, named, names, standard, field, isReady: sum(own) === choices.deck_size };
}
