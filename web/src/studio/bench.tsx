// Any cards anywhere, to see what a play does.
import { useAnswer } from "../answer";
import { call } from "../api";
import { Gallery } from "../games/velmar/art";
import { Field, Workings } from "../games/velmar/field";
import { spoken } from "../games/velmar/scene";
import { Piles, Sentences } from "../games/velmar/story";
import { seats } from "../seats";
import { ofTab, useStored } from "../storage";
import { Button, Problem } from "../ui";
import type { Card, CardFile, PerSeat } from "../wire";
import { withValue } from "./design";
import { Select } from "./form";
import { Pile } from "./pile";
import { useWorkshop } from "./workshop";

const places = ["left", "center", "right"];
const zones = ["hand", ...places, "deck", "discarded"];
const names: PerSeat<string> = ["Player 1", "Player 2"];

interface Layout {
  turn: number;
  energy: number;
  seed: number;
  /** "" for none. */
  locations: string[];
  players: Record<string, string[]>[];
}

const blank = (set: CardFile, first: string[]): Layout => ({
  turn: Math.min(3, Number(set.rules.turns)),
  energy: 10,
  seed: 0,
  locations: ["", "", ""],
  players: [first, []].map((hand) => ({
    ...Object.fromEntries(zones.map((zone) => [zone, []])),
    hand,
    deck: set.cards.flatMap(({ name, token }) => (token ? [] : name)).slice(0, 3),
  })),
});

/** Without what the set no longer has. */
function within(set: CardFile, { locations, players, ...layout }: Layout): Layout {
  const isCard = (name: string) => set.cards.some((card) => card.name === name);
  return {
    ...layout,
    locations: locations.map((name) =>
      set.locations?.some((site) => site.name === name) ? name : "",
    ),
    players: players.map((own) =>
      Object.fromEntries(zones.map((zone) => [zone, own[zone]?.filter(isCard) ?? []])),
    ),
  };
}

const heldAs = ({ name, cost, price = cost, power, final = power }: Card) =>
  `${name} (${price}/${final})`;

function LayoutForm({ layout, onChange }: { layout: Layout; onChange: (layout: Layout) => void }) {
  const { set } = useWorkshop();
  const cards = set.cards.map(({ name }) => name);
  const sites = ["", ...(set.locations ?? []).map(({ name }) => name)];
  const number = (key: "turn" | "energy", least: number, most: number) => (
    <Select
      label={key}
      options={Array.from({ length: most - least + 1 }, (_, at) => `${key} ${least + at}`)}
      at={layout[key] - least}
      onChange={(at) => onChange({ ...layout, [key]: least + at })}
    />
  );
  return (
    <section class="panel fields" aria-label="The layout">
      <div class="row">
        {number("turn", 1, Number(set.rules.turns))}
        {number("energy", 0, 20)}
      </div>
      {sites.length > 1 &&
        places.map((place, at) => (
          <div key={place} class="row">
            <span>{place}</span>
            <Select
              label={`The ${place} location`}
              options={sites.map((name) => name || "no rule")}
              at={sites.indexOf(layout.locations[at] ?? "")}
              onChange={(site) => onChange(withValue(layout, ["locations", at], sites[site]))}
            />
          </div>
        ))}
      {seats.map((seat) => (
        <div key={seat}>
          <h3>Player {seat}</h3>
          {zones.map((zone) => (
            <div key={zone} class="row">
              <span>{zone}</span>
              <Pile
                label={`Player ${seat}: ${zone}`}
                cards={layout.players[seat - 1]?.[zone] ?? []}
                offered={cards}
                onChange={(next) => onChange(withValue(layout, ["players", seat - 1, zone], next))}
              />
            </div>
          ))}
        </div>
      ))}
    </section>
  );
}

/** The plays are made again whenever a card or the layout changes. `card` is the first in the hand. */
export function Bench({ id, card }: { id: string; card?: string }) {
  const { set } = useWorkshop();
  const fresh = { layout: blank(set, card ? [card] : []), moves: [] as string[] };
  const [kept, keep] = useStored(`studio.bench.${id}`, fresh, ofTab);
  const layout = within(set, kept.layout);
  const body = { set, bench: layout, moves: kept.moves };
  const { value, isCurrent, problem, retry } = useAnswer(JSON.stringify(body), () =>
    call("POST velmar/bench", { body }),
  );
  const moves = kept.moves.slice(0, value?.made);
  const scene = value?.scene;
  const play = (next: string[]) => keep({ layout, moves: next });
  const mover = scene?.mover && scene.players[scene.mover - 1];
  return (
    <div class="bench">
      <div class="velmar-table">
        <Problem message={problem} onRetry={retry} />
        {scene && (
          <Gallery.Provider value={scene.pictures}>
            <Field
              scene={{
                ...scene,
                locations: scene.locations.map((one, at) => ({
                  ...one,
                  site: one.site ?? (layout.locations[at] ? null : undefined),
                })),
              }}
              near={1}
              names={names}
            />
            <p role="status">
              {mover
                ? `Turn ${scene.turn}. Player ${scene.mover} has ${mover.energy} energy.`
                : "The game is over."}
              {scene.players.map(
                ({ hand }, at) =>
                  ` Player ${at + 1} holds ${hand.map(heldAs).join(", ") || "nothing"}.`,
              )}
            </p>
            <div class="actions pile-form" role="group" aria-label="The plays">
              {value.moves.map((move) => (
                <Button
                  key={move}
                  enabled={isCurrent}
                  isOnce
                  onClick={() => play([...moves, move])}
                >
                  {move === "end" ? "End turn" : spoken(move)}
                </Button>
              ))}
            </div>
            <div class="actions">
              <Button
                class="button quiet"
                enabled={moves.length > 0}
                onClick={() => play(moves.slice(0, -1))}
              >
                Take back
              </Button>
              <Button
                class="button quiet"
                enabled={moves.length > 0}
                onClick={() => keep({ layout: { ...layout, seed: layout.seed + 1 }, moves })}
              >
                Other luck
              </Button>
              <Button class="button quiet" onClick={() => keep(fresh)}>
                Clear
              </Button>
            </div>
            <Sentences story={scene.story} label="What happened" />
            <Workings scene={scene} names={names} />
            <Piles scene={scene} names={names} />
          </Gallery.Provider>
        )}
      </div>
      <LayoutForm layout={layout} onChange={(next) => keep({ layout: next, moves })} />
    </div>
  );
}
