import { useList } from "../keeping/work";
import { useStep } from "../study/steps";
import { fresh, openBoard } from "../study/study";
import { useValues } from "../study/values";
import { Button, Problem } from "../ui";
import type { Values } from "../wire";
import { isDeep, Question } from "./question";
import { retriesList, type Retry } from "./retries";
import { reviewed } from "./schedule";
import { Idle, useSitting } from "./sitting";

/** An estimate cannot tell a move that loses less from the best. */
export const leastLoss = 2;

const answersTo = (retry: Retry, { moves }: Values): string[] =>
  moves.flatMap(({ move, loss, exact }) =>
    loss < Math.min(leastLoss, retry.loss / 2) || (move === retry.best && !exact) ? move : [],
  );

interface Props {
  retry: Retry;
  onAnswer: (isRight: boolean) => void;
  onNext: () => void;
  onRemove: () => void;
}

function Asking({ retry, onAnswer, onNext, onRemove }: Props) {
  const { step, ...asking } = useStep(retry.position, "", 0);
  const { values, problem } = useValues(retry.position);
  if (!step) return <Problem message={asking.problem} onRetry={asking.retry} />;
  return (
    <Question
      step={step}
      task="You went wrong here once. Find a better move."
      answers={isDeep(values) ? answersTo(retry, values) : undefined}
      values={values}
      problem={problem}
      onAnswer={(_, isRight) => onAnswer(isRight)}
    >
      <div class="actions">
        <Button class="button primary" isOnce onClick={onNext}>
          Next position
        </Button>
        <Button onClick={() => openBoard(fresh(retry.position))}>Study on the board</Button>
        <Button class="button quiet" isOnce onClick={onRemove}>
          Never ask again
        </Button>
      </div>
      <p class="soft">
        {retry.move && `You had played ${retry.move}. `}
        <bdi class="transcript">{retry.game}</bdi>
      </p>
    </Question>
  );
}

export function Mistakes() {
  const [retries, change] = useList("The result of this drill", retriesList);
  const sitting = useSitting(retries?.mistakes ?? []);
  const { item } = sitting;
  const edit = (replace: (retry: Retry) => Retry[]) =>
    sitting.record(
      change((all) => ({
        ...all,
        mistakes: all.mistakes.flatMap((one) =>
          one.position === item?.position ? replace(one) : one,
        ),
      })),
    );
  if (!retries) return null;
  return (
    <>
      {item ? (
        <Asking
          key={`${sitting.round} ${item.position}`}
          retry={item}
          onAnswer={(isRight) => edit((one) => [{ ...one, memory: reviewed(one.memory, isRight) }])}
          onNext={sitting.next}
          onRemove={() => (edit(() => []), void sitting.next())}
        />
      ) : (
        <Idle title={retries.mistakes.length > 0 ? "Done for today" : "Your own mistakes"}>
          Press "Drill it" at any mistake on the <a href="#study">study board</a>, in Review or in
          your report, and it comes here.
        </Idle>
      )}
      <section class="panel">{sitting.tally}</section>
    </>
  );
}
