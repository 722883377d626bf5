#!/usr/bin/env python3
"""Usage: replay.py PROGRAM FILE [--record]

FILE has shell commands, each after "$ ", and under each what it printed. This runs them with
PROGRAM as `ludex`, in a copy of the folder `stored` beside FILE, and fails if the output differs.
With --record it writes the output into FILE instead.
"""
import difflib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def within(old, new):
    """Whether the new JSON says all that the old did. A later release may add members."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def agrees(old, new):
    try:
        return old == new or within(json.loads(old), json.loads(new))
    except ValueError:
        return False


def replay(program, commands, stored):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(stored, folder, dirs_exist_ok=True)
        Path(folder, "ludex").symlink_to(program.resolve(strict=True))
        path = f"{folder}:{os.environ['PATH']}"
        for command in commands:
            run = subprocess.run(
                ["bash", "-o", "pipefail", "-c", command], cwd=folder, encoding="utf-8",
                env={**os.environ, "PATH": path}, input="", stdout=subprocess.PIPE, check=False)
            yield "$ " + command
            yield from run.stdout.splitlines()
            if run.returncode != 0:
                yield f"[exit status {run.returncode}]"


def main(program, file, flag=None):
    file = Path(file)
    text = file.read_text(encoding="utf-8")
    commands = re.findall(r"^\$ (.*)", text, re.MULTILINE)
    old = text.splitlines()
    new = list(replay(Path(program), commands, file.parent / "stored"))
    if flag == "--record":
        file.write_text("\n".join(new) + "\n", encoding="utf-8")
    elif len(old) != len(new) or not all(map(agrees, old, new)):
        sys.exit("\n".join(difflib.unified_diff(old, new, str(file), "now", lineterm="")))


if __name__ == "__main__":
    main(*sys.argv[1:])
