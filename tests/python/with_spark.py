"""The data source on two executors, each a process of its own, against one run of the tools or of the module."""

import csv
import gzip
import io
import tempfile
from collections import Counter
from pathlib import Path

import pyarrow
import pyarrow.parquet
from pyspark import TaskContext
from pyspark.sql import SparkSession

import movetext
import movetext.spark
from tools import SAMPLES, ToolTest, run


def rows_of(table):
    return Counter(tuple(row.values()) for row in table.to_pylist())


class DataSource(ToolTest):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        games = ((SAMPLES / "tournament.pgn").read_bytes() + b"\n") * 40
        Path(folder.name, "split.pgn").write_bytes(games)
        Path(folder.name, "split.pgn.gz").write_bytes(gzip.compress(games, compresslevel=0))
        cls.paths = [folder.name, str(SAMPLES)]
        cls.spark = (SparkSession.builder.master("local-cluster[2,1,1024]").config("spark.ui.enabled", False)
                     .config("spark.ui.showConsoleProgress", False).config("spark.sql.shuffle.partitions", 2)
                     .getOrCreate())
        cls.addClassCleanup(cls.spark.stop)
        cls.spark.sparkContext.setLogLevel("OFF")
        movetext.spark.register(cls.spark)

    def load(self, **options):
        return self.spark.read.format("movetext").options(shards=3, **options).load(self.paths)

    def alone(self, **options):
        rows = rows_of(pyarrow.table(movetext.table(self.paths, **options)))
        self.assertGreater(len(rows), 50)
        return rows

    def test_a_task_that_is_run_twice_gives_each_row_once(self):
        options = {"rows": "moves", "columns": "file,game,ply,key,clock,check,WhiteElo"}
        failed = self.folder

        def fail_once(batches):
            task = TaskContext.get()
            for batch in batches:
                yield batch
                if task.attemptNumber() == 0:
                    (failed / f"failed-{task.partitionId()}").touch()
                    raise RuntimeError("the first attempt ends here")

        moves = self.load(**options)
        moves.mapInArrow(fail_once, moves.schema).write.parquet(str(self.folder / "moves"))
        self.assertEqual(len(list(failed.glob("failed-*"))), 3)
        self.assertEqual(rows_of(pyarrow.parquet.read_table(self.folder / "moves")), self.alone(**options))

    def test_distinct_positions_are_those_of_the_filter(self):
        keys = self.load(rows="moves", columns="key").distinct().orderBy("key").collect()
        written = run("filter", "--rows", "moves", "--unique-by", "key", "--columns", "key", *self.paths).out
        self.assertGreater(len(keys), 200)
        self.assertEqual([row.key for row in keys], sorted(row["key"] for row in csv.DictReader(io.StringIO(written))))

    def test_a_search_and_a_share_give_the_same_games(self):
        options = {"columns": "file,game,White,valid", "pattern": "mate", "invert": True, "sample": "50%", "seed": 3}
        self.assertEqual(rows_of(self.load(**options).toArrow()), self.alone(**options))

    def test_a_board_is_binary(self):
        moves = self.spark.read.format("movetext").options(rows="moves", columns="board", select="1")
        self.assertEqual(bytes(moves.load(str(SAMPLES / "tournament.pgn")).collect()[0].board),
                         b"RNBQKBNRPPPP\0PPP" + b"\0" * 12 + b"P" + b"\0" * 19 + b"pppppppprnbqkbnr")

    def test_options_that_cannot_work_are_refused(self):
        for options, message in (({"unique_by": "key"}, "use dropDuplicates"), ({"sample": "5"}, "a share"),
                                 ({"colums": "ply"}, "no option 'colums'"), ({"shards": "0"}, "at least 1"),
                                 ({"invert": "yes"}, "true or false"), ({"path": "s3://a/b"}, "no file or folder")):
            with self.subTest(options), self.assertRaisesRegex(movetext.Error, message):
                movetext.spark.Shards({"path": str(SAMPLES), **options})
        with self.assertRaisesRegex(Exception, "where: expected"):
            self.load(where="plies =>")
