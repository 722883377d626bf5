import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useAnswer, useAttempt } from "../answer";
import { call, type Request } from "../api";
import { freshId, useChanges } from "../keeping/work";
import { ofTabAlone, useStored } from "../storage";
import { ArchiveSource, useArchives } from "../study/archive";
import { allStudies } from "../study/holdings";
import { everyone, PlayerFilter, PlayerProblem, queryOf } from "../study/player";
import { Button, counted, Picker, Problem } from "../ui";
import type { PlayersGame, Report } from "../wire";
import { analyseAll, type AnalysedGame } from "./analyses";
import { Findings } from "./findings";
import type { CoachProps } from "./panel";

const sources = [
  { value: "archives", label: "The archives" },
  { value: "library", label: "Your library" },
];

/** The main lines, with only what a report reads. */
async function libraryGames(): Promise<Request> {
  const studies = (await allStudies()).map(({ start, lines, players, tags, result }) => ({
    start,
    lines: lines.slice(0, 1),
    players,
    tags,
    result,
  }));
  return { body: { studies } };
}

interface Finished {
  player: string;
  report: Report;
  total: number;
}

/** A run that is stopped reports on the games that it has done. */
function useReport() {
  const [progress, setProgress] = useState({ done: 0, total: 0 });
  const [report, setReport] = useStored<Finished | null>("report.last", null, ofTabAlone);
  const running = useRef<AbortController>(undefined);
  const stop = () => running.current?.abort();
  useEffect(() => stop, []);
  const run = async (player: string, games: PlayersGame[]) => {
    const control = (running.current = new AbortController());
    const done = new Map<string, string>();
    let count = 0;
    setReport(null);
    setProgress({ done: 0, total: games.length });
    await analyseAll(games, control.signal, ({ key, mistakes }) => {
      done.set(key, mistakes);
      setProgress({ done: ++count, total: games.length });
    }).finally(() => control.abort());
    const analysed = games.flatMap((game): AnalysedGame[] => {
      const mistakes = done.get(game.key);
      return mistakes === undefined ? [] : [{ ...game, key: "", mistakes }];
    });
    if (analysed.length > 0)
      setReport({
        player,
        total: games.length,
        report: await call("POST othello/report", { body: { games: analysed } }),
      });
  };
  return { progress, report, run, stop };
}

export function ReportForm({ isShown, onChange }: CoachProps) {
  const upload = useArchives();
  const [filter, setFilter] = useStored("report.filter", everyone);
  const [sourceName, setSourceName] = useStored("report.source", "archives");
  const isLibrary = sourceName === "library";
  const changes = useChanges();
  const { value: source } = useAnswer(
    upload && isShown ? `${isLibrary ? changes : "archives"} ${upload}` : null,
    async (): Promise<Request> =>
      isLibrary ? libraryGames() : { query: { upload: upload ?? [] } },
  );
  const sourceId = useMemo(() => source && freshId(), [source]);
  const holdings = useAnswer(isLibrary ? null : sourceId, () =>
    call("POST othello/players", source ?? {}),
  );
  const found = useAnswer(
    sourceId && filter.player.trim() ? sourceId + JSON.stringify(filter) : null,
    () =>
      call("POST othello/games", { ...source, query: { ...source?.query, ...queryOf(filter) } }),
    200,
  );
  const games = (found.isCurrent && found.value?.games) || [];

  const { progress, report, run, stop } = useReport();
  const { attempt, isBusy, problem } = useAttempt();
  return (
    <>
      <Picker legend="Games from" options={sources} value={sourceName} onChange={setSourceName} />
      <PlayerFilter label="Your name" filter={filter} onChange={setFilter} />
      <PlayerProblem
        answer={found}
        player={filter.player}
        source={source ?? {}}
        onChoose={(name) => setFilter({ ...filter, player: name })}
      />
      {isBusy ? (
        <div class="actions progress">
          <Button isOnce onClick={stop}>
            Stop and report
          </Button>
          <progress aria-label="Games analysed" value={progress.done} max={progress.total} />
          <span>
            {progress.done} of {progress.total}
          </span>
        </div>
      ) : (
        <div class="actions progress">
          <Button
            class="button primary"
            isOnce
            enabled={games.length > 0}
            onClick={attempt(() => run(found.value?.player ?? "", games))}
          >
            Report on {found.isCurrent ? counted(games.length, "game") : "the games"}
          </Button>
        </div>
      )}
      {!isBusy && <Problem message={problem} />}
      {report && <Findings {...report} onChange={onChange} />}
      {!isLibrary && <ArchiveSource holdings={holdings.value} />}
    </>
  );
}
