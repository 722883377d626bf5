import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Glyph } from "../ui";

/** In milliseconds. A second tap of whoever has just finished must not lift it. */
const settling = 500;

interface Props {
  /** Who is to look next. Null is both. */
  name: string | null;
  onLift: () => void;
  /** What they will find. */
  children: ComponentChildren;
}

/** It stands in place of whatever is secret, while a device changes hands. */
export function Cover({ name, onLift, children }: Props) {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSettled, settling, true);
    return () => clearTimeout(timer);
  }, []);
  const person = <bdi>{name}</bdi>;
  return (
    <section class="panel cover">
      <div role="status">
        <Glyph path="M17 7h14v34H17zM22 36h4M11 18l-6 6 6 6M37 18l6 6-6 6" />
        <h2>{name ? <>Pass the device to {person}</> : "Look together"}</h2>
        <p>{children}</p>
      </div>
      <Button class="button primary large" isOnce enabled={isSettled} onClick={onLift}>
        <span>{name ? <>I am {person}</> : "Show the result"}</span>
      </Button>
    </section>
  );
}
