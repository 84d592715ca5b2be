"""No run destroys data: what may replace an input, and how the outputs of one run go together."""

import gzip
import os
import resource
import subprocess

from archives import ArchiveTest, archive, game, read_until, rounds, zipped
from tools import command, games, run

GAMES = archive(3)
BROKEN = '[Round "4"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5+ a6 *\n\n'
MENDED = BROKEN.replace("+", " {repaired: was Bb5+}")
TOOLS = ("validate", "convert", "replay", "annotate", "repair", "edit", "filter", "stats")


class OutputTest(ArchiveTest):
    def snapshot(self):
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}

    def tool(self, line, **options):
        return run(*line.split(), cwd=self.folder, **options)

    def shell(self, line):
        return subprocess.run(["bash", "-c", f"{command('')[0]}{line}"], cwd=self.folder, capture_output=True,
                              stdin=subprocess.DEVNULL, text=True, timeout=300)

    def assert_refused(self, line, why):
        with self.subTest(line):
            before = self.snapshot()
            done = self.shell(line)
            self.assertEqual(done.returncode, 2, done.stderr)
            self.assertIn(why, done.stderr)
            self.assertTrue(self.snapshot() == before)


class OntoAnInput(OutputTest):
    def test_only_whole_games_replace_one(self):
        self.file("a.pgn", GAMES)
        for line in ("validate", "stats", "replay", "filter -c", "repair --diff"):
            self.assert_refused(f"{line} a.pgn -o a.pgn", "a report cannot take its place")
        for tool in TOOLS:
            self.assert_refused(f"{tool} a.pgn --summary a.pgn", "a report cannot take its place")
        self.assert_refused("filter a.pgn --list-duplicates a.pgn", "a report cannot take its place")
        for line in ("convert --to csv -o", "filter --to epd -o", "annotate --to html -o", "filter --duplicates"):
            self.assert_refused(f"{line} a.pgn a.pgn", "only a part of it")
        self.assert_refused("convert --shard 1/2 a.pgn -o a.pgn", "one shard")

    def test_it_is_known_under_any_name(self):
        path = self.file("d/a.pgn", GAMES)
        os.link(path, self.folder / "twin")
        os.symlink(path, self.folder / "link")
        for line in ("d -o d/a.pgn", "d/a.pgn -o twin", "link -o ./d/../d/a.pgn", "-o link <twin"):
            self.assert_refused(f"validate {line}", "is an input")

    def test_all_that_it_held_must_be_carried_over(self):
        inputs = {"past a limit": GAMES + b'[Event "?"]\n\n1. e4 {' + b"a" * (1 << 20) + b"} *\n",
                  "mean nothing": (game(1) + '[Event "\ud800"]\n\n*').encode("utf-16", "surrogatepass"),
                  "zip archive": zipped({"a.pgn": GAMES, "minutes.txt": "None."}),
                  "in full": b"%PDF-1.7\n"}
        without_their_text = {"no game": b"Adler opened with the king pawn and won.\n",
                              "looks like moves": GAMES + b"The next went 1. d4 d5 2. c4\n",
                              "a long text": GAMES + b"The club met on Monday.\n" * 40 + GAMES,
                              "is a guess": '[White "Таль"]\n\n1. e4 *\n'.encode("cp1251"),
                              "JSON that could not": run("convert", "--to", "jsonl", stdin=GAMES).stdout + b"{cut"}
        for why, content in {**inputs, **without_their_text}.items():
            self.file("d/000001.pgn", content)
            for tool in ("convert", "filter", "annotate") + (("repair",) if why in inputs else ()):
                self.assert_refused(f"{tool} d/000001.pgn -o d/000001.pgn --summary counts", why)
        self.file("d/000001.pgn", inputs["past a limit"])
        self.assert_refused("filter d --split-by 2 --force -o d", "past a limit")

    def test_a_heading_stops_conversion_but_not_a_filter(self):
        path = self.file("a.pgn", b"Club night\n\n" + GAMES)
        self.assert_refused("convert a.pgn -o a.pgn", "text between its games")
        self.assertEqual(self.tool("filter a.pgn --where Round>1 -o a.pgn").returncode, 0)
        self.assertEqual(rounds(games(path)), [2, 3])

    def test_what_was_asked_for_may_go(self):
        path = self.file("a.pgn", archive(7))
        self.tool("convert a.pgn --skip-invalid --strip comments --select 2- -o a.pgn")
        self.assertEqual(rounds(games(path)), [2, 3, 4, 5, 6])

    def test_a_slip_of_the_hand_does_not_empty_a_file(self):
        path = self.file("a.pgn", GAMES)
        self.assert_refused("filter a.pgn --where Rond=1 -o a.pgn", "no game would be left")
        for tool in ("convert", "filter", "annotate"):
            self.assert_refused(f"{tool} a.pgn --select 70 -o a.pgn", "picks none")
        self.assert_refused("edit a.pgn --keep-tags Rond --in-place", "did you mean Round?")
        self.assert_refused("edit a.pgn --keep-tags rooster -o a.pgn", "did you mean roster?")
        self.assertEqual(self.tool("edit a.pgn --keep-tags roster,WhiteElo,ECO --in-place").returncode, 0)
        self.assertEqual(self.tool("filter a.pgn --where Round=9 -o a.pgn").returncode, 0)
        self.assertEqual(path.read_bytes(), b"")

    def test_a_file_of_rules_is_not_replaced(self):
        self.file("rules.ini", "[plain:chess]\n")
        self.assert_refused("convert --rules rules.ini -o rules.ini", "needs to read")

    def test_a_file_that_grew_meanwhile_is_not_replaced(self):
        path = self.file("a.pgn", archive(7))
        process = self.start("convert", path, "-", "-o", path)
        read_until(process.stderr.fileno(), b"illegal-move")
        path.write_bytes(archive(8))
        self.assertIn(b"changed it meanwhile", process.communicate()[1])
        self.assertEqual((process.returncode, path.read_bytes()), (2, archive(8)))

    def test_standard_output_does_not_feed_the_run(self):
        self.file("d/a.pgn", GAMES)
        for line in ("filter d/a.pgn >>d/a.pgn", "filter d >>d/a.pgn", "filter <d/a.pgn >>d/a.pgn"):
            self.assert_refused(line, "leads into the input")
        self.assertEqual(self.shell("filter d >d/z.pgn").returncode, 0)
        self.assertEqual(rounds(games(self.folder / "d/z.pgn")), [1, 2, 3])


class Together(OutputTest):
    def test_two_outputs_are_not_one_file(self):
        self.file("a.pgn", GAMES)
        self.file("old", "")
        os.symlink("new", self.folder / "link")
        for line in ("-o new --duplicates ./new", "-o link --summary new", "--duplicates old --list-duplicates old",
                     "--summary old >>old", "--split-by 9 -o d --summary d/000001.pgn"):
            self.assert_refused(f"filter a.pgn {line}", "the same file")

    def test_one_failure_leaves_every_file(self):
        self.file("a.pgn", GAMES + BROKEN.encode())
        self.file("old", "old")
        self.file("cut.gz", gzip.compress(GAMES)[:-6])
        for line in ("convert -o old", "filter --duplicates old", "filter --split-by 1 -o d/e", "repair --in-place"):
            self.assert_refused(f"{line} a.pgn --summary /dev/full", "no space left")
        self.assert_refused("filter a.pgn cut.gz -o new --duplicates old", "old is left as it was")
        self.assert_refused("repair --in-place a.pgn cut.gz", "a.pgn is left as it was")

    def test_a_summary_tells_of_a_damaged_input(self):
        path = self.file("counts", "old")
        self.tool("validate --summary counts", stdin=gzip.compress(GAMES)[:-6])
        self.assertIn('"failed_files":1', path.read_text())

    def test_a_closed_pipe_does_not_cancel_a_file(self):
        self.file("a.pgn", game(1) * 30_000)
        self.shell("filter a.pgn --duplicates repeats.pgn --list-duplicates - | head -n 1")
        self.assertEqual((self.folder / "repeats.pgn").read_text(), game(1) * 29_999)

    def test_a_replaced_file_keeps_its_mode_and_links(self):
        for line in ("repair --in-place d/000001.pgn", "repair a.pgn -o d/000001.pgn",
                     "filter b.pgn --split-by 9 --force -o d"):
            self.shell("validate --version; rm -rf ./*")
            self.file("a.pgn", BROKEN)
            self.file("b.pgn", MENDED)
            self.file("d/real", BROKEN).chmod(0o640)
            os.link(self.folder / "d/real", self.folder / "twin")
            os.symlink("real", self.folder / "d/000001.pgn")
            self.tool(line)
            twin = self.folder / "twin"
            self.assertEqual((twin.read_text(), twin.stat().st_mode & 0o777, twin.stat().st_nlink), (MENDED, 0o640, 2))
            self.assertTrue((self.folder / "d/000001.pgn").is_symlink())

    def test_many_files_are_mended_with_few_descriptors(self):
        paths = [self.file(f"{number}.pgn", BROKEN) for number in range(60)]
        done = self.tool("repair --in-place . 0.pgn",
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (20, 20)))
        self.assertEqual((done.returncode, {path.read_text() for path in paths}), (0, {MENDED}))


class Names(OutputTest):
    def test_a_format_that_cannot_be_written_is_wrong_usage(self):
        self.file("a.pgn", GAMES)
        for tool in TOOLS:
            for name in ("out.PDF", "out.parquet.gz", "out.tsv"):
                self.assert_refused(f"{tool} a.pgn -o {name}", "cannot be written")
        for line in ("convert -o a.svg", "stats -o a.html", "filter --duplicates a.xlsx", "validate --summary a.db"):
            self.assert_refused(f"{line} a.pgn", "cannot be written")

    def test_a_named_format_settles_it(self):
        self.file("a.pgn", GAMES)
        for line in ("convert --to pgn", "filter --to pgn", "annotate --to pgn", "validate --format short",
                     "stats --format text", "replay --format text"):
            self.assertEqual(self.tool(f"{line} a.pgn -o out.pdf").returncode, 0, line)
