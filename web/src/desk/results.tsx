// A round's games, where results are typed.
import { useRef, useState } from "preact/hooks";
import { Button, Confirmed, counted, Problem } from "../ui";
import type { Desk, SheetRow } from "../wire";
import type { Director } from "./event";
import { ByHand } from "./hand";
import { Idle, Sides } from "./pairings";
import { currentOf, discsOf, roundsOf, tableOf, titleOf, type Round } from "./rounds";
import { Transcript } from "./transcript";

/** On to the next game that has no result, in the same column. */
function moveOn(from: HTMLInputElement): void {
  const column = [...document.querySelectorAll<HTMLInputElement>(`input[name=${from.name}]`)];
  const at = column.indexOf(from);
  const next = [...column.slice(at + 1), ...column.slice(0, at)].find((input) => !input.value);
  if (next) next.focus();
  else from.select();
}

interface GameProps {
  desk: Desk;
  round: Round;
  game: SheetRow;
  director: Director;
}

function Game({ desk, round, game, director }: GameProps) {
  const [draft, setDraft] = useState<{ side: number; text: string }>();
  const sent = useRef(draft);
  const [problem, setProblem] = useState("");
  const [isOpen, setOpen] = useState(false);
  const table = tableOf(round, game);
  async function send() {
    if (!draft || sent.current === draft) return;
    sent.current = draft;
    const [name = "", discs] = [game.names[draft.side], draft.text];
    const label = `${round.title}, ${table.toLowerCase()}: ${discs.trim() || "no result"} for ${name}`;
    const fault = await director.act(label, { kind: "result", line: game.line, name, discs });
    setProblem(fault && `“${discs}” was not entered: ${fault}`);
    setDraft((now) => (now === draft ? undefined : now));
  }
  const field = (side: 0 | 1) => (
    <td class="discs">
      <input
        type="text"
        name={side ? "white" : "black"}
        autocomplete="off"
        aria-label={`Discs of ${game.names[side]}`}
        readOnly={Boolean(desk.settings.closed)}
        value={draft?.side === side ? draft.text : discsOf(game, side)}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setDraft({ side, text: currentTarget.value })}
        onBlur={() => void send()}
        onKeyDown={({ key, currentTarget }) => {
          if (key === "Escape") setDraft(void (sent.current = draft));
          if (key !== "Enter") return;
          void send();
          moveOn(currentTarget);
        }}
      />
    </td>
  );
  return (
    <>
      <tr>
        <th>{table}</th>
        <td dir="auto">{game.names[0]}</td>
        {field(0)}
        {field(1)}
        <td dir="auto">{game.names[1]}</td>
        <td>
          <Button
            class="button quiet"
            label={`Moves of ${game.names.join(" against ")}`}
            isPressed={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {game.transcript ? "Moves ✓" : "Moves"}
          </Button>
        </td>
      </tr>
      {(problem || isOpen) && (
        <tr>
          <td colSpan={6}>
            <Problem message={problem} />
            {isOpen && <Transcript game={game} director={director} onDone={() => setOpen(false)} />}
          </td>
        </tr>
      )}
    </>
  );
}

/** What the director does next: pair, wait for results, or close. */
function NextStep({ desk, director: { act } }: { desk: Desk; director: Director }) {
  const awaited = desk.rows.filter(({ score }) => !score).length;
  const close = (closed: string, label: string) => () =>
    void act(label, { kind: "set", settings: { closed } });
  if (desk.settings.closed)
    return <Button onClick={close("", "The event is open again")}>Reopen the event</Button>;
  if (awaited > 0) return <span class="soft">{counted(awaited, "result")} to come</span>;
  const title = titleOf(desk.next);
  const closing = close("yes", "The event is closed");
  return desk.next ? (
    <>
      <Button
        class="button primary"
        isOnce
        onClick={() => void act(`${title} paired`, { kind: "pair" })}
      >
        Pair {title.toLowerCase()}
      </Button>
      {desk.rows.length > 0 && (
        <Confirmed label="Close early" yes="Close the event" no="Go on" onConfirm={closing} />
      )}
    </>
  ) : (
    <>
      <Button class="button primary" isOnce onClick={closing}>
        Close the event
      </Button>
      <span class="soft">
        Nothing more can be paired, as {desk.hindrance}.{" "}
        {desk.settings["play-offs"] !== "0" &&
          desk.next_round <= Number(desk.settings.rounds) &&
          `To go on to the play-offs, set the rounds to ${desk.next_round - 1} under Settings.`}
      </span>
    </>
  );
}

export function Results({ desk, director }: { desk: Desk; director: Director }) {
  const rounds = roundsOf(desk);
  const current = currentOf(rounds);
  // A new round is shown when it comes.
  const [chosen, choose] = useState({ title: "", among: 0 });
  const round =
    rounds.find(({ title }) => title === chosen.title && chosen.among === rounds.length) ??
    current ??
    rounds[0];
  return (
    <>
      <div class="actions">
        {round && (
          <select
            aria-label="Round"
            value={round.title}
            onChange={(event) => choose({ title: event.currentTarget.value, among: rounds.length })}
          >
            {rounds.map(({ title }) => (
              <option key={title}>{title}</option>
            ))}
          </select>
        )}
        <NextStep desk={desk} director={director} />
      </div>
      {round && (
        <>
          <table class="ledger results" aria-label={round.title}>
            <Sides />
            <tbody>
              {round.games.map((game, at) => (
                <Game
                  key={JSON.stringify([round.title, at, game.names])}
                  {...{ desk, round, game, director }}
                />
              ))}
            </tbody>
          </table>
          <Idle round={round} />
          <p class="soft">
            Type either player's discs and press Enter. Type FF for someone who forfeits. To correct
            a result, type over it.
          </p>
          {!desk.settings.closed && (
            <ByHand key={round.title} {...{ desk, round, director }} isLast={round === current} />
          )}
        </>
      )}
    </>
  );
}
