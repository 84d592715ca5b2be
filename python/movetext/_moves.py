"""The lines of a game and their moves, as views of it."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Literal, Union, overload

from . import _core
from ._options import Native
from ._position import Position

if TYPE_CHECKING:
    from ._game import Game

Value = Union[bool, int, float, str, None]
Way = tuple[tuple[int, int], ...]  # for each step down, the index of a move and that of one of its variations


class View:
    """One line of a game. It follows the game's changes until moves are removed, as others may then take their places.
    From then on it shows what it last showed, and can change nothing."""

    __slots__ = ("game", "way", "cuts", "shown", "_cursor")

    def __init__(self, game: Game, way: Way, parent: View | None = None) -> None:
        self.game, self.way = game, way
        self.cuts: int = game._cuts if parent is None else parent.cuts
        self._show(game._core if parent is None else parent.shown)

    def _show(self, core: _core.Game) -> None:
        cursor = _core.Cursor(core)
        for move, variation in self.way:
            cursor = cursor.variation(move + 1, variation)
        self.shown: _core.Game = core
        self._cursor = cursor

    def cursor(self) -> _core.Cursor:
        if self.shown is not self.game._core and self.cuts == self.game._cuts:
            self._show(self.game._core)
        return self._cursor

    def change(self, changed: Callable[..., _core.Game], *arguments: object) -> None:
        if self.cuts != self.game._cuts:
            raise _core.Error("moves have been removed from the game since this was taken from it; take it again")
        self.game._core = changed(self.game._core, self.way, *arguments)

    def set_comments(self, played: int, comments: Iterable[str]) -> None:
        self.change(_core.Game.with_comments, played, [comments] if isinstance(comments, str) else list(comments))


class Line(Native, Sequence["Move"]):
    """The main line of a game, or a variation: a sequence of moves.

    Lines and moves follow the changes to their game. But once moves have been removed from it, those that were taken
    earlier can only be read.
    """

    __slots__ = ("_view",)

    def __init__(self, view: View) -> None:
        self._view = view

    def play(self, *moves: str) -> None:
        """Adds moves at the end."""
        self._view.change(_core.Game.with_moves, len(self), list(moves))

    def truncate(self, length: int) -> None:
        """Keeps only so many moves. A variation keeps at least one."""
        view = self._view
        if length < (1 if view.way else 0):
            raise _core.Error(f"this line cannot be cut to {length} moves")
        if length < len(self):
            view.change(_core.Game.with_moves, length, [])
            view.game._cuts += 1
            self._view = View(view.game, view.way)

    @property
    def comments(self) -> tuple[str, ...]:
        """Those before the first move."""
        return tuple(self._view.cursor().comments(0))

    @comments.setter
    def comments(self, comments: Iterable[str]) -> None:
        self._view.set_comments(0, comments)

    def __len__(self) -> int:
        return self._view.cursor().size()

    def __iter__(self) -> Iterator[Move]:
        return map(Move, itertools.repeat(self._view), range(1, len(self) + 1))

    @overload
    def __getitem__(self, index: int) -> Move: ...

    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...

    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        chosen = range(1, len(self) + 1)[index]
        return Move(self._view, chosen) if isinstance(chosen, int) else [Move(self._view, played) for played in chosen]

    def __repr__(self) -> str:
        shown = 10
        return f"<Line {' '.join(move.san for move in self[:shown])}{' ...' if len(self) > shown else ''}>"


class Move(Native):
    """A half-move and the position after it. Its attributes are the fields of a move, as in a table."""

    __slots__ = ("_view", "_played")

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

    def __init__(self, view: View, played: int) -> None:
        self._view = view
        self._played = played

    @property
    def position(self) -> Position:
        """A copy of the position after the move."""
        return Position._of(self._view.cursor().position(self._played))

    @property
    def comments(self) -> tuple[str, ...]:
        """The comments after the move, with their [%commands]. `comment` is their prose alone."""
        return tuple(self._view.cursor().comments(self._played))

    @comments.setter
    def comments(self, comments: Iterable[str]) -> None:
        self._view.set_comments(self._played, comments)

    @property
    def nags(self) -> tuple[int, ...]:
        """The numbers of its glyphs: 1 for !, 2 for ?, and so on."""
        return tuple(self._view.cursor().nags(self._played))

    @nags.setter
    def nags(self, nags: Iterable[int]) -> None:
        self._view.change(_core.Game.with_nags, self._played, list(nags))

    @property
    def variations(self) -> list[Line]:
        """The lines that could have been played in place of this move."""
        view = self._view
        count = view.cursor().variations(self._played)
        return [Line(View(view.game, (*view.way, (self._played - 1, index)), view)) for index in range(count)]

    def add_variation(self, move: str, *further_moves: str) -> Line:
        """Adds a line that could have been played in place of this move, and gives it."""
        self._view.change(_core.Game.with_variation, self._played, [move, *further_moves])
        return self.variations[-1]

    def remove_variation(self, index: int) -> None:
        """Removes one of `variations`."""
        view = self._view
        view.change(_core.Game.without_variation, self._played, range(len(self.variations))[index])
        view.cuts = view.game._cuts = view.cuts + 1  # the moves of this line keep their places

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        return self._place() == other._place()

    def __hash__(self) -> int:
        return hash(self._place())

    def _place(self) -> tuple[Game, Way, int]:
        return self._view.game, self._view.way, self._played

    def __str__(self) -> str:
        return self.san

    def __repr__(self) -> str:
        return f"<Move {self.san} at ply {self.ply}>"

    def _repr_svg_(self) -> str:
        return self.position.svg()


def field_property(name: str) -> property:
    def get(move: Move) -> Value:
        return move._view.cursor().field(move._played, name)

    return property(get, doc=f"The field `{name}` of this move.")


for field_name in _core.move_fields():
    setattr(Move, field_name, field_property(field_name))
setattr(Move, "from_", field_property("from"))
