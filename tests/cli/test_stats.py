"""pgn-stats, as a user runs it."""

import collections
import csv
import io
import json
import statistics

from tools import CASES, SAMPLES, ToolTest, games, run

TOURNAMENT = SAMPLES / "tournament.pgn"
REPORTS = ("summary", "crosstable", "openings", "players")


def report(name, *args, stdin=b""):
    return json.loads(run("stats", "--report", name, "--format", "json", *args, stdin=stdin).out)


def table(name, *args, stdin=b""):
    text = run("stats", "--report", name, "--format", "csv", *args, stdin=stdin).out
    return list(csv.DictReader(io.StringIO(text), strict=True))


def game(white, black, result, moves="", **tags):
    tags.update(White=white, Black=black, Result=result)
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves} {result}\n\n"


class Stats(ToolTest):
    def test_the_summary_accounts_for_every_game(self):
        records, summary = games(CASES), report("summary", CASES)
        lengths = [record["plies"] for record in records if record["valid"]]
        self.assertEqual((summary["games"], summary["valid"]), (len(records), len(lengths)))
        self.assertEqual(sum(summary["results"].values()), len(records))
        self.assertEqual(summary["endings"], collections.Counter(r["ending"] for r in records if "ending" in r))
        self.assertEqual(summary["lengths"]["median"], statistics.median(lengths))
        for part in summary["lengths"]["bins"]:
            self.assertEqual(part["count"], sum(part["from"] <= plies <= part["to"] for plies in lengths))

    def test_the_summary_of_a_tournament(self):
        summary = report("summary", TOURNAMENT)
        self.assertEqual(summary["results"], {"white": 5, "draw": 6, "black": 4, "both_lost": 0, "unfinished": 0})
        self.assertEqual(summary["years"], {"2023": 6, "2024": 9})
        self.assertEqual([summary["ratings"][key] for key in ("count", "min", "max")], [30, 1795, 2105])

    def test_the_cross_table(self):
        # Cortés beat Adler (3½), Berg (1½) and Fujita (½), and drew with Eze (3): 5½ + 1½ = 7.
        rows = table("crosstable", TOURNAMENT)
        self.assertEqual([(row["place"], row["name"][:3], row["points"], row["sonneborn_berger"]) for row in rows],
                         [("1", "Cor", "3.5", "7"), ("2", "Adl", "3.5", "6.5"), ("3", "Dah", "3", "6.25"),
                          ("3", "Eze", "3", "6.25"), ("5", "Ber", "1.5", "3.25"), ("6", "Fuj", "0.5", "0.75")])
        self.assertEqual([rows[0][f"vs_{number}"] for number in range(1, 7)], ["", "1", "0", "0.5", "1", "1"])

    def test_a_double_round_and_a_game_without_names(self):
        text = game("A", "B", "1-0") + game("B", "A", "1/2-1/2") + game("?", "A", "1-0")
        self.assertRegex(run("stats", "--report", "crosstable", stdin=text).out,
                         r"A +× +1 ½ +2 +1½ +0\.75 +1\n(.*\n)+Left out: 1 game")

    def test_scores_follow_the_convention_of_the_game(self):
        for tags, moves, result, points in [({"GameType": 20}, "1. 32-28", "2-0", {"W": 2, "B": 0}),
                                            ({"GameType": 20}, "1. 32-28", "1-1", {"W": 1, "B": 1}),
                                            ({"GameType": 20}, "1. 32-28", "0-1", {"W": 0, "B": 2}),
                                            ({"GameType": 21}, "1. 11-15", "1-0", {"W": 0, "B": 1}),
                                            ({"Variant": "Othello"}, "1. f5", "40-24", {"W": 0, "B": 1}),
                                            ({}, "", "+/-", {"W": 1, "B": 0})]:
            players = report("players", stdin=game("W", "B", result, moves, **tags))["players"]
            self.assertEqual({player["name"]: player["points"] for player in players}, points, result)

    def test_a_record(self):
        text = (game("A", "B", "1-0", WhiteElo=1500, BlackElo=1600) + game("C", "A", "1/2-1/2", WhiteElo=1800)
                + game("A", "C", "*", WhiteElo=1510))
        self.assertEqual(report("players", "--min-games", 3, stdin=text)["players"], [
            {"name": "A", "variant": "chess", "games": 3, "wins": 1, "draws": 1, "losses": 0, "unfinished": 1,
             "points": 1.5, "score": 75, "best_rating": 1510, "opponent_rating": 1700}])

    def test_the_opening_tree_counts_each_line(self):
        lines = collections.defaultdict(list)
        for record in games(TOURNAMENT):
            for plies in range(4):
                lines[" ".join(move["san"] for move in record["moves"][:plies])].append(record["result"])
        self.assertEqual({row["moves"]: (int(row["games"]), int(row["white"]), int(row["black"]))
                          for row in table("openings", TOURNAMENT, "--depth", 3)},
                         {line: (len(ends), ends.count("1-0"), ends.count("0-1")) for line, ends in lines.items()})

    def test_the_tree_scores_for_the_first_mover_and_leaves_out_set_ups(self):
        text = game("W", "B", "1-0", "1. 11-15", GameType=21) + game("W", "B", "*", FEN="4k3/8/8/8/8/8/4P3/4K3 w - -")
        answer = report("openings", stdin=text)
        self.assertEqual(answer["openings"][0]["moves"], [
            {"san": "11-15", "games": 1, "white": 0, "draws": 0, "black": 1, "score": 100, "moves": []}])
        self.assertEqual(answer["left_out"], 1)

    def test_names_stay_text(self):
        text = game("=1+1", "a\x1b[2J", "1-0", Event="\x1b]0;x\x07")
        for name in ("crosstable", "players"):
            self.assertNotIn("\x1b", run("stats", "--report", name, stdin=text).out)
            self.assertEqual([row["name"] for row in table(name, stdin=text)], ["'=1+1", "a\\x1b[2J"])

    def test_every_form_is_the_same_at_any_number_of_threads_and_takes_an_empty_input(self):
        for name in REPORTS:
            for form in ("text", "json", "csv"):
                one, many = (run("stats", CASES, "--report", name, "--format", form, "-j", n) for n in (1, 4))
                self.assertEqual((one.returncode, one.out), (2, many.out))  # one of the files is cut short
                self.assertTrue(run("stats", "--report", name, "--format", form).out.endswith("\n"))

    def test_the_name_of_the_output_chooses_the_form(self):
        run("stats", TOURNAMENT, "-o", self.folder / "a.json")
        self.assertEqual(json.loads((self.folder / "a.json").read_text())["games"], 15)


class WhatGamesTellTogether(ToolTest):
    def test_variations_that_are_left_out_are_counted_with_an_index_too(self):
        path = self.folder / "a.pgn"
        path.write_text(game("A", "B", "*", "1. e4 (1. d4 d5) e5") + game("A", "B", "*", "1. c4"))
        for _ in range(2):
            for args in (["openings"], ["explorer", "--moves", "d4 d5"]):
                self.assertIn("the variations of 1 game are left out", run("stats", path, "--report", *args).err)
            run("index", path)

    def test_a_game_that_both_lost_is_no_win_for_black(self):
        text = game("A", "B", "0-0", "1. e4 e5") + game("A", "B", "1/2-1/2", "1. e4 e5")
        self.assertEqual(report("explorer", stdin=text)["score"], 50)

    def test_an_event_has_the_rules_that_fit_all_its_games(self):
        either = game("A", "B", "*", "1. c3-d4 f6-g5", Event="E")
        # In Russian draughts White would have to take backwards at the end, from e5 over f4.
        czech = game("A", "B", "*", "1. c3-d4 b6-a5 2. d4-c5 d6xb4 3. a3xc5 e7-d6 4. c5xe7 f8xd6 5. e3-d4 f6-g5 "
                                    "6. d4-e5 d6xf4 7. g3xe5 g5-f4 8. b2-a3", Event="E")
        self.assertEqual(report("summary", stdin=either)["variants"], {"russian": 1})
        self.assertEqual(report("summary", stdin=either * 2 + czech)["variants"], {"czech": 3})
        self.assertEqual(len(report("openings", stdin=either + czech)["openings"]), 1)
        numeric = report("openings", "--notation", "numeric", "--min-games", "1", stdin=either + czech)["openings"]
        self.assertEqual([(move["san"], move["games"]) for move in numeric[0]["moves"]], [("22-18", 2)])
