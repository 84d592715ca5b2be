"""Runs the real programs, for the tests in this folder."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("MOVETEXT_BIN", ROOT / "build" / "bin")).resolve()
CASES = ROOT / "tests" / "data" / "cases"
SAMPLES = ROOT / "samples"
CORPUS = ROOT.parent / "shared" / "corpus"


def command(tool, *args):
    return [str(BIN / f"pgn-{tool}"), *map(str, args)]


def run(tool, *args, stdin=b"", **options):
    """The finished process, with `out` and `err` as text."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(command(tool, *args), input=data, capture_output=True, timeout=300, **options)
    done.out = done.stdout.decode(errors="replace")
    done.err = done.stderr.decode()
    return done


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def games(*args, stdin=b""):
    return json_lines(run("convert", "--to", "jsonl", *args, stdin=stdin))


def find_program(name):
    return shutil.which(name, path=os.environ.get("PATH", "") + os.pathsep + "/usr/games")


class ToolTest(unittest.TestCase):
    maxDiff = 4000

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def file(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def program(self, name):
        return find_program(name) or self.skipTest(f"{name} is not installed")

    def corpus(self, relative):
        return CORPUS / relative if (CORPUS / relative).exists() else self.skipTest("the shared corpus is absent")
