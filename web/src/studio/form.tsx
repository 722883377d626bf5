// A form for any shape.
import { Fragment } from "preact";
import { Button } from "../ui";
import type { Field, Path, Shape } from "../wire";
import {
  chosenIn,
  fits,
  initialOf,
  isGroup,
  namesIn,
  resolved,
  suiting,
  withChosen,
  type Plain,
} from "./shapes";
import { FaultAt, liesIn, useWorkshop } from "./workshop";

const spoken = (word: string) => word.replaceAll("_", " ");

interface SelectProps {
  label: string;
  options: string[];
  /** -1 shows the label, as in a menu. */
  at: number;
  onChange: (at: number) => void;
}

export function Select({ label, options, at, onChange }: SelectProps) {
  return (
    <select
      aria-label={label}
      class={at < 0 ? "menu" : undefined}
      value={at}
      onChange={({ currentTarget: select }) => {
        onChange(Number(select.value));
        if (at < 0) select.value = "-1";
      }}
    >
      {at < 0 && <option value={-1}>{label}</option>}
      {options.map((option, index) => (
        <option key={index} value={index}>
          {option}
        </option>
      ))}
    </select>
  );
}

interface InputProps {
  label: string;
  path: Path;
  value: unknown;
}

/** What is no number yet is kept as typed, and is a fault meanwhile. */
export function NumberInput({ label, path, value }: InputProps) {
  const { put, fault } = useWorkshop();
  return (
    <input
      type="number"
      aria-label={label}
      aria-invalid={liesIn(fault, path)}
      value={String(value)}
      onInput={({ currentTarget: { value: text } }) =>
        put(path, /^-?\d+$/.test(text) ? Number(text) : text)
      }
    />
  );
}

export function TextInput({
  label,
  path,
  value,
  isOptional,
}: InputProps & { isOptional?: boolean }) {
  const { put, fault } = useWorkshop();
  return (
    <input
      type="text"
      aria-label={label}
      aria-invalid={liesIn(fault, path)}
      value={String(value ?? "")}
      onInput={({ currentTarget: { value: text } }) =>
        put(path, isOptional && !text ? undefined : text)
      }
    />
  );
}

type Props<Kind> = InputProps & { shape: Extract<Plain, { kind: Kind }> };

function WordsForm({ shape, label, path, value }: InputProps & { shape: { words: string[] } }) {
  const { put } = useWorkshop();
  const chosen = [value].flat();
  return (
    <span class="actions" role="group" aria-label={label}>
      {shape.words.map((word) => (
        <Button
          key={word}
          isPressed={chosen.includes(word)}
          onClick={() =>
            put(
              path,
              shape.words.filter((one) => chosen.includes(one) !== (one === word)),
            )
          }
        >
          {spoken(word)}
        </Button>
      ))}
    </span>
  );
}

/** The words of an option stand in the one list with the other options. */
function EitherForm({ shape, label, path, value }: Props<"either">) {
  const { shapes, set, put } = useWorkshop();
  const entries = shape.options.flatMap(
    ({ label: title, shape: option }): { title: string; shape: Shape; isWord?: true }[] =>
      option.kind === "word"
        ? option.words.map((word) => ({
            title: spoken(word),
            shape: { ...option, words: [word] },
            isWord: true,
          }))
        : [{ title, shape: option }],
  );
  const at = entries.findIndex((entry) => fits(shapes, entry.shape, value));
  const chosen = entries[at];
  return (
    <>
      <Select
        label={label}
        options={entries.map(({ title }) => title)}
        at={at}
        onChange={(next) => entries[next] && put(path, initialOf(shapes, set, entries[next].shape))}
      />
      {chosen && !chosen.isWord ? (
        <Form shape={chosen.shape} label={`${label} ${chosen.title}`} path={path} value={value} />
      ) : (
        <FaultAt path={path} />
      )}
    </>
  );
}

function ListForm({ shape, label, path, value }: Props<"list">) {
  const { shapes, set, put } = useWorkshop();
  const items: unknown[] = [value].flat();
  return (
    <div class="parts">
      {items.map((item, at) => (
        <div key={at} class="row">
          {items.length > 1 && <Remover label={`${label} ${at + 1}`} path={[...path, at]} />}
          <Form
            shape={shape.of}
            label={label}
            path={Array.isArray(value) ? [...path, at] : path}
            value={item}
          />
        </div>
      ))}
      <Button
        class="button quiet"
        onClick={() => put(path, [...items, initialOf(shapes, set, shape.of)])}
      >
        And…
      </Button>
      {Array.isArray(value) && <FaultAt path={path} hasParts />}
    </div>
  );
}

export function Remover({ label, path }: { label: string; path: Path }) {
  const { put } = useWorkshop();
  return (
    <Button
      class="button quiet remover"
      label={`Remove: ${label}`}
      onClick={() => put(path, undefined)}
    >
      ×
    </Button>
  );
}

function GroupForm({ shape: { fields }, label, path, value: given }: Props<"group">) {
  const { shapes, set, put } = useWorkshop();
  const value = isGroup(given) ? given : {};
  const rivals = fields.filter((field) => field.with);
  const chosen = chosenIn(fields, value);
  const isGiven = ({ key }: Field) => value[key] !== undefined && value[key] !== null;
  const shown = fields.filter(
    (field) => isGiven(field) || (field.usual && suiting(fields, chosen).includes(field)),
  );
  const lacking = suiting(fields, chosen).filter((field) => !shown.includes(field));
  const row = (field: Field) => {
    const title = field.label || label;
    const part = (
      <Form
        shape={field.shape}
        label={spoken(title)}
        path={[...path, field.key]}
        value={value[field.key] ?? field.usual}
      />
    );
    if (!field.label) return <Fragment key={field.key}>{part}</Fragment>;
    const isRemovable = field !== chosen && !field.is_required && !field.usual;
    return (
      <div key={field === chosen ? "" : field.key} class="row">
        {isRemovable && <Remover label={title} path={[...path, field.key]} />}
        {field === chosen ? (
          <Select
            label={`${label}: what`}
            options={rivals.map((rival) => spoken(rival.label))}
            at={rivals.indexOf(field)}
            onChange={(at) => put(path, withChosen(shapes, set, fields, value, rivals[at]))}
          />
        ) : (
          <span>{title}</span>
        )}
        {part}
      </div>
    );
  };
  const add = (field?: Field) =>
    field && put([...path, field.key], initialOf(shapes, set, field.shape));
  return (
    <div
      class={fields.every((field) => !field.label) ? "through" : "parts"}
      role="group"
      aria-label={label}
    >
      {shown.map(row)}
      {lacking.length > 0 && (
        <Select
          label="Add…"
          options={lacking.map((field) => field.label)}
          at={-1}
          onChange={(at) => add(lacking[at])}
        />
      )}
      <FaultAt path={path} hasParts />
    </div>
  );
}

function Leaf({ shape, ...props }: InputProps & { shape: Plain }) {
  const { set, put } = useWorkshop();
  const select = (values: unknown[], options: string[]) => (
    <Select
      label={props.label}
      options={options}
      at={values.indexOf(props.value)}
      onChange={(at) => put(props.path, values[at])}
    />
  );
  switch (shape.kind) {
    case "number":
      return <NumberInput {...props} />;
    case "text":
      return <TextInput {...props} />;
    case "boolean":
      return select([true, false], ["yes", "no"]);
    case "word":
      return select(shape.words, shape.words.map(spoken));
    case "words":
      return <WordsForm shape={shape} {...props} />;
    case "card":
    case "location":
      return select(namesIn(set, shape.kind), namesIn(set, shape.kind));
    default:
      return null;
  }
}

export function Form({ shape: given, ...props }: InputProps & { shape: Shape }) {
  const shape = resolved(useWorkshop().shapes, given);
  if (shape.kind === "group") return <GroupForm shape={shape} {...props} />;
  if (shape.kind === "either") return <EitherForm shape={shape} {...props} />;
  if (shape.kind === "list") return <ListForm shape={shape} {...props} />;
  return (
    <>
      <Leaf shape={shape} {...props} />
      <FaultAt path={props.path} />
    </>
  );
}
