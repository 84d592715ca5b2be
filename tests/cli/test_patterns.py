"""Patterns, the fields of a move, and the options that go with them."""

import re

from tools import ROOT, SAMPLES, ToolTest, games, run


def setup(fen, moves="", tags=""):
    return f'{tags}[SetUp "1"]\n[FEN "{fen}"]\n\n{moves} *\n'


def chess(board, moves=""):
    return setup(f"{board} w - - 0 1", moves)


DRAUGHTS = '[GameType "20"]\n'
OTHELLO = '[Variant "Othello"]\n\n'
LEGAL = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0"

# For each recipe of the manual, a game that shows the theme and one that just misses it.
THEMES = {
    "Isolated queen's pawn": (chess("4k3/8/8/8/3P4/8/5P2/4K3"), chess("4k3/8/8/8/3P4/8/4P3/4K3")),
    "Hanging pawns": (chess("4k3/8/8/8/2PP4/8/P7/4K3"), chess("4k3/8/8/8/2PP4/8/1P6/4K3")),
    "Doubled pawns": (chess("4k3/8/8/2P5/8/8/2P5/4K3"), chess("4k3/8/8/2p5/8/8/2P5/4K3")),
    "Passed pawn": (chess("4k3/8/8/2Pp4/8/8/8/4K3"), chess("4k3/3p4/8/2P5/8/8/8/4K3")),
    "Knight on an outpost": (chess("4k3/8/3p4/3N4/4P3/8/8/4K3"), chess("4k3/2p5/8/3N4/4P3/8/8/4K3")),
    "Two bishops against none": (chess("4k3/8/8/8/8/8/8/2B1KB2"), chess("4kb2/8/8/8/8/8/8/2B1KB2")),
    "Opposite-coloured bishops": (chess("2b1k3/p7/8/8/8/8/8/2B1K3"), chess("4kb2/p7/8/8/8/8/8/2B1K3")),
    "Rook ending": (chess("r3k3/8/8/8/8/8/8/4K2R"), chess("rn2k3/8/8/8/8/8/8/4K2R")),
    "Two rooks on the seventh": (chess("4k3/RR6/8/8/8/8/8/4K3"), chess("4k3/R7/1R6/8/8/8/8/4K3")),
    "Castling on opposite wings": tuple(setup("4k2r/8/8/8/8/8/5P2/R3K2R w KQk - 0 1", f"1. {move} O-O")
                                        for move in ("O-O-O", "O-O")),
    "Greek gift": tuple(chess("5rk1/5ppp/8/8/8/3B1N2/8/4K3", f"1. Bxh7+ {reply} 2. Ng5") for reply in ("Kxh7", "Kh8")),
    "Queen sacrifice that wins": (LEGAL, "1. e4 e5 2. d4 d6 3. dxe5 dxe5 4. Qxd8+ Kxd8 5. Nf3 f6 1-0"),
    "Knight forks king and queen": (chess("q3k3/8/8/3N4/8/8/8/4K3", "1. Nc7+"),
                                    chess("q3k3/8/8/3N4/8/8/8/4K3", "1. Nf6+")),
    "Discovered check": (chess("4k3/8/8/8/4N3/8/8/K3R3", "1. Nc3+"), chess("4k3/8/8/8/4N3/8/8/K2R4", "1. Nf6+")),
    "Double check": (chess("4k3/8/8/8/4N3/8/8/K3R3", "1. Nf6+"), chess("4k3/8/8/8/4N3/8/8/K3R3", "1. Nc3+")),
    "Smothered mate": (chess("6rk/6pp/8/6N1/8/8/8/K7", "1. Nf7#"), LEGAL),
    "Back-rank mate": (chess("6k1/5ppp/8/8/8/8/8/K3R3", "1. Re8#"), chess("6k1/R7/8/8/8/8/8/K3R3", "1. Re8#")),
    "King hunt": (chess("K7/7R/8/8/8/8/R7/4k3", "1. Rh1#"), LEGAL),
    "Underpromotion": (chess("8/P7/8/8/8/8/7p/K5k1", "1. a8=N"), chess("8/P7/8/8/8/8/7p/K5k1", "1. a8=Q")),
    "Blunder in time trouble": ("1. f3?? {[%clk 0:00:29]} *", "1. f3?? {[%clk 0:00:30]} e5?? {[%clk 0:00:09]} *"),
    "Win thrown away": tuple(f"1. e4 f6 {{[%eval 3.0]}} 2. a3 {{[%eval {value}]}} *" for value in ("-0.1", "0.1")),
    "Draughts shot": (setup("B:W28,33,38,42,43:B13,14,22,23", "1... 23x32 2. 38x9x20", DRAUGHTS),
                      setup("B:W28,33,38,42,43:B1,22,23", "1... 23x32 2. 38x18", DRAUGHTS)),
    "Othello corner": (OTHELLO + "d3 c3 b3 b2 b1 a1 *", OTHELLO + "d3 c3 b3 b2 b1 *"),
}


class Patterns(ToolTest):
    def count(self, game, pattern, *options):
        done = run("filter", "-c", "--pattern", pattern, *options, stdin=game)
        self.assertEqual(done.returncode, 0, done.err)
        return int(done.out)

    def rows(self, game, pattern, *options, columns="ply,san"):
        done = run("filter", "--pattern", pattern, "--rows", "moves", "--columns", columns, *options, stdin=game)
        self.assertEqual(done.returncode, 0, done.err)
        return done.out.splitlines()[1:]

    def test_every_recipe_finds_its_theme_and_not_a_near_miss(self):
        cookbook = (ROOT / "docs" / "patterns.md").read_text().split("## Cookbook")[1]
        recipes = dict(re.findall(r"^\| (.+?) \| `(.+)` \|$", cookbook, re.M))
        self.assertEqual(recipes.keys(), THEMES.keys())
        for theme, (hit, miss) in THEMES.items():
            with self.subTest(theme):
                self.assertEqual((self.count(hit, recipes[theme]), self.count(miss, recipes[theme])), (1, 0))

    def test_either_colour_mirrors_moves_tags_and_results(self):
        game = '[BlackElo "2500"]\n\n1. f3 e5 2. g4 Qh4# {[%eval -9]} 0-1'
        pattern = "san = e4 next to = g5 next san = Qh5# and Q@h5 and result = 1-0 and WhiteElo = 2500 and eval = 900"
        self.assertEqual(self.rows(game, pattern), [])
        self.assertEqual(self.rows(game, pattern, "--either-colour"), ["4,Qh4#"])
        self.assertEqual(self.rows(DRAUGHTS + "1. 32-28 19-23 *", "san = 32-28 and M@28", "--either-colour"),
                         ["1,32-28", "2,19-23"])
        xiangqi = '[Variant "Xiangqi"]\n\n1. C2=5 C8=5 *'
        self.assertEqual(self.rows(xiangqi, 'san = "C2=5" and uci = h2e2', "--either-colour"),
                         ["1,C2=5", "2,C8=5"])

    def test_a_sequence_keeps_to_one_line_and_one_colour(self):
        game = "1. e4 e5 (1... c5 2. Nc3 (2. c3)) 2. Nf3 *"
        for pattern, found in (("san = c5", 1), ("san = e4 next san = c5 next san = c3", 1),
                               ("san = e5 then san = c5", 0),
                               ("san = c5 then san = Nf3", 0), ("san = e4 then san = Nf3", 1),
                               ("san = e4 next san = Nf3", 0)):
            self.assertEqual(self.count(game, pattern, "--variations"), found, pattern)
        self.assertEqual(self.count(game, "san = c5"), 0)
        self.assertEqual(self.count(game, "side = white", "--for", "2", "--either-colour"), 0)
        self.assertEqual(self.rows(game, "P@e4", "--for", "2"), ["2,e5", "3,Nf3"])

    def test_a_man_is_found_however_he_came_to_his_square(self):
        castled = "1. e4 d5 2. Nf3 Nc6 3. Bd3 Be6 4. O-O Qd7 5. a3 O-O-O *"
        passed = "1. e4 Nf6 2. e5 d5 3. exd6 a6 4. dxc7 a5 5. cxb8=N *"
        for game, patterns in ((castled, ("K@g1", "R@f1", "k@c8", "r@d8", "N@b1", "not N@d5", "N@d5 or P@a3")),
                               (passed, ("P@d6", "N@b8")), (chess("4k3/8/8/3N4/8/8/8/4K3"), ("N@d5",))):
            for pattern in patterns:
                self.assertEqual(self.count(game, pattern), 1, pattern)
        self.assertEqual(self.count(passed, "N@f3"), 0)
        self.assertEqual(self.count(passed, "N@f3", "--either-colour"), 1)
        self.assertEqual(self.count("1. e4 (1. d4) *", "P@d4", "--variations"), 1)

    def test_a_mark_follows_the_move_and_leaves_the_rest_as_written(self):
        game = "1.e4!  e5 (1...c5 {sharp} 2.c3) 2.Nf3 *\n"
        options = ("--pattern", "san in (e4, c5)", "--variations", "--mark", "here")
        self.assertEqual(run("filter", *options, stdin=game).out,
                         "1.e4! {here}  e5 (1...c5 {here} {sharp} 2.c3) 2.Nf3 *\n\n")
        marked = run("filter", *options, "--to", "jsonl", stdin=game).out
        self.assertEqual(games(stdin=marked)[0]["moves"],
                         games(stdin=run("filter", *options, stdin=game).out)[0]["moves"])
        self.assertEqual(run("filter", "--pattern", "check", "--mark", "}", stdin=game).returncode, 2)

    def test_the_fields_of_a_move(self):
        game = "1. e4 {[%clk 0:00:09.5] fine} $1 $14 d5 2. exd5 *"
        self.assertEqual(self.rows(game, "nag = 14", columns="clock,nag,comment,key,plies,moves"),
                         ["9.5,1 14,fine,823c9b50fd114196,3,e4 d5 exd5"])
        self.assertEqual(self.rows(game, "piece = captured and moves ~ d5", columns="from,to,fen_before"),
                         ["e4,d5,rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"])

    def test_where_has_arithmetic_and_keeps_its_words(self):
        game = '[White "Berg,J"]\n[in "then"]\n[WhiteElo "2000"]\n[BlackElo "2400"]\n[TimeControl "120+2"]\n\n1. e4 1-0'
        for where, found in (("abs(WhiteElo - BlackElo) = 400", 1), ("(WhiteElo + BlackElo) / 2 = 2000 + 100 * 2", 1),
                             ("White = Berg,J and in = then and result = 1-0", 1), ("speed in (blitz,rapid)", 1),
                             ("speed not in (blitz)", 0), ("WhiteElo - Missing != 0", 0), ("plies / 0 != 1", 0)):
            self.assertEqual(run("filter", "-c", "--where", where, stdin=game).out, f"{found}\n", where)

    def test_a_promotion_needs_no_quotes(self):
        game = '[P1 "A"] [Round "2"] [FEN "8/4P3/8/8/8/k7/8/K7 w - - 0 1"] 1. e8=Q *'
        for pattern, found in (("san = e8=Q", 1), ("san=e8=N", 0), ("san in (e8=R, e8=Q)", 1), ("P1=A and Round=2", 1)):
            self.assertEqual(run("filter", "-c", "--pattern", pattern, stdin=game).out, f"{found}\n", pattern)

    def test_mistakes_are_explained(self):
        for pattern, words in (("N@d55", 'no square "d55"'), ("chek", "did you mean check?"),
                               ("side = red", "white or black"), ("to = F7", 'no square "F7"'),
                               ("atackers(N@*, k@*)", "did you mean attackers?"), ("N@d5 = 1", "count( )"),
                               ("Bxh7+", "write san = Bxh7+"), ("check and (Nf3 or mate)", "write san = Nf3"),
                               ("e8=Q", "write san = e8=Q"), ("check and exd8=N+", "write san = exd8=N+"),
                               ("32-28", "write san = 32-28"), ("C2=5", "write san = C2=5"),
                               ("around(" * 70 + "K@*" + ")" * 70, "nested more than 64")):
            done = run("filter", "--pattern", pattern, stdin="1. e4 *")
            self.assertEqual(done.returncode, 2, pattern)
            self.assertIn(words, done.err)
        self.assertIn("attackers has no meaning in",
                      run("filter", "--pattern", "attackers(white@*, black@*)", SAMPLES / "othello.pgn").err)

    def test_limit_and_sample_do_not_depend_on_the_threads(self):
        path = self.file("many.pgn", "".join(f'[Round "{n}"]\n\n1. e4 e5 *\n\n' for n in range(1, 30001)))

        def rounds(*options):
            runs = [run("filter", path, "--to", "csv", "--columns", "Round", "-j", jobs, *options) for jobs in (1, 4)]
            self.assertEqual((runs[0].out, runs[0].err), (runs[1].out, runs[1].err))
            return [int(line) for line in runs[0].out.splitlines()[1:]], runs[0].err

        first, summary = rounds("--limit", 2, "--where", "Round > 9000")
        self.assertEqual(first, [9001, 9002])
        self.assertIn("9,002 games in 1 file", summary)
        drawn, _ = rounds("--sample", 300, "--seed", 7)
        self.assertEqual((len(drawn), drawn), (300, sorted(set(drawn))))
        self.assertAlmostEqual(sum(drawn) / 300, 15000, delta=2000)
        self.assertNotEqual(drawn, rounds("--sample", 300)[0])
