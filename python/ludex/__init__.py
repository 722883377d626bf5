"""A referee for Roshambo, Othello and Heroes of Velmar. Seats are 0 and 1."""
import importlib
from types import ModuleType

from . import _core, othello
from ._batch import Batch
from ._checks import Error
from ._match import Standings, match, standings
from ._play import Bot, Game, Record, State, game
from ._players import Batched
from ._reading import arrays, judge, parse, read
from ._search import SearchResult
from ._selfplay import selfplay
from ._ugi import run_bot

__all__ = ["Batch", "Batched", "Bot", "Error", "Game", "Record", "SearchResult", "Standings",
           "State", "arrays", "game", "judge", "match", "othello", "parse", "read", "run_bot",
           "selfplay", "standings"]
__version__ = _core.version


def __getattr__(name: str) -> ModuleType:
    """The adapters import their libraries, so they wait until they are used."""
    if name in ("gymnasium", "pettingzoo"):
        return importlib.import_module(f".{name}", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
