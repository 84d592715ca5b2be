"""The keywords of read and table, against the options of pgn-filter."""

import csv
import io

import movetext
from tools import SAMPLES, ToolTest, run

PATHS = [SAMPLES / "tournament.pgn", SAMPLES / "chess.pgn", SAMPLES / "tournament.pgn"]
SEARCHES = [
    ({"position": "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R"},
     ["--position", "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R"]),
    ({"material": "KQRRBNNP*vKQRRBBNP*"}, ["--material", "KQRRBNNP*vKQRRBBNP*"]),
    ({"moves": ["1. d4", "1. e4 c6"], "invert": True}, ["--moves", "1. d4", "--moves", "1. e4 c6", "-v"]),
    ({"pattern": "capture", "variations": True}, ["--pattern", "capture", "--variations"]),
    ({"unique": True}, ["--unique"]),
    ({"unique_by": "White,result", "limit": 7}, ["--unique-by", "White,result", "--limit", 7]),
    ({"sample": 5, "seed": 2}, ["--sample", 5, "--seed", 2]),
    ({"sample": 0.3}, ["--sample", "30%"]),
]


def written(columns, *args):
    rows = list(csv.reader(io.StringIO(run("filter", "--to", "csv", "--columns", columns, *args, *PATHS).out)))[1:]
    assert rows
    return rows


def tabled(rows, columns, **search):
    arrays = movetext.table(PATHS, rows, columns, **search).to_numpy()
    return [list(map(str, row)) for row in zip(*arrays.values())]


class Searching(ToolTest):
    def test_games_are_those_of_the_filter(self):
        for search, args in SEARCHES:
            with self.subTest(search):
                expected = written("file,game", *args)
                games = movetext.read(PATHS, **search)
                self.assertEqual([[game.field("file"), str(game.field("game"))] for game in games], expected)
                self.assertEqual(tabled("games", "file,game", **search), expected)

    def test_moves_are_those_of_the_filter(self):
        of_rows = [({"unique_by": ["key"], "sample_rows": 30}, ["--unique-by", "key", "--sample-rows", 30])]
        for search, args in SEARCHES + of_rows:
            with self.subTest(search):
                self.assertEqual(tabled("moves", "game,ply,key", **search),
                                 written("game,ply,key", "--rows", "moves", *args))

    def test_picked_rows_keep_their_types_and_nulls(self):
        columns = "ply,clock,check,WhiteElo,board,comment"
        direct, picked = (movetext.table(PATHS, "moves", columns, limit=limit).to_numpy() for limit in (None, 1000))
        for name, values in direct.items():
            self.assertEqual(repr(picked[name].tolist()), repr(values.tolist()))

    def test_bad_values_are_refused(self):
        for search, message in (({"limit": 0}, "limit must be"), ({"sample": 2.0}, "at most 1"),
                                ({"sample": "x"}, "sample: "), ({"sample_rows": 3}, "sample_rows is for"),
                                ({"unique_by": "key"}, "unique_by: key"), ({"variations": True}, "needs a pattern"),
                                ({"unique": True, "shard": "1/2"}, "all games"), ({"material": "?"}, "^material: ")):
            with self.subTest(search), self.assertRaisesRegex(movetext.Error, message):
                movetext.read(PATHS, **search)
