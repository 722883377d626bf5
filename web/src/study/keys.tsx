import { useKeys } from "../stepper";
import { movesSoFar, nextMoves, played, reached, type Desk } from "./study";
import { useTypedSquares } from "./typing";

export function useStudyKeys(
  desk: Desk,
  legal: string[] | undefined,
  onChange: (desk: Desk) => void,
  others: Record<string, () => void>,
) {
  useTypedSquares(legal, (move) => onChange(played(desk, move)));
  const before = movesSoFar(desk).slice(0, -2);
  const siblings = desk.at > 0 ? nextMoves(desk.lines, before) : [];
  const sidestep = (by: number) => {
    const move = siblings.at((siblings.indexOf(movesSoFar(desk).slice(-2)) + by) % siblings.length);
    return siblings.length > 1 ? () => onChange(reached(desk, before + move)) : undefined;
  };
  useKeys({
    ArrowDown: sidestep(1),
    ArrowUp: sidestep(-1),
    ...others,
  });
}

export function Help() {
  return (
    <details class="help">
      <summary>Values and keys</summary>
      <p>
        A value is the final margin for the side to move. Whole numbers in a frame are exact, and
        the best move is gold.
      </p>
      <p>
        Type a square, such as <kbd>f</kbd> <kbd>5</kbd>, to play it. <kbd>←</kbd> <kbd>→</kbd>{" "}
        step, and <kbd>↑</kbd> <kbd>↓</kbd> change the variation. <kbd>p</kbd> plays the best move,{" "}
        <kbd>r</kbd> rotates, <kbd>v</kbd> hides the values, <kbd>Delete</kbd> removes the last
        move, and <kbd>u</kbd> undoes the last change.
      </p>
      <p class="soft">The openings are named after Robert Gatliff's list.</p>
    </details>
  );
}
