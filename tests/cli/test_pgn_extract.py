"""Runs both sides of each table row in docs/pgn-extract.md."""

import os
import re
import subprocess
from pathlib import Path

from tools import BIN, ROOT, SAMPLES, ToolTest, games

ROW = re.compile(r"^\| [^|]+ \| `(pgn-extract.*)` \| `(pgn-.*)` \|$", re.MULTILINE)
PAGE = (ROOT / "docs" / "pgn-extract.md").read_text()
BARE_ROWS = ROW.findall(PAGE[PAGE.index("## Bare text"):])

# What the tournament lacks.
FURTHER_GAMES = """
[White "Stalemate"]
[Result "1/2-1/2"]

1. e3 a5 2. Qh5 Ra6 3. Qxa5 h5 4. h4 Rah6 5. Qxc7 f6 6. Qxd7+ Kf7 7. Qxb7 Qd3 8. Qxb8 Qh7 9. Qxc8 Kg6 10. Qe6 1/2-1/2

[White "Annotated"]
[Result "*"]
[ECO "C41"]

1. e4 {the king's pawn} e5 $1 (1... c5 2. Nf3) 2. Nf3 d6 *

[White "Rook and pawn"]
[Result "*"]
[SetUp "1"]
[FEN "4k3/4p3/8/7r/8/8/7P/R3K3 b - - 0 1"]

1... Rxh2 2. Ra7 *

[White "Rooks and pawns"]
[Result "*"]
[SetUp "1"]
[FEN "4k3/4p3/8/7r/8/8/7P/R3K3 b - - 0 1"]

1... Rh6 2. Ra7 *

[White "Repetition"]
[Result "*"]

1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. Nf3 *

[White "Underpromotion"]
[Result "*"]

1. h4 g5 2. hxg5 h6 3. gxh6 a6 4. h7 a5 5. hxg8=N Nc6 *

[White "Fifty moves"]
[Result "*"]
[SetUp "1"]
[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 98 1"]

1. Ra2 Kd7 2. Ra3 *

"""


def essence(text):
    """What is left of the games when layout and unknown tags are set aside."""
    return [(game["tags"]["White"], game["tags"].get("Black", "?"), game["moves"]) for game in games(stdin=text)]


class Mappings(ToolTest):
    def setUp(self):
        super().setUp()
        self.path = os.pathsep.join([str(BIN), str(Path(self.program("pgn-extract")).parent), os.environ["PATH"]])
        tournament = ["[Event" + text for text in (SAMPLES / "tournament.pgn").read_text().split("[Event")[1:]]
        self.same_draws = [text for text in tournament if "Nbd4" in text]
        tournament.remove(self.same_draws[1])
        self.input = self.file("games.pgn", "".join(tournament) + FURTHER_GAMES + tournament[0])
        self.file("base.pgn", tournament[1])

    def written_by(self, line, name):
        """The files that a command wrote, in the order of their names, or else what it printed."""
        folder = self.folder / name
        folder.mkdir()
        first, *further = re.split(r" \\\| (?![^(]*\))", line)
        script = " | ".join([first + " ../games.pgn", *further]).replace("\\|", "|")
        done = subprocess.run(["bash", "-c", script], cwd=folder, check=True,
                              capture_output=True, text=True, env={**os.environ, "PATH": self.path})
        return [path.read_text() for path in sorted(folder.iterdir())] or [done.stdout]

    def test_each_pair_gives_the_same_games(self):
        rows = ROW.findall(PAGE)
        self.assertEqual(len(rows), PAGE.count("| `pgn-extract"))
        rows = [row for row in rows if row not in BARE_ROWS]
        everything = [essence(self.input.read_text())]
        for number, (theirs, ours) in enumerate(rows):
            with self.subTest(theirs):
                their_texts, our_texts = self.written_by(theirs, f"a{number}"), self.written_by(ours, f"b{number}")
                found = [essence(text) for text in our_texts]
                self.assertEqual([essence(text) for text in their_texts], found)
                self.assertTrue(all(found))
                if ours.startswith("pgn-filter"):
                    self.assertNotEqual(found, everything)
                else:
                    self.assertEqual(*(re.findall(r"\b[A-Z]x?[a-h][1-8]", t[0]) for t in (their_texts, our_texts)))

    def test_bare_text_has_the_same_words(self):
        def words(text):
            return re.findall(r"[^\s()]+|[()]", re.sub(r"^\[(SetUp|FEN) .*", "", text, flags=re.MULTILINE))

        self.assertTrue(BARE_ROWS)
        for number, (theirs, ours) in enumerate(BARE_ROWS):
            with self.subTest(theirs):
                self.assertEqual(words(*self.written_by(theirs, f"a{number}")),
                                 words(*self.written_by(ours, f"b{number}")))

    def test_the_page_names_every_option(self):
        usage = subprocess.run([self.program("pgn-extract"), "--help"], capture_output=True, text=True)
        options = re.findall(r"^(--[a-z]+|-[^-\s])", usage.stdout + usage.stderr, re.MULTILINE)
        self.assertGreater(len(options), 80)
        self.assertEqual([option for option in options if not re.search(f"[ `]{re.escape(option)}", PAGE)], [])

    def test_the_same_draw_between_other_players_is_a_repeat_only_to_pgn_extract(self):
        self.input.write_text("".join(self.same_draws))
        self.assertEqual(len(essence(*self.written_by("pgn-extract -D", "a"))), 1)
        self.assertEqual(len(essence(*self.written_by("pgn-filter --unique", "b"))), 2)
