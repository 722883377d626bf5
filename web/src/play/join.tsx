import { useAnswer, useAttempt } from "../answer";
import { call, type GameSummary, type Seat } from "../api";
import type { SetupProps } from "../game";
import { games } from "../games";
import { Button, counted, Problem } from "../ui";
import { openTable, useName } from "./opening";
import { Introduction } from "./setup";

interface Invitation {
  game: string;
  host: string;
  seat: Seat;
  options: Record<string, string>;
  clock?: { seconds: number; increment: number };
  is_deal_chosen?: boolean;
}

export function JoinPage({ id, choices }: { id: string; choices: Record<string, unknown> }) {
  const path = `invitations/${encodeURIComponent(id)}`;
  const { value: invitation, problem } = useAnswer(path, () => call<Invitation>("GET", path));
  const { name, field } = useName();
  const joining = useAttempt();
  const game = games.find((one) => one.name === invitation?.game);
  if (!invitation || !game) {
    return (
      problem && (
        <>
          <Problem message={problem} />
          <p>
            If you have already sat down, the game is in <a href="#games">My games</a>. If not, ask for a new link.
          </p>
        </>
      )
    );
  }
  const { host, clock } = invitation;
  const form: SetupProps<unknown>["form"] = ({ own }, fields, isReady = true) => (
    <section class="panel invitation">
      <h2>
        <bdi>{host}</bdi> invites you to {game.title}
      </h2>
      <p>
        {clock ? `Each has ${counted(clock.seconds / 60, "minute")}, and gains ${counted(clock.increment, "second")} a turn. The clocks start when you sit down.` : "There are no clocks."}
        {invitation.is_deal_chosen && " The host chose the seed, and so may know the deal."}
      </p>
      {field}
      {fields}
      <Problem message={joining.problem} />
      <Button class="button primary large" isOnce enabled={isReady} onClick={joining.attempt(async () => openTable(await call<GameSummary>("POST", path, { name, own })))}>
        Take the seat
      </Button>
    </section>
  );
  return (
    <Introduction game={game} choices={choices[game.name]}>
      <game.Joining choices={choices[game.name]} seat={invitation.seat} options={invitation.options} form={form} />
    </Introduction>
  );
}
