// Ways to a table and from it, which several pages share.
import { useAttempt } from "../answer";
import { call, type Wishes } from "../api";
import { download } from "../files";
import type { AnyGame } from "../game";
import { openReview } from "../review/place";
import { ofBrowser, ofTab, useStored } from "../storage";
import { Button, Problem } from "../ui";
import type { GameSummary } from "../wire";
import { nearSeat } from "./words";

/** A seat's id stays out of the address, which people copy for each other. */
export const seatKey = (game: string): string => `${game}.game`;

export function openTable({ game, id }: Pick<GameSummary, "game" | "id">): void {
  ofTab.remember(seatKey(game), id);
  location.hash = `#${game}`;
}

export function startAgainstBot(
  game: Pick<AnyGame, "name" | "bots">,
  bot: string,
  wishes: Wishes & { position?: string },
): Promise<GameSummary> {
  const label = game.bots.find(({ value }) => value === bot)?.label ?? bot;
  return call("POST games", {
    body: {
      game: game.name,
      bot: `${label}=${bot}`,
      name: ofBrowser.recall("name", ""),
      ...wishes,
    },
  });
}

const recordOf = ({ id }: GameSummary) => call("GET games/*/record", { id });
export const reviewGame = async (game: GameSummary): Promise<void> =>
  openReview(await recordOf(game), nearSeat(game));
export const downloadGame = async (game: GameSummary): Promise<void> =>
  download(`${game.game}.jsonl`, await recordOf(game));

export function NameField({
  label,
  name,
  onChange,
}: {
  label: string;
  name: string;
  onChange: (name: string) => void;
}) {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        autocomplete="nickname"
        maxLength={40}
        value={name}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function useName() {
  const [name, setName] = useStored("name", "");
  return { name, field: <NameField label="Your name" name={name} onChange={setName} /> };
}

interface SubmitProps {
  isReady: boolean;
  work: () => Promise<void>;
  children: string;
}

/** The last button of a form, under whatever has gone wrong with its work. */
export function Submit({ isReady, work, children }: SubmitProps) {
  const { attempt, problem } = useAttempt();
  return (
    <>
      <Problem message={problem} />
      <Button class="button primary large" isOnce enabled={isReady} onClick={attempt(work)}>
        {children}
      </Button>
    </>
  );
}
