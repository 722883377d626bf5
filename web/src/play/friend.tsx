// What a table has between two people.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAttempt } from "../answer";
import { call } from "../api";
import { of, other } from "../seats";
import { Button, classes, Problem } from "../ui";
import type { GameState, Seat } from "../wire";
import { Link } from "./link";
import type { Session } from "./session";
import { namesAt, nearSeat, rivalAt } from "./words";

interface Props {
  session: Session<unknown>;
}

const shortTime = 20_000;

function timeText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The server keeps the time, whether or not it can be reached. This counts down from what it last said. */
function useTimeLeft({ state: { clock }, heardAt }: Session<unknown>): (seat: Seat) => number {
  const [, setTick] = useState(0);
  const isRunning = clock?.running.includes(true);
  useEffect(() => {
    const timer = isRunning ? setInterval(() => setTick(Date.now()), 200) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  return (seat) =>
    clock
      ? Math.max(of(clock.left, seat) - (of(clock.running, seat) ? Date.now() - heardAt : 0), 0)
      : Infinity;
}

export function Clocks({ session }: Props) {
  const { state } = session;
  const { clock } = state;
  const leftTo = useTimeLeft(session);
  if (!clock) return null;
  return (
    <div class="clocks">
      {[nearSeat(state), other(nearSeat(state))].map((seat) => (
        <span
          key={seat}
          role="timer"
          class={classes(of(clock.running, seat) && "running", leftTo(seat) < shortTime && "short")}
        >
          <bdi>{of(namesAt(state), seat)}</bdi> <strong>{timeText(leftTo(seat))}</strong>
        </span>
      ))}
    </div>
  );
}

export function Lobby({
  state: { id, stamp, invitation },
  onWithdrawn,
}: {
  state: GameState<unknown>;
  onWithdrawn: () => void;
}) {
  const { attempt, problem } = useAttempt();
  // With the stamp, a game that the friend has just joined is not resigned.
  const withdraw = () => call("DELETE games/*", { id, query: { stamp } }).then(onWithdrawn);
  return (
    <section class="panel lobby">
      <h2>Waiting for your friend</h2>
      <p>
        Send this link. The first to open it and sit down takes the other seat, and the game begins
        here by itself.
      </p>
      <Link label="The invitation" route={`join/${invitation}`} />
      <Problem message={problem} />
      <Button onClick={attempt(withdraw)}>Withdraw the invitation</Button>
    </section>
  );
}

/** A line that stays in sight, with any buttons that answer it. */
export function Notice({
  text,
  isAlert,
  children,
}: {
  text: ComponentChildren;
  isAlert?: boolean;
  children?: ComponentChildren;
}) {
  return (
    <p class="request" role={isAlert ? "alert" : "status"}>
      <span>{text}</span>
      {children}
    </p>
  );
}

/** Why the clocks stand, or why nobody has lost though they show nothing. */
function ClockNotice({ session }: Props) {
  const { clock, turn, seat, players } = session.state;
  const leftTo = useTimeLeft(session);
  if (!clock || !turn) return null;
  const awaited = ([1, 2] as const).find((one) => one !== seat && of(clock.awaited, one));
  if (awaited)
    return (
      <Notice
        text={
          <>
            The clocks start when <bdi>{of(players, awaited) || "your friend"}</bdi> is at the
            table.
          </>
        }
      />
    );
  const areBothDown =
    !clock.running.includes(false) && clock.left[0] === clock.left[1] && leftTo(1) === 0;
  return areBothDown ? (
    <Notice isAlert text="Both clocks have run out. Whoever moves first wins." />
  ) : null;
}

function Answered({ text }: { text: ComponentChildren }) {
  const [isRead, setRead] = useState(false);
  if (isRead) return null;
  return (
    <Notice isAlert text={text}>
      <Button onClick={() => setRead(true)}>OK</Button>
    </Notice>
  );
}

function TakeBackNotice({ session: { state, act, isBusy } }: Props) {
  const { seat, asks_undo, answered_undo } = state;
  const rival = <bdi>{rivalAt(state)}</bdi>;
  if (answered_undo) {
    const answer = answered_undo.granted ? "allowed" : "refused";
    return (
      <Answered
        text={
          answered_undo.seat === seat ? (
            <>
              {rival} has {answer} the take-back.
            </>
          ) : (
            `You have ${answer} the take-back.`
          )
        }
      />
    );
  }
  if (!asks_undo) return null;
  if (asks_undo === seat)
    return <Notice text={<>You have asked {rival} to take back your move.</>} />;
  return (
    <Notice isAlert text={<>{rival} asks to take back a move.</>}>
      <Button enabled={!isBusy} onClick={() => act({ kind: "answer", grant: true })}>
        Allow
      </Button>
      <Button enabled={!isBusy} onClick={() => act({ kind: "answer", grant: false })}>
        Refuse
      </Button>
    </Notice>
  );
}

function RematchNotice({ session: { state, act, isBusy } }: Props) {
  const { asks_rematch, rematch, is_deserted } = state;
  const rival = <bdi>{rivalAt(state)}</bdi>;
  if (rematch || !asks_rematch) return null;
  if (is_deserted) return <Notice text={<>{rival} has left, so there is no rematch.</>} />;
  if (of(asks_rematch, other(nearSeat(state))))
    return <Notice text={<>{rival} would like a rematch.</>} />;
  if (!of(asks_rematch, nearSeat(state))) return null;
  return (
    <Notice text={<>You have asked {rival} for a rematch.</>}>
      <Button enabled={!isBusy} onClick={() => act({ kind: "withdraw rematch" })}>
        Withdraw
      </Button>
    </Notice>
  );
}

export function Notices({ session }: Props) {
  const { seat, turn } = session.state;
  return (
    <>
      <ClockNotice session={session} />
      {seat && (turn ? <TakeBackNotice session={session} /> : <RematchNotice session={session} />)}
    </>
  );
}
