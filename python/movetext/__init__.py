"""Reads, checks, searches and writes game records: chess and its variants, xiangqi, draughts and Othello.

    for game in movetext.read("games.pgn.zst", where="WhiteElo > 2500"):
        print(game.tags["White"], [move.san for move in game.moves])

What cannot be read or used raises `Error`. A fault in a game is a `Finding` of that game.
"""

from . import _core
from ._core import Error
from ._findings import Finding, InputWarning, Summary
from ._game import Game, Tags
from ._moves import Line, Move
from ._options import Options, variants
from ._position import Position
from ._reading import Reader, parse, read, validate
from ._search import Search
from ._table import Table, table
from ._writing import Writer, write

__version__: str = _core.version
__all__ = ["Error", "Finding", "Game", "InputWarning", "Line", "Move", "Options", "Position", "Reader", "Search",
           "Summary", "Table", "Tags", "Writer", "parse", "read", "table", "validate", "variants", "write"]
