import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call, isSite, type Wishes } from "../api";
import type { AnyGame, Opponent, SetupProps, SetupWishes } from "../game";
import { useStored } from "../storage";
import { Picker, type Option } from "../ui";
import type { BotChoices } from "../wire";
import { NeedsServer } from "./link";
import { startAgainstBot, Submit, useName } from "./opening";
import { SecretChoices, startTogether, useNames, type Pair } from "./together";

const opponents: Option<Opponent>[] = [
  { value: "bot", label: "A bot" },
  { value: "together", label: "Each other", detail: "Two at this device" },
  ...(isSite
    ? []
    : [{ value: "person" as const, label: "A friend", detail: "By a link or a QR code" }]),
];

const clocks = [
  { value: "", label: "None" },
  { value: "3+2", label: "3 + 2", detail: "3 minutes, and 2 seconds a turn" },
  { value: "10+5", label: "10 + 5" },
  { value: "25+0", label: "25 + 0" },
];

interface Props {
  game: AnyGame;
  choices: unknown;
}

export function Rules({ game, choices }: Props) {
  return (
    <ol class="rules">
      {game.rules(choices).map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ol>
  );
}

/** The game and its rules, beside a form. */
export function Introduction({ game, choices, children }: Props & { children: ComponentChildren }) {
  return (
    <div class="setup">
      <section>
        <div class={`emblem ${game.name}`} aria-hidden="true">
          <game.Emblem choices={choices} />
        </div>
        <h1>{game.title}</h1>
        <Rules game={game} choices={choices} />
      </section>
      {children}
    </div>
  );
}

function BotPicker({
  game,
  choices,
  ...picked
}: Props & { value: string; onChange: (bot: string) => void }) {
  const others = (choices as BotChoices).bots
    .filter(({ name }) => !game.bots.some(({ value }) => value.split(":")[0] === name))
    .map(({ name, help }) => ({ value: name, label: name, detail: help }));
  const [isOpenAtFirst] = useState(others.some(({ value }) => value === picked.value));
  return (
    <>
      <Picker legend="Opponent" options={game.bots} {...picked} />
      <details open={isOpenAtFirst}>
        <summary>More bots</summary>
        <Picker legend="Yardsticks for bot authors" options={others} {...picked} />
      </details>
    </>
  );
}

export function SetupPage({ game, choices, onStart }: Props & { onStart: (id: string) => void }) {
  const [wanted, setOpponent] = useStored<Opponent>("opponent", "bot");
  const opponent = isSite && wanted === "person" ? "together" : wanted;
  const [bot, setBot] = useStored(`${game.name}.bot`, game.bots[1]?.value ?? "best");
  const [clock, setClock] = useStored("clock", "");
  const { name, field } = useName();
  const names = useNames(game);
  const [pair, setPair] = useState<Pair | null>(null);
  if (pair)
    return (
      <SecretChoices
        game={game}
        choices={choices}
        pair={pair}
        onStart={onStart}
        onCancel={() => setPair(null)}
      />
    );

  const invite = (wishes: Wishes) => {
    const [minutes, increment] = clock.split("+").map(Number);
    return call("POST games", {
      body: {
        game: game.name,
        opponent,
        name,
        ...(minutes ? { clock: { seconds: 60 * minutes, increment } } : {}),
        ...wishes,
      },
    });
  };
  const start = async (wishes: SetupWishes) => {
    if (opponent === "bot") return onStart((await startAgainstBot(game, bot, wishes)).id);
    if (opponent === "person") return onStart((await invite(wishes)).id);
    const both = { ...wishes, names: names.checked() };
    return game.secret ? setPair(both) : onStart((await startTogether(game, both)).id);
  };
  const form: SetupProps<unknown>["form"] = (wishes, fields, isReady = true) => (
    <section class="panel">
      <Picker legend="Play against" options={opponents} value={opponent} onChange={setOpponent} />
      {opponent === "together" && names.fields}
      {opponent === "person" && (
        <>
          {field}
          <Picker legend="Clocks" options={clocks} value={clock} onChange={setClock} />
        </>
      )}
      {opponent === "bot" && (
        <BotPicker game={game} choices={choices} value={bot} onChange={setBot} />
      )}
      {fields}
      <Submit isReady={isReady} work={() => start(wishes)}>
        {opponent === "person" ? "Make an invitation" : "Start game"}
      </Submit>
      <p class="soft">
        Every game is kept, finished or not, in <a href="#games">My games</a>.
      </p>
      {isSite && <NeedsServer what="Inviting a friend" />}
    </section>
  );
  return (
    <Introduction game={game} choices={choices}>
      <game.Setup choices={choices} form={form} opponent={opponent} />
    </Introduction>
  );
}
