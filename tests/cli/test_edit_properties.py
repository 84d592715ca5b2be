"""An edit changes only what was asked, on seeded files as ragged as people's own."""

import random
import re

from tools import ToolTest, games, run

OPENINGS = [f"{file}{rank}" for file in "abcdefgh" for rank in "34"]
TAG_EDITS = (["--keep-tags", "Event"], ["--delete", "roster,Annotator"], ["--delete", "White,Result"],
             ["--set", "Result=0-1"], ["--set", "Site=Here"], ["--rename", "White=Annotator"], ["--fix-tags"],
             ["--replace", "player/^(\\w)\\w+$/\\1."], ["--aliases", "names.csv"],
             ["--where", "White ~ Adler", "--delete", "roster"], ["--select", "2,4,5", "--keep-tags", "ECO"])
ORDERS = (["--sort", "White"], ["--sort=-plies,Round"], ["--sort", "Round", "--delete", "roster"],
          ["--sort", "White", "--where", "plies > 1"], ["--sort=-Round", "--select", "2-4"])
MOVE_EDITS = (["--plies", "1-3"], ["--split-variations"], ["--merge"], ["--split-variations", "--sort", "White"],
              ["--plies=-3", "--split-variations", "--merge"])


def ragged_game(chance, first_move):
    """Each of its comments and lines holds its first move, and so shows where it belongs."""
    tags = {"Event": "Open", "Round": str(chance.randint(1, 9)), "White": chance.choice(["Adler", "Berg", "Dahl"]),
            "Result": chance.choice(["1-0", "*"])}
    text = "".join(f'[{name} "{value}"]\n' for name, value in tags.items() if name == "White" or chance.random() < 0.7)
    text += chance.choice(["\n", f"\n{{in-{first_move}-intro}} "]) + f"1. {first_move} "
    text += chance.choice(["", f"{{in-{first_move}-note [%clk 0:03:00]}} ", f"\n% line-{first_move}\n"])
    text += chance.choice(["", "Nf6 2. Kd9", f"Nf6 (1... Nc6 {{in-{first_move}-aside}}) ",
                           f"Nc6 ; in-{first_move}-rest\n"])
    if chance.random() < 0.6:
        text += " " + tags["Result"] + chance.choice(["", "", f"\n{{after-{first_move}}}", f" ; after-{first_move}"])
    return text.rstrip()


def ragged_file(seed):
    chance = random.Random(seed)
    parts = [ragged_game(chance, move) for move in chance.sample(OPENINGS, 7)]
    text = chance.choice(["", "Notes on the season\n\n"]) + "\n\n".join(parts) + chance.choice(["", "\n"])
    return text.replace("\n", chance.choice(["\n", "\r\n"]))


def contents(game):
    return [move["san"] for move in game["moves"]], game["valid"], sorted(words(repr(game), "in"))


def words(text, kinds="in|line|after"):
    return set(re.findall(rf"\b(?:{kinds})-[a-h][34][-a-z]*", text))


class Properties(ToolTest):
    def check_edits(self, all_options, check):
        """No word is lost, both ways of writing agree, and a second run changes nothing."""
        self.file("names.csv", "Adler,Adler R\nAdler R,Ruth Adler\n")
        for seed in range(8):
            before = ragged_file(seed)
            for options in all_options:
                with self.subTest(seed=seed, options=options):
                    path = self.file("a.pgn", before)
                    written = run("edit", "a.pgn", *options, cwd=self.folder).out
                    done = run("edit", "a.pgn", "--in-place", *options, cwd=self.folder)
                    self.assertLess(done.returncode, 2, done.err)
                    after = path.read_bytes().decode()
                    self.assertEqual(after, written)
                    self.assertEqual(words(after), words(before))
                    self.assertEqual("\r" in before and re.findall("(?<!\r)\n", after), "\r" in before and [])
                    if "--select" not in options:
                        self.assertEqual(run("edit", "a.pgn", *options, cwd=self.folder).out, after)
                    check(before, after)

    def test_tag_edits_leave_each_game_its_moves_and_comments(self):
        def check(before, after):
            self.assertEqual(list(map(contents, games(stdin=after))), list(map(contents, games(stdin=before))), after)

        self.check_edits(TAG_EDITS, check)

    def test_sorting_moves_whole_games_with_their_closing_notes(self):
        def check(before, after):
            self.assertCountEqual(map(contents, games(stdin=after)), map(contents, games(stdin=before)), after)
            for note in re.finditer("after-(..)", after):
                self.assertEqual(re.findall(r"1\. ([a-h][34])", after[:note.start()])[-1], note[1], after)

        self.check_edits(ORDERS, check)

    def test_edits_of_moves_keep_every_line_and_every_invalid_game(self):
        def first_moves(text):
            return set(re.findall(r"\b1\.\s+([a-h][34])", text))

        def invalid(text):
            return sorted(contents(game) for game in games(stdin=text) if not game["valid"])

        def check(before, after):
            self.assertEqual((first_moves(after), invalid(after)), (first_moves(before), invalid(before)), after)

        self.check_edits(MOVE_EDITS, check)
