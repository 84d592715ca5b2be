"""Games or moves as typed columns."""

from __future__ import annotations

import functools
import os
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Literal

from . import _core
from ._findings import Summary, warn
from ._options import Native, Paths, file_names, words
from ._search import Search, read_search

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from typing_extensions import Unpack


class Table(Native):
    """Rows that are read when they are asked for, on all cores, and again each time.

    pyarrow, Polars and DuckDB take it as it is, through Arrow's stream protocol, in constant memory.
    """

    def __init__(self, begin: Callable[[], _core.Pass]) -> None:
        self._begin = begin
        self._schema = begin().schema()

    @property
    def columns(self) -> dict[str, str]:
        """The type of each column: "boolean", "integer", "real", "text" or "board"."""
        return {name: kind for name, kind, *_ in self._schema}

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._begin().stream(threading.main_thread().ident or 0)

    def batches(self) -> Iterator[dict[str, NDArray[Any]]]:
        """The rows in constant memory, some thousands of moves at a time, each batch as `to_numpy` has them."""
        rows = self._begin()
        rows.claim()
        while batch := rows.take():
            yield {column[0]: as_array(column) for column in batch}
        warn_of_gaps(rows.summary())

    def to_numpy(self) -> dict[str, NDArray[Any]]:
        """All rows, as an array for each column.

        A null is None among texts and NaN among numbers, so whole numbers with a null become floats, as in pandas.
        Boards have the shape (rows, cells).
        """
        import numpy

        batches = list(self.batches()) or [{column[0]: as_array(column) for column in self._schema}]
        return {name: numpy.concatenate([batch.pop(name) for batch in batches]) for name in self.columns}

    def __repr__(self) -> str:
        return f"<Table {', '.join(f'{name}: {kind}' for name, kind in self.columns.items())}>"


def as_array(column: _core._Column) -> NDArray[Any]:
    import numpy

    _, kind, rows, present, values = column

    def bits(packed: bytes) -> NDArray[Any]:
        return numpy.unpackbits(numpy.frombuffer(packed, numpy.uint8), count=rows, bitorder="little").view(bool)

    if kind == "text":
        return numpy.array(values, dtype=object)
    if kind == "board":
        return numpy.frombuffer(bytearray(values), numpy.uint8).reshape(rows, -1 if rows else 0)
    number = numpy.int64 if kind == "integer" else numpy.float64
    array = bits(values) if kind == "boolean" else numpy.frombuffer(bytearray(values), number)
    known = bits(present)
    return array if known.all() else numpy.where(known, array, numpy.nan)


def warn_of_gaps(counts: _core._Summary) -> None:
    summary = Summary(*counts)
    invalid = (f"invalid games: {summary.invalid} of {summary.games}. The moves of such a game end at its first error; "
               "where=\"valid = true\" leaves them out")
    warn(summary.notes + [invalid] * (summary.invalid > 0), stacklevel=2)


def table(paths: Paths, rows: Literal["games", "moves"] = "games", columns: str | Iterable[str] | None = None,
          where: str | None = None, pattern: str | None = None, **options: Unpack[Search]) -> Table:
    """A row for each game, or for each half-move of the main lines. The columns are tags and facts, as in --columns.

    With a `pattern`, a `position` or `material`, the moves are those at which it is found. The other arguments are
    those of `read`.
    """
    if rows not in ("games", "moves"):
        raise _core.Error(f'rows must be "games" or "moves", not {rows!r}')
    names, chosen = file_names(paths), words(columns or [])
    wanted, reading = read_search(where, pattern, options)
    begin = functools.partial(_core.Pass, names, rows == "moves", chosen, wanted, reading)
    can_read_again = all(name != b"-" and (os.path.isfile(name) or os.path.isdir(name)) for name in names)
    if can_read_again:
        return Table(begin)
    only_pass = begin()
    return Table(lambda: only_pass)
