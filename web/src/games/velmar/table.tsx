import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { of, other, type PerSeat } from "../../api";
import { headline, type TableProps } from "../../game";
import type { Session } from "../../session";
import { Button, classes, counted } from "../../ui";
import { CardFace, describeCard } from "./card";
import { decision, Field, Workings } from "./field";
import type { Card, Choices, Scene } from "./scene";

const playsOf = (moves: string[], card: Card) => moves.filter((move) => move.startsWith(`${card.name}@`));

function botsPlays({ state, beforeReply }: Session<Scene>): string {
  if (!beforeReply) return "";
  const bot = other(state.seat);
  const plays = state.scene.locations.flatMap((location, index) => {
    const earlier = beforeReply.locations[index]?.rows ?? location.rows;
    return of(location.rows, bot).cards.slice(of(earlier, bot).cards.length).map((card) => `${card.name} (${location.name})`);
  });
  if (plays.length > 0) return `The bot played ${plays.join(", ")}. `;
  return state.scene.order === "simultaneous" ? "" : "The bot played nothing. ";
}

/** What to do next, for someone who has never seen the game. */
function advice(session: Session<Scene>, chosen?: Card): string {
  const { state, hint } = session;
  const { energy } = of(state.scene.players, state.seat);
  if (state.turn === "bot") return "The bot is playing…";
  if (hint) return hint === "end" ? "Hint: end the turn." : `Hint: play ${hint.replace("@", " at the ")}.`;
  if (chosen) {
    const ability = chosen.ability ? ` ${chosen.ability.text}` : "";
    if (playsOf(state.moves, chosen).length > 0) return `Choose a location for ${chosen.name}.${ability}`;
    if (chosen.cost <= energy) return `No location has room for ${chosen.name}.${ability}`;
    return `${chosen.name} costs ${chosen.cost}, and you have ${energy} energy.${ability}`;
  }
  const next = state.moves.length > 1 ? `Pick a card that costs ${energy} or less.` : "There is nothing more to play, so end your turn.";
  return botsPlays(session) + next;
}

export function Table({ session }: TableProps<Scene, Choices>) {
  const { state } = session;
  const { scene, seat, moves } = state;
  const own = of(scene.players, seat);
  const names: PerSeat<string> = seat === 1 ? ["You", "Bot"] : ["Bot", "You"];
  const [pick, setPick] = useState({ step: -1, index: -1 });
  const index = pick.step === state.step ? pick.index : -1;
  const chosen = own.hand[index];
  const root = useRef<HTMLDivElement>(null);

  // The keyboard goes from a card to the locations, and from there back to the hand.
  useLayoutEffect(() => {
    const isLost = document.activeElement === document.body && pick.step >= 0;
    const target = chosen ? ".target" : isLost && ".hand .playable, .end-turn";
    if (target) root.current?.querySelector<HTMLElement>(target)?.focus({ preventScroll: true });
  }, [index, state.step]);

  const playAt = (place: string) => {
    const move = `${chosen?.name}@${place}`;
    return moves.includes(move) ? () => session.play(move) : undefined;
  };
  const choose = (at: number) => setPick({ step: state.step, index: at });
  return (
    <div class="velmar-table" ref={root} onKeyDown={(event) => event.key === "Escape" && choose(-1)}>
      <div class={classes("coach", state.verdict && "ended")} role="status">
        <h2>{state.verdict ? headline(state) : `Turn ${scene.turn} of ${scene.turns}`}</h2>
        <p>{state.verdict ? decision(scene, names) : advice(session, chosen)}</p>
        {!state.verdict && <small>Bot holds {counted(of(scene.players, other(seat)).in_hand, "card")}</small>}
      </div>
      <Field scene={scene} near={seat} names={names} before={session.beforeReply} offer={chosen && { card: chosen.name, playAt }} />
      {!state.verdict && (
        <div class="dock">
          <div class="hand" role="group" aria-label="Your hand">
            {own.hand.map((card, at) => (
              <button
                key={at}
                type="button"
                class={classes("held", playsOf(moves, card).length > 0 && "playable")}
                aria-label={describeCard(card)}
                aria-pressed={at === index}
                draggable
                onDragStart={() => choose(at)}
                onClick={() => choose(at === index ? -1 : at)}
              >
                <CardFace card={card} />
              </button>
            ))}
          </div>
          <div class="controls">
            <p class="energy">
              <strong>{own.energy}</strong> energy
            </p>
            <Button class={classes("button end-turn", moves.length === 1 && "primary")} enabled={state.turn === "you"} onClick={() => session.play("end")}>
              End turn
            </Button>
            <Button enabled={state.can_undo} onClick={session.undo}>
              Take back
            </Button>
            <Button enabled={state.turn === "you"} onClick={session.askHint}>
              Hint
            </Button>
          </div>
        </div>
      )}
      <Workings scene={scene} names={names} />
    </div>
  );
}
