import importlib
import io
import itertools
import sys
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest

import ludex


def match(command, bot, *words):
    """The standing of a Python program."""
    table, = command("match", *words, "--bot", f"x=ugi:{sys.executable} {bot}", "--json",
                     "--move-time", 30000, "--startup-time", 60000)
    return next(player for player in table["players"] if player["name"] == "x")


@pytest.mark.parametrize("name, words", [
    ("othello", ["--start", "b"]), ("roshambo", ["--rounds", 50]), ("velmar", []),
    ("velmar", ["--set", "expansion"])])
def test_the_example_bots_play(command, examples, name, words):
    player = match(command, examples / f"bots/{name}.py", name, *words,
                   "--bot", "random", "--games", 4)
    assert (player["games"], player["forfeits"]) == (4, 0)


def test_the_learner_learns(command, examples, monkeypatch):
    monkeypatch.syspath_prepend(examples / "bots")
    learner = importlib.import_module("learner")
    # A small network, for ten rounds by a clock that ticks once in each.
    clock = SimpleNamespace(monotonic=itertools.count(0, 60).__next__)
    for name, value in dict(WIDTHS=(193, 32, 66), GAMES=64, SIMULATIONS=8, STEPS=60, ROWS=128,
                            RATE=0.01, PLAYING_SIMULATIONS=1, time=clock).items():
        monkeypatch.setattr(learner, name, value)
    player = ludex.Batched(partial(learner.choose, learner.train("weights.npz", 11)))
    table = ludex.match(learner.game, {"x": player, "greedy": "greedy"}, 400, seed=1)
    assert table["x"]["wins"] > 240
    played = match(command, f"{learner.__file__} play weights.npz", "othello",
                   "--bot", "greedy", "--games", 2)
    assert (played["games"], played["forfeits"]) == (2, 0)


def talk(monkeypatch, capsys, lines, choose, **options):
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lines)))
    ludex.run_bot(choose, **options)
    return capsys.readouterr().out.splitlines()


def test_a_roshambo_bot_remembers_the_rounds_and_hears_the_result(monkeypatch, capsys):
    real, lines, expected = ludex.game("roshambo", rounds=9, history=4).start(), [], []
    for action in (0, 1, 2, 2, 1, 0, 0, 2, 1, 1, 2):
        real.play(action)
        if real.to_move == 1:
            lines += ["position " + real.view(1), "go movetime 5"]
            expected.append(real.observation(1))
    seen, results = [], []
    answers = talk(monkeypatch, capsys,
                   ["setoption name rounds value 9", *lines,
                    "gameover loss score 1 2 ending played"],
                   lambda state: seen.append(state.observation(1)) or 1,
                   history=4, on_result=results.append)
    assert answers == ["bestmove paper"] * 6 and results == [-1]
    assert np.array_equal(seen, expected)


def test_the_position_tells_the_game(monkeypatch, capsys):
    lines = ["position " + ludex.game("velmar").start(1).view(0), "go",
             "position startpos moves f5", "go"]
    answers = talk(monkeypatch, capsys, lines, lambda state: state.legal_actions()[0])
    assert answers == ["bestmove end", "bestmove f4"]


def test_the_referees_rules_prevail_and_prints_do_no_harm(command, tmp_path):
    (tmp_path / "bot.py").write_text(
        "import ludex\nludex.run_bot(lambda state: print('hm', end='') or 0, set='expansion')")
    assert match(command, "bot.py", "velmar", "--bot", "random", "--games", 2)["forfeits"] == 0


def test_an_illegal_choice_is_the_reason_for_the_forfeit(command, tmp_path):
    (tmp_path / "bot.py").write_text("import ludex\nludex.run_bot(lambda state: 'd4')")
    match(command, "bot.py", "othello", "--bot", "random", "--games", 2, "--db", "games.db")
    assert "d4 is illegal" in next(ludex.read("games.db")).tags["Termination"]


def test_a_built_in_bot_forgets_one_game_for_the_next():
    game = ludex.game("roshambo", rounds=30)
    bot = game.bot("greedy", seed=1)
    for throw, answer in (("rock", "paper"), ("scissors", "rock")):
        state = game.start()
        for _ in range(20 if throw == "rock" else 3):
            state.play(throw)
            state.play(bot.choose(state))
        assert game.move(state.history()[-1]) == answer
