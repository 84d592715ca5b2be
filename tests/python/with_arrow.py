"""pyarrow, Polars and DuckDB take a table as it is. Debian has none of them, so `./run arrow` runs this."""

import gc
import gzip
import os
import signal
import threading
import time

import duckdb
import polars
import pyarrow
import pyarrow.parquet

import movetext
import test_manual
from tools import SAMPLES, ToolTest

GAMES = '[White "Sørensen"][WhiteElo "2000"] 1. e4 {[%clk 0:01:00.5]} f5 2. Qh5+ *\n[WhiteElo "?"] 1. d4 *'
COLUMNS = {"ply": [1, 2, 3, 1], "san": ["e4", "f5", "Qh5+", "d4"], "clock": [60.5, None, None, None],
           "check": [False, False, True, False], "WhiteElo": [2000, 2000, 2000, None],
           "White": ["Sørensen", "Sørensen", "Sørensen", None]}


class WholeManual(test_manual.Manual):
    def wants(self, block):
        return True


class Consumers(ToolTest):
    def test_each_sees_the_same_types_and_nulls(self):
        rows = movetext.table(self.file("a.pgn", GAMES), "moves", COLUMNS)
        table = pyarrow.table(rows)
        table.validate(full=True)
        self.assertEqual(list(map(str, table.schema.types)), ["int64", "string", "double", "bool", "int64", "string"])
        self.assertEqual(table.to_pydict(), COLUMNS)
        self.assertEqual(polars.DataFrame(rows).to_dict(as_series=False), COLUMNS)
        self.assertEqual(duckdb.sql("from rows").fetchall(), list(zip(*COLUMNS.values())))

    def test_boards_of_many_batches_go_through_parquet(self):
        path = self.file("many.pgn", ((SAMPLES / "xiangqi.pgn").read_text() + "\n") * 2000)
        rows = movetext.table(path, "moves", ["board", "san"])
        pyarrow.parquet.write_table(pyarrow.table(rows), self.folder / "a.parquet")
        boards = pyarrow.parquet.read_table(self.folder / "a.parquet")["board"]
        self.assertEqual(boards.type.list_size, 90)
        expected = rows.to_numpy()["board"]
        self.assertEqual(boards.combine_chunks().flatten().to_numpy().tobytes(), expected.tobytes())
        self.assertEqual(polars.DataFrame(rows)["board"].to_numpy().tobytes(), expected.tobytes())
        self.assertEqual(duckdb.sql("select board from rows limit 1").fetchone()[0], tuple(expected[0]))

    def test_a_batch_outlives_its_stream_and_no_rows_are_a_table(self):
        path = self.file("a.pgn", GAMES)
        batch = pyarrow.RecordBatchReader.from_stream(movetext.table(path, "moves")).read_next_batch()
        gc.collect()
        self.assertEqual(batch["san"].to_pylist(), COLUMNS["san"])
        rows = movetext.table([], "moves", ["san", "board"])
        self.assertEqual((pyarrow.table(rows).shape, polars.DataFrame(rows).shape), ((0, 2), (0, 2)))

    def test_damage_is_raised_and_invalid_games_are_told(self):
        rows = movetext.table(self.file("cut.pgn.gz", gzip.compress(GAMES.encode())[:-8]))
        for consume in (pyarrow.table, polars.DataFrame, lambda rows: duckdb.sql("from rows").fetchall()):
            self.assertRaisesRegex(BaseException, "cut.pgn.gz", consume, rows)
            with self.assertWarnsRegex(movetext.InputWarning, "invalid games: 1 of 1"):
                consume(movetext.table(self.file("bad.pgn", "1. e4 e4 *")))
                time.sleep(0.01)

    def test_each_gets_every_row_of_a_pipe_that_a_python_thread_feeds(self):
        os.mkfifo(pipe := self.folder / "pipe")
        for consume in (pyarrow.table, polars.DataFrame, lambda rows: duckdb.sql("from rows").fetchall()):
            threading.Timer(0.1, lambda: pipe.write_text(f"1. e4 {{{'x' * 200}}} *\n\n" * 20_000)).start()
            self.assertEqual(len(consume(movetext.table(pipe, "moves", "game,board"))), 20_000)

    def test_ctrl_c_ends_a_wait(self):
        os.mkfifo(self.folder / "pipe")
        self.addCleanup(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, signal.default_int_handler))
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        with self.assertRaises(KeyboardInterrupt):
            try:
                pyarrow.table(movetext.table(self.folder / "pipe"))
            finally:
                time.sleep(0.01)
