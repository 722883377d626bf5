import { other, type Seat } from "../../api";
import { headline, type Game, type ReplayProps, type SetupProps, type TableProps } from "../../game";
import { useStored } from "../../storage";
import { Button, Picker } from "../../ui";
import { Board, lastMove, Miniature, Tally, type Scene } from "./board";

interface Choices {
  starts: { name: string; cells: string }[];
}

function Table({ session }: TableProps<Scene, Choices>) {
  const { state, hint } = session;
  const { scene, seat, turn, verdict } = state;
  const mustPass = state.moves[0] === "pass";
  let status = turn === "you" ? "Your move" : "The bot is thinking…";
  if (mustPass) status = "You have no move";
  if (verdict) status = `${headline(state)}, ${Math.max(...verdict.score)} to ${Math.min(...verdict.score)}`;
  return (
    <div class="beside">
      <Board scene={scene} legal={state.moves} hint={hint} onPlay={session.play} />
      <section class="panel">
        <Tally scene={scene} names={seat === 1 ? ["You", "Bot"] : ["Bot", "You"]} mover={turn !== null && (turn === "you" ? seat : other(seat))} />
        <div class="status" role="status">
          <h2>{status}</h2>
          <p>{hint ? `Try ${hint}.` : lastMove(scene) || "The dots mark your legal moves."}</p>
          {verdict && scene.cells.includes("-") && <p>The empty squares go to the winner.</p>}
        </div>
        <div class="actions">
          {mustPass && (
            <Button class="button primary" onClick={() => session.play("pass")}>
              Pass
            </Button>
          )}
          <Button enabled={turn === "you" && !mustPass} onClick={session.askHint}>
            Hint
          </Button>
          <Button enabled={state.can_undo} onClick={session.undo}>
            Undo
          </Button>
        </div>
      </section>
    </div>
  );
}

function Setup({ choices, form }: SetupProps<Choices>) {
  const [start, setStart] = useStored("othello.start", "a");
  const [seat, setSeat] = useStored<Seat>("othello.seat", 1);
  const starts = choices.starts.map(({ name, cells }, index) => ({
    value: name,
    label: ["Standard", "Diagonals", "Columns"][index] ?? name,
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
      <Picker<Seat> legend="Your colour" options={seats} value={seat} onChange={setSeat} />
    </>,
  );
}

function Replay({ scenes, step, players }: ReplayProps<Scene>) {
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

export const othello: Game<Scene, Choices> = {
  name: "othello",
  title: "Othello",
  blurb: "Outflank a line of discs and it turns your colour. The corners never turn back.",
  rules: [
    "Place a disc so that a straight line of the other side's discs lies between it and one of yours.",
    "Every such line flips to your colour. If you have no such move, you pass.",
    "When neither side can move, the one with more discs wins.",
  ],
  bots: [
    { value: "beginner", label: "Beginner", detail: "Often blunders" },
    { value: "casual", label: "Casual", detail: "Sometimes does" },
    { value: "club", label: "Club", detail: "Sound, not deep" },
    { value: "expert", label: "Expert", detail: "Five moves ahead" },
    { value: "best:time=1000", label: "Best", detail: "The full engine" },
  ],
  Emblem: () => <Miniature cells="----------XO-X----XXOO---OOXOXX--XOXXO----XOOO-----X-O----------" />,
  Setup,
  Table,
  Replay,
  lastStep: (scenes) => scenes.length - 1,
  pause: 450,
  sample: () => "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3\n",
  isOpen: true,
};
