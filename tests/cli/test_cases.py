"""Files with known answers. Each folder's expected.jsonl says which program or rule an answer came from."""

import json
import re

from tools import CASES, CORPUS, ToolTest, games, json_lines, run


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

    def check_folders(self, root):
        listings = sorted(root.glob("*/expected.jsonl"))
        self.assertTrue(listings)
        for listing in listings:
            for case in map(json.loads, listing.read_bytes().splitlines()):
                with self.subTest(file=f"{listing.parent.name}/{case['file']}"):
                    self.check_file(case, [*case.get("args", []), listing.parent / case["file"]])

    def test_our_cases(self):
        self.check_folders(CASES)

    def test_files_of_other_programs(self):
        self.corpus("chess")
        self.check_folders(CORPUS)
