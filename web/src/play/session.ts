import { useEffect, useRef, useState } from "preact/hooks";
import { call, messageOf, statusOf, withQuery, type GameState } from "../api";
import { wantsCalm } from "../ui";

/** A game in progress, as its table sees it. */
export interface Session<Scene> {
  state: GameState<Scene>;
  /** The scene before the other side's latest moves, until the person acts again. */
  beforeReply: Scene | null;
  hint: string | null;
  /** An answer is awaited, so no control is live. */
  isBusy: boolean;
  isCutOff: boolean;
  mayPlay: boolean;
  play: (move: string) => void;
  act: (action: "undo" | "answer" | "resign" | "rematch", body?: object) => void;
  askHint: () => void;
}

interface Known<Scene> {
  state: GameState<Scene>;
  beforeReply: Scene | null;
}

const retryDelay = 1500;

/** A hidden tab holds a connection only if it must, since a browser has few for each server. */
function useVisibility(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const hear = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", hear);
    return () => document.removeEventListener("visibilitychange", hear);
  }, []);
  return isVisible;
}

function following<Scene>(known: Known<Scene> | null, state: GameState<Scene>, action: string): Known<Scene> {
  if (!known || action === "undo") return { state, beforeReply: null };
  if (action !== "move") return { state, beforeReply: known.beforeReply ?? (state.step === known.state.step ? null : known.state.scene) };
  return { state, beforeReply: state.turn !== "you" || !state.can_undo ? known.state.scene : null };
}

/** Follows a game as it changes in the server, and has the bot reply when it is due. `onLeave` gets a rematch's id, or "" if the game is gone. */
export function useSession<Scene>(id: string, pause: number, onLeave: (next: string) => void) {
  const [known, setKnown] = useState<Known<Scene> | null>(null);
  const [hint, setHint] = useState<{ step: number; move: string } | null>(null);
  const [refusal, setRefusal] = useState("");
  const [outage, setOutage] = useState("");
  const [isBusy, setBusy] = useState(false);
  const [rounds, setRounds] = useState(0);
  const isVisible = useVisibility();
  const waiting = useRef(new AbortController());
  const isSending = useRef(false);
  const state = known?.state;

  const take = (next: GameState<Scene>, action = "") => {
    if (next.rematch && (action === "rematch" || (state && !state.rematch))) return onLeave(next.rematch);
    setKnown((earlier) => following(earlier, next, action));
  };

  useEffect(() => {
    const isUrgent = state?.invitation !== undefined || state?.clock?.running.includes(true);
    if (isBusy || (state && !isVisible && !isUrgent)) return;
    const { signal } = (waiting.current = new AbortController());
    const wait = async () => {
      try {
        const next = await call<GameState<Scene>>("GET", withQuery(`games/${id}`, state && !outage ? { after: state.stamp } : {}), undefined, signal);
        if (!signal.aborted) take(next);
        setOutage("");
      } catch (error) {
        if (signal.aborted) return;
        if (statusOf(error) === 404) return onLeave("");
        setOutage(messageOf(error));
        await new Promise((resolve) => setTimeout(resolve, retryDelay));
      }
      setRounds((count) => count + 1);
    };
    void wait();
    return () => waiting.current.abort();
  }, [rounds, isBusy, isVisible]);

  /** The wait is given up meanwhile, so that no older state can come after a newer one. */
  const send = (work: () => Promise<void>) => {
    if (isSending.current) return;
    waiting.current.abort();
    setBusy((isSending.current = true));
    setRefusal("");
    void work()
      .catch((error: unknown) => (statusOf(error) === 0 ? setOutage : setRefusal)(messageOf(error)))
      .finally(() => {
        setBusy((isSending.current = false));
        setRounds((count) => count + 1);
      });
  };
  const post = async (action: string, body?: object) => take(await call("POST", `games/${id}/${action}`, body), action);
  const act = (action: string, body?: object) => send(() => post(action, action === "resign" ? {} : { step: state?.step, ...body }));
  // If it conflicts, another tab has had the bot move. Left to the wait, that news could be cut off by each new try.
  const catchUp = async (error: Error) => (statusOf(error) === 409 ? take(await call("GET", `games/${id}`)) : Promise.reject(error));
  const reply = () => send(() => post("reply", { step: state?.step }).catch(catchUp));

  const isBotsTurn = state?.turn === "bot" && state.seat !== null;
  useEffect(() => {
    if (!isBotsTurn || isBusy || outage) return;
    const timer = setTimeout(reply, refusal ? retryDelay : wantsCalm() ? 0 : pause);
    return () => clearTimeout(timer);
  }, [state?.stamp, isBusy, outage]);

  const session: Session<Scene> | null = known && {
    ...known,
    hint: hint?.step === known.state.step ? hint.move : null,
    isBusy,
    isCutOff: outage !== "",
    mayPlay: known.state.turn === "you" && !isBusy,
    play: (move) => act("move", { move }),
    act,
    askHint: () => send(async () => setHint({ step: known.state.step, ...(await call<{ move: string }>("GET", `games/${id}/hint`)) })),
  };
  return { session, problem: outage ? `${outage} The page keeps trying.` : refusal };
}
