import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";

export const classes = (...names: (string | false | null | undefined)[]): string =>
  names.filter(Boolean).join(" ");

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const signed = (value: number): string => (value > 0 ? `+${value}` : `${value}`);

export const wantsCalm = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export interface Option<T> {
  value: T;
  label: string;
  detail?: ComponentChildren;
}

interface PickerProps<T> {
  legend: string;
  options: Option<T>[];
  value: T;
  onChange: (value: T) => void;
}

export function Picker<T>({ legend, options, value, onChange }: PickerProps<T>) {
  return (
    <fieldset class="picker">
      <legend>{legend}</legend>
      {options.map((option) => (
        <label key={option.label}>
          <input
            type="radio"
            name={legend}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          <strong>{option.label}</strong>
          {option.detail && <small>{option.detail}</small>}
        </label>
      ))}
    </fieldset>
  );
}

interface ButtonProps {
  onClick: () => void;
  enabled?: boolean;
  class?: string;
  label?: string;
  /** A double click or a held key counts once. */
  isOnce?: boolean;
  isPressed?: boolean;
  children: ComponentChildren;
}

/** Unlike a disabled button, it keeps the keyboard's focus while it cannot be used. */
export function Button({
  onClick,
  enabled = true,
  label,
  isOnce,
  isPressed,
  children,
  ...props
}: ButtonProps) {
  return (
    <button
      type="button"
      class={props.class ?? "button"}
      aria-label={label}
      aria-disabled={!enabled}
      aria-pressed={isPressed}
      onKeyDown={(event) =>
        isOnce && event.repeat && event.key === "Enter" && event.preventDefault()
      }
      onClick={(event) => enabled && !(isOnce && event.detail > 1) && onClick()}
    >
      {children}
    </button>
  );
}

export function Problem({ message, onRetry }: { message: string; onRetry?: () => void }) {
  return message ? (
    <p class="problem" role="alert">
      {capital(message)} {onRetry && <Button onClick={onRetry}>Try again</Button>}
    </p>
  ) : null;
}

/** What came of a button's work. */
export function Outcome({ remark, problem }: { remark: string; problem: string }) {
  return problem ? <Problem message={problem} /> : <p role="status">{remark}&nbsp;</p>;
}

interface TabsProps<Name> {
  names: readonly Name[];
  value: Name;
  onChange: (name: Name) => void;
  class?: string;
}

export function Tabs<Name extends string>({ names, value, onChange, ...props }: TabsProps<Name>) {
  return (
    <div class={classes("tabs", props.class)} role="tablist">
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === value}
          onClick={() => onChange(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

export function Switch({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}) {
  const id = useId();
  return (
    <span class="switch">
      <input id={id} type="checkbox" checked={isOn} onChange={() => onChange(!isOn)} />
      <label for={id}>{label}</label>
    </span>
  );
}

/** A line drawing on a grid of 48 by 48. */
export function Glyph({ path }: { path: string }) {
  return (
    <svg class="glyph" viewBox="0 0 48 48" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** "51–100 of 1,983", with buttons for the pages on either side. */
export function Pager({
  from,
  size,
  total,
  onPage,
}: {
  from: number;
  size: number;
  total: number;
  onPage: (from: number) => void;
}) {
  if (total <= size) return null;
  const count = (number: number) => number.toLocaleString("en");
  return (
    <span class="pager">
      <Button
        label="Previous page"
        enabled={from > 0}
        onClick={() => onPage(Math.max(from - size, 0))}
      >
        ‹
      </Button>
      <Button label="Next page" enabled={from + size < total} onClick={() => onPage(from + size)}>
        ›
      </Button>
      <span role="status">
        {count(from + 1)}–{count(Math.min(from + size, total))} of {count(total)}
      </span>
    </span>
  );
}

/** Twenty of the items at a time, with their pager. */
export function usePage<T>(items: T[]) {
  const size = 20;
  const [wanted, setFrom] = useState(0);
  const from = Math.min(wanted, size * Math.max(Math.ceil(items.length / size) - 1, 0));
  return {
    shown: items.slice(from, from + size),
    pager: <Pager from={from} size={size} total={items.length} onPage={setFrom} />,
  };
}

export function TextField({
  label,
  value,
  hint,
  onChange,
}: {
  label: string;
  value: string;
  hint?: string;
  onChange: (value: string) => void;
}) {
  return (
    <input
      type="search"
      aria-label={label}
      title={label}
      placeholder={hint ?? label}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** Asks before something that cannot be undone. The safe answer takes its place, so that a double click loses nothing. */
export function Confirmed({
  label,
  yes,
  no,
  onConfirm,
}: {
  label: string;
  yes: string;
  no: string;
  onConfirm: () => void;
}) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      {isAsking && (
        <Button class="button primary" isOnce onClick={() => (setAsking(false), onConfirm())}>
          {yes}
        </Button>
      )}
      <Button class="button quiet" onClick={() => setAsking(!isAsking)}>
        {isAsking ? no : label}
      </Button>
    </>
  );
}
