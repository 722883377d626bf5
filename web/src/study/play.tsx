import { useAttempt } from "../answer";
import { othello } from "../games/othello";
import { openTable, startAgainstBot } from "../play/opening";
import { useStored } from "../storage";
import { Button, Problem } from "../ui";
import type { Step } from "../wire";

/** Starts a game against a bot, with the user to move. */
export function PlayOn({ step }: { step: Step }) {
  const [bot, setBot] = useStored("othello.bot", "casual");
  const { attempt, problem } = useAttempt();
  const start = attempt(async () =>
    openTable(
      await startAgainstBot(othello, bot, {
        seat: step.to_move ?? 1,
        position: `fen ${step.position}`,
      }),
    ),
  );
  return (
    <div class="actions">
      <Button enabled={step.to_move !== null} isOnce onClick={start}>
        Play from here
      </Button>
      <select
        aria-label="Against"
        value={bot}
        onChange={(event) => setBot(event.currentTarget.value)}
      >
        {othello.bots.map(({ value, label }) => (
          <option key={value} value={value}>
            against {label}
          </option>
        ))}
      </select>
      <Problem message={problem} />
    </div>
  );
}
