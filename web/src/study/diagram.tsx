import { useRef } from "preact/hooks";
import { useAnswer } from "../answer";
import { call } from "../api";
import { download } from "../files";
import { ofTabAlone, useStored } from "../storage";
import { Button, Picker, Problem, Switch } from "../ui";
import { contentOf, promoted, type Desk } from "./study";

/** Sharp enough to print at the width of a column. */
const pngScale = 4;

function savePng(image: HTMLImageElement): void {
  const canvas = document.createElement("canvas");
  canvas.width = pngScale * image.naturalWidth;
  canvas.height = pngScale * image.naturalHeight;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && download("diagram.png", png));
}

/** It ends with the move on the board, and has that move's marks. */
function DiagramForm({ desk }: { desk: Desk }) {
  const [isNumbered, setNumbered] = useStored("diagram.numbered", true, ofTabAlone);
  const [from, setFrom] = useStored("diagram.from", "1", ofTabAlone);
  const [caption, setCaption] = useStored("diagram.caption", "", ofTabAlone);
  const [isPlain, setPlain] = useStored("diagram.plain", false);
  const image = useRef<HTMLImageElement>(null);
  const first = Math.max(Math.min(Math.floor(Number(from)), desk.at), 1);
  const query = {
    first: isNumbered ? first : desk.at + 1,
    last: desk.at,
    caption: caption ? [caption] : [],
    plain: Number(isPlain),
  };
  const body = promoted(desk);
  const { value, isCurrent, problem, retry } = useAnswer(
    JSON.stringify(query) + contentOf(body),
    () => call("POST othello/diagram", { query, body }),
  );
  const kinds = [
    { value: true, label: "Numbered moves" },
    { value: false, label: "The position" },
  ];
  return (
    <>
      <Picker
        legend="It ends at the move on the board"
        options={kinds}
        value={isNumbered}
        onChange={setNumbered}
      />
      <div class="actions">
        {isNumbered && (
          <input
            type="text"
            class="short"
            inputMode="numeric"
            aria-label="From move"
            title="From move"
            value={from}
            onInput={(event) => setFrom(event.currentTarget.value.replace(/\D/g, ""))}
          />
        )}
        {isNumbered && <span>to {desk.at}</span>}
        <Switch label="Black and white" isOn={isPlain} onChange={setPlain} />
      </div>
      <input
        type="text"
        aria-label="Caption"
        placeholder="Caption"
        maxLength={300}
        value={caption}
        onInput={(event) => setCaption(event.currentTarget.value)}
      />
      <Problem message={problem} onRetry={retry} />
      {value && (
        <>
          <img
            ref={image}
            alt="The diagram"
            src={`data:image/svg+xml,${encodeURIComponent(value.text)}`}
          />
          <div class="actions">
            <Button enabled={isCurrent} onClick={() => download("diagram.svg", value.text)}>
              Save as SVG
            </Button>
            <Button enabled={isCurrent} onClick={() => image.current && savePng(image.current)}>
              Save as PNG
            </Button>
          </div>
        </>
      )}
    </>
  );
}

export function Diagram({ desk }: { desk: Desk }) {
  const [isOpen, setOpen] = useStored("diagram.open", false, ofTabAlone);
  return (
    <details class="diagram" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Diagram</summary>
      {isOpen && <DiagramForm desk={desk} />}
    </details>
  );
}
