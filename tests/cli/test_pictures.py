"""The SVG, PNG and GIF files of pgn-replay, as another decoder reads them."""

import io
import os
from xml.etree import ElementTree

from tools import ToolTest, run

try:
    from PIL import Image, ImageChops, ImageSequence, ImageStat
except ImportError:
    if os.environ.get("CI"):
        raise
    Image = None

FOOL = '[White "<b> & \\"Co\\""]\n\n1. f3 e5 2. g4 Qh4# 0-1\n'
OTHER_GAMES = ['[GameType "20"]\n\n1. 32-28 19-23 *\n', '[Variant "xiangqi"]\n\n1. H2-E2 H9-G7 *\n',
               '[Variant "othello"]\n\n1. f5 d6 *\n', '[Variant "capablanca"]\n\n1. e4 e5 *\n']
SVG = "{http://www.w3.org/2000/svg}"
LIGHT_SQUARE = (0xF0, 0xD9, 0xB5)


def draw(*args, games=FOOL, **options):
    return Image.open(io.BytesIO(run("replay", *args, stdin=games, **options).stdout))


def frames(gif):
    return [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one.convert("RGB"), other.convert("RGB"))).mean)


def rows_of_words(*args, games=""):
    """For each board, its words in the rows that hold any, from the top and from the left. Coordinates are left out."""
    document = ElementTree.fromstring(run("replay", "--format", "svg", *args, stdin=games).stdout)
    texts = {"#" + drawing.get("id"): drawing.find(SVG + "text") for drawing in document.find(SVG + "defs")}
    boards = []
    for board in document.findall(SVG + "g"):
        rows = {}
        for use in board.findall(SVG + "use"):
            text = texts[use.get("{http://www.w3.org/1999/xlink}href")]
            if text is not None and text.text:
                rows.setdefault(int(use.get("y")), []).append((int(text.get("x")), text.text))
        boards.append([" | ".join(words for _, words in sorted(row)) for _, row in sorted(rows.items())])
    return boards


class Words(ToolTest):
    def test_a_position_says_who_is_to_move_and_in_which_game(self):
        for variant, fen, caption in [("chess", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "White to move"),
                                      ("atomic", "4k3/8/8/8/8/8/8/Q3K3 b - - 0 1", "Black to move · atomic"),
                                      ("xiangqi", "start", "Red to move · xiangqi"),
                                      ("english", "start", "Black to move · english draughts")]:
            self.assertEqual(rows_of_words("--variant", variant, "--fen", fen)[0][-1], caption)
        self.assertEqual(rows_of_words("--bare", "--fen", "start"), [[]])

    def test_each_player_has_their_move_clock_and_score_beside_any_hand(self):
        game = ('[Variant "crazyhouse"] [White "Adler"] [Black "Berg"] [TimeControl "60+0"]\n\n'
                "1. e4 {[%clk 0:00:59]} d5 {[%clk 0:00:58]} 2. exd5 e6 3. dxe6 {[%clk 0:00:50]} 0-1")
        boards = rows_of_words("--every", games=game)
        self.assertEqual(boards[0], ["Berg | 1:00", "Adler | 1:00", "White to move · crazyhouse"])
        self.assertEqual(boards[2][:2], ["Berg | 1... d5 | 0:58", "Adler | 0:59"])
        self.assertEqual(boards[5][:3], ["Berg | 0:58 | 1", "2", "Adler | 3. dxe6 | 0:50 | 0"])
        self.assertEqual(rows_of_words("--flip", games=game)[0][0], "Adler | 3. dxe6 | 0:50 | 0")

    def test_the_first_number_of_a_result_goes_to_the_side_that_moves_first(self):
        self.assertEqual(rows_of_words(games='[GameType "21"]\n\n1. 11-15 1-0')[0][:2],
                         ["Black | 1. 11-15 | 1", "White | 0"])
        self.assertEqual(rows_of_words(games="1. e4 1/2-1/2")[0][:2], ["Black | ½", "White | 1. e4 | ½"])

    def test_a_pass_is_shown(self):
        boards = rows_of_words("--every", games="d3c3b3b2f5a3a1c1e3")
        self.assertEqual([board[:2] for board in boards[8:]],
                         [["Black | 5. pass", "White | 4... c1"], ["Black", "White | 5... e3"]])

    def test_the_caption_of_a_finished_game_of_othello_is_not_cut(self):
        caption = rows_of_words(games="e6f4e3f6g5d6e7f5c5 64-0")[0][-1]
        self.assertRegex(caption, "^Othello · 64-0, [^…]*$")

    def test_a_chapter_has_its_name_and_its_orientation(self):
        self.assertEqual(rows_of_words(games='[ChapterName "Traps"] [Orientation "black"]\n\n1. f3 e5 2. g4 Qh4# *'),
                         [["White", "Black | 2... Qh4#", "Checkmate · Traps"]])


class Pictures(ToolTest):
    def setUp(self):
        super().setUp()
        if Image is None:
            self.skip_aloud("python3-pil is not installed")

    def test_a_png_shows_the_position_from_either_side(self):
        upright = draw("--format", "png", "--size", 400, "--bare").convert("RGB")
        flipped = draw("--format", "png", "--size", 400, "--bare", "--flip").convert("RGB")
        self.assertEqual(upright.size, (400, 400))
        self.assertEqual(upright.getpixel((225, 225)), LIGHT_SQUARE)  # e4
        self.assertLess(max(upright.getpixel((375, 230))), 80)  # the black queen on h4
        self.assertLess(max(flipped.getpixel((25, 180))), 80)

    def test_rings_and_arrows_are_drawn_at_their_move(self):
        for tag, moves, size, on_arrow, on_ring in [
                ("", "1. e4 {[%cal Gg1g5] [%csl Ra6]} e5", 400, (325, 270), (25, 102)),
                ('[GameType "20"]', "1. 32-28 {[%cal G0716] [%csl R26]} 19-23", 500, (75, 125), (25, 252))]:
            args = "--format", "png", "--bare", "--size", size, "--ply"
            marked, later = (draw(*args, ply, games=f"{tag}\n\n{moves} *").convert("RGB") for ply in (1, 2))
            (red, green, _), (ring_red, ring_green, _) = marked.getpixel(on_arrow), marked.getpixel(on_ring)
            self.assertGreater(green, red + 30)
            self.assertGreater(ring_red, ring_green + 100)
            self.assertNotEqual(later.getpixel(on_ring), marked.getpixel(on_ring))

    def test_a_gif_has_a_frame_for_each_position_and_ends_like_the_png(self):
        gif = draw("--format", "gif", "--size", 400, "--delay", 250)
        self.assertEqual(gif.info["loop"], 0)
        shown = frames(gif)
        self.assertEqual([delay for _, delay in shown], [250, 250, 250, 250, 3000])
        for ply, (frame, _) in enumerate(shown):
            area = (0, 0, 400, 500 if ply in (0, 4) else 472)  # in between, the caption does not say who is to move
            still = draw("--format", "png", "--size", 400, "--ply", ply)
            self.assertLess(difference(frame.crop(area), still.crop(area)), 0.5)

    def test_every_kind_of_game_moves(self):
        for game in OTHER_GAMES:
            (start, _), _, (end, _) = frames(draw("--format", "gif", games=game))
            self.assertEqual(start.width, 600)
            self.assertGreater(difference(start, end), 0.5)
        self.assertEqual(draw("--format", "gif", "--size", 100, games="\n".join(OTHER_GAMES)).n_frames, 12)

    def test_pieces_need_no_font(self):
        no_fonts = {**os.environ, "FONTCONFIG_FILE": str(self.file("fonts.conf", "<fontconfig/>"))}
        for variant, pieces in ("xiangqi", (50, 50, 550, 615)), ("capablanca", (130, 10, 165, 50)):
            args = "--format", "png", "--bare", "--variant", variant, "--fen", "start"
            self.assertEqual(difference(draw(*args).crop(pieces), draw(*args, env=no_fonts).crop(pieces)), 0)

    def test_eighty_moves_take_less_than_a_megabyte(self):
        moves = run("filter", "--where", "plies = 160", self.corpus("bench/lichess.pgn.zst")).stdout
        gif = run("replay", "--format", "gif", "--select", 1, stdin=moves).stdout
        self.assertEqual(Image.open(io.BytesIO(gif)).n_frames, 161)
        self.assertLess(len(gif), 1_000_000)

    def test_the_name_of_the_file_chooses_the_format(self):
        for kind in "png", "gif":
            run("replay", "-o", self.folder / f"game.{kind}", stdin=FOOL)
            with Image.open(self.folder / f"game.{kind}") as picture:
                self.assertEqual(picture.format, kind.upper())

    def test_what_cannot_be_drawn_is_refused(self):
        for args, games, words in [(["--size", 300], FOOL, "--size is for"),
                                   (["--format", "png", "--delay", 100], FOOL, "--delay is for"),
                                   (["--bare"], FOOL, "--bare is for"),
                                   (["--format", "gif"], '[Variant "quidditch"]\n\n*', "no board"),
                                   (["--format", "png"], "1. e4 *\n\n" * 200, "do not fit")]:
            done = run("replay", *args, stdin=games)
            self.assertEqual((done.returncode, done.stdout), (2, b""))
            self.assertIn(words, done.err)
