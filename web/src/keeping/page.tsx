import { useEffect, useState } from "preact/hooks";
import { useAnswer, useAttempt } from "../answer";
import { isSite, messageOf } from "../api";
import { Chooser, download } from "../files";
import { Button, counted, Outcome, Problem } from "../ui";
import { packed, unpacked, type Parcel } from "./parcel";
import { manager } from "./promise";
import { add, gathered, type Counts } from "./transfer";
import { sweep } from "./uploads";
import { useChanges } from "./work";

const kinds = (
  [
    { kind: "games", noun: "game", isSiteOnly: true },
    { kind: "studies", noun: "study", plural: "studies" },
    { kind: "archives", noun: "archive file" },
    { kind: "decks", noun: "saved deck" },
    { kind: "designs", noun: "card set" },
    { kind: "events", noun: "event" },
    { kind: "drills", noun: "missed drill" },
    { kind: "choices", noun: "move of your repertoire", plural: "moves of your repertoire" },
    { kind: "retries", noun: "mistake to try again", plural: "mistakes to try again" },
    { kind: "openings", noun: "opening to draw from", plural: "openings to draw from" },
  ] as { kind: keyof Counts; noun: string; plural?: string; isSiteOnly?: true }[]
).filter(({ isSiteOnly }) => isSite || !isSiteOnly);

const phraseFor = ({ kind, noun, plural }: (typeof kinds)[number], counts: Counts) =>
  counted(counts[kind], noun, plural);

const countsOf = ({ games, studies, archives, shelves, drills, ...lists }: Parcel): Counts => ({
  games: games.length,
  studies: studies.length,
  archives: archives.length,
  decks: Object.values(shelves).flatMap(({ decks }) => decks).length,
  drills: drills.misses.length,
  choices: lists.repertoire.choices.length,
  retries: lists.retries.mistakes.length,
  openings: lists.openings.lines.length,
  designs: lists.studio.designs.length,
  events: lists.desk.events.length,
});

const inMib = (bytes = 0) => `${(Math.ceil((10 * bytes) / 2 ** 20) / 10).toLocaleString("en")} MiB`;

async function exportAll(): Promise<string> {
  const name = `ludex-${new Date().toISOString().slice(0, 10)}.zip`;
  download(name, await packed(await gathered()));
  return `Saved as ${name}.`;
}

async function importAll(file: File): Promise<string> {
  try {
    const parcel = await unpacked(file);
    const added = await add(file.name, parcel);
    const news = kinds.filter(({ kind }) => added[kind] > 0).map((kind) => phraseFor(kind, added));
    const isPartial = !isSite && parcel.games.length > 0;
    return (
      (news.length > 0 ? `Imported ${news.join(", ")}.` : `${file.name} has no new work.`) +
      (isPartial ? " Its games are left out, since here the server keeps those." : "")
    );
  } catch (error) {
    throw new Error(`${messageOf(error)} Nothing was imported.`, { cause: error });
  }
}

export function KeptPage() {
  const [asked, setAsked] = useState(0);
  const { attempt, isBusy, remark, problem } = useAttempt();
  useEffect(() => void sweep(), []);
  const { value, ...answer } = useAnswer(`${useChanges()} ${asked}`, async () => ({
    counts: countsOf(await gathered()),
    room: await manager?.estimate(),
    isPromised: await manager?.persisted(),
  }));
  const ask = attempt(async () => {
    const isGranted = await manager?.persist();
    setAsked(asked + 1);
    return isGranted
      ? ""
      : "The browser declines. Some agree once the site is installed as an app.";
  });
  return (
    <div class="keeping">
      <h1>Kept in this browser</h1>
      <Problem message={answer.problem} onRetry={answer.retry} />
      {value && (
        <section class="panel" aria-label="What is kept">
          <ul>
            {kinds.map((kind) => (
              <li key={kind.kind}>{phraseFor(kind, value.counts)}</li>
            ))}
            <li>Your settings</li>
          </ul>
          {!isSite && <p>Games are with the server.</p>}
          {isSite && value.room && <p>With Ludex itself, that takes {inMib(value.room.usage)}.</p>}
          {isSite && value.isPromised && (
            <p>The browser has promised to keep it until you clear this site's data.</p>
          )}
          {isSite && !value.isPromised && (
            <>
              <p>
                The browser has not promised to keep it, and may clear it when room is short or the
                site has long been unused.
              </p>
              {manager && <Button onClick={ask}>Ask it to keep it</Button>}
            </>
          )}
        </section>
      )}
      <section class="panel">
        <h2>All in one file</h2>
        <p>
          Export it as a backup, or to take it to another browser. Import adds a file's work to what
          is here. Where the two differ, you keep both.
        </p>
        <div class="actions">
          <Button class="button primary" enabled={!isBusy} onClick={attempt(exportAll)}>
            Export
          </Button>
          <Chooser
            label="Import"
            isForOne
            onChoose={([file]) => file && !isBusy && attempt(() => importAll(file))()}
          />
        </div>
        <Outcome remark={isBusy ? "Working…" : remark} problem={isBusy ? "" : problem} />
      </section>
    </div>
  );
}
