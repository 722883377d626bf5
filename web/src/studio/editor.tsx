// One design, with its tabs.
import { useEffect } from "preact/hooks";
import { useAnswer } from "../answer";
import { call } from "../api";
import { useEffectEvent } from "../effects";
import { isSame } from "../keeping/merge";
import { ofTab, useChoice, useStored } from "../storage";
import { Button, capital, Confirmed, Problem, Tabs } from "../ui";
import type { CardFile, Fault, Path } from "../wire";
import { Bench } from "./bench";
import { WorthChart } from "./chart";
import { Decks, Rules } from "./decks";
import { withValue, type Design, type useDesigns } from "./design";
import { Faces } from "./faces";
import { playersFile } from "./link";
import { PlaySet } from "./playtest";
import type { Kind } from "./preview";
import { Files, Send } from "./send";
import type { Shapes } from "./shapes";
import { Tuner } from "./tuning";
import { Shop } from "./workshop";
import { useWorths, WorthNote } from "./worth";

const tabs = ["Cards", "Locations", "Decks", "Rules", "Measure", "Play", "Bench", "Send"] as const;
type Tab = (typeof tabs)[number];

/** The latest word on the set, which may be that on the set of a moment ago. */
function useCheck(set: CardFile) {
  const text = JSON.stringify(set);
  const { value, ...answer } = useAnswer(text, async () => ({
    set,
    ...(await call("POST velmar/check", { body: new Blob([text]) })),
  }));
  const sentencesOf = (kind: Kind, at: number) =>
    (value && value.set[kind]?.length === set[kind]?.length && value.sentences[kind][at]) || [];
  return { ...answer, fault: value?.fault, sound: value?.fault ? null : value, sentencesOf };
}

/** A text field has an Undo of its own. */
function useUndoKeys({ undo, redo }: Props["designs"]) {
  const hear = useEffectEvent((event: KeyboardEvent) => {
    const isTyping = (event.target as Element).closest("input, textarea");
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || isTyping) return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)();
  });
  useEffect(() => {
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}

const tabOf = ({ path: [part] }: Fault) =>
  tabs.find((name) => name === capital(String(part))) ?? "Cards";

interface Props {
  shapes: Shapes;
  design: Design;
  designs: ReturnType<typeof useDesigns>;
}

export function Editor({ shapes, design, designs }: Props) {
  const { id, name, set, saved } = design;
  const [tab, setTab] = useChoice("studio.tab", tabs);
  const [chosen, choose] = useStored("studio.faces", { cards: 0, locations: 0, decks: 0 }, ofTab);
  const indexOf = (kind: Kind) => Math.min(chosen[kind], (set[kind]?.length ?? 0) - 1);
  const show = (next: Tab, at: unknown) => {
    setTab(next);
    if (typeof at === "number" && next.toLowerCase() in chosen)
      choose({ ...chosen, [next.toLowerCase()]: at });
  };
  const { fault, sound, sentencesOf, ...check } = useCheck(set);
  const isSound = check.isCurrent && !fault;

  const card = set.cards[indexOf("cards")];
  const inSight = tab === "Measure" ? set.cards : tab === "Cards" && card ? [card] : [];
  const measured = isSound ? inSight.flatMap((one) => (one.token ? [] : one.name)) : [];
  const worths = useWorths(set, saved, measured, tab === "Measure" ? 1 : 0.5);

  useUndoKeys(designs);
  const { edit } = designs;
  const put = (path: Path, value: unknown) =>
    edit(
      withValue(set, path, value),
      ["string", "number"].includes(typeof value) ? path.join() : undefined,
    );
  const faces = (kind: Kind) => ({
    kind,
    at: indexOf(kind),
    sentencesOf,
    onChoose: (at: number) => choose({ ...chosen, [kind]: at }),
  });
  const [part, at] = fault?.path ?? [];
  const faulty = (part === "cards" || part === "locations") && set[part]?.[Number(at)];
  const isFaultInSight =
    fault &&
    tabOf(fault) === tab &&
    (faulty ? indexOf(part) === at : tab === "Rules" || (part === "decks" && chosen.decks === at));
  const isSaved = isSame(set, saved);
  return (
    <Shop.Provider value={{ shapes, set, saved, fault, edit, put }}>
      <div class="actions studio-bar">
        <input
          type="text"
          aria-label="The set's name"
          maxLength={60}
          value={name}
          onInput={(event) => designs.update({ name: event.currentTarget.value })}
        />
        <Button enabled={designs.canUndo} onClick={designs.undo}>
          Undo
        </Button>
        <Button enabled={designs.canRedo} onClick={designs.redo}>
          Redo
        </Button>
        <Button enabled={isSound && !isSaved} onClick={() => designs.update({ saved: set })}>
          Save version
        </Button>
        {!isSaved && (
          <Confirmed
            label="Revert"
            yes="Drop all edits since the saved version"
            no="Keep them"
            onConfirm={() => edit(saved)}
          />
        )}
        <Button class="button quiet" onClick={() => designs.open("")}>
          All sets
        </Button>
      </div>
      <Tabs names={tabs} value={tab} onChange={setTab} />
      <Problem message={check.problem} onRetry={check.retry} />
      {fault && !isFaultInSight && (
        <p class="problem" role="alert">
          {faulty ? `${faulty.name}: ${fault.message}` : capital(fault.message)}.{" "}
          {fault.path.length > 0 && (
            <Button onClick={() => show(tabOf(fault), at)}>Go there</Button>
          )}
        </p>
      )}
      {tab === "Cards" && (
        <Faces {...faces("cards")}>
          {card && !card.token && !fault && <WorthNote card={card.name} worths={worths} />}
          {sound?.doubts.map(
            (doubt) =>
              card &&
              doubt.includes(card.name) && (
                <p key={doubt} class="doubt">
                  {capital(doubt)}.
                </p>
              ),
          )}
        </Faces>
      )}
      {tab === "Locations" && <Faces {...faces("locations")} />}
      {tab === "Decks" && (
        <Decks
          at={Math.min(chosen.decks, (set.decks?.length ?? 0) - 1)}
          onChoose={(decks) => choose({ ...chosen, decks })}
          sentencesOf={sentencesOf}
        />
      )}
      {tab === "Rules" && <Rules />}
      <div hidden={tab !== "Measure"}>
        <Tuner id={id} />
      </div>
      {tab === "Measure" && sound && (
        <WorthChart worths={worths} onChoose={(index) => show("Cards", index)} />
      )}
      {tab === "Play" && sound && (
        <PlaySet
          place={`studio.${id}`}
          question={JSON.stringify(sound.set)}
          file={() => playersFile(sound.set)}
        />
      )}
      {tab === "Bench" && sound && <Bench id={id} card={card?.name} />}
      {tab === "Send" && sound && <Send name={name} sentences={sound.sentences} />}
      {tab === "Send" && <Files name={name} />}
    </Shop.Provider>
  );
}
