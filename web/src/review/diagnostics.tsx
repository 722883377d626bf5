import { Button, capital } from "../ui";
import type { Diagnostic, Review } from "../wire";

/** Where in the text the faulty word lies. */
export function spanOf(text: string, { line, column, message }: Diagnostic): [number, number] {
  const lines = text.split("\n");
  const before = lines.slice(0, line - 1).reduce((size, each) => size + each.length + 1, 0);
  const characters = [...(lines[line - 1] ?? "")];
  const start = before + characters.slice(0, Math.max(column - 1, 0)).join("").length;
  const rest = column > 0 ? characters.slice(column - 1).join("") : "";
  const quoted = /'([^']+)'/.exec(message)?.[1];
  // Othello's moves may run together, with nothing between them.
  const word =
    quoted && rest.startsWith(quoted) ? quoted : (/^[a-z]\d|^[^\s,;\])]*/i.exec(rest)?.[0] ?? "");
  return [start, start + word.length];
}

interface Props {
  review: Review;
  /** Of the files of games, if there are several. */
  names: string[];
  onShow?: (diagnostic: Diagnostic) => void;
}

export function Diagnostics({ review, names, onShow }: Props) {
  const more = review.diagnostic_count - review.diagnostics.length;
  if (review.diagnostic_count === 0) return null;
  return (
    <section class="diagnostics" role="alert" tabIndex={0}>
      {review.diagnostics.map((diagnostic, index) => {
        const { severity, file, line, column, message, excerpt } = diagnostic;
        return (
          <div key={index} class={severity}>
            <strong>
              {capital(severity)}
              {names.length > 1 && ` in ${names[file]}`}
              {line > 0 && ` at line ${line}`}
              {column > 0 && `, column ${column}`}:
            </strong>{" "}
            {message}
            {excerpt && <pre>{excerpt.trimEnd()}</pre>}
            {line > 0 && onShow && (
              <Button onClick={() => onShow(diagnostic)}>Go to the line</Button>
            )}
          </div>
        );
      })}
      {more > 0 && <p>And {more} more.</p>}
    </section>
  );
}
