import { useEffect, useRef, useState } from "preact/hooks";
import { useAttempt } from "../answer";
import { call } from "../api";
import { isSame } from "../keeping/merge";
import { ofTab, ofTabAlone, useStored } from "../storage";
import { Button, counted, Problem } from "../ui";
import type { FaceFile, Tuning } from "../wire";
import { withValue } from "./design";
import { Pile } from "./pile";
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

/** A tuning, with the cards that it began from. */
type Result = Tuning & { from: FaceFile[] };

/** Each can be taken or left. One goes once its card has been edited, and comes back with Undo. */
function Offers({ tuning }: { tuning: Result }) {
  const { set, edit } = useWorkshop();
  const [left, leave] = useState<string[]>([]);
  const offers = tuning.edits.flatMap(({ card: name, cost, power }) => {
    const at = set.cards.findIndex((card) => card.name === name);
    const card = set.cards[at];
    const isOpen =
      card && !left.includes(name) && tuning.from.some((old) => isSame(old, inPlay(set).cards[at]));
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

export function Tuner({ id }: { id: string }) {
  const { set, fault } = useWorkshop();
  const [chosen, lock] = useStored<string[]>(`studio.locked.${id}`, [], ofTab);
  const [cost, setCost] = useStored<Bounds>(`studio.costs.${id}`, {}, ofTab);
  const [power, setPower] = useStored<Bounds>(`studio.powers.${id}`, {}, ofTab);
  const [tuning, setTuning] = useStored<Result | null>(`studio.tuning.${id}`, null, ofTabAlone);
  const { attempt, isBusy, problem } = useAttempt();
  const isWanted = useRef(false);
  const stop = () => void (isWanted.current = false);
  useEffect(() => stop, []);

  const names = set.cards.flatMap(({ name, token }) => (token ? [] : name));
  const locked = chosen.filter((name) => names.includes(name));
  const run = async () => {
    const body = { set: inPlay(set), locked, cost, power };
    if ([cost, power].some(({ least = -Infinity, most = Infinity }) => least > most))
      throw new Error("A range begins above its end.");
    isWanted.current = true;
    setTuning(null);
    for (let latest: Tuning | undefined; isWanted.current && !latest?.done;) {
      latest = await call("POST velmar/tune", { body: { ...body, so_far: latest?.so_far } });
      setTuning({ ...latest, so_far: null, from: body.set.cards });
    }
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
