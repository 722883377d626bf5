// The studies that have been worked on, the latest first.
import { useState } from "preact/hooks";
import { useAnswer } from "../answer";
import { keep, useChanges } from "../keeping/work";
import { namesOf } from "../review/types";
import { database } from "../keeping/database";
import { Confirmed, counted, Pager, Problem } from "../ui";
import { usualStart, type Desk, type KeptStudy } from "./study";

const pageSize = 20;

export const useStudyCount = (): number =>
  useAnswer(String(useChanges()), async () => (await database()).count("studies")).value ?? 0;

async function studiesFrom(from: number): Promise<KeptStudy[]> {
  const byTime = (await database()).transaction("studies").store.index("changed");
  let cursor = await byTime.openCursor(null, "prev");
  if (cursor && from > 0) cursor = await cursor.advance(from);
  const studies = [];
  for (; cursor && studies.length < pageSize; cursor = await cursor.continue())
    studies.push(cursor.value);
  return studies;
}

function Title({ study: { players, start, lines, changed } }: { study: KeptStudy }) {
  const [black, white] = namesOf({ game: "othello", players });
  const main = lines[0] ?? "";
  const facts = [
    counted(main.length / 2, "move"),
    lines.length > 1 && counted(lines.length - 1, "variation"),
    new Date(changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  ];
  return (
    <>
      {players.some((name) => name !== "???") ? (
        <span>
          <bdi>{black}</bdi> against <bdi>{white}</bdi>
        </span>
      ) : (
        <span>{start === usualStart ? main : `A position ${main}`}</span>
      )}{" "}
      <small>{facts.filter(Boolean).join(" · ")}</small>
    </>
  );
}

interface Props {
  total: number;
  desk: Desk;
  onOpen: (study: KeptStudy) => void;
}

export function Library({ total, desk, onOpen }: Props) {
  const [wanted, setFrom] = useState(0);
  const from = wanted < total ? wanted : Math.max(wanted - pageSize, 0);
  const { value, problem, retry } = useAnswer(`${useChanges()} ${from}`, () => studiesFrom(from));
  const remove = ({ stamp }: KeptStudy) =>
    keep("The deletion", (within) => within.objectStore("studies").delete(stamp));
  return (
    <>
      <Problem message={problem} onRetry={retry} />
      <Pager from={from} size={pageSize} total={total} onPage={setFrom} />
      <ul class="library" aria-label="Your studies">
        {value?.map((study) => (
          <li key={study.stamp}>
            <button
              type="button"
              aria-current={study.stamp === desk.stamp}
              onClick={() => onOpen(study)}
            >
              <Title study={study} />
            </button>
            <Confirmed
              label="Delete"
              yes="Delete for good"
              no="Keep it"
              onConfirm={() => void remove(study)}
            />
          </li>
        ))}
      </ul>
      <p class="soft">
        A study is <a href="#kept">kept in this browser</a> from your first change to it.
      </p>
    </>
  );
}
