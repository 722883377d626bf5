import { of, other } from "../../seats";
import { Button, capital, classes } from "../../ui";
import type { Location, PerSeat, Seat, VelmarScene } from "../../wire";
import { Skyline } from "./art";
import { CardFace } from "./card";
import { useSliding } from "./telling";

interface FieldProps {
  scene: VelmarScene;
  /** The seat that is drawn at the bottom. */
  near: Seat;
  names: PerSeat<string>;
  /** Cards that it lacks are shown as new. */
  before?: VelmarScene | null;
  /** The totals are then not those of the cards that are shown. */
  isTelling?: boolean;
  hinted?: string;
  /** The card that is about to be played, and how to play it at a location, if it can be. */
  offer?: { card: string; isLive: boolean; playAt: (place: string) => (() => void) | undefined };
}

function SiteName({ location: { name, site }, turn }: { location: Location; turn: number }) {
  if (site === undefined) return <h3>{name}</h3>;
  return (
    <div class="site" title={site?.flavour}>
      <h3>
        <bdi>{site?.name ?? "Unknown"}</bdi>
      </h3>
      <p>{site ? (site.ability?.text ?? <em>{site.flavour}</em>) : `Revealed in turn ${turn}.`}</p>
    </div>
  );
}

export function Field({ scene, near, names, before, isTelling, hinted, offer }: FieldProps) {
  const root = useSliding();
  const side = (location: Location, index: number, seat: Seat) => {
    const { cards } = of(location.rows, seat);
    const earlier = !isTelling && before?.locations[index]?.rows;
    const hasCome = (id: number) =>
      earlier && !of(earlier, seat).cards.some((card) => card.id === id);
    return (
      <div class="spots" role="group" aria-label={`Cards of ${of(names, seat)}`}>
        {Array.from({ length: scene.spots }, (_, at) => {
          const card = cards[at];
          return card ? (
            <CardFace key={card.id} card={card} isNew={card.fresh || hasCome(card.id)} />
          ) : (
            <span key={`spot ${at}`} class="spot" />
          );
        })}
      </div>
    );
  };
  const total = (location: Location, seat: Seat) => (
    <span
      class={classes(
        "total",
        !isTelling && location.leader === seat && (seat === near ? "ours" : "theirs"),
      )}
    >
      <strong>{isTelling ? "…" : of(location.power, seat)}</strong>
      <bdi>{of(names, seat)}</bdi>
    </span>
  );
  return (
    <div class="field-of-play" ref={root}>
      {scene.locations.map((location, index) => {
        const play = offer?.playAt(location.name);
        return (
          <section
            key={location.name}
            class={classes("location", location.name, location.name === hinted && "hinted")}
            aria-label={`${capital(location.name)} location`}
            data-location={location.name}
          >
            {side(location, index, other(near))}
            <div class="banner">
              <Skyline place={location.name} site={location.site?.name} />
              {total(location, other(near))}
              <SiteName location={location} turn={index + 1} />
              {total(location, near)}
            </div>
            {side(location, index, near)}
            {play && (
              <Button
                class="target"
                enabled={offer?.isLive}
                label={`Play ${offer?.card} at the ${location.name}`}
                onClick={play}
              >
                <span>Play here</span>
              </Button>
            )}
          </section>
        );
      })}
    </div>
  );
}

/** Under each location, the abilities there, and where each changed power came from. */
export function Workings({ scene, names }: { scene: VelmarScene; names: PerSeat<string> }) {
  const linesAt = (location: Location, seat: Seat) => {
    const { cards, bonus } = of(location.rows, seat);
    const line = (key: number, title: string, working: string, ability?: string) => (
      <li key={`${seat} ${key}`}>
        <strong>{title}</strong> <small>({of(names, seat)})</small> {working && `${working}. `}
        <em>{ability}</em>
      </li>
    );
    const noted = cards.filter((card) => card.ability || card.working !== "");
    return [
      ...noted.map((card, at) =>
        line(at, `${card.name} ${card.final}`, card.working, card.ability?.text),
      ),
      ...(bonus ? [line(-1, "The total", bonus)] : []),
    ];
  };
  return (
    <div class="workings">
      {scene.locations.map((location) => {
        const lines = [...linesAt(location, 1), ...linesAt(location, 2)];
        return (
          <ul
            key={location.name}
            aria-label={`Abilities at the ${location.name}`}
            data-place={location.name}
          >
            {lines}
          </ul>
        );
      })}
    </div>
  );
}

/** How the winner was found. */
export function decision({ won, power, decided_by }: VelmarScene, names: PerSeat<string>): string {
  const versus = (pair: PerSeat<number>) => `${names[0]} ${pair[0]}, ${names[1]} ${pair[1]}`;
  if (decided_by === "locations") return `Locations won: ${versus(won)}.`;
  if (decided_by === "tie")
    return `Locations are level at ${won[0]} each, and so is total power at ${power[0]}.`;
  return `Locations are level at ${won[0]} each, so total power breaks the tie: ${versus(power)}.`;
}
