"""pgn-stats --report match and ratings."""

import math
import random

from test_stats import game, report
from tools import ToolTest, run

LINES = ["1. e4 e5 2. Nf3 Nc6 3. Bb5", "1. e4 e5 2. Nf3 Nc6 3. Bc4", "1. e4 c5 2. Nf3 d6 3. d4", "1. d4 d5 2. c4 e6"]


def only_match(text, *args):
    match, = report("match", *args, stdin=text)["matches"]
    return match


class Match(ToolTest):
    def test_pairs_are_counted_even_if_games_ended_out_of_turn(self):
        played = [("A", "B", "1-0", "1. e4", 1), ("A", "B", "1-0", "1. d4", 2), ("B", "A", "0-1", "1. e4", 1),
                  ("B", "A", "1/2-1/2", "1. d4", 2), ("A", "B", "0-1", "1. c4", 3), ("B", "A", "0-1", "1. c4", 3)]
        match = only_match("".join(game(*one[:4], Round=one[4]) for one in played))
        self.assertEqual((match["wins"], match["draws"], match["losses"]), (4, 1, 1))
        self.assertEqual(match["pentanomial"], [0, 0, 1, 1, 1])
        self.assertAlmostEqual(match["elo"], 400 * math.log10(3), 2)
        self.assertAlmostEqual(match["los"], 98.3, 1)  # the pairs lead by 3 / sqrt(2) standard errors

    def test_pairs_are_found_however_the_rounds_are_numbered(self):
        results = [("1-0", "0-1"), ("0-1", "1-0"), ("1-0", "1-0"), ("1-0", "1/2-1/2")]
        games = [(*players, result, line) for line, both in zip(LINES, results)
                 for players, result in zip(("AB", "BA"), both)]
        for number in (lambda at: at + 1, lambda at: at // 2 + 1, lambda at: f"{at // 2 + 1}.{at % 2 + 1}",
                       lambda at: 1, lambda at: "?"):
            texts = [game(*one, Round=number(at)) for at, one in enumerate(games)]
            for order, counts in [(range(8), [1, 0, 1, 1, 1]), ([0, 2, 1, 4, 3, 6, 7, 5], [1, 0, 1, 1, 1]),
                                  ([0, 1, 3, 4, 5, 6, 7], [0, 0, 1, 1, 1])]:
                self.assertEqual(only_match("".join(texts[at] for at in order))["pentanomial"], counts, order)

    def test_a_clean_sweep_has_no_elo_and_other_openings_no_pairs(self):
        match = only_match(game("A", "B", "1-0", "1. e4") + game("B", "A", "0-1", "1. d4"))
        self.assertEqual((match["wins"], {"elo", "elo_low", "elo_high", "pentanomial"} & set(match)), (2, set()))

    def test_losses_on_time_show(self):
        text = game("A", "B", "0-1", "1. e4 e5", Termination="time forfeit") * 2 + game("A", "B", "1-0", "1. e4 e5")
        self.assertEqual(only_match(text)["terminations"], {"time forfeit": 2})
        self.assertIn("time forfeit: 2 games; A lost 2, B lost 0", run("stats", "--report", "match", stdin=text).out)

    def test_the_verdict_of_a_sequential_test(self):
        def verdict(wins, losses, draws):
            text = game("A", "B", "1-0") * wins + game("A", "B", "0-1") * losses + game("A", "B", "1/2-1/2") * draws
            return only_match(text, "--sprt=0,20")["verdict"]

        self.assertEqual([verdict(300, 200, 100), verdict(200, 300, 100), verdict(3, 2, 1), verdict(0, 0, 5)],
                         ["H1", "H0", "continue", "continue"])

    def test_bad_values_are_wrong_usage(self):
        for name, option in [("match", "--sprt=2,0"), ("match", "--sprt=1"), ("match", "--sprt=0,inf"),
                             ("ratings", "--sprt=0,2"), ("ratings", "--anchor=A"), ("ratings", "--anchor=A=x"),
                             ("ratings", "--anchor=Z=0"), ("ratings", "--anchor=A=0"), ("match", "--anchor=A=0")]:
            done = run("stats", "--report", name, option, stdin=game("A", "B", "1-0"))
            self.assertEqual((done.returncode, option.split("=")[0] in done.err), (2, True), option)


class Ratings(ToolTest):
    def test_each_expected_score_is_the_score_made(self):
        chance = random.Random(1)
        # A chain of lopsided matches is the hardest pool to solve.
        played = [(n, n + 1, points) for n in range(30) for points in [1] * 20 + [0.5]]
        played += [(*chance.sample(range(25, 40), 2), chance.choice([0, 0.5, 1])) for _ in range(300)]
        text = "".join(game(f"p{a}", f"p{b}", {0: "0-1", 0.5: "1/2-1/2", 1: "1-0"}[points]) for a, b, points in played)
        rows = report("ratings", stdin=text)["ratings"]
        elo = {int(row["name"][1:]): row["elo"] for row in rows}
        expected = dict.fromkeys(elo, 0.0)
        for a, b, _ in played:
            expected[a] += 1 / (1 + 10 ** ((elo[b] - elo[a]) / 400))
            expected[b] += 1 / (1 + 10 ** ((elo[a] - elo[b]) / 400))
        for row in rows:
            self.assertAlmostEqual(expected[int(row["name"][1:])], row["points"], delta=0.01)
        self.assertAlmostEqual(sum(elo.values()) / 40, 0, delta=0.1)
        self.assertEqual([row["elo"] for row in rows], sorted(elo.values(), reverse=True))

    def test_two_players_have_the_error_of_their_match(self):
        text = (game("A", "B", "1-0") + game("A", "B", "0-1") + game("A", "B", "1/2-1/2") * 2) * 250
        error = 1.96 * math.sqrt(0.125 / 1000) * 4 * 400 / math.log(10)
        anchored = report("ratings", "--anchor", "A=100", stdin=text)["ratings"]
        self.assertEqual([(row["elo"], row["error"]) for row in anchored], [(100, 0), (100, round(error, 1))])
        self.assertAlmostEqual(report("ratings", stdin=text)["ratings"][0]["error"], error / 2, delta=0.1)

    def test_groups_and_perfect_scores_get_no_false_figures(self):
        played = [("A", "B", "1/2-1/2"), ("B", "C", "1/2-1/2"), ("D", "E", "1/2-1/2"), ("A", "D", "1-0"),
                  ("W", "A", "1-0"), ("L", "E", "0-1"), ("X", "Y", "0-0")]
        text = "".join(game(*one) for one in played)
        self.assertEqual([(row["name"], row.get("group"), row.get("elo"), row.get("unrated"))
                          for row in report("ratings", "--anchor", "B=2000", stdin=text)["ratings"]],
                         [("A", 1, 2000, None), ("B", 1, 2000, None), ("C", 1, 2000, None), ("E", 2, 0, None),
                          ("D", 2, 0, None), ("W", None, None, "won every game"), ("L", None, None, "lost every game")])
        self.assertIn("2 groups", run("stats", "--report", "ratings", stdin=text).err)
