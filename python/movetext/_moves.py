"""The lines of a game and their moves, as views of it."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Literal, Union, overload

from . import _core
from ._notes import Place, Way
from ._options import Native
from ._position import Position

if TYPE_CHECKING:
    from ._game import Game

Value = Union[bool, int, float, str, None]
COMMAND = re.compile(r"\[%(clk|emt|eval|[A-Za-z_]+)[^\]]*\]")
FIELDS_OF_NOTES = {"clock", "elapsed", "emt", "loss", "eval", "eval_mate", "nag", "comment"}


class View:
    """One line of a game. It follows the game's changes until moves are removed, as others may then take their places.
    From then on it shows what it last showed, and can change nothing."""

    __slots__ = ("game", "way", "cuts", "shown", "_cursor")

    def __init__(self, game: Game, way: Way, parent: View | None = None) -> None:
        self.game, self.way = game, way
        self.cuts: int = game._cuts if parent is None else parent.cuts
        self._show(game._notes.core if parent is None else parent.shown)

    def _show(self, core: _core.Game) -> None:
        cursor = _core.Cursor(core)
        for move, variation in self.way:
            cursor = cursor.variation(move + 1, variation)
        self.shown: _core.Game = core
        self._cursor = cursor

    def cursor(self) -> _core.Cursor:
        """It lacks the notes that are still waiting."""
        if self.shown is not self.game._notes.core and self.is_current():
            self._show(self.game._notes.core)
        return self._cursor

    def is_current(self) -> bool:
        return self.cuts == self.game._cuts

    def place_to_change(self, played: int) -> Place:
        if not self.is_current():
            raise _core.Error("moves have been removed from the game since this was taken from it; take it again")
        return self.way, played

    def change(self, changed: Callable[..., _core.Game], *arguments: object) -> None:
        self.place_to_change(0)
        self.game._core = changed(self.game._core, self.way, *arguments)

    def field(self, played: int, name: str) -> Value:
        notes, place = self.game._notes, (self.way, played)
        if name in FIELDS_OF_NOTES and (place in notes.comments or place in notes.nags):
            notes.applied()
        value: Value = self.cursor().field(played, name)
        return value

    def comments(self, played: int) -> tuple[str, ...]:
        waiting = self.game._notes.comments.get((self.way, played)) if self.is_current() else None
        return tuple(self.cursor().comments(played)) if waiting is None else waiting

    def nags(self, played: int) -> tuple[int, ...]:
        waiting = self.game._notes.nags.get((self.way, played)) if self.is_current() else None
        return tuple(self.cursor().nags(played)) if waiting is None else waiting

    def set_comments(self, played: int, comments: Iterable[str]) -> None:
        self.game._notes.set_comments(self.place_to_change(played), as_tuple(comments))


def as_tuple(comments: Iterable[str]) -> tuple[str, ...]:
    return (comments,) if isinstance(comments, str) else tuple(comments)


def as_clock(seconds: float) -> str:
    minutes, thousandths = divmod(round(seconds * 1000), 60_000)
    return f"{minutes // 60}:{minutes % 60:02}:{thousandths / 1000:06.3f}".rstrip("0").rstrip(".")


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
        return self._view.comments(0)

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
    phase: str
    clock: float | None
    elapsed: float | None
    emt: float | None
    loss: float | None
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
        return Position._of((self._view.cursor(), self._played))

    @property
    def comments(self) -> tuple[str, ...]:
        """The comments after the move, with their [%commands]. `comment` is their prose alone.

        Setting them keeps the clock, the evaluation and each other command that the new ones do not give.
        """
        return self._view.comments(self._played)

    @comments.setter
    def comments(self, comments: Iterable[str]) -> None:
        new = as_tuple(comments)
        if not set(self.comments) <= set(new):
            given = set(COMMAND.findall(" ".join(new)))
            new += (" ".join(command for name, command in self._commands() if name not in given),)
        self._view.set_comments(self._played, new)

    def _commands(self) -> list[tuple[str, str]]:
        """By name. What another program wrote in its own form becomes a standard command."""
        commands = [(found[1], found[0]) for comment in self.comments for found in COMMAND.finditer(comment)]
        readings = {
            "clk": None if self.clock is None else as_clock(self.clock),
            "emt": None if self.emt is None else as_clock(self.emt),
            "eval": f"#{self.eval_mate}" if self.eval_mate is not None
            else None if self.eval is None else f"{self.eval / 100:.2f}"}
        named = {"clk" if name == "clock" else name for name, _ in commands}
        return commands + [(name, f"[%{name} {value}]") for name, value in readings.items()
                           if value is not None and name not in named]

    def clear_comments(self) -> None:
        """Removes the comments with all their commands."""
        self._view.set_comments(self._played, ())

    @property
    def nags(self) -> tuple[int, ...]:
        """The numbers of its glyphs: 1 for !, 2 for ?, and so on."""
        return self._view.nags(self._played)

    @nags.setter
    def nags(self, nags: Iterable[int]) -> None:
        self._view.game._notes.set_nags(self._view.place_to_change(self._played), tuple(nags))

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
        return move._view.field(move._played, name)

    return property(get, doc=f"The field `{name}` of this move.")


for field_name in _core.move_fields():
    setattr(Move, field_name, field_property(field_name))
setattr(Move, "from_", field_property("from"))
