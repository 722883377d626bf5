import { useDrop, useFiles } from "../files";
import { useChoice } from "../storage";
import { takeArchives } from "../study/archive";
import { fromFiles, isOneGame, readGame } from "../study/opening";
import { openBoard } from "../study/study";
import { Tabs } from "../ui";
import { Endgames } from "./endgames";
import { Mistakes } from "./mistakes";
import { keepOpenings, Openings } from "./openings";
import { RepertoireDrills } from "./repertoire";

const kinds = { Endgames, Mistakes, Repertoire: RepertoireDrills, Openings };

export function DrillsPage() {
  const names = ["Endgames", "Mistakes", "Repertoire", "Openings"] as const;
  const [kind, setKind] = useChoice("drills.kind", names);
  const dropped = useFiles(async (uploads, probed) => {
    if (isOneGame(probed)) return openBoard((await readGame(fromFiles(uploads))).desk);
    if (kind === "Openings") return keepOpenings(uploads);
    await takeArchives(uploads);
    setKind("Endgames");
  });
  useDrop(dropped.take);
  const Kind = kinds[kind];
  return (
    <>
      <h1 class="unseen">Drills</h1>
      <Tabs names={names} value={kind} onChange={(next) => (setKind(next), dropped.forget())} />
      {dropped.notice}
      <div class="beside study drills">
        <Kind />
      </div>
    </>
  );
}
