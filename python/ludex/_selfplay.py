"""Training arrays from the games of a guided search against itself."""
import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._batch import most_games
from ._checks import of_type, real, seed_of, whole
from ._play import Game, State
from ._reading import arrays
from ._search import Evaluate, Floats, SearchResult


@dataclass
class Episode:
    state: State
    policies: list[Floats] = field(default_factory=list)
    values: list[float] = field(default_factory=list)


def selfplay(game: Game, evaluate: Evaluate, games: int, simulations: int = 64, *,
             method: str = "puct", noise: bool = True, temperature: float | None = None,
             temperature_moves: int | None = None, batch_size: int = 1024, seed: int | None = None,
             **settings: Any) -> dict[str, NDArray[Any]]:
    """The arrays that `ludex selfplay` writes. Up to `batch_size` games are searched at once, with
    the settings of `Game.search`.

    Moves are drawn by the policy to the power of 1/`temperature`, for the first
    `temperature_moves` of a game. Otherwise, and at 0, the search's own action is played. The
    temperature is 1, but 0 for "gumbel" with no `temperature_moves`, as its noise does the drawing.
    """
    of_type("game", game, Game)
    games = whole("games", games, 1, 2**31)
    # In waves of equal size, so that the last few games do not run among idle rows.
    waves = math.ceil(games / whole("batch_size", batch_size, 1, most_games(game._core)))
    size = math.ceil(games / waves)
    if temperature is None:
        temperature = 0 if method == "gumbel" and temperature_moves is None else 1
    heat = real("temperature", temperature, 0, 100)
    warm_moves = np.inf if temperature_moves is None else whole(
        "temperature_moves", temperature_moves, 0, 2**31)
    luck = np.random.default_rng(seed_of(seed))

    def deal() -> Episode:
        return Episode(game.start(int(luck.integers(2**63))))

    episodes = [deal() for _ in range(size)]
    # A game that is over keeps its row, so that the function always gets the same shapes.
    seated, running, found = list(episodes), size, None
    while running:
        found = game.search([episode.state for episode in seated], evaluate, simulations,
                            method=method, noise=noise, reuse=found,
                            seed=int(luck.integers(2**63)), **settings)
        drawn = drawn_actions(found, heat, luck) if heat else found.action
        for row, (episode, chosen) in enumerate(zip(seated, found.action.tolist())):
            if chosen < 0:
                continue
            episode.state.play(drawn[row] if len(episode.values) < warm_moves else chosen)
            episode.policies.append(found.policy[row])
            episode.values.append(found.value[row])
            if episode.state.to_move is None and len(episodes) < games:
                seated[row] = deal()
                episodes.append(seated[row])
            elif episode.state.to_move is None:
                running -= 1
    return arrays(episode.state.record() for episode in episodes) | {
        "policy": np.array([policy for episode in episodes for policy in episode.policies]),
        "value": np.array([value for episode in episodes for value in episode.values])}


def drawn_actions(found: SearchResult, temperature: float,
                  luck: np.random.Generator) -> NDArray[np.intp]:
    """The largest of the logarithms, with Gumbel noise on each, is a draw by their weights."""
    with np.errstate(divide="ignore"):
        logits = np.log(found.policy)
    return np.asarray((logits + temperature * luck.gumbel(size=logits.shape)).argmax(1))
