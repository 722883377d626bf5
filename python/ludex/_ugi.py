"""A function as a bot that `ludex match` can run."""
import random
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import SupportsIndex

from . import _core
from ._checks import Error, Option, check_function, settle
from ._play import Game, State, make_game


def run_bot(choose: Callable[[State], SupportsIndex | str], name: str = "A Python bot",
            on_result: Callable[[int], object] | None = None, **options: Option) -> None:
    """Speaks UGI on standard input and output, for any game, until the referee is done.

    `choose` gets a state in which all that its seat cannot see is drawn at random, and gives an
    action or its text. `on_result` gets 1, 0 or -1 after each game. Options such as `history=16` go
    to the game that has them, but the referee's rules prevail. What the two print goes to standard
    error.
    """
    check_function("choose", choose)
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
                with redirect_stdout(sys.stderr):
                    on_result({"win": 1, "tie": 0, "loss": -1}[result])
            case ["quit"]:
                return
        sys.stdout.flush()


class Table:
    """UGI does not name the game. It is the one whose option was set, or whose position comes."""

    def __init__(self, options: dict[str, Option]) -> None:
        given = settle(options)
        for flag, _ in given:
            if not any(flag.decode() in known for known in _core.options.values()):
                raise Error(f"no game has the option {flag.decode()!r}")
        self.games = [make_game(name, [option for option in given if option[0].decode() in known])
                      for name, known in _core.options.items()]
        # Othello has no option for bots, and only its positions begin at "startpos".
        self.games.sort(key=lambda game: game.name != "othello")
        self.state: State | None = None
        self.luck = random.Random(1)

    def prefer(self, game: Game) -> None:
        self.games = [game, *(other for other in self.games if other.name != game.name)]

    def set_option(self, flag: str, value: str) -> None:
        if flag == "seed":
            self.luck.seed(value)
        for game in self.games:
            if flag in (kinds := _core.options[game.name]):
                # The referee decides the rules, and the bot only how it observes them.
                own = [each for each in game._options if kinds[each[0].decode()] == "encoding"]
                self.prefer(make_game(game.name, [*own, (flag.encode(), value.encode())]))

    def set_position(self, view: str) -> None:
        seed = self.luck.getrandbits(64)
        errors = []
        for game in self.games:
            earlier = self.state if self.state and self.state.game is game else None
            try:
                self.state = (earlier.next_position if earlier else game.position)(view, seed)
                return self.prefer(game)
            except Error as error:
                errors.append(error)
        raise errors[0]

    def answer(self, choose: Callable[[State], SupportsIndex | str]) -> str:
        if self.state is None or self.state.to_move is None:
            return "none"
        # Playing it here turns an illegal move into an error that says why.
        after = self.state.copy()
        with redirect_stdout(sys.stderr):
            after.play(choose(self.state.copy()))
        return after.game.move(after.history()[-1])
