#!/usr/bin/env python3
"""Usage: bench/agreement.py ANALYSES REFERENCES

Compares two outputs of `ludex analyze --json` for the same games.
"""
import json
import sys
from typing import Any


def analyses(path: str) -> list[dict[str, Any]]:
    with open(path) as lines:
        return [json.loads(line) for line in lines]


def main() -> None:
    games = list(zip(analyses(sys.argv[1]), analyses(sys.argv[2]), strict=True))
    same = sum(ours["turning_point"] == theirs["turning_point"] for ours, theirs in games)
    is_false = [reference["loss"] == 0
                for ours, theirs in games
                for move, reference in zip(ours["moves"], theirs["moves"], strict=True)
                if move["loss"] >= 2 and not move["exact"]]
    print(f"The same turning point in {same} of {len(games)} games. The reference has no loss for "
          f"{sum(is_false)} of {len(is_false)} estimated losses of two discs or more.")


if __name__ == "__main__":
    main()
