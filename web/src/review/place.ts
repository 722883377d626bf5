import type { Upload } from "../files";
import { remember } from "../storage";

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
}

export const nowhere: Place = { text: null, uploads: [], file: 0, number: 0, from: 0, search: "", step: null };

export function openReview(text: string): void {
  remember("review.place", { ...nowhere, text });
  remember("review.text", text);
  location.hash = "#review";
}
