import { of, other, type PerSeat, type Seat } from "../api";
import { LeadChart } from "../chart";
import { headline, type Game, type ReplayProps, type SetupProps, type TableProps } from "../game";
import { useStored } from "../storage";
import { Button, classes, Glyph, Picker } from "../ui";

const throws = ["rock", "paper", "scissors"] as const;
type Throw = (typeof throws)[number];
type Words = Record<Throw, string>;

interface Scene {
  length: number;
  throws: PerSeat<string>;
  winners: string;
  words?: PerSeat<Words>;
}

interface Choices {
  languages: { name: string; code: string; words: Words }[];
}

const english: Words = { rock: "Rock", paper: "Paper", scissors: "Scissors" };
const glyphs: Record<Throw, string> = {
  rock: "M6 30l5-15 13-7 14 6 5 16-8 10H15zM11 15l11 8 16-9M22 23l-2 9 15 8M20 32 6 30",
  paper: "M11 5h18l9 9v29H11zM29 5v9h9M17 23h15M17 29h15M17 35h9",
  scissors: "M14 5l16 28M34 5 18 33M20 37a6 6 0 1 1-12 0 6 6 0 0 1 12 0M40 37a6 6 0 1 1-12 0 6 6 0 0 1 12 0",
};

interface RoundProps {
  scene: Scene;
  /** The rounds to count. */
  played: number;
  /** The seat that is drawn first. */
  near: Seat;
  names: PerSeat<string>;
  words: PerSeat<Words>;
}

function Showdown({ scene, played, near, names, words }: RoundProps) {
  const winners = [...scene.winners.slice(0, played)].map(Number);
  const leads = [0];
  for (const winner of winners) leads.push((leads.at(-1) ?? 0) + Number(winner === near) - Number(winner === other(near)));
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
            </div>
          );
        })}
      </div>
      <LeadChart leads={leads} steps={scene.length} sides={[of(names, near), of(names, other(near))]} label="The run of the score" />
    </>
  );
}

function useLanguage({ languages }: Choices) {
  const [code, setCode] = useStored("roshambo.language", "en");
  const field = (
    <label class="field">
      Language of the throws
      <select value={code} onChange={(event) => setCode(event.currentTarget.value)}>
        {languages.map((language) => (
          <option key={language.code} value={language.code}>
            {language.name}
          </option>
        ))}
      </select>
    </label>
  );
  return { words: languages.find((language) => language.code === code)?.words ?? english, field };
}

function Table({ session, choices }: TableProps<Scene, Choices>) {
  const { state } = session;
  const { scene, seat, verdict } = state;
  const { words, field } = useLanguage(choices);
  const played = scene.winners.length;
  return (
    <section class="panel roshambo-table">
      <h2 aria-live="polite">
        {verdict
          ? `${headline(state)}, ${Math.max(...verdict.score)} to ${Math.min(...verdict.score)}`
          : `Round ${played + 1} of ${scene.length}`}
      </h2>
      <Showdown scene={scene} played={played} near={seat} names={seat === 1 ? ["You", "Bot"] : ["Bot", "You"]} words={[words, words]} />
      {!verdict && (
        <div class="throws" role="group" aria-label="Your throw">
          {throws.map((name) => (
            <Button key={name} class={`throw ${name}`} enabled={state.turn === "you"} onClick={() => session.play(name)}>
              <Glyph path={glyphs[name]} />
              {words[name]}
            </Button>
          ))}
        </div>
      )}
      {field}
    </section>
  );
}

function Setup({ choices, form }: SetupProps<Choices>) {
  const [rounds, setRounds] = useStored("roshambo.rounds", "10");
  const { field } = useLanguage(choices);
  const lengths = ["10", "30", "100"].map((value) => ({ value, label: value }));
  return form(
    { options: { rounds } },
    <>
      <Picker legend="Rounds" options={lengths} value={rounds} onChange={setRounds} />
      {field}
    </>,
  );
}

function Replay({ scenes: [scene], step, players }: ReplayProps<Scene>) {
  if (!scene) return null;
  return (
    <div class="roshambo-table">
      <Showdown scene={scene} played={step} near={1} names={players} words={scene.words ?? [english, english]} />
    </div>
  );
}

export const roshambo: Game<Scene, Choices> = {
  name: "roshambo",
  title: "Roshambo",
  blurb: "Rock, paper, scissors in nine languages, against a bot that learns your habits.",
  rules: [
    "Each round, you and the bot throw at once. It never sees your throw before making its own.",
    "Rock beats scissors, scissors beat paper, and paper beats rock. The winner gains a point.",
    "Whoever has more points after the last round wins.",
  ],
  bots: [
    { value: "random", label: "Random", detail: "Pure chance" },
    { value: "greedy", label: "Counter", detail: "Answers your favourite" },
    { value: "best", label: "Mind reader", detail: "Finds your patterns" },
  ],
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
  Table,
  Replay,
  lastStep: ([scene]) => scene?.length ?? 0,
  pause: 0,
  sample: () => "cs Pepik\nen Johnny\nPapir Rock\nKamen Rock\nNuzky Rock\nNuzky Paper\n.\n",
};
