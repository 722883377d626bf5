import { Button } from "../ui";
import { Select } from "./form";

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
