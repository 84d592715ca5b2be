"""Reading games one at a time, and checking files."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING

from . import _core
from ._findings import Finding, Summary, warn
from ._game import Game
from ._options import Native, Options, Paths, file_names, read_options
from ._search import Search, read_search

if TYPE_CHECKING:
    from typing_extensions import Unpack

MOST_REMARKS = 1000


class Reader(Native, Iterator[Game]):
    """Games in the order of their files, invalid ones too. It reads a little ahead, until it is closed or dropped.

    Where a file is damaged, it raises `Error` after the games before the damage, and can then go on with the next file.
    """

    def __init__(self, core: _core.Reader) -> None:
        self._core = core
        self._ready: deque[_core.Game] = deque()
        self._open = True
        self.remarks: list[Finding] = []
        """The first thousand findings that concern no game, such as text that was passed over."""
        self.summary: Summary | None = None
        """The counts, once the last game has been given."""

    def __next__(self) -> Game:
        while True:
            try:
                return Game._of(self._ready.popleft())
            except IndexError:
                pass
            if not self._open or not self._take():
                raise StopIteration

    def _take(self) -> bool:
        taken = self._core.take(self._ready)
        self.remarks += [Finding(*remark) for remark in self._core.take_remarks()[:MOST_REMARKS - len(self.remarks)]]
        if not taken and self._open:
            self._open = False
            self.summary = Summary(*self._core.summary())
            warn(self.summary.notes, stacklevel=3)
        return taken or bool(self._ready)

    def close(self) -> None:
        """Stops reading. The games that it has given stay usable."""
        self._open = False
        self._ready.clear()
        self._core.close()

    def __enter__(self) -> Reader:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Reader, {'open' if self._open else 'at its end'}>"


def read(paths: Paths, where: str | None = None, pattern: str | None = None, **options: Unpack[Search]) -> Reader:
    """Reads files and folders on all cores, as a stream. "-" is standard input.

    `where` and `pattern` keep only some games, in the language of pgn-filter. See `Search` for its other searches, and
    `Options` for the rest.
    """
    return Reader(_core.scan(file_names(paths), *read_search(where, pattern, options)))


def parse(text: str, **options: Unpack[Options]) -> list[Game]:
    """The games of a text, invalid ones too."""
    if not isinstance(text, str):
        raise TypeError(f"parse takes a str, not {type(text).__name__}; movetext.read detects a file's encoding")
    return list(Reader(_core.from_text(text.encode(errors="surrogateescape"), read_options(options))))


def validate(paths: Paths, **options: Unpack[Options]) -> Summary:
    """Checks files and folders on all cores, and gives the counts with every finding.

    If a file cannot be read in full, the rest is still checked, and the `Error` has the result as its `summary`.
    """
    counts, findings = _core.validate(file_names(paths), read_options(options))
    summary = Summary(*counts, [Finding(*finding) for finding in findings])
    if summary.failures:
        error = _core.Error("\n".join(summary.failures))
        setattr(error, "summary", summary)
        raise error
    return summary
