"""A position of any game."""

from __future__ import annotations

from typing import Literal

from . import _core
from ._options import Native, Paths, catalog


class Position(Native):
    """A position, with the moves that led to it. Moves are text, in any notation that the game has.

    A notebook shows it as a board, and so does `print`.
    """

    __slots__ = ("_core",)

    def __init__(self, variant: str = "chess", fen: str | None = None, *, rules: Paths | None = None) -> None:
        """Without a FEN, it is the usual start."""
        self._core = _core.Position(variant, fen or "", catalog(rules))

    @classmethod
    def _of(cls, core: _core.Position) -> Position:
        position = cls.__new__(cls)
        position._core = core
        return position

    def play(self, move: str) -> None:
        """Plays a move. If it is refused, nothing changes, and the `Error` says why."""
        if not self._core.play(move):
            raise _core.Error(f"{move!r} cannot be played: {self._core.why_not(move)}")

    def why_not(self, move: str) -> str | None:
        """Why the move would be refused, in a player's words; None if it is legal."""
        return self._core.why_not(move) or None

    def undo(self) -> None:
        """Takes back the last move."""
        if not self._core.undo():
            raise _core.Error("there is no move to take back")

    def legal_moves(self, notation: str = "san") -> list[str]:
        """In "san", in "uci", or in another of the game's notations."""
        return self._core.legal_moves(notation)

    def fen(self) -> str:
        """The position in the FEN of its game."""
        return self._core.fen()

    @property
    def variant(self) -> str:
        """The name of the game."""
        return self._core.variant()

    @property
    def turn(self) -> Literal["white", "black"]:
        """Who is to move. White is Red in xiangqi."""
        return "white" if self._core.white_to_move() else "black"

    @property
    def men(self) -> dict[str, str]:
        """The letter on each square that has a man, in upper case for White."""
        return self._core.men()

    @property
    def key(self) -> int:
        """Equal for equal positions, whatever the move counters. In chess it is the Polyglot hash."""
        return self._core.key()

    @property
    def ending(self) -> str | None:
        """What the position decides, such as "checkmate"; None while the game goes on."""
        return self._core.ending() or None

    def svg(self, *, flip: bool = False) -> str:
        """The board as an SVG document. With `flip`, Black is below."""
        return self._core.svg(flip)

    def copy(self) -> Position:
        """One that can be played on without changing this one."""
        return Position._of(self._core.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Position:
        return self.copy()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self.variant, self.fen()) == (other.variant, other.fen())

    def __str__(self) -> str:
        return self._core.diagram(False)

    def __repr__(self) -> str:
        return f"Position({self.variant!r}, {self.fen()!r})"

    def _repr_svg_(self) -> str:
        return self.svg()
