import { useState } from "preact/hooks";
import { Board, indexOf } from "../games/othello/board";
import { Button, Picker } from "../ui";
import { usualStart } from "./study";

/** Gives the position that was set up, or null. */
export function SetUp({
  position,
  onDone,
}: {
  position: string;
  onDone: (position: string | null) => void;
}) {
  const [cells, setCells] = useState(position.slice(0, 64));
  const [mover, setMover] = useState(position.slice(-1));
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
        <div class="actions">
          <Button class="button primary" onClick={() => onDone(`${cells} ${mover}`)}>
            Done
          </Button>
          <Button onClick={() => setCells("-".repeat(64))}>Clear</Button>
          <Button onClick={() => setCells(usualStart.slice(0, 64))}>Usual start</Button>
          <Button onClick={() => onDone(null)}>Cancel</Button>
        </div>
      </section>
    </div>
  );
}
