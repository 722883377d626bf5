"""The adapter's side of PettingZoo's contract. Neither Debian nor conda-forge can be relied on for
that library, so what is missing has a stand-in. With it on PYTHONPATH, these tests use the real
one, and its own checks run too."""
import importlib.util
import random
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from guides import GAMES

import ludex

HAS_LIBRARY = importlib.util.find_spec("pettingzoo") is not None
TABLES = ("rewards", "_cumulative_rewards", "terminations", "truncations", "infos")


class TurnsStandIn:
    def _was_dead_step(self, action):
        assert action is None and self.terminations[self.agent_selection]
        self.agents.remove(self.agent_selection)
        for table in TABLES:
            del getattr(self, table)[self.agent_selection]
        self.agent_selection = self.agents[0] if self.agents else self.agent_selection
        self.rewards = dict.fromkeys(self.rewards, 0)


def space(holds):
    return lambda *settings: SimpleNamespace(contains=lambda value: holds(value, *settings))


if not HAS_LIBRARY:
    sys.modules["pettingzoo"] = SimpleNamespace(AECEnv=TurnsStandIn, ParallelEnv=object)


@pytest.fixture(autouse=True)
def gymnasium_or_its_stand_in(monkeypatch):
    if importlib.util.find_spec("gymnasium") is None:
        monkeypatch.setitem(sys.modules, "gymnasium", SimpleNamespace(
            Env=object, spaces=SimpleNamespace(
                Discrete=space(lambda value, size: 0 <= value < size),
                Box=space(lambda value, low, high, shape, dtype: (value.shape, value.dtype) == (
                    shape, dtype) and low <= value.min() and value.max() <= high),
                Dict=space(lambda value, parts: value.keys() == parts.keys() and all(
                    parts[key].contains(value[key]) for key in parts)))))


def episode(env, seed):
    """Plays as the library's loop of agent_iter() and last() does, and checks each step."""
    luck, trace, paid, told = random.Random(1), [], dict.fromkeys(env.possible_agents, 0), {}
    assert env.reset(seed=seed) is None and env.agents == env.possible_agents
    while env.agents:
        agent = env.agent_selection
        assert agent in env.agents and not any(env.truncations.values())
        assert all(list(getattr(env, table)) == env.agents for table in TABLES)
        sight, action = env.observe(agent), None
        assert env.observation_space(agent).contains(sight)
        assert not any(env.observe(other)["action_mask"].any()
                       for other in env.agents if other != agent)
        told[agent] = told.get(agent, 0) + env._cumulative_rewards[agent]
        if not env.terminations[agent]:
            action = luck.choice(np.flatnonzero(sight["action_mask"]))
            assert env.action_space(agent).contains(action)
        trace.append((agent, sight["observation"].tobytes(), action))
        env.step(action)
        for each, reward in env.rewards.items():
            paid[each] += reward
    assert [action for *_, action in trace].count(None) == 2
    assert told == paid == dict(zip(env.possible_agents, env.game_state.returns()))
    return trace


@pytest.mark.parametrize("name, options", GAMES)
def test_turns_keep_the_contract(name, options):
    env = ludex.pettingzoo.env(name, render_mode="ansi", **options)
    assert env.observation_space("player_0") is env.observation_space("player_0")
    traces = [episode(env, seed) for seed in (1, 2, 1)]
    assert traces[0] == traces[2] and (traces[0] != traces[1]) == (name == "velmar")
    assert isinstance(env.render(), str) and "ansi" in env.metadata["render_modes"]
    with pytest.raises(ludex.Error, match="call reset"):
        env.step(0)


def test_an_illegal_action_changes_nothing():
    env = ludex.pettingzoo.env("othello")
    env.reset()
    with pytest.raises(ludex.Error, match="a1 is illegal"):
        env.step(0)
    assert (env.agent_selection, env.game_state.history()) == ("player_0", [])


def test_throws_at_once_keep_the_contract():
    env = ludex.pettingzoo.parallel_env("roshambo", rounds=2)
    sights, infos = env.reset(seed=1)
    assert list(sights) == list(infos) == env.agents == env.possible_agents
    for is_last in (False, True):
        sights, rewards, ends, cuts, infos = env.step({"player_0": 0, "player_1": 1})
        assert list(sights) == list(infos) == list(cuts) == env.possible_agents
        assert all(env.observation_space(agent).contains(sights[agent]) for agent in sights)
        assert rewards == {"player_0": -is_last, "player_1": is_last}
        assert ends == dict.fromkeys(sights, is_last) and not any(cuts.values())
    assert env.agents == []


@pytest.mark.skipif(not HAS_LIBRARY, reason="these are the library's own checks")
@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name, options", GAMES)
def test_pettingzoo_accepts_the_environments(name, options):
    tests = importlib.import_module("pettingzoo.test")
    tests.api_test(ludex.pettingzoo.env(name, **options))
    tests.seed_test(lambda: ludex.pettingzoo.env(name, **options))
    if name == "roshambo":
        tests.parallel_api_test(ludex.pettingzoo.parallel_env(name, **options))
        tests.parallel_seed_test(lambda: ludex.pettingzoo.parallel_env(name, **options))
