// Lines against one opponent.
import { useState } from "preact/hooks";
import { useAnswer } from "../answer";
import { call, type Query } from "../api";
import { colours } from "../games/othello/board";
import { of, other } from "../seats";
import { useStored } from "../storage";
import { withComment, withSign } from "../study/annotations";
import { ArchiveSource, useArchives } from "../study/archive";
import { percent } from "../study/explorer";
import { everyone, PlayerFilter, PlayerProblem, queryOf } from "../study/player";
import { fresh, named, nameOf, reached, usualStart, type Desk } from "../study/study";
import { Button, counted, Problem, signed } from "../ui";
import type { Slip } from "../wire";
import { useAdding } from "./adding";
import type { CoachProps } from "./panel";
import { lastOf, Row } from "./row";

function told({ games, last_year, loss, better, refutation = "", lead = 0 }: Slip): string {
  const when = last_year ? `, last in ${last_year}` : "";
  const answer = refutation
    ? ` Answer ${refutation.slice(0, 2)}, for about ${signed(Math.round(lead))}.`
    : "";
  return `Played ${games} times${when}. It loses about ${Math.round(loss)}; ${better} is better.${answer}`;
}

/** A study with each slip and its refutation. */
function deskOf(name: string, slips: Slip[]): Desk {
  return slips.reduce(
    (desk, slip) => {
      const { moves, refutation = "" } = slip;
      return withSign(
        withComment(reached(desk, moves + refutation), moves, told(slip)),
        moves,
        "?",
      );
    },
    named(fresh(), name),
  );
}

function Preparation({ query, desk, book, onChange }: CoachProps & { query: Query }) {
  const adding = useAdding(book);
  const { value, problem, retry } = useAnswer("", (signal) =>
    call("POST othello/scout", { query: { ...query, prepare: 1 }, signal }),
  );
  if (problem) return <Problem message={problem} onRetry={retry} />;
  if (!value) return <p role="status">The engine is going through the openings…</p>;
  const sections = value.repertoire.map((own) => {
    const mine = of(colours, other(own.seat));
    const name = `With ${mine} against ${query.player}`;
    const show = (moves: string) =>
      onChange(reached(nameOf(desk) === name ? desk : deskOf(name, own.mistakes), moves));
    const answered = own.mistakes.map(
      ({ moves, refutation = "" }) => moves + refutation.slice(0, 2),
    );
    return (
      <section key={own.seat} class="games">
        <h3>You have {mine}</h3>
        <p class="soft">
          They have had {of(colours, own.seat)} in {counted(own.games, "game")}.
          {own.mistakes.length === 0 &&
            " No mistake that they have repeated lies on a line that is sound for you."}
        </p>
        {own.mistakes.map((slip) => (
          <Row
            key={slip.moves}
            detail={`${slip.moves}, then ${slip.refutation}`}
            onShow={() => show(slip.moves)}
          >
            <strong>{lastOf(slip.moves)}?</strong> {slip.opening && `${slip.opening}. `}
            {told(slip)} They keep to the line in {Math.round(100 * (slip.chance ?? 0))}% of games.
          </Row>
        ))}
        {answered.length > 0 && (
          <div class="actions progress">
            <Button
              enabled={!adding.isBusy}
              onClick={adding.add(other(own.seat), usualStart, answered)}
            >
              Add to my repertoire with {mine}
            </Button>
          </div>
        )}
        {own.lines.length > 0 && (
          <details class="games">
            <summary>Their usual lines</summary>
            {own.lines.map((habit) => (
              <Row key={habit.moves} detail={habit.moves} onShow={() => show(habit.moves)}>
                <strong>{habit.opening}</strong> {counted(habit.games, "game")}, {percent(habit)}
              </Row>
            ))}
          </details>
        )}
      </section>
    );
  });
  return (
    <>
      {sections}
      {adding.notice}
    </>
  );
}

export function Prepare(props: CoachProps) {
  const upload = useArchives();
  const [filter, setFilter] = useStored("prepare.filter", everyone);
  const query = { ...queryOf(filter), upload: upload ?? [] };
  const question = JSON.stringify(query);
  const found = useAnswer(
    upload ? question : null,
    () => call("POST othello/explore", { query }),
    200,
  );
  const [asked, setAsked] = useState("");
  const player = found.isCurrent && found.value?.games ? found.value.player : undefined;
  return (
    <>
      <p class="soft">
        Lines that are sound for you, in which an opponent has gone wrong more than once.
      </p>
      <PlayerFilter label="Opponent" filter={filter} onChange={setFilter} />
      <PlayerProblem
        answer={found}
        player={filter.player}
        source={{ query: { upload: query.upload } }}
        onChoose={(name) => setFilter({ ...filter, player: name })}
      />
      <div class="actions progress">
        <Button
          class="button primary"
          enabled={player !== undefined}
          onClick={() => setAsked(question)}
        >
          Prepare{player && ` against ${player}`}
        </Button>
      </div>
      {asked === question && player && (
        <Preparation key={question} query={{ ...query, player }} {...props} />
      )}
      <ArchiveSource holdings={found.value} />
    </>
  );
}
