import { changed, useBook, type Book, type Choice } from "../coach/repertoire";
import { useStored } from "../storage";
import { useStep } from "../study/steps";
import { fresh, openBoard, reached } from "../study/study";
import { Button, Picker, Problem } from "../ui";
import { Question } from "./question";
import { reviewed } from "./schedule";
import { Idle, useSitting } from "./sitting";

interface Props {
  choice: Choice;
  book: Book;
  onAnswer: (isRight: boolean) => void;
  onNext: () => void;
}

function Asking({ choice: { start, line, flaw }, book, onAnswer, onNext }: Props) {
  const before = line.slice(0, -2);
  const { step, problem, retry } = useStep(start, before, before.length / 2);
  if (!step) return <Problem message={problem} onRetry={retry} />;
  return (
    <Question
      step={step}
      task={`What does your repertoire play${step.opening ? ` in this ${step.opening}` : " here"}?`}
      answers={book.movesAt(step)}
      onAnswer={(_, isRight) => onAnswer(isRight)}
    >
      <div class="actions">
        <Button class="button primary" isOnce onClick={onNext}>
          Next position
        </Button>
        <Button onClick={() => openBoard(reached(fresh(start), before))}>Study on the board</Button>
      </div>
      {flaw && (
        <p>
          The engine finds that {line.slice(-2)} loses about {Math.round(flaw.loss)}; {flaw.better}{" "}
          is better.
        </p>
      )}
      <p class="soft transcript">{line}</p>
    </Question>
  );
}

const colourOptions = ["Both", "Black", "White"].map((label, value) => ({ value, label }));

export function RepertoireDrills() {
  const book = useBook();
  const [colour, setColour] = useStored("drills.colour", 0);
  const positions = book.positions();
  const sitting = useSitting(positions.filter(({ seat }) => colour === 0 || seat === colour));
  const { item } = sitting;
  const record = (isRight: boolean) => {
    const memory = reviewed(item?.memory, isRight);
    sitting.record(
      book.change((all) => changed(all, ({ from }) => from === item?.from && { memory })),
    );
  };
  return (
    <>
      {item ? (
        <Asking
          key={`${sitting.round} ${item.from}`}
          choice={item}
          book={book}
          onAnswer={record}
          onNext={sitting.next}
        />
      ) : (
        <Idle title={positions.length > 0 ? "Done for today" : "Your repertoire"}>
          Add lines under Coach on the <a href="#study">study board</a>. The better you know a
          position, the less often it is asked.
        </Idle>
      )}
      <section class="panel drill-settings">
        {sitting.tally}
        <Picker legend="Colour" options={colourOptions} value={colour} onChange={setColour} />
      </section>
    </>
  );
}
