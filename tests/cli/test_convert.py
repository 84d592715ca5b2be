import json
import re
import subprocess

import jsonschema
from tools import CASES, ROOT, SAMPLES, ToolTest, games, json_lines, run


def to_pgn(*args, stdin=b""):
    return run("convert", "--to", "pgn", *args, stdin=stdin).stdout


def closed(schema):
    """The schema with no room for further keys, so that a key that it does not describe fails."""
    if isinstance(schema, dict):
        schema = {key: closed(value) for key, value in schema.items()}
        if schema.get("type") == "object":
            schema.setdefault("additionalProperties", False)
    return schema


class Json(ToolTest):
    def test_output_keeps_to_the_schema(self):
        schema = json.loads((ROOT / "docs" / "game.schema.json").read_text())
        jsonschema.Draft202012Validator.check_schema(schema)
        validator = jsonschema.Draft202012Validator(closed(schema))
        folders = [CASES / name for name in ("chess", "draughts", "xiangqi", "othello")]
        written = games(*folders) + games("--fens", "--notation", "uci", SAMPLES)
        self.assertGreater(len(written), 300)
        for game in written:
            validator.validate(game)
        self.assertFalse(validator.is_valid({**written[0], "moves": [{"san": "e4"}]}))

    def test_a_game_with_everything(self):
        text = '[White "Müller"]\n\n{before} 1. e4! {best [%clk 0:03:00] [%eval 0.17]} ({or} 1. d4) *'
        self.assertEqual(games(stdin=text), [{
            "format": 1, "source": {"file": "<stdin>", "game": 1, "line": 1}, "variant": "chess",
            "tags": {"White": "Müller"}, "comments": ["before"],
            "moves": [{"san": "e4", "uci": "e2e4", "nags": [1], "comments": ["best"], "clock": 180, "eval": {"cp": 17},
                       "written": ["best [%clk 0:03:00] [%eval 0.17]"],
                       "variations": [{"comments": ["or"], "moves": [{"san": "d4", "uci": "d2d4"}]}]}],
            "result": "*", "plies": 1, "fen": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
            "valid": True}])

    def test_the_default_is_an_array_even_of_nothing(self):
        self.assertEqual(json.loads(run("convert", SAMPLES).out), games(SAMPLES))
        self.assertEqual(json.loads(run("convert", "--skip-invalid", stdin="1. e5 *").out), [])

    def test_an_array_that_is_cut_off_between_games_is_damaged(self):
        done = run("validate", stdin='[{"moves": []},\n{"moves": []}')
        self.assertEqual(done.returncode, 2)
        self.assertIn("2 valid", done.err)

    def test_json_in_any_layout_reads_back_as_the_same_pgn(self):
        wanted = to_pgn(CASES)
        written = games(CASES)
        for text in ("\n".join(map(json.dumps, written)), json.dumps(written), json.dumps(written, indent=2)):
            self.assertEqual(to_pgn(stdin=text), wanted)


class Epd(ToolTest):
    def test_it_is_read_back_in_every_game(self):
        names = [row.split()[0] for row in run("convert", "--list-variants").out.splitlines()[1:]]
        self.assertIn("othello", names)
        for name in names:
            with self.subTest(name):
                epd = run("convert", "--to", "epd", stdin=f'[Variant "{name}"]\n\n*').out
                done = run("convert", "--variant", name, "--to", "pgn", stdin=epd * 2)
                self.assertIn("2 valid, 0 invalid", done.err)
                again = run("convert", "--to", "epd", stdin=done.out).out
                self.assertEqual(again, epd * 2)

    def test_positions_keep_their_operations(self):
        suite = '6k1/8/8/8/8/8/8/R3K3 w - - bm Ra8+; id "a 1";\n6k1/8/8/8/8/8/8/R3K3 b - - hmvc 3; fmvn 9; am Kh8;\n'
        for text in (suite, to_pgn(stdin=suite)):
            self.assertEqual(run("convert", "--to", "epd", stdin=text).out, suite)


class Pgn(ToolTest):
    def test_an_empty_date_is_unknown(self):
        self.assertIn(b'[Date "????.??.??"]', to_pgn(stdin='[Date ""]\n\n1. e4 *'))

    def test_an_invalid_game_is_carried_through_unchanged(self):
        broken = '[Event  "x"]\r\n\r\n1.e4   e5 2.Ke3 {why?} 1-0'
        done = run("convert", "--to", "pgn", stdin=f"1. d4 *\n{broken}\n1. c4 *")
        self.assertEqual(done.returncode, 1)
        self.assertIn(f"1. d4 *\n\n{broken}\n\n[Event", done.out)
        self.assertIn("error[illegal-move]", done.err)
        self.assertEqual(len(games("--skip-invalid", stdin=done.stdout)), 2)

    def test_writing_what_we_wrote_changes_nothing(self):
        once = to_pgn(CASES / "chess", CASES / "variants", SAMPLES)
        self.assertEqual(to_pgn(stdin=once), once)

    def test_what_we_write_has_no_fault_of_style_but_the_dates_that_it_keeps(self):
        done = run("validate", "--strict", "--format", "jsonl", stdin=to_pgn("--skip-invalid", CASES, SAMPLES))
        styles = {finding["code"] for finding in json_lines(done)[:-1] if finding["severity"] == "style"}
        self.assertEqual(styles, {"date-form"})

    def test_strip(self):
        text = "1. e4! {a} (1. d4? {b}) e5 *"
        for parts, wanted in (("comments", "1. e4 $1 (1. d4 $2) 1... e5 *"), ("variations", "1. e4 $1 {a} 1... e5 *"),
                              ("nags,comments,variations", "1. e4 e5 *")):
            self.assertEqual(to_pgn("--strip", parts, stdin=text).decode().splitlines()[-2], wanted)

    def test_notations(self):
        text = "1. e4 d5 2. exd5 Nf6 3. Bb5+ *"
        for notation, wanted in (("lan", "1. e2-e4 d7-d5 2. e4xd5 Ng8-f6 3. Bf1-b5+ *"),
                                 ("uci", "1. e2e4 d7d5 2. e4d5 g8f6 3. f1b5 *"),
                                 ("figurine", "1. e4 d5 2. exd5 ♘f6 3. ♗b5+ *"),
                                 ("de", "1. e4 d5 2. exd5 Sf6 3. Lb5+ *")):
            written = to_pgn("--notation", notation, stdin=text)
            self.assertEqual(written.decode().splitlines()[-2], wanted)
            self.assertEqual(to_pgn(stdin=written), to_pgn(stdin=text))

    def test_the_format_follows_the_name_of_the_output(self):
        for name, start in (("a.PGN", b"[Event"), ("a.jsonl", b'{"format"'), ("a.epd", b"rnbq"), ("a.txt", b"[\n{")):
            run("convert", "-o", self.folder / name, stdin="1. e4 *")
            self.assertTrue((self.folder / name).read_bytes().startswith(start), name)

    def test_a_guessed_game_is_named_in_the_output(self):
        self.assertIn(b'[GameType "20"]', to_pgn(stdin="1. 32-28 *"))
        self.assertIn(b'[Variant "Atomic"]', to_pgn("--variant", "atomic", stdin="1. e4 *"))

    def final_positions_by_pgn_extract(self, pgn):
        done = subprocess.run([self.program("pgn-extract"), "-s", "--quiet", "-F", "-C", "-V", "-w", "999",
                               self.file("ours.pgn", pgn)], capture_output=True)
        return [fen.split()[:2] for fen in re.findall(r'\{ "?(\S+/\S+ [wb] [^}]*)\}', done.stdout.decode("latin-1"))]

    def check_against_pgn_extract(self, *args):
        ours = [game for game in games("--skip-invalid", *args) if game["plies"] > 0]
        pgn = to_pgn(stdin="\n".join(map(json.dumps, ours)))
        self.assertEqual(self.final_positions_by_pgn_extract(pgn), [game["fen"].split()[:2] for game in ours])

    def test_pgn_extract_reads_our_pgn_to_the_same_positions(self):
        self.check_against_pgn_extract(SAMPLES / "chess.pgn", SAMPLES / "tournament.pgn")

    def test_pgn_extract_reads_our_pgn_of_a_real_archive(self):
        self.check_against_pgn_extract("--select", "1-600", self.corpus("bench/annotated.pgn.zst"))
