"""A function as a bot that `ludex match` can run."""
import random
import sys
from collections.abc import Callable
from typing import SupportsIndex

from . import _core
from ._checks import Error, Option, settle
from ._play import Game, State, make_game


def run_bot(choose: Callable[[State], SupportsIndex | str], name: str = "A Python bot",
            on_result: Callable[[int], object] | None = None, **options: Option) -> None:
    """Speaks UGI on standard input and output, for any game, until the referee is done.

    `choose` gets a state in which all that its seat cannot see is drawn at random, and gives an
    action or its text. `on_result` gets 1, 0 or -1 after each game. Options such as `history=16` go
    to the game that has them.
    """
    if not callable(choose):
        raise TypeError(f"choose must be a function, not {type(choose).__name__}")
    table = Table(options)
    for line in sys.stdin:
        match line.split():
            case ["ugi"]:
                print("id name", name)
                print("option name seed type spin default 1 min 0 max 1000000000")
                for game in table.games:
                    for option in game._core.options_for_bots():
                        print("option name", option, "type string default <empty>")
                if on_result:
                    print("option name gameover type check default true")
                print("ugiok")
            case ["isready"]:
                print("readyok")
            case ["setoption", "name", option, "value", _, *_]:
                table.set_option(option, line.split(maxsplit=4)[4].strip())
            case ["uginewgame"]:
                table.state = None
            case ["position", *words]:
                table.set_position(" ".join(words))
            case ["go", *_]:
                print("bestmove", table.answer(choose))
            case ["gameover", result, *_] if on_result:
                on_result({"win": 1, "tie": 0, "loss": -1}[result])
            case ["quit"]:
                return
        sys.stdout.flush()


class Table:
    """UGI does not name the game. It is the one whose option was set, or whose position comes."""

    def __init__(self, options: dict[str, Option]) -> None:
        self.state: State | None = None
        self.luck = random.Random(1)
        self.games = [make_game(name, []) for name in _core.options]
        # The only game that has no option for bots, and so might never be named in that way.
        self.games.sort(key=lambda game: game.name != "othello")
        for flag, value in settle(options):
            if not self.configure(flag.decode(), value):
                raise Error(f"no game has the option {flag.decode()!r}")

    def configure(self, flag: str, value: bytes) -> bool:
        for game in self.games:
            if flag in _core.options[game.name]:
                options = dict(game._options) | {flag.encode(): value}
                self.prefer(make_game(game.name, list(options.items())))
                return True
        return False

    def prefer(self, game: Game) -> None:
        self.games = [game, *(other for other in self.games if other.name != game.name)]
        self.state = None

    def set_option(self, option: str, value: str) -> None:
        if option == "seed":
            self.luck.seed(value)
        else:
            self.configure(option, value.encode())

    def set_position(self, view: str) -> None:
        seed = self.luck.getrandbits(64)
        errors = []
        for game in self.games:
            try:
                if self.state and self.state.game is game:
                    self.state = self.state.next_position(view, seed)
                else:
                    self.state = game.position(view, seed)
                    self.games.sort(key=lambda other: other is not game)
                return
            except Error as error:
                errors.append(error)
        raise errors[0]

    def answer(self, choose: Callable[[State], SupportsIndex | str]) -> str:
        if self.state is None or self.state.to_move is None:
            return "none"
        # Playing it here turns an illegal move into an error that says why.
        after = self.state.copy()
        after.play(choose(self.state.copy()))
        return after.game.move(after.history()[-1])
