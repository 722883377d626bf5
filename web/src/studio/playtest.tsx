// Playing a set of one's own, or one that has come by a link or a file.
import { useAnswer, useAttempt } from "../answer";
import { call } from "../api";
import { Chooser, useDrop } from "../files";
import { erased } from "../game";
import { velmar } from "../games/velmar";
import { PlayPage } from "../play/page";
import { Problem } from "../ui";
import { readSet, readSetFile } from "./design";
import { packedSet, playersFile, unpackedSet } from "./link";

const game = erased(velmar);

/** `file` gives the set's text, and is asked again when the `question` changes. */
export function PlaySet({
  place,
  question,
  file,
}: {
  place: string;
  question: string;
  file: () => Promise<string>;
}) {
  const { value, isCurrent, problem, retry } = useAnswer(question, async () => {
    const text = await file();
    return {
      ...(await call("POST velmar/choices", { body: new Blob([text]) })),
      bots: [],
      file: text,
    };
  });
  if (!value || !isCurrent) return <Problem message={problem} onRetry={retry} />;
  return <PlayPage game={game} choices={value} place={place} />;
}

function Invitation() {
  const { attempt, problem } = useAttempt();
  const take = ([file]: File[]) =>
    file &&
    attempt(async () => {
      const { set } = await readSetFile(file);
      location.hash = `#playtest/${await packedSet(file.name.replace(/\.\w+$/, ""), await playersFile(set))}`;
    })();
  useDrop(take);
  return (
    <section class="panel lobby">
      <h1>Playtest a card set</h1>
      <p>Choose the file that its designer has sent you.</p>
      <Chooser label="Choose the set" isForOne onChoose={take} />
      <Problem message={problem} />
    </section>
  );
}

export function PlaytestPage({ id }: { id: string }) {
  const { value, problem } = useAnswer(id || null, () => unpackedSet(id));
  if (!id) return <Invitation />;
  if (!value) return <Problem message={problem} />;
  return (
    <>
      <p class="soft playtest">
        You are playtesting <bdi>{value.name}</bdi>. After a game, press Download and send that file
        to its designer.
      </p>
      <PlaySet
        place={`playtest.${id.length}.${id.slice(-16)}`}
        question=""
        file={async () => playersFile((await readSet({ body: new Blob([value.text]) })).set)}
      />
    </>
  );
}
