"""The games as PettingZoo environments. The reward is 1, 0 or -1 at the end."""
import random
from typing import Any

import numpy as np
import pettingzoo
from gymnasium import spaces

from ._checks import Error, Option, seed_of
from ._play import Game, game
from .gymnasium import checked_render_mode, observation_box

__all__ = ["Env", "ParallelEnv", "env", "parallel_env"]

AGENTS = ("player_0", "player_1")
INTERRUPTED = "the last step was interrupted; call reset()"
ByAgent = dict[str, Any]


def env(name: str, render_mode: str | None = None, **options: Option) -> "Env":
    """Seats move in turn. Other options are the game's."""
    return Env(game(name, **options), render_mode)


def parallel_env(name: str, render_mode: str | None = None, **options: Option) -> "ParallelEnv":
    """Both seats move at once, which only Roshambo's do."""
    rules = game(name, **options)
    if rules.name != "roshambo":
        raise Error(f"the seats of {rules.name} do not move in step; use env()")
    return ParallelEnv(rules, render_mode)


class Table:
    """What both kinds of environment have."""

    def __init__(self, rules: Game, render_mode: str | None) -> None:
        self.game = rules
        self.game_state = rules.start(0)
        self.metadata = {"name": f"ludex_{rules.name}_v{rules.version}", "render_modes": ["ansi"]}
        self.render_mode = checked_render_mode(render_mode)
        self.possible_agents = list(AGENTS)
        self.agents: list[str] = []
        self.action_spaces = {agent: spaces.Discrete(rules.num_actions) for agent in AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict({"observation": observation_box(rules),
                                "action_mask": spaces.Box(0, 1, (rules.num_actions,), np.int8)})
            for agent in AGENTS}
        self._deals: random.Random | None = None  # until there is a seed, so that copies differ

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def render(self) -> str | None:
        return str(self.game_state) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _deal(self, seed: int | None) -> None:
        if seed is not None:
            self._deals = random.Random(seed_of(seed))
        self.game_state = self.game.start(self._deals.getrandbits(64) if self._deals else None)
        self.agents = list(AGENTS)

    def _check_running(self) -> None:
        if not self.agents:
            raise Error("no game is running; call reset()")

    def _sight(self, agent: str, may_move: bool) -> dict[str, Any]:
        return {"observation": self.game_state.observation(AGENTS.index(agent)),
                "action_mask": (self.game_state.legal_action_mask() & may_move).astype(np.int8)}

    def _results(self) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent]:
        """Rewards, terminations, truncations and infos."""
        return (dict(zip(AGENTS, self.game_state.returns())),
                dict.fromkeys(AGENTS, self.game_state.to_move is None),
                dict.fromkeys(AGENTS, False),
                {agent: {} for agent in AGENTS})


class Env(Table, pettingzoo.AECEnv):
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._deal(seed)
        self._catch_up()

    def observe(self, agent: str) -> dict[str, Any]:
        return self._sight(agent, AGENTS.index(agent) == self.game_state.to_move)

    def step(self, action: Any) -> None:
        self._check_running()
        if self.game_state.to_move is None:
            self._was_dead_step(action)
        else:
            if self.agent_selection != AGENTS[self.game_state.to_move]:
                raise Error(INTERRUPTED)
            self.game_state.play(action)
            self._catch_up()

    def _catch_up(self) -> None:
        self.rewards, self.terminations, self.truncations, self.infos = self._results()
        self._cumulative_rewards = dict(self.rewards)
        self.agent_selection = AGENTS[self.game_state.to_move or 0]


class ParallelEnv(Table, pettingzoo.ParallelEnv):
    def reset(self, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[ByAgent, ByAgent]:
        self._deal(seed)
        return self._sights(), self._results()[3]

    def step(self, actions: ByAgent) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        self._check_running()
        if set(actions) != set(AGENTS):
            raise Error(f"actions must have the keys {AGENTS}, not {tuple(actions)}")
        if self.game_state.to_move != 0:
            raise Error(INTERRUPTED)
        # Both are checked before either is played.
        moves = [self.game.move(actions[agent]) for agent in AGENTS]
        for move in moves:
            self.game_state.play(move)
        if self.game_state.to_move is None:
            self.agents = []
        return (self._sights(), *self._results())

    def _sights(self) -> ByAgent:
        return {agent: self._sight(agent, True) for agent in AGENTS}
