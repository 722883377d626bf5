"""Records from files and text."""
import itertools
import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._checks import Error, Option, Path, Settled, of_type, settle, utf8
from ._play import Record

OnError = Callable[[Error], object] | None


def read(path: Path, game: str = "", format: str = "", on_error: OnError = None,
         **options: Option) -> Iterator[Record]:
    """Streams a file of any format. A bad record raises an Error, or is given to `on_error` so that
    the rest are read. Other remarks are warnings."""
    name, settled = os.fsencode(path), settle(options)
    with open(os.fspath(path), "rb") as file:
        reader = _core.Reader(file.fileno(), reading_options(name, game, format, settled))
    return records(itertools.chain.from_iterable(iter(reader.take, [])), name, on_error, settled)


def parse(text: str | bytes, game: str = "", format: str = "", on_error: OnError = None,
          **options: Option) -> list[Record]:
    """As `read`, from a file's content."""
    content = bytes(text) if isinstance(text, (bytes, bytearray)) else utf8("text", text)
    name, settled = b"<input>", settle(options)
    findings = _core.parse(content, reading_options(name, game, format, settled))
    return list(records(findings, name, on_error, settled))


def judge(text: str | bytes, game: str = "", format: str = "", on_error: OnError = None,
          **options: Option) -> list[dict[str, Any]]:
    """The verdicts, as `ludex judge --json` prints them."""
    return [record.verdict for record in parse(text, game, format, on_error, **options)]


def arrays(games: Iterable[Record]) -> dict[str, NDArray[Any]]:
    """The arrays that `ludex selfplay` writes, with a row for each move of these records."""
    examples = _core.ExampleList()
    columns: dict[tuple[str, str, tuple[int, ...]], bytearray] = {}
    for index, record in enumerate(games):
        try:
            rows = examples.add(of_type("each record", record, Record)._core)
        except Error as error:
            raise Error(f"the record at index {index}: {error}") from None
        for name, dtype, shape, content in rows:
            columns.setdefault((name, dtype, tuple(shape)), bytearray()).extend(content)
    if not columns:
        raise Error("there is no record to make arrays of")
    return {name: np.frombuffer(content, dtype).reshape(-1, *shape)
            for (name, dtype, shape), content in columns.items()}


def reading_options(name: bytes, game: str, format: str, options: Settled) -> _core.Options:
    return _core.Options(name, utf8("game", game), utf8("format", format), dict(options))


def records(findings: Iterable["_core.Finding"], name: bytes, on_error: OnError,
            options: Settled) -> Iterator[Record]:
    last = None
    for finding in findings:
        if isinstance(finding, _core.Record):
            yield (last := Record(finding, options))
            continue
        is_error, remark = finding
        # A game whose stated result is wrong has been given, and its verdict says so.
        if not is_error or last and last.verdict["number"] == remark.number:
            warnings.warn(str(remark), stacklevel=2)
        elif on_error is None or remark.file != name.decode(errors="replace"):
            # An error that is not in the input is in the call.
            raise remark
        else:
            on_error(remark)
