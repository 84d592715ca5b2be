"""pgn-annotate, with real engines and with a scripted one."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from tools import SAMPLES, ToolTest, command, games, json_lines, run

FOOL = "1. f3 e5 2. g4 Qh4# 0-1\n\n"
UNKNOWN = "1. a3 {Mine.} a6 *\n\n"  # the scripted engine goes wrong here
LEGAL = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0\n\n"
AUTHORED = """[Annotator "Me"] [ECO "Z99"]
{Intro} 1. f3 $1 {Bold.} {[%clk 0:01:00]} (1. d4 d5) {Or so.} 1... e5 {[%eval 9.5]} 2. g4 $19 (2. Nc3 {Safe.}) Qh4# 0-1
"""


def flat(text):
    return " ".join(text.split())


def as_pgn(text):
    return run("convert", "--to", "pgn", stdin=text).out


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def eventually(condition):
    for _ in range(1000):
        if condition():
            return True
        time.sleep(0.02)
    return False


class Facts(ToolTest):
    def test_every_sample_stays_valid_and_a_second_run_changes_nothing(self):
        for sample in sorted(SAMPLES.glob("*.p[gd]n")):
            with self.subTest(sample.name):
                first = run("annotate", sample)
                self.assertEqual(first.returncode, 0, first.err)
                self.assertEqual(run("annotate", stdin=first.out).out, first.out)
                self.assertEqual([(game["fen"], str(game["plies"])) for game in games(sample)],
                                 [(game["fen"], game["tags"]["PlyCount"]) for game in games(stdin=first.out)])

    def test_an_invalid_game_passes_through_unchanged(self):
        broken = '[White "A"]\n\n1.e4   e5 2.Ke3 *'
        done = run("annotate", stdin=broken)
        self.assertEqual((done.returncode, done.out), (1, broken + "\n\n"))

    def test_the_usual_book_agrees_with_pgn_extract(self):
        text = "1. c4 e6 2. Nc3 Nf6 3. d4 Bb4 4. Qc2 *\n\n1. Nf3 c5 2. e4 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 *\n"
        peer = subprocess.run([self.program("pgn-extract"), "-s", "-e/usr/share/pgn-extract/eco.pgn"],
                              input=text.encode(), capture_output=True).stdout
        ours, theirs = ([(game["tags"]["ECO"], game["tags"]["Opening"]) for game in games(stdin=pgn)]
                        for pgn in (run("annotate", stdin=text).out, peer))
        self.assertEqual(ours, theirs)
        self.assertEqual([eco for eco, _ in ours], ["E32", "B90"])

    def test_a_folder_of_tables_is_one_book(self):
        self.file("book/a.tsv", "eco\tname\tpgn\nA00\tBarnes Opening\t1. f3\n")
        self.file("book/c.tsv", "eco\tname\tpgn\nC41\tPhilidor Defense\t1. e4 e5 2. Nf3 d6\n")
        self.file("book/README.md", "Not a book.")
        done = run("annotate", "--openings", self.folder / "book", "--to", "jsonl", stdin=FOOL + LEGAL)
        self.assertEqual([game["tags"]["Opening"] for game in json_lines(done)], ["Barnes Opening", "Philidor Defense"])

    def test_the_book_of_lichess_is_read(self):
        done = run("annotate", "--openings", self.corpus("openings"), stdin=FOOL)
        self.assertIn('[Opening "Barnes Opening: Fool\'s Mate"]', done.out)

    def test_wrong_usage_is_refused(self):
        for args, words in [(["--openings", "absent.tsv"], "absent.tsv: "), (["--depth", 3], "need --engine"),
                            (["--engine", "x", "--option", "Hash=1\nquit"], "control character")]:
            done = run("annotate", *args, stdin=FOOL)
            self.assertEqual((done.returncode, done.out), (2, ""))
            self.assertIn(words, done.err)


class Scripted(ToolTest):
    def setUp(self):
        super().setUp()
        source = Path(__file__).with_name("scripted_engine.py").read_text()
        self.engine = self.file("an engine; $x", f"#!{sys.executable} -S\n{source}")
        self.engine.chmod(0o755)
        self.log = self.folder / "log"

    def environment(self, fault):
        return {**os.environ, "FAULT": fault, "LOG": str(self.log)}

    def annotate(self, text, *args, fault=""):
        return run("annotate", "--engine", self.engine, "-j1", *args, stdin=text, env=self.environment(fault))

    def pids(self):
        path = self.folder / "log.pids"
        return path.read_text().split() if path.exists() else []

    def assert_none_left(self):
        self.assertTrue(self.pids())
        self.assertTrue(eventually(lambda: not any(map(is_running, self.pids()))))

    def test_the_conversation_follows_the_protocol(self):
        self.annotate(FOOL, "--option", "hash=32", "--nodes", 500)
        searches = [line for moves in ["", " moves f2f3", " moves f2f3 e7e5", " moves f2f3 e7e5 g2g4"]
                    for line in ("position startpos" + moves, "go nodes 500")]
        self.assertEqual(self.log.read_text().splitlines(),
                         ["uci", "setoption name Hash value 32", "isready", "setoption name Clear Hash", "ucinewgame",
                          "isready", *searches, "quit"])

    def test_scores_become_evaluations_marks_and_lines(self):
        game, = json_lines(self.annotate(FOOL, "--to", "jsonl"))
        moves = game["moves"]
        self.assertEqual([move.get("eval") for move in moves], [{"cp": -60}, {"cp": -200}, {"mate": -1}, None])
        self.assertEqual([move.get("nags") for move in moves], [[6], None, [4], None])
        self.assertEqual([(move["san"], move["uci"]) for move in moves[0]["variations"][0]["moves"]],
                         [("e4", "e2e4"), ("e5", "e7e5")])
        self.assertEqual([game["tags"][name] for name in ("WhiteACPL", "BlackACPL", "BlackAccuracy")],
                         ["440", "0", "100"])

    def test_the_authors_work_stays(self):
        out = flat(self.annotate(AUTHORED).out)
        for kept in ['[Annotator "Me"] [ECO "Z99"]', "{Intro} 1. f3 $1 {Bold.}",
                     "{[%eval -0.6] [%clk 0:01:00]} (1. d4 d5) {Or so.} (1. e4 e5", "{[%eval 9.5]} 2. g4 $4 $19",
                     "{[%eval #-1]} (2. Nc3 {Safe.}) 2... Qh4#"]:
            self.assertIn(kept, out)

    def test_a_verdict_beside_other_scores_names_its_engine_and_quotes_none(self):
        out = flat(self.annotate(AUTHORED).out)
        self.assertIn("Inaccuracy, from ", out)
        self.assertIn("Blunder (??), according to ", out)

    def test_a_second_run_gives_the_same_bytes(self):
        first = self.annotate(AUTHORED + FOOL).out
        self.assertEqual(self.annotate(first).out, first)
        self.assertEqual(run("annotate", stdin=first).out, first)
        for form in ("json", "pdn"):
            other = self.annotate(AUTHORED + FOOL, "--to", form).out
            self.assertEqual(self.annotate(other).out, as_pgn(other))
        self.assertEqual(self.annotate(run("convert", stdin=first).out).out, first)

    def test_a_second_run_replaces_an_older_review(self):
        first = flat(self.annotate(FOOL).out)
        older = first.replace("-0.6]", "7.0]").replace("$6", "$2").replace("Inaccuracy (?!)", "Mistake (?)")
        self.assertEqual(flat(self.annotate(older.replace("(1. e4 e5", "(1. d4 d5")).out), first)

    def test_a_line_that_the_author_has_taken_up_stays(self):
        edited = flat(self.annotate(FOOL).out).replace("(1. e4 e5", "(1. d4 $1 d5")
        self.assertIn("(1. d4 $1 d5", flat(self.annotate(edited).out))

    def test_a_fault_costs_only_its_game(self):
        for fault, words in [("exit", "ended with status 3"), ("signal", "died of signal 15"),
                             ("hang", 'did not answer "go" in time'), ("babble", "[2Jlorem ipsum"),
                             ("endless", "a line that has no end"), ("illegal", '"e2e5", which is no legal move'),
                             ("none", "found no move"), ("scoreless", "no score")]:
            with self.subTest(fault):
                done = self.annotate(UNKNOWN + FOOL, "--timeout", 2 if fault in ("hang", "babble") else 60, fault=fault)
                self.assertEqual(done.returncode, 2)
                self.assertIn(":1: game 1: the engine", done.err)
                self.assertIn(words, done.err)
                self.assertNotIn("\x1b", done.err)
                self.assertTrue(done.out.startswith(as_pgn(UNKNOWN)))
                self.assertIn("[%eval #-1]", done.out)
                self.assert_none_left()

    def test_every_game_after_a_failure_gets_a_new_engine(self):
        done = self.annotate(UNKNOWN * 5 + FOOL, fault="exit")
        self.assertEqual((done.returncode, len(self.pids())), (2, 6))
        self.assertTrue(done.out.startswith(as_pgn(UNKNOWN * 5)))
        self.assertIn("[%eval #-1]", done.out)
        self.assertIn("5 games written without new notes", done.err)

    def test_an_engine_that_cannot_begin_is_reported_once(self):
        for args, fault, words in [(["--timeout", 2], "stranger", 'it printed "usage: not an engine"'),
                                   (["--option", "Hush=1"], "", 'has no option "Hush"'),
                                   (["--option", "Hash=65"], "", "wants a number from 1 to 64 for Hash")]:
            done = self.annotate(FOOL * 2, *args, fault=fault)
            self.assertEqual((done.returncode, done.out, done.err.count(words)), (2, as_pgn(FOOL * 2), 1))
            self.assert_none_left()

    def test_a_missing_engine_loses_no_game(self):
        done = run("annotate", "--engine", "no-such-engine", stdin=FOOL)
        self.assertEqual((done.returncode, done.out), (2, as_pgn(FOOL)))
        self.assertIn('"no-such-engine" cannot be started: no such file', done.err)

    def test_games_that_the_engine_lacks_do_not_stop_the_others(self):
        others = '[Variant "Atomic"] 1. e4 *\n\n' * 4 + '[Variant "Chess960"] 1. e4 *\n\n'
        done = self.annotate(others + FOOL)
        self.assertEqual((done.returncode, done.err.count("does not play atomic")), (2, 1))
        self.assertIn("does not play chess960\n", done.err)
        self.assertEqual(done.out, as_pgn(others) + self.annotate(FOOL).out)

    def test_an_engine_that_will_not_quit_is_killed(self):
        self.assertEqual(self.annotate(FOOL, fault="stay").returncode, 0)
        self.assert_none_left()

    def test_a_signal_ends_the_engine_and_its_children(self):
        args = command("annotate", "--engine", self.engine, self.file("game.pgn", UNKNOWN))
        with subprocess.Popen(args, env=self.environment("hang"), stdout=subprocess.DEVNULL,
                              preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as tool:
            self.assertTrue(eventually(lambda: len(self.pids()) == 2))
            tool.send_signal(signal.SIGINT)
        self.assertEqual(tool.returncode, -signal.SIGINT)
        self.assert_none_left()


class RealEngines(ToolTest):
    def annotate(self, engine, *args, stdin=""):
        self.program(engine)
        done = run("annotate", "--engine", engine, *args, stdin=stdin)
        self.assertEqual(done.returncode, 0, done.err)
        return done.out

    def test_taking_the_queen_in_legals_mate_is_a_blunder(self):
        game, = games(stdin=self.annotate("stockfish", "--depth", 8, "--option", "MultiPV=3", stdin=LEGAL))
        move = game["moves"][9]
        self.assertEqual((move["san"], move["nags"], move["eval"]), ("Bxd1", [4], {"mate": 2}))
        self.assertGreater(int(game["tags"]["WhiteAccuracy"]), int(game["tags"]["BlackAccuracy"]))

    def test_threads_and_earlier_games_change_nothing(self):
        for limit in (["--depth", 6], ["--nodes", 2000]):
            alone = self.annotate("stockfish", *limit, stdin=LEGAL + FOOL)
            for threads in ("-j1", "-j3"):
                self.assertEqual(self.annotate("stockfish", *limit, threads, stdin=(LEGAL + FOOL) * 2), alone * 2)

    def test_castling_null_moves_and_stalemate(self):
        text = """[Variant "Chess960"] [FEN "3rkr2/3p1p2/8/8/8/8/8/1R4KR w H - 0 1"] 1. O-O Ke7 2. Rfe1+ *
            [FEN "7k/8/8/5Q2/8/8/8/K7 w - - 0 1"] 1. Ka2 -- 2. Qg6 1/2-1/2"""
        shuffled, stalemate = games(stdin=self.annotate("stockfish", "--depth", 8, stdin=text))
        self.assertTrue(all("eval" in move for move in shuffled["moves"] + stalemate["moves"]))
        self.assertEqual((stalemate["moves"][2]["eval"], stalemate["moves"][2]["nags"]), ({"cp": 0}, [4]))
        self.assertNotIn("BlackAccuracy", stalemate["tags"])

    def test_variants_and_xiangqi(self):
        samples = games(SAMPLES / "variants.pgn", SAMPLES / "xiangqi.pgn")
        text = json.dumps([game for game in samples if game["variant"] != "atomic"])  # which older releases lack
        out = self.annotate("fairy-stockfish", "--depth", 4, "-j1", stdin=text)
        self.assertEqual(self.annotate("fairy-stockfish", "--depth", 4, "-j2", stdin=text), out)
        self.assertEqual(len(games(stdin=out)), len(samples) - 1)
        for game in games(stdin=out):
            self.assertTrue(game["valid"] and "eval" in game["moves"][0], game["tags"])

    def test_pgn_extract_reads_a_review(self):
        out = self.annotate("stockfish", "--depth", 6, stdin=LEGAL + AUTHORED)
        peer = subprocess.run([self.program("pgn-extract"), "-s"], input=out.encode(), capture_output=True)
        self.assertEqual((peer.stderr, peer.stdout.count(b"[%eval")), (b"", out.count("[%eval")))


class OpeningTables(ToolTest):
    def test_a_table_as_a_spreadsheet_saves_it(self):
        for table in ['"eco"\t"name"\t"pgn"\r"B00"\t"Pawn, ""King"""\t"1. e4"\r',
                      '\ufeffPGN;Name;ECO;Note\r\n1. e4;"Pawn, ""King""";B00;\r\n;;;\r\n',
                      'name,eco,pgn\n"Pawn, ""King""",B00,1. e4\n', '"B00"\t"Pawn, ""King"""\t"1. e4"\n',
                      'sep=,\neco,name,pgn\nB00,"Pawn, ""King""",1. e4\n',
                      'Openings, club [2024]\n\neco;name;pgn\nB00;"Pawn, ""King""";1. e4\n',
                      'Openings,,\nB00,"Pawn, ""King""",1. e4\n']:
            (self.folder / "book.csv").write_bytes(table.encode())
            game, = games(stdin=run("annotate", "--openings", self.folder, stdin="1. e4 *").out)
            self.assertEqual((game["tags"]["ECO"], game["tags"]["Opening"]), ("B00", 'Pawn, "King"'), table)
