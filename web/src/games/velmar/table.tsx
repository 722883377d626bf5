import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { of, other } from "../../seats";
import { useEffectEvent } from "../../effects";
import type { TableProps } from "../../game";
import { headline, isRivalDone, isTogether, namesAt, nearSeat } from "../../play/words";
import { Button, classes, counted, Glyph } from "../../ui";
import type { Card, GameState, VelmarScene } from "../../wire";
import { advice, commonFault, playsOf } from "./advice";
import { Gallery } from "./art";
import { decision, Field, Workings } from "./field";
import { Hand, Peek } from "./hand";
import { moveOf } from "./scene";
import { History, Piles, Sentences } from "./story";
import { useTelling, type Telling } from "./telling";

type PartProps = TableProps<VelmarScene> & { telling: Telling };

function Ending({ state }: { state: GameState<VelmarScene> }) {
  const { scene, verdict, seat } = state;
  const isLost = seat && verdict?.winner === other(seat);
  return (
    <div class={classes("coach ended", verdict?.winner && (isLost ? "lost" : "won"))} role="status">
      <h2>{headline(state)}</h2>
      <p>{verdict?.ending === "played" && decision(scene, namesAt(state))}</p>
    </div>
  );
}

function Coach({ session, telling, chosen }: PartProps & { chosen?: Card }) {
  const { state } = session;
  const { scene } = state;
  const { sentence, replay } = telling;
  const far = other(nearSeat(state));
  const rival = of(namesAt(state), far);
  const first = of(namesAt(state), scene.first ?? 1);
  const isWaitedFor = scene.order === "simultaneous" && isRivalDone(state);
  // The story below is what a screen reader hears of a telling.
  return (
    <div class={classes("coach", sentence && "telling")} role="status" aria-busy={!!sentence}>
      <h2>{`Turn ${sentence?.turn ?? scene.turn} of ${scene.turns}`}</h2>
      <small class={classes(isWaitedFor && "waiting")}>
        {`${rival} ${isWaitedFor ? "has ended the turn" : `holds ${counted(of(telling.settled.players, far).in_hand, "card")}`}`}
        {!sentence && scene.first && scene.order === "simultaneous" && ` · ${first} first`}
      </small>
      <p>
        {sentence?.text ?? advice(session, chosen)}
        {chosen?.ability && <span class="reminder"> {chosen.ability.text}</span>}
      </p>
      {(sentence ?? replay) && (
        <Button
          class="button round"
          label={sentence ? (telling.isPaused ? "Go on" : "Pause") : "Show it again"}
          onClick={() => (sentence ? telling.togglePause() : replay?.())}
        >
          <Glyph path={sentence ? (telling.isPaused ? signs.play : signs.pause) : signs.again} />
        </Button>
      )}
    </div>
  );
}

const signs = {
  play: "M17 12v24l20-12z",
  pause: "M18 13v22M30 13v22",
  again: "M12 27a13 13 0 1 0 3-11M14 8v9h9",
};

/** While a story is told, the place of End turn skips it. */
function Controls({ session, telling }: PartProps) {
  const { state, mayPlay } = session;
  const { scene } = state;
  const isTelling = telling.sentence !== undefined;
  const mustAsk = !state.bot && !isTogether(state) && scene.order !== "simultaneous";
  const isDue = !isTelling && mayPlay && (state.moves.length === 1 || session.hint === "end");
  return (
    <>
      <div class="helps">
        <Button
          enabled={state.can_undo && !session.isBusy}
          onClick={() => (telling.skip(), session.act({ kind: "undo" }))}
        >
          {mustAsk ? "Ask to take back" : "Take back"}
        </Button>
        {state.bot && (
          <Button enabled={mayPlay} onClick={() => (telling.skip(), session.act({ kind: "hint" }))}>
            Hint
          </Button>
        )}
      </div>
      <p class="energy">
        <strong>{of(telling.settled.players, nearSeat(state)).energy}</strong> <span>energy</span>
      </p>
      <Button
        class={classes("end-turn", isDue && "due", isTelling && "skip")}
        isOnce
        enabled={isTelling || (mayPlay && !telling.hasJustEnded)}
        onClick={isTelling ? telling.skip : () => session.play("end")}
      >
        {isTelling ? "Skip" : "End turn"}
        <small aria-hidden="true">{`${telling.sentence?.turn ?? scene.turn} / ${scene.turns}`}</small>
      </Button>
    </>
  );
}

/** The stage takes what is left of the screen, under whatever the page has above it. */
function useRoom() {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const measure = () => {
      const top = (stage.current?.getBoundingClientRect().top ?? 0) + scrollY;
      stage.current?.style.setProperty("--above", `${top}px`);
    };
    measure();
    // Within the observer's call, a new height would be reported as a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);
  return stage;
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
  const telling = useTelling(scene, seat, session.beforeReply);
  const isTelling = telling.sentence !== undefined;
  const isOver = state.verdict !== undefined && !isTelling;
  const [over, setOver] = useState<string | null>(null);
  const [pick, setPick] = useState({ step: -1, index: -1 });
  const index = pick.step === state.step ? pick.index : -1;
  const chosen = hand[index];
  const stage = useRoom();
  const focus = (selector: string, at = 0) =>
    stage.current?.querySelectorAll<HTMLElement>(selector)[at]?.focus({ preventScroll: true });

  // The keyboard goes from a card to the locations, and from there back to the hand.
  const moveFocus = useEffectEvent(() => {
    if (chosen) focus(".target");
    else if (document.activeElement === document.body && pick.step >= 0)
      focus(".hand .playable, .end-turn");
  });
  useLayoutEffect(() => moveFocus(), [index, state.step]);

  const playOf = (card: Card, place: string) => {
    const move = moveOf(moves, card, place);
    return move ? () => session.play(move) : undefined;
  };
  const choose = (at: number) => {
    telling.skip();
    setPick({ step: state.step, index: at });
  };
  const putBack = () => {
    focus(".held", index);
    choose(-1);
  };
  const before = of(telling.settled.players, nearSeat(state));
  const isToCome = ({ name }: Card) =>
    before.hand.length === before.in_hand && !before.hand.some((card) => card.name === name);
  const hintedPlace = hint?.split("@")[1];
  const table = (
    <div class="velmar-table" onKeyDown={(event) => event.key === "Escape" && chosen && putBack()}>
      <div class="stage live" ref={stage}>
        {isOver ? (
          <Ending state={state} />
        ) : (
          <Coach session={session} telling={telling} chosen={chosen} />
        )}
        <Field
          scene={telling.shown}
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
              faults: state.turn === "you" && !commonFault(chosen) ? chosen.faults : undefined,
              over: over ?? undefined,
            }
          }
        />
        {chosen && over === null && <Peek card={chosen} />}
        {seat && !isOver ? (
          <div class="dock">
            <Hand
              cards={hand}
              chosen={index}
              hinted={hand.findIndex((card) => playsOf(moves, card).some((move) => move === hint))}
              isPlayable={(card) => playsOf(moves, card).length > 0}
              isToCome={isToCome}
              onChoose={choose}
              onDrag={setOver}
              onDrop={(card, place) => playOf(card, place)?.()}
            />
            <Controls session={session} telling={telling} />
          </div>
        ) : (
          isTelling && <Button onClick={telling.skip}>Skip</Button>
        )}
      </div>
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
