import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import tempfile
import termios
import unittest
from xml.etree import ElementTree

from tools import command

SVG = "{http://www.w3.org/2000/svg}"
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
LEGAL = """[Event "Café de la Régence"]
[White "Legall"]
[Black "Saint Brie"]
[Result "1-0"]

1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5! Bxd1?? 6. Bxf7+ Ke7 7. Nd5# 1-0
"""


def replay(*arguments, games=""):
    return subprocess.run(command("replay", *arguments), input=games, capture_output=True, encoding="utf-8")


class Boards(unittest.TestCase):
    def test_the_final_board_has_its_facts_beside_it(self):
        run = replay("--ascii", games=LEGAL)
        self.assertEqual(run.returncode, 0)
        self.assertEqual(run.stdout, """\
   +------------------------+
 8 | r  n     q     b  n  r |   Café de la Régence
 7 | p  p  p    !k! B  .  p |   White       Legall
 6 |    .     p     .  p  . |   Black       Saint Brie
 5 | .     . [N] N     .    |   Result      1-0, checkmate
 4 |    .     .  P  .     . |
 3 | .    [.]    .     .    |   Last move   7. Nd5#
 2 | P  P  P  P     P  P  P |   White took  px2
 1 | R     B  b  K     .  R |   Black took  Q
   +------------------------+   Material    Black +7
     a  b  c  d  e  f  g  h
rn1q1bnr/ppp1kB1p/3p2p1/3NN3/4P3/8/PPPP1PPP/R1BbK2R b KQ - 2 7
""")

    def test_colour_only_when_asked_for_in_a_pipe(self):
        self.assertNotIn("\x1b", replay(games='[White "\x1b[31mRed"]\n\n1. e4 *').stdout)
        self.assertIn("\x1b[", replay("--color", "always", games=LEGAL).stdout)

    def test_en_passant_and_promotion_count_in_the_material(self):
        shown = replay("--ascii", games="1. e4 a6 2. e5 d5 3. exd6 a5 4. dxc7 a4 5. cxb8=Q *").stdout
        self.assertIn("White took  n px2", shown)
        self.assertIn("Material    White +13", shown)

    def test_lettered_pieces_are_named(self):
        self.assertIn("A archbishop", replay("--variant", "capablanca", "--fen", "start").stdout)

    def test_ply_and_every(self):
        def fens(*arguments):
            return replay("--format", "fen", *arguments, games=LEGAL).stdout.splitlines()

        self.assertEqual(fens("--ply", "0"), [START])
        self.assertEqual(fens("--every", "--ply", "1"), [START, AFTER_E4])
        self.assertEqual(len(fens("--every")), 14)
        self.assertEqual(fens("--ply", "99"), fens())

    def test_an_invalid_game_is_shown_up_to_its_error(self):
        run = replay("--format", "fen", games="1. e4 Ke7 *\n\n" + LEGAL)
        self.assertEqual((run.returncode, run.stdout.splitlines()[0]), (1, AFTER_E4))
        self.assertIn("illegal-move", run.stderr)
        self.assertIn("Invalid     1... Ke7 is illegal", replay(games="1. e4 Ke7 *").stdout)

    def test_a_game_without_a_board_keeps_its_line(self):
        run = replay("--format", "fen", games='[FEN "nonsense"]\n\n1. e4 *\n\n[Event "?"]\n\n1. e4 *\n')
        self.assertEqual((run.returncode, run.stdout), (1, f"\n{AFTER_E4}\n"))

    def test_a_score_sheet_may_start_with_black(self):
        games = f'[White "Åse"]\n[FEN "{AFTER_E4}"]\n\n1... e5 2. Nf3!? *'
        self.assertEqual(replay("--scoresheet", "--ascii", games=games).stdout.splitlines()[:5], [
            "     White    | Black",
            "     Åse      |",
            "--------------+---------",
            "  1. ...      | e5",
            "  2. Nf3!?    |",
        ])

    def test_a_score_sheet_puts_the_first_mover_on_the_left(self):
        sheet = replay("--scoresheet", "--variant", "othello", games="f5 d6 c3").stdout.splitlines()
        self.assertEqual((sheet[0].split(), sheet[2].split()), (["Black", "│", "White"], ["1.", "f5", "│", "d6"]))

    def test_svg_is_one_document_with_a_drawing_for_each_piece(self):
        games = '[White "<b> & \uffff\x01"]\n\n1. e4 *\n\n' + LEGAL
        boards = ElementTree.fromstring(replay("--format", "svg", "--bare", games=games).stdout).findall(SVG + "g")
        # The board, the marks of the last move and of a check, the pieces, the caption and its ground.
        self.assertEqual([len(board.findall(SVG + "use")) for board in boards], [1 + 2 + 32 + 2, 1 + 3 + 29 + 2])
        self.assertTrue(boards[0].find(SVG + "title").text.startswith("<b> & "))

    def test_the_output_name_chooses_svg(self):
        with tempfile.TemporaryDirectory() as folder:
            replay("--fen", START, "-o", f"{folder}/start.svg")
            self.assertEqual(ElementTree.parse(f"{folder}/start.svg").getroot().tag, SVG + "svg")


class Positions(unittest.TestCase):
    def test_perft_prints_the_count_alone(self):
        self.assertEqual(replay("--perft", "3").stdout, "8902\n")
        self.assertEqual(replay("--perft", "0").stdout, "1\n")
        self.assertEqual(replay("--variant", "international", "--perft", "4").stdout, "4265\n")
        self.assertEqual(replay("--fen", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", "--perft", "2").stdout, "191\n")

    def test_legal_moves(self):
        self.assertEqual(replay("--legal", "--fen", "7k/8/8/8/8/8/r7/7K w - - 0 1").stdout, "Kg1\n")
        self.assertEqual(replay("--legal", "--variant", "othello", "--fen", "start").stdout, "c4 d3 e6 f5\n")
        self.assertEqual(replay("--legal", "--ply", "11", "--notation", "uci", games=LEGAL).stdout, "e8e7\n")
        self.assertEqual(replay("--legal", games=LEGAL).stdout, "\n")

    def test_a_fen_shows_which_game_it_is_of(self):
        self.assertEqual(replay("--legal", "--fen", "W:W46:B5").stdout, "46-41\n")

    def test_wrong_usage_is_status_2(self):
        for arguments, cause in [
            (["--fen", "8/8/8/8/8/8/8/8 w - - 0 1"], "king"),
            (["--fen", START, "a.pgn"], "--fen"),
            (["--scoresheet", "--format", "svg"], "--scoresheet"),
            (["--legal", "--perft", "1"], "--legal"),
            (["--ply", "-1"], "--ply"),
            (["--perft", "1000"], "--perft"),
            (["--interactive"], "terminal"),
        ]:
            run = replay(*arguments, games=LEGAL)
            self.assertEqual((run.returncode, run.stdout), (2, ""), arguments)
            self.assertIn(cause, run.stderr)


class Interactive(unittest.TestCase):
    RIGHT, LEFT, DOWN, END = "\x1b[C", "\x1bOD", "\x1b[B", "\x1b[4~"

    def setUp(self):
        self.keyboard, self.terminal = pty.openpty()
        self.addCleanup(os.close, self.keyboard)
        self.addCleanup(os.close, self.terminal)
        fcntl.ioctl(self.terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 100, 0, 0))
        self.modes = termios.tcgetattr(self.terminal)
        self.process = subprocess.Popen(
            command("replay", "--interactive"), stdin=subprocess.PIPE, stdout=self.terminal, stderr=self.terminal,
            start_new_session=True, preexec_fn=self.take_terminal)
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        self.process.stdin.write(("1. e4 e5 (1... c5 {Sharper.} 2. Nf3) 2. Bc4 *\n\n" + LEGAL).encode())
        self.process.stdin.close()
        self.assertIn(START, self.read_until("q quit"))

    @staticmethod
    def take_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        fcntl.ioctl(1, termios.TIOCSCTTY, 0)

    def read_until(self, ending):
        seen = b""
        while ending.encode() not in seen:
            self.assertTrue(select.select([self.keyboard], [], [], 30)[0], seen)
            seen += os.read(self.keyboard, 65536)
        return re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", seen.decode())

    def press(self, *keys):
        for key in keys:
            os.write(self.keyboard, key.encode())
            screen = self.read_until("q quit")
        return screen

    def assert_restored(self, status):
        self.read_until("\x1b[?25h\x1b[?1049l")
        self.assertEqual(self.process.wait(30), status)
        self.assertEqual(termios.tcgetattr(self.terminal), self.modes)

    def test_arrows_step_through_games_and_variations(self):
        self.assertIn(AFTER_E4, self.press(self.RIGHT))
        self.assertIn("Sharper.", self.press(self.DOWN, self.RIGHT))
        self.assertIn("> 1... c5", self.press(self.LEFT))
        self.assertIn("Last move   2. Nf3", self.press(self.RIGHT, self.END))
        self.assertIn("Last move   2. Bc4", self.press("u", self.END, self.RIGHT))
        self.assertIn("1-0, checkmate", self.press("n", "n", self.END))
        self.assertIn("h  g  f", self.press("f"))
        os.write(self.keyboard, b"q")
        self.assert_restored(0)

    def test_ctrl_c_restores_the_terminal(self):
        self.assertNotEqual(termios.tcgetattr(self.terminal), self.modes)
        os.write(self.keyboard, b"\x03")
        self.assert_restored(-signal.SIGINT)

    def test_termination_restores_the_terminal(self):
        self.process.terminate()
        self.assert_restored(-signal.SIGTERM)
