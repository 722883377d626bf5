import { of } from "../../seats";
import type { Game, Opponent, ReplayProps, SetupProps, TableProps } from "../../game";
import { isTogether, namesAt, rivalAt, scoredHeadline } from "../../play/words";
import { useStored } from "../../storage";
import { Button, Picker } from "../../ui";
import type { GameState, OthelloChoices, OthelloScene, Seat } from "../../wire";
import { Board, colours, lastMove, Miniature, Tally } from "./board";

const startNames: Record<string, string> = { a: "Standard", b: "Diagonals", c: "Columns" };

function situation(state: GameState<OthelloScene>, mover: Seat): string {
  if (state.verdict) return scoredHeadline(state);
  if (!state.seat) return `${of(colours, mover)} to move`;
  if (state.turn !== "you") return `${rivalAt(state)} is thinking…`;
  const mustPass = state.moves[0] === "pass";
  if (isTogether(state))
    return `${of(state.players, mover)} ${mustPass ? "has no move" : "to move"}`;
  return mustPass ? "You have no move" : "Your move";
}

function Table({ session }: TableProps<OthelloScene>) {
  const { state, hint, mayPlay } = session;
  const { scene, verdict } = state;
  const mustPass = state.moves[0] === "pass";
  const mover = state.movers[0] ? 1 : 2;
  return (
    <div class="beside">
      <Board
        scene={scene}
        legal={mayPlay ? state.moves : []}
        hint={hint}
        onPlay={state.seat ? session.play : undefined}
      />
      <section class="panel">
        <Tally scene={scene} names={namesAt(state)} mover={!verdict && mover} />
        <div class="status" role="status">
          <h2>{situation(state, mover)}</h2>
          <p>
            {hint
              ? `Try ${hint}.`
              : lastMove(scene) || (state.turn === "you" && "The dots mark your legal moves.")}
          </p>
          {verdict?.ending === "played" && scene.cells.includes("-") && (
            <p>The empty squares go to the winner.</p>
          )}
        </div>
        {state.seat && (
          <div class="actions">
            {mustPass && (
              <Button
                class="button primary"
                isOnce
                enabled={mayPlay}
                onClick={() => session.play("pass")}
              >
                Pass
              </Button>
            )}
            {state.bot && (
              <Button
                isOnce
                enabled={mayPlay && !mustPass}
                onClick={() => session.act({ kind: "hint" })}
              >
                Hint
              </Button>
            )}
            <Button
              enabled={state.can_undo && !session.isBusy}
              onClick={() => session.act({ kind: "undo" })}
            >
              {state.bot || isTogether(state) ? "Undo" : "Ask to take back"}
            </Button>
          </div>
        )}
      </section>
    </div>
  );
}

function lesson({ scene: { discs }, moves }: GameState<OthelloScene>): string {
  const placed = discs[0] + discs[1];
  if (moves[0] === "pass") return "No disc of yours could close a line, so you must pass.";
  if (moves.some((move) => /[ah][18]/.test(move)))
    return "A corner is open to you. A disc there can never be flipped.";
  if (placed < 8)
    return "Play on a dot. The other side's discs between that square and one of yours turn to your colour.";
  if (placed < 24)
    return "Lines run across, down and diagonally, and one move flips every line that it closes.";
  if (placed < 50)
    return "Having more discs now means little. Keep your choices open, and be wary of the squares next to an empty corner.";
  return "The game ends when neither side can move. Whoever then has more discs wins.";
}

function Setup({ choices, form, opponent }: SetupProps<OthelloChoices> & { opponent: Opponent }) {
  const [start, setStart] = useStored("othello.start", "a");
  const [seat, setSeat] = useStored<Seat>("othello.seat", 1);
  const starts = choices.starts.map(({ name, cells }) => ({
    value: name,
    label: startNames[name] ?? name,
    detail: <Miniature cells={cells} />,
  }));
  const seats = [
    { value: 1 as const, label: "Black", detail: "Moves first" },
    { value: 2 as const, label: "White", detail: "Moves second" },
  ];
  return form(
    { seat, options: { start } },
    <>
      <Picker legend="Start" options={starts} value={start} onChange={setStart} />
      {opponent !== "together" && (
        <Picker<Seat> legend="Your colour" options={seats} value={seat} onChange={setSeat} />
      )}
      <p class="soft">
        Or run a tournament from the <a href="#desk">director's desk</a>.
      </p>
    </>,
  );
}

function Replay({ scenes, step, players }: ReplayProps<OthelloScene>) {
  const scene = scenes[step];
  if (!scene) return null;
  return (
    <div class="othello-replay">
      <Tally scene={scene} names={players} />
      <Board scene={scene} />
      <p role="status">{lastMove(scene) || "The start."}</p>
    </div>
  );
}

export const othello: Game<OthelloScene, OthelloChoices> = {
  name: "othello",
  title: "Othello",
  blurb: "Outflank a line of discs and it turns your colour. The corners never turn back.",
  lesson,
  rules: () => [
    "Place a disc so that a straight line of the other side's discs lies between it and one of yours.",
    "Every such line flips to your colour. If you have no such move, you pass.",
    "When neither side can move, the one with more discs wins.",
  ],
  bots: [
    { value: "beginner", label: "Beginner", detail: "Often blunders" },
    { value: "casual", label: "Casual", detail: "Sometimes does" },
    { value: "club", label: "Club", detail: "Sound, not deep" },
    { value: "expert", label: "Expert", detail: "Three moves ahead" },
    { value: "best:time=1000", label: "Best", detail: "The full engine" },
  ],
  seats: colours,
  Emblem: () => (
    <Miniature cells="----------XO-X----XXOO---OOXOXX--XOXXO----XOOO-----X-O----------" />
  ),
  Setup,
  Joining: ({ seat, options, form }) =>
    form(
      {},
      <p>{`You play ${of(colours, seat)}. The start: ${startNames[options.start ?? "a"] ?? options.start}.`}</p>,
    ),
  Table,
  Replay,
  lastStep: (scenes) => scenes.length - 1,
  pause: 450,
  sample: () =>
    "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3\n",
  isOpen: true,
};
