// Zip files, by way of the browser's own compression streams.
import {
  BlobReader,
  BlobWriter,
  configure,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";

configure({ useWebWorkers: false });

export interface Entry {
  path: string;
  /** Unpacked. No more than this is ever read. */
  size: number;
  read: () => Promise<Blob>;
}

const [stored, deflated] = [0, 8];

export async function entriesOf(zip: File): Promise<Entry[]> {
  const refuse = (fault: string): never => {
    throw new Error(`${zip.name} ${fault}.`);
  };
  // Real zips bend the format. Their checksums must hold, and their names reach no file system.
  const leniency = { strictness: "tolerant", checkSignature: true } as const;
  const entries = await new ZipReader(new BlobReader(zip), leniency)
    .getEntries()
    .catch(() => refuse("is damaged, or is no zip file"));
  return entries
    .filter((entry) => !entry.directory)
    .map((entry) => ({
      path: entry.filename.replaceAll("\\", "/"),
      size: entry.uncompressedSize,
      async read() {
        if (entry.encrypted) refuse("is encrypted. Unpack it with its password first");
        if (![stored, deflated].includes(entry.compressionMethod))
          refuse("is packed by a method other than the usual Deflate. Unpack it first");
        return entry
          .getData(new BlobWriter())
          .catch(() => refuse(`is damaged at ${entry.filename}`));
      },
    }));
}

export async function zipOf(files: [path: string, bytes: Blob][]): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter("application/zip"));
  for (const [path, bytes] of files) await zip.add(path, new BlobReader(bytes));
  return zip.close();
}
