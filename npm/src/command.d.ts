// The build of apps/wasm/command.cpp, and what cli.ts uses of Emscripten's file system.

interface Stream {
  /** Node's own descriptor. */
  nfd: number;
  tty: boolean;
  seekable: boolean;
  node: { mode: number };
}

export interface FileSystem {
  streams: Stream[];
  cwd(): string;
  open(path: string, ...rest: unknown[]): Stream;
  readdir(path: string): string[];
  read(...given: unknown[]): number;
  write(...given: unknown[]): number;
}

interface Program {
  ENV: Record<string, string | undefined>;
  FS: FileSystem;
  callMain(words: string[]): number;
}

export default function start(settings: {
  preRun(program: Program): void;
  embedded(name: string): Uint8Array;
}): Promise<Program>;
