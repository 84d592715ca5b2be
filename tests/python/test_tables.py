"""Tables as NumPy arrays, against the CSV of the tools."""

import csv
import io

import numpy
import pandas

import movetext
from tools import SAMPLES, ToolTest, run

CLOCKS = '[WhiteElo "2000"] 1. e4 {[%clk 0:01:00]} e5 2. Nf3 {[%clk 0:00:58.5][%eval 0.3]} *\n[WhiteElo "x"] 1. d4 *'


def as_cell(value):
    if isinstance(value, (bool, numpy.bool_)):
        return str(value).lower()
    if isinstance(value, float):
        return "" if numpy.isnan(value) else f"{value:g}"
    return "" if value is None else str(value)


class Tables(ToolTest):
    def test_every_cell_is_that_of_the_csv(self):
        of_move = [name for name in movetext._core.move_fields() if not name.startswith("board") and name != "san"]
        for rows, columns in (("games", []), ("moves", ["game", "White", "year", "final_fen", *of_move])):
            chosen = ["--columns", ",".join(columns)] if columns else []
            written = run("convert", "--to", "csv", "--rows", rows, *chosen, SAMPLES).out
            names, *expected = csv.reader(io.StringIO(written))
            arrays = movetext.table(SAMPLES, rows, columns).to_numpy()
            self.assertEqual(list(arrays), names)
            for name, cells in zip(names, zip(*expected)):
                self.assertEqual([as_cell(value) for value in arrays[name]], [cell.lstrip("'") for cell in cells], name)

    def test_types_and_nulls(self):
        table = movetext.table(self.file("a.pgn", CLOCKS), "moves", "ply,clock,eval,check,WhiteElo,ending")
        frame = pandas.DataFrame(table.to_numpy())
        self.assertEqual(list(map(str, frame.dtypes)), ["int64", "float64", "float64", "bool", "float64", "object"])
        self.assertEqual(frame.fillna(-1).values.tolist(), [[1, 60, -1, False, 2000, -1], [2, -1, -1, False, 2000, -1],
                                                            [3, 58.5, 30, False, 2000, -1], [1, -1, -1, False, -1, -1]])

    def test_boards_go_by_ranks_from_the_bottom_left(self):
        arrays = movetext.table(self.file("a.pgn", CLOCKS), "moves", ["board_before", "board"]).to_numpy()
        self.assertEqual((arrays["board"].shape, arrays["board"].dtype), ((4, 64), numpy.uint8))
        self.assertEqual(bytes(arrays["board_before"][0]), b"RNBQKBNR" + b"P" * 8 + bytes(32) + b"p" * 8 + b"rnbqkbnr")
        self.assertEqual(numpy.flatnonzero(arrays["board"][0] != arrays["board_before"][0]).tolist(), [12, 28])
        self.assertEqual(movetext.table(SAMPLES / "xiangqi.pgn", "moves", "board").to_numpy()["board"].shape[1], 90)
        for paths in (SAMPLES / "fairy.pgn", [SAMPLES / "chess.pgn", SAMPLES / "xiangqi.pgn"]):
            self.assertRaisesRegex(movetext.Error, "differ in size", movetext.table(paths, "moves", "board").to_numpy)

    def test_a_pattern_chooses_the_moves(self):
        table = movetext.table(self.file("a.pgn", CLOCKS), "moves", "game,san", pattern="piece = P and side = white")
        for _ in range(2):
            self.assertEqual({name: list(cells) for name, cells in table.to_numpy().items()},
                             {"game": [1, 2], "san": ["e4", "d4"]})

    def test_no_rows(self):
        arrays = movetext.table(SAMPLES, "moves", "ply,san,check,board", where="plies > 9999").to_numpy()
        self.assertEqual([len(array) for array in arrays.values()], [0, 0, 0, 0])

    def test_mistakes_are_told(self):
        for arguments in (("rounds",), ("games", ["a b"]), ("games", ["plies", "plies"])):
            self.assertRaises(movetext.Error, movetext.table, SAMPLES, *arguments)
        with self.assertWarnsRegex(movetext.InputWarning, "did you mean clock"):
            movetext.table(SAMPLES, "moves", ["clok"]).to_numpy()
        with self.assertWarnsRegex(movetext.InputWarning, "invalid games: 1 of 2"):
            movetext.table(self.file("a.pgn", "1. e4 e4 * 1. d4 *"), "moves").to_numpy()
