// The little of Node.js that the package uses.

declare module "node:fs" {
  export function existsSync(path: string): boolean;
  export function readFileSync(path: URL): Uint8Array;
  export function fstatSync(descriptor: number): {
    mode: number;
    isFile(): boolean;
    isDirectory(): boolean;
  };
}
declare module "node:fs/promises" {
  export function readFile(path: URL | string): Promise<Uint8Array<ArrayBuffer>>;
}
declare module "node:os" {
  export function homedir(): string;
  export function tmpdir(): string;
}
declare module "node:tty" {
  export function isatty(descriptor: number): boolean;
}
declare const process: {
  argv: string[];
  env: Record<string, string | undefined>;
  platform: string;
  exitCode: number;
  cwd(): string;
};
