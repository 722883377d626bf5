#!/usr/bin/env python3
"""Usage: bench/choices.py LUDEX POSITIONS NODES

Lets the engine choose in each position of an OBF file that gives every move's exact value.
"""
import re
import statistics
import subprocess
import sys


def main() -> None:
    program, path, nodes = sys.argv[1:]
    is_best, errors = [], []
    with open(path) as positions:
        for line in positions:
            answers = re.findall(r"(\w\w):([-+]\d+)", line)
            values = {move.lower(): int(value) for move, value in answers}
            answer = subprocess.run([program, "engine", "othello"], text=True, check=True,
                                    input=f"position fen {line[:66]}\ngo nodes {nodes}\n",
                                    capture_output=True).stdout
            is_best.append(values[answer.split()[-1]] == max(values.values()))
            # It does not search if there is only one move.
            for score in re.findall(r"score cp (-?\d+)", answer)[-1:]:
                errors.append(abs(int(score) / 100 - max(values.values())))
    print(f"A best move in {statistics.mean(is_best):.1%} of {len(is_best)} positions, "
          f"and a mean error of {statistics.mean(errors):.2f} discs")


if __name__ == "__main__":
    main()
