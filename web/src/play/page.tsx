import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useAnswer, useAttempt } from "../answer";
import { call, isSite } from "../api";
import { of, other } from "../seats";
import type { AnyGame } from "../game";
import { games } from "../games";
import { ofBrowser, ofTab, ofTabAlone, useStored } from "../storage";
import { Button, Confirmed, Problem } from "../ui";
import type { GameState } from "../wire";
import { Cover } from "./cover";
import { Clocks, Lobby, Notice, Notices } from "./friend";
import { ForeignLink, Link } from "./link";
import { commandIn, type Screen } from "./machine";
import { downloadGame, reviewGame, seatKey } from "./opening";
import { useSession, type Session } from "./session";
import { Rules, SetupPage } from "./setup";
import { isPlayer, isTogether, tabNews } from "./words";

interface ToolbarProps {
  game: AnyGame;
  session: Session<unknown>;
  onNew: () => void;
}

function Toolbar({ game, session: { state, act, isBusy }, onNew }: ToolbarProps) {
  const { attempt, problem } = useAttempt();
  const { seat, players } = state;
  // A cover keeps the end to itself too.
  const isOver = state.turn === null && !state.cover;
  const isShared = isTogether(state);
  return (
    <>
      <div class="toolbar">
        <h1>
          {game.title}{" "}
          <small>
            {seat && !isShared
              ? `against ${of(players, other(seat))}`
              : `${players[0]} against ${players[1]}`}
          </small>
        </h1>
        {state.has_record && !state.cover && (
          <Button class="button quiet" onClick={attempt(() => downloadGame(state))}>
            Download
          </Button>
        )}
        {isOver && state.has_record && (
          <Button class="button quiet" onClick={attempt(() => reviewGame(state))}>
            Review
          </Button>
        )}
        {seat && !isOver && (
          <Confirmed
            key={seat}
            label="Resign"
            yes={isShared ? `${of(players, seat)} gives up` : "Give up"}
            no="Keep playing"
            onConfirm={() => act({ kind: "resign" })}
          />
        )}
        {isPlayer(state) && isOver && (state.rematch || !state.is_deserted) && (
          <Button
            class="button primary"
            isOnce
            enabled={!isBusy}
            onClick={() => act({ kind: "rematch" })}
          >
            Rematch
          </Button>
        )}
        {isPlayer(state) && (isOver || !state.clock) && (
          <Button class="button quiet" isOnce onClick={onNew}>
            New game
          </Button>
        )}
      </div>
      <Problem message={problem} />
    </>
  );
}

/** It is there until a game has been played to its end, or it is sent away. */
function Lesson({ game, state }: { game: AnyGame; state: GameState<unknown> }) {
  const [isTaught, setTaught] = useStored(`${game.name}.taught`, false);
  const hasFinished = isPlayer(state) && state.verdict?.ending === "played";
  useEffect(() => {
    if (hasFinished) setTaught(true);
  }, [hasFinished, setTaught]);
  if (isTaught || state.verdict || !state.seat) return null;
  return (
    <aside class="lesson" aria-label="First game">
      <p aria-live="polite">{game.lesson(state)}</p>
      <Button class="button quiet" label="Hide the lessons" onClick={() => setTaught(true)}>
        Hide
      </Button>
    </aside>
  );
}

interface SittingProps {
  game: AnyGame;
  choices: unknown;
  id: string;
  /** For the game of that id, or for none. */
  onLeave: (next: string, remark?: string) => void;
}

/** Puts news before the title of the page. */
function useTabNews(news: string) {
  useLayoutEffect(() => {
    if (!news) return;
    const plain = document.title;
    const shown = (document.title = `${news} · ${plain}`);
    return () => {
      // Another page may already have set its own.
      if (document.title === shown) document.title = plain;
    };
  }, [news]);
}

/** What the page says while its requests go unanswered. */
const cutOff = isSite ? "Waiting for the referee" : "Reconnecting";

function Trouble({ screen: { phase, isCutOff, refusal } }: { screen: Screen }) {
  const kept = commandIn(phase)?.kind === "move" ? " Your move will be sent." : "";
  return (
    <>
      <Problem message={refusal} />
      {isCutOff && <Notice isAlert text={`${cutOff}…${kept}`} />}
    </>
  );
}

/** Each begins at the top of the page. */
function stageOf({ invitation, cover, verdict }: GameState<unknown>) {
  if (invitation) return "lobby";
  if (cover) return "covered";
  return verdict ? "over" : "playing";
}

function Sitting({ game, choices, id, onLeave }: SittingProps) {
  const { session, screen } = useSession(id, game.pause, (next) =>
    onLeave(
      next,
      next ? "" : `That game is no longer ${isSite ? "in this browser" : "on the server"}.`,
    ),
  );
  const stage = session && stageOf(session.state);
  useLayoutEffect(() => void scrollTo(0, 0), [stage]);
  useTabNews(screen.isCutOff ? cutOff : session ? tabNews(session.state) : "");
  const trouble = <Trouble screen={screen} />;
  if (!session) return trouble;
  const { state } = session;
  if (state.invitation) {
    return (
      <>
        <h1>{game.title}</h1>
        {trouble}
        <Lobby state={state} onWithdrawn={() => onLeave("")} />
      </>
    );
  }
  const toolbar = <Toolbar game={game} session={session} onNew={() => onLeave("")} />;
  if (state.cover) {
    const name = state.turn && state.holder ? of(state.players, state.holder) : null;
    return (
      <>
        {toolbar}
        {trouble}
        <Cover key={state.cover} name={name} onLift={session.lift}>
          {name ? "Only they should see the next screen." : "The last move has been made."}
        </Cover>
      </>
    );
  }
  return (
    <>
      {toolbar}
      <Clocks session={session} />
      <Lesson game={game} state={state} />
      <game.Table session={session} />
      <div class="notices">
        {trouble}
        <Notices session={session} />
      </div>
      <details class="panel">
        <summary>How to play</summary>
        <Rules game={game} choices={choices} />
      </details>
      {state.watch && !isSite && (
        <details class="panel">
          <summary>Let others watch</summary>
          <p>They see only what both players see.</p>
          <Link label="The link for spectators" route={`watch/${state.watch}`} />
        </details>
      )}
    </>
  );
}

interface PlayProps {
  game: AnyGame;
  choices: unknown;
  /** Each place that has a table comes back to its own game. */
  place?: string;
}

export function PlayPage({ game, choices, place = game.name }: PlayProps) {
  const key = seatKey(place);
  const [id, setId] = useState(() => ofTab.recall(key, ""));
  const [remark, setRemark] = useState("");
  useEffect(() => ofTabAlone.remember(key, id), [key, id]);
  const go = (next: string, why = "") => {
    // Another tab may have gone on to a later game.
    if (next || ofBrowser.recall(key, "") === id) ofTab.remember(key, next);
    setId(next);
    setRemark(why);
  };
  if (id) return <Sitting key={id} game={game} choices={choices} id={id} onLeave={go} />;
  return (
    <>
      <Problem message={remark} />
      <SetupPage game={game} choices={choices} onStart={go} />
    </>
  );
}

function Watching({ id, choices }: { id: string; choices: Record<string, unknown> }) {
  const { value, problem, retry } = useAnswer(id, () =>
    call("GET games/*", { id, query: { away: 1 } }),
  );
  const [remark, setRemark] = useState("");
  const game = games.find(({ name }) => name === value?.game);
  if (!game || remark)
    return <Problem message={remark || problem} onRetry={remark ? undefined : retry} />;
  return (
    <Sitting
      game={game}
      choices={choices[game.name]}
      id={id}
      onLeave={(_, why) => setRemark(why ?? "")}
    />
  );
}

export const WatchPage = isSite ? () => <ForeignLink what="Watching a game" /> : Watching;
