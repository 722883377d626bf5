import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, call, messageOf, type GameState, type NewGame } from "./api";
import { useStored } from "./storage";

/** A game in progress, as its table sees it. */
export interface Session<Scene> {
  state: GameState<Scene>;
  /** The scene in which the person last chose, from the time that they hand over until they act again. */
  beforeReply: Scene | null;
  hint: string | null;
  play: (move: string) => void;
  undo: () => void;
  askHint: () => void;
}

/** Keeps the game's id, so that a reload finds it again, and has the bot reply when it is due. */
export function useSession<Scene>(name: string, pause: number) {
  const [id, setId] = useStored(`${name}.game`, "");
  const [state, setState] = useState<GameState<Scene> | null>(null);
  const [beforeReply, setBeforeReply] = useState<Scene | null>(null);
  const [hint, setHint] = useState<string | null>(null);
  const [problem, setProblem] = useState("");
  const isBusy = useRef(false);
  const current = useRef(id);

  const choose = (next: string) => {
    setId((current.current = next));
    setState(null);
  };

  async function request(method: string, action: string, body?: object) {
    isBusy.current = true;
    try {
      const next = await call<GameState<Scene>>(method, `games/${id}${action}`, body);
      if (current.current !== id) return;
      const handsOver = action === "/move" && (next.turn !== "you" || !next.can_undo);
      if (action === "/reply") setBeforeReply((earlier) => earlier ?? state?.scene ?? null);
      else setBeforeReply(handsOver && state ? state.scene : null);
      setHint(null);
      setProblem("");
      setState(next);
    } catch (error) {
      if (current.current !== id) return;
      const status = error instanceof ApiError ? error.status : 0;
      // Another tab has moved in the same game.
      if (status === 409) return await request("GET", "");
      if (status === 404) choose("");
      setProblem(status === 404 ? "Your last game is no longer on the server." : messageOf(error));
    } finally {
      isBusy.current = false;
    }
  }

  const act = (action: string, body?: object) => {
    if (!isBusy.current) void request("POST", action, { step: state?.step, ...body });
  };

  useEffect(() => {
    if (id && !state) void request("GET", "");
  }, [id]);

  useEffect(() => {
    if (state?.turn !== "bot") return;
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const timer = setTimeout(() => act("/reply"), isCalm ? 0 : pause);
    return () => clearTimeout(timer);
  }, [state]);

  const complain = (error: unknown) => setProblem(messageOf(error));

  const start = (game: NewGame) =>
    call<GameState<Scene>>("POST", "games", game).then((first) => {
      choose(first.id);
      setState(first);
      setBeforeReply(null);
      setHint(null);
      setProblem("");
    }, complain);

  const leave = () => {
    call("DELETE", `games/${id}`).catch(complain);
    choose("");
  };

  const askHint = () => {
    if (isBusy.current) return;
    isBusy.current = true;
    call<{ move: string }>("GET", `games/${id}/hint`)
      .then((answer) => setHint(answer.move), complain)
      .finally(() => (isBusy.current = false));
  };

  const session: Session<Scene> | null = state && {
    state,
    beforeReply,
    hint,
    play: (move) => act("/move", { move }),
    undo: () => act("/undo"),
    askHint,
  };
  return { session, isLoading: id !== "" && !state, problem, start, leave, retry: () => void request("GET", "") };
}
