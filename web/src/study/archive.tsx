// The games that the explorer and the drills draw on.
import { isSite } from "../api";
import { FileList, useFiles } from "../files";
import { askToKeep } from "../keeping/promise";
import { archives, lostAmong, merged, sweep } from "../keeping/uploads";
import { changeList, transact, useList } from "../keeping/work";
import { namesOf } from "../review/types";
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

/** `uploads` is undefined until the list has been read. */
export function useArchive() {
  const [uploads, changeUploads] = useList("Putting the archives away", archives);
  const files = useFiles(async (added) => {
    const lost = await lostAmong(uploads ?? []);
    await transact((within) => changeList(within, archives, (old) => merged(old, added, lost)));
    askToKeep();
  });
  // Only those that were shown: another tab may just have added more.
  const putAway = async () => {
    await changeUploads((all) => {
      const rest = all.filter(({ id }) => !uploads?.some((shown) => shown.id === id));
      return rest.length > 0 ? rest : archives.empty;
    });
    await sweep();
  };
  const source = ({ archive: games, refused }: Partial<Holdings> = {}) => (
    <div class="archive-source">
      <div class="actions">
        <span class="soft">
          {games === 0 && (
            <>
              No games yet. Drop files here, such as WTHOR's, or a zip of them.
              {!isSite && (
                <>
                  {" "}
                  Or name their folder: <code>ludex serve FOLDER</code>.
                </>
              )}
            </>
          )}
          {games ? `From ${counted(games, "game")}.` : ""}
          {refused
            ? ` Left out for faults: ${counted(refused, "record")}, which Review names.`
            : ""}
        </span>
        {files.chooser("Choose archives")}
      </div>
      <FileList uploads={uploads ?? []} onPutAway={putAway} />
      {files.notice}
    </div>
  );
  return { uploads, source };
}
