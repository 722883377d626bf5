#!/usr/bin/env python3
"""Holds Ludex against real events, and times its pairing.

    bench/championships.py LUDEX [FOLDER]

FOLDER is a copy of github.com/tomschotte-personal/othello-rating-pipeline.
"""

import collections
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

GAME = re.compile(r"([\d?]+)\s*(?:\(\s*\d+\s*\))?\s*[<=>]\s*(?:\(\s*\d+\s*\))?\s*([\d?]+)")


def run(ludex: str, *arguments: object) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([ludex, *map(str, arguments)], capture_output=True, text=True)


def check_elo_files(ludex: str, folder: Path) -> None:
    counts: collections.Counter[str] = collections.Counter()
    for path in sorted(folder.glob("wof_results/*/*.ELO")):
        if int(path.parent.name) > 2019:
            continue
        lines = path.read_text("latin-1").splitlines()
        listed = sum(len(GAME.findall(line.split("%")[0])) for line in lines)
        done = run(ludex, "standings", path, "--json")
        if done.returncode != 0:
            counts["refused"] += 1
            print(next(line for line in done.stderr.splitlines() if "error:" in line))
            continue
        table = json.loads(done.stdout)
        read = table["games"] + len(table.get("play_offs", [])) + sum(table["left_out"].values())
        counts["read with their games" if read == listed else "read with other games"] += 1
    print(dict(counts))


def check_flip_the_disc(ludex: str, folder: Path) -> None:
    for path in sorted(folder.glob("tournament_*.json")):
        table = json.loads(run(ludex, "standings", path, "--json").stdout)["players"]
        ours = {player["name"]: (player["points"], round(player["tie_break"])) for player in table}
        site = json.loads(path.read_text())["standings"]
        same = sum(ours[f"{p['name']} {p['surname']}"] == (p["score"], p["mbq"]) for p in site)
        print(f"{path.name}: {same} of {len(site)} players have the site's points and quotient")


def time_pairing(ludex: str, size: int, rounds: int) -> None:
    luck = random.Random(size)
    slowest = 0.0
    with tempfile.NamedTemporaryFile("w") as sheet:
        print(f"# @rounds {rounds}", file=sheet, flush=True)
        for number in range(size):
            details = f"rating {luck.randrange(2500)} | country C{luck.randrange(12)}"
            print(f"# @player Player {number} | {details}", file=sheet, flush=True)
        for _ in range(rounds):
            before = sum(os.times()[2:4])
            rows = run(ludex, "pair", sheet.name, "--csv").stdout.splitlines()
            slowest = max(slowest, sum(os.times()[2:4]) - before)
            assert len(rows) >= size // 2
            for row in rows:
                discs = luck.randrange(20, 45)
                print(re.sub(",,$", f",{discs},{64 - discs}", row), file=sheet, flush=True)
    print(f"{size} players: the slowest of {rounds} rounds took {slowest:.2f} s of processor time")


if __name__ == "__main__":
    for field in (300, 13), (301, 13), (1000, 3):
        time_pairing(sys.argv[1], *field)
    if len(sys.argv) > 2:
        check_flip_the_disc(sys.argv[1], Path(sys.argv[2]))
        check_elo_files(sys.argv[1], Path(sys.argv[2]))
