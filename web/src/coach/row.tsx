import type { ComponentChildren } from "preact";
import { showBoard } from "../games/othello/board";

interface Props {
  detail: ComponentChildren;
  onShow: () => void;
  children: ComponentChildren;
}

/** A line or a position in a list, which a press puts on the board. */
export function Row({ detail, onShow, children }: Props) {
  return (
    <button type="button" onClick={() => (onShow(), showBoard())}>
      <span>{children}</span> <small class="transcript">{detail}</small>
    </button>
  );
}

/** "9.e3", for the last of these moves. */
export const lastOf = (moves: string): string => `${moves.length / 2}.${moves.slice(-2)}`;
