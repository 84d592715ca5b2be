"""The lines of a game and their moves, as views of it."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Literal, Union, overload

from . import _core
from ._options import Native
from ._position import Position

if TYPE_CHECKING:
    from ._game import Game

Value = Union[bool, int, float, str, None]
Way = tuple[tuple[int, int], ...]  # for each step down, the index of a move and that of one of its variations


class Line(Native, Sequence["Move"]):
    """The main line of a game, or a variation: a sequence of moves.

    A line follows the changes to its game. But once moves or variations have been removed by way of another line,
    it keeps showing what it last showed, and can change nothing.
    """

    __slots__ = ("_game", "_way", "_cuts", "_shown", "_cursor")

    def __init__(self, game: Game, way: Way) -> None:
        self._game = game
        self._way = way
        self._cuts = game._cuts
        self._show(game._core)

    def _show(self, core: _core.Game) -> None:
        cursor = _core.Cursor(core)
        for move, variation in self._way:
            cursor = cursor.variation(move + 1, variation)
        self._shown, self._cursor = core, cursor

    def _current(self) -> _core.Cursor:
        if self._shown is not self._game._core and self._cuts == self._game._cuts:
            self._show(self._game._core)
        return self._cursor

    def _variation(self, played: int, index: int) -> Line:
        line = Line.__new__(Line)
        line._cursor = self._current().variation(played, index)
        line._game, line._cuts, line._shown = self._game, self._cuts, self._shown
        line._way = (*self._way, (played - 1, index))
        return line

    def _changeable(self) -> _core.Game:
        if self._cuts != self._game._cuts:
            raise _core.Error("moves have been removed from the game since this line was taken; take it again")
        return self._game._core

    def _cut_to(self, core: _core.Game) -> None:
        self._game._core = core
        self._game._cuts = self._cuts = self._cuts + 1

    def play(self, *moves: str) -> None:
        """Adds moves at the end."""
        self._game._core = self._changeable().with_moves(self._way, len(self), list(moves))

    def truncate(self, length: int) -> None:
        """Keeps only so many moves. A variation keeps at least one."""
        if length < (1 if self._way else 0):
            raise _core.Error(f"this line cannot be cut to {length} moves")
        self._cut_to(self._changeable().with_moves(self._way, length, []))

    @property
    def comments(self) -> tuple[str, ...]:
        """Those before the first move."""
        return tuple(self._current().comments(0))

    @comments.setter
    def comments(self, comments: Iterable[str]) -> None:
        self._set_comments(0, comments)

    def _set_comments(self, played: int, comments: Iterable[str]) -> None:
        texts = [comments] if isinstance(comments, str) else list(comments)
        self._game._core = self._changeable().with_comments(self._way, played, texts)

    def __len__(self) -> int:
        return self._current().size()

    def __iter__(self) -> Iterator[Move]:
        return map(Move, itertools.repeat(self), range(1, len(self) + 1))

    @overload
    def __getitem__(self, index: int) -> Move: ...

    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...

    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        chosen = range(1, len(self) + 1)[index]
        return Move(self, chosen) if isinstance(chosen, int) else [Move(self, played) for played in chosen]

    def __repr__(self) -> str:
        shown = 10
        return f"<Line {' '.join(move.san for move in self[:shown])}{' ...' if len(self) > shown else ''}>"


class Move(Native):
    """A half-move and the position after it. Its attributes are the fields of a move, as in a table."""

    __slots__ = ("_line", "_played")

    ply: int
    side: Literal["white", "black"]
    turn: Literal["white", "black"]
    san: str
    uci: str
    from_: str
    to: str
    piece: str
    captured: str
    promotion: str
    check: bool
    mate: bool
    stalemate: bool
    capture: bool
    castling: bool
    en_passant: bool
    taken: int
    fen: str
    fen_before: str
    board: str
    board_before: str
    key: str
    repetitions: int
    quiet: int
    clock: float | None
    elapsed: float | None
    eval: int | None
    eval_mate: int | None
    nag: str
    comment: str

    def __init__(self, line: Line, played: int) -> None:
        self._line = line
        self._played = played

    @property
    def position(self) -> Position:
        """A copy of the position after the move."""
        return Position._of(self._line._current().position(self._played))

    @property
    def comments(self) -> tuple[str, ...]:
        """The comments after the move, with their [%commands]. `comment` is their prose alone."""
        return tuple(self._line._current().comments(self._played))

    @comments.setter
    def comments(self, comments: Iterable[str]) -> None:
        self._line._set_comments(self._played, comments)

    @property
    def nags(self) -> tuple[int, ...]:
        """The numbers of its glyphs: 1 for !, 2 for ?, and so on."""
        return tuple(self._line._current().nags(self._played))

    @nags.setter
    def nags(self, nags: Iterable[int]) -> None:
        line = self._line
        line._game._core = line._changeable().with_nags(line._way, self._played, list(nags))

    @property
    def variations(self) -> list[Line]:
        """The lines that could have been played in place of this move."""
        line = self._line
        return [line._variation(self._played, index) for index in range(line._current().variations(self._played))]

    def add_variation(self, move: str, *further_moves: str) -> Line:
        """Adds a line that could have been played in place of this move, and gives it."""
        line = self._line
        line._game._core = line._changeable().with_variation(line._way, self._played, [move, *further_moves])
        return self.variations[-1]

    def remove_variation(self, index: int) -> None:
        """Removes one of `variations`."""
        line = self._line
        index = range(len(self.variations))[index]
        line._cut_to(line._changeable().without_variation(line._way, self._played, index))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        return self._place() == other._place()

    def __hash__(self) -> int:
        return hash(self._place())

    def _place(self) -> tuple[Game, Way, int]:
        return self._line._game, self._line._way, self._played

    def __str__(self) -> str:
        return self.san

    def __repr__(self) -> str:
        return f"<Move {self.san} at ply {self.ply}>"

    def _repr_svg_(self) -> str:
        return self.position.svg()


def field_property(name: str) -> property:
    def get(move: Move) -> Value:
        return move._line._current().field(move._played, name)

    return property(get, doc=f"The field `{name}` of this move.")


for field_name in _core.move_fields():
    setattr(Move, field_name, field_property(field_name))
setattr(Move, "from_", field_property("from"))
