// What the shapes from the Service say of a value. Nothing here knows a word of the vocabulary.
import type { CardFile, Field, Shape } from "../wire";

export type Shapes = Record<string, Shape>;
export type Group = Record<string, unknown>;
export type Plain = Exclude<Shape, { kind: "named" }>;

export const isGroup = (value: unknown): value is Group =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const resolved = (shapes: Shapes, shape: Shape): Plain =>
  shape.kind === "named" ? resolved(shapes, shapes[shape.name] ?? { kind: "text" }) : shape;

/** Whether a value is of this option of an "either". It looks no deeper than it must for that. */
export function fits(shapes: Shapes, given: Shape, value: unknown): boolean {
  const shape = resolved(shapes, given);
  if (shape.kind === "word") return shape.words.includes(String(value));
  if (shape.kind === "boolean") return typeof value === "boolean";
  if (shape.kind !== "group") return typeof value === "string";
  return (
    isGroup(value) && shape.fields.every(({ key, is_required }) => !is_required || key in value)
  );
}

/** Of the fields of which a group has one. */
export const chosenIn = (fields: Field[], value: Group): Field | undefined =>
  fields.find((field) => field.with && field.key in value);

/** The fields that a group may have beside the chosen one, and that one. */
export function suiting(fields: Field[], chosen?: Field): Field[] {
  const isBound = ({ key, with: own }: Field) =>
    own || fields.some((one) => one.with?.includes(key));
  return fields.filter(
    (field) => field === chosen || chosen?.with?.includes(field.key) || !isBound(field),
  );
}

export const namesIn = (set: CardFile, kind: "card" | "location"): string[] =>
  (kind === "card" ? set.cards : (set.locations ?? [])).map(({ name }) => name);

/** The group with another of its rival fields. What still suits stays. */
export function withChosen(
  shapes: Shapes,
  set: CardFile,
  fields: Field[],
  old: Group,
  chosen?: Field,
): Group {
  const before = chosenIn(fields, old);
  const suits = suiting(fields, chosen);
  const kept = suits.filter((field) => field.key in old && field !== before);
  const isNew = (field: Field) => !before || !suiting(fields, before).includes(field);
  const added = suits.filter(
    (field) => field === chosen || field.is_required || (field.is_first && isNew(field)),
  );
  return Object.fromEntries([
    ...added.map(({ key, shape }) => [key, initialOf(shapes, set, shape)]),
    ...kept.map(({ key }) => [key, old[key]]),
    ...Object.entries(chosen?.needs ?? {}).filter(([key]) =>
      fields.some((field) => field.key === key && (old[key] ?? field.usual) === field.usual),
    ),
  ]);
}

export function initialOf(shapes: Shapes, set: CardFile, given: Shape): unknown {
  const shape = resolved(shapes, given);
  switch (shape.kind) {
    case "yes":
    case "boolean":
      return true;
    case "text":
      return "";
    case "card":
    case "location":
      return namesIn(set, shape.kind)[0] ?? "";
    case "number":
      return shape.initial;
    case "word":
      return shape.words[0];
    case "words":
      return shape.words.slice(0, 1);
    case "list":
      return initialOf(shapes, set, shape.of);
    case "either":
      return shape.options[0] && initialOf(shapes, set, shape.options[0].shape);
    case "group":
      return withChosen(
        shapes,
        set,
        shape.fields,
        {},
        shape.fields.find((field) => field.with),
      );
  }
}

/** The set with another name in every ability and deck that has the old one. */
export function withReferences(
  shapes: Shapes,
  set: CardFile,
  kind: "card" | "location",
  old: string,
  name: string,
): CardFile {
  const renamed = (given: Shape | undefined, value: unknown): unknown => {
    const shape = given && resolved(shapes, given);
    if (shape?.kind === kind) return value === old ? name : value;
    if (shape?.kind === "either")
      return renamed(
        shape.options.find((option) => fits(shapes, option.shape, value))?.shape,
        value,
      );
    if (shape?.kind === "list")
      return Array.isArray(value)
        ? value.map((item) => renamed(shape.of, item))
        : renamed(shape.of, value);
    if (shape?.kind !== "group" || !isGroup(value)) return value;
    const shapeAt = (key: string) => shape.fields.find((field) => field.key === key)?.shape;
    return Object.fromEntries(
      Object.entries(value).map(([key, part]) => [key, renamed(shapeAt(key), part)]),
    );
  };
  const inFace = <Face extends CardFile["cards"][number]>(face: Face) => ({
    ...face,
    abilities: face.abilities?.map((ability) => renamed(shapes.ability, ability) as Group),
  });
  return {
    ...set,
    cards: set.cards.map(inFace),
    locations: set.locations?.map(inFace),
    decks: set.decks?.map((deck) => ({
      ...deck,
      cards: deck.cards.map((card) => String(renamed({ kind: "card" }, card))),
    })),
  };
}
