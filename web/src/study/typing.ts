import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useKeys } from "../stepper";

/** A square's letter and digit play it. They may be typed before the legal moves are known. */
export function useTypedSquares(
  legal: string[] | undefined,
  onPlay: (square: string) => void,
): void {
  const column = useRef("");
  const [typed, setTyped] = useState<string[]>([]);
  useLayoutEffect(() => {
    const [move, ...rest] = typed;
    if (move === undefined || !legal) return;
    if (legal.includes(move)) onPlay(move);
    setTyped(legal.includes(move) ? rest : []);
  }, [typed, legal, onPlay]);
  const finish = (row: string) => {
    const move = column.current + row;
    column.current = "";
    setTyped((earlier) => [...earlier, move]);
  };
  useKeys({
    ...Object.fromEntries(
      [..."abcdefghABCDEFGH"].map((letter) => [
        letter,
        () => (column.current = letter.toLowerCase()),
      ]),
    ),
    ...Object.fromEntries([..."12345678"].map((digit) => [digit, () => finish(digit)])),
  });
}
