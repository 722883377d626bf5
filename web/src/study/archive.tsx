// The games that the explorer and the drills draw on.
import { FileList, merged, useFiles, type Upload } from "../files";
import { namesOf } from "../review/types";
import { useStored } from "../storage";
import { counted } from "../ui";
import type { ArchivedGame, Holdings } from "../wire";

export function GameTitle({ game: { score, event, year, ...game } }: { game: ArchivedGame }) {
  const players = namesOf({ game: "othello", players: game.players });
  return (
    <>
      <span>
        <bdi>{players[0]}</bdi> <strong>{score?.join("–") ?? "against"}</strong>{" "}
        <bdi>{players[1]}</bdi>
      </span>{" "}
      <small>{[event, year].filter(Boolean).join(", ")}</small>
    </>
  );
}

export function useArchive() {
  const [uploads, setUploads] = useStored<Upload[]>("archive.uploads", []);
  const files = useFiles(async (added) => setUploads(await merged(uploads, added)));
  const source = ({ archive: games, refused }: Partial<Holdings> = {}) => (
    <div class="archive-source">
      <div class="actions">
        <span class="soft">
          {games === 0 && (
            <>
              No games yet. Drop files here, such as WTHOR's, or name their folder:{" "}
              <code>ludex serve FOLDER</code>.
            </>
          )}
          {games ? `From ${counted(games, "game")}.` : ""}
          {refused
            ? ` Left out for faults: ${counted(refused, "record")}, which Review names.`
            : ""}
        </span>
        {files.chooser("Choose archives")}
      </div>
      <FileList uploads={uploads} onChange={setUploads} />
      {files.notice}
    </div>
  );
  return { uploads, source };
}
