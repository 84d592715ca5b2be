"""Games in equal games out: seeded properties of every tool that writes games."""

import random

from tools import CASES, ToolTest, games, run

RAGGED = ['[White "A"]\n[Black "B"]\n\n1. e4 e5 2. Nf3\n', "1. d4 d5 2. c4 *\n", "e4 c5", '[White "C"]\n',
          '[Variant "Moonrock"]\n', '[Event "open"]\n\n1. e4 {never closed\n', '[Site "x"]\n\n1. e4 (1. d4 1-0\n',
          '[FEN "junk"]\n{only a comment}\n', '[Result "0-0"]\n\n1. e4 0-0\n', "{first} 1. c4 } e5 *\n",
          '[Round "1"]\n\n1. e4 e5 ; to the end of the line', '{"moves": [{"san": "Nf3"}]}\n',
          '{"moves": [{"san": "Nf6"}], "tags": {"White": "D"}}\n', "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4;\n"]
WRITERS = [("convert", "--to", "pgn"), ("convert", "--to", "pdn"), ("convert", "--to", "jsonl"),
           ("convert", "--to", "json"), ("filter",), ("annotate",)]


def essence(found):
    return [(game["valid"], game["plies"], game.get("fen"), [move["uci"] for move in game["moves"]]) for game in found]


class Joining(ToolTest):
    def test_ragged_inputs_neither_fuse_nor_split(self):
        paths = [self.file(f"{number}.txt", text) for number, text in enumerate(RAGGED)]
        alone = {path: essence(games(path)) for path in paths}
        self.assertEqual([len(found) for found in alone.values()], [1] * len(paths))
        chance = random.Random(13)
        for writer in WRITERS:
            inputs = chance.choices(paths, k=120)
            with self.subTest(writer=writer):
                written = run(*writer[:1], *inputs, *writer[1:]).stdout
                self.assertEqual(essence(games(stdin=written)), [alone[path][0] for path in inputs])

    def test_repair_keeps_as_many_games_as_it_was_given(self):
        paths = [self.file(f"{number}.txt", text) for number, text in enumerate(RAGGED[:-3])]
        inputs = random.Random(14).choices(paths, k=120)
        self.assertEqual(len(games(stdin=run("repair", *inputs).stdout)), len(inputs))

    def test_what_is_written_reads_back_in_every_notation(self):
        inputs = [CASES / folder for folder in ("chess", "variants", "draughts", "xiangqi", "othello", "fairy")]
        wanted = essence(games(*inputs))
        for notation in ("san", "uci", "lan", "figurine", "de", "fr", "es", "nl", "numeric", "algebraic", "full",
                         "algebraic-black", "iccs", "wxf", "chinese"):
            for form in ("pgn", "pdn"):
                with self.subTest(notation=notation, form=form):
                    written = run("convert", *inputs, "--to", form, "--notation", notation).stdout
                    self.assertEqual(essence(games(stdin=written)), wanted)
