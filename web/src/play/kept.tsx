import { useState } from "preact/hooks";
import { useAnswer, useAttempt } from "../answer";
import { call, isSite, statusOf } from "../api";
import { of, other } from "../seats";
import { games } from "../games";
import { Button, counted, Problem } from "../ui";
import type { GameState, GameSummary } from "../wire";
import { downloadGame, openTable, reviewGame } from "./opening";
import { headline, isTogether, nearSeat } from "./words";

function standing(game: GameSummary): string {
  if (game.invitation) return "The invitation is open";
  if (game.verdict) return headline(game);
  if (game.holder) return `${of(game.players, game.holder)} to move`;
  return game.turn === "opponent" ? "Their move" : "Your move";
}

function Row({ listed, onDeleted }: { listed: GameSummary; onDeleted: () => void }) {
  const { attempt, problem } = useAttempt();
  const [present, setPresent] = useState<GameState | null>(null);
  const [isAsking, setAsking] = useState(false);
  const game = present ?? listed;
  const { id } = listed;
  const unlessGone = (error: unknown) =>
    statusOf(error) === 404 ? onDeleted() : Promise.reject(error);
  // The list may be old, so the question is about the game as it stands, and so is the answer.
  const ask = async () => {
    setPresent(await call("GET games/*", { id, query: { away: 1 } }));
    setAsking(true);
  };
  const remove = async (stamp: string) => {
    setAsking(false);
    try {
      await call("DELETE games/*", { id, query: { stamp } });
      onDeleted();
    } catch (error) {
      if (statusOf(error) !== 409) throw error;
      await ask();
      throw new Error("The game has just changed, so it was not deleted.", { cause: error });
    }
  };
  const kind = games.find(({ name }) => name === game.game);
  const rival = of(game.players, other(nearSeat(game)));
  const isContested = !game.verdict && !game.bot && !game.invitation && !isTogether(game);
  return (
    <li class="panel">
      <div>
        <strong>
          {kind?.title}
          {isTogether(game) && (
            <>
              : <bdi>{game.players[0]}</bdi>
            </>
          )}{" "}
          against <bdi>{rival || "a friend"}</bdi>
        </strong>
        <small>
          {standing(game)} ·{" "}
          {new Date(1000 * game.begun).toLocaleString(undefined, {
            dateStyle: "medium",
            timeStyle: "short",
          })}
        </small>
      </div>
      <div class="actions">
        <Button
          class={game.verdict ? "button quiet" : "button primary"}
          onClick={() => openTable(game)}
        >
          {game.verdict ? "Open" : "Resume"}
        </Button>
        {(game.verdict ?? (kind?.isOpen && !game.invitation)) && (
          <>
            <Button class="button quiet" onClick={attempt(() => reviewGame(game))}>
              Review
            </Button>
            <Button class="button quiet" onClick={attempt(() => downloadGame(game))}>
              Download
            </Button>
          </>
        )}
        {isAsking && present && (
          <Button
            class="button primary"
            isOnce
            onClick={attempt(() => remove(present.stamp).catch(unlessGone))}
          >
            {isContested ? "Resign and delete" : "Delete for good"}
          </Button>
        )}
        <Button
          class="button quiet"
          onClick={attempt(async () => (isAsking ? setAsking(false) : ask().catch(unlessGone)))}
        >
          {isAsking ? "Keep it" : "Delete"}
        </Button>
      </div>
      <Problem message={problem} />
    </li>
  );
}

export function KeptGamesPage() {
  // Where each page that was turned began.
  const [starts, setStarts] = useState([0]);
  const [deleted, setDeleted] = useState(0);
  const from = starts.at(-1) ?? 0;
  const { value, problem, retry } = useAnswer(`${from} ${deleted}`, () =>
    call("GET games", { query: { from } }),
  );
  return (
    <>
      <h1>My games</h1>
      <Problem message={problem} onRetry={retry} />
      {value?.damaged && (
        <Problem
          message={`${counted(value.damaged, "game")} of yours cannot be shown: ${isSite ? "this browser's store" : "the server's file"} is damaged there.`}
        />
      )}
      {value?.games.length === 0 && !value.damaged && (
        <p>
          There is none yet. <a href="#">Start one</a>, and it is kept here.
        </p>
      )}
      <ul class="kept">
        {value?.games.map((game) => (
          <Row key={game.id} listed={game} onDeleted={() => setDeleted(deleted + 1)} />
        ))}
      </ul>
      <div class="actions">
        {from > 0 && <Button onClick={() => setStarts(starts.slice(0, -1))}>Newer</Button>}
        {value?.has_more && (
          <Button
            onClick={() => (
              setStarts([...starts, from + value.games.length + (value.damaged ?? 0)]),
              scrollTo(0, 0)
            )}
          >
            Older
          </Button>
        )}
      </div>
    </>
  );
}
