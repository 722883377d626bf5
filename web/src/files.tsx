import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ApiError, isFinal, messageOf } from "./api";
import { useEffectEvent } from "./effects";
import { reasonFor } from "./keeping/unkept";
import { upload, whileAdding, type Upload } from "./keeping/uploads";
import { Button, Problem } from "./ui";
import type { Probed } from "./wire";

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

/** Takes files that are dropped anywhere on the page, and says whether some are being dragged. */
export function useDrop(onDrop: (files: File[]) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  const hear = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type === "drop") onDrop([...event.dataTransfer.files]);
  });
  // A plain effect would listen only after the page shows, and lose a file dropped at once.
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, hear, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isDragging;
}

/** Uploads files of games, and passes them on. */
export function useFiles(
  onUploads: (uploads: Upload[], probed: Probed[], files: File[]) => Promise<void>,
) {
  const [state, setState] = useState<{ problem: string; retry?: () => void } | null>(null);
  const latest = useRef(onUploads);
  latest.current = onUploads;

  const take = async (files: File[]) => {
    setState({ problem: "" });
    try {
      await whileAdding(async () => {
        const { uploads, probed } = await upload(files);
        await latest.current(uploads, probed, files);
      });
      setState(null);
    } catch (error) {
      const isUnkept = error instanceof DOMException;
      const mayPass = isUnkept || (error instanceof ApiError && !isFinal(error));
      setState({
        problem: isUnkept ? `The files were not kept: ${reasonFor(error)}` : messageOf(error),
        retry: mayPass ? () => void take(files) : undefined,
      });
    }
  };

  const chooser = (label: string) => <Chooser label={label} onChoose={take} />;
  const notice =
    state &&
    (state.problem ? (
      <Problem message={state.problem} onRetry={state.retry} />
    ) : (
      <p role="status">Reading…</p>
    ));
  return { take, chooser, notice, forget: () => setState(null) };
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
