import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

export interface Field<Name> {
  name: Name;
  label: string;
  hint?: string;
  /** Of a menu: each value, with its label. */
  choices?: Record<string, string>;
  isNumber?: boolean;
}

interface Props<Name extends string> {
  fields: Field<Name>[];
  values: Partial<Record<Name, string>>;
  /** If it gives a problem, what was typed comes back. */
  onSubmit: (values: Record<Name, string>) => Promise<string>;
  children: ComponentChildren;
}

export function Form<Name extends string>({ fields, values, onSubmit, children }: Props<Name>) {
  const [typed, setTyped] = useState<Partial<Record<Name, string>>>();
  const valueOf = (name: Name) => typed?.[name] ?? values[name] ?? "";
  async function submit(form: HTMLFormElement) {
    const all = Object.fromEntries(fields.map(({ name }) => [name, valueOf(name)]));
    // The next player may be typed while this one is being kept.
    setTyped(undefined);
    form.querySelector("input")?.focus();
    if (await onSubmit(all as Record<Name, string>)) setTyped((since) => since ?? typed);
  }
  return (
    <form
      class="particulars"
      onSubmit={(event) => (event.preventDefault(), void submit(event.currentTarget))}
    >
      {fields.map(({ name, label, hint, choices, isNumber }) => {
        const type = (text: string) =>
          setTyped((before) => ({ ...before, [name]: text }) as typeof before);
        return (
          <label key={name}>
            {label}
            {choices ? (
              <select value={valueOf(name)} onChange={(event) => type(event.currentTarget.value)}>
                {Object.entries(choices).map(([value, text]) => (
                  <option key={value} value={value}>
                    {text}
                  </option>
                ))}
              </select>
            ) : (
              <input
                type="text"
                autocomplete="off"
                placeholder={hint}
                inputMode={isNumber ? "numeric" : undefined}
                pattern={isNumber ? String.raw`\s*\d{0,9}\s*` : undefined}
                title={isNumber ? "A whole number" : undefined}
                value={valueOf(name)}
                onInput={(event) => type(event.currentTarget.value)}
              />
            )}
          </label>
        );
      })}
      <div class="actions">{children}</div>
    </form>
  );
}
