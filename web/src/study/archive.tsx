// The games that the explorer and the drills draw on.
import type { PerSeat } from "../api";
import { FileList, merged, useFiles, type Upload } from "../files";
import { useStored } from "../storage";
import { counted } from "../ui";

export interface ArchivedGame {
  players: PerSeat<string>;
  score: PerSeat<number> | null;
  event: string;
  year: number | null;
}

export function GameTitle({ game: { players, score, event, year } }: { game: ArchivedGame }) {
  return (
    <>
      <span>
        <bdi>{players[0]}</bdi> <strong>{score?.join("–") ?? "against"}</strong> <bdi>{players[1]}</bdi>
      </span>{" "}
      <small>{[event, year].filter(Boolean).join(", ")}</small>
    </>
  );
}

export function useArchive() {
  const [uploads, setUploads] = useStored<Upload[]>("archive.uploads", []);
  const files = useFiles((added) => setUploads(merged(uploads, added)));
  const source = (games?: number) => (
    <div class="archive-source">
      <div class="actions">
        <span class="soft">
          {games === 0 && (
            <>
              No games yet. Drop files here, such as WTHOR's, or name their folder: <code>ludex serve FOLDER</code>.
            </>
          )}
          {games ? `From ${counted(games, "game")}.` : ""}
        </span>
        {files.chooser("Choose archives")}
      </div>
      <FileList uploads={uploads} onChange={setUploads} />
      {files.notice}
    </div>
  );
  return { uploads, source };
}
