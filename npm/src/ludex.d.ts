// The build of apps/wasm/library.cpp.
import type { Refusal, Remark } from "./checks.js";

/** An object in the module's memory, which stays there until it is deleted. */
export interface Handle {
  delete(): void;
}

type Pairs = [string, string | Uint8Array][];

export interface Calls {
  judge(
    input: Uint8Array,
    request: {
      file: string;
      game: string;
      format: string;
      options: Pairs;
      beside: Pairs;
      line(json: string): void;
      remark(remark: Remark): void;
    },
  ): undefined;

  game(name: string, options: Pairs): Handle;
  version(game: Handle): number;
  numActions(game: Handle): number;
  observationShape(game: Handle): number[];
  move(game: Handle, action: number): string;
  start(game: Handle, seed: bigint): Handle;
  position(game: Handle, view: string, seed: bigint): Handle;
  bot(game: Handle, spec: string, seed: bigint): Handle;
  choose(bot: Handle, state: Handle): number;

  copy(state: Handle): Handle;
  equals(state: Handle, other: Handle): boolean;
  toMove(state: Handle): 0 | 1 | null;
  legalActions(state: Handle): number[];
  history(state: Handle): number[];
  returns(state: Handle): [number, number];
  score(state: Handle): [number, number];
  view(state: Handle, seat: number): string;
  draw(state: Handle, seat: number): string;
  observation(state: Handle, seat: number): Float32Array;
  resample(state: Handle, seat: number, seed: bigint): Handle;
  nextPosition(state: Handle, view: string, seed: bigint): Handle;
  play(state: Handle, move: number | string): number;
  events(state: Handle, seat: number | null): string;
  scene(state: Handle, seat: number | null): string;
  verdict(state: Handle, first: string, second: string): string;
  recordText(state: Handle, first: string, second: string, format: string): string;
}

export default function start(settings: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): void;
  embedded(name: string): Uint8Array | undefined;
}): Promise<Record<keyof Calls, (...given: unknown[]) => unknown | Refusal>>;
