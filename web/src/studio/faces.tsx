// Editing cards and locations.
import { Fragment, type ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { freeName, isSame } from "../keeping/merge";
import { folded } from "../study/holdings";
import { Button, capital, classes, Problem, Switch, TextField } from "../ui";
import type { FaceFile } from "../wire";
import { withValue } from "./design";
import { Form, NumberInput, Remover, TextInput } from "./form";
import { PictureField } from "./picture";
import { Preview, type Kind, type SentencesOf } from "./preview";
import { initialOf, withReferences } from "./shapes";
import { FaultAt, liesIn, useWorkshop } from "./workshop";

const nouns = { cards: "card", locations: "location" } as const;

interface EditorProps {
  kind: Kind;
  at: number;
  face: FaceFile;
}

function NameField({ kind, at, face }: EditorProps) {
  const { shapes, set, fault, edit } = useWorkshop();
  const path = [kind, at, "name"];
  /** Abilities and decks follow the name, so the set never gets one that another face has. */
  const [refused, setRefused] = useState<string>();
  const rename = (name: string) => {
    const isFree =
      name !== "" && !set[kind]?.some((other) => other !== face && other.name === name);
    setRefused(isFree ? undefined : name);
    if (isFree)
      edit(
        withReferences(shapes, withValue(set, path, name), nouns[kind], face.name, name),
        path.join(),
      );
  };
  return (
    <div class="row">
      <span>name</span>
      <input
        type="text"
        aria-label="Name"
        aria-invalid={refused !== undefined || liesIn(fault, path)}
        value={refused ?? face.name}
        onInput={(event) => rename(event.currentTarget.value)}
        onBlur={() => setRefused(undefined)}
      />
      {refused ? (
        <Problem message={`Another ${nouns[kind]} has that name.`} />
      ) : (
        <FaultAt path={path} />
      )}
    </div>
  );
}

function Editor({ kind, at, face, sentences }: EditorProps & { sentences: string[] }) {
  const { shapes, set, put } = useWorkshop();
  const path = [kind, at];
  const { abilities = [] } = face;
  const ability = {
    kind: "named",
    name: kind === "cards" ? "ability" : "location_ability",
  } as const;
  const headings = new Set(
    [...set.cards, ...(set.locations ?? [])].flatMap(({ notes = {} }) => Object.keys(notes)),
  );
  return (
    <div class="fields">
      <NameField kind={kind} at={at} face={face} />
      <div class="row">
        {kind === "cards" &&
          (["cost", "power"] as const).map((key) => (
            <Fragment key={key}>
              <span>{key}</span>
              <NumberInput label={capital(key)} path={[...path, key]} value={face[key]} />
            </Fragment>
          ))}
        <Switch
          label="Token"
          isOn={face.token ?? false}
          onChange={(isOn) => put([...path, "token"], isOn || undefined)}
        />
        <FaultAt path={[...path, "cost"]} />
        <FaultAt path={[...path, "power"]} />
      </div>
      {abilities.map((value, index) => (
        <div key={index} class="row ability-form">
          <Remover label={`ability ${index + 1}`} path={[...path, "abilities", index]} />
          <strong class="sentence">{sentences[index] || "Ability"}</strong>
          <Form
            shape={ability}
            label={`Ability ${index + 1}`}
            path={[...path, "abilities", index]}
            value={value}
          />
        </div>
      ))}
      <Button
        onClick={() => put([...path, "abilities"], [...abilities, initialOf(shapes, set, ability)])}
      >
        Add an ability
      </Button>
      <FaultAt path={[...path, "abilities"]} hasParts />
      <div class="row">
        <span>flavour</span>
        <TextInput label="Flavour" path={[...path, "flavour"]} value={face.flavour} isOptional />
        <FaultAt path={[...path, "flavour"]} />
      </div>
      <PictureField path={[...path, "picture"]} value={face.picture} />
      {[...headings].map((heading) => (
        <div key={heading} class="row">
          <bdi>{heading}</bdi>
          <TextInput
            label={heading}
            path={[...path, "notes", heading]}
            value={face.notes?.[heading]}
          />
          <FaultAt path={[...path, "notes", heading]} />
        </div>
      ))}
      <FaultAt path={path} hasParts />
    </div>
  );
}

interface Props {
  kind: Kind;
  at: number;
  onChoose: (at: number) => void;
  sentencesOf: SentencesOf;
  /** It stands under the face. */
  children?: ComponentChildren;
}

export function Faces({ kind, at, onChoose, sentencesOf, children }: Props) {
  const { set, saved, fault, edit } = useWorkshop();
  const [search, setSearch] = useState("");
  const faces = set[kind] ?? [];
  const face = faces[at];
  const noun = nouns[kind];
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (!current || !list.current) return;
    const { scrollTop, clientHeight } = list.current;
    const least = current.offsetTop + current.offsetHeight - clientHeight;
    list.current.scrollTop = Math.min(Math.max(scrollTop, least), current.offsetTop);
  }, [at]);
  const replace = (next: FaceFile[], chosen: number) => {
    const isLeft = (name: string) => kind !== "cards" || next.some((card) => card.name === name);
    const decks = set.decks?.map((deck) => ({ ...deck, cards: deck.cards.filter(isLeft) }));
    edit({ ...set, decks, [kind]: next.length > 0 || kind === "cards" ? next : undefined });
    onChoose(chosen);
    setSearch("");
  };
  const add = (model: FaceFile) => {
    const name = freeName(model.name, (tried) => faces.some((one) => one.name === tried));
    replace([...faces, { ...model, name }], faces.length);
  };
  const blank = {
    name: `New ${noun}`,
    ...(kind === "cards" && { cost: 1, power: 1 }),
    abilities: [],
  };
  const isFound = (one: FaceFile, index: number) =>
    folded([one.name, ...sentencesOf(kind, index)].join(" ")).includes(folded(search));
  return (
    <div class="workbench">
      <section class="roster" aria-label={`The ${kind}`}>
        <div class="actions searching">
          <TextField label={`Find a ${noun}`} value={search} onChange={setSearch} />
          <Button label={`Add a ${noun}`} onClick={() => add(blank)}>
            Add
          </Button>
        </div>
        <div class="games" ref={list}>
          {faces.map(
            (one, index) =>
              isFound(one, index) && (
                <button
                  key={index}
                  type="button"
                  class={classes(liesIn(fault, [kind, index]) && "faulty")}
                  aria-current={index === at}
                  onClick={() => onChoose(index)}
                >
                  <bdi>{one.name}</bdi>{" "}
                  <small>
                    {!saved[kind]?.some((old) => isSame(old, one)) && "edited "}
                    {one.token && "token "}
                    {kind === "cards" && `${one.cost}/${one.power}`}
                  </small>
                </button>
              ),
          )}
        </div>
      </section>
      {face && (
        <>
          <section class="showcase" aria-label={`The ${noun}'s face`}>
            <Preview kind={kind} face={face} sentences={sentencesOf(kind, at)} />
            <div>{children}</div>
          </section>
          <section class="panel" aria-label={`The ${noun}'s form`}>
            <Editor key={at} kind={kind} at={at} face={face} sentences={sentencesOf(kind, at)} />
            <div class="actions">
              <Button onClick={() => add(face)}>Make a copy</Button>
              <Button
                class="button quiet"
                isOnce
                onClick={() => replace(faces.toSpliced(at, 1), Math.max(at - 1, 0))}
              >
                Delete the {noun}
              </Button>
            </div>
          </section>
        </>
      )}
    </div>
  );
}
