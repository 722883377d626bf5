#!/usr/bin/env python3
"""Usage: bench/estimates.py LUDEX ARCHIVE [GAMES]

Measures by how much the engine overstates what a move loses, on the first games of an archive.
It prints a line for each move that a search would blame, and then a summary.
"""
import functools
import statistics
import subprocess
import sys

EMPTIES = (24, 34, 40, 46, 52)
DEPTHS = (8, 12, 16)
# With up to 30 empty squares, a search of this depth solves the position.
REFERENCE_DEPTH = 22


def ludex(*arguments: str, given: str = "") -> list[str]:
    return subprocess.run([sys.argv[1], *arguments], input=given, text=True, check=True,
                          capture_output=True).stdout.splitlines()


@functools.cache
def best(moves: str, depth: int) -> tuple[str, float]:
    """The move and its value, from an engine that has seen nothing else."""
    plays = "".join(f"move {moves[at:at + 2]}\n" for at in range(0, len(moves), 2))
    lines = ludex("engine", "othello", "--protocol", "nboard",
                  given=f"set depth {depth}\n{plays}hint 1\n")
    _, move, value, *_ = [line for line in lines if line.startswith("search")][-1].split()
    return move.lower(), float(value)


def worth(moves: str, move: str, depth: int) -> float:
    return -best(moves + move, depth - 1)[1]


def main() -> None:
    count = sys.argv[3] if len(sys.argv) > 3 else "150"
    games = ludex("convert", sys.argv[2], "--number", f"1-{count}", "--to", "transcript")
    losses: dict[int, list[tuple[float, float]]] = {depth: [] for depth in DEPTHS}
    for empties in EMPTIES:
        for number, game in enumerate(games):
            at = 2 * (60 - empties + number % 2)  # so that both colours are judged
            before, played = game[:at], game[at:at + 2]
            for depth in DEPTHS if played else ():
                better, value = best(before, depth)
                if better in (played, "pa") or empties <= depth + 8:
                    continue
                estimate = value - worth(before, played, depth)
                truth = (worth(before, better, REFERENCE_DEPTH)
                         - worth(before, played, REFERENCE_DEPTH))
                losses[depth].append((estimate, truth))
                print(depth, empties, before, played, f"{estimate:.2f} {truth:.2f}", flush=True)
    for depth, pairs in losses.items():
        excess = statistics.quantiles([estimate - truth for estimate, truth in pairs], n=50)[-1]
        print(f"depth {depth}: of {len(pairs)} losses, "
              f"49 in 50 are overstated by at most {excess:.1f} discs")


if __name__ == "__main__":
    main()
