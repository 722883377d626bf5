import { useAnswer, useAttempt } from "../answer";
import { call } from "../api";
import { Chooser, useDrop } from "../files";
import { Button, Confirmed, counted, Outcome, Problem } from "../ui";
import { readSet, readSetFile, useDesigns } from "./design";
import { Editor } from "./editor";

export function StudioPage() {
  const forms = useAnswer("", () => call("GET velmar/forms"));
  const designs = useDesigns();
  const { attempt, ...outcome } = useAttempt();
  const begin = (name: string, set: string) =>
    attempt(async () => designs.begin(name, (await readSet({ query: { set } })).set));
  const take = ([file]: File[]) =>
    file &&
    attempt(async () => {
      const { set, notes } = await readSetFile(file);
      designs.begin(file.name.replace(/\.\w+$/, ""), set);
      return notes.join(" ");
    })();
  useDrop(take);

  const { all, design } = designs;
  if (!forms.value || !all) return <Problem message={forms.problem} onRetry={forms.retry} />;
  return (
    <div class="studio">
      <h1 class={design && "unseen"}>Card Studio</h1>
      {(outcome.problem || outcome.remark) && <Outcome {...outcome} />}
      {design ? (
        <Editor key={design.id} shapes={forms.value.shapes} design={design} designs={designs} />
      ) : (
        <section class="panel">
          <p>
            Edit the cards of Heroes of Velmar, see what each is worth, play them and send them to a
            playtester.
          </p>
          <div class="actions">
            <Button class="button primary" isOnce onClick={begin("My expansion", "expansion")}>
              Start from the expansion
            </Button>
            <Button isOnce onClick={begin("My base set", "base")}>
              Start from the base set
            </Button>
            <Chooser label="Open JSON or a spreadsheet" isForOne onChoose={take} />
          </div>
          <ul class="library" aria-label="Your sets">
            {all
              .toSorted((a, b) => b.changed - a.changed)
              .map((one) => (
                <li key={one.id}>
                  <button type="button" onClick={() => designs.open(one.id)}>
                    <bdi>{one.name}</bdi>{" "}
                    <small>
                      {counted(one.set.cards.length, "card")} ·{" "}
                      {new Date(one.changed).toLocaleString()}
                    </small>
                  </button>
                  <Confirmed
                    label="Delete"
                    yes="Delete for good"
                    no="Keep it"
                    onConfirm={() => void designs.remove(one)}
                  />
                </li>
              ))}
          </ul>
        </section>
      )}
    </div>
  );
}
