"""A tree search that the user's function guides."""
from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._batch import most_games
from ._checks import Error, check_function, of_type, real, seed_of, whole

if TYPE_CHECKING:
    from ._play import Game, State

Evaluate = Callable[[NDArray[Any], NDArray[np.bool_]], tuple[ArrayLike, ArrayLike]]
Floats = NDArray[np.float32]

MOST_SIMULATIONS = 1 << 24  # for all states together


class Trees(NamedTuple):
    game: Game
    states: list[State]
    forest: _core.Forest


@dataclass(eq=False)
class SearchResult:
    """Each array has a row for each state. That of a game which is over has the action -1, and
    zeros otherwise."""

    policy: Floats  # what a network should learn: a weight for each action, summing to 1
    value: Floats  # the mean return of `action`, for the seat to move
    action: NDArray[np.int32]
    visits: NDArray[np.int32]
    _trees: Trees | None = field(repr=False)

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_trees": None}


def search(game: Game, states: Iterable[State], evaluate: Evaluate, simulations: int = 64, *,
           method: str = "puct", noise: bool = False, reuse: SearchResult | None = None,
           seed: int | None = None, exploration: float = 1.25, dirichlet_alpha: float = 0.3,
           dirichlet_fraction: float = 0.25, considered: int = 16) -> SearchResult:
    """Searches all the states at once, by "puct" or "gumbel". `noise` varies it, for self-play.

    `evaluate(observations, masks)` gets a row for each state, and returns the actions'
    probabilities and a value from -1 to 1 for each row's mover. `reuse` is the result for the same
    games some moves before, whose subtrees are then kept.
    """
    roots = game._own(states)
    whole("the number of states", len(roots), 1, most_games(game._core))
    if of_type("method", method, str) not in _core.Method.__members__:
        raise Error(f"method is 'puct' or 'gumbel', not {method!r}")
    if not isinstance(noise, (bool, np.bool_)):
        raise TypeError(f"noise must be True or False, not {noise!r}")
    simulations = whole("simulations", simulations, 1, MOST_SIMULATIONS)
    if simulations * len(roots) > MOST_SIMULATIONS:
        raise Error(f"{len(roots)} states with {simulations} simulations each are more than the "
                    f"{MOST_SIMULATIONS} simulations of one call; search fewer states at once")
    settings = _core.SearchSettings(
        simulations, _core.Method.__members__[method], bool(noise),
        real("exploration", exploration, 0, 1000),
        real("dirichlet_alpha", dirichlet_alpha, 0.001, 1000),
        real("dirichlet_fraction", dirichlet_fraction, 0, 1),
        whole("considered", considered, 1, 1 << 16))
    earlier = None if reuse is None else of_type("reuse", reuse, SearchResult)._trees
    if earlier and not game._core.has_rules_of(earlier.game._core):
        raise Error("reuse is the result of another game, or of other rules")
    check_function("evaluate", evaluate)

    forest = _core.Forest(game._core, [state._core for state in roots], settings, seed_of(seed),
                          earlier.forest if earlier else None,
                          places_in(earlier.states if earlier else [], roots))
    policy, value, action, visits = forest.run(
        lambda observations, masks: checked(masks.shape, evaluate(observations, masks)))
    return SearchResult(policy, value, action, visits, Trees(game, roots, forest))


def places_in(earlier: list[State], states: list[State]) -> list[int | None]:
    """Where each may have been searched: as the same object, or else at the same index."""
    places = {id(state): index for index, state in enumerate(earlier)}
    return [places.get(id(state), index if index < len(earlier) else None)
            for index, state in enumerate(states)]


def checked(shape: tuple[int, ...], answer: object) -> tuple[Floats, Floats]:
    if not isinstance(answer, (tuple, list)):
        raise TypeError(f"evaluate must return priors and values, not {type(answer).__name__}")
    if len(answer) != 2:
        raise TypeError(f"evaluate must return priors and values, not {len(answer)} items")
    priors, values = (np.asarray(part, np.float32) for part in answer)
    if priors.shape != shape:
        raise Error(f"evaluate returned priors of the shape {priors.shape}, not {shape}")
    if values.shape not in (shape[:1], (shape[0], 1)):
        raise Error(f"evaluate returned values of the shape {values.shape}, not {shape[:1]}")
    check_range(priors, 0, np.finfo(np.float32).max, "prior", "a probability, not a logit")
    check_range(values, -1, 1, "value", "from -1 to 1")
    return priors, values


def check_range(cells: Floats, least: float, most: float | np.float32, noun: str,
                wanted: str) -> None:
    if not least <= cells.min() <= cells.max() <= most:
        place = tuple(np.argwhere(~((least <= cells) & (cells <= most)))[0])
        if np.isnan(cells[place]):
            raise Error(f"evaluate returned NaN as a {noun} in row {place[0]}")
        raise Error(f"evaluate returned {cells[place]!s} as a {noun} in row {place[0]}; "
                    f"it must be {wanted}")
