import { useState } from "preact/hooks";
import { useAttempt } from "../answer";
import { call } from "../api";
import { download } from "../files";
import { Button, Outcome } from "../ui";
import type { Desk } from "../wire";
import type { Director } from "./event";

export function Saving({ desk, director }: { desk: Desk; director: Director }) {
  const { attempt, ...outcome } = useAttempt();
  const [draft, setDraft] = useState<{ of: string; text: string }>();
  const text = draft?.text ?? desk.sheet;
  const rewrite = async () => (await director.rewrite(text)) || setDraft(undefined);
  const { title, country, date, sender } = desk.settings;
  const save = (ending: string, content: string) => {
    const name = `${title || "event"}.${ending}`;
    download(name, content);
    return `Saved as ${name}.`;
  };
  // Without the mark, Excel would misread accents.
  const saveSheet = attempt(async () => save("csv", `\ufeff${desk.sheet}`));
  const saveElo = attempt(async () => {
    const saved = save(
      "ELO",
      (await call("POST othello/elo", { body: new Blob([desk.sheet]) })).text,
    );
    return title && country && date && sender
      ? saved
      : `${saved} The federation also wants the event's name, country, date and director, which are under Settings.`;
  });
  return (
    <>
      <p>
        Every change is kept in this browser. The sheet is the whole event: open it at another desk,
        in a spreadsheet, or with <code>ludex standings</code>.
      </p>
      <div class="actions">
        <Button class="button primary" onClick={saveSheet}>
          Save the sheet
        </Button>
        <Button onClick={saveElo}>Save the federation's file</Button>
      </div>
      <Outcome {...outcome} />
      <details>
        <summary>Edit the sheet as text</summary>
        <textarea
          aria-label="The sheet"
          rows={20}
          wrap="off"
          readOnly={Boolean(desk.settings.closed)}
          spellcheck={false}
          value={text}
          onInput={(event) =>
            setDraft({ of: draft?.of ?? desk.sheet, text: event.currentTarget.value })
          }
        />
        {draft && draft.of !== desk.sheet && (
          <p class="stale-note">
            The event has changed since you began. This text would undo that.
          </p>
        )}
        <Button enabled={Boolean(draft) && !desk.settings.closed} onClick={() => void rewrite()}>
          Use this text
        </Button>{" "}
        <Button class="button quiet" enabled={Boolean(draft)} onClick={() => setDraft(undefined)}>
          Discard it
        </Button>
      </details>
    </>
  );
}
