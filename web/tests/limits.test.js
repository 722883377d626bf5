// What one client can take from the others. Everything here stays on loopback.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { after, test } from "node:test";
import { clearInterval, setInterval } from "node:timers";
import { clientOf, startServer } from "./server.js";

const server = await startServer();
after(server.stop);
const head = (path, ...lines) =>
  [`GET ${path} HTTP/1.1`, ...lines, "Connection: close", "", ""].join("\r\n");
const ownHost = `Host: 127.0.0.1:${server.port}`;

/** The status, or 0 if the server only hangs up. */
function statusOf(bytes, { port }, host = "127.0.0.1") {
  return new Promise((resolve) => {
    let answer = "";
    const socket = connect(port, host, () => socket.write(bytes));
    socket
      .on("data", (chunk) => (answer += chunk))
      .on("error", () => {})
      .on("close", () => resolve(Number(answer.split(" ")[1] ?? 0)));
  });
}

test("long headers are refused", async () => {
  assert.equal(await statusOf(head("/", ownHost, `X-Long: ${"a".repeat(8000)}`), server), 200);
  for (const size of [40_000, 18_000_000])
    assert.ok(
      [0, 431].includes(await statusOf(head("/", ownHost, `X-Long: ${"a".repeat(size)}`), server)),
    );
});

test("slow clients block nobody, and are dropped", async () => {
  const slow = Array.from({ length: 60 }, (_, index) => {
    const socket = connect(server.port, "127.0.0.1")
      .on("error", () => {})
      .resume();
    socket.write(
      index % 2
        ? `GET / HTTP/1.1\r\n${ownHost}\r\nX-Slow: `
        : `POST /api/review HTTP/1.1\r\n${ownHost}\r\nContent-Length: 1000\r\n\r\n`,
    );
    const timer = setInterval(() => socket.write("a"), 1000);
    return socket.on("close", () => clearInterval(timer));
  });
  await Promise.all(slow.map((socket) => once(socket, "connect")));
  const closed = slow.map((socket) => new Promise((resolve) => socket.on("close", resolve)));
  assert.equal((await clientOf(server)("POST", "games", { game: "othello" })).status, 201);
  assert.ok(slow.every((socket) => !socket.destroyed));
  await Promise.all(closed);
});

test("a visitor's games and searches are bounded, apart from everyone else's", async () => {
  const [greedy, modest] = ["192.0.2.1", "192.0.2.2"].map((address) =>
    clientOf(server, { "X-Forwarded-For": address }),
  );
  const open = async (client) =>
    (await client("POST", "games", { game: "roshambo", opponent: "person" })).status;
  for (let count = 0; count < 32; count++) assert.equal(await open(greedy), 201);
  assert.deepEqual([await open(greedy), await open(modest)], [429, 201]);

  const analyse = async (client) => (await client("POST", "analysis", "f5d6c3d3c4f4")).status;
  const [last, ...many] = await Promise.all([modest, ...Array(12).fill(greedy)].map(analyse));
  assert.ok(many.includes(200) && many.includes(429));
  assert.equal(last, 200);
});

test("--listen and --url let in only their own names and origins", async (context) => {
  await assert.rejects(once(connect(server.port, "127.0.0.2"), "connect"), {
    code: "ECONNREFUSED",
  });
  const open = await startServer("--listen", "127.0.0.2");
  context.after(open.stop);
  const host = `Host: 127.0.0.2:${open.port}`;
  const ask = (...lines) => statusOf(head("/api/choices", ...lines), open, "127.0.0.2");
  assert.deepEqual(
    [
      await ask(host),
      await ask("Host: example.test"),
      await ask(host, "Origin: http://example.test"),
    ],
    [200, 403, 403],
  );

  const { port } = open;
  await open.stop();
  const proxied = await startServer("--port", String(port), "--url", "https://club.example.test");
  context.after(proxied.stop);
  const through = (origin) =>
    statusOf(head("/api/choices", "Host: club.example.test", `Origin: ${origin}`), { port });
  assert.deepEqual(
    [await through("https://club.example.test"), await through("https://other.example.test")],
    [200, 403],
  );
  assert.match((await fetch(proxied.url)).headers.get("set-cookie"), /; Secure/);
  assert.doesNotMatch((await fetch(server.url)).headers.get("set-cookie"), /Secure/);
});
