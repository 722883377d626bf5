import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call, messageOf, statusOf } from "./api";
import { Button, Problem } from "./ui";

/** A file that the server holds. */
export interface Upload {
  id: string;
  name: string;
}

const largestMib = 32;

/** One of WTHOR's tables of names. */
export const isTable = ({ name }: { name: string }): boolean => /\.(jou|trn)$/i.test(name);
export const isWthor = (file: Upload): boolean => isTable(file) || /\.wtb$/i.test(file.name);
export const idsOf = (uploads: Upload[]): string[] => uploads.map(({ id }) => id);

export async function upload(name: string, bytes: BlobPart): Promise<Upload> {
  const { id } = await call("POST uploads", { query: { name }, body: new Blob([bytes]) });
  return { id, name };
}

async function uploadFile(file: File): Promise<Upload> {
  if (/^(image|audio|video)\/|pdf$/.test(file.type))
    throw new Error(`${file.name} is no record of a game.`);
  if (file.size > largestMib * 2 ** 20)
    throw new Error(
      `${file.name} is larger than ${largestMib} MiB, the most that a browser may send.`,
    );
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(
      `${file.name} cannot be read. It is a folder, or has changed since it was chosen. Choose the files themselves.`,
    );
  });
  return upload(file.name, bytes);
}

/** The old ones stay, unless one of their name comes or the server no longer has them. */
export async function merged(old: Upload[], added: Upload[]): Promise<Upload[]> {
  const kept = [];
  for (const file of old.filter(({ name }) => !added.some((other) => other.name === name))) {
    const status = await call("GET uploads/*", { id: file.id }).then(() => 200, statusOf);
    if (status !== 404) kept.push(file);
  }
  return [...kept, ...added];
}

/** Sends files that are chosen, or dropped anywhere on the page, and passes them on. */
export function useFiles(onUploads: (uploads: Upload[]) => Promise<void> | void) {
  const [state, setState] = useState<{ files: File[]; problem: string } | null>(null);
  const [isDragging, setDragging] = useState(false);
  const latest = useRef(onUploads);
  latest.current = onUploads;

  const take = async (files: File[]) => {
    setState({ files, problem: "" });
    try {
      const uploads = [];
      for (const file of files) uploads.push(await uploadFile(file));
      await latest.current(uploads);
      setState(null);
    } catch (error) {
      setState({ files, problem: messageOf(error) });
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

  const chooser = (label: string) => (
    <label class="button">
      {label}
      <input
        type="file"
        multiple
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) void take([...input.files]);
          input.value = "";
        }}
      />
    </label>
  );
  const notice =
    state &&
    (state.problem ? (
      <Problem message={state.problem} onRetry={() => void take(state.files)} />
    ) : (
      <p role="status">Sending…</p>
    ));
  return { chooser, notice, isDragging, forget: () => setState(null) };
}

export function FileList({
  uploads,
  onChange,
}: {
  uploads: Upload[];
  onChange: (uploads: Upload[]) => void;
}) {
  const mostNamed = 4;
  if (uploads.length === 0) return null;
  const names = uploads.slice(0, mostNamed).map(({ name }) => name);
  return (
    <p class="files">
      <bdi>{names.join(", ")}</bdi>
      {uploads.length > mostNamed && ` and ${uploads.length - mostNamed} more`}
      <Button class="button quiet" onClick={() => onChange([])}>
        Put away
      </Button>
    </p>
  );
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
