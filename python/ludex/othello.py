"""The Othello engine. Values are final margins in discs, for the side that moves."""
import json
from numbers import Real
from typing import Any

from . import _core
from ._checks import of_type, whole
from ._play import Record, State

__all__ = ["analyze", "diagram", "solve"]


def solve(state: State, all_moves: bool = False, time_limit: float | None = None, threads: int = 1,
          hash_mib: int = 16) -> dict[str, Any]:
    """As `ludex solve --json`: `score`, `move`, `line` and more. Past about 30 empty squares it
    needs a time limit, in seconds, after which it gives an `estimate`."""
    options = _search_options(time_limit, threads, hash_mib)
    core = of_type("state", state, State)._core
    return dict(json.loads(_core.solve(core, bool(all_moves), options)))


def analyze(record: Record, depth: int = 14, exact: int = 20, time_limit: float | None = None,
            threads: int = 1, hash_mib: int = 16) -> dict[str, Any]:
    """As `ludex analyze --json`: `moves` with their values, the `turning_point` and more."""
    options = _search_options(time_limit, threads, hash_mib)
    core = of_type("record", record, Record)._core
    return dict(json.loads(
        _core.analyze(core, whole("depth", depth, 2, 60), whole("exact", exact, 0, 64), options)))


def diagram(state: State) -> str:
    """The board as SVG."""
    return _core.diagram(of_type("state", state, State)._core)


def _search_options(time_limit: object, threads: int, hash_mib: int) -> _core.SearchOptions:
    if time_limit is not None and not isinstance(time_limit, Real):
        raise TypeError(f"time_limit must be a number, not {type(time_limit).__name__}")
    return _core.SearchOptions(
        None if time_limit is None else float(time_limit),
        whole("threads", threads, 1, 1024), whole("hash_mib", hash_mib, 1, 1 << 14))
