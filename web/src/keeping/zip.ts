// Zip files, a piece at a time so that the page stays alive. fflate's own reader needs the whole
// file at once and looks at neither checksums nor encryption, so the directory is read here.
import { Inflate, Zip, ZipDeflate, ZipPassThrough } from "fflate";

export interface Entry {
  path: string;
  /** Unpacked. No more than this is ever read. */
  size: number;
  read: () => Promise<Blob>;
}

type Bytes = Uint8Array<ArrayBuffer>;

const bytesOf = async (blob: Blob): Promise<Bytes> => new Uint8Array(await blob.arrayBuffer());

async function inPieces(blob: Blob, take: (piece: Bytes, isLast: boolean) => void): Promise<void> {
  const size = 2 ** 16;
  for (let at = 0; at === 0 || at < blob.size; at += size)
    take(await bytesOf(blob.slice(at, at + size)), at + size >= blob.size);
}

/** Little-endian numbers. It throws a RangeError past the end. */
async function fieldsOf(blob: Blob) {
  const bytes = await bytesOf(blob);
  const view = new DataView(bytes.buffer);
  return {
    bytes,
    u16: (at: number) => view.getUint16(at, true),
    u32: (at: number) => view.getUint32(at, true),
    u64: (at: number) => Number(view.getBigUint64(at, true)),
  };
}

const upperCodePage437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/** Many programs write UTF-8 without saying so. The format's own default is code page 437. */
function nameFrom(bytes: Bytes): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Array.from(
      bytes,
      (byte) => upperCodePage437[byte - 128] ?? String.fromCharCode(byte),
    ).join("");
  }
}

/** The records of the central directory, as PKWARE's APPNOTE lays them out in 4.3.12 to 4.3.16. */
async function directoryOf(zip: Blob) {
  const longestEnd = 2 ** 17;
  const tail = await fieldsOf(zip.slice(-longestEnd));
  let end = tail.bytes.length - 22;
  while (tail.u32(end) !== 0x06054b50) end--;
  let [length, start] = [tail.u32(end + 12), tail.u32(end + 16)];
  if (end >= 20 && tail.u32(end - 20) === 0x07064b50) {
    const wide = await fieldsOf(zip.slice(tail.u64(end - 12), tail.u64(end - 12) + 56));
    [length, start] = [wide.u64(40), wide.u64(48)];
  }
  const { bytes, u16, u32, u64 } = await fieldsOf(zip.slice(start, start + length));
  const records = [];
  for (let at = 0; at < length; at += 46 + u16(at + 28) + u16(at + 30) + u16(at + 32)) {
    if (u32(at) !== 0x02014b50) throw new RangeError();
    let extra = at + 46 + u16(at + 28);
    const name = bytes.subarray(at + 46, extra);
    // A number that is all ones stands for the next one in the extra field of Zip64.
    let widened = 0;
    const number = (field: number) => {
      if (u32(at + field) !== 0xffffffff) return u32(at + field);
      while (u16(extra) !== 1) extra += 4 + u16(extra + 2);
      return u64(extra + 4 + 8 * widened++);
    };
    records.push({
      path: nameFrom(name).replaceAll("\\", "/"),
      isEncrypted: (u16(at + 8) & 1) === 1,
      method: u16(at + 10),
      checksum: u32(at + 16),
      size: number(24),
      packed: number(20),
      offset: number(42),
    });
  }
  return records;
}

type Listed = Awaited<ReturnType<typeof directoryOf>>[number];

const [stored, deflated] = [0, 8];

async function unpack(zip: Blob, { method, checksum, size, packed, offset }: Listed) {
  const { u16 } = await fieldsOf(zip.slice(offset, offset + 30));
  const start = offset + 30 + u16(26) + u16(28);
  const pieces: Bytes[] = [];
  // It is there to sum what goes through it.
  const sum = new ZipPassThrough("");
  sum.ondata = (_, piece) => pieces.push(piece as Bytes);
  const take = (piece: Uint8Array, isLast: boolean) => {
    if (sum.size + piece.length > size) throw new RangeError();
    sum.push(piece, isLast);
  };
  const inflater = new Inflate(take);
  await inPieces(
    zip.slice(start, start + packed),
    method === stored ? take : inflater.push.bind(inflater),
  );
  if (sum.size !== size || sum.crc >>> 0 !== checksum) throw new RangeError();
  return new Blob(pieces);
}

export async function entriesOf(zip: File): Promise<Entry[]> {
  const refuse = (fault: string): never => {
    throw new Error(`${zip.name} ${fault}.`);
  };
  const records = await directoryOf(zip).catch(() => refuse("is damaged, or is no zip file"));
  return records.map((record) => ({
    path: record.path,
    size: record.size,
    async read() {
      if (record.isEncrypted) refuse("is encrypted. Unpack it with its password first");
      if (record.method !== stored && record.method !== deflated)
        refuse("is packed by a method other than the usual Deflate. Unpack it first");
      return unpack(zip, record).catch(() => refuse(`is damaged at ${record.path}`));
    },
  }));
}

export async function zipOf(files: [path: string, bytes: Blob][]): Promise<Blob> {
  const pieces: Bytes[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece as Bytes);
  });
  for (const [path, bytes] of files) {
    const file = new ZipDeflate(path);
    zip.add(file);
    await inPieces(bytes, file.push.bind(file));
  }
  zip.end();
  return new Blob(pieces, { type: "application/zip" });
}
