import { useState } from "preact/hooks";
import { useAnswer } from "../answer";
import { call, type Query } from "../api";
import type { Book } from "../coach/repertoire";
import { of } from "../seats";
import { colours } from "../games/othello/board";
import { useStored } from "../storage";
import { Button, counted, Pager, Problem } from "../ui";
import type { Exploration, Habit, Results, Seat, Step } from "../wire";
import { ArchiveSource, GameTitle, useArchives } from "./archive";
import { everyone, PlayerFilter, PlayerProblem, queryOf } from "./player";
import { movesSoFar, opened, played, reached, type Desk } from "./study";

interface Props {
  desk: Desk;
  step: Step;
  book: Book;
  onChange: (desk: Desk) => void;
  onOpen: (desk: Desk) => void;
}

const pageSize = 20;

export function percent({ wins, draws, losses }: Results): string {
  const decided = wins + draws + losses;
  return decided > 0 ? `${Math.round((100 * wins + 50 * draws) / decided)}%` : "–";
}

function badgeOf(book: Book, step: Step, { move, is_common }: Exploration["moves"][number]) {
  if (book.movesAt(step).includes(move)) return <mark>yours</mark>;
  return is_common && book.lacksAnswer(step, move) && <mark class="gap">no answer</mark>;
}

function ResultBar({ results, mover }: { results: Results; mover: Seat }) {
  const { wins, draws, losses } = results;
  const text = `${wins} won, ${draws} drawn, ${losses} lost`;
  const shares = {
    [mover === 1 ? "black" : "white"]: wins,
    drawn: draws,
    [mover === 1 ? "white" : "black"]: losses,
  };
  return (
    <span class="result-bar" role="img" aria-label={text} title={text}>
      {Object.entries(shares).map(([name, share]) => (
        <span key={name} class={name} style={{ flexGrow: share }} />
      ))}
    </span>
  );
}

function UsualLines({ query, onShow }: { query: Query; onShow: (moves: string) => void }) {
  const { value, problem, retry } = useAnswer(JSON.stringify(query), (signal) =>
    call("POST othello/scout", { query, signal }),
  );
  if (!value)
    return problem ? (
      <Problem message={problem} onRetry={retry} />
    ) : (
      <p role="status">The engine is going through the openings…</p>
    );
  const row = (habit: Habit, title: string) => (
    <button key={title + habit.moves} type="button" onClick={() => onShow(habit.moves)}>
      <span>
        <strong>{title}</strong> {counted(habit.games, "game")}, {percent(habit)}
      </span>{" "}
      <small class="transcript">{habit.moves}</small>
    </button>
  );
  return value.repertoire.map((own) => (
    <section key={own.seat} class="games">
      <h3>
        With {of(colours, own.seat)}: {counted(own.games, "game")}, scoring {percent(own)}
      </h3>
      {own.lines.map((habit) => row(habit, habit.opening || "Usual line"))}
      {own.mistakes.length > 0 && <h3>Where that goes wrong</h3>}
      {own.mistakes.map((slip) =>
        row(
          slip,
          `${slip.moves.slice(-2)}? loses about ${Math.round(slip.loss)}; ${slip.better} is better.`,
        ),
      )}
    </section>
  ));
}

export function Explorer({ desk, step, book, onChange, onOpen }: Props) {
  const upload = useArchives();
  const [filter, setFilter] = useStored("study.filter", everyone);
  const wishes = { ...queryOf(filter), upload: upload ?? [] };
  const query = { ...wishes, line: `${desk.start} ${movesSoFar(desk)}` };
  const question = JSON.stringify(query);
  const [page, setPage] = useState({ question, from: 0 });
  const from = page.question === question ? page.from : 0;
  const { value, isCurrent, problem, retry } = useAnswer(
    upload ? `${question} ${from}` : null,
    () => call("POST othello/explore", { query: { ...query, from } }),
    30,
  );
  // It stays while its lines are being played through.
  const [asked, setAsked] = useState<{ wishes: string; query: Query; start: string } | null>(null);
  const repertoire =
    asked?.wishes === JSON.stringify(wishes) && asked.start === desk.start ? asked : null;

  const open = ({
    start,
    transcript,
    at,
    players,
    score,
    event,
    year,
  }: Exploration["list"][number]) =>
    onOpen(
      opened(
        {
          start,
          lines: [transcript],
          players,
          result: score
            ? {
                line: transcript,
                stated: {
                  ending: "recorded",
                  score,
                  margin: score[0] - score[1],
                  winner: score[0] === score[1] ? null : score[0] > score[1] ? 1 : 2,
                },
              }
            : undefined,
          tags: { ...(event && { Event: event }), ...(year && { Date: String(year) }) },
        },
        at,
      ),
    );
  return (
    <div class="explorer">
      {value?.archive !== 0 && <PlayerFilter label="Player" filter={filter} onChange={setFilter} />}
      <PlayerProblem
        answer={{ problem, retry }}
        player={filter.player}
        source={{ query: { upload: wishes.upload } }}
        onChoose={(player) => setFilter({ ...filter, player })}
      />
      {value && value.archive > 0 && !problem && (
        <div aria-busy={!isCurrent}>
          <p role="status">
            {counted(value.games, "game")}
            {value.player && ` of ${value.player}`} came here.
            {value.to_move &&
              value.moves.length > 0 &&
              ` Scores are ${of(colours, value.to_move)}'s.`}
          </p>
          {value.moves.map((move) => (
            <Button
              key={move.move}
              class="next-move"
              onClick={() => isCurrent && onChange(played(desk, move.move))}
            >
              <strong>{move.move}</strong>{" "}
              <small>
                {isCurrent && badgeOf(book, step, move)} {move.opening}
              </small>{" "}
              <span>{move.games.toLocaleString("en")}</span>{" "}
              <ResultBar results={move} mover={value.to_move ?? 1} /> <span>{percent(move)}</span>
            </Button>
          ))}
          {value.player && value.games > 0 && (
            <Button
              onClick={() => setAsked({ wishes: JSON.stringify(wishes), query, start: desk.start })}
            >
              Usual lines and mistakes from here
            </Button>
          )}
          {repertoire && (
            <UsualLines
              key={JSON.stringify(repertoire)}
              query={repertoire.query}
              onShow={(moves) => onChange(reached(desk, moves))}
            />
          )}
          <Pager
            from={from}
            size={pageSize}
            total={value.games}
            onPage={(next) => setPage({ question, from: next })}
          />
          <div class="games" role="group" aria-label="The games">
            {value.list.map((game, index) => (
              <button key={index} type="button" onClick={() => open(game)}>
                <GameTitle game={game} />
              </button>
            ))}
          </div>
        </div>
      )}
      <ArchiveSource holdings={value} />
    </div>
  );
}
