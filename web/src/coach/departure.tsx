import { useAnswer } from "../answer";
import { colours } from "../games/othello/board";
import { of, seats } from "../seats";
import { ofBrowser } from "../storage";
import { folded, wordsOf } from "../study/holdings";
import { everyone } from "../study/player";
import { stepsOf } from "../study/steps";
import { Button } from "../ui";
import type { Seat, Study } from "../wire";
import type { Book, Parting } from "./repertoire";

/** The one with the name that the user plays under or has had a report on. Failing that, both. */
function ownSeats({ players }: Study): Seat[] {
  const names = [ofBrowser.recall("name", ""), ofBrowser.recall("report.filter", everyone).player];
  const isOwn = (seat: Seat) =>
    names
      .map(wordsOf)
      .some(
        (words) =>
          words.length > 0 && words.every((word) => folded(of(players, seat)).includes(word)),
      );
  return seats.some(isOwn) ? seats.filter(isOwn) : seats;
}

function told(seat: Seat, line: string, { at, by, instead }: Parting): string {
  const move = `${at + 1}.${line.substr(2 * at, 2)}`;
  const how = {
    you: `you left your repertoire with ${move}, where it has ${instead.join(" or ")}`,
    opponent: `your opponent left your repertoire with ${move}`,
    end: `your repertoire ends before ${move}`,
  };
  return `As ${of(colours, seat)}, ${how[by]}.`;
}

interface Props {
  study: Study;
  book: Book;
  /** Given the moves before the departure. */
  onShow?: (moves: string) => void;
}

/** Where the main line leaves the repertoire. */
export function Departure({ study, book, onShow }: Props) {
  const line = study.lines[0] ?? "";
  const question = `${study.start} ${line}`;
  const { value: steps, isCurrent } = useAnswer(
    book.repertoire.choices.length > 0 ? question : null,
    () => stepsOf(question),
  );
  if (!steps || !isCurrent) return null;
  return ownSeats(study).map((seat) => {
    const parting = book.parting(steps, seat);
    if (!parting) return null;
    return onShow ? (
      <Button key={seat} class="departure" onClick={() => onShow(line.slice(0, 2 * parting.at))}>
        {told(seat, line, parting)}
      </Button>
    ) : (
      <small key={seat} class="departure">
        {told(seat, line, parting)}
      </small>
    );
  });
}
