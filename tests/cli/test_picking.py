"""--unique-by and samples, against the same choice made here from all rows."""

import csv
import io

from tools import SAMPLES, ToolTest, run

TOURNAMENT = SAMPLES / "tournament.pgn"


def rows(*args):
    return list(csv.DictReader(io.StringIO(run("filter", "--to", "csv", *args).out)))


def firsts(all_rows, *names):
    seen = {}
    for row in all_rows:
        seen.setdefault(tuple(row[name] for name in names), row)
    return list(seen.values())


class UniqueBy(ToolTest):
    def test_the_first_game_of_each_value_stays(self):
        args = [SAMPLES, "--columns", "file,game,variant,result,ECO"]
        for names in (["variant"], ["ECO", "result"]):
            for more in ([], ["--keep", "best"]):
                self.assertEqual(rows(*args, *more, "--unique-by", ",".join(names)), firsts(rows(*args, *more), *names))

    def test_the_first_row_of_each_value_stays(self):
        args = [SAMPLES, "--rows", "moves", "--columns", "file,game,ply,key,san,result,comment"]
        for names in (["key"], ["san", "result"]):
            for more in ([], ["--pattern", "capture", "--variations"], ["--sample", 9], ["--limit", 5]):
                expected = firsts(rows(*args, *more), *names)
                self.assertEqual(rows(*args, *more, "--unique-by", ",".join(names)), expected)
                self.assertEqual(run("filter", *args, *more, "-c", "--unique-by", ",".join(names)).out,
                                 f"{len(expected)}\n")

    def test_rows_that_wait_in_a_file_keep_their_order(self):
        game = " ".join(["Nf3 Nf6 Ng1 Ng8"] * 250)
        rounds = [*range(1060), 1055, 3, 1060]  # more than 2^20 distinct rows
        games = self.file("long.pgn", "".join(f'[Round "{number}"]\n\n{game} *\n\n' for number in rounds))
        done = run("filter", games, "--rows", "moves", "--columns", "game,ply", "--unique-by", "Round,ply")
        expected = "".join(f"{number},{ply}\n" for number in [*range(1, 1061), 1063] for ply in range(1, 1001))
        self.assertTrue(done.out == "game,ply\n" + expected)

    def test_a_misspelled_tag_drops_nothing_in_place(self):
        games = self.file("a.pgn", TOURNAMENT.read_bytes())
        self.assertEqual(run("filter", games, "--unique-by", "Whtie", "--in-place").returncode, 2)
        self.assertEqual(games.read_bytes(), TOURNAMENT.read_bytes())
        run("filter", games, "--unique-by", "Round", "--in-place")
        self.assertEqual([row["Round"] for row in rows(games)], ["1", "2", "3", "4", "5"])


class Samples(ToolTest):
    def test_a_share_is_the_same_in_shards_and_on_any_threads(self):
        games = self.file("a.pgn", "1. e4 *\n\n" * 20000)
        args = [games, "--columns", "game", "--sample", "2.5%"]
        drawn = rows(*args)
        self.assertAlmostEqual(len(drawn), 500, delta=90)  # four standard deviations
        self.assertEqual(rows(*args, "-j", 1), drawn)
        self.assertEqual(rows(*args, "--shard", "1/2") + rows(*args, "--shard", "2/2"), drawn)
        self.assertNotEqual(rows(*args, "--seed", 1), drawn)

    def test_copies_do_not_raise_the_chance_of_a_game(self):
        args = ["--unique", "--sample", "50%"]
        copies = self.file("a.pgn", (TOURNAMENT.read_bytes() + b"\n") * 4)
        self.assertEqual(rows(copies, *args), rows(TOURNAMENT, *args))

    def test_rows_are_drawn_in_their_order(self):
        args = [TOURNAMENT, "--rows", "moves"]
        every, drawn = rows(*args), rows(*args, "--sample-rows", 40)
        self.assertEqual(len(drawn), 40)
        self.assertEqual([row for row in every if row in drawn], drawn)
        self.assertGreater(len({row["game"] for row in drawn}), 8)
        self.assertEqual(rows(*args, "--sample-rows", 1000), every)

    def test_bad_values_are_wrong_usage(self):
        for args, cause in (("--sample 0", "neither"), ("--sample 101%", "neither"), ("--sample nan%", "neither"),
                            ("--sample 0.5", "neither"), ("--sample-rows 5", "rows of moves"),
                            ("--unique-by key", "field of a move"), ("--unique-by ECO,", "neither a tag"),
                            ("--unique-by ECO --shard 1/2", "all games"),
                            ("--rows moves --sample-rows 5 --shard 1/2", "all games")):
            done = run("filter", TOURNAMENT, *args.split())
            self.assertEqual((done.returncode, done.out), (2, ""), args)
            self.assertIn(cause, done.err)
