import type { Upload } from "../keeping/uploads";
import { ofTab } from "../storage";
import type { Seat } from "../wire";

/** What is under review and where one is in it. It outlives a reload. */
export interface Place {
  /** The text that was judged, unless files were. */
  text: string | null;
  uploads: Upload[];
  file: number;
  number: number;
  from: number;
  search: string;
  /** Null for the game's end. */
  step: number | null;
  /** The seat that one played, in a game of one's own. */
  near?: Seat;
}

export const nowhere: Place = {
  text: null,
  uploads: [],
  file: 0,
  number: 0,
  from: 0,
  search: "",
  step: null,
};

export function openReview(text: string, near: Seat): void {
  ofTab.remember("review.place", { ...nowhere, text, near });
  ofTab.remember("review.text", text);
  location.hash = "#review";
}
