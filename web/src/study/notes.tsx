import { showBoard } from "../games/othello/board";
import { Button } from "../ui";
import { commentOn, shapes, signOn, verdicts, withComment, withSign } from "./annotations";
import { movesSoFar, type Desk } from "./study";

interface Props {
  desk: Desk;
  onChange: (desk: Desk, field?: string) => void;
  /** The mark that a press on the board makes, or "" if it plays. */
  brush: string;
  onBrush: (brush: string) => void;
}

/** Edits the comment and the marks of the move on the board. */
export function NoteEditor({ desk, onChange, brush, onBrush }: Props) {
  const here = movesSoFar(desk);
  const toggles = (
    title: string,
    options: { sign: string; label: string }[],
    chosen: string,
    choose: (sign: string) => void,
  ) => (
    <div class="actions signs" role="group" aria-label={title}>
      {options.map(({ sign, label }) => (
        <Button
          key={sign}
          label={label}
          isPressed={sign === chosen}
          onClick={() => choose(sign === chosen ? "" : sign)}
        >
          {sign}
        </Button>
      ))}
    </div>
  );
  return (
    <div class="note-editor">
      <textarea
        aria-label="Your comment"
        placeholder={here ? `A comment on ${desk.at}.${here.slice(-2)}` : "A comment on the start"}
        rows={3}
        value={commentOn(desk, here)}
        onInput={(event) =>
          onChange(withComment(desk, here, event.currentTarget.value), `C ${here}`)
        }
      />
      {here &&
        toggles("Judge the move", verdicts, signOn(desk, here), (sign) =>
          onChange(withSign(desk, here, sign)),
        )}
      {toggles(
        "Mark squares",
        [...shapes, { sign: "A", label: "Letter" }],
        brush,
        (sign) => (onBrush(sign), sign && showBoard()),
      )}
      <p class="soft" role="status">
        {brush
          ? "Press a square to mark it, and again to clear it."
          : "Choose a shape to mark squares."}
      </p>
    </div>
  );
}
