"""The Spark job's own logic, on a stand-in for Spark that runs the tasks one after the other."""

import json
import os
import subprocess
import sys

from tools import BIN, ROOT, SAMPLES, ToolTest

PYSPARK = """
import functools

class Tasks(list):
    def map(self, task): return Tasks(map(task, self))
    def reduce(self, merge): return functools.reduce(merge, self)

class SparkContext:
    defaultParallelism = 3
    def __init__(self, appName): pass
    def __enter__(self): return self
    def __exit__(self, *exception): pass
    def setLogLevel(self, level): pass
    def parallelize(self, items, parts): return Tasks(items)
"""


class Job(ToolTest):
    def job(self, *args):
        self.file("pyspark.py", PYSPARK)
        self.file("in/a.pgn", (SAMPLES / "tournament.pgn").read_bytes())
        command = [sys.executable, "-B", ROOT / "spark" / "archives.py", "filter", "in", "--bin", BIN, *args]
        return subprocess.run(command, cwd=self.folder, env={**os.environ, "PYTHONPATH": str(self.folder)},
                              capture_output=True, text=True)

    def test_options_come_in_any_form_and_the_folder_is_marked(self):
        done = self.job("--output", "out", "--options", "--pattern mate", "--options", "--lenient")
        self.assertEqual((done.returncode, json.loads(done.stdout)["games"]), (0, 15))
        self.assertEqual(sum(len(part.read_bytes().splitlines()) for part in self.folder.glob("out/part-*")), 6)
        self.assertTrue((self.folder / "out" / "_SUCCESS").exists())

    def test_what_shards_cannot_answer_is_refused(self):
        done = self.job("--output", "out", "--options", "--unique")
        self.assertEqual((done.returncode, done.stdout, (self.folder / "out").exists()), (2, "", False))
        self.assertIn("needs all games", done.stderr)

    def test_it_never_reads_its_own_parts(self):
        self.file("elsewhere/notes", "")
        self.file("in/notes", "")
        os.symlink("../elsewhere", self.folder / "in" / "link")
        for output in ("in/out", "elsewhere/out"):
            done = self.job("--output", output)
            self.assertEqual(done.returncode, 2)
            self.assertIn("lies in the input", done.stderr)

    def test_a_folder_that_lacks_games_is_not_marked(self):
        self.assertEqual(self.job("--output", "out", "--options", "absent.pgn").returncode, 2)
        self.assertFalse((self.folder / "out" / "_SUCCESS").exists())
