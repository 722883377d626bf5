// What the browser has refused to store. It shows above every page.
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../ui";

interface Loss {
  reason: string;
  retry: () => unknown;
}

const losses = new Map<string, Loss>();
let redraw = () => {};

/** `cure` is what to do if the store is full. */
export const reasonFor = (
  error: unknown,
  cure = "Delete games or studies, put archives away, or free some room on the device.",
): string =>
  error instanceof DOMException && error.name === "QuotaExceededError"
    ? `this browser's store is full. ${cure}`
    : "this browser refuses to store it. Allow this site to store data.";

export function noteUnkept(what: string, loss: Loss): void {
  losses.set(what, loss);
  redraw();
}

export function noteKept(what: string): void {
  if (losses.delete(what)) redraw();
}

export function Unkept() {
  const [shown, setShown] = useState([...losses]);
  useLayoutEffect(() => {
    redraw = () => setShown([...losses]);
    redraw();
  }, []);
  if (shown.length === 0) return null;
  return (
    <div class="unkept">
      {shown.map(([what, { reason, retry }]) => (
        <div key={what} class="problem" role="alert">
          <p>
            <strong>{what} was not kept:</strong> {reason} What was <a href="#kept">kept before</a>{" "}
            is unharmed.
          </p>
          <Button onClick={retry}>Try again</Button>{" "}
          <Button class="button quiet" onClick={() => noteKept(what)}>
            Dismiss
          </Button>
        </div>
      ))}
    </div>
  );
}
