import { useRef, useState } from "preact/hooks";
import { classes } from "../../ui";
import type { Card } from "../../wire";
import { CardFace, describeCard } from "./card";

interface Props {
  cards: Card[];
  /** Indexes, or -1. */
  chosen: number;
  hinted: number;
  isPlayable: (card: Card) => boolean;
  /** It is drawn later in the story that is being told. */
  isToCome: (card: Card) => boolean;
  onChoose: (index: number) => void;
  /** With the location under a dragged card, which may be "", and with null at the drag's end. */
  onDrag: (location: string | null) => void;
  onDrop: (card: Card, location: string) => void;
}

/** A large copy for the eye alone. */
export function Peek({ card }: { card: Card }) {
  return (
    <span class="peek" aria-hidden="true">
      <CardFace card={card} isLarge />
    </span>
  );
}

/** In pixels. Less is a click. */
const leastDrag = 8;

const locationUnder = ({ clientX, clientY }: PointerEvent): string =>
  document
    .elementsFromPoint(clientX, clientY)
    .map((element) => element.getAttribute("data-location"))
    .find(Boolean) ?? "";

/** A card is picked, or dragged to a location by mouse, pen or finger. */
export function Hand({
  cards,
  chosen,
  hinted,
  isPlayable,
  isToCome,
  onChoose,
  onDrag,
  onDrop,
}: Props) {
  const grip = useRef<{ x: number; y: number; isDrag: boolean } | null>(null);
  const [offset, setOffset] = useState<string | null>(null);
  const [hovered, setHovered] = useState(-1);
  const hasDragged = useRef(false);

  const move = (event: PointerEvent, index: number) => {
    const start = grip.current;
    if (!start) return;
    const [x, y] = [event.pageX - start.x, event.pageY - start.y];
    if (!start.isDrag && Math.hypot(x, y) < leastDrag) return;
    if (!start.isDrag) onChoose(index);
    start.isDrag = hasDragged.current = true;
    setOffset(`${x}px ${y}px`);
    onDrag(locationUnder(event));
  };
  const release = (event: PointerEvent, card: Card) => {
    const location = grip.current?.isDrag && event.type === "pointerup" && locationUnder(event);
    grip.current = null;
    setOffset(null);
    onDrag(null);
    if (location) onDrop(card, location);
  };
  return (
    <div class="hand" role="group" aria-label="Your hand">
      {cards.map((card, index) => (
        <button
          key={index}
          type="button"
          class={classes(
            "held",
            isPlayable(card) && "playable",
            isToCome(card) && "to-come",
            index === hinted && "hinted",
            index === chosen && offset && "dragged",
          )}
          style={{ translate: index === chosen ? offset : null }}
          aria-label={describeCard(card)}
          aria-pressed={index === chosen}
          onPointerDown={(event) => {
            hasDragged.current = false;
            if (!isPlayable(card) || event.button !== 0) return;
            grip.current = { x: event.pageX, y: event.pageY, isDrag: false };
            event.currentTarget.setPointerCapture(event.pointerId);
          }}
          onPointerEnter={(event) => event.pointerType === "mouse" && setHovered(index)}
          onPointerLeave={() => setHovered(-1)}
          onPointerMove={(event) => move(event, index)}
          onPointerUp={(event) => release(event, card)}
          onPointerCancel={(event) => release(event, card)}
          onDragStart={(event) => event.preventDefault()}
          onClick={(event) =>
            (hasDragged.current && event.detail > 0) || onChoose(index === chosen ? -1 : index)
          }
        >
          <CardFace card={card} />
          {index === hovered && chosen < 0 && <Peek card={card} />}
        </button>
      ))}
    </div>
  );
}
