import { useEffect, useRef, useState } from "preact/hooks";
import { useAttempt } from "../answer";
import { call } from "../api";
import { Button, counted, Problem } from "../ui";
import type { Tuning } from "../wire";
import { Pile } from "./decks";
import { withValue } from "./design";
import { inPlay } from "./worth";
import { useWorkshop } from "./workshop";

type Bounds = { least?: number; most?: number };

function BoundsField({
  noun,
  bounds,
  onChange,
}: {
  noun: string;
  bounds: Bounds;
  onChange: (bounds: Bounds) => void;
}) {
  const input = (key: keyof Bounds) => (
    <input
      type="number"
      aria-label={`The ${key} ${noun}`}
      placeholder="any"
      value={bounds[key] ?? ""}
      onInput={({ currentTarget: { value } }) =>
        onChange({ ...bounds, [key]: value === "" ? undefined : Number(value) })
      }
    />
  );
  return (
    <div class="row">
      <span>{noun} from</span> {input("least")} to {input("most")}
    </div>
  );
}

/** Each can be taken or left. One that has been taken goes, and comes back with Undo. */
function Offers({ tuning }: { tuning: Tuning }) {
  const { set, edit } = useWorkshop();
  const [left, leave] = useState<string[]>([]);
  const offers = tuning.edits.flatMap(({ card: name, cost, power }) => {
    const at = set.cards.findIndex((card) => card.name === name);
    const card = set.cards[at];
    const isOpen = card && !left.includes(name) && (card.cost !== cost || card.power !== power);
    return isOpen ? { at, card, next: { ...card, cost, power } } : [];
  });
  const take = (taken: typeof offers) =>
    edit(taken.reduce((all, { at, next }) => withValue(all, ["cards", at], next), set));
  return (
    <div role="group" aria-label="The edits">
      <p role="status">
        {tuning.done ? "It is done" : "It was stopped"}, with {counted(tuning.edits.length, "card")}{" "}
        to edit.
      </p>
      {offers.map((offer) => {
        const { card, next } = offer;
        const changes = (["cost", "power"] as const).flatMap((key) =>
          card[key] === next[key] ? [] : `${key} ${card[key]} → ${next[key]}`,
        );
        return (
          <div key={card.name} class="form">
            <span>
              <bdi>{card.name}</bdi>: {changes.join(", ")}
            </span>
            <Button
              class="button quiet"
              isOnce
              label={`Take the edit of ${card.name}`}
              onClick={() => take([offer])}
            >
              Take
            </Button>
            <Button
              class="button quiet"
              isOnce
              label={`Leave ${card.name}`}
              onClick={() => leave([...left, card.name])}
            >
              Leave
            </Button>
          </div>
        );
      })}
      {offers.length > 1 && <Button onClick={() => take(offers)}>Take all</Button>}
    </div>
  );
}

export function Tuner() {
  const { set, fault } = useWorkshop();
  const [chosen, lock] = useState<string[]>([]);
  const [cost, setCost] = useState<Bounds>({});
  const [power, setPower] = useState<Bounds>({});
  const [tuning, setTuning] = useState<Tuning>();
  const { attempt, isBusy, problem } = useAttempt();
  const isWanted = useRef(false);
  const stop = () => void (isWanted.current = false);
  useEffect(() => stop, []);

  const names = set.cards.flatMap(({ name, token }) => (token ? [] : name));
  const locked = chosen.filter((name) => names.includes(name));
  const run = async () => {
    const body = { set: inPlay(set), locked, cost, power };
    isWanted.current = true;
    setTuning(undefined);
    for (let latest: Tuning | undefined; isWanted.current && !latest?.done; setTuning(latest))
      latest = await call("POST velmar/tune", { body: { ...body, so_far: latest?.so_far } });
  };
  return (
    <details class="panel fields tuner">
      <summary>Tune costs and powers</summary>
      <p class="soft">
        It looks for few edits that bring every card within 3 points of the average. Nothing changes
        until you take them.
      </p>
      <div class="row">
        <span>locked</span>
        <Pile
          label="Locked cards"
          cards={locked}
          offered={names.filter((name) => !locked.includes(name))}
          onChange={lock}
        />
      </div>
      <BoundsField noun="cost" bounds={cost} onChange={setCost} />
      <BoundsField noun="power" bounds={power} onChange={setPower} />
      <div class="actions progress">
        <Button
          class="button primary"
          isOnce
          enabled={isBusy || !fault}
          onClick={isBusy ? stop : attempt(run)}
        >
          {isBusy ? "Stop" : "Tune"}
        </Button>
        {isBusy && <progress aria-label="Tuning" value={tuning?.share ?? 0} />}
      </div>
      {!isBusy && <Problem message={problem} />}
      {!isBusy && tuning && <Offers tuning={tuning} />}
    </details>
  );
}
