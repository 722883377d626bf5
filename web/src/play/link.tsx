import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { useAnswer } from "../answer";
import { call, isSite } from "../api";
import { Button } from "../ui";

const isLoopback = (url: string) => /^(localhost|127\..*|\[::1\])$/.test(new URL(url).hostname);

function QrCode({ text }: { text: string }) {
  const { size, data } = encode(text, { border: 4 });
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="The link as a QR code"
      shape-rendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}

/** In the static site, which no other device can reach. */
export function NeedsServer({ what }: { what: string }) {
  return (
    <p class="soft">
      {what} over the network needs <code>ludex serve</code>. This page has no server, and its games
      stay in this browser.
    </p>
  );
}

/** What the static site makes of a link to a server's game. */
export function ForeignLink({ what }: { what: string }) {
  return (
    <section class="panel lobby">
      <h2>This link does not work here</h2>
      <NeedsServer what={what} />
      <p>
        Ask for the link with the address of that server, or <a href="#">play at this device</a>.
      </p>
    </section>
  );
}

/** An address in this server or site for someone else, to copy or to scan. */
export function Link({ label, route }: { label: string; route: string }) {
  const { value } = useAnswer("", () => call("GET server"));
  const [remark, setRemark] = useState("");
  const box = useRef<HTMLInputElement>(null);
  if (!value) return null;
  const link = new URL(`#${route}`, (isLoopback(location.href) && value.address) || location.href)
    .href;
  const mostInQrCode = 500;
  const copy = async () => {
    box.current?.select();
    // Without TLS there is no clipboard on another machine.
    await navigator.clipboard.writeText(link);
  };
  return (
    <div class="link">
      <div>
        <div class="actions">
          <input
            ref={box}
            type="text"
            readOnly
            aria-label={label}
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <Button
            onClick={() =>
              void copy().then(
                () => setRemark("Copied."),
                () => setRemark("The link is selected: copy it from the box."),
              )
            }
          >
            Copy
          </Button>
        </div>
        <p role="status">{remark}</p>
        {isLoopback(link) && (
          <p class="soft">
            It works on this computer only.{" "}
            {isSite ? (
              "For others, put the site on a web host."
            ) : (
              <>
                For others on your network, start the server with <code>--listen 0.0.0.0</code>.
              </>
            )}
          </p>
        )}
      </div>
      {!isLoopback(link) && link.length <= mostInQrCode && <QrCode text={link} />}
    </div>
  );
}
