import { useState } from "preact/hooks";
import { useAttempt } from "../answer";
import { call } from "../api";
import { download, useFiles } from "../files";
import { idsOf } from "../keeping/uploads";
import { Button, counted, Problem } from "../ui";
import type { Review } from "../wire";
import { fresh, opened, promoted, transcriptOf, type Desk } from "./study";

interface Props {
  desk: Desk;
  /** The one on the board, as text. */
  position: string;
  onOpen: (desk: Desk) => void;
  onSetUp: () => void;
}

export function FilePanel({ desk, position, onOpen, onSetUp }: Props) {
  const [text, setText] = useState("");
  const { attempt, remark, problem } = useAttempt();

  const open = async ({ chosen, accepted, diagnostics }: Review) => {
    if (!chosen?.study)
      throw new Error(diagnostics[0]?.message ?? "That is no game of Othello by the usual rules.");
    onOpen(opened(chosen.study, (chosen.study.lines[0] ?? "").length / 2));
    const faults = diagnostics.slice(0, 5).map(({ message }) => ` Note: ${message}.`);
    return (
      (accepted > 1
        ? `This is the first of ${counted(accepted, "game")}. Review lists them all.`
        : "Opened.") + faults.join("")
    );
  };
  const files = useFiles(async (uploads) => {
    const review = await call("POST review", { query: { upload: idsOf(uploads) } });
    attempt(() => open(review))();
  });

  const { start } = desk;
  const drawn = async (first: number, last: number) =>
    (await call("POST othello/diagram", { query: { first, last }, body: promoted(desk) })).text;
  const forms = [
    {
      title: "Transcript",
      file: "game.txt",
      make: async () => `${transcriptOf(start, desk.line)}\n`,
    },
    { title: "Position", file: "position.obf", make: async () => `${position};\n` },
    { title: "SGF with variations", file: "study.sgf", make: async () => (await call("POST othello/sgf", { body: { studies: [desk] } })).text },
    {
      title: "Diagram of the position",
      file: "position.svg",
      make: () => drawn(desk.at + 1, desk.at),
    },
    { title: "Numbered diagram", file: "game.svg", make: () => drawn(1, desk.line.length / 2) },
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
          onClick={attempt(async () => open(await call("POST review", { body: new Blob([text]) })))}
        >
          Open
        </Button>
        {files.chooser("Choose a file")}
        <Button onClick={onSetUp}>Set up</Button>
        <Button onClick={() => onOpen(fresh())}>New</Button>
      </div>
      {files.notice}
      {problem ? <Problem message={problem} /> : <p role="status">{remark}&nbsp;</p>}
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
    </div>
  );
}
