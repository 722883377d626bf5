// What every part of the Studio works on.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Problem } from "../ui";
import type { CardFile, Fault, Path } from "../wire";
import type { Shapes } from "./shapes";

export interface Workshop {
  shapes: Shapes;
  set: CardFile;
  saved: CardFile;
  /** The first, if the set has any. */
  fault?: Fault;
  /** Changes of one field in a row are undone together. */
  edit: (set: CardFile, field?: string) => void;
  /** Undefined removes the value. */
  put: (path: Path, value: unknown) => void;
}

export const Shop = createContext<Workshop>(undefined as never);
export const useWorkshop = (): Workshop => useContext(Shop);

export const liesIn = (fault: Fault | undefined, path: Path): boolean =>
  fault !== undefined && path.every((key, at) => fault.path[at] === key);

/** Shows the fault if it is here. Parts that have fields of their own show theirs. */
export function FaultAt({ path, hasParts }: { path: Path; hasParts?: boolean }) {
  const { fault } = useWorkshop();
  const isHere = liesIn(fault, path) && (!hasParts || fault?.path.length === path.length);
  return <Problem message={(isHere && fault?.message) || ""} />;
}
