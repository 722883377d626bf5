import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { of, other } from "../seats";
import { LeadChart } from "../chart";
import type { Game, Opponent, ReplayProps, SetupProps, TableProps } from "../game";
import { isRivalDone, isTogether, namesAt, nearSeat, rivalAt, scoredHeadline } from "../play/words";
import { useStored } from "../storage";
import { Button, classes, Glyph, Picker } from "../ui";
import type { GameState, PerSeat, RoshamboChoices, RoshamboScene, Seat, Words } from "../wire";

const throws = ["rock", "paper", "scissors"] as const;
const seats: PerSeat<string> = ["Player 1", "Player 2"];
const english: Words = { rock: "Rock", paper: "Paper", scissors: "Scissors" };
const glyphs: Words = {
  rock: "M6 30l5-15 13-7 14 6 5 16-8 10H15zM11 15l11 8 16-9M22 23l-2 9 15 8M20 32 6 30",
  paper: "M11 5h18l9 9v29H11zM29 5v9h9M17 23h15M17 29h15M17 35h9",
  scissors:
    "M14 5l16 28M34 5 18 33M20 37a6 6 0 1 1-12 0 6 6 0 0 1 12 0M40 37a6 6 0 1 1-12 0 6 6 0 0 1 12 0",
};

interface RoundProps {
  scene: RoshamboScene;
  /** The rounds to count. */
  played: number;
  /** The seat that is drawn first. */
  near: Seat;
  names: PerSeat<string>;
  words: PerSeat<Words>;
  /** They come before the chart, to be in sight on a small screen. */
  children?: ComponentChildren;
}

function Showdown({ scene, played, near, names, words, children }: RoundProps) {
  const winners = [...scene.winners.slice(0, played)].map(Number);
  const leads = [0];
  for (const winner of winners)
    leads.push((leads.at(-1) ?? 0) + Number(winner === near) - Number(winner === other(near)));
  return (
    <>
      <div class="showdown" role="status">
        {[near, other(near)].map((seat) => {
          const thrown = throws.find((name) => name[0] === of(scene.throws, seat)[played - 1]);
          const hasWon = winners.at(-1) === seat;
          return (
            <div key={seat} class={classes("thrower", hasWon && "won")}>
              <bdi>{of(names, seat)}</bdi>
              <strong>{winners.filter((winner) => winner === seat).length}</strong>
              <div key={played} class={classes("thrown", thrown)} aria-hidden="true">
                {thrown ? <Glyph path={glyphs[thrown]} /> : "?"}
              </div>
              <span>
                {thrown && of(words, seat)[thrown]}
                {hasWon && " · point"}
              </span>
              {thrown && children && <small class="soft">in round {played}</small>}
            </div>
          );
        })}
      </div>
      {children}
      <LeadChart
        leads={leads}
        steps={scene.length}
        sides={[of(names, near), of(names, other(near))]}
        label="The run of the score"
      />
    </>
  );
}

function useLanguage(
  { languages }: RoshamboChoices,
  label = "Language of the throws",
  key = "roshambo.language",
) {
  const [code, setCode] = useStored(key, "en");
  const field = (
    <label class="field">
      {label}
      <select value={code} onChange={(event) => setCode(event.currentTarget.value)}>
        {languages.map((language) => (
          <option key={language.code} value={language.code}>
            {language.name}
          </option>
        ))}
      </select>
    </label>
  );
  return { language: languages.some((language) => language.code === code) ? code : "en", field };
}

function remark(state: GameState<RoshamboScene>): string {
  if (state.verdict || state.bot || !state.seat) return "";
  if (isTogether(state))
    return isRivalDone(state)
      ? `${rivalAt(state)} has thrown. Your throw, ${of(state.players, state.seat)}.`
      : `Your throw, ${of(state.players, state.seat)}. ${rivalAt(state)} must not see it.`;
  if (isRivalDone(state)) return `${rivalAt(state)} has thrown, and waits for you.`;
  return state.turn === "you"
    ? "Choose your throw."
    : `Your throw is in. ${rivalAt(state)} has yet to throw.`;
}

function Table({ session }: TableProps<RoshamboScene>) {
  const { state } = session;
  const { scene, seat, verdict } = state;
  const words = scene.words ?? [english, english];
  const played = scene.winners.length;
  // A mouse's pointer stays on the throw that it has made, so each holder gets an order of their own.
  const [shift] = useState(() =>
    isTogether(state) && matchMedia("(pointer: fine)").matches
      ? Math.floor(Math.random() * throws.length)
      : 0,
  );
  return (
    <section class="panel roshambo-table">
      <h2 aria-live="polite">
        {verdict ? scoredHeadline(state) : `Round ${played + 1} of ${scene.length}`}
      </h2>
      <Showdown
        scene={scene}
        played={played}
        near={isTogether(state) ? 1 : nearSeat(state)}
        names={namesAt(state)}
        words={words}
      >
        <p role="status">{remark(state)}</p>
        {seat && !verdict && (
          <div class="throws" role="group" aria-label="Your throw">
            {[...throws.slice(shift), ...throws.slice(0, shift)].map((name) => (
              <Button
                key={name}
                class={`throw ${name}`}
                isOnce
                enabled={session.mayPlay}
                onClick={() => session.play(name)}
              >
                <Glyph path={glyphs[name]} />
                {of(words, seat)[name]}
              </Button>
            ))}
          </div>
        )}
      </Showdown>
    </section>
  );
}

function Setup({ choices, form, opponent }: SetupProps<RoshamboChoices> & { opponent: Opponent }) {
  const [rounds, setRounds] = useStored("roshambo.rounds", "10");
  const isShared = opponent === "together";
  const { language, field } = useLanguage(
    choices,
    isShared ? `Language of ${seats[0]}` : undefined,
  );
  const second = useLanguage(choices, `Language of ${seats[1]}`, "roshambo.language.second");
  const wishes = {
    bot: { options: { rounds, language } },
    person: { options: { rounds }, own: { language } },
    together: { options: { rounds }, own: { language }, guestsOwn: { language: second.language } },
  };
  const lengths = ["3", "10", "30", "100"].map((value) => ({ value, label: value }));
  return form(
    wishes[opponent],
    <>
      <Picker legend="Rounds" options={lengths} value={rounds} onChange={setRounds} />
      {field}
      {isShared && second.field}
    </>,
  );
}

function Joining({
  choices,
  options,
  form,
}: SetupProps<RoshamboChoices> & { options: Record<string, string> }) {
  const { language, field } = useLanguage(choices);
  return form(
    { own: { language } },
    <>
      {field}
      {options.rounds && <p>The match has {options.rounds} rounds.</p>}
    </>,
  );
}

function lesson({ scene: { winners } }: GameState<RoshamboScene>): string {
  if (winners === "")
    return "Pick a throw. Rock beats scissors, scissors beat paper, and paper beats rock.";
  return winners.endsWith("0")
    ? "The same throw gives nobody a point."
    : "Each round won is a point, and more points win the match. A habit is easy to punish.";
}

function Replay({ scenes: [scene], step, players, near }: ReplayProps<RoshamboScene>) {
  if (!scene) return null;
  return (
    <div class="roshambo-table">
      <Showdown
        scene={scene}
        played={step}
        near={near}
        names={players}
        words={scene.words ?? [english, english]}
      />
    </div>
  );
}

export const roshambo: Game<RoshamboScene, RoshamboChoices> = {
  name: "roshambo",
  title: "Roshambo",
  blurb:
    "Rock, paper, scissors in nine languages, against a friend or a bot that learns your habits.",
  lesson,
  rules: () => [
    "Each round, both throw at once. Neither a friend nor a bot sees your throw before making their own.",
    "Rock beats scissors, scissors beat paper, and paper beats rock. The winner gains a point.",
    "Whoever has more points after the last round wins.",
  ],
  bots: [
    { value: "random", label: "Random", detail: "Pure chance" },
    { value: "greedy", label: "Counter", detail: "Answers your favourite" },
    { value: "best", label: "Mind reader", detail: "Finds your patterns" },
  ],
  seats,
  Emblem: () => (
    <>
      {throws.map((name) => (
        <div key={name} class={`thrown ${name}`}>
          <Glyph path={glyphs[name]} />
        </div>
      ))}
    </>
  ),
  Setup,
  Joining,
  Table,
  Replay,
  lastStep: ([scene]) => scene?.length ?? 0,
  pause: 0,
  sample: () => "cs Pepik\nen Johnny\nPapir Rock\nKamen Rock\nNuzky Rock\nNuzky Paper\n.\n",
};
