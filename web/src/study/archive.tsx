// The games that the explorer, the coach and the drills draw on.
import { isSite } from "../api";
import { summaryOf, useFiles } from "../files";
import { askToKeep } from "../keeping/promise";
import {
  archives,
  idsOf,
  isWthor,
  lostAmong,
  merged,
  sweep,
  type Upload,
} from "../keeping/uploads";
import { changeList, readList, transact, useList } from "../keeping/work";
import { namesOf } from "../review/types";
import { Confirmed, counted } from "../ui";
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

function ArchiveFiles({
  uploads,
  onRemove,
}: {
  uploads: Upload[];
  onRemove: (uploads: Upload[]) => void;
}) {
  if (uploads.length === 0) return null;
  const remover = (label: string, files: Upload[]) => (
    <Confirmed
      label={label}
      yes={`Remove ${counted(files.length, "file")}`}
      no="Keep"
      onConfirm={() => onRemove(files)}
    />
  );
  return (
    <details class="files">
      <summary>
        <bdi>{summaryOf(uploads)}</bdi>
      </summary>
      {uploads.length > 1 && remover("Remove all", uploads)}
      <ul>
        {uploads.map((file) => (
          <li key={file.id}>
            <bdi>{file.name}</bdi> {remover("Remove", [file])}
          </li>
        ))}
      </ul>
    </details>
  );
}

/** Their ids, which are undefined until the list has been read. */
export function useArchives(): string[] | undefined {
  const [uploads] = useList("", archives);
  return uploads && idsOf(uploads);
}

export async function takeArchives(added: Upload[]): Promise<void> {
  const known = await readList(archives);
  const lost = await lostAmong(known);
  const namesakes = known.filter(
    (old) => !isWthor(old) && !lost.includes(old.id) && added.some(({ name }) => name === old.name),
  );
  const replaces =
    namesakes.length === 0 ||
    confirm(
      `The archives already have ${summaryOf(namesakes)}. OK replaces that, and Cancel keeps both.`,
    );
  await transact((within) =>
    changeList(within, archives, (old) =>
      merged(old, added, lost, (file) => replaces || isWthor(file)),
    ),
  );
  askToKeep();
}

/** Says what the archives hold, and lets one add and remove files. */
export function ArchiveSource({ holdings }: { holdings?: Holdings | null }) {
  const { archive: games, refused } = holdings ?? {};
  const [uploads, changeUploads] = useList("Removing the archives", archives);
  const files = useFiles(takeArchives);
  // Only those that were shown: another tab may just have added more.
  const remove = async (shown: Upload[]) => {
    await changeUploads((all) => {
      const rest = all.filter(({ id }) => !idsOf(shown).includes(id));
      return rest.length > 0 ? rest : archives.empty;
    });
    await sweep();
  };
  return (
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
          {!isSite && uploads?.length
            ? " They stand in for the server's own, until you remove them."
            : ""}
          {refused
            ? ` Left out for faults: ${counted(refused, "record")}, which Review names.`
            : ""}
        </span>
        {files.chooser("Choose archives")}
      </div>
      <ArchiveFiles uploads={uploads ?? []} onRemove={remove} />
      {files.notice}
    </div>
  );
}
