import { of, other } from "../../seats";
import { Button, capital, classes } from "../../ui";
import type { Card, Location, PerSeat, Seat, VelmarScene } from "../../wire";
import { hueOf, Skyline } from "./art";
import { CardFace, LocationFace } from "./card";
import { Reader } from "./reading";
import type { ShownCard } from "./scene";
import { useSliding } from "./telling";

/** The card that is about to be played. */
interface Offer {
  card: string;
  isLive: boolean;
  /** How to play it at a location, if it can be. */
  playAt: (place: string) => (() => void) | undefined;
  /** Why it cannot be. */
  faults?: Record<string, string>;
  /** The location over which it is being dragged. */
  over?: string;
}

interface FieldProps {
  scene: VelmarScene;
  /** The seat that is drawn at the bottom. */
  near: Seat;
  names: PerSeat<string>;
  /** Cards that it lacks are shown as new. */
  before?: VelmarScene | null;
  /** No card is then marked as new. */
  isTelling?: boolean;
  hinted?: string;
  offer?: Offer;
}

/** A small card that can be read large. */
export function Slot({ card, isNew }: { card: Card & Partial<ShownCard>; isNew?: boolean }) {
  return (
    <div class="slot">
      <CardFace card={card} isNew={isNew} />
      {card.motion !== "hidden" && (
        <Reader name={card.name}>
          <CardFace card={{ ...card, motion: undefined }} isLarge />
          {card.working && <p>{`Power ${card.final}: ${card.working}.`}</p>}
        </Reader>
      )}
    </div>
  );
}

function Banner({ location: { name, site }, turn }: { location: Location; turn: number }) {
  const rule = site?.ability?.text ?? <em>{site?.flavour}</em>;
  return (
    <div class={classes("site", site === null && "unknown")}>
      <Skyline place={name} site={site?.name} />
      <h3>
        <bdi>{site === undefined ? capital(name) : (site?.name ?? "Unknown")}</bdi>
      </h3>
      {site !== undefined && <p>{site ? rule : `Revealed in turn ${turn}.`}</p>}
      {site && (
        <Reader name={site.name}>
          <LocationFace location={site} />
        </Reader>
      )}
    </div>
  );
}

function Target({ offer, place }: { offer: Offer; place: string }) {
  const play = offer.playAt(place);
  const fault = offer.faults?.[place];
  if (!play) return fault ? <p class="closed">{capital(fault)}.</p> : null;
  return (
    <Button
      class={classes("target", offer.over === place && "over")}
      enabled={offer.isLive}
      label={`Play ${offer.card} at the ${place}`}
      onClick={play}
    >
      <span>Play here</span>
    </Button>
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
      <div
        class={classes("spots", seat !== near && "far")}
        role="group"
        aria-label={`Cards of ${of(names, seat)}`}
      >
        {Array.from({ length: scene.spots }, (_, at) => {
          const card = cards[at];
          return card ? (
            <Slot key={card.id} card={card} isNew={card.fresh || hasCome(card.id)} />
          ) : (
            <span key={`spot ${at}`} class="spot" />
          );
        })}
      </div>
    );
  };
  const total = ({ power, leader }: Location, seat: Seat) => (
    <span class={classes("total", seat === near ? "near" : "far", leader === seat && "leads")}>
      <strong key={of(power, seat)}>{of(power, seat)}</strong>
      <bdi>{of(names, seat)}</bdi>
      {leader === seat && <span class="unseen">in the lead</span>}
    </span>
  );
  return (
    <div class="field-of-play" ref={root}>
      {scene.locations.map((location, index) => (
        <section
          key={location.name}
          class={classes(
            "location",
            location.name,
            location.leader && (location.leader === near ? "ours" : "theirs"),
            location.name === hinted && "hinted",
          )}
          style={location.site ? { "--hue": hueOf(location.site.name) } : {}}
          aria-label={`${capital(location.name)} location`}
          data-location={location.name}
        >
          {side(location, index, other(near))}
          <div class="banner">
            {total(location, other(near))}
            <Banner key={location.site?.name} location={location} turn={index + 1} />
            {total(location, near)}
          </div>
          {side(location, index, near)}
          {offer && <Target offer={offer} place={location.name} />}
        </section>
      ))}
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
