import { useEffect, useState } from "preact/hooks";
import { call, messageOf } from "../api";
import type { Note } from "../games/othello/board";
import { Button, classes, signed } from "../ui";
import type { Values } from "../wire";
import { movesOf } from "./study";

/** This page's search in the server. */
const board = String(Math.random());
const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// Requests go one after another, so that the server hears of positions in their order.
let lastRequest: Promise<unknown> = Promise.resolve();
function ask(position: string | null, isWanted = () => true): Promise<Values | null> {
  const query = { board, line: position ?? [] };
  const answer = lastRequest.then(() =>
    isWanted() ? call("POST othello/values", { query }) : null,
  );
  lastRequest = answer.catch(() => null);
  return answer;
}

/** The values of a position's moves, which deepen for as long as it is in sight. Null asks for none. */
export function useValues(position: string | null) {
  const [known, setKnown] = useState<{
    position: string;
    values?: Values;
    problem?: string;
  } | null>(null);
  useEffect(() => {
    if (position === null) return;
    let isWanted = true;
    const follow = async () => {
      // The engine searches only while it answers, so each request follows the last at once.
      while (isWanted) {
        try {
          if (document.hidden) await pause(400);
          const values = document.hidden ? null : await ask(position, () => isWanted);
          if (values && isWanted) setKnown({ position, values });
          if (values?.done) return;
        } catch (error) {
          if (isWanted) setKnown({ position, problem: messageOf(error) });
          await pause(2000);
        }
      }
    };
    void follow();
    return () => {
      isWanted = false;
      ask(null).catch(() => null);
    };
  }, [position]);
  return known?.position === position ? known : { values: undefined, problem: undefined };
}

const shownValue = ({ value, exact }: Values["moves"][number]) =>
  exact ? signed(value) : `${value > 0 ? "+" : ""}${value.toFixed(Math.abs(value) < 9.95 ? 1 : 0)}`;

export function notesOf(values?: Values): Record<string, Note> {
  const best = values?.moves[0]?.value;
  const noteOf = (move: Values["moves"][number]): Note => ({
    content: shownValue(move),
    spoken: `${move.exact ? "exactly" : "about"} ${shownValue(move)}`,
    class: classes("valued", move.exact && "exact", move.value === best && "best"),
  });
  return Object.fromEntries(values?.moves.map((move) => [move.move, noteOf(move)]) ?? []);
}

export function BestLine({ values, onPlay }: { values?: Values; onPlay: (moves: string) => void }) {
  const best = values?.moves[0];
  if (!values || !best) return <p class="best-line" />;
  const depth = Math.min(...values.moves.filter(({ exact }) => !exact).map((move) => move.depth));
  return (
    <p class="best-line" role="group" aria-label="The best line">
      <strong>{shownValue(best)}</strong>{" "}
      <small>{depth === Infinity ? "exact" : `depth ${depth}`}</small>{" "}
      {movesOf(values.line).map((move, index) => (
        <Button
          key={index}
          class="move"
          onClick={() => onPlay(values.line.slice(0, 2 * index + 2))}
        >
          {move}
        </Button>
      ))}
    </p>
  );
}
