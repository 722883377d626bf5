import ctypes
import os
import pickle
import signal
import subprocess
import sys
import threading

import numpy as np
import pytest
from guides import GAMES, played

import ludex


def first_legal(batch):
    return batch.legal_action_mask.argmax(1)


def test_a_game_that_ends_reports_and_starts_again():
    game = ludex.game("othello")
    batch = game.batch(3)
    start = batch.observation
    for square in "e6 f4 e3 f6 g5 d6 e7 f5 c5".split():
        assert not batch.terminated.any() and not batch.rewards.any()
        batch.step([8 * (int(square[1]) - 1) + "abcdefgh".index(square[0])] * 3)
    assert batch.terminated.all() and batch.rewards.tolist() == [[1, -1]] * 3
    assert batch.current_player.tolist() == [0] * 3
    assert batch.observation is not start and np.array_equal(batch.observation, start)
    assert np.array_equal(start[0], game.start().observation(0))


@pytest.mark.parametrize("name", ["othello", "roshambo", "velmar"])
def test_wrong_actions_change_nothing(name):
    batch, twin = (ludex.game(name).batch(4, seed=1) for _ in range(2))
    good = first_legal(batch)
    batch.legal_action_mask[:] = True
    for wrong, error, words in ((np.r_[good[:3], 99], ValueError, "index 3"),
                                (np.full(4, 2**64 - 1, np.uint64), ValueError, "index 0"),
                                (good[:3], ValueError, r"shape \(4,\)"),
                                (good[:, None], ValueError, "shape"),
                                (good * 1.0, TypeError, "integers")):
        with pytest.raises(error, match=words):
            batch.step(wrong)
    batch.step(np.repeat(good, 2).astype(">i2")[::2])
    twin.step(good)
    assert np.array_equal(batch.observation, twin.observation)


def random_actions(batch, luck):
    return ((luck.random(batch.legal_action_mask.shape) + 1) * batch.legal_action_mask).argmax(1)


def assert_shows_its_states(batch):
    for index, state in enumerate(batch):
        assert batch.current_player[index] == state.to_move
        assert np.array_equal(batch.observation[index], state.observation(state.to_move))
        assert np.array_equal(batch.legal_action_mask[index], state.legal_action_mask())


@pytest.mark.parametrize("name, options", GAMES)
def test_a_batch_goes_on_from_states_and_hands_them_out(name, options):
    game, luck = ludex.game(name, **options), np.random.default_rng(1)
    states = [played(game, 3 * seed, seed) for seed in range(4)]
    batch, ends = game.batch(states, seed=1), 0
    assert batch.final_state(0) is None
    for _ in range(140):
        actions = random_actions(batch, luck)
        batch.step(actions)
        assert_shows_its_states(batch)
        for index, state in enumerate(states):
            state.play(actions[index])
            if batch.terminated[index]:
                assert batch.final_state(index).record().text() == state.record().text()
                assert tuple(batch.final_score[index]) == state.score()
                assert np.array_equal(batch.final_observation[index, 1], state.observation(1))
                states[index], ends = pickle.loads(pickle.dumps(batch.state(index))), ends + 1
            else:
                assert not batch.final_score[index].any()
            assert states[index] == batch.state(index)
    assert ends >= 8


@pytest.mark.parametrize("name, options", GAMES)
@pytest.mark.parametrize("opponent", [None, "random"])
def test_a_pickled_batch_resumes(name, options, opponent):
    game, luck = ludex.game(name, **options), np.random.default_rng(1)
    batch = game.batch([played(game, seed, seed) for seed in range(5)], opponent=opponent)
    for _ in range(80):
        twin = pickle.loads(pickle.dumps(batch))
        assert np.array_equal(twin.final_score, batch.final_score) and list(twin) == list(batch)
        actions = random_actions(batch, luck)
        for each in (batch, twin):
            each.step(actions)
        if opponent is None or name == "othello":
            assert np.array_equal(twin.observation, batch.observation)
            assert np.array_equal(twin.rewards, batch.rewards)


@pytest.mark.parametrize("name, options", GAMES)
@pytest.mark.parametrize("seat, seats", [(1, [1] * 6), (None, [0, 1] * 3)])
def test_a_bot_plays_the_other_seat(name, options, seat, seats):
    game, luck = ludex.game(name, **options), np.random.default_rng(1)
    batch, threaded = (game.batch(6, 1, threads, "greedy", seat) for threads in (1, 2))
    ends = 0
    for _ in range(70):
        assert batch.current_player.tolist() == seats
        actions = random_actions(batch, luck)
        batch.step(actions)
        threaded.step(actions)
        assert_shows_its_states(batch)
        assert np.array_equal(batch.observation, threaded.observation)
        for index in np.flatnonzero(batch.terminated):
            assert tuple(batch.rewards[index]) == batch.final_state(index).returns()
            ends += 1
    assert ends >= 12


def test_the_opponent_is_the_bot_that_was_named():
    batch = ludex.game("othello").batch(20, 1, opponent="club", seat=0)
    returns = []
    while len(returns) < 20:
        batch.step(first_legal(batch))
        returns += batch.rewards[batch.terminated, 0].tolist()
    assert np.mean(returns) < -0.8


def test_ctrl_c_hurries_the_opponent_and_leaves_the_batch_whole():
    batch = ludex.game("othello").batch(4, 1, 2, opponent="mcts:time=600000", seat=0)
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.5)
    with pytest.raises(KeyboardInterrupt):
        batch.step(first_legal(batch))
    signal.signal(signal.SIGALRM, before)
    assert_shows_its_states(batch)
    assert [len(state.history()) for state in batch] == [2] * 4


def test_states_that_a_batch_cannot_play_are_refused():
    game = ludex.game("velmar")
    for other, words in ((played(game, 999, 1), "index 1 is over"),
                         (ludex.game("velmar", order="simultaneous").start(), "of other rules")):
        with pytest.raises(ludex.Error, match=words):
            game.batch([game.start(), other])


def test_a_size_beyond_the_limit_is_refused():
    with pytest.raises(ValueError, match="size is from 1 to"):
        ludex.game("velmar", set="expansion").batch(10**6)


@pytest.mark.skipif(hasattr(ctypes.CDLL(None), "__asan_init"),
                    reason="the sanitizer's allocator may be left locked in a forked child")
def test_a_threaded_batch_works_after_a_fork():
    batch = ludex.game("othello").batch(1024, threads=2)
    batch.step(first_legal(batch))
    if (child := os.fork()) == 0:
        batch.step(first_legal(batch))
        discs = batch.observation.sum()
        del batch
        os._exit(0 if discs == 6 * 1024 else 1)
    assert os.waitpid(child, 0)[1] == 0


def test_python_threads_may_share_a_batch():
    batch = ludex.game("roshambo").batch(256, threads=2)

    def play():
        for _ in range(100):
            batch.step(np.zeros(256, int))

    threads = [threading.Thread(target=play) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (batch.observation[:, 2] == 1000 - 200).all()


@pytest.mark.parametrize("call", ["batch.step([0] * 64)", "bot.choose(game.start())"])
def test_the_interpreter_may_end_under_a_daemon_thread(call):
    program = f"""
import threading, time, ludex
game = ludex.game("roshambo")
batch, bot = game.batch(64), game.bot("ismcts:time=3")
def work():
    while True:
        {call}
threading.Thread(target=work, daemon=True).start()
time.sleep(0.05)
"""
    for _ in range(5):
        subprocess.run([sys.executable, "-c", program], check=True)
