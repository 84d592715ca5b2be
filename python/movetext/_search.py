"""The searches of pgn-filter, as keywords."""

from __future__ import annotations

from collections.abc import Iterable
from typing import cast

from . import _core
from ._options import Options, read_options, words


class Search(Options, total=False):
    """What `read` and `table` take beside `where`, `pattern` and the reading options. A game must meet all of them."""

    position: str | Iterable[str] | None
    """The main line reaches this FEN, or one of these."""
    material: str | Iterable[str] | None
    """The main line reaches this material, such as "KRPvKR", or one of these."""
    moves: str | Iterable[str] | None
    """The game opens with this line, such as "1. e4 c5", or with one of these lines."""
    variations: bool
    """Search the variations too for the pattern, positions and material."""
    either_colour: bool
    """The pattern may also hold with the colours swapped."""
    in_a_row: int
    """The pattern must hold at so many positions in a row."""
    invert: bool
    """Keep the games that do not match."""
    unique: bool
    """Drop the games that repeat an earlier one."""
    unique_by: str | Iterable[str] | None
    """Keep the first game, or in a table of moves the first row, for each value of these fields."""
    limit: int | None
    """Stop reading after so many games."""
    sample: int | float | str | None
    """So many games drawn at random; or each game with a chance, such as "1%" or 0.01."""
    sample_rows: int | None
    """So many rows of a table of moves."""
    seed: int | None
    """Another number draws another sample."""


def texts(given: str | Iterable[str] | None) -> list[str]:
    return [] if given is None else [given] if isinstance(given, str) else list(given)


def sample_size(given: int | float | str | None) -> str:
    if isinstance(given, float):
        if not 0 < given <= 1:
            raise _core.Error(f"sample: a share is above 0 and at most 1, not {given}; a number of games is an int")
        return f"{given * 100:.15g}%"
    return "" if given is None else str(given)


def read_search(where: str | None, pattern: str | None, given: Search) -> tuple[_core.Filter, _core.Options]:
    for name in sorted(given.keys() - Search.__annotations__.keys()):
        raise TypeError(f"there is no option {name!r}; the options are {', '.join(Search.__annotations__)}")
    wanted = _core.Filter(
        where or "", pattern or "", given.get("either_colour", False), given.get("in_a_row", 1),
        texts(given.get("position")), texts(given.get("material")), texts(given.get("moves")),
        given.get("variations", False), given.get("invert", False), given.get("unique", False),
        words(given.get("unique_by") or []), given.get("limit"), sample_size(given.get("sample")),
        given.get("sample_rows"), given.get("seed"))
    reading = {name: value for name, value in given.items() if name in Options.__annotations__}
    return wanted, read_options(cast(Options, reading))
