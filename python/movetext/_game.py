"""A game and its tags."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from typing import Literal

from . import _core as compiled
from ._findings import Finding
from ._moves import Line, Value, View
from ._notes import Notes
from ._options import Native
from ._position import Position

Format = Literal["pgn", "pdn", "jsonl"]


class Game(Native):
    """A game that has been read or built, and replayed. It stays usable when its reader is gone.

    Every change is checked. A single one that cannot be made raises `Error`, and leaves the game as it was.
    An invalid game cannot be changed, as it is written exactly as it was read.
    """

    __slots__ = ("_notes", "_cuts")

    def __init__(self, moves: Iterable[str] = (), tags: Mapping[str, str] | None = None,
                 start: Position | None = None) -> None:
        """Builds a game from a list of moves. By default it is chess from the usual start."""
        if isinstance(moves, str):
            raise TypeError("give a list of moves, or the text of a game to movetext.parse")
        self._core = compiled.Game((Position() if start is None else start)._core)
        self._cuts: int = 0  # how often moves were removed, which gives their places to others
        self.moves.play(*moves)
        told_by_start = () if start is None else ("FEN", "SetUp", "Variant", "GameType")
        self.tags.update({name: value for name, value in (tags or {}).items() if name not in told_by_start})

    @classmethod
    def _of(cls, core: compiled.Game) -> Game:
        game = cls.__new__(cls)
        game._core = core
        game._cuts = 0
        return game

    @property
    def _core(self) -> compiled.Game:
        return self._notes.applied()

    @_core.setter
    def _core(self, core: compiled.Game) -> None:
        self._notes = Notes(core)

    @property
    def tags(self) -> Tags:
        """Its tags, which can be set and deleted."""
        return Tags(self)

    @property
    def moves(self) -> Line:
        """The main line. In an invalid game it ends at the first error."""
        return Line(View(self, ()))

    @property
    def result(self) -> str:
        """Such as "1-0" or "*". Changing the moves of the main line sets it to what the last position decides."""
        return self._notes.core.result()

    @result.setter
    def result(self, result: str) -> None:
        self._core = self._core.with_result(result)

    @property
    def valid(self) -> bool:
        """Whether none of its findings is an error."""
        return self._notes.core.valid()

    @property
    def findings(self) -> list[Finding]:
        """Its errors and warnings."""
        return [Finding(*finding) for finding in self._core.findings()]

    @property
    def variant(self) -> str:
        """The name of its rules, such as "chess" or "international"."""
        return self._notes.core.variant()

    @property
    def plies(self) -> int:
        """The half-moves of the main line."""
        return self._notes.core.plies()

    @property
    def ending(self) -> str | None:
        """What the last position decides, such as "checkmate"."""
        ending: str | None = self._core.field("ending")
        return ending

    @property
    def fen(self) -> str | None:
        """The last position of the main line; None if the game's rules or its FEN cannot be used."""
        return self._notes.core.fen() or None

    @property
    def start(self) -> Position:
        """A copy of the position before the first move."""
        return Position._of(compiled.Cursor(self._core).position(0))

    @property
    def end(self) -> Position:
        """A copy of the position after the last move of the main line."""
        cursor = compiled.Cursor(self._core)
        return Position._of(cursor.position(cursor.size()))

    @property
    def source(self) -> str:
        """The text as it was read."""
        return self._core.source()

    def field(self, name: str) -> Value:
        """A tag or a fact as a table has it, such as "WhiteElo", "year", "speed", "file" or "game"."""
        value: Value = self._core.field(name)
        return value

    def text(self, format: Format = "pgn") -> str:
        """The game in export form, or as a line of JSON."""
        return self._core.text(format)

    def copy(self) -> Game:
        """One that can be changed without changing this one."""
        return Game._of(self._core)

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __str__(self) -> str:
        return self.text().rstrip("\n")

    def __repr__(self) -> str:
        players = f"{self.field('White') or '?'} - {self.field('Black') or '?'}"
        return f"<Game {players!r}, {self.variant}, {self.plies} plies, {self.result if self.valid else 'invalid'}>"

    def _repr_svg_(self) -> str | None:
        return self.end.svg() if self.fen else None


class Tags(MutableMapping[str, str]):
    """The tags of a game, in their order. A name is also found in another letter case."""

    __slots__ = ("_game",)

    def __init__(self, game: Game) -> None:
        self._game = game

    def __getitem__(self, name: str) -> str:
        value = self._game._notes.core.tag(name) if isinstance(name, str) else None
        if value is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: str) -> None:
        if not isinstance(value, str):
            raise TypeError(f"the value of a tag is a str, not {type(value).__name__}")
        if name.lower() == "result":
            self._game.result = value
        else:
            self._game._core = self._game._core.with_tag(self._spelling(name), value)

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._game._core = self._game._core.with_tag(name, None)

    def _spelling(self, name: str) -> str:
        names = list(self)
        return name if name in names else next((known for known in names if known.lower() == name.lower()), name)

    def __iter__(self) -> Iterator[str]:
        return iter(dict(self._game._notes.core.tags()))

    def __len__(self) -> int:
        return len(dict(self._game._notes.core.tags()))

    def __repr__(self) -> str:
        return repr(dict(self))
