"""Changes and files lose nothing that was not asked for."""

import os
import random

import movetext
from tools import SAMPLES, ToolTest


class Notes(ToolTest):
    def test_a_new_comment_keeps_the_commands_that_it_does_not_give(self):
        [game] = movetext.parse("1. e4 {old [%clk 0:03:00] [%eval 0.2] [%cal Gd2d4]} e5 {+0.65/17 1.5s} *")
        first, second = game.moves
        first.comments = "new [%eval 0.5]"
        second.comments = ["new"]
        self.assertEqual((first.comment, first.clock, first.eval), ("new", 180, 50))
        self.assertIn("[%cal Gd2d4]", str(game))
        self.assertEqual((second.comment, second.elapsed, second.eval), ("new", 1.5, -65))
        first.clear_comments()
        self.assertEqual((first.comments, first.clock), ((), None))

    def test_notes_that_wait_read_as_those_that_were_applied(self):
        chance = random.Random(1)
        [waiting], [applied] = (movetext.parse("1. e4 e5 (1... c5 2. Nf3) 2. Nf3 Nc6 *") for _ in range(2))
        for _ in range(200):
            place = chance.randrange(6)
            comments = chance.sample(["a  b", " c\n", "", "d}", "é\u00a0f", "[%clk 0:00:05]"], chance.randrange(3))
            nags = chance.sample(range(1, 20), chance.randrange(3))
            seen = []
            for game in (waiting, applied):
                move = [*game.moves, *game.moves[1].variations[0]][place]
                move.comments, move.nags = comments, nags
                if game is applied:
                    str(game)
                seen.append((move.comments, move.nags))
            self.assertEqual(*seen)
        self.assertEqual(str(waiting), str(applied))

    def test_a_position_of_a_move_is_a_copy_with_its_history(self):
        [game] = movetext.parse("1. e4 e5 2. Nf3 *")
        first, last = game.moves[0].position, game.moves[2].position
        self.assertEqual((last.turn, first.men["e7"], "e7" in last.men), ("black", "p", False))
        last.undo()
        last.undo()
        self.assertEqual(last, first)
        self.assertNotEqual(game.moves[2].position, first)


class Folders(ToolTest):
    def test_relative_names_mean_the_folder_of_the_call(self):
        self.addCleanup(os.chdir, os.getcwd())
        self.file("a.pgn", (SAMPLES / "tournament.pgn").read_bytes())
        self.file("other/a.pgn", "1. e4 *")
        os.chdir(self.folder)
        table = movetext.table("a.pgn", columns=["file"])
        with movetext.Writer("b.pgn") as writer:
            os.chdir("other")
            writer.write(movetext.Game(["e4"]))
        self.assertEqual(list(table.to_numpy()["file"]), ["a.pgn"] * 15)
        self.assertTrue((self.folder / "b.pgn").exists())
