import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isSite, messageOf } from "./api";
import { reasonFor } from "./keeping/unkept";
import { upload, whileAdding, type Upload } from "./keeping/uploads";
import { Button, Problem } from "./ui";

interface ChooserProps {
  label: string;
  isForOne?: boolean;
  onChoose: (files: File[]) => void;
}

export function Chooser({ label, isForOne, onChoose }: ChooserProps) {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        multiple={!isForOne}
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) onChoose([...input.files]);
          input.value = "";
        }}
      />
    </label>
  );
}

/** Uploads files that are chosen, or dropped anywhere on the page, and passes them on. */
export function useFiles(onUploads: (uploads: Upload[]) => Promise<void>) {
  const [state, setState] = useState<{ files: File[]; problem: string } | null>(null);
  const [isDragging, setDragging] = useState(false);
  const latest = useRef(onUploads);
  latest.current = onUploads;

  const take = async (files: File[]) => {
    setState({ files, problem: "" });
    try {
      await whileAdding(async () => {
        const uploads = await upload(files);
        await latest.current(uploads);
      });
      setState(null);
    } catch (error) {
      const isUnkept = error instanceof DOMException;
      setState({
        files,
        problem: isUnkept ? `The files were not kept: ${reasonFor(error)}` : messageOf(error),
      });
    }
  };

  // A plain effect would listen only after the page shows, and lose a file dropped at once.
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      const hear = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        setDragging(type === "dragover");
        if (type === "drop") void take([...event.dataTransfer.files]);
      };
      addEventListener(type, hear, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  const chooser = (label: string) => <Chooser label={label} onChoose={take} />;
  const notice =
    state &&
    (state.problem ? (
      <Problem message={state.problem} onRetry={() => void take(state.files)} />
    ) : (
      <p role="status">{isSite ? "Reading…" : "Sending…"}</p>
    ));
  return { chooser, notice, isDragging, forget: () => setState(null) };
}

/** "a.pgn, b.pgn and 7 more". */
export function summaryOf(uploads: Upload[]): string {
  const mostNamed = 4;
  const names = uploads
    .slice(0, mostNamed)
    .map(({ name }) => name)
    .join(", ");
  return uploads.length > mostNamed ? `${names} and ${uploads.length - mostNamed} more` : names;
}

export function FileList({ uploads, onPutAway }: { uploads: Upload[]; onPutAway: () => void }) {
  if (uploads.length === 0) return null;
  return (
    <p class="files">
      <bdi>{summaryOf(uploads)}</bdi>
      <Button class="button quiet" onClick={onPutAway}>
        Put away
      </Button>
    </p>
  );
}

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
