"""A position of any game."""

from __future__ import annotations

from typing import Literal, cast

from . import _core
from ._options import Native, Paths, catalog


class Position(Native):
    """A position, with the moves that led to it. Moves are text, in any notation that the game has.

    A notebook shows it as a board, and so does `print`.
    """

    __slots__ = ("_own",)

    def __init__(self, variant: str = "chess", fen: str | None = None, *, rules: Paths | None = None) -> None:
        """Without a FEN, it is the usual start."""
        self._own: _core.Position | tuple[_core.Cursor, int] = _core.Position(variant, fen or "", catalog(rules))

    @classmethod
    def _of(cls, own: _core.Position | tuple[_core.Cursor, int]) -> Position:
        """One that is a place in a game is copied from there only when it is changed, as a copy has all its moves."""
        position = cls.__new__(cls)
        position._own = own
        return position

    @property
    def _core(self) -> _core.Position:
        if isinstance(self._own, tuple):
            self._own = self._own[0].position(self._own[1])
        return self._own

    def _ask(self, method: str, *arguments: object) -> object:
        own = self._own
        if isinstance(own, tuple):
            return own[0].ask_position(own[1], method, *arguments)
        return getattr(own, method)(*arguments)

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
        return cast(list[str], self._ask("legal_moves", notation))

    def fen(self) -> str:
        """The position in the FEN of its game."""
        return cast(str, self._ask("fen"))

    @property
    def variant(self) -> str:
        """The name of the game."""
        return cast(str, self._ask("variant"))

    @property
    def turn(self) -> Literal["white", "black"]:
        """Who is to move. White is Red in xiangqi."""
        return "white" if self._ask("white_to_move") else "black"

    @property
    def men(self) -> dict[str, str]:
        """The letter on each square that has a man, in upper case for White."""
        return cast(dict[str, str], self._ask("men"))

    @property
    def key(self) -> str:
        """16 hex digits, equal for equal positions whatever the move counters. In chess it is the Polyglot hash."""
        return f"{self._ask('key'):016x}"

    @property
    def ending(self) -> str | None:
        """What the position decides, such as "checkmate"; None while the game goes on."""
        return cast(str, self._ask("ending")) or None

    def svg(self, *, flip: bool = False) -> str:
        """The board as an SVG document. With `flip`, Black is below."""
        return cast(str, self._ask("svg", flip))

    def copy(self) -> Position:
        """One that can be played on without changing this one."""
        return Position._of(self._own if isinstance(self._own, tuple) else self._own.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Position:
        return self.copy()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self.variant, self.fen()) == (other.variant, other.fen())

    def __str__(self) -> str:
        return cast(str, self._ask("diagram", False))

    def __repr__(self) -> str:
        return f"Position({self.variant!r}, {self.fen()!r})"

    def _repr_svg_(self) -> str:
        return self.svg()
