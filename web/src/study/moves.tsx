import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { signOf } from "./annotations";
import { movesSoFar, nextMoves, reached, type Desk } from "./study";

/** The moves as they are printed in a book: each variation stands under the move that it replaces. */
export function MoveList({ desk, onChange }: { desk: Desk; onChange: (desk: Desk) => void }) {
  const here = movesSoFar(desk);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (current && list.current)
      list.current.scrollTop = current.offsetTop - list.current.clientHeight / 2;
  }, [here]);

  const signs = new Map<string, string>();
  const commented = new Set<string>();
  for (const one of desk.annotations ?? []) {
    if (one.name === "C") commented.add(one.line);
    if (signOf(one)) signs.set(one.line, signOf(one));
  }
  const button = (moves: string) => (
    <button
      key={moves}
      type="button"
      class="move"
      tabIndex={moves === here ? 0 : -1}
      aria-current={moves === here ? "step" : undefined}
      onClick={() => onChange(reached(desk, moves))}
    >
      <small>{moves.length / 2}.</small>
      {moves.slice(-2)}
      {signs.get(moves)}
      {commented.has(moves) && <span title="It has a comment">*</span>}
    </button>
  );
  const after = (moves: string, all: string[]): ComponentChildren[] => {
    const lines = all.filter((line) => line.startsWith(moves));
    const [main, ...others] = nextMoves(lines, moves).map((move) => moves + move);
    if (main === undefined) return [];
    const variations = others.map((other) => (
      <div key={`(${other}`} class="variation">
        {button(other)}
        {after(other, lines)}
      </div>
    ));
    return [button(main), ...variations, ...after(main, lines)];
  };
  const moves = after("", desk.lines);
  return (
    <div class="moves" role="group" aria-label="The moves" ref={list}>
      {moves.length > 0 ? moves : <p class="soft">Play on the board, or open a game under File.</p>}
    </div>
  );
}
