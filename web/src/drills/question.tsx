import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useEffectEvent } from "../effects";
import { Board, colours, Tally } from "../games/othello/board";
import { of } from "../seats";
import { useTypedSquares } from "../study/typing";
import { notesOf } from "../study/values";
import { Button, Problem } from "../ui";
import type { Step, Values } from "../wire";

/** Whether the engine has looked far enough to judge an answer. */
export const isDeep = (values?: Values): values is Values =>
  values?.moves.every(({ exact, depth }) => exact || depth >= 16) ?? false;

interface Props {
  step: Step;
  task: string;
  /** The right moves, once they are known. */
  answers?: string[];
  /** Shown after the answer. */
  values?: Values;
  problem?: string;
  /** Called once. The move is "" for giving up. */
  onAnswer: (move: string, isRight: boolean) => void;
  /** What follows the answer. */
  children: ComponentChildren;
}

/** One move to find. Give it a new key for each. */
export function Question({ step, task, answers, values, problem = "", onAnswer, children }: Props) {
  const [tried, setTried] = useState<string | null>(null);
  /** As they were then, whatever the engine finds later. */
  const [judged, setJudged] = useState<{ right: string[]; values?: Values }>();
  const right = judged?.right;
  const judge = useEffectEvent(() => {
    if (tried === null || !answers || right) return;
    setJudged({ right: answers, values });
    onAnswer(tried, answers.includes(tried));
  });
  useEffect(() => judge(), [tried, answers]);
  const legal = tried === null ? step.moves : [];
  useTypedSquares(legal, setTried);

  let [heading, remark] = [
    step.to_move ? `${of(colours, step.to_move)} to move` : "The game is over",
    task,
  ];
  if (tried !== null && !right) remark = "The engine is checking…";
  if (tried !== null && right) {
    const others = right.filter((move) => move !== tried).join(" or ");
    [heading, remark] = right.includes(tried)
      ? [`${tried} is right`, others && `So is ${others}.`]
      : [tried ? `Not ${tried}` : "Missed", `Play ${others}. This position will come back.`];
  }
  const marks = right && !values ? Object.fromEntries(right.map((move) => [move, "✓"])) : {};
  return (
    <>
      <section aria-label="The position">
        <Tally scene={step.scene} names={colours} mover={step.to_move} />
        <Board
          scene={step.scene}
          legal={legal}
          notes={notesOf(judged?.values)}
          marks={marks}
          onPlay={setTried}
        />
      </section>
      <section class="panel">
        <div class="status" role="status">
          <h2>{heading}</h2>
          <p>{remark}</p>
        </div>
        <Problem message={problem} />
        {right ? (
          children
        ) : (
          <div class="actions">
            <Button isOnce enabled={legal.length > 0} onClick={() => setTried("")}>
              Show the answer
            </Button>
          </div>
        )}
      </section>
    </>
  );
}
