"""Built-in bots and the user's functions, as players of the same kind."""
import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import SupportsIndex

from ._checks import Error, check_function
from ._play import Bot, Game, State

Move = SupportsIndex | str


@dataclass(frozen=True)
class Batched:
    """A player that is given a list of states, and gives a move for each."""

    choose: Callable[[list[State]], Iterable[Move]]


Player = str | Callable[[State], Move] | Batched


class Seated:
    """A player at some tables. A function is shown nothing that its seat cannot see."""

    def __init__(self, name: str, game: Game, player: Player, seed: int) -> None:
        self._name = name
        self._game = game
        self._luck = random.Random(seed)
        self._has_secrets = game._core.has_secrets()
        self._player = player
        if isinstance(player, str):
            self._bots = {0: game.bot(player, seed)}
        elif isinstance(player, Bot):
            raise TypeError(f"{name} must be a bot's name, such as 'greedy', and not a Bot")
        else:
            check_function(name, player.choose if isinstance(player, Batched) else player)

    def play(self, tables: dict[int, State]) -> None:
        """Makes a move in each state. The same game must always come with the same key."""
        moves = self._choose(tables)
        if len(moves) != len(tables):
            raise Error(f"{self._name} gave {len(moves)} moves for {len(tables)} states")
        for state, move in zip(tables.values(), moves):
            try:
                state.play(move)
            except (Error, TypeError) as error:
                raise type(error)(f"the move of {self._name}: {error}") from None

    def _choose(self, tables: dict[int, State]) -> list[Move]:
        if isinstance(self._player, str):
            return [self._ask_bot(self._player, *table) for table in tables.items()]
        views = [state.resample(state.to_move or 0, self._luck.getrandbits(64))
                 if self._has_secrets else state.copy() for state in tables.values()]
        if isinstance(self._player, Batched):
            return list(self._player.choose(views))
        return [self._player(view) for view in views]

    def _ask_bot(self, spec: str, key: int, state: State) -> int:
        # With nothing hidden there is nothing to remember, and an engine for each game is large.
        key = key if self._has_secrets else 0
        if key not in self._bots:
            self._bots[key] = self._game.bot(spec, self._luck.getrandbits(64))
        return self._bots[key].choose(state)
