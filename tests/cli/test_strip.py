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
