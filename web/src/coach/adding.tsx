import { useState } from "preact/hooks";
import { useAttempt } from "../answer";
import { colours } from "../games/othello/board";
import { of } from "../seats";
import { Button, counted, Outcome } from "../ui";
import type { Seat } from "../wire";
import { choicesIn, idOf, withChoices, type Book } from "./repertoire";

/** Adds lines to the repertoire. Its notice says what came of that, and can take it back. */
export function useAdding(book: Book) {
  const { attempt, isBusy, ...outcome } = useAttempt();
  const [news, setNews] = useState(new Set<string>());
  const add = (seat: Seat, start: string, lines: string[]) =>
    attempt(async () => {
      const added = await choicesIn(seat, start, lines);
      const known = new Set(book.repertoire.choices.map(idOf));
      const ids = new Set(added.map(idOf).filter((id) => !known.has(id)));
      await book.change((all) => withChoices(all, added));
      setNews(ids);
      return `Added ${counted(ids.size, "new move")} for ${of(colours, seat)}.`;
    });
  const undo = attempt(async () => {
    await book.change((all) => ({
      ...all,
      choices: all.choices.filter((choice) => !news.has(idOf(choice))),
    }));
    setNews(new Set());
    return "They are taken out again.";
  });
  const notice = (
    <div class="actions">
      <Outcome {...outcome} />
      {news.size > 0 && (
        <Button class="button quiet" isOnce onClick={undo}>
          Take back
        </Button>
      )}
    </div>
  );
  return { add, isBusy, notice };
}
