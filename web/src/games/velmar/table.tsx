import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { of, other, type PerSeat } from "../../api";
import { headline, type TableProps } from "../../game";
import type { Session } from "../../session";
import { Button, classes, counted } from "../../ui";
import { Gallery } from "./art";
import { CardFace, describeCard } from "./card";
import { decision, Field, Workings } from "./field";
import { spoken, wordOf, type Card, type Choices, type Scene } from "./scene";
import { History, Piles, Sentences } from "./story";

const playsOf = (moves: string[], card: Card) => moves.filter((move) => move.startsWith(`${wordOf(card)}@`));

function botsPlays({ state, beforeReply }: Session<Scene>): string {
  if (!beforeReply || state.scene.first) return "";
  const plays = state.scene.story.flatMap(({ news, play }) => (news && play?.seat === other(state.seat) ? `${play.card} (${play.location})` : []));
  if (plays.length > 0) return `The bot played ${plays.join(", ")}. `;
  return state.scene.order === "simultaneous" ? "" : "The bot played nothing. ";
}

/** What to do next, for someone who has never seen the game. */
function advice(session: Session<Scene>, chosen?: Card): string {
  const { state, hint } = session;
  const { energy } = of(state.scene.players, state.seat);
  if (state.turn === "bot") return "The bot is playing…";
  if (hint) return hint === "end" ? "Hint: end the turn." : `Hint: play ${spoken(hint)}.`;
  if (chosen) {
    const ability = chosen.ability ? ` ${chosen.ability.text}` : "";
    if (playsOf(state.moves, chosen).length > 0) return `Choose a location for ${chosen.name}.${ability}`;
    const price = chosen.price ?? chosen.cost;
    if (price <= energy) return `No location is open to ${chosen.name} now.${ability}`;
    return `${chosen.name} costs ${price}, and you have ${energy} energy.${ability}`;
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
    const move = `${chosen && wordOf(chosen)}@${place}`;
    return moves.includes(move) ? () => session.play(move) : undefined;
  };
  const choose = (at: number) => setPick({ step: state.step, index: at });
  const isFirst = scene.first === seat;
  const precedence = scene.first && scene.order === "simultaneous" ? ` · ${isFirst ? "Your" : "Its"} cards act first` : "";
  const table = (
    <div class="velmar-table" ref={root} onKeyDown={(event) => event.key === "Escape" && choose(-1)}>
      <div class={classes("coach", state.verdict && "ended")} role="status">
        <h2>{state.verdict ? headline(state) : `Turn ${scene.turn} of ${scene.turns}`}</h2>
        <p>{state.verdict ? decision(scene, names) : advice(session, chosen)}</p>
        {!state.verdict && <small>Bot holds {counted(of(scene.players, other(seat)).in_hand, "card") + precedence}</small>}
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
      {scene.first && <Sentences story={scene.story.filter(({ news }) => news)} label="What has just happened" />}
      <Workings scene={scene} names={names} />
      <Piles scene={scene} names={names} />
      <History {...scene} />
    </div>
  );
  return <Gallery.Provider value={scene.pictures}>{table}</Gallery.Provider>;
}
