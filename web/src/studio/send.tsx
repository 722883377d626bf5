// The set for other people and programs: a link, files and paper.
import { useState } from "preact/hooks";
import { useAnswer, useAttempt } from "../answer";
import { call } from "../api";
import { Chooser, download } from "../files";
import { Link } from "../play/link";
import { Button, counted, Outcome, Problem } from "../ui";
import type { Soundness } from "../wire";
import { readSetFile } from "./design";
import { Select } from "./form";
import { packedSet, playersFile } from "./link";
import { Preview, type Kind } from "./preview";
import { useWorkshop } from "./workshop";

/** Chat and mail programs may cut a longer one. */
const longLink = 8000;
const cardsOnSheet = 9;

function Playtest({ name }: { name: string }) {
  const { set } = useWorkshop();
  const { value, isCurrent, problem, retry } = useAnswer(JSON.stringify([name, set]), async () => {
    const text = await playersFile(set);
    return { text, packed: await packedSet(name, text) };
  });
  return (
    <section class="panel">
      <h2>For a playtester</h2>
      <p>
        The link holds the whole set, without your own columns. The record that they download opens
        in Review.
      </p>
      <Problem message={problem} onRetry={retry} />
      {value && isCurrent && (
        <>
          <Link label="The playtest link" route={`playtest/${value.packed}`} />
          <p class="soft">
            {value.packed.length > longLink && "This link is long, and a chat program may cut it. "}
            The file does the same on the <a href="#playtest">playtest page</a>.
          </p>
          <Button onClick={() => download(`${name}.json`, value.text)}>
            Save the playtest file
          </Button>
        </>
      )}
    </section>
  );
}

export function Files({ name }: { name: string }) {
  const shop = useWorkshop();
  const { attempt, ...outcome } = useAttempt();
  const save = (as: string, ending: string) =>
    attempt(async () => {
      const written = () => call("POST velmar/write", { query: { as }, body: shop.set });
      download(
        `${name}.${ending}`,
        shop.fault ? JSON.stringify(shop.set, null, 2) : (await written()).text,
      );
      return `Saved as ${name}.${ending}.`;
    });
  const read = (file: File) =>
    attempt(async () => {
      const { set, notes } = await readSetFile(file);
      shop.edit(set);
      return [`The set is now that of ${file.name}; Undo brings the old one back.`, ...notes].join(
        " ",
      );
    })();
  return (
    <section class="panel">
      <h2>Files</h2>
      <div class="actions">
        <Button enabled={!shop.fault} onClick={save("csv", "csv")}>
          Save as a spreadsheet
        </Button>
        <Button onClick={save("file", "json")}>Save as JSON</Button>
        <Chooser label="Read a file back" isForOne onChoose={([file]) => file && read(file)} />
      </div>
      <Outcome {...outcome} />
    </section>
  );
}

/** Only the sheets are printed. */
function Printing({ sentences }: Pick<Soundness, "sentences">) {
  const { set } = useWorkshop();
  const [chosen, choose] = useState(0);
  const all = (kind: Kind) =>
    (set[kind] ?? []).map((face, at) => ({ kind, face, sentences: sentences[kind][at] }));
  const jobs = [
    { title: "Each card once", faces: all("cards") },
    { title: "The locations", faces: all("locations") },
    ...(set.decks ?? []).map(({ name, cards }) => ({
      title: `The deck ${name}`,
      faces: cards.flatMap((card) => all("cards").find(({ face }) => face.name === card) ?? []),
    })),
  ].filter(({ faces }) => faces.length > 0);
  const faces = jobs[chosen]?.faces ?? [];
  const sheets = Array.from({ length: Math.ceil(faces.length / cardsOnSheet) }, (_, at) =>
    faces.slice(cardsOnSheet * at, cardsOnSheet * (at + 1)),
  );
  const cuts = [0, 1, 2, 3]
    .map((at) => `M${5 + 63 * at} 0v4m0 266v4M0 ${5 + 88 * at}h4m191 0h4`)
    .join("");
  return (
    <>
      <section class="panel">
        <h2>On paper</h2>
        <p>Nine poker-sized cards a page, with cut marks, for A4 or Letter. Print at 100%.</p>
        <div class="actions">
          <Select
            label="What to print"
            options={jobs.map(({ title }) => title)}
            at={chosen}
            onChange={choose}
          />
          <Button onClick={() => print()}>Print {counted(sheets.length, "sheet")}</Button>
        </div>
      </section>
      <div class="sheets">
        {sheets.map((sheet, number) => (
          <div key={number} class="sheet">
            <svg viewBox="0 0 199 274" aria-hidden="true">
              <path d={cuts} />
            </svg>
            {sheet.map((one, at) => (
              <Preview key={at} {...one} />
            ))}
          </div>
        ))}
      </div>
    </>
  );
}

export function Send({ name, sentences }: { name: string } & Pick<Soundness, "sentences">) {
  return (
    <>
      <Playtest name={name} />
      <Printing sentences={sentences} />
    </>
  );
}
