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
  onChoose: (index: number) => void;
  onDrop: (card: Card, location: string) => void;
}

/** In pixels. Less is a click. */
const leastDrag = 8;

/** A card is picked, or dragged to a location by mouse, pen or finger. */
export function Hand({ cards, chosen, hinted, isPlayable, onChoose, onDrop }: Props) {
  const grip = useRef<{ x: number; y: number; isDrag: boolean } | null>(null);
  const [offset, setOffset] = useState<string | null>(null);
  const hasDragged = useRef(false);

  const move = (event: PointerEvent, index: number) => {
    const start = grip.current;
    if (!start) return;
    const [x, y] = [event.pageX - start.x, event.pageY - start.y];
    if (!start.isDrag && Math.hypot(x, y) < leastDrag) return;
    if (!start.isDrag) onChoose(index);
    start.isDrag = hasDragged.current = true;
    setOffset(`${x}px ${y}px`);
  };
  const release = (event: PointerEvent, card: Card) => {
    const under =
      grip.current?.isDrag && event.type === "pointerup"
        ? document.elementsFromPoint(event.clientX, event.clientY)
        : [];
    const location = under.map((element) => element.getAttribute("data-location")).find(Boolean);
    grip.current = null;
    setOffset(null);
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
          onPointerMove={(event) => move(event, index)}
          onPointerUp={(event) => release(event, card)}
          onPointerCancel={(event) => release(event, card)}
          onDragStart={(event) => event.preventDefault()}
          onClick={(event) =>
            (hasDragged.current && event.detail > 0) || onChoose(index === chosen ? -1 : index)
          }
        >
          <CardFace card={card} />
        </button>
      ))}
    </div>
  );
}
