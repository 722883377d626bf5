"""One seat against a built-in bot or a function, as a Gymnasium environment."""
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._checks import Error, Option, seat_of, whole
from ._play import Game, game
from ._players import Player, Seated

__all__ = ["Env", "env"]

LARGEST_CELL = 1e6


def env(name: str, opponent: Player = "greedy", seat: int | None = None,
        render_mode: str | None = None, **options: Option) -> "Env":
    """With no seat, each episode draws one. Other options are the game's."""
    return Env(game(name, **options), opponent, seat, render_mode)


def observation_box(rules: Game) -> Any:
    if rules.start(0).observation(0).dtype == np.bool_:
        return gymnasium.spaces.Box(0, 1, rules.observation_shape, np.bool_)
    return gymnasium.spaces.Box(-LARGEST_CELL, LARGEST_CELL, rules.observation_shape, np.float32)


def checked_render_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, "ansi"):
        raise Error(f"render_mode is None or 'ansi', not {render_mode!r}")
    return render_mode


class Env(gymnasium.Env):
    """The reward is 1, 0 or -1 at the end. Gymnasium expects every action to be accepted, so an
    illegal one loses the game, and `info["illegal"]` says why."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(self, rules: Game, opponent: Player, seat: int | None,
                 render_mode: str | None) -> None:
        self.game = rules
        self.observation_space = observation_box(rules)
        self.action_space = gymnasium.spaces.Discrete(rules.num_actions)
        self.render_mode = checked_render_mode(render_mode)
        self._opponent = opponent
        self._fixed_seat = None if seat is None else seat_of(seat)
        self._bot = Seated("the opponent", rules, opponent, 0)
        self.state = rules.start(0)
        self.seat = 0
        self._is_running = False

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[NDArray[Any], dict[str, Any]]:
        self._is_running = False
        super().reset(seed=seed)
        luck = self.np_random.integers(2**63)
        self.seat = int(luck % 2) if self._fixed_seat is None else self._fixed_seat
        self.state = self.game.start(luck)
        self._bot = Seated("the opponent", self.game, self._opponent, int(luck))
        self._let_bot_play()
        return self.state.observation(self.seat), self._info()

    def step(self, action: int) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        if not self._is_running:
            raise Error("no game is running; call reset()")
        action = whole("action", action, 0, self.game.num_actions - 1)
        # If Ctrl-C stops the bot, the next action must not be played for it.
        self._is_running = False
        try:
            self.state.play(action)
        except Error as error:
            reward, remarks = -1, {"illegal": str(error)}
        else:
            self._let_bot_play()
            reward, remarks = self.state.returns()[self.seat], {}
        return (self.state.observation(self.seat), float(reward), not self._is_running, False,
                self._info() | remarks)

    def action_masks(self) -> NDArray[np.bool_]:
        return self.state.legal_action_mask()

    def render(self) -> str | None:
        return self.state.draw(self.seat) if self.render_mode else None

    def _info(self) -> dict[str, Any]:
        return {"seat": self.seat, "action_mask": self.action_masks().astype(np.int8)}

    def _let_bot_play(self) -> None:
        while self.state.to_move == 1 - self.seat:
            self._bot.play({0: self.state})
        self._is_running = self.state.to_move is not None
