// What a table has between two people.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { of, other, type GameState, type Seat } from "../api";
import { Button, classes } from "../ui";
import { Link } from "./link";
import type { Session } from "./session";
import { namesAt, nearSeat, rivalAt } from "./words";

const shortTime = 20_000;

function timeText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The server keeps the time. These only count down from what it last said. */
export function Clocks({ state, isHalted }: { state: GameState<unknown>; isHalted: boolean }) {
  const { clock } = state;
  const heard = useMemo(() => performance.now(), [state]);
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = clock?.running.includes(true) ? setInterval(() => setTick(performance.now()), 200) : undefined;
    return () => clearInterval(timer);
  }, [state]);
  if (!clock) return null;
  return (
    <div class="clocks">
      {[nearSeat(state), other(nearSeat(state))].map((seat) => {
        const isRunning = of(clock.running, seat) && !isHalted;
        const left = Math.max(of(clock.left, seat) - (isRunning ? performance.now() - heard : 0), 0);
        return (
          <span key={seat} role="timer" class={classes(isRunning && "running", left < shortTime && "short")}>
            <bdi>{of(namesAt(state), seat)}</bdi> <strong>{timeText(left)}</strong>
          </span>
        );
      })}
    </div>
  );
}

export function Lobby({ invitation, onCancel }: { invitation: string; onCancel: () => void }) {
  return (
    <section class="panel lobby">
      <h2>Waiting for your friend</h2>
      <p>Send this link. The first to open it and sit down takes the other seat, and the game begins here by itself.</p>
      <Link label="The invitation" route={`join/${invitation}`} />
      <Button onClick={onCancel}>Withdraw the invitation</Button>
    </section>
  );
}

/** What one player has asked of the other. */
export function Requests({ session: { state, act, isBusy } }: { session: Session<unknown> }) {
  const { seat, asks_undo, asks_rematch } = state;
  const rival = <bdi>{rivalAt(state)}</bdi>;
  const askedAt = useRef(-1);
  if (!seat) return null;
  if (asks_undo === seat) askedAt.current = state.step;
  if (asks_undo === other(seat)) {
    return (
      <p class="request" role="alert">
        <span>{rival} asks to take back a move.</span>
        <Button enabled={!isBusy} onClick={() => act("answer", { grant: true })}>
          Allow
        </Button>
        <Button enabled={!isBusy} onClick={() => act("answer", { grant: false })}>
          Refuse
        </Button>
      </p>
    );
  }
  const wantsRematch = (one: Seat) => !state.rematch && asks_rematch && of(asks_rematch, one);
  let news = askedAt.current === state.step && <>{rival} has refused the take-back.</>;
  if (asks_undo === seat) news = <>You have asked {rival} to take back your move.</>;
  if (wantsRematch(seat)) news = <>You have asked {rival} for a rematch.</>;
  if (wantsRematch(other(seat))) news = <>{rival} would like a rematch.</>;
  return (
    news && (
      <p class="request" role="status">
        <span>{news}</span>
      </p>
    )
  );
}
