"""pgn-filter's --keep, --loose and --against."""

from tools import SAMPLES, ToolTest, games, run

MOVES = ("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 Nbd2 Bb7 Bc2 Re8 Nf1 Bf8").split()
BEST = ("--unique", "--keep", "best", "--loose")


def copy(site, plies=len(MOVES), more="", result="1-0", **tags):
    tags = {"Site": site, "Date": "2020.01.02", "White": "Adams, Michael", "Black": "Berg, Jonas", **tags}
    heading = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    return f"{heading}\n{' '.join(MOVES[:plies])} {more} {result}\n\n"


def kept(copies, *args):
    return " ".join(game["tags"]["Site"] for game in games(stdin=run("filter", *args, stdin="".join(copies)).out))


class Repeats(ToolTest):
    def test_the_best_copy_stands_where_the_first_did_and_the_list_says_why(self):
        copies = [copy("invalid", more="Ng3 Zz9"), copy("other", White="Eze"), copy("cut", 22, "{note}", "*"),
                  copy("clock", more="{[%clk 0:01:00]}"), copy("notes", more="$1"),
                  copy("best", more="$1", ECO="C95"), copy("same", more="$1", ECO="C95")]
        self.assertEqual(kept(copies, *BEST, "--list-duplicates", self.folder / "list", "--duplicates",
                              self.folder / "dropped.pgn"), "best other")
        self.assertEqual((self.folder / "list").read_text().splitlines(), [
            f"<stdin>: game {number} repeats <stdin>: game 6, which {why}" for number, why in
            ((1, "is valid"), (3, "is longer"), (4, "has more annotation"), (5, "has more tags"), (7, "came first"))])
        self.assertEqual(len(games(self.folder / "dropped.pgn")), 5)

    def test_which_copy_stays_by_default(self):
        copies = [copy("cut", 20), copy("whole"), copy("notes", more="{a}")]
        self.assertEqual(kept(copies, "--unique"), "cut whole")
        self.assertEqual(kept(copies, "--unique", "--keep", "best"), "cut notes")
        self.assertEqual(kept(copies, "--unique", "--loose"), "whole")
        self.assertEqual(kept(copies, "--unique", "--loose", "--keep", "first"), "cut")

    def test_shorter_names(self):
        for name in ("Adams,Mi", "Adams", "Mich Adams", "ADAMS M"):
            self.assertEqual(kept([copy("a"), copy("b", White=name)], *BEST), "a", name)
        for name in ("Adams, Mark", "Adam", "Adamson, Michael", "?", "Adams, Michael2"):
            self.assertEqual(kept([copy("a"), copy("b", White=name)], *BEST), "a b", name)
        self.assertEqual(kept([copy("a", White="Adams"), copy("b"), copy("c", White="Adams, Mark")], *BEST), "a c")

    def test_another_game_with_the_same_opening_is_no_cut_copy(self):
        whole = copy("a", Round="1", UTCTime="10:00:00")
        for other in (copy("b", 19), copy("b", 22, Date="2020.01.04"), copy("b", 22, Round="3"),
                      copy("b", 22, result="1/2-1/2"), copy("b", 22, UTCTime="10:20:00"), copy("b", 22, "a4")):
            self.assertEqual(kept([whole, other], *BEST), "a b", other)
        draws = [copy(site, plies, result="1/2-1/2", Date="2020.??.??") for site, plies in (("a", 26), ("b", 22))]
        self.assertEqual(kept(draws, *BEST), "a b")
        self.assertEqual(kept([copy("cut", 20, result="*"), copy("a"), copy("b", 22, "a4")], *BEST), "a b")

    def test_against_a_base(self):
        base = self.file("base.pgn", copy("base", 22))
        copies = [copy("same", 22), copy("cut", 20), copy("longer"), copy("again")]
        self.assertEqual(kept(copies, "--against", base), "cut longer again")
        self.assertEqual(kept(copies, "--against", base, "--loose"), "longer again")
        self.assertEqual(kept(copies, "--against", base, "--loose", "--unique"), "longer")
        for args in (["--against", self.folder / "none.pgn"], ["--against", base, "-o", base]):
            done = run("filter", *args, stdin=copies[2])
            self.assertEqual((done.returncode, done.out, base.read_text()), (2, "", copy("base", 22)))

    def test_exact_copies_come_out_as_with_plain_unique_in_every_game(self):
        paths = sorted(SAMPLES.glob("*.p[gd]n")) * 2
        for more in ([], ["--to", "json"], ["--limit", "3"], ["--count"]):
            self.assertEqual(run("filter", *paths, *BEST, *more).out, run("filter", *paths, "--unique", *more).out)
        run("filter", *paths, *BEST, "--split-by", "variant", "-o", self.folder / "a")
        run("filter", *paths, "--unique", "--split-by", "variant", "-o", self.folder / "b")
        self.assertEqual(*({path.name: path.read_bytes() for path in (self.folder / n).iterdir()} for n in "ab"))

    def test_what_both_records_state_keeps_games_apart(self):
        first = {"Event": "Cup", "Round": "3.1", "UTCTime": "09:05:30", "EndTime": "09:30:00", "Board": "2",
                 "Link": "https://example.org/game/1", "GameId": "abcd"}
        others = [{"Date": "2020.01.03"}, {"Date": "2020.02.??"}, {"Round": "4"}, {"Round": "3.3"}, {"Board": "3"},
                  {"UTCTime": "09:05:31"}, {"EndTime": "10:30"}, {"Link": "https://example.org/game/2"},
                  {"GameId": "abce"}, {"result": "0-1"}, {"Event": "League", "Round": "5"}]
        same = [{"Date": "2020.??.??"}, {"Date": "2020-01-02"}, {"Round": "03"}, {"Round": "?"}, {"UTCTime": "9:05"},
                {"Link": "http://www.example.org/game/1/"}, {"Link": "https://example.com/7"}, {"result": "*"},
                {"Event": "The Cup 2020", "Round": "3.7"}]
        for args in (["--unique"], BEST):
            for change in others + same:
                self.assertEqual(kept([copy("a", **first), copy("b", **{**first, **change})], *args),
                                 "a b" if change in others else "a", (change, args))

    def test_a_result_is_never_lost(self):
        copies = [copy("live", result="*", more="{[%clk 0:01:00]}"), copy("final"), copy("again")]
        self.assertEqual(kept(copies, "--unique"), "live final")
        self.assertEqual(kept(copies, "--keep", "first"), "live")
        self.assertEqual(kept(copies, "--loose"), "final")
        self.assertEqual(kept(copies, *BEST), "final")
        self.assertEqual(kept(copies[1:2], "--against", self.file("base.pgn", copies[0])), "final")

    def test_lessons_with_the_same_moves_differ_by_their_text(self):
        for plies, move in ((0, ""), (0, "--"), (4, "")):
            pages = [copy(site, plies, f"{move} {{Page {number}}}", "*") for site, number in zip("abc", (1, 2, 1))]
            for args in (["--unique"], BEST):
                self.assertEqual(kept(pages, *args), "a b", (plies, move))

    def test_many_games_of_two_players_with_the_same_moves(self):
        copies = [copy("a", Round=number) for number in range(200)]
        for args in (["--unique"], BEST):
            self.assertEqual(run("filter", "-c", *args, stdin="".join(copies * 2)).out, "200\n")

    def test_a_file_of_the_base_does_not_repeat_itself(self):
        old = self.file("base/old.pgn", copy("old"))
        new = self.file("base/new.pgn", copy("known") + copy("new", White="Eze"))
        outside = self.file("outside.pgn", copy("outside", White="Eze"))
        base = ("--against", self.folder / "base")
        self.assertEqual(kept([], new, outside, *base), "new")
        self.assertEqual(kept([], old, new, *base), "old known new")
        (self.folder / "empty").mkdir()
        self.assertEqual(kept([], old, "--against", self.folder / "empty"), "old")
