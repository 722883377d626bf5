// Checks of JSON that came from outside.

/** Gives the path to the first part that is wrong, or null if none is. */
export type Shape = (value: unknown) => string | null;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function firstFault(parts: [name: string | number, value: unknown, shape: Shape][]): string | null {
  for (const [name, value, shape] of parts) {
    const fault = shape(value);
    if (fault !== null) return `/${name}${fault}`;
  }
  return null;
}

export const such =
  (holds: (value: unknown) => boolean): Shape =>
  (value) =>
    holds(value) ? null : "";

export const text = such((value) => typeof value === "string");
export const number = such(Number.isFinite);
export const count = such((value) => Number.isSafeInteger(value) && Number(value) >= 0);
export const matching = (pattern: RegExp): Shape =>
  such((value) => typeof value === "string" && pattern.test(value));

export const optional =
  (shape: Shape): Shape =>
  (value) =>
    value === undefined ? null : shape(value);

export const nullable =
  (shape: Shape): Shape =>
  (value) =>
    value === null ? null : shape(value);

export const listOf =
  (shape: Shape, least = 0, most = Infinity): Shape =>
  (value) =>
    Array.isArray(value) && value.length >= least && value.length <= most
      ? firstFault(value.map((item, index) => [index, item, shape]))
      : "";

export const pairOf = (shape: Shape): Shape => listOf(shape, 2, 2);

export const objectOf =
  (members: Record<string, Shape>): Shape =>
  (value) =>
    isObject(value)
      ? firstFault(Object.entries(members).map(([name, shape]) => [name, value[name], shape]))
      : "";

export const mapOf =
  (shapeAt: (key: string) => Shape): Shape =>
  (value) =>
    isObject(value)
      ? firstFault(Object.entries(value).map(([key, item]) => [key, item, shapeAt(key)]))
      : "";

/** A text that holds JSON. */
export const jsonOf =
  (shape: Shape): Shape =>
  (value) => {
    try {
      return text(value) ?? shape(JSON.parse(String(value)));
    } catch {
      return "";
    }
  };
