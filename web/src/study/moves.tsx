import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { commentsOn, movesSoFar, nextMoves, reached, type Desk } from "./study";

/** The moves as they are printed in a book: each variation stands under the move that it replaces. */
export function MoveList({ desk, onChange }: { desk: Desk; onChange: (desk: Desk) => void }) {
  const here = movesSoFar(desk);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (current && list.current)
      list.current.scrollTop = current.offsetTop - list.current.clientHeight / 2;
  }, [here]);

  const commented = new Set(
    desk.annotations?.filter(({ name }) => name === "C").map(({ line }) => line),
  );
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
    <>
      <div class="moves" role="group" aria-label="The moves" ref={list}>
        {moves.length > 0 ? (
          moves
        ) : (
          <p class="soft">Play on the board, or open a game under File.</p>
        )}
      </div>
      {commented.size > 0 && (
        <p class="comment" role="note" aria-label="The comment" tabIndex={0}>
          {commentsOn(desk, here).join("\n\n")}
        </p>
      )}
    </>
  );
}
