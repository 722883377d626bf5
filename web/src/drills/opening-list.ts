import type { List } from "../keeping/work";

/** A list such as XOT, from which openings are drawn at random. */
export interface Openings {
  version: 1;
  name: string;
  /** Transcripts, each after its start unless that is the usual one. */
  lines: string[];
}

export const openingsList: List<Openings> = {
  key: "drills.openings",
  empty: { version: 1, name: "", lines: [] },
};
