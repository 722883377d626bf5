"""Matches between functions and built-in bots, and their standings."""
import itertools
import json
import random
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from . import _core
from ._checks import Error, of_type, real, seed_of, utf8, whole
from ._play import Game, Record, State
from ._players import Batched, Player, Seated

MOST_AT_ONCE = 1024


class Standings(Mapping[str, dict[str, Any]]):
    """Each player's row of `ludex standings --json` by name, the best first. `elo_error` is half
    the 95% interval of `elo`. It prints as the command's table."""

    def __init__(self, records: list[Record], anchor: str | None, anchor_elo: float) -> None:
        self.records = records
        table, self._text = _core.standings(
            [of_type("each record", record, Record)._core for record in records],
            None if anchor is None else utf8("anchor", anchor), checked_elo(anchor, anchor_elo))
        self._rows = {row["name"]: row for row in json.loads(table)["players"]}

    def __getitem__(self, name: str) -> dict[str, Any]:
        return dict(self._rows[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __repr__(self) -> str:
        return self._text.rstrip()


def standings(records: Iterable[Record], anchor: str | None = None,
              anchor_elo: float = 0) -> Standings:
    """The ratings have a mean of 0, unless the player `anchor` is held at `anchor_elo`."""
    return Standings(list(records), anchor, anchor_elo)


def match(game: Game, players: Mapping[str, Player], games: int = 100, *, anchor: str | None = None,
          anchor_elo: float = 0, opening_moves: int | None = None,
          seed: int | None = None) -> Standings:
    """Every two players meet in so many games, and play each deal and opening from both seats.

    A player is a built-in bot's name, a function from a state to a move, or a `Batched` function.
    """
    of_type("game", game, Game)
    if not isinstance(players, Mapping):
        raise TypeError(f"players must be a dict by name, not {type(players).__name__}")
    whole("the number of players", len(players), 2, 1000)
    games = whole("games", games, 1, 2**31)
    moves = game._core.opening_moves() if opening_moves is None else whole(
        "opening_moves", opening_moves, 0, 1000)
    seed = seed_of(seed)
    luck = random.Random(seed)
    seated = {name: Seated(repr(name), game, player, luck.getrandbits(64))
              for name, player in players.items()}
    check_names(game, list(players), anchor)
    checked_elo(anchor, anchor_elo)

    records = []
    for pair in itertools.combinations(players, 2):
        at_once = MOST_AT_ONCE if any(isinstance(players[name], Batched) for name in pair) else 1
        for first in range(0, games, at_once):
            tables = [(opening(game, moves, random.Random(f"{seed} {number // 2}")),
                       (pair[number % 2], pair[1 - number % 2]))
                      for number in range(first, min(first + at_once, games))]
            play_out(tables, {name: seated[name] for name in pair})
            records += [state.record(names) for state, names in tables]
    return Standings(records, anchor, anchor_elo)


def checked_elo(anchor: str | None, elo: float) -> float:
    if anchor is None and elo:
        raise Error("anchor_elo needs an anchor")
    return real("anchor_elo", elo, -_core.largest_anchor_elo, _core.largest_anchor_elo)


def check_names(game: Game, names: list[str], anchor: str | None) -> None:
    """Before any time is spent, the standings say which names they would take for one player."""
    if anchor is not None and anchor not in names:
        raise Error(f"the anchor {anchor!r} is not one of the players")
    state = opening(game, 2**31, random.Random(0))
    table = standings(state.record(pair) for pair in zip(names, names[1:]))
    if lost := [name for name in names if name not in table]:
        raise Error(f"{lost[-1]!r} is no name of its own; case and spacing do not count")


def opening(game: Game, moves: int, luck: random.Random) -> State:
    state = game.start(luck.getrandbits(64))
    for _ in range(moves):
        if state.to_move is None:
            break
        state.play(luck.choice(state.legal_actions()))
    return state


def play_out(tables: list[tuple[State, tuple[str, str]]], seated: dict[str, Seated]) -> None:
    while any(state.to_move is not None for state, _ in tables):
        for name, player in seated.items():
            if due := {key: state for key, (state, names) in enumerate(tables)
                       if state.to_move == names.index(name)}:
                player.play(due)
