// A set in a link: its name, a line break and its JSON, with gzip and then in Base64 for URLs.
import { call } from "../api";
import type { CardFile } from "../wire";

/** Without the designer's notes. */
export const playersFile = async (set: CardFile): Promise<string> =>
  (await call("POST velmar/write", { body: set })).text;

export async function packedSet(name: string, text: string): Promise<string> {
  const packing = new Blob([`${name}\n${text}`])
    .stream()
    .pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packing).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const mostBytes = 2 ** 20;
const longestName = 60;

/** Anyone may have made the link, so it is unpacked only up to a limit. */
export async function unpackedSet(packed: string): Promise<{ name: string; text: string }> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, out) =>
      (size += chunk.length) > mostBytes ? out.error() : out.enqueue(chunk),
  });
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
      byte.charCodeAt(0),
    );
    const unpacking = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    const [name = "", ...lines] = (await new Response(unpacking.pipeThrough(limit)).text()).split(
      "\n",
    );
    return { name: name.slice(0, longestName), text: lines.join("\n") };
  } catch (error) {
    const cause =
      size > mostBytes ? "holds more than 1 MiB" : "is damaged, or was cut short on its way";
    throw new Error(`This link ${cause}. Ask for the set as a file.`, { cause: error });
  }
}
