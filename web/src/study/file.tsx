import { useState } from "preact/hooks";
import { useAttempt } from "../answer";
import type { Request } from "../api";
import { download, useFiles } from "../files";
import { Button, Outcome } from "../ui";
import { Diagram } from "./diagram";
import { sgfOf } from "./holdings";
import { fromFiles } from "./opening";
import { fresh, named, nameOf, transcriptOf, type Desk } from "./study";

interface Props {
  desk: Desk;
  /** The one on the board, as text. */
  position: string;
  onChange: (desk: Desk, field?: string) => void;
  onKeep: () => void;
  open: (source: Request) => Promise<void>;
  onSetUp: () => void;
}

export function FilePanel({ desk, position, onChange, onKeep, open, onSetUp }: Props) {
  const [text, setText] = useState("");
  const { attempt, ...outcome } = useAttempt();
  const files = useFiles((uploads) => open(fromFiles(uploads)));
  const forms = [
    {
      title: "Transcript",
      file: "game.txt",
      make: async () => `${transcriptOf(desk.start, desk.line)}\n`,
    },
    { title: "Position", file: "position.obf", make: async () => `${position};\n` },
    { title: "SGF with all notes", file: "study.sgf", make: () => sgfOf([desk]) },
  ];
  const copy = async (content: string) => {
    try {
      await navigator.clipboard.writeText(content);
      return "Copied.";
    } catch {
      setText(content);
      return "This browser keeps its clipboard shut, so copy the text from the box.";
    }
  };
  return (
    <div class="source">
      <textarea
        aria-label="A game or position to open"
        placeholder="Paste a transcript, a position or any record"
        rows={2}
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="actions">
        <Button
          class="button primary"
          enabled={text.trim() !== ""}
          onClick={attempt(() => open({ body: new Blob([text]) }))}
        >
          Open
        </Button>
        {files.chooser("Choose a file")}
        <Button onClick={onSetUp}>Set up</Button>
        <Button onClick={() => onChange(fresh())}>New</Button>
      </div>
      {files.notice}
      <Outcome {...outcome} />
      <div class="form">
        <input
          type="text"
          aria-label="The name of this study"
          placeholder="Name this study"
          value={nameOf(desk)}
          onInput={(event) => onChange(named(desk, event.currentTarget.value), "name")}
        />
        <Button
          class="button quiet"
          onClick={attempt(async () => (onKeep(), "It is in the library."))}
        >
          Keep
        </Button>
      </div>
      {forms.map(({ title, file, make }) => (
        <div key={file} class="form">
          <span>{title}</span>
          <Button
            class="button quiet"
            label={`Copy: ${title}`}
            onClick={attempt(async () => copy(await make()))}
          >
            Copy
          </Button>
          <Button
            class="button quiet"
            label={`Save: ${title}`}
            onClick={attempt(async () => (download(file, await make()), `Saved as ${file}.`))}
          >
            Save
          </Button>
        </div>
      ))}
      <Diagram key={desk.id} desk={desk} />
    </div>
  );
}
