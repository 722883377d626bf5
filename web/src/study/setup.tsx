import { useState } from "preact/hooks";
import { Board, indexOf } from "../games/othello/board";
import { Button, Picker } from "../ui";
import { situation, useStep } from "./steps";
import { usualStart } from "./study";

interface Props {
  position: string;
  onChange: (position: string) => void;
  onDone: () => void;
  onCancel: () => void;
}

export function SetUp({ position, onChange, onDone, onCancel }: Props) {
  const [cells, mover] = [position.slice(0, 64), position.slice(-1)];
  const setCells = (next: string) => onChange(`${next} ${mover}`);
  const setMover = (next: string) => onChange(`${cells} ${next}`);
  const { step, isCurrent } = useStep(position, "", 0);
  const [brush, setBrush] = useState("X");
  const paint = (square: string) => {
    const index = indexOf(square);
    setCells([...cells].with(index, cells[index] === brush ? "-" : brush).join(""));
  };
  const sides = [
    { value: "X", label: "Black" },
    { value: "O", label: "White" },
  ];
  return (
    <div class="beside">
      <Board scene={{ cells, discs: [0, 0], last: null, flipped: [] }} isEditing onPlay={paint} />
      <section class="panel">
        <h2>Set up a position</h2>
        <p class="soft">Press a square to put a disc there, and again to take it away.</p>
        <Picker legend="Disc" options={sides} value={brush} onChange={setBrush} />
        <Picker legend="To move" options={sides} value={mover} onChange={setMover} />
        <p role="status">{isCurrent && step && `${situation(step, position)}.`}&nbsp;</p>
        <div class="actions">
          <Button class="button primary" enabled={/[XO]/.test(cells)} onClick={onDone}>
            Done
          </Button>
          <Button onClick={() => setCells("-".repeat(64))}>Clear</Button>
          <Button onClick={() => setCells(usualStart.slice(0, 64))}>Usual start</Button>
          <Button onClick={onCancel}>Cancel</Button>
        </div>
      </section>
    </div>
  );
}
