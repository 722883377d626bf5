"""Debian has neither library; scripts/check-pip brings Gymnasium."""
import numpy as np
import pytest

import ludex

checker = pytest.importorskip("gymnasium.utils.env_checker")

GAMES = [("othello", {}), ("roshambo", {"rounds": 10}), ("velmar", {}),
         ("velmar", {"set": "expansion"})]


@pytest.mark.parametrize("name, options", GAMES)
def test_gymnasium_accepts_the_environment(name, options):
    checker.check_env(ludex.gymnasium.env(name, render_mode="ansi", **options))


@pytest.mark.parametrize("name, options", GAMES)
def test_an_episode_ends_with_the_seats_return(name, options):
    env = ludex.gymnasium.env(name, **options)
    seats = set()
    for seed in range(8):
        seats.add(env.reset(seed=seed)[1]["seat"])
        rewards, is_over = [], False
        while not is_over:
            _, reward, is_over, _, _ = env.step(np.flatnonzero(env.action_masks())[-1])
            rewards.append(reward)
        assert not any(rewards[:-1]) and rewards[-1] == env.state.returns()[env.seat]
    assert seats == {0, 1}


def test_an_illegal_action_loses():
    env = ludex.gymnasium.env("othello", seat=0)
    env.reset()
    _, reward, is_over, _, info = env.step(0)
    assert (reward, is_over) == (-1, True) and "a1 is illegal" in info["illegal"]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name, options", GAMES)
def test_pettingzoo_accepts_the_environments(name, options):
    tests = pytest.importorskip("pettingzoo.test")
    tests.api_test(ludex.pettingzoo.env(name, **options))
    tests.seed_test(lambda: ludex.pettingzoo.env(name, **options))
    if name == "roshambo":
        tests.parallel_api_test(ludex.pettingzoo.parallel_env(name, **options))
        tests.parallel_seed_test(lambda: ludex.pettingzoo.parallel_env(name, **options))
