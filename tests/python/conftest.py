import json
import os
import pathlib
import subprocess

import pytest

EXAMPLES = pathlib.Path(__file__).parents[2] / "examples"


@pytest.fixture
def examples():
    return EXAMPLES


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Runs the ludex program in a scratch folder, which is the test's own too."""
    program = os.path.abspath(os.environ["LUDEX"])
    monkeypatch.chdir(tmp_path)

    def run(*words, status=0):
        done = subprocess.run([program, *map(str, words)], capture_output=True, text=True, input="")
        assert done.returncode == status, done.stderr
        if "--json" in words:
            return [json.loads(line) for line in done.stdout.splitlines()]
        return done.stdout + done.stderr
    return run
