"""Many games in step."""
import math
import threading
from typing import TYPE_CHECKING, Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._checks import Error, of_type, seed_of, whole

if TYPE_CHECKING:
    from ._play import Game

MOST_GAMES = 1 << 20
MOST_CELLS = 1 << 27


class Batch:
    """Games that all move at once. One that ends reports its rewards, and already shows its next
    start. Each step makes new arrays, with a row for each game."""

    observation: NDArray[Any]  # the mover's
    legal_action_mask: NDArray[np.bool_]
    current_player: NDArray[np.int32]
    rewards: NDArray[np.float32]  # for each seat
    terminated: NDArray[np.bool_]

    def __init__(self, game: "Game", size: int, seed: int | None, threads: int) -> None:
        core = of_type("game", getattr(game, "_core", game), _core.Game)
        most = min(MOST_GAMES, MOST_CELLS // math.prod(core.observation_shape()))
        self._size = whole("size", size, 1, most)
        self._core = _core.Batch(
            core, self._size, seed_of(seed), whole("threads", threads, 1, 1024))
        self._lock = threading.Lock()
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

    def __reduce__(self) -> NoReturn:
        raise TypeError("a batch cannot be pickled or copied; send its game, and make another")
