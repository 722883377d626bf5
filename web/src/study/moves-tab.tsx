import { useState } from "preact/hooks";
import { Departure } from "../coach/departure";
import type { Book } from "../coach/repertoire";
import { Button } from "../ui";
import type { Step } from "../wire";
import { commentOn } from "./annotations";
import type { useDesk } from "./desk";
import { Graph, GraphComment, type useGraph } from "./graph";
import { MoveList } from "./moves";
import { NoteEditor } from "./notes";
import { PlayOn } from "./play";
import { movesSoFar, promoted, pruned, reached, turned } from "./study";

interface Props {
  board: ReturnType<typeof useDesk>;
  step: Step;
  graph: ReturnType<typeof useGraph>;
  book: Book;
  brush: string;
  onBrush: (brush: string) => void;
}

export function MovesTab({ board, step, graph, book, brush, onBrush }: Props) {
  const { desk, setDesk } = board;
  const [isEditing, setEditing] = useState(false);
  const hasComments = desk.annotations?.some(({ name }) => name === "C");
  return (
    <>
      <GraphComment desk={desk} graph={graph} onChange={setDesk} />
      {isEditing ? (
        <NoteEditor desk={desk} onChange={setDesk} brush={brush} onBrush={onBrush} />
      ) : (
        hasComments && (
          <p class="comment" role="note" aria-label="The comment" tabIndex={0}>
            {commentOn(desk, movesSoFar(desk))}
          </p>
        )
      )}
      <MoveList desk={desk} onChange={setDesk} />
      <div class="actions tools">
        <Button isPressed={isEditing} onClick={() => (setEditing(!isEditing), onBrush(""))}>
          Comment
        </Button>
        <Button onClick={() => setDesk(turned(desk))}>Rotate</Button>
        <Button enabled={desk.line !== desk.lines[0]} onClick={() => setDesk(promoted(desk))}>
          Make main
        </Button>
        <Button enabled={desk.at > 0} onClick={() => setDesk(pruned(desk))}>
          Delete move
        </Button>
        <Button enabled={board.canUndo} onClick={board.undo}>
          Undo
        </Button>
        {board.canRedo && <Button onClick={board.redo}>Redo</Button>}
        {desk.line !== desk.graphed && desk.line !== "" && (
          <Button onClick={() => setDesk({ ...desk, graphed: desk.line })}>Graph this line</Button>
        )}
      </div>
      <Departure study={desk} book={book} onShow={(moves) => setDesk(reached(desk, moves))} />
      <Graph key={desk.id} desk={desk} graph={graph} onChange={setDesk} />
      <PlayOn step={step} />
    </>
  );
}
