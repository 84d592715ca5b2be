"""Runs the real programs, for the tests in this folder."""

import json
import os
import re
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
SEARCH_PATH = os.pathsep.join([str(BIN), os.environ.get("PATH", os.defpath), "/usr/games"])

# What a shell line in a test may call, beyond the base system. scripts/packages.sh installs them all.
OTHER_PROGRAMS = {"bzip2", "fairy-stockfish", "git", "jq", "parallel", "patch", "pgn-extract", "pzstd", "stockfish",
                  "xz", "zip", "zstd"}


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


def other_programs_in(shell_line):
    return sorted(OTHER_PROGRAMS.intersection(re.findall(r"[\w.-]+", shell_line)))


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

    def skip_aloud(self, reason):
        print(f"skipped: {reason}", flush=True)
        self.skipTest(reason)

    def program(self, name):
        """The program's path. Without it the test is skipped, but in CI it fails."""
        path = shutil.which(name, path=SEARCH_PATH)
        if not path and os.environ.get("CI"):
            self.fail(f"{name} is not installed, and CI must run every test")
        return path or self.skip_aloud(f"{name} is not installed")

    def corpus(self, relative):
        return CORPUS / relative if (CORPUS / relative).exists() else self.skip_aloud("the shared corpus is absent")
