import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { of } from "../../seats";
import { classes, counted } from "../../ui";
import type { OthelloScene, PerSeat, Seat } from "../../wire";

export const colours: PerSeat<string> = ["Black", "White"];
const discNames: Record<string, string> = { X: "black", O: "white" };
const arrowSteps: Record<string, [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

export const squareAt = (index: number): string =>
  "abcdefgh".charAt(index % 8) + String((index >> 3) + 1);
export const indexOf = (square: string): number =>
  "abcdefgh".indexOf(square.charAt(0)) + 8 * (Number(square[1]) - 1);

export function Miniature({ cells }: { cells: string }) {
  return (
    <svg class="miniature" viewBox="0 0 8 8" aria-hidden="true">
      {[...cells].map((cell, index) => (
        <circle
          key={index}
          class={discNames[cell]}
          cx={(index % 8) + 0.5}
          cy={(index >> 3) + 0.5}
          r={cell === "-" ? 0.06 : 0.42}
        />
      ))}
    </svg>
  );
}

/** What is written on an empty square. */
export interface Note {
  content: ComponentChildren;
  spoken: string;
  class: string;
}

interface BoardProps {
  scene: OthelloScene;
  legal?: string[];
  hint?: string | null;
  notes?: Record<string, Note>;
  /** A sign or a label, on any square. */
  marks?: Record<string, string>;
  /** Every square can then be pressed. */
  isEditing?: boolean;
  /** Without it the board is only a picture, and leaves the arrow keys alone. */
  onPlay?: (square: string) => void;
}

export function Board({ scene, legal = [], hint, notes, marks, isEditing, onPlay }: BoardProps) {
  const [focus, setFocus] = useState(19);
  const moveFocus = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const [down, right] = arrowSteps[event.key] ?? [0, 0];
    if (!onPlay || down === right) return;
    event.preventDefault();
    const column = (focus % 8) + right;
    if (column >= 0 && column < 8)
      event.currentTarget.querySelectorAll("button")[focus + 8 * down + right]?.focus();
  };
  return (
    <div
      class="board"
      role="group"
      aria-label={onPlay ? "The board. Arrow keys move between squares." : "The board"}
      onKeyDown={moveFocus}
    >
      {[...scene.cells].map((cell, index) => {
        const square = squareAt(index);
        const disc = discNames[cell];
        const isLegal = legal.includes(square);
        const mark = marks?.[square];
        const note = disc || mark ? undefined : notes?.[square];
        const motion = scene.flipped.includes(square)
          ? "flipped"
          : scene.last?.move === square && "placed";
        return (
          <button
            key={square}
            type="button"
            class={classes("square", isLegal && "legal", hint === square && "hinted", note?.class)}
            data-column={index < 8 ? square[0] : undefined}
            data-row={index % 8 === 0 ? square[1] : undefined}
            aria-label={`${square}, ${disc ?? note?.spoken ?? (isLegal ? "legal move" : "empty")}${mark ? `, marked ${mark}` : ""}`}
            aria-disabled={!isLegal && !isEditing}
            tabIndex={onPlay && index === focus ? 0 : -1}
            onFocus={() => setFocus(index)}
            // A click leaves the focus where it is, so that the arrow keys go on stepping.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => (isLegal || isEditing) && onPlay?.(square)}
          >
            {disc && <span key={disc} class={classes("disc", disc, motion)} />}
            {note && <span class="note">{note.content}</span>}
            {mark && <span class="note mark">{mark}</span>}
          </button>
        );
      })}
    </div>
  );
}

/** On a phone the board may be far above the button that has changed it. */
export const showBoard = (): void =>
  document.querySelector(".board")?.parentElement?.scrollIntoView({ block: "nearest" });

export function Tally({
  scene,
  names,
  mover,
}: {
  scene: OthelloScene;
  names: PerSeat<string>;
  mover?: Seat | false | null;
}) {
  return (
    <div class="tally">
      {([1, 2] as const).map((seat) => (
        <div key={seat} class={classes(mover === seat && "to-move")}>
          <span
            class={`disc ${of(colours, seat).toLowerCase()}`}
            role="img"
            aria-label={of(colours, seat)}
          />
          <bdi>{of(names, seat)}</bdi>
          <strong>{of(scene.discs, seat)}</strong>
        </div>
      ))}
    </div>
  );
}

export function lastMove({ last, flipped }: OthelloScene): string {
  if (!last) return "";
  const side = of(colours, last.seat);
  if (last.move === "pass") return `${side} had no move, and passed.`;
  return `${side} played ${last.move} and flipped ${counted(flipped.length, "disc")}.`;
}
