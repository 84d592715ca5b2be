"""pgn-stats --report standings and match.

The two tournaments and their tie-breaks are from Mario Held, "Exercises in Tie-Breaking" (FIDE, 2024), and for the
rules of 2026 from the tests of Otto Milvang's TieBreakServer.
"""

import math

from test_stats import game, report, table
from tools import ToolTest, run

# Each round's pairings, by the players' numbers. `+` and `-` are forfeits, and player 0 is a bye.
SWISS = """1:9=1 10:2=0 3:11=½ 12:4=0 5:13=0 14:6=1 7:15=1 16:8=½
           13:1=½ 2:7=1 6:3=0 4:0=½ 15:5=1 8:14=1 9:10=0 11:16=0 12:0=1
           1:2=½ 3:8=1 4:13=1 5:11=1 6:0=1 16:7=1 9:0=½ 10:15=0 12:14=+
           15:1=0 2:16=1 4:3=½ 7:5=½ 6:10=1 8:13=1 11:9=+
           1:4=½ 3:2=½ 5:10=1 8:6=0 11:7=1 9:0=1 13:14=0 16:15=1"""
ROUND_ROBIN = """1:5=½ 2:6=1 3:4=1
                 1:2=1 6:3=0 5:4=1
                 3:1=0 2:5=1 4:6=½
                 1:4=0 2:3=½ 5:6=-
                 6:1=0 4:2=0 3:5=1"""
RESULTS = {"1": "1-0", "0": "0-1", "½": "1/2-1/2", "+": "1-0", "-": "0-1"}


def event(rounds, date="2024.08.01"):
    text = ""
    for number, pairings in enumerate(rounds.splitlines(), 1):
        for board, pairing in enumerate(pairings.split(), 1):
            white, black = map(int, pairing[:-2].split(":"))
            played = black > 0 and pairing[-1] not in "+-"
            text += game(white, black or "bye", RESULTS[pairing[-1]], "1. e4" if played else "", Event="E", Date=date,
                         Round=f"{number}.{board}", WhiteElo=2250 - 50 * white, BlackElo=2250 - 50 * black)
    return text


def column(text, key, *args):
    players = report("standings", *args, stdin=text)["events"][0]["players"]
    return [player.get(key) for player in sorted(players, key=lambda player: int(player["name"]))]


class Standings(ToolTest):
    def test_a_swiss_with_byes_forfeits_and_a_withdrawal(self):
        for key, values in {
            "buchholz": [12.5, 13, 15.5, 15, 8.5, 12, 14.5, 13.5, 9, 13, 13.5, 11.5, 14, 11, 12, 12.5],
            "buchholz_cut1": [11, 12, 13, 11.5, 7.5, 11, 12.5, 12, 7.5, 11.5, 12, 9.5, 12, 9, 11, 11],
            "sonneborn_berger": [8, 9.5, 10.5, 9.75, 4.25, 6.5, 3.25, 5.25, 2.25, 1.5, 5.75, 4, 4.25, 4.5, 3.5, 7.25],
            "wins": [2, 3, 2, 2, 2, 3, 1, 2, 1, 1, 2, 2, 1, 2, 2, 3],
            "performance": [1969, 2120, 2089, 2081, 1690, 1813, 1611, 1730, 1175, 1640, 1776, 1250, 1781, 1925, 1788,
                            1969],
        }.items():
            self.assertEqual(column(event(SWISS), key), values, key)

    def test_the_rules_of_2026_cap_an_unplayed_round(self):
        text = event(SWISS, "2026.03.01")
        self.assertEqual([column(text, "buchholz")[n - 1] for n in (4, 11)], [14, 12.5])
        self.assertEqual([column(text, "sonneborn_berger")[n - 1] for n in (4, 6, 11)], [9.25, 6, 4.75])

    def test_the_order_of_the_tie_breaks(self):
        def leaders(*args):
            return [column(event(SWISS), "place", *args)[n - 1] for n in (1, 3, 4, 16)]

        self.assertEqual(leaders(), [4, 2, 3, 5])
        self.assertEqual(leaders("--tiebreaks", "wins,sonneborn_berger"), [5, 3, 4, 2])
        self.assertEqual(leaders("--tiebreaks", "direct_encounter"), [2, 2, 2, 2])

    def test_in_a_round_robin_a_forfeit_is_a_game(self):
        text = event(ROUND_ROBIN)
        self.assertEqual(column(text, "sonneborn_berger"), [9.25, 6.25, 6.25, 4.25, 3.25, 2.25])
        self.assertEqual(column(text, "place", "--tiebreaks", "direct_encounter"), [1, 2, 2, 6, 5, 4])
        self.assertEqual([row["name"] for row in table("standings", stdin=text)], list("123456"))

    def test_warnings(self):
        text = game("Adler, Ruth", "B", "1-0", Round="1") + game("C", "B", "1-0", Round="1.2")
        done = run("stats", "--report", "standings", "--fail-on", "warning",
                   stdin=text + game("Adler,R", "C", "0-1", Round="2"))
        self.assertIn("B is paired twice in round 1", done.err)
        self.assertIn('"Adler,R" and "Adler, Ruth" may be one player', done.err)
        self.assertEqual(done.returncode, 1)
        self.assertNotIn("warning", run("stats", "--report", "standings", stdin=event(SWISS)).err)


class Match(ToolTest):
    def test_pairs_are_counted_even_if_games_ended_out_of_turn(self):
        played = [("A", "B", "1-0", "1. e4", 1), ("A", "B", "1-0", "1. d4", 2), ("B", "A", "0-1", "1. e4", 1),
                  ("B", "A", "1/2-1/2", "1. d4", 2), ("A", "B", "0-1", "1. c4", 3), ("B", "A", "0-1", "1. c4", 3)]
        match, = report("match", stdin="".join(game(*one[:4], Round=one[4]) for one in played))["matches"]
        self.assertEqual((match["wins"], match["draws"], match["losses"]), (4, 1, 1))
        self.assertEqual(match["pentanomial"], [0, 0, 1, 1, 1])
        self.assertAlmostEqual(match["elo"], 400 * math.log10(3), 2)
        self.assertAlmostEqual(match["los"], 91.01, 1)  # 3 / sqrt(5) standard deviations

    def test_a_clean_sweep_has_no_elo_and_other_openings_no_pairs(self):
        match, = report("match", stdin=game("A", "B", "1-0", "1. e4") + game("B", "A", "0-1", "1. d4"))["matches"]
        self.assertEqual((match["wins"], {"elo", "elo_low", "elo_high", "pentanomial"} & set(match)), (2, set()))
