import { useState } from "preact/hooks";
import { useAttempt } from "../answer";
import { call } from "../api";
import { Departure } from "../coach/departure";
import type { Book } from "../coach/repertoire";
import { download, useFiles } from "../files";
import { isTable, isWthor, type Upload } from "../keeping/uploads";
import { keep } from "../keeping/work";
import { ofTabAlone, useStored } from "../storage";
import { Button, Confirmed, counted, Outcome, Pager, Problem, TextField } from "../ui";
import type { Answers } from "../wire";
import { addToLibrary, allStudies, matching, sgfOf, useStudies } from "./holdings";
import { fromFiles } from "./opening";
import { titleOf, type Desk, type KeptStudy } from "./study";

const pageSize = 20;
const studiesIn = (count: number) => counted(count, "study", "studies");

/** Adds the games of files. If any has a fault, none is added until the user says so. */
export function useImport() {
  const [faulty, setFaulty] = useState<Answers["POST othello/studies"] | null>(null);
  const { attempt, ...outcome } = useAttempt();
  const add = (studies: Answers["POST othello/studies"]["studies"]) => {
    setFaulty(null);
    attempt(async () => {
      const added = await addToLibrary(studies);
      const known = studies.length - added;
      return `Added ${counted(added, "game")}.${known > 0 ? ` The library had ${known} already.` : ""}`;
    })();
  };
  const take = async (uploads: Upload[]) => {
    const read = await call("POST othello/studies", fromFiles(uploads));
    if (uploads.some(isWthor) && !uploads.some(isTable))
      read.faults.push(
        "The players are only numbers. Choose WTHOR's JOU and TRN files with its years.",
      );
    if (read.faults.length > 0) setFaulty(read);
    else add(read.studies);
  };
  const mostShown = 5;
  const notice = faulty ? (
    <div class="problem" role="alert">
      <p>Nothing was added, for {counted(faulty.faults.length, "fault")}:</p>
      {faulty.faults.slice(0, mostShown).map((fault) => (
        <p key={fault}>{fault}</p>
      ))}
      {faulty.studies.length > 0 && (
        <Button onClick={() => add(faulty.studies)}>
          Add the {counted(faulty.studies.length, "sound game")}
        </Button>
      )}
      <Button class="button quiet" onClick={() => setFaulty(null)}>
        Dismiss
      </Button>
    </div>
  ) : (
    (outcome.remark || outcome.problem) && <Outcome {...outcome} />
  );
  return { take, notice };
}

function scoreOf({ result, komi }: KeptStudy): string | undefined {
  const { score, margin } = result?.stated ?? {};
  // SGF has only the margin.
  const byMargin =
    margin !== undefined && margin % 2 === 0 && !komi
      ? [32 + margin / 2, 32 - margin / 2]
      : undefined;
  return (score ?? byMargin)?.join("–");
}

/** Two tabs may each have left a version of it. */
function factsOf(study: KeptStudy, hasTwin: boolean): string {
  const { lines, tags, changed } = study;
  const facts = [
    scoreOf(study) ?? counted((lines[0] ?? "").length / 2, "move"),
    lines.length > 1 && counted(lines.length - 1, "variation"),
    tags.Event,
    (!hasTwin && tags.Date) ||
      new Date(changed).toLocaleString(undefined, {
        dateStyle: "medium",
        timeStyle: hasTwin ? "medium" : "short",
      }),
  ];
  return facts.filter(Boolean).join(" · ");
}

interface Props {
  desk: Desk;
  book: Book;
  adding: ReturnType<typeof useImport>;
  onOpen: (study: KeptStudy) => void;
}

export function Library({ desk, book, adding, onOpen }: Props) {
  const [search, setSearch] = useStored("library.search", "", ofTabAlone);
  const [from, setFrom] = useStored("library.from", 0, ofTabAlone);
  const { value, problem, retry } = useStudies(search, from, pageSize);
  const { total = 0, shown = [] } = value ?? {};
  if (value && from > 0 && from >= total) setFrom(from - pageSize);
  const found = async () => matching(await allStudies(), search);
  const files = useFiles(adding.take);
  const { attempt, isBusy, ...outcome } = useAttempt();
  const remove = (studies: KeptStudy[]) =>
    void keep("The deletion", (within) =>
      Promise.all(studies.map(({ stamp }) => within.objectStore("studies").delete(stamp))),
    );
  const save = async () => download("library.sgf", await sgfOf((await found()).reverse()));
  return (
    <>
      <div class="actions searching">
        <TextField
          label="Search the library"
          hint="Search"
          value={search}
          onChange={(text) => (setSearch(text), setFrom(0))}
        />
        {files.chooser("Add games")}
      </div>
      {files.notice}
      {adding.notice}
      <Problem message={problem} onRetry={retry} />
      {search && value && <p role="status">{studiesIn(total)} found.</p>}
      <Pager from={from} size={pageSize} total={total} onPage={setFrom} />
      <ul class="library" aria-label="Your studies">
        {shown.map((study) => (
          <li key={study.stamp}>
            <button
              type="button"
              aria-current={study.stamp === desk.stamp}
              onClick={() => onOpen(study)}
            >
              <bdi>{titleOf(study)}</bdi>{" "}
              <small>
                {factsOf(
                  study,
                  shown.some((other) => other !== study && other.id === study.id),
                )}
              </small>
              <Departure study={study} book={book} />
            </button>
            <Confirmed
              label="Delete"
              yes="Delete for good"
              no="Keep it"
              onConfirm={() => remove([study])}
            />
          </li>
        ))}
      </ul>
      {total > 0 && (
        <div class="actions">
          <Button enabled={!isBusy} onClick={attempt(save)}>
            Export {studiesIn(total)} as SGF
          </Button>
          {total > 1 && (
            <Confirmed
              label="Remove these"
              yes={`Remove ${studiesIn(total)} for good`}
              no="Keep them"
              onConfirm={attempt(async () => remove(await found()))}
            />
          )}
        </div>
      )}
      <Problem message={outcome.problem} />
      <p class="soft">
        A study is <a href="#kept">kept in this browser</a> from your first change to it, or when
        you press Keep under File.
      </p>
    </>
  );
}
