// Starts the module, and makes exceptions of its refusals.
import { download } from "#download";
import { errorOf, type Refusal } from "./checks.js";
import { FILES, fileFor, type FileName } from "./files.js";
import start, { type Calls } from "./ludex.js";

/** Where a bundler has put the package's files, if it does not see to that itself. */
export type Locations = { [Name in FileName]?: URL | string };

let locations: Locations = {};
let module: Awaited<ReturnType<typeof start>>;

async function read(name: FileName): Promise<Uint8Array<ArrayBuffer>> {
  let place = locations[name];
  try {
    return await download((place ??= FILES[name]()));
  } catch (cause) {
    const advice = `say where it is with load({ "${name}": url })`;
    const from = place === undefined ? "" : ` from ${place}`;
    throw new Error(`cannot load ${name}${from}: ${(cause as Error).message}; ${advice}`, {
      cause,
    });
  }
}

const fetched = new Map<FileName, Uint8Array>();
let missed: FileName | undefined;

function embedded(name: string): Uint8Array | undefined {
  const file = fileFor(name);
  if (!fetched.has(file)) missed = file;
  return fetched.get(file);
}

/** @internal A call has failed for want of a file, and may be made again once that has come. */
export class Wanting extends Error {
  constructor(readonly file: FileName) {
    super(`${file} has not been loaded`);
  }

  async supply(): Promise<void> {
    fetched.set(this.file, await read(this.file));
  }
}

/** @internal */
export function call<Name extends keyof Calls>(name: Name, ...given: Parameters<Calls[Name]>) {
  missed = undefined;
  const answer = module[name](...given);
  const refusal = (answer as Refusal | undefined)?.refusal;
  if (refusal) throw missed ? new Wanting(missed) : errorOf(refusal);
  return answer as ReturnType<Calls[Name]>;
}

async function instantiate(): Promise<void> {
  const compiled = await WebAssembly.compile(await read("ludex.wasm"));
  module = await new Promise((resolve, reject) => {
    start({
      instantiateWasm: (imports, receive) =>
        void WebAssembly.instantiate(compiled, imports).then(receive, reject),
      embedded,
    }).then(resolve, reject);
  });
}

let started: Promise<void> | undefined;

/** @internal There is one module, however often this is called. */
export function startOnce(given: Locations): Promise<void> {
  locations = { ...locations, ...given };
  return (started ??= instantiate().catch((error) => {
    started = undefined;
    throw error;
  }));
}
