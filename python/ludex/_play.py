"""Games, states, records and bots."""
from __future__ import annotations

import html
import json
import os
import threading
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, SupportsIndex, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._batch import Batch
from ._checks import (PICKLE_VERSION, Error, Option, Settled, check_pickle, of_type, seat_of,
                      seed_of, settle, utf8, whole)
from ._search import search

# How a state is made from the one before it: the name of a method of that one, and its arguments.
Step = tuple[str, tuple[Any, ...]]


class Origin(NamedTuple):
    """Where a state's history begins. A pickle holds this, and never the state's memory."""
    source: Game | Record | Origin
    history: list[int]  # of the state that `source` led to, if that is an origin
    step: Step


def game(name: str, **options: Option) -> Game:
    """Options are those of the command line, as in `game("velmar", order="simultaneous")`."""
    return make_game(name, settle(options))


def make_game(name: str, options: Settled) -> Game:
    return Game(shared_rules(utf8("name", name), tuple(options)), options, None)


@lru_cache(16)
def shared_rules(name: bytes, options: tuple[tuple[bytes, bytes], ...]) -> _core.Game:
    """Reading a card set takes far longer than unpickling one of its states."""
    return _core.Game(name, list(options))


class Game:
    """A game with its options settled. `ludex.game` makes one."""

    def __init__(self, core: _core.Game, options: Settled, record: Record | None) -> None:
        self._core = of_type("core", core, _core.Game)
        self._options = options
        self._record = record  # whose own settings it has
        self.name = core.name()
        self.version = core.version()
        self.num_actions = core.num_actions()
        self.observation_shape = tuple(core.observation_shape())

    @cached_property
    def _moves(self) -> list[str]:
        return [self._core.move(action) for action in range(self.num_actions)]

    def move(self, action: SupportsIndex) -> str:
        """The action as text."""
        number = whole("action", action, -2**31, 2**31 - 1)
        return self._moves[number] if 0 <= number < self.num_actions else self._core.move(number)

    def start(self, seed: int | None = None) -> State:
        """With no seed, the deal is a fresh one."""
        seed = seed_of(seed)
        return State(self._core.start(seed), self, Origin(self, [], ("start", (seed,))))

    def position(self, view: str, seed: int | None = None) -> State:
        """From UGI's position: the view of the seat to move. What it hides is drawn at random."""
        seed = seed_of(seed)
        return State(self._core.position(utf8("view", view), seed), self,
                     Origin(self, [], ("position", (view, seed))))

    def bot(self, spec: str = "best", seed: int | None = None) -> Bot:
        """One of `ludex bots GAME`, as in "best:iterations=200"."""
        return Bot(self, spec, seed)

    def batch(self, size: int | Iterable[State], seed: int | None = None, threads: int = 1,
              opponent: str | None = None, seat: int | None = None) -> Batch:
        """Of so many new games, or of games that go on from those states. A built-in `opponent`
        plays all but `seat`; with no seat, the caller has seat 0 at even indexes and 1 at odd."""
        return Batch(self, size, seed, threads, opponent, seat)

    search = search

    def _start_in_batch(self, seed: int, index: int, number: int) -> State:
        return State(self._core.start_in_batch(seed, index, number), self,
                     Origin(self, [], ("_start_in_batch", (seed, index, number))))

    def _own(self, states: Iterable[State]) -> list[State]:
        """Refuses any that is not of these rules."""
        if not isinstance(states, Iterable):
            raise TypeError(f"states must be a list of states, not {type(states).__name__}")
        known, listed = {self._core}, list(states)
        for index, state in enumerate(listed):
            rules = of_type("each state", state, State)._game._core
            if rules not in known and not self._core.has_rules_of(rules):
                raise Error(f"the state at index {index} is of another game, or of other rules")
            known.add(rules)
        return listed

    def __repr__(self) -> str:
        return f"<ludex.Game {self.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_game, (PICKLE_VERSION, self.name, self.version, self._options, self._record)


class State:
    """A position with the moves that led to it. A game or a record gives one."""

    __slots__ = ("_core", "_game", "_origin")

    def __init__(self, core: _core.State, game: Game, origin: Origin) -> None:
        self._core = of_type("core", core, _core.State)
        self._game = game
        self._origin = origin

    @property
    def game(self) -> Game:
        return self._game

    @property
    def to_move(self) -> int | None:
        """None when the game is over."""
        return self._core.to_move()

    def legal_actions(self) -> list[int]:
        return self._core.legal_actions()

    def legal_moves(self) -> list[str]:
        return [self._game._moves[action] for action in self._core.legal_actions()]

    def legal_action_mask(self) -> NDArray[np.bool_]:
        mask = np.zeros(self._game.num_actions, np.bool_)
        mask[self._core.legal_actions()] = True
        return mask

    def play(self, move: SupportsIndex | str) -> None:
        """An action or its text. If it is illegal, a ValueError says why, and nothing changes."""
        self._core.play(move)

    def history(self) -> list[int]:
        return self._core.history()

    def returns(self) -> tuple[int, int]:
        """1 for the winner and -1 for the loser; (0, 0) for a tie or a game that goes on."""
        first, second = self._core.returns()
        return first, second

    def score(self) -> tuple[int, int]:
        """Rounds, discs or locations won so far, by the moves that both seats have seen."""
        first, second = self._core.score()
        return first, second

    def observation(self, seat: int) -> NDArray[Any]:
        """Only what that seat may see."""
        return _core.observation(self._core, seat_of(seat))

    def view(self, seat: int) -> str:
        """The same as text, in the form of UGI's positions."""
        return self._core.view(seat_of(seat))

    def draw(self, seat: int) -> str:
        """The same as the terminal shows it."""
        return self._core.draw(seat_of(seat))

    def copy(self) -> State:
        return State(self._core.copy(), self._game, self._origin)

    def key(self) -> Hashable:
        """Stands for this position in a dict or a set, however the state goes on."""
        return self.copy()

    def resample(self, seat: int, seed: int | None = None) -> State:
        """A state with no history, in which all that the seat cannot see is drawn anew."""
        seat, seed = seat_of(seat), seed_of(seed)
        return self._derived(self._core.resample(seat, seed), ("resample", (seat, seed)))

    def next_position(self, view: str, seed: int | None = None) -> State:
        """As `Game.position`, for the seat's next view of this game. It keeps what such a view
        leaves out but the seat remembers, such as Roshambo's earlier rounds."""
        seed = seed_of(seed)
        return self._derived(self._core.next_position(utf8("view", view), seed),
                             ("next_position", (view, seed)))

    def record(self, players: tuple[str, str] = ("???", "???")) -> Record:
        if not isinstance(players, (tuple, list)) or len(players) != 2:
            raise TypeError("players must be a pair of names")
        names = [utf8("a name", name) for name in players]
        return Record(self._core.record(names), self._game._options)

    def _with(self, actions: list[int]) -> State:
        """Plays them, and gives itself."""
        self._core.play_all(actions)
        return self

    def _derived(self, core: _core.State, step: Step) -> State:
        return State(core, self._game, Origin(self._origin, self.history(), step))

    def __eq__(self, other: object) -> bool:
        """The same rules and position, secrets included, whichever moves led there."""
        if not isinstance(other, State):
            return NotImplemented
        return self._core.equals(other._core)

    def __hash__(self) -> int:
        return hash((self.to_move, self.observation(0).tobytes(), self.observation(1).tobytes()))

    def __str__(self) -> str:
        return self.draw(self.to_move or 0)

    def __repr__(self) -> str:
        return f"<ludex.State of {self._game.name}: {self.view(self.to_move or 0)}>"

    def _repr_html_(self) -> str:
        if self._game.name == "othello":
            return _core.diagram(self._core)
        return f"<pre>{html.escape(str(self))}</pre>"

    def __copy__(self) -> State:
        return self.copy()

    def __deepcopy__(self, memo: object) -> State:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        origin = self._origin
        steps = [(origin.step, self.history())]
        while isinstance(origin.source, Origin):
            steps.append((origin.source.step, origin.history))
            origin = origin.source
        return restore_state, (PICKLE_VERSION, origin.source, steps[::-1])


class States(Sequence[State]):
    """The states of a record, each made when it is asked for."""

    def __init__(self, record: Record) -> None:
        self._start = record.start()
        self._actions = record.actions

    def __len__(self) -> int:
        return 0 if self._start is None else len(self._actions) + 1

    def __iter__(self) -> Iterator[State]:
        if self._start is not None:
            state = self._start.copy()
            for action in self._actions:
                yield state.copy()
                state.play(action)
            yield state

    @overload
    def __getitem__(self, index: int) -> State: ...
    @overload
    def __getitem__(self, index: slice) -> list[State]: ...

    def __getitem__(self, index: int | slice) -> State | list[State]:
        if isinstance(index, slice):
            return [self[moves] for moves in range(len(self))[index]]
        moves = range(len(self))[index]
        assert self._start is not None
        return self._start.copy()._with(self._actions[:moves])


class Record:
    """A game that the rules have accepted. `ludex.read` and `State.record` give one."""

    def __init__(self, core: _core.Record, options: Settled) -> None:
        self._core = of_type("core", core, _core.Record)
        self._options = options

    @cached_property
    def verdict(self) -> dict[str, Any]:
        """As `ludex judge --json` prints it. There the winner is 1 or 2."""
        return dict(json.loads(self._core.verdict()))

    @property
    def players(self) -> tuple[str, str]:
        first, second = self._core.players()
        return first, second

    @property
    def tags(self) -> dict[str, str]:
        return dict(self._core.tags())

    @property
    def actions(self) -> list[int]:
        """With any passes. A Velmar contest table has none."""
        return self._core.actions()

    @property
    def moves(self) -> list[str]:
        """The same as text."""
        start = self.start()
        return [start.game.move(action) for action in self.actions] if start else []

    def start(self) -> State | None:
        """The state before the first move. A Velmar contest table has none."""
        core = self._core.start()
        if core is None:
            return None
        return State(core, Game(core.game(), self._options, self), Origin(self, [], ("start", ())))

    def states(self) -> Sequence[State]:
        """The state before each move, and the last one."""
        return States(self)

    def text(self, format: str = "jsonl") -> str:
        """In a text format of `ludex convert`."""
        return self._core.text(utf8("format", format))

    def __repr__(self) -> str:
        return f"<ludex.Record of {self.verdict['game']}: {' vs '.join(self.players)}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_record, (PICKLE_VERSION, self.text(), self._options, self.verdict)


class Bot:
    """A built-in bot. It may play both seats, and any number of games."""

    def __init__(self, game: Game, spec: str, seed: int | None) -> None:
        self._recipe = (of_type("game", game, Game), spec, None if seed is None else seed_of(seed))
        self._lock = threading.Lock()
        self._begin()

    def choose(self, state: State) -> int:
        """Its action for the seat to move. It sees no more than that seat may."""
        with self._lock:
            # Forked workers would all go on with the seed that their parent drew.
            if self._recipe[2] is None and self._process != os.getpid():
                self._begin()
            return self._core.choose(of_type("state", state, State)._core)

    def __reduce__(self) -> tuple[Any, ...]:
        """The copy begins afresh, with the seed that was given, or else a new one."""
        return Bot, self._recipe

    def _begin(self) -> None:
        rules, spec, seed = self._recipe
        self._core = _core.Bot(rules._core, utf8("spec", spec), seed_of(seed))
        self._process = os.getpid()


# Pickles name the three functions below, and the methods in their steps, so later releases keep
# them.
def restore_game(version: int, name: str, game_version: int, options: Settled,
                 record: Record | None) -> Game:
    check_pickle(version)
    if version == 1 and name == "velmar":
        options = [*options, (b"edition", b"1")]
    restored = record.states()[0].game if record else make_game(name, options)
    if restored.version != game_version:
        raise Error(f"this pickle is of version {game_version} of {name}, not {restored.version}")
    return restored


def restore_state(version: int, source: Any, steps: list[tuple[Step, list[int]]]) -> Any:
    check_pickle(version)
    for (method, arguments), history in steps:
        source = getattr(source, method)(*arguments)
        source._with(history[len(source.history()):])
    return source


def restore_record(version: int, line: str, options: Settled, verdict: dict[str, Any]) -> Record:
    check_pickle(version)
    record = Record(stored_record(line, tuple(options)), options)
    record.verdict = verdict
    return record


@lru_cache(16)
def stored_record(line: str, options: tuple[tuple[bytes, bytes], ...]) -> _core.Record:
    """Each state of a record has the whole record in its pickle."""
    reading = _core.Options(b"<pickle>", b"", b"jsonl", dict(options))
    for finding in _core.parse(line.encode(), reading):
        if isinstance(finding, _core.Record):
            return finding
    raise Error("this pickle's record is damaged")
