"""Cases with known answers: a test for each folder of tests/data/cases, such as KnownAnswers.test_chess.

Each line of a folder's expected.jsonl is a case, and its "why" names the program or rule that the answer came from.
- A case with a "file" gives the counts of its "games" and "valid" games, or lists what each game holds.
- A case with a "name" gives a shell line to "run" in a copy of the folder, and the words that it "prints".
  The line finds the tools on PATH, and the corpus in $CORPUS.
"""

import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from tools import CASES, CORPUS, SEARCH_PATH, ToolTest, games, json_lines, other_programs_in, run

CORPUS_FOLDERS = ["chess", "native", "othello", "variants", "xiangqi"]


def essentials(fen):
    """What every dialect of a FEN agrees on."""
    if fen[1] == ":":
        turn, *lists = fen.rstrip(". ").split(":")
        return turn, {side[0]: sorted(filter(None, side[1:].split(","))) for side in lists if side[0] in "WB"}
    fields = fen.split() + ["-"]
    if re.fullmatch("[-XO]{64}", fields[0]):
        return fields[:2] if "-" in fields[0] else fields[:1]
    board, _, hands = fields[0].rstrip("]").partition("[")
    return board, sorted(hands), fields[1], re.sub("[a-z]", "b", re.sub("[A-Z]", "W", fields[2]))


def prose(node):
    inner = node.get("moves", []) + node.get("variations", [])
    return " ".join(filter(None, node.get("comments", []) + [prose(child) for child in inner]))


def copy_writable(folder, target):
    """Unlike shutil.copytree, this leaves permissions behind, since the corpus may be read-only."""
    for path in sorted(folder.rglob("*")):
        copy = target / path.relative_to(folder)
        if path.is_dir():
            copy.mkdir()
        else:
            shutil.copyfile(path, copy)


class KnownAnswers(ToolTest):
    def check_game(self, wanted, game):
        self.assertEqual(game["valid"], wanted["valid"], game.get("findings"))
        errors = [finding for finding in game.get("findings", []) if finding["severity"] == "error"]
        for key in {"line", "token"} & wanted.keys():
            self.assertEqual(errors[0][key], wanted[key])
        if "plies" in wanted:
            self.assertEqual(game["plies"], wanted["plies"])
        if "fen" in wanted:
            self.assertEqual(essentials(game["fen"]), essentials(wanted["fen"]))
        for name, value in wanted.get("tags", {}).items():
            self.assertEqual(game["tags"].get(name), value)
        for comment in wanted.get("comments", []):
            self.assertIn(" ".join(comment.split()), prose(game))

    def check_file(self, case, args):
        listed = case["games"] if isinstance(case["games"], list) else None
        count = case["games"] if listed is None else len(listed)
        valid = case["valid"] if listed is None else sum(game["valid"] for game in listed)
        done = run("validate", "--format", "jsonl", *args)
        summary = json_lines(done)[-1]
        self.assertEqual((summary["games"], summary["valid"]), (count, valid))
        if count > 0:
            self.assertEqual(done.returncode, int(valid < count))
        if listed is not None:
            for wanted, game in zip(listed, games(*args), strict=True):
                self.check_game(wanted, game)

    def check_command(self, case, folder):
        if re.search(r"\$\{?CORPUS\b", case["run"]):
            self.corpus(".")
        if "ulimit -v" in case["run"] and os.environ.get("MOVETEXT_SANITIZED"):
            self.skip_aloud("AddressSanitizer cannot start within a limit on address space")
        if "import movetext" in case["run"] and os.environ.get("MOVETEXT_SANITIZED"):
            self.skip_aloud("the sanitized build has no Python module")
        for name in other_programs_in(case["run"]):
            self.program(name)
        with tempfile.TemporaryDirectory() as scratch:
            copy_writable(folder, Path(scratch))
            done = subprocess.run(["bash", "-c", case["run"]], cwd=scratch, stdin=subprocess.DEVNULL,
                                  env={**os.environ, "PATH": SEARCH_PATH, "CORPUS": str(CORPUS)},
                                  capture_output=True, encoding="utf-8", errors="replace", timeout=300)
        self.assertEqual(done.stdout.split(), case["prints"].split(), f"\n$ {case['run']}\n{done.stderr[:1000]}")

    def check_folder(self, folder):
        cases = [json.loads(line) for line in (folder / "expected.jsonl").read_bytes().splitlines() if line.strip()]
        self.assertTrue(cases)
        for case in cases:
            with self.subTest(f"{folder.name}/{case.get('name') or case['file']}"):
                if "run" in case:
                    self.check_command(case, folder)
                else:
                    self.check_file(case, [*case.get("args", []), folder / case["file"]])

    def test_corpus(self):
        for name in CORPUS_FOLDERS:
            self.check_folder(self.corpus(name))


def add_test(folder):
    setattr(KnownAnswers, f"test_{folder.name}", lambda self: self.check_folder(folder))


for listing in CASES.glob("*/expected.jsonl"):
    add_test(listing.parent)
