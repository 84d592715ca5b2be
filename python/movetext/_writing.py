"""Writing games to a file."""

from __future__ import annotations

from collections.abc import Iterable

from . import _core
from ._game import Format, Game
from ._options import Native, Path, file_name


class Writer(Native):
    """Writes games to a file, whose name gives the format and any compression. "-" is standard output.

    Use it in a `with` block. The file is made or replaced only if the block ends without an exception.
    """

    def __init__(self, path: Path, format: Format | None = None) -> None:
        self._core: _core.Writer | None = _core.Writer(file_name(path), format)
        self._path = path

    def write(self, game: Game) -> None:
        """Adds a game in export form. An invalid game is written as it was read."""
        if self._core is None:
            raise _core.Error("the writer has been closed")
        if not isinstance(game, Game):
            raise TypeError(f"write takes a Game, not {type(game).__name__}")
        try:
            self._core.write(game._core)
        except _core.Error:
            self._core = None  # a file that lacks a game must not replace one that has it
            raise

    def close(self) -> None:
        """Completes the file and puts it in place."""
        core, self._core = self._core, None
        if core is not None:
            core.commit()

    def __enter__(self) -> Writer:
        return self

    def __exit__(self, kind: type[BaseException] | None, *exception: object) -> None:
        if kind is not None:
            self._core = None
        self.close()

    def __repr__(self) -> str:
        return f"<Writer {self._path!r}{'' if self._core else ', closed'}>"


def write(games: Game | Iterable[Game], path: Path, format: Format | None = None) -> int:
    """Writes games as `Writer` does, and gives their number."""
    count = 0
    with Writer(path, format) as writer:
        for count, game in enumerate([games] if isinstance(games, Game) else games, 1):
            writer.write(game)
    return count
