"""Writing games to a file."""

from __future__ import annotations

import os
import warnings
import weakref
from collections.abc import Iterable

from . import _core
from ._game import Format, Game
from ._options import Native, Path, file_name


def warn_unclosed(path: bytes, process: int) -> None:
    if process == os.getpid() and path != b"-":
        warnings.warn(f"{os.fsdecode(path)!r} was not written, as its Writer was never closed", RuntimeWarning)


class Writer(Native):
    """Writes games to a file, whose name gives the format and any compression. "-" is standard output.

    Use it in a `with` block. The file is made or replaced only if the block ends without an exception.

    Games hold less than their file may, such as the text between them. So it takes `force` to replace the file that
    they came from, or to replace any file with no games at all.
    """

    def __init__(self, path: Path, format: Format | None = None, *, force: bool = False) -> None:
        self._path = file_name(path)
        self._core: _core.Writer | None = _core.Writer(self._path, format, force)
        self._failure: str | None = None
        self._reminder = weakref.finalize(self, warn_unclosed, self._path, os.getpid())

    def write(self, game: Game) -> None:
        """Adds a game in export form. An invalid game is written as it was read."""
        if self._core is None:
            raise _core.Error("the writer has been closed")
        if not isinstance(game, Game):
            raise TypeError(f"write takes a Game, not {type(game).__name__}")
        try:
            self._core.write(game._core)
        except _core.Error as error:
            self._core, self._failure = None, str(error)  # a file that lacks a game must not be put in place
            raise

    def close(self) -> None:
        """Completes the file and puts it in place."""
        self._reminder.detach()
        core, self._core = self._core, None
        if self._failure is not None:
            raise _core.Error(f"{os.fsdecode(self._path)!r} was not written: {self._failure}")
        if core is not None:
            core.commit()

    def __enter__(self) -> Writer:
        return self

    def __exit__(self, kind: type[BaseException] | None, *exception: object) -> None:
        self._reminder.detach()
        if kind is None:
            self.close()
        self._core = None

    def __repr__(self) -> str:
        return f"<Writer {os.fsdecode(self._path)!r}{'' if self._core else ', closed'}>"


def write(games: Game | Iterable[Game], path: Path, format: Format | None = None, *, force: bool = False) -> int:
    """Writes games as `Writer` does, and gives their number."""
    count = 0
    with Writer(path, format, force=force) as writer:
        for count, game in enumerate([games] if isinstance(games, Game) else games, 1):
            writer.write(game)
    return count
