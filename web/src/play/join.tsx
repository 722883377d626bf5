import { useState } from "preact/hooks";
import { useAnswer } from "../answer";
import { call, isSite } from "../api";
import type { SetupProps } from "../game";
import { games } from "../games";
import { Button, counted, Problem } from "../ui";
import { ForeignLink, Link } from "./link";
import { openTable, Submit, useName } from "./opening";
import { Introduction } from "./setup";

function Invitation({ id, choices }: { id: string; choices: Record<string, unknown> }) {
  const { value: invitation, problem } = useAnswer(id, () => call("GET invitations/*", { id }));
  const [playsBoth, setPlaysBoth] = useState(false);
  const { name, field } = useName();
  const game = games.find((one) => one.name === invitation?.game);
  if (!invitation || !game) {
    return (
      problem && (
        <>
          <Problem message={problem} />
          <p>
            If you have already sat down, the game is in <a href="#games">My games</a>. If not, ask
            for a new link.
          </p>
        </>
      )
    );
  }
  const { host, clock, own: ownSeat } = invitation;
  if (ownSeat && !playsBoth) {
    return (
      <section class="panel lobby">
        <h2>This is your own link</h2>
        <p>Send it to your friend. It seats one person only.</p>
        <Link label="The invitation" route={`join/${id}`} />
        <div class="actions">
          <Button
            class="button primary"
            onClick={() => openTable({ game: game.name, id: ownSeat })}
          >
            Back to your game
          </Button>
          <Button class="button quiet" onClick={() => setPlaysBoth(true)}>
            Play both sides here
          </Button>
        </div>
      </section>
    );
  }
  const form: SetupProps<unknown>["form"] = ({ own }, fields, isReady = true) => (
    <section class="panel invitation">
      <h2>
        <bdi>{host}</bdi> invites you to {game.title}
      </h2>
      <p>
        {clock
          ? `Each has ${counted(clock.seconds / 60, "minute")}, and gains ${counted(clock.increment, "second")} a turn. The clocks start when you are both at the table.`
          : "There are no clocks."}
        {invitation.is_deal_chosen && " The host chose the seed, and so may know the deal."}
      </p>
      {field}
      {fields}
      <Submit
        isReady={isReady}
        work={async () => openTable(await call("POST invitations/*", { id, body: { name, own } }))}
      >
        Take the seat
      </Submit>
    </section>
  );
  const offered = invitation.choices ?? choices[game.name];
  return (
    <Introduction game={game} choices={offered}>
      <game.Joining
        choices={offered}
        seat={invitation.seat}
        options={invitation.options}
        form={form}
      />
    </Introduction>
  );
}

export const JoinPage = isSite ? () => <ForeignLink what="Joining a game" /> : Invitation;
