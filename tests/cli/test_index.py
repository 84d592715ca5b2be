"""An index never changes an answer."""

import gzip
import json
import os
import random
import re
from unittest import mock

from tools import CASES, SAMPLES, ToolTest, games, run

TOURNAMENT = (SAMPLES / "tournament.pgn").read_bytes()
WHERES = ['player ~ "a"', "WhiteElo > BlackElo", "year >= 2024 and plies < 30", "not valid",
          "speed = blitz or Round = 2",
          "result = 1-0", "ending = checkmate", "Whte = x", 'final_fen ~ " b "', "variant != chess",
          'player != "Moreau, Luc" and not Date < 2024', "WhiteElo - BlackElo > 50 or Round > 2"]
PATTERNS = ["check and capture", "count(white@*) < 9", "N@f3 then castling", "mate", "repetitions > 1", "nag = 1",
            "WhiteElo > 2000 and ply = 9", "taken > 1", "count([RQ]@a7-h7) >= 1", "count(p@a5-h5) > 2",
            "game = 2 and turn = black", "K@g1 and R@f1", "count([Pp]@a4-h5) >= 3 or Q@a8-h8", "not N@b1"]
MATERIALS = ["KRP*vKRP*", "KvK", "KQRRBBNNP*vKQRRBNNP+", "KQ*R*B*N*P*vKR*B*N*P*", "KQvK", "M*K+vM*"]
OUTPUTS = [["-c"], ["-c"], [], ["--to", "jsonl"], ["--rows", "moves"], ["--unique", "-c"], ["--sample", 3],
           ["-c", "--summary", "-"]]
EXTRAS = [[], [], [], ["-v"], ["--select", "2-9,40-"], ["--limit", 4], ["-j", 3], ["--shard", "2/3"],
          ["--shard", "1/2", "--select", "3-"]]
LINES = ["e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O", "Nf3 Nc6 e4 e5 Bc4 Bc5", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 (Qxd4) Nf6",
         "Nf3 Nf6 Ng1 Ng8 " * 3 + "Nc3 Nc6 Nb1 Nb8 " * 3 + "e4 e5 Nf3 Nc6", "Nf3 Nf6 g3 g6", "e4 e5 Ke3", "d4 d5 c4",
         "e4 a6 e5 d5 exd6 b5 dxc7 b4 cxb8=Q", "e4 -- d4 e5", "e4 e5 Qh5 f6 a3 Ke7 Ke2 a6 Ke1 a5 Nf3 a4 Bc4 h6 O-O",
         "Nc3 Nc6 Nb1 Nb8 Na3 Na6 Nb1 Nb8 " * 2 + "Nh3 Nh6 Ng1 Ng8 Nf3 Nh6 Ng1 Ng8 " * 2 + "e4 c5 Nf3 Nc6"]
SET_UP = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"


def crowd(chance, count):
    """Games that share their positions, also by transposition and late, with tags of every degree of completeness."""
    texts = []
    for _ in range(count):
        result = chance.choice(["1-0", "0-1", "1/2-1/2", "*"])
        tags = {"Event": "Open", "White": chance.choice(["Ada", "Bo", "?"]), "Black": chance.choice(["Cy", "Dana"]),
                "Date": chance.choice(["2024.01.01", "2024.??.??", "2023.05.17", "????.??.??"]),
                "WhiteElo": chance.randrange(1990, 2010), "BlackElo": chance.choice([2000, 1900, "?"]),
                "Variant": chance.choice(["Standard"] * 9 + ["Three-check"]), "Result": result}
        kept = [f'[{name} "{value}"]\n' for name, value in tags.items() if name == "Event" or chance.random() < 0.9]
        moves = chance.choice(LINES).split()[:chance.choice([0, 1, 4, 99, 99, 99])]
        if chance.random() < 0.03:
            kept, moves = [*kept, f'[FEN "{SET_UP}"]\n'], ["Nf3", "Nc6", "d4"]
        texts.append(f"{''.join(kept)}\n{' '.join(moves)} {result}\n\n")
    return "".join(texts).encode()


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

    def assert_consulted(self, path, tool, *args):
        """With every page of its index spoilt, a run that uses the index says so."""
        index = path.with_name(path.name + ".mti")
        sound = index.read_bytes()
        table = int.from_bytes(sound[-16:-8], "little") + 16
        index.write_bytes(sound[:20] + bytes(len(sound) - 20 - table) + sound[-table:])
        self.assertIn("is damaged, and was passed over", run(tool, *args).err, args)
        index.write_bytes(sound)

    def test_shards_and_selections_use_the_index(self):
        path = self.indexed("games.pgn", crowd(random.Random(3), 3000))
        for part in (["--shard", "1/3"], ["--shard", "3/3"], ["--select", "7,2900-"]):
            for question in (["filter", "--moves", "e4 e5"], ["filter", "-c", "--where", "WhiteElo > 2000"],
                             ["stats", "--report", "explorer", "--moves", "e4"], ["stats", "--report", "openings"]):
                self.assert_same(*question, path, "--summary", "-", *part)
                self.assert_consulted(path, *question, path, *part)

    def test_patterns_with_and_without_lanes_and_leniency(self):
        path = self.file("games.pgn", crowd(random.Random(4), 600))
        for options, vectors in (([], "avx512"), ([], "off"), (["--lenient"], "avx512")):
            run("index", path, *options)
            with mock.patch.dict(os.environ, MOVETEXT_VECTORS=vectors):
                for pattern in ("K@g1 and R@f1", "Q@b8", "count([Pp]@a4-h5) >= 3", "P@d6 and not p@d5", "en_passant"):
                    done = self.assert_same("filter", path, "-c", "--pattern", pattern, "--either-colour", *options)
                    # Under a negation, no game is ruled out by the codes of its moves.
                    played = run("filter", path, "-c", "--no-index", "--pattern", f"not (not ({pattern}))",
                                 "--either-colour", *options)
                    self.assertEqual(done.out, played.out, pattern)
                    self.assertGreater(int(done.out), 0, pattern)

    def test_a_player_has_his_whole_opening_however_much_it_captures(self):
        moves = ("1. e4 d5 2. exd5 e6 3. dxe6 Qxd2+ 4. Qxd2 Bxe6 5. Qd7+ Kxd7 6. Ba6 bxa6 7. Bh6 gxh6 8. Nc3 Bxa2 "
                 "9. Nxa2 Ba3 10. bxa3 Nf6")
        path = self.indexed("games.pgn", f'[White "Ann"]\n\n{moves} 1-0\n\n' * 40)
        book = self.file("book.tsv", "B01\tScandinavian\t1. e4 d5\n")
        options = ["stats", path, "--report", "player", "--player", "Ann", "--openings", book, "--format", "csv"]
        self.assert_same(*options)
        self.assertIn(moves, run(*options).out)

    def test_a_repertoire_counts_games_that_stand_for_others(self):
        path = self.indexed("games.pgn", crowd(random.Random(5), 5000))
        lines = self.file("lines.pgn", "1. e4 e5 (1... c5 2. Nf3 d6) 2. Nf3 Nc6 3. d4 *")
        for options in (["--format", "json"], ["--side", "black", "--format", "csv"], ["--where", "White != Bo"]):
            self.assert_same("stats", path, "--report", "repertoire", "--repertoire", lines, "--summary", "-", *options)

    def test_a_base_and_a_reference_give_the_same_through_their_index(self):
        chance = random.Random(6)
        shared = crowd(chance, 30)
        finished = b"".join(game + b"\n\n" for game in re.findall(rb"\[Event.*?\n\n[^\n]*", shared, re.DOTALL)
                            if not game.endswith(b"*"))
        turns = "".join(f'[White "Eve"]\n\n{" ".join(line.split()[:plies])} {"h6" if plies % 2 else "h3"} 1-0\n\n'
                        for line in LINES for plies in (0, 1, 4, 7, 34)).encode()
        base = self.file("base.pgn", crowd(chance, 2000) + shared)
        files = [self.file(f"{n}.pgn", text) for n, text in enumerate((turns, turns + finished, turns + shared))]
        questions = [question for mine in files for question in (
            ["annotate", "--reference", base, mine], ["annotate", "--reference", base, mine, "--notation", "lan"],
            ["filter", "--against", base, mine], ["filter", "--against", base, mine, "--loose"])]
        scans = [run(*question) for question in questions]
        self.assertGreater(scans[0].out.count("$146"), 20)
        run("index", base)
        for question, scan in zip(questions, scans):
            done = run(*question)
            self.assertEqual((done.out, done.err, done.returncode), (scan.out, scan.err, scan.returncode), question)
            self.assert_consulted(base, *question)

    def test_novelties_of_other_games(self):
        for name in ("draughts.pdn", "xiangqi.pgn", "othello.pgn"):
            mine = SAMPLES / name
            short = [{**game, "tags": {**game["tags"], "White": "Else", "Black": "Other", "Red": "Else"},
                      "moves": game["moves"][:3]} for game in games(mine) if game["valid"]]
            base = self.file(f"{name}.jsonl", "".join(json.dumps(game) + "\n" for game in short))
            scan = run("annotate", "--reference", base, mine)
            self.assertIn("ended here", " ".join(scan.out.split()))
            self.assertIn("was written", run("index", base).err)
            self.assertEqual(run("annotate", "--reference", base, mine).out, scan.out)
            self.assert_consulted(base, "annotate", "--reference", base, mine)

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
        index.write_bytes(sound.replace(b"index ", b"index old ", 1))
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
