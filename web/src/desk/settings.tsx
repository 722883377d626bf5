import type { Desk } from "../wire";
import { Form, type Field } from "./fields";

type Settings = Partial<Desk["settings"]>;

const fields: Field<keyof Settings>[] = [
  { name: "title", label: "Name of the event" },
  {
    name: "system",
    label: "System",
    choices: {
      swiss: "Swiss",
      "round-robin": "Round robin",
      "double-round-robin": "Double round robin",
    },
  },
  { name: "rounds", label: "Rounds", hint: "Empty for a round robin", isNumber: true },
  {
    name: "play-offs",
    label: "Play-offs",
    choices: { 0: "None", 2: "A final", 4: "Semi-finals and a final" },
  },
  { name: "final-games", label: "Games in the final", isNumber: true },
  {
    name: "tie-break",
    label: "Tie-break",
    choices: { brightwell: "Brightwell's quotient", score: "Discs" },
  },
  { name: "constant", label: "Brightwell's constant", hint: "A number, or auto" },
  { name: "country", label: "Country", hint: "For the federation" },
  { name: "date", label: "Date", hint: "17/02/2024" },
  { name: "sender", label: "Director", hint: "For the federation" },
];

export const usualSettings = (): Settings => ({
  system: "swiss",
  "play-offs": "0",
  "final-games": "1",
  "tie-break": "brightwell",
  constant: "6",
  date: new Date().toLocaleDateString("en-GB"),
});

interface Props {
  settings: Settings;
  action: string;
  onSubmit: (settings: Settings) => Promise<string>;
}

export function SettingsForm({ settings, action, onSubmit }: Props) {
  return (
    <Form fields={fields} values={settings} onSubmit={onSubmit}>
      <button class="button primary">{action}</button>
    </Form>
  );
}
