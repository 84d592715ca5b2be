"""pgn-stats --report standings, crosstable and teams.

The two tournaments and their tie-breaks are from Mario Held, "Exercises in Tie-Breaking" (FIDE, 2024), and for the
rules of 2026 from the tests of Otto Milvang's TieBreakServer.
"""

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

    def test_a_play_off_changes_only_the_order_of_its_players(self):
        level = ROUND_ROBIN.replace("3:5=1", "3:5=0")
        keys = ("points", "buchholz", "sonneborn_berger", "wins", "performance")
        before = [column(event(level), key) for key in keys]
        self.assertEqual(before[0][:2], [3.5, 3.5])
        for play_off, places in [("\n1:2=½\n2:1=1", [2, 1]), ("\n1:2=1", [1, 2]), ("\n2:1=1\n1:2=1\n2:1=0", [1, 2])]:
            text = event(level + play_off)
            self.assertEqual([column(text, key) for key in keys], before)
            self.assertEqual(column(text, "place")[:2], places)
        unnumbered = event(level) + game(2, 1, "1-0", "1. e4", Event="E", Date="2024.08.01", Round="TB")
        main, play_off = report("standings", stdin=unnumbered)["events"]
        self.assertEqual((main["players"][0]["name"], play_off["stage"], play_off["games"]), ("2", "play-off", 1))

    def test_a_round_that_has_only_begun_is_no_play_off(self):
        main, = report("standings", stdin=event(SWISS + "\n1:3=1"))["events"]
        self.assertEqual((main["rounds"], main["warnings"]), (6, ["the last round has only 2 of the 16 players"]))

    def test_the_longer_of_two_matches_has_no_play_off(self):
        main, = report("standings", stdin=event("1:2=1 3:4=½\n2:1=0 4:3=½\n3:4=1\n4:3=½"))["events"]
        self.assertEqual(main["games"], 6)

    def test_a_knock_out_with_seeds_and_a_match_for_third_place(self):
        matches = [(1, 5, 8, "1"), (1, 6, 7, "½½1"), (2, 1, 5, "1"), (2, 2, 6, "½½½½1"), (2, 3, 9, "1"),
                   (2, 4, 10, "1"), (3, 1, 4, "1"), (3, 2, 3, "½½1"), (4, 1, 2, "1"), (5, 4, 3, "1")]
        for numbered in (True, False):
            text = "".join(game(white, black, RESULTS[result], "1. e4 e5", Round=number if numbered else "?")
                           for number, white, black, results in matches for result in results)
            self.assertEqual(report("standings", stdin=text)["events"][0]["pairing"], "knock-out")
            self.assertEqual(column(text, "place")[:4], [1, 2, 4, 3])

    def test_two_games_a_round_may_have_round_numbers_of_their_own(self):
        rounds = ["1:5=1 2:6=1 3:7=1 4:8=½", "1:2=1 3:4=1 8:5=0 6:7=1", "1:3=½ 2:5=1 6:4=1 7:8=1"]
        text = event("\n".join(line for line in rounds for _ in range(2)))
        self.assertEqual(column(text, "buchholz"), [2 * one for one in column(event("\n".join(rounds)), "buchholz")])

    def test_an_event_that_is_resumed_a_year_later_stays_one(self):
        first = game("A", "B", "1-0", Event="E", Date="2020.03.20", Round="1")
        for number, editions in (("2", 1), ("1", 2)):
            text = first + game("B", "A", "1-0", Event="E", Date="2021.04.19", Round=number)
            self.assertEqual(len(report("standings", stdin=text)["events"]), editions)

    def test_other_points_leave_the_performance_alone(self):
        text = event(ROUND_ROBIN)
        self.assertEqual(column(text, "points", "--points", "3,2,1"), [12, 12, 12, 8, 7, 8])  # 5 lost by forfeit
        self.assertEqual(column(text, "performance", "--points", "3,1,0"), column(text, "performance"))
        for bad in ("3,1", "1,2,3", "a,b,c", "1,1,1", "1,0,-1", "nan,1,0"):
            done = run("stats", "--report", "standings", "--points", bad, stdin=text)
            self.assertEqual((done.returncode, "--points needs" in done.err), (2, True), bad)


class CrossTable(ToolTest):
    def test_a_swiss_shows_each_round(self):
        rows = table("crosstable", stdin=event(SWISS))
        number = {row["name"]: row["number"] for row in rows}
        row = next(row for row in rows if row["name"] == "12")
        self.assertEqual([row[f"round_{n}"] for n in range(1, 6)],
                         [number["4"] + "w0", "bye 1", number["14"] + "w+", "", ""])

    def test_a_page_keeps_names_as_text_and_names_no_folder(self):
        source, page = self.folder / "a.pgn", self.folder / "table.html"
        source.write_text(game("<script>alert(1)</script>", "B & C", "1-0", "1. e4", Event="</title><b>"))
        for name in ("crosstable", "standings", "explorer", "match", "players", "ratings"):
            self.assertEqual(run("stats", source, "--report", name, "-o", page).returncode, 0)
            markup = page.read_text()
            self.assertIn("&lt;script&gt;alert(1)", markup)
            for unwanted in ("<script", "<b>", str(self.folder)):
                self.assertNotIn(unwanted, markup)


def league(matches):
    return "".join(game("x", "y", RESULTS.get(result, "*"), "1. e4 e5", Round=f"{number}.{board}", WhiteTeam=home,
                        BlackTeam=away) for number, home, away, results in matches
                   for board, result in enumerate(results, 1))


class Teams(ToolTest):
    def test_a_swiss_is_ranked_by_sonneborn_berger_without_the_weakest_opponent(self):
        text = league([(1, "A", "D", "1111"), (1, "B", "E", "111½"), (1, "C", "F", "1½½½"),
                       (2, "A", "B", "1100"), (2, "C", "D", "0000"), (2, "E", "F", "1110")])
        teams = report("teams", stdin=text)["events"][0]["teams"]
        # A and B each took 2 points from the other's 3. E took ½ from B, and C 0 from D.
        self.assertEqual([(team["name"], team["match_points"], team["board_points"], team["emgsb"], team["emgsb_cut1"])
                          for team in teams[:5]],
                         [("A", 3, 6, 14, 6), ("B", 3, 5.5, 13, 6), ("E", 2, 3.5, 1.5, 1.5), ("D", 2, 4, 8, 0),
                          ("C", 2, 2.5, 0, 0)])

    def test_a_match_gives_match_points_when_it_is_over(self):
        text = league([(1, "A", "B", "11*"), (2, "B", "A", "½½1")])
        rows = table("teams", "--points", "3,1,0", stdin=text)
        self.assertEqual([(row["name"], row["match_points"], row["board_points"], row["unfinished"]) for row in rows],
                         [("B", "3", "2", "1"), ("A", "0", "3", "1")])
