// Errors, and arguments made fit for the C++ module.
import type { Seat } from "./events.js";

/** Where and why a record is refused, as `ludex judge --json` has it. Numbers count from 1. */
export interface Fault {
  message: string;
  file: string;
  line: number | null;
  column: number | null;
  /** Of the game in its file. */
  number: number | null;
}

/** What the rules or a reader refuse. A place that does not apply is 0, or empty. */
export class LudexError extends Error {
  override name = "LudexError";
  /** The message without its place. */
  readonly reason: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** Of the game in its file. */
  readonly number: number;

  constructor(message: string, fault?: Fault) {
    super(message);
    this.reason = fault?.message ?? message;
    this.file = fault?.file ?? "";
    this.line = fault?.line ?? 0;
    this.column = fault?.column ?? 0;
    this.number = fault?.number ?? 0;
  }
}

/** @internal */
export interface Remark {
  text: string;
  json: string;
}

/** @internal */
export interface Refusal {
  refusal: Remark;
}

/** @internal */
export const errorOf = ({ text, json }: Remark) => new LudexError(text, JSON.parse(json).error);

/** @internal */
export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  const kind = typeof value === "object" ? (value?.constructor?.name ?? "null") : typeof value;
  return new TypeError(`${name} must be ${wanted}, not ${kind}`);
}

/** @internal */
export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  const half = value.search(/\p{Surrogate}/u);
  if (half >= 0) throw new LudexError(`${name} has half a surrogate pair, at index ${half}`);
  return value;
}

/** @internal */
export function bytes(name: string, value: unknown): Uint8Array {
  if (typeof value === "string") return new TextEncoder().encode(text(name, value));
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (!ArrayBuffer.isView(value)) throw wrongType(name, "a string or bytes", value);
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

/** @internal */
export function whole(name: string, value: unknown, least: number, most: number): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  if (!Number.isInteger(value) || value < least || value > most)
    throw new LudexError(`${name} is a whole number from ${least} to ${most}, not ${value}`);
  return value;
}

/** @internal */
export const actionOf = (action: unknown) => whole("an action", action, -(2 ** 31), 2 ** 31 - 1);

/** @internal */
export const seatOf = (seat: unknown) => whole("seat", seat, 0, 1) as Seat;

/** From 0 to 2⁶⁴ - 1. A number holds only 53 bits, so a larger seed must be a bigint. */
export type Seed = number | bigint;

/** @internal */
export function seedOf(seed: unknown): bigint {
  if (seed === undefined || seed === null)
    return new DataView(crypto.getRandomValues(new Uint8Array(8)).buffer).getBigUint64(0);
  if (typeof seed !== "bigint")
    return BigInt(whole("a seed that is no bigint", seed, 0, Number.MAX_SAFE_INTEGER));
  if (seed !== BigInt.asUintN(64, seed))
    throw new LudexError(`a seed is from 0 to ${2n ** 64n - 1n}, not ${seed}`);
  return seed;
}

/** @internal */
export function entries(name: string, value: unknown): [string, unknown][] {
  if (Object.prototype.toString.call(value) !== "[object Object]")
    throw wrongType(name, "a plain object", value);
  return Object.entries(value as object).map(([key, member]) => [text(name, key), member]);
}

const LARGEST_OPTION_MIB = 16;

/** @internal By their flags' names, and safe from what the caller does to its bytes later. */
export function settle(options: unknown): [string, Uint8Array][] {
  return entries("options", options).flatMap(([key, given]) =>
    [given].flat().flatMap((value: unknown): [string, Uint8Array][] => {
      if (value === undefined || value === null) return [];
      const content = bytes(key, typeof value === "number" ? String(value) : value);
      if (content.length > LARGEST_OPTION_MIB << 20)
        throw new LudexError(`${key} is larger than ${LARGEST_OPTION_MIB} MiB`);
      return [[key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`), content.slice()]];
    }),
  );
}
