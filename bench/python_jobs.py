"""One job in Python, with movetext or python-chess: python_jobs.py JOB FILE. It prints the seconds of the job alone."""

import os
import sys
import time
from collections.abc import Iterator
from typing import Any

import chess.pgn
import pyarrow

import movetext


def their_games(path: str) -> Iterator[Any]:
    with open(path, encoding="utf-8", errors="replace") as file:
        while game := chess.pgn.read_game(file):
            yield game


def their_sans(game: Any) -> Iterator[str]:
    board = game.board()
    return (board.san_and_push(move) for move in game.mainline_moves())


def stream(path: str) -> Iterator[Any]:
    return iter(pyarrow.RecordBatchReader.from_stream(movetext.table(path, "moves", ["ply", "uci", "clock"], jobs=1)))


JOBS = {
    "our-games": lambda path: ((g.tags["White"], g.tags["Black"], g.fen) for g in movetext.read(path, jobs=1)),
    "their-games": lambda path: ((g.headers["White"], g.headers["Black"], g.end().board().fen())
                                 for g in their_games(path)),
    "our-moves": lambda path: (move.san for game in movetext.read(path, jobs=1) for move in game.moves),
    "their-moves": lambda path: (san for game in their_games(path) for san in their_sans(game)),
    "table": stream,
}

if __name__ == "__main__":
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])  # the reading thread and this one share a core
    start = time.perf_counter()
    for _ in JOBS[sys.argv[1]](sys.argv[2]):
        pass
    print(time.perf_counter() - start)
