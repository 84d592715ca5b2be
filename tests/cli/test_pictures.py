"""The PNG and GIF files of pgn-replay, as another decoder reads them."""

import io
import os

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
LIGHT_SQUARE = (0xF0, 0xD9, 0xB5)


def draw(*args, games=FOOL, **options):
    return Image.open(io.BytesIO(run("replay", *args, stdin=games, **options).stdout))


def frames(gif):
    return [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one.convert("RGB"), other.convert("RGB"))).mean)


class Pictures(ToolTest):
    def setUp(self):
        super().setUp()
        if Image is None:
            self.skip_aloud("python3-pil is not installed")

    def test_a_png_shows_the_position_from_either_side(self):
        upright = draw("--format", "png", "--size", 400).convert("RGB")
        flipped = draw("--format", "png", "--size", 400, "--flip").convert("RGB")
        self.assertEqual(upright.size, (400, 400))
        self.assertEqual(upright.getpixel((225, 225)), LIGHT_SQUARE)  # e4
        self.assertLess(max(upright.getpixel((375, 230))), 80)  # the black queen on h4
        self.assertLess(max(flipped.getpixel((25, 180))), 80)

    def test_a_gif_has_a_frame_for_each_position_and_ends_like_the_png(self):
        gif = draw("--format", "gif", "--size", 400, "--delay", 250)
        self.assertEqual(gif.info["loop"], 0)
        shown = frames(gif)
        self.assertEqual([delay for _, delay in shown], [250, 250, 250, 250, 3000])
        for ply, (frame, _) in enumerate(shown):
            board = frame.crop((0, 36, 400, 436))
            self.assertLess(difference(board, draw("--format", "png", "--size", 400, "--ply", ply)), 0.5)

    def test_every_kind_of_game_moves(self):
        for game in OTHER_GAMES:
            (start, _), _, (end, _) = frames(draw("--format", "gif", games=game))
            self.assertEqual(start.width, 600)
            self.assertGreater(difference(start, end), 0.5)
        self.assertEqual(draw("--format", "gif", "--size", 100, games="\n".join(OTHER_GAMES)).n_frames, 12)

    def test_pieces_need_no_font(self):
        no_fonts = {**os.environ, "FONTCONFIG_FILE": str(self.file("fonts.conf", "<fontconfig/>"))}
        for variant, pieces in ("xiangqi", (50, 50, 550, 615)), ("capablanca", (130, 10, 165, 50)):
            args = "--format", "png", "--variant", variant, "--fen", "start"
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
                                   (["--format", "gif"], '[Variant "quidditch"]\n\n*', "no board"),
                                   (["--format", "png"], "1. e4 *\n\n" * 200, "do not fit")]:
            done = run("replay", *args, stdin=games)
            self.assertEqual((done.returncode, done.stdout), (2, b""))
            self.assertIn(words, done.err)
