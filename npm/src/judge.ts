import { bytes, entries, errorOf, settle, text, wrongType } from "./checks.js";
import type { Fault, LudexError, Remark } from "./checks.js";
import { call } from "./core.js";
import type { Content, GameName } from "./games.js";
import type { OthelloDetail, RoshamboDetail, VelmarDetail, Verdict as Any } from "./wire.js";

/** As `ludex judge --json` prints it. Here the winner is 1 or 2. */
export type Verdict = { error?: undefined } & (
  | (Extract<Any, RoshamboDetail> & { game: "roshambo" })
  | (Extract<Any, OthelloDetail> & { game: "othello" })
  | (Extract<Any, VelmarDetail> & { game: "velmar" })
);

export interface JudgeOptions {
  /** These two are told from the content unless they are given. */
  game?: GameName;
  format?: string;
  /** The input's name in errors. It is never opened. */
  file?: string;
  cards?: Content;
  languages?: Content;
  /** WTHOR's tables of players and tournaments, by the names of their files. */
  beside?: Record<string, Content>;
  /** Is given each warning and note. */
  onRemark?: (remark: LudexError) => void;
}

/** A verdict or an error for each record, in any format of `ludex judge`. */
export function judge(input: Content, options: JudgeOptions = {}): (Verdict | { error: Fault })[] {
  entries("options", options);
  const { game = "", format = "", file = "<input>", beside = {}, onRemark, ...rest } = options;
  if (onRemark !== undefined && typeof onRemark !== "function")
    throw wrongType("onRemark", "a function", onRemark);
  const found: (Verdict | { error: Fault })[] = [];
  const remarks: Remark[] = [];
  call("judge", bytes("the input", input), {
    file: text("file", file),
    game: text("game", game),
    format: text("format", format),
    options: settle(rest),
    beside: entries("beside", beside).map(([name, content]) => [name, bytes(name, content)]),
    line: (json) => found.push(JSON.parse(json)),
    remark: (remark) => onRemark && remarks.push(remark),
  });
  // Only now, since the caller's function must not throw through the module.
  for (const remark of remarks) onRemark?.(errorOf(remark));
  return found;
}
