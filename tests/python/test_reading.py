"""read, parse and validate, against the known answers and against what the tools give."""

import gzip
import json
import warnings

import movetext
from tools import CASES, ROOT, SAMPLES, ToolTest, games, json_lines, run

TOURNAMENT = SAMPLES / "tournament.pgn"


def tree_of(line):
    return [(move.san, move.uci, list(move.nags), [tree_of(other) for other in move.variations]) for move in line]


def json_tree(moves):
    return [(move["san"], move["uci"], move.get("nags", []),
             [json_tree(other["moves"]) for other in move.get("variations", [])]) for move in moves]


class Reading(ToolTest):
    def setUp(self):
        super().setUp()
        self.enterContext(warnings.catch_warnings())
        warnings.simplefilter("ignore", movetext.InputWarning)

    def test_every_case_reads_as_the_tools_read_it(self):
        count = 0
        for folder in (SAMPLES, *(CASES / name for name in ("chess", "draughts", "variants", "xiangqi", "othello"))):
            paths = sorted([*folder.glob("*.pgn"), *folder.glob("*.pdn")])
            expected, read = games(*paths), list(movetext.read(paths))
            self.assertEqual(len(read), len(expected))
            for game, record in zip(read, expected):
                count += 1
                with self.subTest(file=game.field("file"), game=game.field("game")):
                    self.assertEqual(json.loads(game.text("jsonl")), record)
                    self.assertEqual((game.valid, game.variant, game.result, game.plies, game.fen),
                                     tuple(record.get(key) for key in ("valid", "variant", "result", "plies", "fen")))
                    self.assertEqual(tree_of(game.moves), json_tree(record.get("moves", [])))
        self.assertGreater(count, 200)

    def test_the_order_is_the_same_on_any_number_of_threads(self):
        path = self.file("many.pgn", "".join(f'[Round "{n}"]\n1. e4 e5 {{{"x" * 400}}} *\n\n' for n in range(5000)))
        for jobs in (1, 2, 7):
            self.assertEqual([game.tags["Round"] for game in movetext.read(path, jobs=jobs)],
                             [str(n) for n in range(5000)])

    def test_filters_keep_what_pgn_filter_keeps_with_an_index_too(self):
        path = self.file("games.pgn", TOURNAMENT.read_bytes())
        for indexed in (False, True):
            if indexed:
                self.assertEqual(run("index", path).returncode, 0)
            for asked, options in (
                    ({"where": "result = 1-0 and plies > 13"}, ["--where", "result = 1-0 and plies > 13"]),
                    ({"pattern": "mate and piece = N"}, ["--pattern", "mate and piece = N"]),
                    ({"pattern": "N@e5", "either_colour": True, "in_a_row": 2},
                     ["--pattern", "N@e5", "--either-colour", "--for", "2"]),
                    ({"select": "2,4-5"}, ["--select", "2,4-5"])):
                expected = json_lines(run("filter", "--no-index", "--to", "jsonl", *options, path))
                self.assertTrue(0 < len(expected) < 15, asked)
                self.assertEqual([json.loads(game.text("jsonl")) for game in movetext.read(path, **asked)], expected)

    def test_a_search_consults_the_index(self):
        path = self.file("games.pgn", TOURNAMENT.read_bytes())
        run("index", path)
        index = path.with_name("games.pgn.mti")
        index.write_bytes(index.read_bytes()[:20] + bytes(8) + index.read_bytes()[28:])
        for asked in ({"where": "plies > 0"}, {"pattern": "ply = 1", "shard": "2/2"}, {"select": "2"}):
            reader = movetext.read(path, **asked)
            self.assertTrue(list(reader))
            self.assertIn("is damaged, and was passed over", " ".join(reader.summary.notes))

    def test_shards_hold_every_game_once(self):
        parts = [game.source for k in (1, 2, 3) for game in movetext.read(TOURNAMENT, shard=f"{k}/3")]
        self.assertEqual(parts, [game.source for game in movetext.read(TOURNAMENT)])

    def test_the_reading_options(self):
        self.assertEqual(movetext.parse("1. Sf3 *", language="de")[0].moves[0].san, "Nf3")
        self.assertEqual(movetext.parse("1. e4 *", variant="atomic")[0].variant, "atomic")
        self.assertIn("style", [finding.severity for finding in movetext.parse("1. e4 *", strict=True)[0].findings])
        self.assertEqual(movetext.parse("1. e4+ *", ignore="false-check")[0].findings, [])
        self.assertTrue(movetext.parse("1. e4 e5 2. Qh5 f6 *", lenient=True)[0].valid)
        path = self.file("greek.pgn", '[White "Νίκος"] *'.encode("cp1253"))
        self.assertEqual(next(movetext.read(path, encoding="cp1253")).tags["White"], "Νίκος")
        examples = ROOT / "docs" / "examples"
        self.assertEqual(movetext.validate(examples / "camel.pgn", rules=examples / "camel.ini").valid, 1)

    def test_what_cannot_be_used_is_an_error_at_once(self):
        for options in ({"where": "WhiteElo >"}, {"pattern": "Z@z9"}, {"variant": "go"}, {"language": "xx"},
                        {"select": "0"}, {"shard": "3/2"}, {"ignore": ["nothing"]}, {"jobs": -1}, {"rules": "no.ini"},
                        {"either_colour": True}, {"pattern": "check", "in_a_row": 0}):
            with self.subTest(options), self.assertRaises(movetext.Error):
                movetext.read(TOURNAMENT, **options)
        for path in ("no/such.pgn", "", f"{TOURNAMENT}\0x"):
            self.assertRaises(movetext.Error, movetext.read, path)
        self.assertRaisesRegex(TypeError, "varient", movetext.read, TOURNAMENT, varient="chess")
        self.assertEqual(list(movetext.read([])), [])

    def test_damage_is_raised_after_the_games_before_it_and_reading_goes_on(self):
        cut = self.file("a.pgn.gz", gzip.compress(TOURNAMENT.read_bytes())[:-8])
        reader = movetext.read([cut, self.file("b.pgn", "1. d4 *")])
        seen = []
        with self.assertRaisesRegex(movetext.Error, "a.pgn.gz"):
            seen.extend(reader)
        self.assertEqual(len(seen), 15)
        self.assertEqual([game.moves[0].san for game in reader], ["d4"])
        self.assertEqual(len(reader.summary.failures), 1)
        with self.assertRaises(movetext.Error) as raised:
            movetext.validate([cut, TOURNAMENT])
        self.assertEqual(raised.exception.summary.games, 30)

    def test_validate_gives_the_counts_and_the_place_of_each_finding(self):
        summary = movetext.validate([TOURNAMENT, ROOT / "docs" / "examples" / "round3.pgn"])
        self.assertEqual((summary.files, summary.games, summary.valid, summary.invalid), (2, 16, 15, 1))
        [finding] = summary.findings
        self.assertEqual((finding.code, finding.game, finding.line, finding.column, finding.token, finding.suggestions),
                         ("illegal-move", 1, 7, 38, "Nce7", ["Ne7"]))

    def test_what_no_game_shows_is_a_warning(self):
        with self.assertWarnsRegex(movetext.InputWarning, "did you mean plies"):
            self.assertEqual(list(movetext.read(TOURNAMENT, where="plys > 3")), [])
        reader = movetext.read(self.file("prose.pgn", '1. e4 *\nThen 1. d4 d5\n[Round "2"]\n1. c4 *'))
        with self.assertWarnsRegex(movetext.InputWarning, "prose.pgn:2"):
            self.assertEqual(len(list(reader)), 2)
        self.assertEqual([remark.code for remark in reader.remarks], ["skipped-moves"])

    def test_a_game_without_a_board_has_no_moves(self):
        [game] = movetext.parse('[Variant "go"] 1. e4 *')
        self.assertEqual((game.valid, game.fen, list(game.moves)), (False, None, []))
        self.assertRaises(movetext.Error, lambda: game.start)
