"""A game past a limit gets a clear error, and the game after it is read in its right place."""

from archives import game
from tools import ToolTest, json_lines, run

HEAD = b'[Event "Large"]\n\n1. e4 '
RECORD = b'{"format":1,"tags":{},"moves":[{"san":"e5"}],"result":"*"}\n'
MILLION = 1_000_000

PAST_A_LIMIT = {
    "more than 16777216 bytes": lambda: HEAD + b"{a}" * 6 * MILLION + b" *",
    "comment": lambda: HEAD + b"{" + b"a " * MILLION + b"} *",
    "tag": lambda: b'[Event "' + b"a" * 100_000 + b'"]\n\n*',
    "tags": lambda: b"".join(b'[Tag%d "a"]\n' % n for n in range(2000)) + b"\n*",
    "500 variations": lambda: HEAD + b"(1. d4 " * 600 + b")" * 600 + b" *",
    "half-moves": lambda: HEAD + b"Nf6 Nf3 Ng8 Ng1 " * 13_000 + b"*",
}


class Limits(ToolTest):
    def errors(self, text, after=game(7).encode(), line=4):
        """Those of `text`, once the illegal move in the game after it has been found on its line."""
        text += b"\n\n"
        done = run("validate", "--format", "jsonl", self.file("a.pgn", text + after))
        *findings, last, summary = json_lines(done)
        self.assertEqual((done.returncode, last["code"], last["game"], last["line"]),
                         (1, "illegal-move", summary["games"], text.count(b"\n") + line))
        return [finding for finding in findings if finding["severity"] == "error"]

    def test_each_limit_is_named(self):
        for words, text in PAST_A_LIMIT.items():
            with self.subTest(words):
                (error,) = self.errors(text())
                self.assertEqual((error["code"], error["game"]), ("limit-exceeded", 1))
                self.assertIn(words, error["message"])

    def test_conversion_says_what_it_could_not_carry(self):
        for words, text in PAST_A_LIMIT.items():
            with self.subTest(words):
                done = run("convert", "--to", "jsonl", stdin=text() + b"\n\n" + game(2).encode())
                self.assertEqual([found["source"]["game"] for found in json_lines(done)], [2])
                self.assertIn("1 game past a limit could not be carried into the output", done.err)
                self.assertEqual(done.returncode, 1)

    def test_lines_are_counted_through_a_game_that_is_too_large(self):
        for line_end in (b"\n", b"\r\n"):
            self.assertEqual(len(self.errors(HEAD + (b"{a}" + line_end) * 6 * MILLION + b"*")), 1)

    def test_a_line_of_100_megabytes(self):
        self.assertEqual([error["code"] for error in self.errors(b"a" * 100 * MILLION)], ["limit-exceeded"])

    def test_50000_unclosed_comments(self):
        errors = self.errors(b'[Event "Open"]\n\n1. e4 {never closed *\n\n' * 50_000)
        self.assertEqual([(error["code"], error["line"]) for error in errors],
                         [("unclosed-comment", 4 * n + 3) for n in range(50_000)])

    def test_a_million_brackets_give_at_most_100_findings(self):
        for bracket in (b"(", b")", b"[", b"{", b"}"):
            with self.subTest(bracket):
                self.assertIn(len(self.errors(HEAD + bracket * MILLION + b" *")), range(1, 101))

    def test_long_text_between_games_is_no_game(self):
        for line in (b"\n", b"Some words\n"):
            self.assertEqual(self.errors(b"1. e4 *\n" + line * (18 * MILLION // len(line))), [])

    def test_a_json_object_with_too_many_keys(self):
        keys = b"".join(b'"k%d":0,' % n for n in range(100_000))
        (error,) = self.errors(b"{" + keys + b'"moves":[]}', after=RECORD, line=1)
        self.assertIn("keys", error["message"])

    def test_deep_json(self):
        for closing in (b"]" * MILLION + b"}", b""):
            (error,) = self.errors(b'{"format":1,"moves":' + b"[" * MILLION + closing, after=RECORD, line=1)
            self.assertEqual(error["code"], "limit-exceeded")
            self.assertIn("nested", error["message"])
