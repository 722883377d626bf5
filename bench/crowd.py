"""Plays 200 games at once in `ludex serve`. Both seats of each wait for news, as the page does."""

import asyncio
import json
import random
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

GAMES = 200
SECONDS = 30
MEAN_THOUGHT = 1.0
PLANS = [
    {"game": "othello"},
    {"game": "velmar"},
    {"game": "velmar", "options": {"set": "expansion"}},
    {"game": "roshambo", "options": {"rounds": 100}},
]
ANALYSED = "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3"


class Connection:
    def __init__(self, port: int) -> None:
        self.port = port
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def call(self, path: str, body: Any = None) -> Any:
        if self.streams is None or self.streams[0].at_eof():
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        text = body if isinstance(body, str) else "" if body is None else json.dumps(body)
        writer.write(f"{'GET' if body is None else 'POST'} /api/{path} HTTP/1.1\r\n"
                     f"Host: 127.0.0.1:{self.port}\r\nContent-Length: {len(text)}\r\n\r\n{text}"
                     .encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        answer = json.loads(await reader.readexactly(int(re.findall(r"Length: (\d+)", head)[0])))
        if "error" in answer:
            raise RuntimeError(f"{path}: {answer['error']['message']}")
        return answer


class Seat:
    """A browser, which always has a request waiting."""

    def __init__(self, port: int, state: Any) -> None:
        self.state = state
        self.has_news = asyncio.Event()
        self.waiting = asyncio.create_task(self.wait(Connection(port)))

    async def wait(self, connection: Connection) -> None:
        while True:
            stamp = self.state["stamp"]
            self.state = await connection.call(f"games/{self.state['id']}?after={stamp}")
            if self.state["stamp"] != stamp:
                self.has_news.set()


async def play(port: int, plan: Any, luck: random.Random, delays: list[float]) -> None:
    connection = Connection(port)
    while True:
        host = await connection.call("games", {**plan, "opponent": "person"})
        guest = await connection.call(f"invitations/{host['invitation']}", {})
        seats = [Seat(port, await connection.call(f"games/{host['id']}")), Seat(port, guest)]
        while seats[0].state["turn"] is not None:
            await asyncio.sleep(luck.uniform(0, 2 * MEAN_THOUGHT))
            mover, other = seats if seats[0].state["turn"] == "you" else reversed(seats)
            move = luck.choice(mover.state["moves"])
            is_hidden = mover.state["scene"].get("order") == "simultaneous" and move != "end"
            for seat in seats:
                seat.has_news.clear()
            start = time.perf_counter()
            await connection.call(f"games/{mover.state['id']}/move", {"move": move})
            if not is_hidden:
                await other.has_news.wait()
                delays.append(1000 * (time.perf_counter() - start))
            await mover.has_news.wait()
        for seat in seats:
            seat.waiting.cancel()


async def analyse(port: int) -> None:
    connection = Connection(port)
    while True:
        await connection.call("analysis", ANALYSED)


async def measure(ludex: str, folder: str) -> None:
    server = await asyncio.create_subprocess_exec(
        ludex, "serve", "--port", "0", "--data", f"{folder}/games.db",
        stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.DEVNULL)
    assert server.stdout is not None
    port = int(re.findall(r":(\d+)", (await server.stdout.readline()).decode())[0])
    delays: list[float] = []
    tasks = [asyncio.create_task(analyse(port))]
    try:
        for index in range(GAMES):
            game = play(port, PLANS[index % len(PLANS)], random.Random(index), delays)
            tasks.append(asyncio.create_task(game))
            await asyncio.sleep(0.01)
        delays.clear()
        for failed in (await asyncio.wait(tasks, timeout=SECONDS))[0]:
            failed.result()
        peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[0]
    finally:
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
        server.terminate()
        await server.wait()
    marks = statistics.quantiles(delays, n=100)
    print(f"{len(delays)} moves in {SECONDS} s: {marks[49]:.1f} ms in the middle, "
          f"{marks[98]:.1f} at the 99th percentile, {max(delays):.1f} at worst; "
          f"{int(peak) / 1024:.0f} MB at most")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(sys.argv[1], scratch))
