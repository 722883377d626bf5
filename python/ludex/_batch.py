"""Many games in step."""
from __future__ import annotations

import math
import threading
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._checks import PICKLE_VERSION, Error, check_pickle, of_type, seat_of, seed_of, utf8, whole

if TYPE_CHECKING:
    from ._play import Game, State

MOST_GAMES = 1 << 20
MOST_CELLS = 1 << 27


def most_games(rules: _core.Game) -> int:
    return min(MOST_GAMES, MOST_CELLS // math.prod(rules.observation_shape()))


class Batch:
    """Games that all move at once. One that ends reports its rewards, and already shows its next
    start. Each step makes new arrays, with a row for each game."""

    observation: NDArray[Any]  # the mover's
    legal_action_mask: NDArray[np.bool_]
    current_player: NDArray[np.int32]
    rewards: NDArray[np.float32]  # for each seat
    terminated: NDArray[np.bool_]

    def __init__(self, game: Game, size: int | Iterable[State], seed: int | None, threads: int,
                 opponent: str | None = None, seat: int | None = None) -> None:
        most = most_games(of_type("game", getattr(game, "_core", game), _core.Game))
        self.game = game
        self._starts = []
        if isinstance(size, Iterable) and getattr(size, "ndim", 1) > 0:
            self._starts = [state.copy() for state in game._own(size)]
            size = len(self._starts)
        for index, state in enumerate(self._starts):
            if state.to_move is None:
                raise Error(f"the game at index {index} is over")
        if seat is not None and opponent is None:
            raise Error("a batch with a seat needs an opponent for the other")
        self._size = whole("size", size, 1, most)  # type: ignore[arg-type]
        self._seed = seed_of(seed)
        self._threads = whole("threads", threads, 1, 1024)
        self._opponent = None if opponent is None else utf8("opponent", opponent)
        self._seat = None if seat is None else seat_of(seat)
        self._begin([], [])

    def _begin(self, running: list[_core.Course], ended: list[_core.Course]) -> None:
        self._ended_before_pickling = ended
        self._lock = threading.Lock()
        self._core = _core.Batch(self.game._core, self._size, self._seed, self._threads,
                                 [state._core for state in self._starts], self._opponent,
                                 self._seat, running)
        self._core.show(self)

    def __len__(self) -> int:
        return self._size

    def step(self, actions: ArrayLike) -> None:
        """Plays an action in each game. If any is illegal, it raises and changes nothing."""
        array = np.asarray(actions)
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {array.dtype}")
        if array.shape != (self._size,):
            raise Error(f"actions must have the shape ({self._size},), not {array.shape}")
        with self._lock:
            self._core.step(array.astype(np.int64), self)

    def state(self, index: int) -> State:
        """A copy of that game, with its history."""
        index = self._index(index)
        with self._lock:
            return self._replay(index, self._core.running(index))

    def __iter__(self) -> Iterator[State]:
        return map(self.state, range(self._size))

    def final_state(self, index: int) -> State | None:
        """The last game that has ended at that index, if any has."""
        index = self._index(index)
        with self._lock:
            course = self._ended(index)
        return self._replay(index, course) if course[1] else None

    @property
    def final_observation(self) -> NDArray[Any]:
        """For each seat, in the games that the last step ended. Other rows are zero."""
        rows = np.zeros((self._size, 2, *self.game.observation_shape), self.observation.dtype)
        for index, state in self._just_ended():
            rows[index] = state.observation(0), state.observation(1)
        return rows

    @property
    def final_score(self) -> NDArray[np.int64]:
        """For each seat, in the games that the last step ended. Other rows are zero."""
        rows = np.zeros((self._size, 2), np.int64)
        for index, state in self._just_ended():
            rows[index] = state.score()
        return rows

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            return {"version": PICKLE_VERSION, "game": self.game, "starts": self._starts,
                    "settings": (self._size, self._seed, self._threads, self._opponent, self._seat),
                    "running": [self._core.running(index) for index in range(self._size)],
                    "ended": [self._ended(index) for index in range(self._size)],
                    "last step": (self.rewards, self.terminated)}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        check_pickle(saved["version"])
        self.game, self._starts = saved["game"], saved["starts"]
        self._size, self._seed, self._threads, self._opponent, self._seat = saved["settings"]
        # The module trusts the moves that it is given.
        for index, course in enumerate(saved["running"]):
            if self._replay(index, course).to_move is None:
                raise Error("this pickle's batch is damaged")
        self._begin(saved["running"], saved["ended"])
        self.rewards, self.terminated = saved["last step"]

    def _index(self, index: int) -> int:
        return whole("index", index, -self._size, self._size - 1) % self._size

    def _replay(self, index: int, course: _core.Course) -> State:
        number, moves = course
        if number == 0 and self._starts:
            return self._starts[index].copy()._with(moves)
        return self.game._start_in_batch(self._seed, index, number)._with(moves)

    def _ended(self, index: int) -> _core.Course:
        course = self._core.ended(index)
        if not course[1] and self._ended_before_pickling:
            return self._ended_before_pickling[index]
        return course

    def _just_ended(self) -> Iterator[tuple[int, State]]:
        for index in np.flatnonzero(self.terminated).tolist():
            if state := self.final_state(index):
                yield index, state
