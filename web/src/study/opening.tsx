// From pasted text and dropped files to the board.
import { useState } from "preact/hooks";
import { call, type Request } from "../api";
import { idsOf } from "../keeping/uploads";
import { Diagnostics } from "../review/diagnostics";
import { counted } from "../ui";
import type { Probed, Review } from "../wire";
import { opened, type Desk } from "./study";

/** A file with a fault in its only game counts too. */
export const isOneGame = ([first, ...others]: Probed[]): boolean =>
  first !== undefined && others.length === 0 && first.games <= 1;

export const fromFiles = (uploads: Parameters<typeof idsOf>[0]): Request => ({
  query: { upload: idsOf(uploads) },
});

/** The first game of a source, or its moves up to a fault. */
export async function readGame(source: Request): Promise<{ desk: Desk; review: Review }> {
  const review = await call("POST review", source);
  const study = review.chosen?.study ?? review.legal_part;
  if (study) return { desk: opened(study), review };
  throw new Error(
    review.diagnostics.find(({ severity }) => severity === "error")?.message ??
      "That is no game of Othello by the usual rules.",
  );
}

/** Its notice tells what there is to know of the source, for as long as that game is on the board. */
export function useOpening(shown: Desk, onOpen: (desk: Desk) => void) {
  const [last, setLast] = useState<{ desk: Desk; review: Review }>();
  const open = async (source: Request) => {
    const read = await readGame(source);
    onOpen(read.desk);
    setLast(read);
  };
  const review = last?.desk.id === shown.id && last.review;
  const notice = review && (
    <>
      {review.accepted === 0 && <p role="status">The board has the moves before this fault.</p>}
      {review.accepted > 1 && (
        <p role="status">
          This is the first of {counted(review.accepted, "game")}. The library can take them all.
        </p>
      )}
      <Diagnostics review={review} names={[]} />
    </>
  );
  return { open, notice };
}
