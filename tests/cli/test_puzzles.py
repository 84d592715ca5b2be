"""pgn-annotate --puzzles, on well-known traps."""

from tools import ToolTest, games, run

LEGAL = ('[White "Legall \\"Sire\\""]\n\n'
         "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0\n\n")
SCHOLAR_MISSED = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3 *\n\n"
HUNG_QUEEN = '[FEN "r2qk3/pppp4/8/8/3P4/{}/PPP5/RNB1K3 b - - 0 1"]\n\n1... Qg5 *\n\n'
IMMORTAL = '[FEN "rnb1k1nr/p2p1ppp/3B4/1p1NPN1P/6P1/3P1Q2/P1P1K3/q5b1 b kq - 1 20"]\n\n20... Na6 *\n\n'
SHILLING = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 *\n\n"
QUIET = "1. d4 d5 2. c4 e6 *\n\n"


class Puzzles(ToolTest):
    def annotate(self, text, *args, engine="stockfish"):
        return run("annotate", "--engine", self.program(engine), "--depth", 10, *args, stdin=text)

    def puzzles(self, text, *args, name="puzzles.pgn", **options):
        done = self.annotate(text, "--puzzles", self.folder / name, *args, **options)
        self.assertEqual(done.returncode, 0, done.err)
        self.assertEqual(run("validate", "--fail-on", "warning", self.folder / name).returncode, 0)
        return [(found["tags"]["SourceGame"], found["tags"]["SourcePly"], [move["san"] for move in found["moves"]])
                for found in games(self.folder / name)]

    def test_each_has_its_source_and_its_forced_line_in_the_order_of_the_games(self):
        for name in "puzzles.pgn", "puzzles.json":
            self.assertEqual(self.puzzles(LEGAL + QUIET + SCHOLAR_MISSED, "-j", 2, name=name),
                             [("1", "10", ["Bxf7+", "Ke7", "Nd5#"]), ("3", "6", ["Qxf7#"])])
        self.assertEqual(games(self.folder / "puzzles.pgn")[0]["tags"]["White"], 'Legall "Sire"')

    def test_a_position_with_two_winning_moves_is_none(self):
        only_the_bishop_takes, the_knight_too = HUNG_QUEEN.format("2N5"), HUNG_QUEEN.format("5N2")
        self.assertEqual(self.puzzles(the_knight_too + only_the_bishop_takes), [("2", "1", ["Bxg5"])])

    def test_a_solution_goes_on_until_the_board_shows_the_win(self):
        (_, _, mate), *_, (_, _, rook) = self.puzzles(IMMORTAL + SHILLING)
        self.assertEqual(mate, ["Nxg7+", "Kd8", "Qf6+", "Nxf6", "Be7#"])
        self.assertEqual(rook[0], "Qxg2")
        self.assertGreater(len(rook), 1)
        self.assertIn("$19", (self.folder / "puzzles.pgn").read_text())

    def test_an_exercise_has_one_notation(self):
        self.puzzles(LEGAL)
        self.assertEqual(games(self.folder / "puzzles.pgn")[0]["tags"]["SourceMove"], "5... Bxd1")
        page = run("convert", "--to", "handout", "--exercises", "--notation", "de", self.folder / "puzzles.pgn").out
        self.assertEqual(("Lxf7+" in page, "Bx" in page), (True, False))

    def test_a_variant_keeps_its_rules(self):
        self.assertEqual(self.puzzles('[Variant "kingofthehill"]\n\n' + SCHOLAR_MISSED, engine="fairy-stockfish")[-1],
                         ("1", "6", ["Qxf7#"]))
        self.assertEqual(games(self.folder / "puzzles.pgn")[0]["variant"], "king-of-the-hill")

    def test_the_review_is_the_same_without_them(self):
        text = LEGAL + SCHOLAR_MISSED
        self.assertEqual(self.annotate(text, "-j", 1, "--puzzles", self.folder / "p.pgn").out, self.annotate(text).out)

    def test_they_need_an_engine_and_never_replace_the_games(self):
        source = self.file("games.pgn", LEGAL)
        self.assertIn("need --engine", run("annotate", source, "--puzzles", self.folder / "p.pgn").err)
        self.assertEqual(self.annotate("", source, "--puzzles", source).returncode, 2)
        self.assertEqual(source.read_text(), LEGAL)

    def test_a_handout_says_that_it_found_no_exercise(self):
        for text, told in ((LEGAL, True), (HUNG_QUEEN.format("8"), False)):
            self.assertEqual("no exercises" in run("convert", "--to", "handout", "--exercises", stdin=text).err, told)
