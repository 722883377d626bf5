"""Debian lacks Gymnasium; scripts/check-pip brings it."""
import numpy as np
import pytest
from guides import GAMES

import ludex

checker = pytest.importorskip("gymnasium.utils.env_checker")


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


def test_the_opponent_may_be_a_function():
    env = ludex.gymnasium.env("roshambo", opponent=lambda state: "paper", seat=0, rounds=3)
    env.reset()
    assert [env.step(2)[1:3] for _ in range(3)] == [(0, False), (0, False), (1, True)]
