"""Errors, and arguments made fit for the C++ module."""
import numbers
import operator
import os
import secrets
from collections.abc import Mapping, Sequence
from typing import SupportsIndex, TypeVar

from . import _core

T = TypeVar("T")
Path = str | os.PathLike[str]
Option = Path | int | Sequence[Path] | None
# Options by their flags' names, with the content of any file in place of its path.
Settled = list[tuple[bytes, bytes]]

LARGEST_OPTION_FILE = 16 << 20
PICKLE_VERSION = 2


class Error(ValueError):
    """What the rules or a reader refuse. `line`, `column` and the game's `number` count from 1, and
    are 0 where they do not apply."""

    __module__ = "ludex"

    def __init__(self, text: str, message: str = "", file: str = "", line: int = 0, column: int = 0,
                 number: int = 0) -> None:
        super().__init__(text)
        self.message = message or text
        self.file = file
        self.line = line
        self.column = column
        self.number = number


def of_type(name: str, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")
    return value


def utf8(name: str, value: object) -> bytes:
    return of_type(name, value, str).encode()


def whole(name: str, value: SupportsIndex, least: int, most: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    number = operator.index(value)
    if not least <= number <= most:
        raise Error(f"{name} is from {least} to {most}, not {number}")
    return number


def real(name: str, value: float, least: float, most: float) -> float:
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    if not least <= value <= most:
        raise Error(f"{name} is from {least:g} to {most:g}, not {value}")
    return float(value)


def check_function(name: str, value: object) -> None:
    if not callable(value):
        raise TypeError(f"{name} must be a function, not {type(value).__name__}")


def seat_of(seat: SupportsIndex) -> int:
    return whole("seat", seat, 0, 1)


def seed_of(seed: SupportsIndex | None) -> int:
    return secrets.randbits(64) if seed is None else whole("seed", seed, 0, 2**64 - 1)


def check_pickle(version: int) -> None:
    if version > PICKLE_VERSION:
        raise Error("this pickle is from a later release of Ludex")


def settle(options: Mapping[str, Option]) -> Settled:
    settled = []
    for key, given in options.items():
        flag = key.replace("_", "-")
        for value in given if isinstance(given, (list, tuple)) else [given]:
            if value is not None:
                settled.append((flag.encode(), option_value(flag, value)))
    return settled


def option_value(flag: str, value: object) -> bytes:
    if not any(options.get(flag) == "file" for options in _core.options.values()):
        if not isinstance(value, (str, SupportsIndex)):
            raise TypeError(f"{flag} must be a str or an int, not {type(value).__name__}")
        return str(value).encode()
    if not isinstance(value, (str, os.PathLike)):
        raise TypeError(f"{flag} must be a file's path, not {type(value).__name__}")
    with open(value, "rb") as file:
        content = file.read(LARGEST_OPTION_FILE + 1)
    if len(content) > LARGEST_OPTION_FILE:
        raise Error(f"{value}: larger than {LARGEST_OPTION_FILE >> 20} MiB")
    return content
