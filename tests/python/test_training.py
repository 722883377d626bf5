import json
import os
import signal
import subprocess
import time

import numpy as np
import pytest

import ludex


def selfplay(command, *words):
    command("selfplay", *words, "-o", "games.npz")
    with np.load("games.npz") as arrays:
        return dict(arrays)


@pytest.mark.parametrize("name, bot, options", [
    ("othello", "mcts:iterations=20", {}), ("othello", "best:iterations=2000", {"start": "c"}),
    ("othello", "greedy", {}), ("roshambo", "ismcts", {"rounds": 5, "history": 2})])
def test_rows_replay_as_the_games(command, name, bot, options):
    flags = [word for key, value in options.items() for word in (f"--{key}", value)]
    data = selfplay(command, name, "--bot", bot, "--games", 3, *flags)
    assert np.unique(data["game"]).tolist() == [0, 1, 2]
    for number in range(3):
        state = ludex.game(name, **options).start()
        rows = np.flatnonzero(data["game"] == number)
        for row in rows:
            assert data["current_player"][row] == state.to_move
            assert np.array_equal(data["observation"][row], state.observation(state.to_move))
            assert np.array_equal(data["legal_action_mask"][row], state.legal_action_mask())
            state.play(data["action"][row])
        assert state.to_move is None
        assert np.array_equal(data["outcome"][rows],
                              np.take(state.returns(), data["current_player"][rows]))


@pytest.mark.parametrize("words", [
    "othello --bot mcts:iterations=40", "othello --bot best:iterations=4000",
    "velmar --bot mcts:iterations=100", "velmar --bot mcts --order simultaneous",
    "velmar --bot flat:iterations=300", "velmar --bot ismcts:iterations=200"])
def test_policies_are_legal_and_values_foretell_the_outcome(command, words):
    data = selfplay(command, *words.split(), "--games", 60, "--temperature-moves", 4)
    policy = data["policy"]
    assert np.allclose(policy.sum(1), 1) and not policy[~data["legal_action_mask"]].any()
    assert (policy.max(1) < 0.9).mean() > 0.1
    assert abs(data["value"]).max() <= 1
    assert np.corrcoef(data["value"], data["outcome"])[0, 1] > 0.15


def test_the_temperature_sets_how_often_the_best_move_is_played(command):
    def share(temperature):
        data = selfplay(command, "othello", "--bot", "best:iterations=2000", "--games", 20,
                        "--temperature", temperature)
        chosen = np.take_along_axis(data["policy"], data["action"][:, None], 1)[:, 0]
        return (chosen == data["policy"].max(1)).mean()
    assert 1 == share(0) > share(0.3) > share(1) > share(10)


def test_games_vary_or_a_warning_says_so(command):
    words = ["roshambo", "--rounds", 100, "--games", 20]
    assert len(np.unique(selfplay(command, *words)["action"].reshape(20, -1), axis=0)) == 20
    assert "19 of the first 20 games repeat" in command(
        "selfplay", "othello", "--bot", "best:depth=1", "--temperature", 0, "--games", 20,
        "-o", "x")


def test_shards_and_threads_give_the_same_games(command):
    words = ["velmar", "--set", "expansion", "--bot", "mcts:iterations=20", "--games", 7]
    whole = selfplay(command, *words, "--threads", 1)
    shards = [selfplay(command, *words, "--shard", f"{k}/8", "--threads", 3) for k in range(1, 9)]
    assert shards[-1]["policy"].shape == (0, whole["policy"].shape[1])
    for name, array in whole.items():
        assert np.array_equal(np.concatenate([shard[name] for shard in shards]), array)
    assert json.loads(np.load("games.npz").zip.comment) == {
        "version": 1, "game": "velmar", "game_version": 1}


def test_archives_give_the_same_arrays(command, examples):
    played = selfplay(command, "othello", "--bot", "greedy", "--games", 3)
    played["policy"] = np.eye(65, dtype=np.float32)[played["action"]]
    game = ludex.game("othello")
    with open("games.txt", "w") as file:
        for number in range(3):
            print(*map(game.move, played["action"][played["game"] == number]), file=file)
    command("convert", "games.txt", "--to", "npz", "-o", "archive.npz")
    for loaded in (np.load("archive.npz"), ludex.arrays(ludex.read("games.txt"))):
        assert list(loaded) == list(played)
        for name, array in played.items():
            assert loaded[name].dtype == array.dtype and np.array_equal(loaded[name], array)
    with pytest.raises(ludex.Error, match="index 0: it has no result"):
        ludex.arrays(ludex.parse("f5d6"))
    assert "the arrays are for othello" in command(
        "convert", "games.txt", examples / "roshambo.txt", "--to", "npz", "-o", "mixed.npz",
        status=1)


def test_a_stopped_run_keeps_the_older_file_and_goes_on(command, tmp_path):
    words = ["selfplay", "othello", "--bot", "mcts:iterations=20", "-o", "games.npz", "--games"]
    command(*words, 1)
    older = (tmp_path / "games.npz").read_bytes()
    done, delay = 0, 0.1
    while done == 0:
        with subprocess.Popen([os.environ["LUDEX"], *words, "1000000"]) as run:
            time.sleep(delay := 2 * delay)
            run.send_signal(signal.SIGTERM)
        if run.returncode == 130:
            done = len(np.unique(np.load("games.npz.stopped")["game"]))
    assert (tmp_path / "games.npz").read_bytes() == older

    assert "not the start of this run" in command(*words, done + 3, "--seed", 2, status=1)
    assert f"going on from {done} game" in command(*words, done + 3)
    assert not (tmp_path / "games.npz.stopped").exists()
    resumed = (tmp_path / "games.npz").read_bytes()
    command(*words, done + 3)
    assert (tmp_path / "games.npz").read_bytes() == resumed
