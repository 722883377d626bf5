import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { of, other } from "../../seats";
import { useEffectEvent } from "../../effects";
import type { TableProps } from "../../game";
import { headline, isRivalDone, isTogether, namesAt, nearSeat } from "../../play/words";
import { Button, classes, counted } from "../../ui";
import type { Card, GameState, VelmarScene } from "../../wire";
import { advice, playsOf } from "./advice";
import { Gallery } from "./art";
import { decision, Field, Workings } from "./field";
import { Hand } from "./hand";
import { moveOf } from "./scene";
import { History, Piles, Sentences } from "./story";
import { useTelling } from "./telling";

function Coach({ session, chosen }: TableProps<VelmarScene> & { chosen?: Card }) {
  const { state } = session;
  const { scene, verdict } = state;
  const names = namesAt(state);
  const far = other(nearSeat(state));
  if (verdict) {
    return (
      <div class="coach ended" role="status">
        <h2>{headline(state)}</h2>
        <p>{verdict.ending === "played" && decision(scene, names)}</p>
      </div>
    );
  }
  const precedence =
    scene.first && scene.order === "simultaneous"
      ? ` · ${scene.first === state.seat ? "Your" : `${of(names, scene.first)}'s`} cards act first`
      : "";
  const isWaitedFor = scene.order === "simultaneous" && isRivalDone(state);
  return (
    <div class="coach" role="status">
      <h2>{`Turn ${scene.turn} of ${scene.turns}`}</h2>
      <p>{advice(session, chosen)}</p>
      <small
        class={classes(isWaitedFor && "waiting")}
      >{`${of(names, far)} ${isWaitedFor ? "has ended the turn" : `holds ${counted(of(scene.players, far).in_hand, "card")}`}${precedence}`}</small>
    </div>
  );
}

function Controls({ session }: TableProps<VelmarScene>) {
  const { state, mayPlay } = session;
  const mustAsk = !state.bot && !isTogether(state) && state.scene.order !== "simultaneous";
  return (
    <div class="controls">
      <p class="energy">
        <strong>{of(state.scene.players, nearSeat(state)).energy}</strong> energy
      </p>
      <Button
        class={classes(
          "button end-turn",
          (state.moves.length === 1 || session.hint === "end") && "primary",
        )}
        isOnce
        enabled={mayPlay}
        onClick={() => session.play("end")}
      >
        End turn
      </Button>
      <Button
        enabled={state.can_undo && !session.isBusy}
        onClick={() => session.act({ kind: "undo" })}
      >
        {mustAsk ? "Ask to take back" : "Take back"}
      </Button>
      {state.bot && (
        <Button enabled={mayPlay} onClick={() => session.act({ kind: "hint" })}>
          Hint
        </Button>
      )}
    </div>
  );
}

/** A story that is told to neither seat knows them only by number. */
function withNames({ scene, seat, players }: GameState<VelmarScene>): VelmarScene {
  if (seat) return scene;
  const named = (text: string) =>
    text.replace(/\bPlayer ([12])\b/g, (_, number) => players[number - 1] ?? "");
  return { ...scene, story: scene.story.map((told) => ({ ...told, text: named(told.text) })) };
}

export function Table({ session }: TableProps<VelmarScene>) {
  const { state, hint } = session;
  const { seat, moves } = state;
  const scene = useMemo(() => withNames(state), [state]);
  const { hand } = of(scene.players, nearSeat(state));
  const names = namesAt(state);
  const { sentence, shown, skip } = useTelling(scene, seat, session.beforeReply !== null);
  const [pick, setPick] = useState({ step: -1, index: -1 });
  const index = pick.step === state.step ? pick.index : -1;
  const chosen = hand[index];
  const root = useRef<HTMLDivElement>(null);
  const focus = (selector: string, at = 0) =>
    root.current?.querySelectorAll<HTMLElement>(selector)[at]?.focus({ preventScroll: true });

  // The keyboard goes from a card to the locations, and from there back to the hand.
  const moveFocus = useEffectEvent(() => {
    if (chosen) focus(".target");
    else if (document.activeElement === document.body && pick.step >= 0)
      focus(".hand .playable, .end-turn");
  });
  useLayoutEffect(() => moveFocus(), [index, state.step]);

  // On a small screen, the far side's cards would lie under the message.
  const isTelling = sentence !== undefined;
  useLayoutEffect(() => {
    if (isTelling && (root.current?.getBoundingClientRect().top ?? 0) < 0)
      root.current?.scrollIntoView();
  }, [isTelling]);

  const playOf = (card: Card, place: string) => {
    const move = moveOf(moves, card, place);
    return move ? () => session.play(move) : undefined;
  };
  const choose = (at: number) => {
    skip();
    setPick({ step: state.step, index: at });
  };
  const putBack = () => {
    focus(".held", index);
    choose(-1);
  };
  const hintedPlace = hint?.split("@")[1];
  const table = (
    <div class="velmar-table" ref={root} onKeyDown={(event) => event.key === "Escape" && putBack()}>
      {sentence ? (
        <div class="coach telling">
          <h2>{`Turn ${sentence.turn} of ${scene.turns}`}</h2>
          <p>{sentence.text}</p>
          <Button onClick={skip}>Skip</Button>
        </div>
      ) : (
        <Coach session={session} chosen={chosen} />
      )}
      <Field
        scene={shown}
        near={nearSeat(state)}
        names={names}
        isTelling={isTelling}
        before={session.beforeReply}
        hinted={hintedPlace}
        offer={
          chosen && {
            card: chosen.name,
            isLive: session.mayPlay,
            playAt: (place) => playOf(chosen, place),
          }
        }
      />
      {seat && !state.verdict && (
        <div class="dock">
          <Hand
            cards={hand}
            chosen={index}
            hinted={hand.findIndex((card) => playsOf(moves, card).some((move) => move === hint))}
            isPlayable={(card) => playsOf(moves, card).length > 0}
            onChoose={choose}
            onDrop={(card, place) => playOf(card, place)?.()}
          />
          <Controls session={session} />
        </div>
      )}
      {scene.first && (
        <Sentences story={scene.story.filter(({ news }) => news)} label="What has just happened" />
      )}
      <Workings scene={scene} names={names} />
      <Piles scene={scene} names={names} />
      <History {...scene} />
    </div>
  );
  return <Gallery.Provider value={scene.pictures}>{table}</Gallery.Provider>;
}
