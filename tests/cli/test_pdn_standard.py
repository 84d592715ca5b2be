"""PDN export against the writing grammar of PDN 3.0 (doc/grammar.rst in wiegerw/pdn) and its rules for FEN tags."""

import json
import re

from tools import CASES, SAMPLES, ToolTest, games, run

SQUARE = r"(?:[a-j][1-8]|[1-9][0-9]?)"  # the grammar stops at file h, which leaves out its own GameType 41
TOKENS = {
    "": r"\s+|%[^\n]*",
    "T": r'\[[A-Z][a-zA-Z0-9_]* "(?:[^"\\]|\\.)*"\]',
    "M": rf"(?:[0-9]+\.(?:\.\.)?\s+)?{SQUARE}(?:-{SQUARE}|(?:[x:]{SQUARE})+)[!?]*(?![^\s)])",
    "C": r"\{[^}]*\}|\$[0-9]+|/[^/]*/",
    "(": r"\(", ")": r"\)", "*": r"\*",
}
SCANNER = re.compile("|".join(f"({pattern})" for pattern in TOKENS.values()))
MEN = rf"[WB](?:K?{SQUARE}(?:-{SQUARE})?(?:,K?{SQUARE}(?:-{SQUARE})?)*)?"
FEN = re.compile(rf"[WB]:{MEN}:{MEN}(?::[HF+][^ .]*)*")  # lidraughts' counters stay, as they would else be lost


def shape(text):
    """A letter for each token, or where the first text that is no token stands."""
    letters, at = "", 0
    while at < len(text):
        token = SCANNER.match(text, at)
        if not token:
            return f"no token at {text[at:at + 40]!r}"
        letters += list(TOKENS)[token.lastindex - 1]
        at = token.end()
    while "(" in letters and (simpler := re.sub(r"\([MC]+\)", "C", letters)) != letters:
        letters = simpler
    return letters


def essence(game):
    """The tag and the closing word may have had different scales."""
    return game["fen"], {"2-0": "1-0", "0-2": "0-1", "1-1": "1/2-1/2"}.get(game["result"], game["result"])


class Standard(ToolTest):
    def check(self, *inputs):
        read = [game for game in games(*inputs) if game["valid"] and game["fen"][1] == ":"]
        # Where the tag and the closing word disagree, both are kept.
        read = [game for game in read if all("result" not in one["code"] for one in game.get("findings", []))]
        self.assertTrue(read)
        written = run("convert", "--to", "pdn", stdin="".join(json.dumps(game) + "\n" for game in read)).out
        self.assertRegex(shape(written), r"^(T+[MC]*\*)+$")
        for fen in re.findall(r'^\[FEN "(.+)"\]', written, re.M):
            self.assertTrue(FEN.fullmatch(fen), fen)
        back = games(stdin=written)
        self.assertEqual(list(map(essence, back)), list(map(essence, read)))

    def test_our_cases(self):
        self.check(CASES / "draughts", SAMPLES / "draughts.pdn", SAMPLES / "draughts-problem.pdn")

    def test_files_of_other_programs(self):
        self.check(self.corpus("draughts"))

    def test_the_check_can_fail(self):
        self.assertEqual(shape('[A "b"] 1. 32-28! (1. 31-27 {c}) 1... 19-23 *'), "TMCM*")
        for text in ("1. 32-28 2-0", "1. 01-07 *", "1. 32-28 ; c\n*", "1. 32-28 () *"):
            self.assertNotRegex(shape('[A "b"] ' + text), r"^(T+[MC]*\*)+$")
