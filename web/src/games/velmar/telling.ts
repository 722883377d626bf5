// Shows what has just happened one sentence at a time, on a table that is built up from the story's changes.
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { of } from "../../seats";
import { wantsCalm } from "../../ui";
import type { Location, PerSeat, Seat, Sentence, VelmarScene } from "../../wire";
import type { ShownCard } from "./scene";

/** In milliseconds. */
const times = {
  sentence: 700,
  letter: 12,
  longestSentence: 2200,
  longestTelling: 25_000,
  /** A press that was meant to skip the last sentence must not end the next turn. */
  afterwards: 500,
};

type Placed = ShownCard & { location: string; seat: Seat };

const cardsOf = ({ locations }: VelmarScene) =>
  locations.flatMap(({ rows }) => rows.flatMap(({ cards }) => cards));

/** The cards on the table during a sentence. */
function cardsDuring({ story, order }: VelmarScene, at: number): Placed[] {
  const cards = new Map<number, Placed>();
  story.forEach(({ changes = [], play, turn }, index) => {
    const isNow = index === at;
    const isFaceDown = index > at && play && order === "simultaneous" && turn === story[at]?.turn;
    if (index > at && !isFaceDown) return;
    for (const change of changes) {
      const earlier = cards.get(change.id);
      if ("gone" in change) {
        if (isNow && earlier) earlier.motion = change.gone;
        else cards.delete(change.id);
        continue;
      }
      const { id, card, location, seat } = change;
      if (earlier?.location !== location || earlier.seat !== seat) cards.delete(id);
      const motion = isFaceDown ? "hidden" : !isNow ? undefined : earlier ? "changed" : "revealed";
      cards.set(id, {
        ...card,
        id,
        final: card.final ?? card.power,
        working: "",
        fresh: false,
        location,
        seat,
        motion,
      });
    }
  });
  return [...cards.values()];
}

/**
 * The story has only lasting changes. So what ongoing abilities give stays as it was in the
 * `settled` scene, and is brought up to date when the telling ends.
 */
function sceneDuring(scene: VelmarScene, at: number, settled: VelmarScene): VelmarScene {
  const lasting = cardsDuring(settled, settled.story.length);
  const finalIn = (cards: ShownCard[], id: number) => cards.find((card) => card.id === id)?.final;
  const cards = cardsDuring(scene, at).map((card) => {
    const [whole, own] = [finalIn(cardsOf(settled), card.id), finalIn(lasting, card.id)];
    return { ...card, final: card.final + (whole ?? 0) - (own ?? whole ?? 0) };
  });
  const sum = (row: ShownCard[]) => row.reduce((total, card) => total + card.final, 0);
  const during = (location: Location, index: number): Location => {
    const earlier = settled.locations[index] ?? location;
    const row = (seat: Seat) => ({
      bonus: "",
      cards: cards.filter((card) => card.location === location.name && card.seat === seat),
    });
    const total = (seat: Seat) =>
      sum(row(seat).cards.filter(({ motion }) => motion !== "hidden" && motion !== "destroyed")) +
      of(earlier.power, seat) -
      sum(of(earlier.rows, seat).cards);
    const power: PerSeat<number> = [total(1), total(2)];
    const isToCome = scene.story.slice(at + 1).some(({ site }) => site === location.name);
    const formerSite = earlier.site?.name === location.site?.name ? null : earlier.site;
    return {
      ...location,
      site: isToCome ? formerSite : location.site,
      rows: [row(1), row(2)],
      power,
      leader: power[0] === power[1] ? null : power[0] > power[1] ? 1 : 2,
    };
  };
  return { ...scene, locations: scene.locations.map(during) };
}

/** The story without what is news to the seat, or to one of two who look together. */
function knownOf(story: Sentence[], seat: Seat | null): Sentence[] {
  return story.filter(({ news, turn }) => (seat ? !news : turn !== story.at(-1)?.turn));
}

const isShown = ({ changes, site, caused }: Sentence) => Boolean(changes ?? site ?? caused);

/** With a scene from `before`, it begins with what has happened meanwhile, as when a cover is lifted. */
export function useTelling(scene: VelmarScene, seat: Seat | null, before: VelmarScene | null) {
  const { story } = scene;
  const told = useRef(before ? knownOf(story, seat) : story);
  const settled = useRef(before ?? scene);
  /** How the latest telling began. */
  const latest = useRef<{ from: number; settled: VelmarScene } | null>(null);
  const [, redraw] = useState({});
  const [mode, setMode] = useState<"plain" | "paused" | "again" | "ending">("plain");
  // A take-back or a reveal may have changed the story's end.
  const differs = story.findIndex(({ text }, index) => text !== told.current[index]?.text);
  const isOwnPlay = differs === story.length - 1 && story[differs]?.play?.seat === seat;
  const isAsked = mode === "again" || mode === "paused";
  const next =
    differs < 0 || (isOwnPlay && !isAsked)
      ? -1
      : story.findIndex((sentence, index) => index >= differs && isShown(sentence));
  const isFresh = told.current === settled.current.story || !latest.current;
  if (next >= 0 && isFresh && !isAsked) latest.current = { from: next, settled: settled.current };
  const at = wantsCalm() && !isAsked ? -1 : next;
  if (at < 0) [told.current, settled.current] = [story, scene];

  const tellUpTo = useCallback(
    (end: number) => {
      told.current = story.slice(0, end);
      redraw({});
    },
    [story],
  );
  useEffect(() => {
    const text = story[at]?.text;
    if (text === undefined || mode === "paused") return;
    const step = () => {
      tellUpTo(at + 1);
      if (!story.slice(at + 1).some(isShown)) setMode("ending");
    };
    const share = times.longestTelling / (story.length - (latest.current?.from ?? at));
    const wanted = times.sentence + times.letter * text.length;
    const timer = setTimeout(step, Math.min(wanted, times.longestSentence, share));
    return () => clearTimeout(timer);
  }, [at, story, mode, tellUpTo]);
  useEffect(() => {
    if (mode !== "ending") return;
    const timer = setTimeout(setMode, times.afterwards, "plain");
    return () => clearTimeout(timer);
  }, [mode]);

  const start = latest.current;
  return {
    sentence: story[at],
    shown: at < 0 ? scene : sceneDuring(scene, at, settled.current),
    /** For what the story does not show in motion, such as hands and energy. */
    settled: settled.current,
    isPaused: mode === "paused",
    hasJustEnded: mode === "ending",
    togglePause: () => setMode(mode === "paused" ? "again" : "paused"),
    skip: () => (setMode("plain"), tellUpTo(story.length)),
    replay:
      start && story.slice(start.from).some(isShown)
        ? () => ((settled.current = start.settled), setMode("again"), tellUpTo(start.from))
        : undefined,
  };
}

export type Telling = ReturnType<typeof useTelling>;

/** Cards slide from where they last were. */
export function useSliding() {
  const root = useRef<HTMLDivElement>(null);
  const places = useRef(new Map<string, { row: Element | null; x: number; y: number }>());
  useLayoutEffect(() => {
    const origin = root.current?.getBoundingClientRect();
    if (!root.current || !origin || wantsCalm()) return;
    const earlier = places.current;
    places.current = new Map();
    for (const card of root.current.querySelectorAll<HTMLElement>(".slot > [data-card]")) {
      const slot = card.parentElement?.getBoundingClientRect() ?? origin;
      const now = { row: card.closest(".spots"), x: slot.x - origin.x, y: slot.y - origin.y };
      const then = earlier.get(card.dataset.card ?? "");
      places.current.set(card.dataset.card ?? "", now);
      if (then && then.row !== now.row)
        card.animate(
          { translate: [`${then.x - now.x}px ${then.y - now.y}px`, "0 0"], zIndex: [2, 2] },
          { duration: 450, easing: "ease-in-out" },
        );
    }
  });
  return root;
}
