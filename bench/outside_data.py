#!/usr/bin/env python3
"""Usage: bench/outside_data.py LUDEX FOLDER [NAME...]

Checks Ludex on other people's files, which cannot be part of the project. docs/building.md says
what the folder must hold. NAME picks a class or a check, as in `Endings`.
"""
import json
import os
import subprocess
import sys
import tempfile
import unittest
from typing import Any


def shell(script: str) -> subprocess.CompletedProcess[str]:
    """Runs in the folder, with `ludex` as a command."""
    return subprocess.run(["bash", "-c", 'ludex() { "$0" "$@"; }; ' + script,
                           os.path.abspath(sys.argv[1])],
                          cwd=sys.argv[2], input="", text=True, capture_output=True)


def output(script: str) -> str:
    done = shell(script)
    assert done.returncode == 0, done.stderr
    return done.stdout


def on_game(command: str, number: int, archive: str = "wthor/WTH_2019.wtb") -> Any:
    return json.loads(
        output(f"ludex convert --to ggf {archive} | sed -n {number}p | ludex {command} --json"))


def for_black(move: Any, member: str) -> float:
    return float(move[member] if move["seat"] == 1 else -move[member])


class Records(unittest.TestCase):
    """The expected figures are those that come with the data."""

    def test_contest(self) -> None:
        for number in range(1, 7):
            done = shell(f"ludex judge ccc/j5.{number}.in | diff - ccc/j5.{number}.out")
            self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "", ""))

    def test_wthor(self) -> None:
        self.assertEqual(output("ludex judge --summary wthor/*"),
                         "games: 129259\nfirst player wins: 58457\nsecond player wins: 62888\n"
                         "ties: 7501\nunfinished: 413\ndisagreements: 0\nrejected: 0\n")

    def test_ggf_and_pgn(self) -> None:
        for folder, games, unfinished in (("ggf", 19, 2), ("pgn", 1276, 9)):
            summary = output(f"ludex judge --summary {folder}/*")
            self.assertIn(f"games: {games}\n", summary)
            self.assertIn(f"unfinished: {unfinished}\ndisagreements: 0\nrejected: 0", summary)

    def test_sgf(self) -> None:
        self.assertIn("47-17, Black wins", output("ludex judge sgf/quarry.sgf"))
        verdict = output("ludex judge --json sgf/edax.sgf")
        self.assertIn('"finished":false', verdict)
        self.assertIn('"moves":5,', verdict)

    def test_openings(self) -> None:
        self.assertEqual(output("ludex judge --json openings/*").count('"moves":8,'), 3623)

    def test_brightwell_changes_the_winner_of_milan_2007(self) -> None:
        rows = output("ludex standings --csv --event 'GPI Milano' --tie-break brightwell "
                      "wthor/WTH_2007.wtb | sed -n 2,3p | cut -d, -f8,9")
        self.assertEqual(rows.split(), ["6,434", "6,427"])


class Endings(unittest.TestCase):
    def test_every_answer_of_the_first_positions(self) -> None:
        done = shell("ludex solve --all --hash 8 positions/fforum-1-19.obf | grep -c '^#'")
        self.assertEqual((done.stdout, done.stderr), ("19\n", ""))

    def test_a_long_wipe_out_is_proved_cheaply(self) -> None:
        result = json.loads(output("grep +64 positions/fforum-40-59.obf | cut -c1-66 | "
                                   "ludex solve --json --threads 1"))
        self.assertEqual(result["score"], 64)
        self.assertLess(result["nodes"], 10_000_000)


class MastersGames(unittest.TestCase):
    def test_a_game_turns_before_it_is_lost(self) -> None:
        turned = 0
        for number in (1505, 1507, 1509, 1549, 1562):
            analysis = on_game("analyze --threads 1", number)
            moves, winner = analysis["moves"], on_game("judge", number)["winner"]
            for last, move in zip(moves, moves[1:]):
                self.assertEqual(for_black(last, "value"), for_black(move, "best_value"))
            if analysis["turning_point"] is None:
                continue
            turned += 1
            turn = moves[analysis["turning_point"] - 1]
            self.assertNotEqual(turn["seat"], winner)
            self.assertGreater(turn["loss"], 0)
            self.assertGreater(turn["best_value"], -6.05)
            for move in moves[analysis["turning_point"] - 1:]:
                self.assertGreater(for_black(move, "value") * (1 if winner == 1 else -1), 0)
            self.assertEqual(moves[analysis["dearest_move"] - 1]["loss"],
                             max(move["loss"] for move in moves))
        # The others slip away in steps that are within the engine's error.
        self.assertGreaterEqual(turned, 2)

    def test_a_move_is_searched_deeper_before_it_is_blamed(self) -> None:
        self.assertEqual(on_game("analyze", 1543)["turning_point"], 35)

    def test_a_lost_game_turns_only_by_a_blunder_while_it_is_close(self) -> None:
        # Before these moves, `solve` shows each game to be lost.
        for number, lost_before in ((1, 35), (3, 30), (108, 32)):
            analysis = on_game("analyze --threads 1", number, "pgn/WTH_2021.pgn")
            turn = analysis["turning_point"]
            if turn is None:  # It slipped away in steps within the engine's error.
                self.assertIsNotNone(analysis["dearest_move"])
                continue
            move = analysis["moves"][turn - 1]
            self.assertGreaterEqual(move["best_value"], -6)
            if turn >= lost_before or move["best_value"] < -0.5:
                self.assertGreater(move["loss"], max(4, -move["best_value"]))

    def test_a_blunder_is_named_and_not_the_slip_before_it(self) -> None:
        # Black is behind from the opening on, but only by 4 until move 43 makes it 20.
        analysis = on_game("analyze --threads 1", 234, "wthor/WTH_2021.wtb")
        self.assertEqual(analysis["turning_point"], 43)

    def test_a_report_counts_a_game_in_two_archives_once(self) -> None:
        games = output("ludex judge --player 'Tastet Marc' wthor/WTH_1985.wtb").count("Game #")
        with tempfile.TemporaryDirectory() as cache:
            report = json.loads(output(
                f"ludex analyze --player 'Tastet Marc' --depth 4 --exact 8 --cache '{cache}' "
                "--json wthor/WTH_1985.wtb pgn/WTH_1985.pgn"))
        self.assertEqual(report["games"], games)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    unittest.main(argv=sys.argv[:1] + sys.argv[3:])
