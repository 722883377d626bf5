// A game's moves, typed or pressed, and checked as they come.
import { useState } from "preact/hooks";
import { useAnswer } from "../answer";
import { call } from "../api";
import { Board, colours } from "../games/othello/board";
import { of } from "../seats";
import { Button, counted, Problem } from "../ui";
import type { SheetRow } from "../wire";
import type { Director } from "./event";

interface Props {
  game: SheetRow;
  director: Director;
  onDone: () => void;
}

export function Transcript({ game, director, onDone }: Props) {
  const [moves, setMoves] = useState(game.transcript);
  // Half a square is no fault yet.
  const line = moves.replace(/(^|[\d\s])[a-h]\s*$/i, "$1");
  const { value, isCurrent, problem } = useAnswer(line, (signal) =>
    call("POST othello/line", { query: { line }, signal }),
  );
  const step = value?.steps.at(-1);
  async function keep() {
    const label = `The moves of ${game.names.join(" against ")} are kept`;
    const change = { kind: "transcript", line: game.line, name: game.names[0], moves } as const;
    if (!(await director.act(label, change))) onDone();
  }
  return (
    <div class="typed-game">
      <div>
        <textarea
          aria-label="Moves"
          placeholder="f5 d6 c3 …"
          rows={4}
          spellcheck={false}
          value={moves}
          onInput={(event) => setMoves(event.currentTarget.value)}
        />
        <Problem message={problem.replace(/^game 1: /, "")} />
        {value && step && !problem && (
          <p role="status">
            {counted(value.steps.length - 1, "move")}, {step.scene.discs.join("–")}.{" "}
            {step.to_move ? `${of(colours, step.to_move)} is to move.` : "The game is over."}
          </p>
        )}
        <div class="actions">
          <Button class="button primary" enabled={!problem} onClick={() => void keep()}>
            Keep the moves
          </Button>
          <Button class="button quiet" onClick={onDone}>
            Cancel
          </Button>
        </div>
      </div>
      {step && (
        <Board
          scene={step.scene}
          legal={isCurrent ? step.moves : []}
          onPlay={(square) => setMoves(line + square)}
        />
      )}
    </div>
  );
}
