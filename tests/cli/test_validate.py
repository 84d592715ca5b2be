import re

from tools import CASES, ROOT, SAMPLES, ToolTest, json_lines, run

PINNED = '[White "Adler"]\n[Black "Berg"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 d6 4. Nc3 Nce7 5. O-O *\n'


def findings(*args, stdin=b""):
    return json_lines(run("validate", "--format", "jsonl", *args, stdin=stdin))[:-1]


class Formats(ToolTest):
    def test_human_shows_source_game_suggestion_and_board(self):
        lines = run("validate", stdin=PINNED).out.splitlines()
        self.assertEqual(lines[:5], [
            "<stdin>:4:38: error[illegal-move]: 4... Nce7 is illegal: the knight on c6 is pinned to the king by the "
            "bishop on b5",
            "    4 | 1. e4 e5 2. Nf3 Nc6 3. Bb5 d6 4. Nc3 Nce7 5. O-O *",
            "      |                                      ^^^^",
            "      = game 1, Adler – Berg",
            "      = did you mean Ne7?"])
        self.assertIn("a  b  c  d  e  f  g  h", lines[-2])

    def test_a_long_line_is_clipped_round_the_token(self):
        lines = run("validate", stdin="1. e4 {" + "中" * 500 + "} e9 {" + "é" * 500 + "} *").out.splitlines()
        self.assertRegex(lines[1], r"^    1 \| …中{1,20}} e9 {é{1,60}…$")
        self.assertEqual(lines[2].index("^"), lines[1].index("e9") + lines[1].count("中"))

    def test_short_is_one_line(self):
        self.assertRegex(run("validate", "--format", "short", stdin=PINNED).out,
                         r"\A<stdin>:4:38: error\[illegal-move\]: .*\n\Z")

    def test_jsonl_ends_with_a_summary(self):
        finding, summary = json_lines(run("validate", "--format", "jsonl", stdin="1. d4 d5 *\n" + PINNED))
        self.assertEqual([finding[key] for key in ("type", "file", "game", "line", "column", "token", "suggestions")],
                         ["finding", "<stdin>", 2, 5, 38, "Nce7", ["Ne7"]])
        self.assertEqual([summary[key] for key in ("type", "files", "games", "valid", "invalid", "warnings", "plies")],
                         ["summary", 1, 2, 1, 1, 0, 9])

    def test_a_file_name_cannot_forge_a_github_command(self):
        self.file("a,b\n::error::x%.pgn", "1. e4+ *")
        self.assertEqual(run("validate", "--format", "github", ".", cwd=self.folder).out,
                         "::warning file=./a%2Cb%0A%3A%3Aerror%3A%3Ax%25.pgn,line=1,col=4,title=false-check::"
                         "1. e4 is marked +, but gives no check%0Adid you mean e4?\n")

    def test_text_from_a_file_cannot_steer_the_terminal(self):
        path = self.file("\x1b[2J.pgn", '[White "\x1b]0;x\x07"]\n[Date "\x1b[1m\n\n1. e4 e\x1b[31m *')
        for layout in ("human", "short", "github"):
            done = run("validate", "--strict", "--format", layout, path, path)
            self.assertNotRegex(done.out + done.err, "[\x00-\x09\x0b-\x1f]")

    def test_colour_is_for_terminals_unless_asked_for(self):
        self.assertNotIn("\x1b", run("validate", stdin=PINNED).out)
        self.assertIn("\x1b[1;31merror", run("validate", "--color", "always", stdin=PINNED).out)


class Statuses(ToolTest):
    def status(self, *args, stdin=""):
        return run("validate", *args, stdin=stdin).returncode

    def test_every_sample_is_valid_and_gives_no_warning(self):
        done = run("validate", SAMPLES)
        self.assertEqual((done.returncode, done.out), (0, ""))

    def test_only_errors_fail_unless_strict(self):
        self.assertEqual(self.status(stdin="1. e4+ *"), 0)
        self.assertEqual(self.status("--strict", stdin="1. e4 *"), 1)
        self.assertEqual(self.status("--strict", "--ignore", "missing-tag", stdin="1. e4 *"), 0)
        self.assertEqual(self.status("--ignore", "illegal-move", stdin=PINNED), 1)

    def test_quiet_prints_nothing(self):
        done = run("validate", "--quiet", stdin=PINNED)
        self.assertEqual((done.returncode, done.out, done.err), (1, "", ""))

    def test_wrong_usage_is_2_and_names_the_mistake(self):
        for args in (["--frobnicate"], ["--format", "xml"], ["--ignore", "typo"], ["--explain", "typo"], ["-j", "x"],
                     ["--variant", "moonrock"], ["--language", "xx"], ["--select", "3-1"], ["--shard", "0/2"],
                     ["--encoding", "klingon"], ["--rules", "absent.ini"], ["absent.pgn"], ["--format"]):
            with self.subTest(args=args):
                done = run("validate", *args, stdin="1. e4 *")
                self.assertEqual(done.returncode, 2)
                self.assertIn(args[-1], done.err)

    def test_paths_may_look_like_options_or_lists(self):
        for name in ("-x.pgn", "[1,2].pgn"):
            self.file(name, "1. e4 *")
        done = run("validate", "--ignore", "bad-date", "[1,2].pgn", "--", "-x.pgn", cwd=self.folder)
        self.assertEqual(done.err, "2 games in 2 files: 2 valid, 0 invalid\n")

    def test_what_is_no_record_gets_one_message(self):
        for content, status, words in ((b"%PDF-1.4\n" + bytes(range(256)) * 50, 1, "PDF"),
                                       (b"<!DOCTYPE html>\n" + b"<p>1. e4 e5</p>\n" * 999, 1, "web page"),
                                       (b"Minutes of the meeting\n" * 999, 1, "no game"),
                                       (b"", 0, "empty"), (b" \r\n", 0, "empty")):
            done = run("validate", "--format", "short", self.file("games.pgn", content))
            self.assertEqual((done.returncode, len(done.out.splitlines())), (status, 1), done.out)
            self.assertIn(words, done.out)


class OtherWaysToSave(ToolTest):
    def test_the_same_findings_in_any_encoding_and_with_any_line_ends(self):
        text = (CASES / "chess" / "bad-game-between-good.pgn").read_text().replace("Winter", "Winterläufe")
        wanted = findings(stdin=text)
        self.assertEqual(len(wanted), 1)
        for encoding in ("utf-8-sig", "cp1252", "utf-16", "utf-16-be", "utf-16-le"):
            for line_end in ("\n", "\r\n", "\r"):
                with self.subTest(encoding=encoding, line_end=line_end):
                    self.assertEqual(findings(stdin=text.replace("\n", line_end).encode(encoding)), wanted)


class Codes(ToolTest):
    def codes(self):
        return [line.split(None, 2) for line in run("validate", "--explain", "all").out.splitlines()]

    def test_each_example_gives_its_finding(self):
        for _, code, _ in self.codes():
            with self.subTest(code=code):
                page = run("validate", "--explain", code).out
                example = re.sub("(?m)^    ", "", page.split("For example:\n\n")[1]).removesuffix("\n")
                self.assertTrue(example)
                if not example.startswith("(a") and not example.startswith("(the"):
                    lenient = ["--lenient"] if "With --lenient" in page else []
                    self.assertIn(code, [found["code"] for found in findings("--strict", *lenient, stdin=example)])

    def test_the_manual_lists_every_code(self):
        manual = (ROOT / "docs" / "validate.md").read_text()
        listed = re.findall(r"(?m)^\| `([a-z-]+)` \| (error|warning|style) \| (.*) \|$", manual)
        self.assertEqual([[severity, code, summary] for code, severity, summary in listed], self.codes())
