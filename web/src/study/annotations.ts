// A study's comments and marks, which are properties of SGF.
import type { Annotation, Study } from "../wire";

const at = ({ annotations = [] }: Study, moves: string) =>
  annotations.filter(({ line }) => line === moves);

/** With these in place of all properties of those names after these moves. */
function replaced<Given extends Study>(
  study: Given,
  moves: string,
  names: string[],
  added: Omit<Annotation, "line">[],
): Given {
  const isKept = ({ line, name }: Annotation) => line !== moves || !names.includes(name);
  const rest = study.annotations?.filter(isKept) ?? [];
  return { ...study, annotations: [...rest, ...added.map((one) => ({ line: moves, ...one }))] };
}

export const commentOn = (study: Study, moves: string): string =>
  at(study, moves)
    .flatMap(({ name, value }) => (name === "C" ? value : []))
    .join("\n\n");

export const withComment = <Given extends Study>(study: Given, moves: string, value: string) =>
  replaced(study, moves, ["C"], value ? [{ name: "C", value }] : []);

/** What can be said of a move. */
export const verdicts = [
  { sign: "!!", label: "Brilliant", name: "TE", value: "2" },
  { sign: "!", label: "Good", name: "TE", value: "1" },
  { sign: "!?", label: "Interesting", name: "IT", value: "" },
  { sign: "?!", label: "Doubtful", name: "DO", value: "" },
  { sign: "?", label: "Bad", name: "BM", value: "1" },
  { sign: "??", label: "Very bad", name: "BM", value: "2" },
];

export function signOf({ name, value }: Annotation): string {
  const fitting = verdicts.filter((verdict) => verdict.name === name);
  const strength = value === "2" ? "2" : "1";
  return (fitting.find((verdict) => verdict.value === strength) ?? fitting[0])?.sign ?? "";
}

export const signOn = (study: Study, moves: string): string =>
  at(study, moves).map(signOf).join("");

export const withSign = <Given extends Study>(study: Given, moves: string, sign: string) =>
  replaced(
    study,
    moves,
    verdicts.map(({ name }) => name),
    verdicts.flatMap(({ name, value, ...one }) => (one.sign === sign ? { name, value } : [])),
  );

export const shapes = [
  { sign: "○", label: "Circle", name: "CR" },
  { sign: "✕", label: "Cross", name: "MA" },
  { sign: "□", label: "Square", name: "SQ" },
  { sign: "△", label: "Triangle", name: "TR" },
];

/** SGF may write f5 as "fe". */
const squareOf = (point: string) => point.replace(/[a-h]$/, (row) => String(parseInt(row, 36) - 9));

/** Of a point, or of a rectangle such as "a1:b2". */
function squaresIn(value: string): string[] {
  const [first = "", last = first] = value.toLowerCase().split(":").map(squareOf);
  const between = (all: string, index: number) => {
    const [least = "", most = ""] = [first.charAt(index), last.charAt(index)].sort();
    return [...all].filter((each) => least <= each && each <= most);
  };
  return between("abcdefgh", 0).flatMap((column) =>
    between("12345678", 1).map((row) => column + row),
  );
}

/** Each marked square's sign or label. */
export function marksOn(study: Study, moves: string): Record<string, string> {
  const marks = at(study, moves).flatMap(({ name, value }) => {
    const sign = name === "LB" ? value.slice(3) : shapes.find((one) => one.name === name)?.sign;
    return sign ? squaresIn(name === "LB" ? value.slice(0, 2) : value).map((on) => [on, sign]) : [];
  });
  return Object.fromEntries(marks);
}

/** Takes a square's mark away if it is of that kind. "A" gives the first letter that is free. */
export function withMark<Given extends Study>(
  study: Given,
  moves: string,
  square: string,
  sign: string,
): Given {
  const { [square]: old, ...marks } = marksOn(study, moves);
  const shapeOf = (text?: string) => shapes.find((shape) => shape.sign === text);
  const letter = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find(
    (one) => !Object.values(marks).includes(one),
  );
  if (!old || shapeOf(old) !== shapeOf(sign)) marks[square] = shapeOf(sign)?.sign ?? letter ?? "?";
  const added = Object.entries(marks).map(([on, text]) => {
    const name = shapeOf(text)?.name;
    return name ? { name, value: on } : { name: "LB", value: `${on}:${text}` };
  });
  return replaced(study, moves, ["LB", ...shapes.map(({ name }) => name)], added);
}

/** `turn` gives the image of a square, or of a transcript. */
export function turnedAnnotation(one: Annotation, turn: (squares: string) => string): Annotation {
  const hasPoints = ["AR", "LB", "LN", "SL", ...shapes.map(({ name }) => name)].includes(one.name);
  // After a label's colon comes its text.
  const points = one.name === "LB" ? /^[a-h][a-h1-8]/ : /[a-h][a-h1-8]/g;
  const value = hasPoints ? one.value.replace(points, (point) => turn(squareOf(point))) : one.value;
  return { ...one, line: turn(one.line), value };
}
