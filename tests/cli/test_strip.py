"""What pgn-convert can leave out, and how it lays out the rest."""

from tools import SAMPLES, ToolTest, games, run


def bare(text, parts, *args):
    return run("convert", "--to", "pgn", "--strip", "tags," + parts, *args, stdin=text).out.strip()


class Strip(ToolTest):
    def test_commands_go_and_prose_stays(self):
        text = "1. e4 {Good [%clk 0:01:00] [move] [%eval 0.3]} e5 {[%emt 0:00:02]} ({[%clk 1]}) *"
        self.assertEqual(bare(text, "clocks"), "1. e4 {Good [move] [%eval 0.3]} 1... e5 *")
        self.assertEqual(bare(text, "evals,clocks"), "1. e4 {Good [move]} 1... e5 *")
        self.assertIn("{Good [%clk 0:01:00] [move]}", bare(text, "evals"))

    def test_signs_numbers_and_results(self):
        text = "1. e4 f6 2. d4 (2. Qh5+) g5 3. Qh5# 1-0"
        self.assertEqual(bare(text, "checks"), "1. e4 f6 2. d4 (2. Qh5) 2... g5 3. Qh5 1-0")
        self.assertEqual(bare(text, "numbers,results"), "e4 f6 d4 (Qh5+) g5 Qh5#")

    def test_every_game_reads_back_without_tags_at_any_width(self):
        def essence(found):
            return [(game["variant"], game["plies"], game["fen"]) for game in found if game["valid"]]

        for path in sorted(SAMPLES.glob("*.p[gd]n")):
            for width in (0, 1, 40):
                written = bare(path.read_bytes(), "comments", "--skip-invalid", "--width", width)
                self.assertEqual(essence(games(stdin=written)), essence(games(stdin=path.read_bytes())), path)
            self.assertLessEqual(max([len(line) for line in written.splitlines() if line[:1] != "["] + [0]), 40)

    def test_epd_with_the_result(self):
        lines = run("convert", "--to", "epd", "--with-result", stdin="1. e4 0-1").out.splitlines()
        self.assertEqual([' c9 "0-1";' in line for line in lines], [True, True])

    def test_an_option_of_another_format_is_a_mistake(self):
        for args in (["--width", "0"], ["--strip", "numbers"], ["--with-result"]):
            self.assertEqual(run("convert", "--to", "csv", *args, stdin="1. e4 *").returncode, 2)


class EnginePrograms(ToolTest):
    FORMS = ["-0.30/18 1.5s", "(e5) -0.30/18 1.5s", "-0,30/18 1,5", "-0.30 18/22 1500 271767", "-30/18 1500ms",
             "d=18, mt=1500, tl=9000, pv=c5, wv=0.30,", "-0.30/18 1.5s, tl=9.000s, n=5", "[%csl Ge4] -0.30/18 1.5s"]

    def values(self, comment, *args):
        text = run("convert", "--to", "pgn", *args, stdin=f"1. e4 c5 {{{comment}}} *").out
        move = games(stdin=text)[0]["moves"][1]
        return move.get("eval"), move.get("elapsed"), "clock" in move

    def test_either_half_of_a_comment_can_go_alone(self):
        score = {"cp": 30, "depth": 18}
        for form in self.FORMS:
            self.assertEqual(self.values(form), (score, 1.5, "tl=" in form), form)
            self.assertEqual(self.values(form, "--strip", "clocks"), (score, None, False), form)
            self.assertEqual(self.values(form, "--strip", "evals"), (None, 1.5, "tl=" in form), form)
            self.assertEqual(self.values(form, "--strip", "evals,clocks"), (None, None, False), form)

    def test_mates(self):
        for form in ("+M5/9 1s", "+1000.03/9", "M3/9 20ms", "d=9, wv=-M5"):
            self.assertEqual(self.values(form)[0], {"mate": -3, "depth": 9}, form)
            self.assertEqual(self.values(form, "--strip", "clocks")[0], {"mate": -3, "depth": 9}, form)

    def test_prose_stays(self):
        for prose in ("1990s", "1/2", "3/12, Smith-Jones", "(see) 1.50/2 of them", "d=4, a,b"):
            self.assertEqual(self.values(prose), (None, None, False), prose)
            self.assertIn("{" + prose + "}", run("convert", "--to", "pgn", "--strip", "evals,clocks",
                                                 stdin=f"1. e4 {{{prose}}} *").out)
        kept = run("convert", "--to", "pgn", "--strip", "evals,clocks", stdin="1. e4 {+0.10/5 1s, Draw, agreed} *")
        self.assertIn("{Draw, agreed}", kept.out)
