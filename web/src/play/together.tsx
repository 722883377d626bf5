// Setting up a game between two people at one device.
import { useLayoutEffect, useState } from "preact/hooks";
import { call, type Options } from "../api";
import { of } from "../seats";
import type { AnyGame, SetupProps, SetupWishes } from "../game";
import { useStored } from "../storage";
import { Button } from "../ui";
import type { GameSummary, PerSeat, Seat } from "../wire";
import { Cover } from "./cover";
import { NameField, Submit } from "./opening";

export interface Pair extends SetupWishes {
  names: PerSeat<string>;
}

export function startTogether(
  game: AnyGame,
  { names, options, own, guestsOwn }: Pair,
): Promise<GameSummary> {
  return call("POST games", {
    body: {
      game: game.name,
      opponent: "together",
      seat: 1,
      options,
      name: names[0],
      own,
      guest: { name: names[1], own: guestsOwn },
    },
  });
}

export function useNames({ seats }: AnyGame) {
  const [[first, second], setNames] = useStored<PerSeat<string>>("together.names", ["", ""]);
  const fields = (
    <div class="names">
      <NameField label={seats[0]} name={first} onChange={(name) => setNames([name, second])} />
      <NameField label={seats[1]} name={second} onChange={(name) => setNames([first, name])} />
    </div>
  );
  /** A cover calls each by their name, and their secret choices are remembered under it. */
  const checked = (): PerSeat<string> => {
    const names: PerSeat<string> = [first.trim(), second.trim()];
    if (names.includes("") || names[0].toLowerCase() === names[1].toLowerCase())
      throw new Error("Give two different names, so that the page can say whose turn it is.");
    return names;
  };
  return { checked, fields };
}

interface Props {
  game: AnyGame;
  choices: unknown;
  pair: Pair;
  onStart: (id: string) => void;
  onCancel: () => void;
}

/** Each in turn makes their secret choice, behind a cover. */
export function SecretChoices({ game, choices, pair, onStart, onCancel }: Props) {
  const [firstsOwn, setFirstsOwn] = useState<Options | null>(null);
  const [liftedBy, setLiftedBy] = useState<Seat | null>(null);
  const seat = firstsOwn ? 2 : 1;
  const name = of(pair.names, seat);
  useLayoutEffect(() => void scrollTo(0, 0), [seat, liftedBy]);
  if (!game.secret) return null;
  const { noun, Choice } = game.secret;

  const finish = async (own: Options = {}) =>
    firstsOwn
      ? onStart((await startTogether(game, { ...pair, own: firstsOwn, guestsOwn: own })).id)
      : setFirstsOwn(own);
  const form: SetupProps<unknown>["form"] = ({ own }, fields, isReady = true) => (
    <section class="panel lobby">
      <h2>
        <bdi>{name}</bdi>, choose your {noun}
      </h2>
      {fields}
      <Submit isReady={isReady} work={() => finish(own)}>
        Done, hide it
      </Submit>
    </section>
  );
  return (
    <>
      <div class="toolbar">
        <h1>{game.title}</h1>
        <Button class="button quiet" onClick={onCancel}>
          Cancel
        </Button>
      </div>
      {liftedBy === seat ? (
        <Choice choices={choices} options={pair.options ?? {}} person={name} form={form} />
      ) : (
        <Cover name={name} onLift={() => setLiftedBy(seat)}>
          Choose your {noun} where nobody else can see it.
        </Cover>
      )}
    </>
  );
}
