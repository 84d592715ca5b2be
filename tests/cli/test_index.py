"""An index never changes an answer."""

import gzip
import os
import random

from tools import CASES, SAMPLES, ToolTest, run

TOURNAMENT = (SAMPLES / "tournament.pgn").read_bytes()
WHERES = ['player ~ "a"', "WhiteElo > BlackElo", "year >= 2024 and plies < 30", "not valid",
          "speed = blitz or Round = 2",
          "result = 1-0", "ending = checkmate", "Whte = x", 'final_fen ~ " b "', "variant != chess",
          'player != "Moreau, Luc" and not Date < 2024', "WhiteElo - BlackElo > 50 or Round > 2"]
PATTERNS = ["check and capture", "count(white@*) < 9", "N@f3 then castling", "mate", "repetitions > 1", "nag = 1",
            "WhiteElo > 2000 and ply = 9", "taken > 1", "count([RQ]@a7-h7) >= 1", "count(p@a5-h5) > 2",
            "game = 2 and turn = black"]
MATERIALS = ["KRP*vKRP*", "KvK", "KQRRBBNNP*vKQRRBNNP+", "KQ*R*B*N*P*vKR*B*N*P*", "KQvK", "M*K+vM*"]
OUTPUTS = [["-c"], ["-c"], [], ["--to", "jsonl"], ["--rows", "moves"], ["--unique", "-c"], ["--sample", 3],
           ["-c", "--summary", "-"]]
EXTRAS = [[], [], [], ["-v"], ["--select", "2-9,40-"], ["--limit", 4], ["-j", 3], ["--shard", "2/3"]]
LINES = ["e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O", "Nf3 Nc6 e4 e5 Bc4 Bc5", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 (Qxd4) Nf6",
         "Nf3 Nf6 Ng1 Ng8 " * 3 + "Nc3 Nc6 Nb1 Nb8 " * 3 + "e4 e5 Nf3 Nc6", "Nf3 Nf6 g3 g6", "e4 e5 Ke3", "d4 d5 c4"]


def crowd(chance, count):
    """Games that share their positions, also by transposition and late, with tags of every degree of completeness."""
    games = []
    for _ in range(count):
        result = chance.choice(["1-0", "0-1", "1/2-1/2", "*"])
        tags = {"Event": "Open", "White": chance.choice(["Ada", "Bo", "?"]), "Black": chance.choice(["Cy", "Dana"]),
                "Date": chance.choice(["2024.01.01", "2024.??.??", "2023.05.17", "????.??.??"]),
                "WhiteElo": chance.randrange(1990, 2010), "BlackElo": chance.choice([2000, 1900, "?"]),
                "Variant": chance.choice(["Standard"] * 9 + ["Three-check"]), "Result": result}
        kept = [f'[{name} "{value}"]\n' for name, value in tags.items() if name == "Event" or chance.random() < 0.9]
        moves = chance.choice(LINES).split()[:chance.choice([0, 1, 4, 99, 99, 99])]
        games.append(f"{''.join(kept)}\n{' '.join(moves)} {result}\n\n")
    return "".join(games).encode()


class Index(ToolTest):
    def indexed(self, name, content):
        path = self.file(name, content)
        self.assertIn("was written", run("index", path).err)
        return path

    def assert_same(self, tool, *args):
        scan, indexed = run(tool, *args, "--no-index"), run(tool, *args)
        self.assertEqual((indexed.out, indexed.err, indexed.returncode), (scan.out, scan.err, scan.returncode), args)
        return scan

    def test_no_answer_differs_from_a_scan(self):
        """The known answers hold most of the odd records that the reader knows."""
        chance = random.Random(1)
        for number, source in enumerate(sorted([*SAMPLES.glob("*.p[gd]n"), *CASES.rglob("*.p[gd]n")])):
            if source.stat().st_size < 50_000:
                self.file(f"all/{number}{source.suffix}", source.read_bytes())
        self.file("all/packed.pgn.gz", gzip.compress(TOURNAMENT))
        self.file("all/marked.pgn", b"\xef\xbb\xbf" + TOURNAMENT)
        self.file("all/wide.pgn", TOURNAMENT.decode().encode("utf-16"))
        folder = self.folder / "all"
        run("index", folder)
        self.assertGreater(len(list(folder.glob("*.mti"))), 100)
        fens = run("convert", SAMPLES, "--rows", "moves", "--columns", "fen").out.replace('"', "").splitlines()[1:]
        found = 0
        for _ in range(60):
            fen = chance.choice(fens)
            criteria = [["--where", chance.choice(WHERES)], ["--pattern", chance.choice(PATTERNS)], ["--position", fen],
                        ["--position", fen.split()[0]], ["--material", chance.choice(MATERIALS)], ["--moves", "e4 e5"]]
            asked = sum(chance.sample(criteria, chance.choice([1, 1, 2])), [])
            done = self.assert_same("filter", folder, *asked, *chance.choice(OUTPUTS), *chance.choice(EXTRAS))
            found += "pgn-filter: 0 games kept" not in done.err and done.out != "0\n"
        self.assertGreater(found, 25)
        for report in ("summary", "crosstable", "openings", "players", "explorer", "standings", "match"):
            self.assert_same("stats", folder, "--report", report, "--format", "json", "--summary", "-")
        for fen in chance.sample(fens, 10):
            self.assert_same("stats", folder, "--report", "explorer", "--position", fen)

    def test_a_file_of_several_segments(self):
        path = self.indexed("games.pgn", TOURNAMENT * 1200)
        self.assertLess(os.path.getsize(f"{path}.mti"), path.stat().st_size / 2)
        self.assertEqual(self.assert_same("filter", path, "-c", "--moves", "e4 e5 Nf3 Nc6").out, "4800\n")
        self.assert_same("filter", path, "--where", "Round = 2", "--select", "17000-", "--to", "csv", "--columns",
                         "game,line")

    def test_common_positions_and_totals_give_what_a_scan_does(self):
        chance = random.Random(2)
        path = self.indexed("games.pgn", crowd(chance, 3000))
        rows = run("convert", path, "--select", "1-200", "--rows", "moves", "--columns", "fen").out
        fens = rows.replace('"', "").splitlines()[1:]
        for moves in ([], ["--moves", "e4"], ["--moves", "Nf3 Nf6"], ["--moves", "e4 e5 Nf3 Nc6"]):
            done = self.assert_same("stats", path, "--report", "explorer", "--format", "json", "--summary", "-", *moves)
            self.assertIn('"top_games":[{', done.out)
        for where in ("WhiteElo > 2000", "plies > 3 and White != Bo", "Event = Open"):
            self.assert_same("stats", path, "--report", "explorer", "--moves", "e4", "--where", where, "--summary", "-")
        self.assert_same("stats", path, "--report", "explorer", "--player", "Ada", "--summary", "-")
        for fen in chance.sample(fens, 12):
            extra = chance.choice(EXTRAS)
            self.assert_same("filter", path, "-c", "--summary", "-", "--position", fen, *extra)
            self.assert_same("filter", path, "--position", fen.split()[0], "--where", chance.choice(WHERES), *extra)
            self.assert_same("stats", path, "--report", "explorer", "--position", fen)

    def test_damage_in_the_middle_hands_the_rest_to_the_file(self):
        path = self.indexed("games.pgn", b"1. e4 e4 *\n\nsome words\n\n" + TOURNAMENT * 60 + b"\n1. d4 d4 *\n")
        index = self.folder / "games.pgn.mti"
        sound = index.read_bytes()
        question = ["filter", path, "--where", "plies > 0", "--to", "csv", "--columns", "game,line", "--summary", "-"]
        scan = run(*question, "--no-index")
        noted = 0
        for at in range(20, len(sound), len(sound) // 40):
            index.write_bytes(sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1:])
            done = run(*question)
            told = [line for line in done.err.splitlines() if "is damaged, and was passed over" not in line]
            self.assertEqual((done.out, told, done.returncode), (scan.out, scan.err.splitlines(), scan.returncode))
            noted += done.err != scan.err
        self.assertTrue(0 < noted < 40, "only the pages that a question touches are checked")
        self.assertIn("was written", run("index", path).err)

    def test_an_index_that_cannot_be_trusted_is_passed_over(self):
        path = self.indexed("games.pgn", TOURNAMENT)
        index = self.folder / "games.pgn.mti"
        sound = index.read_bytes()
        self.assertEqual(run("index", "--check", path).returncode, 0)

        def assert_passed_over(reason, *options, count="4\n"):
            done = run("filter", path, "-c", "--moves", "e4 e5 Nf3 Nc6", *options)
            self.assertEqual((done.out, done.returncode), (count, 0))
            self.assertIn(reason, done.err)
            self.assertEqual(run("index", "--check", path, *options).returncode, 1)

        assert_passed_over("other options", "--lenient")
        for at in (*range(0, len(sound), len(sound) // 20), len(sound) - 9, len(sound) - 1):
            index.write_bytes(sound[:at])
            assert_passed_over("was passed over")
            index.write_bytes(sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1:])
            self.assertEqual(run("filter", path, "-c", "--moves", "e4 e5 Nf3 Nc6").out, "4\n")
            self.assertEqual(run("index", "--check", path).returncode, 1)
        index.write_bytes(sound.replace(b"index 4", b"index 1", 1))
        assert_passed_over("of this release")
        index.write_bytes(sound)
        before = path.stat()
        path.write_bytes(TOURNAMENT.replace(b"Riverside", b"Riversid_"))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert_passed_over("out of date")
        path.write_bytes(TOURNAMENT)
        self.assertEqual(run("index", "--check", path).returncode, 0)

    def test_added_games_extend_the_index(self):
        path = self.indexed("games.pgn", TOURNAMENT * 1200 + b'[White "Cut"]\n\n1. e4 e5')
        before = (self.folder / "games.pgn.mti").read_bytes()
        with path.open("ab") as file:
            file.write(b" 2. Nf3 Nc6 *\n\n" + TOURNAMENT + b"\n1. e4 e4 *\n")
        done = run("index", path)
        self.assertIn("was extended", done.err)
        self.assertLess(int(done.err.splitlines()[-1].split()[0].replace(",", "")), 1000)
        self.assertTrue((self.folder / "games.pgn.mti").read_bytes().startswith(before))
        self.assertEqual(self.assert_same("filter", path, "-c", "--moves", "e4 e5 Nf3 Nc6").out, "4805\n")
        self.assertIn("2. Nf3 Nc6 *", self.assert_same("filter", path, "--where", "White = Cut").out)
        self.assertIn("is up to date", run("index", path).err)

    def test_an_index_follows_the_permissions_of_a_file_that_has_grown(self):
        path = self.indexed("games.pgn", TOURNAMENT * 60)
        with path.open("ab") as file:
            file.write(TOURNAMENT)
        path.chmod(0o600)
        run("index", path)
        self.assertEqual((self.folder / "games.pgn.mti").stat().st_mode & 0o777, 0o600)

    def test_what_cannot_be_indexed_leaves_no_file(self):
        for name, content in (("cut.pgn.gz", gzip.compress(TOURNAMENT)[:-99]), ("empty.pgn", b"")):
            done = run("index", self.file(name, content))
            self.assertEqual(done.returncode, 2, name)
            self.assertIn("was not indexed", done.err)
        self.assertEqual(list(self.folder.glob("*.mti*")), [])
