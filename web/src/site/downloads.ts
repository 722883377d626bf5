// The site's large files. The page fetches them, so that ending a worker wastes no download.

const downloads = new Map<string, Promise<Blob>>();

function purposeOf(file: string): string {
  if (file === FILES.module) return "Ludex";
  return file.startsWith("velmar") ? "Velmar's engine" : "Othello's engine";
}

export async function fetchFile(file: string): Promise<Blob> {
  try {
    const response = await fetch(file);
    if (response.ok) return await response.blob();
  } catch {
    // It is told as a missing file is.
  }
  downloads.delete(file);
  throw new Error(`${purposeOf(file)} has not been downloaded yet. Go online and try again.`);
}

function download(file: string): Promise<Blob> {
  const blob = downloads.get(file) ?? fetchFile(file);
  downloads.set(file, blob);
  return blob;
}

export const embeddedFile = (name: string): Promise<Blob> => download(FILES.embedded[name] ?? name);

export const hasEmbeddedFiles = (): boolean =>
  Object.values(FILES.embedded).some((file) => downloads.has(file));

let compiled: Promise<WebAssembly.Module> | undefined;

export async function compiledModule(): Promise<WebAssembly.Module> {
  const blob = await download(FILES.module);
  return (compiled ??= Promise.resolve()
    .then(() =>
      new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
    )
    .then((bytes) => WebAssembly.compile(bytes))
    .catch((cause: unknown) => {
      const message =
        "This browser cannot run Ludex: it needs WebAssembly, in a browser from 2023 or later.";
      throw new Error(message, { cause });
    }));
}
