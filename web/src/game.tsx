import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameState, NewGame, PerSeat } from "./api";
import { openReview } from "./review/place";
import { useSession, type Session } from "./session";
import { useStored } from "./storage";
import { Button, Picker, Problem, type Option } from "./ui";

export interface SetupProps<Choices> {
  choices: Choices;
  /** Wraps a game's own fields in the form that starts it. */
  form: (game: Omit<NewGame, "game" | "bot">, fields: ComponentChildren, isReady?: boolean) => ComponentChildren;
}

export interface TableProps<Scene, Choices> {
  session: Session<Scene>;
  choices: Choices;
}

export interface ReplayProps<Scene> {
  scenes: Scene[];
  step: number;
  players: PerSeat<string>;
}

/** All that the client knows of one game. */
export interface Game<Scene, Choices> {
  name: string;
  title: string;
  blurb: string;
  rules: string[];
  bots: Option<string>[];
  Emblem: ComponentType<{ choices: Choices }>;
  Setup: ComponentType<SetupProps<Choices>>;
  Table: ComponentType<TableProps<Scene, Choices>>;
  Replay: ComponentType<ReplayProps<Scene>>;
  /** The number of the last step of a replay. */
  lastStep: (scenes: Scene[]) => number;
  /** Milliseconds for which one's own move is seen before the answer covers it. */
  pause: number;
  /** A short record to try the review on. */
  sample: (choices: Choices) => string;
  /** Whether a record is given out before the end. */
  isOpen?: boolean;
}

/** A game whose scenes and choices pass through unseen, from the server to its own components. */
export type AnyGame = Game<unknown, unknown>;
export const erased = <Scene, Choices>(game: Game<Scene, Choices>) => game as unknown as AnyGame;

export function headline({ verdict, seat }: GameState<unknown>): string {
  if (verdict?.winner === null) return "A tie";
  return verdict?.winner === seat ? "You win" : "The bot wins";
}

function Rules({ game }: { game: AnyGame }) {
  return (
    <ol class="rules">
      {game.rules.map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ol>
  );
}

function Toolbar({ game, state, leave }: { game: AnyGame; state: GameState<unknown>; leave: () => void }) {
  const [isLeaving, setLeaving] = useState(false);
  const record = `/api/games/${state.id}/record`;
  const review = async () => openReview(await (await fetch(record)).text());
  const isOver = state.turn === null;
  const isAsking = isLeaving && !isOver;
  // The keyboard needs somewhere to be when the button that it was on has gone.
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) title.current?.focus({ preventScroll: !isOver });
  }, [isOver]);
  return (
    <div class="toolbar">
      <h1 ref={title} tabIndex={-1}>
        {game.title} <small>against {game.bots.find((bot) => bot.value === state.bot)?.label}</small>
      </h1>
      {(isOver || game.isOpen) && !isAsking && (
        <a class="button quiet" href={record} download={`${game.name}.jsonl`}>
          Download
        </a>
      )}
      {isOver && (
        <Button class="button quiet" onClick={() => void review()}>
          Review
        </Button>
      )}
      {isAsking && (
        <Button class="button primary" onClick={leave}>
          Give up
        </Button>
      )}
      {/* The safe answer takes this button's place, so that a double click loses nothing. */}
      <Button class={isOver ? "button primary" : "button quiet"} onClick={isOver ? leave : () => setLeaving(!isLeaving)}>
        {isAsking ? "Keep playing" : "New game"}
      </Button>
    </div>
  );
}

export function PlayPage({ game, choices }: { game: AnyGame; choices: unknown }) {
  const { session, isLoading, problem, start, leave, retry } = useSession(game.name, game.pause);
  const [bot, setBot] = useStored(`${game.name}.bot`, game.bots[1]?.value ?? "best");
  if (isLoading) return <Problem message={problem} onRetry={retry} />;
  if (session) {
    return (
      <>
        <Toolbar game={game} state={session.state} leave={leave} />
        <Problem message={problem} onRetry={retry} />
        <game.Table session={session} choices={choices} />
        <details class="panel">
          <summary>How to play</summary>
          <Rules game={game} />
        </details>
      </>
    );
  }
  const form: SetupProps<unknown>["form"] = (wishes, fields, isReady = true) => (
    <section class="panel">
      <Picker legend="Opponent" options={game.bots} value={bot} onChange={setBot} />
      {fields}
      <Problem message={problem} />
      <Button class="button primary large" enabled={isReady} onClick={() => void start({ game: game.name, bot, ...wishes })}>
        Start game
      </Button>
    </section>
  );
  return (
    <div class="setup">
      <section>
        <div class={`emblem ${game.name}`} aria-hidden="true">
          <game.Emblem choices={choices} />
        </div>
        <h1>{game.title}</h1>
        <Rules game={game} />
      </section>
      <game.Setup choices={choices} form={form} />
    </div>
  );
}
