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
    def test_no_output_replaces_one(self):
        self.file("a.pgn", GAMES)
        for tool in TOOLS:
            for option in ("-o", "--summary"):
                self.assert_refused(f"{tool} a.pgn {option} a.pgn", "or use --in-place")
        for option in ("--duplicates", "--list-duplicates"):
            self.assert_refused(f"filter a.pgn {option} a.pgn", "is an input")
        self.file("d/000001.pgn", GAMES)
        self.assert_refused("filter d --split-by 2 --force -o d", "is an input")

    def test_it_is_known_under_any_name(self):
        path = self.file("d/a.pgn", GAMES)
        os.link(path, self.folder / "twin")
        os.symlink(path, self.folder / "link")
        for line in ("d -o d/a.pgn", "d/a.pgn -o twin", "link -o ./d/../d/a.pgn", "-o link <twin"):
            self.assert_refused(f"validate {line}", "is an input")

    def test_a_file_of_rules_is_not_replaced(self):
        self.file("rules.ini", "[plain:chess]\n")
        self.assert_refused("convert --rules rules.ini -o rules.ini", "needs to read")

    def test_standard_output_does_not_feed_the_run(self):
        self.file("d/a.pgn", GAMES)
        for line in ("filter d/a.pgn >>d/a.pgn", "filter d >>d/a.pgn", "filter <d/a.pgn >>d/a.pgn"):
            self.assert_refused(line, "leads into the input")
        self.assertEqual(self.shell("filter d >d/z.pgn").returncode, 0)
        self.assertEqual(rounds(games(self.folder / "d/z.pgn")), [1, 2, 3])


class InPlace(OutputTest):
    CHANGES = ("edit --set Site=Here", "repair", "annotate", "filter --where Round!=1")

    def test_what_cannot_be_written_back_stays(self):
        text = GAMES + BROKEN.encode()
        inputs = {"past a limit": text + b'[Event "?"]\n\n1. e4 {' + b"a " * (9 << 20) + b"} *\n",
                  "mean nothing": (text.decode() + '[Event "\ud800"]\n\n*').encode("utf-16", "surrogatepass"),
                  "zip archive": zipped({"a.pgn": text, "minutes.txt": "None."}),
                  "not PGN or PDN": run("convert", "--to", "jsonl", stdin=text).stdout}
        for why, content in inputs.items():
            self.file("a.pgn", content)
            for change in self.CHANGES:
                self.assert_refused(f"{change} a.pgn --in-place --summary counts", why)

    def test_a_filter_keeps_the_games_that_it_would_write_and_all_other_text(self):
        text = "Club night\n\n" + "".join(f"{game(n)}% after {n}\n" for n in (1, 2, 1, 3, 4))
        for options in ("--where Round>1", "--unique", "--keep best", "--sample 2", "--limit 2", "--select 2,4"):
            with self.subTest(options):
                path = self.file("a.pgn", text.replace("\n", "\r\n"))
                wanted = rounds(games(stdin=self.tool(f"filter a.pgn {options}").stdout))
                self.assertIn("-[Round", self.tool(f"filter a.pgn {options} --diff").out)
                self.assertEqual(self.tool(f"filter a.pgn {options} --in-place").returncode, 0)
                self.assertEqual(rounds(games(path)), wanted)
                self.assertTrue(path.read_bytes().startswith(b"Club night\r\n"))
                self.assertEqual(path.read_bytes().count(b"\r\n% after"), 5)

    def test_a_dropped_game_does_not_join_its_neighbours(self):
        path = self.file("a.pgn", '[Round "1"]\n\n1. e4 e5\n\n[Round "2"]\n\n1. c4 *\n\n1. d4 d5 *\n')
        self.tool("filter a.pgn --moves c4 --invert --in-place")
        self.assertEqual([(found["valid"], len(found["moves"])) for found in games(path)], [(True, 2), (True, 2)])

    def test_a_filter_marks_its_matches(self):
        path = self.file("a.pgn", "Notes\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4 *\n")
        self.tool("filter a.pgn --pattern mate --mark Look --in-place")
        self.assertEqual(path.read_text(), "Notes\n\n1. f3 e5 2. g4 Qh4# {Look} 0-1\n\n")

    def test_annotating_keeps_the_other_games_and_lines(self):
        before, after = "Notes\n\n1.d4  d5 *\n\n", "\n\n{A remark}\n" + BROKEN
        path = self.file("a.pgn", before + "1. f3 e5\n% ask Ruth\n2. g4 Qh4# 0-1" + after)
        self.tool("annotate a.pgn --select 2 --in-place")
        once = path.read_text()
        self.assertTrue(once.startswith(before) and once.endswith(after), once)
        self.assertRegex(once, r"(?s)e5.*\n% ask Ruth\n2\. g4.*checkmate")
        self.assertEqual(self.tool("annotate a.pgn --select 2 --diff").out, "")

    def test_a_slip_of_the_hand_leaves_the_file(self):
        self.file("a.pgn", GAMES)
        self.assert_refused("filter a.pgn --where Round=9 --in-place", "no game would be left")
        self.assert_refused("filter a.pgn --where 'Rond=1 or Round=2' --in-place", "did you mean Round?")
        self.assert_refused("edit a.pgn --keep-tags Rond --in-place", "did you mean Round?")
        self.assert_refused("edit a.pgn --where 'not Tourney = A' --set Round=1 --in-place", "no game has")
        self.assertEqual(self.tool("edit a.pgn --keep-tags Round,WhiteFideId,ECO --in-place").returncode, 0)

    def test_a_file_that_grew_meanwhile_is_not_replaced(self):
        path = self.file("a.pgn", archive(7))
        os.mkfifo(self.folder / "pipe")
        process = self.start("edit", path, self.folder / "pipe", "--set", "Site=Here", "--in-place")
        read_until(process.stderr.fileno(), b"illegal-move")
        path.write_bytes(archive(8))
        (self.folder / "pipe").write_text("")
        self.assertIn(b"changed it meanwhile", process.communicate()[1])
        self.assertEqual((process.returncode, path.read_bytes()), (2, archive(8)))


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

    def test_a_replaced_file_keeps_its_mode_and_leaves_its_hard_links(self):
        for line in ("repair --in-place d/000001.pgn", "repair a.pgn -o d/000001.pgn",
                     "filter b.pgn --split-by 9 --force -o d"):
            self.shell("validate --version; rm -rf ./*")
            self.file("a.pgn", BROKEN)
            self.file("b.pgn", MENDED)
            self.file("d/real", BROKEN).chmod(0o640)
            os.link(self.folder / "d/real", self.folder / "twin")
            os.symlink("real", self.folder / "d/000001.pgn")
            self.assertIn("has other hard links", self.tool(line).err)
            real = self.folder / "d/real"
            self.assertEqual((real.read_text(), real.stat().st_mode & 0o777), (MENDED, 0o640))
            self.assertEqual((self.folder / "twin").read_text(), BROKEN)
            self.assertTrue((self.folder / "d/000001.pgn").is_symlink())

    def test_many_files_are_mended_with_few_descriptors(self):
        paths = [self.file(f"{number}.pgn", BROKEN) for number in range(60)]
        done = self.tool("repair --in-place . 0.pgn",
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (20, 20)))
        self.assertEqual((done.returncode, {path.read_text() for path in paths}), (0, {MENDED}))


class Shards(OutputTest):
    def test_what_needs_all_games_is_refused(self):
        self.file("a.pgn", GAMES)
        for line in ("filter --unique", "filter --keep best", "filter --duplicates d.pgn", "filter --limit 1",
                     "filter --sample 1", "filter --split-by 2 -o d", "filter --split-by Round --force -o d",
                     "convert -o book.bin", "edit --sort Round", "edit --merge", "edit --suggest-aliases"):
            self.assert_refused(f"{line} -q a.pgn --shard 1/2", "needs all games")


class Privacy(OutputTest):
    def test_an_index_follows_its_file(self):
        path = self.file("a.pgn", GAMES)
        for mode in (0o644, 0o400, 0o640):
            path.chmod(mode)
            self.tool("index a.pgn")
            self.assertEqual([file.stat().st_mode & 0o777 for file in self.folder.iterdir()], [mode, mode])
        os.symlink("a.pgn", self.folder / "link.pgn")
        self.tool("filter link.pgn --limit 1 --in-place")
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.pgn", "link.pgn"])

    def test_pages_and_handouts_name_no_folder(self):
        path = self.file("pupils/a.pgn", GAMES + BROKEN.encode() + b"1. e5 *")
        for kind in ("html", "handout"):
            page = run("convert", "--to", kind, path).out
            self.assertEqual(("e5" in page, "pupils" in page), (True, False))


class Names(OutputTest):
    def test_a_format_that_cannot_be_written_is_wrong_usage(self):
        self.file("a.pgn", GAMES)
        for tool in TOOLS:
            for name in ("out.PDF", "out.parquet.gz", "out.tsv"):
                self.assert_refused(f"{tool} a.pgn -o {name}", "cannot be written")
        for line in ("convert -o a.svg", "stats -o a.pdf", "filter --duplicates a.xlsx", "validate --summary a.db"):
            self.assert_refused(f"{line} a.pgn", "cannot be written")

    def test_pgn_is_not_written_under_the_name_of_another_format(self):
        self.file("a.pgn", GAMES)
        for line in ("edit -o b.json", "repair -o b.csv.gz", "filter --duplicates b.epd"):
            self.assert_refused(f"{line} a.pgn", "pgn-convert changes the format")

    def test_a_named_format_settles_it(self):
        self.file("a.pgn", GAMES)
        for line in ("convert --to pgn", "filter --to pgn", "annotate --to pgn", "validate --format short",
                     "stats --format text", "replay --format text"):
            self.assertEqual(self.tool(f"{line} a.pgn -o out.pdf").returncode, 0, line)
