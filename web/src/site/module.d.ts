// What the site's bundler supplies.

/** The build of apps/wasm. */
declare module "ludex-module" {
  export interface Service {
    /** `Service::Effort`, as a number. */
    effortOf(method: string, path: string): number;
    call(
      method: string,
      path: string,
      query: string[][],
      body: Uint8Array,
    ): { status: number; body: string };
  }
  export default function start(settings: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void;
    embedded(name: string): Uint8Array | undefined;
  }): Promise<{ Service: new (holdings: import("./holdings").Holdings) => Service }>;
}

/** The names of the site's files, each of which has a hash of its content. */
declare const FILES: {
  module: string;
  worker: string;
  /** What the C++ has as `LUDEX_EMBED`, by its name there. */
  embedded: Record<string, string>;
};
