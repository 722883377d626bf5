import ctypes
import os
import subprocess
import sys
import threading

import numpy as np
import pytest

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
