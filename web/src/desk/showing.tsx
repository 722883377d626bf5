// What the room sees: the projector, and paper.
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Problem, Tabs } from "../ui";
import type { Desk } from "../wire";
import { useEvent, useEvents } from "./event";
import type { KeptEvent } from "./history";
import { Pairings, Slips } from "./pairings";
import { currentOf, roundsOf } from "./rounds";
import { headingOf, Standings } from "./standings";

const papers = ["Pairings", "Result slips", "Standings", "All rounds"] as const;

function Sheet({ desk, kind }: { desk: Desk; kind: (typeof papers)[number] }) {
  const rounds = roundsOf(desk);
  const round = currentOf(rounds);
  const heading = (text: string) => (
    <h2>
      {text} <small dir="auto">{desk.settings.title}</small>
    </h2>
  );
  if (!round) return <p>Nothing has been paired yet.</p>;
  if (kind === "Result slips") return <Slips desk={desk} round={round} />;
  if (kind === "Standings")
    return (
      <section>
        {heading(headingOf(desk))}
        <Standings desk={desk} />
      </section>
    );
  return (
    <>
      {(kind === "Pairings" ? [round] : rounds).map((one) => (
        <section key={one.title}>
          {heading(one.title)}
          <Pairings round={one} />
        </section>
      ))}
    </>
  );
}

export function Paper({ desk }: { desk: Desk }) {
  const [kind, setKind] = useState<(typeof papers)[number]>("Pairings");
  return (
    <>
      <div class="actions">
        <Tabs names={papers} value={kind} onChange={setKind} />
        <Button class="button primary" onClick={() => print()}>
          Print
        </Button>
      </div>
      <div class="printout">
        <Sheet desk={desk} kind={kind} />
      </div>
    </>
  );
}

const secondsOnScreen = 10;

function Wall({ event }: { event: KeptEvent }) {
  const { desk, problem } = useEvent(event);
  const [wanted, setWanted] = useState<"Automatic" | "Pairings" | "Standings">("Automatic");
  const wall = useRef<HTMLDivElement>(null);
  // Nobody stands at the projector to scroll a long table.
  useEffect(() => {
    const timer = setInterval(() => {
      if (!wall.current) return;
      const { scrollTop, scrollHeight, clientHeight } = wall.current;
      const isAtEnd = scrollTop + clientHeight >= scrollHeight - 2;
      wall.current.scrollTo({ top: isAtEnd ? 0 : scrollTop + 0.7 * clientHeight });
    }, 1000 * secondsOnScreen);
    return () => clearInterval(timer);
  }, []);
  const timely = desk?.rows.some(({ score }) => !score) ? "Pairings" : "Standings";
  const kind = wanted === "Automatic" ? timely : wanted;
  useEffect(() => void wall.current?.scrollTo({ top: 0 }), [kind]);
  return (
    <div class="wall" ref={wall}>
      <Tabs
        names={["Automatic", "Pairings", "Standings"] as const}
        value={wanted}
        onChange={setWanted}
      />
      <Problem message={problem} />
      {desk && <Sheet desk={desk} kind={kind} />}
    </div>
  );
}

/** A window of its own, which follows the desk. */
export function ProjectorPage({ id }: { id: string }) {
  const events = useEvents();
  const event = events?.find((one) => one.id === id);
  if (!events) return null;
  return event ? <Wall event={event} /> : <Problem message="This browser has no such event." />;
}
