// Shows what has just happened one sentence at a time, on a table that is built up from the story's changes.
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { wantsCalm } from "../../ui";
import type { Seat, Sentence, VelmarScene } from "../../wire";
import type { ShownCard } from "./scene";

const beat = 750;
const longestTelling = 7000;

type Placed = ShownCard & { location: string; seat: Seat };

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

function sceneDuring(scene: VelmarScene, at: number): VelmarScene {
  const cards = cardsDuring(scene, at);
  const row = (name: string, seat: Seat) => ({
    bonus: "",
    cards: cards.filter((card) => card.location === name && card.seat === seat),
  });
  return {
    ...scene,
    locations: scene.locations.map((location) => ({
      ...location,
      rows: [row(location.name, 1), row(location.name, 2)],
    })),
  };
}

/** The story without what is news to the seat, or to one of two who look together. */
function knownOf(story: Sentence[], seat: Seat | null): Sentence[] {
  return story.filter(({ news, turn }) => (seat ? !news : turn !== story.at(-1)?.turn));
}

/** `hasWaited` begins it with what has happened meanwhile, as when a cover is lifted. */
export function useTelling(scene: VelmarScene, seat: Seat | null, hasWaited: boolean) {
  const { story } = scene;
  const told = useRef(hasWaited ? knownOf(story, seat) : story);
  const [, redraw] = useState({});
  // A take-back or a reveal may have changed the story's end.
  const differs = story.findIndex(({ text }, index) => text !== told.current[index]?.text);
  const isOwnPlay = differs === story.length - 1 && story[differs]?.play?.seat === seat;
  const at =
    differs < 0 || isOwnPlay || wantsCalm()
      ? -1
      : story.findIndex(({ changes }, index) => index >= differs && changes);
  if (at < 0) told.current = story;
  const tellUpTo = useCallback(
    (end: number) => {
      told.current = story.slice(0, end);
      redraw({});
    },
    [story],
  );
  useEffect(() => {
    if (at < 0) return;
    const timer = setTimeout(
      () => tellUpTo(at + 1),
      Math.min(beat, longestTelling / (story.length - at)),
    );
    return () => clearTimeout(timer);
  }, [at, story, tellUpTo]);
  return {
    sentence: story[at],
    shown: at < 0 ? scene : sceneDuring(scene, at),
    skip: () => tellUpTo(story.length),
  };
}

/** Cards slide from where they last were. */
export function useSliding() {
  const root = useRef<HTMLDivElement>(null);
  const places = useRef(new Map<string, { row: Element | null; x: number; y: number }>());
  useLayoutEffect(() => {
    const origin = root.current?.getBoundingClientRect();
    if (!root.current || !origin || wantsCalm()) return;
    const earlier = places.current;
    places.current = new Map();
    for (const card of root.current.querySelectorAll<HTMLElement>("[data-card]")) {
      const parent = card.offsetParent?.getBoundingClientRect() ?? origin;
      const now = {
        row: card.parentElement,
        x: parent.x - origin.x + card.offsetLeft,
        y: parent.y - origin.y + card.offsetTop,
      };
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
