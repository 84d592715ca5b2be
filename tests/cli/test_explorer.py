"""What is played in a position: the explorer, and books for engines."""

import json
import struct
import subprocess

from tools import SAMPLES, ToolTest, run

GAMES = """[Date "2020.01.02"]\n[WhiteElo "2000"]\n[BlackElo "1500"]\n\n1. d4 Nf6 2. c4 e6 3. Nc3 1-0
[Date "2021.??.??"]\n[WhiteElo "2201"]\n[BlackElo "1500"]\n\n1. c4 e6 2. d4 Nf6 3. Nc3 1/2-1/2
[Round "3"]\n\n1. d4 Nf6 2. c4 e6 3. Nf3 Ng8 4. Ng1 Nf6 5. g3 0-1
[Round "4"]\n\n1. d4 e6 2. c4 Nf6 *
[Round "5"]\n\n1. e4 *
[Variant "Atomic"]\n\n1. d4 Nf6 2. c4 e6 3. a3 *
"""


def entries(book):
    return [entry[:3] for entry in struct.iter_unpack(">QHHI", book)]


class Explorer(ToolTest):
    def test_a_game_counts_once_by_any_move_order(self):
        report = json.loads(run("stats", "--report", "explorer", "--moves", "d4 Nf6 c4 e6", "--format", "json",
                                stdin=GAMES).out)
        self.assertEqual([report[key] for key in ("games", "white", "draws", "black", "left_out")], [4, 1, 1, 1, 1])
        self.assertEqual(report["moves"], [
            {"san": "Nc3", "uci": "b1c3", "games": 2, "white": 1, "draws": 1, "black": 0, "score": 75, "rating": 2101,
             "last_played": "2021.??.??"},
            {"san": "Nf3", "uci": "g1f3", "games": 1, "white": 0, "draws": 0, "black": 1, "score": 0}])
        self.assertEqual([game["game"] for game in report["top_games"]], [2, 1, 3, 4])

    def test_other_games_and_mistakes(self):
        done = run("stats", "--report", "explorer", "--moves", "32-28", "--format", "csv", stdin="1. 32-28 19-23 2-0")
        self.assertEqual(done.out.splitlines()[1].split(",")[:4:2], ["19-23", "1"])
        for options in (("--report", "explorer", "--moves", "e4 e4"), ("--moves", "e4")):
            self.assertEqual(run("stats", *options, stdin=GAMES).returncode, 2, options)


class Books(ToolTest):
    def test_a_book_has_the_published_keys(self):
        book = run("convert", "--to", "polyglot", "--depth", 2, stdin="1. e4 d5 2. e5 1-0\n\n1. e4 d5 1/2-1/2\n").stdout
        self.assertEqual(entries(book), [(0x463B96181691FC9C, 0o1434, 3), (0x823C9B50FD114196, 0o6343, 1)])

    def test_only_the_games_that_are_kept_count(self):
        book = run("filter", "--to", "polyglot", "--unique", "--limit", 2,
                   stdin="1. e4 1-0\n\n1. e4 1-0\n\n1. d4 *\n\n1. c4 *\n")
        self.assertEqual([entry[1:] for entry in entries(book.stdout)], [(0o1434, 2), (0o1333, 1)])

    def test_polyglot_makes_the_same_book(self):
        source = self.folder / "games.pgn"
        run("convert", SAMPLES / "tournament.pgn", "--strip", "variations,comments", "-o", source)
        subprocess.run([self.program("polyglot"), "make-book", "-pgn", source, "-bin", self.folder / "theirs.bin",
                        "-max-ply", "30",
                        "-min-game", "1"], check=True, capture_output=True, cwd=self.folder)
        run("convert", source, "-o", self.folder / "ours.bin")
        ours, theirs = (entries((self.folder / name).read_bytes()) for name in ("ours.bin", "theirs.bin"))
        self.assertGreater(len(theirs), 100)
        self.assertEqual(sorted(entry for entry in ours if entry[2] > 0), sorted(theirs))
