"""pgn-repair on files: what it keeps, its patches, and what it does in place."""

import gzip
import json
import random
import re
import subprocess
import zipfile

from tools import CASES, SAMPLES, ToolTest, games, run

GOOD = '[Event "Café"]\n\n1. d4 d5 *\n\n'
BROKEN = '[Event "Café"]\n\n1. e4 e5 2. Nf3 Nc6\n3. Bb6 {très bien} a6 4. Bxc6 dxc6 *\n'
MENDED = BROKEN.replace("Bb6", "Bb5 {repaired: was Bb6}")
DOUBTFUL = '[Event "?"]\n\n1. d4 d5 2. Nf3 Nf6 3. Nd2 *\n'


class Output(ToolTest):
    def test_a_mended_file_has_status_0_and_each_change_is_told(self):
        done = run("repair", stdin=GOOD + BROKEN)
        self.assertEqual((done.returncode, done.out), (0, GOOD + MENDED))
        self.assertIn("<stdin>:8: mended: 3. Bb5 for Bb6\n", done.err)

    def test_a_doubtful_game_stays_with_its_candidates_and_status_1(self):
        done = run("repair", stdin=DOUBTFUL + BROKEN)
        self.assertEqual((done.returncode, done.out), (1, DOUBTFUL + MENDED))
        self.assertRegex(done.err, r"candidate \(\d+%\): 3. Nbd2 for Nd2")
        self.assertRegex(done.err, r"candidate \(\d+%\): 3. Nfd2 for Nd2")

    def test_everything_else_stays_byte_for_byte(self):
        forms = [("utf-8", ""), ("utf-8", "\ufeff"), ("cp1252", ""), ("utf-16-le", "\ufeff"), ("utf-16-be", "")]
        for encoding, mark in forms:
            for line_end in ("\n", "\r\n", "\r"):
                with self.subTest(encoding=encoding, mark=mark, line_end=line_end):
                    before, after = (
                        f"{mark}Club news\n\n{GOOD}% noted\n{game}\n\nThe end".replace("\n", line_end).encode(encoding)
                        for game in (BROKEN, MENDED)
                    )
                    self.assertEqual(run("repair", stdin=before).stdout, after)

    def test_chinese_stays_in_gbk(self):
        game = '[Game "Chinese Chess"]\n\n1. 炮二平五 马８进７ 2. 马二进三 {} 3. 车一平二 车８进１ *\n'
        done = run("repair", stdin=game.format("车９平７").encode("gbk"))
        self.assertEqual(done.stdout, game.format("车９平８ {repaired: was 车９平７}").encode("gbk"))

    def test_bytes_that_the_encoding_lacks_are_owned_up_to(self):
        done = run("repair", stdin=(BROKEN + "\ud800 end").encode("utf-16", "surrogatepass"))
        self.assertEqual((done.returncode, done.stdout.decode("utf-16")), (2, MENDED + "\ufffd end"))
        self.assertIn("could not be carried over", done.err)

    def test_every_sample_comes_out_identical(self):
        samples = sorted(SAMPLES.rglob("*.p[gd]n"))
        self.assertTrue(samples)
        for sample in samples:
            with self.subTest(sample=sample.name):
                self.assertEqual(run("repair", sample).stdout, sample.read_bytes())

    def test_select_mends_some_games_and_keeps_all(self):
        self.assertEqual(run("repair", "--select", "2", stdin=BROKEN * 3).out, BROKEN + MENDED + BROKEN)

    def test_shards_hold_each_game_once(self):
        path = self.file("many.pgn", BROKEN * 50)
        parts = [run("repair", "--shard", f"{part}/3", path).out for part in (1, 2, 3)]
        self.assertEqual("".join(parts), (MENDED + "\n") * 50)

    def test_json_is_mended_as_pgn(self):
        done = run("repair", stdin=run("convert", "--to", "jsonl", stdin=BROKEN).stdout)
        self.assertEqual((done.returncode, done.out.strip()), (0, MENDED.strip()))

    def test_mangled_games_are_never_lost_and_a_second_run_changes_nothing(self):
        dice = random.Random(7)
        movetext = "1. e4 {best} e5 2. Nf3 (2. f4 exf4 (2... d5) 3. Nf3) 2... Nc6 $1 3. Bb5!? a6 4. Bxc6 dxc6 5. O-O"
        records = []
        for _ in range(400):
            text = movetext
            for _ in range(dice.randint(1, 3)):
                at = dice.randrange(len(text))
                text = text[:at] + dice.choice(["", *"(){]x+#. \n4Nb"]) + text[at + dice.randint(0, 2):]
            records.append(f'[Event "?"]\n\n{text} *\n\n')
        once = run("repair", stdin="".join(records))
        self.assertEqual(len(games(stdin=once.stdout)), len(games(stdin="".join(records))))
        self.assertEqual(once.out.count("\n"), "".join(records).count("\n"))
        self.assertEqual(run("repair", stdin=once.stdout).out, once.out)


class Cases(ToolTest):
    def test_most_scoresheets_are_restored_and_hardly_any_changed(self):
        done = run("repair", "-j", "1", CASES / "repair" / "broken.pgn")
        truths = map(json.loads, (CASES / "repair" / "truth.jsonl").read_text().splitlines())
        restored = [
            [move["uci"] for move in game["moves"]] == truth["uci"]
            for game, truth in zip(games(stdin=done.stdout), truths, strict=True)
            if game["valid"]
        ]
        self.assertGreaterEqual(restored.count(True), 75)
        self.assertLessEqual(restored.count(False), 2)
        self.assertEqual(run("repair", "-j", "4", CASES / "repair" / "broken.pgn").stdout, done.stdout)

    def test_playstrategy_jumps_are_joined(self):
        done = run("repair", self.corpus("draughts/playstrategy/english.pdn"))
        self.assertEqual(done.returncode, 0)
        self.assertIn("e7xc5xe3 {repaired: was e7xc5 c5xe3}", done.out)


class Diff(ToolTest):
    def check_patch(self, apply):
        text = (BROKEN + GOOD * 900 + BROKEN + BROKEN + GOOD + BROKEN).rstrip("\n")
        for name, content in [("a.pgn", text), ("club night/b.pgn", text.replace("\n", "\r\n"))]:
            path = self.file(name, content)
            patch = run("repair", "--diff", name, cwd=self.folder)
            self.assertEqual(path.read_bytes(), content.encode())
            subprocess.run(apply, input=patch.stdout, cwd=self.folder, check=True, capture_output=True)
            self.assertEqual(path.read_bytes(), content.replace("Bb6", "Bb5 {repaired: was Bb6}").encode())

    def test_patch_applies_it(self):
        self.check_patch([self.program("patch"), "-p1", "--binary"])

    def test_git_applies_it(self):
        self.check_patch([self.program("git"), "apply"])

    def test_a_clean_file_has_an_empty_patch(self):
        self.assertEqual(run("repair", "--diff", stdin=GOOD).out, "")


class InPlace(ToolTest):
    def assert_left(self, path, *args, why):
        before = path.read_bytes()
        done = run("repair", "--in-place", *args, path)
        self.assertEqual((done.returncode, path.read_bytes()), (2, before))
        self.assertRegex(done.err, re.escape(why))
        self.assertEqual(list(self.folder.iterdir()), [path])

    def test_only_files_with_changes_are_replaced(self):
        clean, broken = self.file("a.pgn", GOOD * 5000), self.file("b.pgn", GOOD * 5000 + BROKEN)
        inode = clean.stat().st_ino
        done = run("repair", "--in-place", self.folder)
        self.assertEqual((done.returncode, done.out), (0, ""))
        self.assertEqual(broken.read_bytes(), (GOOD * 5000 + MENDED).encode())
        self.assertEqual(clean.stat().st_ino, inode)
        self.assertEqual(sorted(self.folder.iterdir()), [clean, broken])

    def test_compression_and_encoding_are_kept_whatever_the_name(self):
        for name in ("a.pgn.gz", "b.pgn"):
            path = self.file(name, gzip.compress(BROKEN.encode("utf-16")))
            run("repair", "--in-place", path)
            self.assertEqual(gzip.decompress(path.read_bytes()), MENDED.encode("utf-16"))

    def test_a_zip_archive_is_left(self):
        with zipfile.ZipFile(self.folder / "a.zip", "w") as archive:
            archive.writestr("a.pgn", BROKEN)
        self.assert_left(self.folder / "a.zip", why="zip archive")

    def test_a_damaged_file_is_left(self):
        path = self.file("a.pgn.gz", gzip.compress((BROKEN + GOOD * 100).encode())[:-6])
        self.assert_left(path, why="left as it was")

    def test_a_file_with_a_game_past_a_limit_is_left(self):
        path = self.file("a.pgn", BROKEN + '[Event "?"]\n\n1. e4 {' + "a" * (17 << 20) + "} *\n")
        self.assert_left(path, why="past a limit")
        self.assert_left(path, "--select", "1", why="byte for byte")

    def test_a_file_with_bytes_that_its_encoding_lacks_is_left(self):
        path = self.file("a.pgn", (BROKEN + "\ud800 end").encode("utf-16", "surrogatepass"))
        self.assert_left(path, why="mean nothing in UTF-16LE")

    def test_options_that_do_not_go_with_it_are_refused(self):
        path = self.file("a.pgn", BROKEN)
        for args in (["-"], ["-o", self.folder / "b.pgn"], ["--shard", "1/2"], ["--diff"]):
            self.assert_left(path, *args, why="--in-place")
