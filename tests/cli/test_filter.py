"""pgn-filter, as a user runs it."""

import csv
import gzip
import io
import json
import re
import resource
import signal
import subprocess
import time

from tools import CASES, SAMPLES, ToolTest, command, games, json_lines, run

TOURNAMENT = SAMPLES / "tournament.pgn"
BROKEN = '[White "A"]\n[Black "B"]\n\n1. e4 e5 2. Ke3 {} *\n\n'


def game(moves="1. e4 e5 *", **tags):
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves}\n\n"


def count(*args, stdin=b""):
    return int(run("filter", "--count", *args, stdin=stdin).out)


class Searching(ToolTest):
    def test_matches_come_out_as_they_were_written(self):
        odd = game("1.e2-e4   e5 {as  it was}\n2.Sf3 *", White="A")
        self.assertEqual(run("filter", "--where", "White = A", stdin=game(White="B") + odd).out, odd)
        dos = odd.replace("\n", "\r\n")
        self.assertEqual(run("filter", stdin=dos * 2).out, dos * 2)

    def test_every_game_reads_back_the_same_from_one_file(self):
        forfeit = self.file("forfeit.pgn", '[White "A"]\n[Result "1-0"]\n')
        folders = ("chess", "draughts", "fairy", "othello", "repair", "variants", "xiangqi")
        inputs = [forfeit, *(CASES / name for name in folders)]
        before, after = games(*inputs), games(stdin=run("filter", *inputs).stdout)
        self.assertEqual(*([(g["tags"], g["result"], g["plies"], g["valid"]) for g in it] for it in (before, after)))

    def test_findings_and_status_concern_the_games_that_were_checked(self):
        text = BROKEN + game(White="C")
        done = run("filter", "--where", "plies < 9 and White = C", stdin=text)
        self.assertEqual((done.returncode, done.out), (0, game(White="C")))
        self.assertIn("2 games in 1 file, 1 checked: 1 valid, 0 invalid", done.err)
        done = run("filter", "--where", "not valid", stdin=text)
        self.assertEqual((done.returncode, done.out), (1, BROKEN))
        self.assertIn("error[illegal-move]", done.err)

    def test_a_search_and_its_inverse_hold_every_game_once(self):
        total = len(games(CASES))
        for search in (["--where", "Event ~ 'e'"], ["--where", "Event ~ 'e' or plies > 9"], ["--moves", "e4"],
                       ["--where", "Event ~ 'e'", "--material", "KQ*R*B*N*P*vKR*B*N*P*"]):
            found = count(CASES, *search)
            self.assertTrue(0 < found < total, search)
            self.assertEqual(found + count(CASES, "-v", *search), total, search)

    def test_searches_serve_every_game_in_a_mixed_folder(self):
        for record in games(SAMPLES):
            found = json_lines(run("filter", SAMPLES, "--position", record["fen"], "--to", "jsonl"))
            self.assertIn(record, found)

    def test_a_position_is_found_after_a_king_has_begun_to_count_its_moves(self):
        text = '[Variant "Frisian"]\n[FEN "W:WK46,50:B1,2"]\n\n1. 46-41 1-6 *\n'
        self.assertEqual(run("filter", "-c", "--position", "W:WK41,50:B2,6", stdin=text).out, "1\n")

    def test_a_mistake_is_shown_with_a_caret(self):
        done = run("filter", "--where", "WhiteElo >= and plies < 40", TOURNAMENT)
        self.assertEqual((done.returncode, done.out), (2, ""))
        self.assertEqual(done.err.splitlines(), ["pgn-filter: --where: expected a value",
                                                 "  WhiteElo >= and plies < 40", "              ^^^"])

    def test_a_search_that_can_find_nothing_says_so(self):
        for option, value, words in [("--position", "8/8/8 w - -", "3 ranks"), ("--material", "KRP", "one v"),
                                     ("--position", "8/8/8/8/8/8/p7/7R w - - 0 1", "no king"),
                                     ("--moves", "1. e4 e5 2. Ke3", "2. Ke3 is illegal")]:
            done = run("filter", TOURNAMENT, option, value, "-o", self.folder / "out.pgn")
            self.assertEqual(done.returncode, 2)
            self.assertIn(words, done.err)
            self.assertEqual(list(self.folder.iterdir()), [])
        self.assertIn("no game has a tag named WhiteELo2", run("filter", TOURNAMENT, "--where", "WhiteELo2 > 1").err)


class Formats(ToolTest):
    def test_the_name_of_the_output_chooses_what_pgn_convert_would_write(self):
        for ending in ("json", "jsonl", "csv", "epd", "html"):
            ours, theirs = self.folder / f"a.{ending}", self.folder / f"b.{ending}"
            run("filter", CASES, "-o", ours)
            run("convert", CASES, "-o", theirs)
            if ending != "html":  # a page lists its games' rules as it meets them
                self.assertEqual(ours.read_bytes(), theirs.read_bytes(), ending)
        self.assertEqual(ours.stat().st_size, theirs.stat().st_size)

    def test_no_match_is_still_a_whole_document(self):
        self.assertEqual(json.loads(run("filter", TOURNAMENT, "--where", "Round = 9", "--to", "json").out), [])

    def test_json_stays_json_unless_another_format_is_named(self):
        for form, parse in (("json", lambda done: json.loads(done.out)), ("jsonl", json_lines)):
            path = self.file(f"in.{form}", run("convert", TOURNAMENT, "--to", form).stdout)
            found = parse(run("filter", path, "--where", "Round = 2"))
            self.assertEqual([g["tags"]["Round"] for g in found], ["2"] * 3)
        piped = json_lines(run("filter", "--where", "Round = 2", stdin=path.read_bytes()))
        self.assertEqual([g["source"]["line"] for g in piped], [4, 5, 6])
        bare = '{"format": 1, "variant": "atomic", "moves": [{"san": "e4"}]}'
        self.assertIn('[Variant "Atomic"]\n\n1. e4 *', run("filter", "--to", "pgn", stdin=bare).out)


class Repeats(ToolTest):
    def test_a_repeat_has_the_same_start_moves_and_players(self):
        first = game("1. e4 e5 2. Nf3 1-0", White="Müller, Anna", Black="Berg, Jonas")
        others = (game("1. e4 e5 2. Nf3 *", White="Müller, Astrid", Black="Berg, Jonas")
                  + game("1. e4 e5 2. Nf3 *", Black="Müller, Anna", White="Berg, Jonas")
                  + game("1. Nf3 e5 2. e4 *", White="Müller, Anna", Black="Berg, Jonas")
                  + game("1. e4 e5 2. Nf3 *", White="Müller, Anna", Black="Berg, Jonas", Variant="Atomic"))
        repeat = game("1. e2e4 {!} e5 (c5) 2. Sf3 1-0", White="Anna MULLER", Black="Berg,J.", Event="Other")
        self.file("a.pgn", game(White="X") + first)
        self.file("b.pgn", others + repeat)
        done = run("filter", "a.pgn", "b.pgn", "--duplicates", "d.pgn", "--list-duplicates", "d.txt", cwd=self.folder)
        self.assertEqual(done.out, game(White="X") + first + others)
        self.assertEqual((self.folder / "d.pgn").read_text(), repeat)
        self.assertEqual((self.folder / "d.txt").read_text(), "b.pgn: game 5 repeats a.pgn: game 2\n")

    def test_an_invalid_game_repeats_only_its_own_text(self):
        distinct = BROKEN + BROKEN.replace("{}", "Nc6") + game(White="A", Black="B")
        self.assertEqual(run("filter", "--unique", stdin=distinct + BROKEN.replace(" e5", "\ne5")).out, distinct)

    def test_forfeits_in_different_rounds_are_different_games(self):
        text = "".join(game("1-0", White="A", Black="B", Round=number) for number in (1, 2, 1))
        self.assertEqual(count("--unique", stdin=text), 2)

    def test_a_written_pass_changes_nothing(self):
        moves = "d3 c3 b3 b2 f5 a3 a1 c1 {} e3 *"
        text = "".join(game(moves.format(word), Variant="Othello") for word in ("", "pass"))
        done = run("filter", "--unique", "--count", stdin=text)
        self.assertEqual((done.returncode, done.out), (0, "1\n"), done.err)

    def test_the_first_copy_is_kept_at_any_number_of_threads(self):
        texts = [game(White=f"Player {number % 7001}", Annotator=number) for number in range(20_000)]
        for threads in (1, 5):
            self.assertEqual(run("filter", "--unique", "-j", threads, stdin="".join(texts)).out, "".join(texts[:7001]))


class Splitting(ToolTest):
    def split(self, *args, **options):
        return run("filter", "-o", self.folder / "parts", "--split-by", *args, **options)

    def parts(self):
        return {path.name: path.read_text() for path in (self.folder / "parts").iterdir()}

    def test_names_are_safe_and_distinct(self):
        names = {"../up": "up", "a/b": "a_b", "a:b": "a_b~2", "A B": "A_B~3", "-rf": "rf", "con": "_con",
                 "?": "unknown", "..": "unknown~2", "Zoë\x1b[1m": "Zoë_1m", "x" * 300: "x" * 120}
        self.split("Event", stdin="".join(game(Event=value) for value in names) * 2)
        self.assertEqual(self.parts(), {f"{name}.pgn": game(Event=value) * 2 for value, name in names.items()})
        self.assertEqual([path.name for path in self.folder.iterdir()], ["parts"])

    def test_by_number(self):
        self.split(4, TOURNAMENT)
        parts = sorted(self.parts().items())
        self.assertEqual([(name, text.count("[Event")) for name, text in parts],
                         [("000001.pgn", 4), ("000002.pgn", 4), ("000003.pgn", 4), ("000004.pgn", 3)])
        self.assertEqual("".join(text for _, text in parts), TOURNAMENT.read_text() + "\n")

    def test_each_part_is_a_whole_document(self):
        self.split("player", TOURNAMENT, "--to", "json")
        self.assertEqual([len(json.loads(text)) for text in self.parts().values()], [5] * 6)
        self.split("year", TOURNAMENT, "--to", "csv")
        self.assertEqual(len(list(csv.DictReader(io.StringIO(self.parts()["2023.csv"])))), 6)

    def test_more_values_than_file_handles_and_more_text_than_is_held(self):
        texts = [game("1. e4 {" + "long " * 4000 + "} *", Round=number % 300, Board=number) for number in range(1200)]
        done = self.split("Round", stdin="".join(texts),
                          preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (24, 24)))
        self.assertEqual(done.returncode, 0, done.err)
        self.assertTrue(self.parts() == {f"{number}.pgn": "".join(texts[number::300]) for number in range(300)})

    def test_nothing_is_overwritten_unasked(self):
        self.file("parts/3.pgn", "mine")
        done = self.split("Round", TOURNAMENT)
        self.assertEqual((done.returncode, self.parts()), (2, {"3.pgn": "mine"}))
        self.assertIn("3.pgn exists already; --force", done.err)
        cut = self.file("cut.pgn.gz", gzip.compress(TOURNAMENT.read_bytes())[:-20])
        self.assertEqual((self.split("Round", cut, "--force").returncode, self.parts()), (2, {"3.pgn": "mine"}))
        self.assertEqual(self.split("Round", TOURNAMENT, "--force").returncode, 0)
        self.assertEqual(self.parts()["3.pgn"].count('[Round "3"]'), 3)

    def test_an_interrupt_leaves_nothing_behind(self):
        with subprocess.Popen(command("filter", "--split-by", "Round", "-o", self.folder),
                              stdin=subprocess.PIPE) as process:
            while not list(self.folder.glob(".movetext-*")):
                process.stdin.write(TOURNAMENT.read_bytes() * 1000)
                time.sleep(0.01)
            process.send_signal(signal.SIGTERM)
            self.assertEqual(process.wait(), -signal.SIGTERM)
        self.assertEqual(list(self.folder.iterdir()), [])


class Misuse(ToolTest):
    def test_options_that_cannot_be_followed(self):
        for args in (["--split-by", "0"], ["--split-by", "a b"], ["--split-by", "Round", "--count"],
                     ["--columns", "White"], ["-o", "a.pgn", "--duplicates", "a.pgn"], ["--where", ""]):
            done = run("filter", TOURNAMENT, *args, cwd=self.folder)
            self.assertEqual((done.returncode, done.out), (2, ""), args)
            self.assertTrue(re.match(r"pgn-filter: \S", done.err), done.err)
