"""Games, moves and positions as objects: looking at them, changing them and writing them."""

import copy
import gzip
import xml.etree.ElementTree as ElementTree

import movetext
from movetext import Error, Game, Position
from tools import SAMPLES, ToolTest

TREE = "{Start} 1. e4 $1 {[%clk 0:03:00] Best} (1. d4 d5 (1... Nf6 2. c4) 2. c4) e5 {[%eval #-3]} 2. Nf3 1-0"


def movetext_of(game):
    return " ".join(str(game).split("\n\n")[1].split())


class Looking(ToolTest):
    def test_the_fields_of_a_move_in_any_order(self):
        [game] = movetext.parse(TREE)
        first, second, third = game.moves
        self.assertEqual((third.ply, third.uci, third.from_, third.to, third.piece), (3, "g1f3", "g1", "f3", "N"))
        self.assertEqual((first.clock, first.comment, first.nags, first.side), (180.0, "Best", (1,), "white"))
        self.assertEqual((second.clock, second.eval, second.eval_mate, second.capture), (None, None, -3, False))
        self.assertEqual(first.key, "823c9b50fd114196")  # from the description of Polyglot's format
        self.assertEqual(game.moves.comments, ("Start",))
        self.assertEqual([str(move) for move in reversed(game.moves)], ["Nf3", "e5", "e4"])
        self.assertEqual(game.moves[-1], third)
        self.assertRaises(IndexError, lambda: game.moves[3])

    def test_a_variation_replaces_its_move(self):
        deep = movetext.parse(TREE)[0].moves[0].variations[0][1].variations[0]
        self.assertEqual([(move.ply, move.san) for move in deep], [(2, "Nf6"), (3, "c4")])
        self.assertEqual(deep[1].fen, "rnbqkb1r/pppppppp/5n2/8/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2")

    def test_each_field_of_a_move_has_its_type_written_down(self):
        typed = {name.rstrip("_") for name in movetext.Move.__annotations__}
        self.assertEqual(typed, set(movetext._core.move_fields()))

    def test_tags_are_a_mapping_and_fields_are_typed(self):
        [game] = movetext.parse('[White "Sørensen"][WhiteElo "2501"][BlackElo "?"][Date "1999.01.02"] *')
        self.assertEqual(list(game.tags), ["White", "WhiteElo", "BlackElo", "Date"])
        self.assertEqual((game.tags["white"], game.tags.get("Black"), 1 in game.tags), ("Sørensen", None, False))
        self.assertEqual([game.field(name) for name in ("WhiteElo", "BlackElo", "year")], [2501, None, 1999])

    def test_a_position(self):
        position = Position()
        self.assertEqual((len(position.legal_moves()), position.key, position.turn),
                         (20, "463b96181691fc9c", "white"))
        for move in ("f3", "e7e5", "g4"):
            position.play(move)
        before = copy.copy(position)
        self.assertRaisesRegex(Error, "Ke5", position.play, "Ke5")
        position.play("Qh4")
        self.assertEqual((position.ending, position.men["h4"], len(position.men)), ("checkmate", "q", 32))
        position.undo()
        self.assertEqual(position, before)
        self.assertEqual(eval(repr(position)), position)
        self.assertRaises(Error, Position, "chess", "8/8")
        self.assertRaises(Error, Position().undo)
        self.assertEqual(Position("international").men["31"], "M")

    def test_every_game_draws_its_board(self):
        for variant in movetext.variants():
            self.assertTrue(ElementTree.fromstring(Position(variant)._repr_svg_()).tag.endswith("svg"), variant)


class Changing(ToolTest):
    def test_a_game_of_any_kind_can_be_built_again_from_its_moves(self):
        for game in movetext.read(SAMPLES):
            [built] = movetext.parse(str(Game([move.san for move in game.moves], game.tags, game.start)))
            self.assertEqual((built.variant, built.fen, built.valid), (game.variant, game.fen, True))

    def test_setting_a_comment_loses_nothing_else(self):
        for game in movetext.read(SAMPLES):
            before = str(game)
            game.moves.comments = game.moves.comments
            self.assertEqual(str(game), before)

    def test_the_tree_can_be_changed(self):
        game = Game(["e4", "e5"], {"White": "A", "Result": "1/2-1/2"})
        for move in game.moves:
            move.comments = [f"ply {move.ply}"]
        line = game.moves[1].add_variation("c5", "g1f3")
        line[0].nags = [5]
        line.play("d6")
        self.assertEqual(movetext_of(game), "1. e4 {ply 1} 1... e5 {ply 2} (1... c5 $5 2. Nf3 d6) 1/2-1/2")
        game.moves[1].remove_variation(0)
        game.moves.truncate(1)
        self.assertEqual((movetext_of(game), game.tags["Result"]), ("1. e4 {ply 1} *", "*"))
        self.assertEqual(line[0].san, "c5")
        self.assertRaises(Error, line.play, "d4")

    def test_a_move_that_was_cut_off_cannot_change_its_successor(self):
        game = Game(["e4", "e5", "Nf3"])
        line = game.moves
        old = line[2]
        line.truncate(2)
        line.play("Bc4")
        self.assertRaises(Error, setattr, old, "nags", [1])
        self.assertEqual((old.san, movetext_of(game)), ("Nf3", "1. e4 e5 2. Bc4 *"))

    def test_a_comment_after_a_variation_stays_there(self):
        [game] = movetext.parse("1. e4 {a} (1. d4) {b} (1. c4) {c} e5 *")
        game.result = "1-0"
        self.assertEqual(movetext_of(game), "1. e4 {a} (1. d4) {b} (1. c4) {c} 1... e5 1-0")

    def test_the_tags_follow_the_moves_and_the_result(self):
        [game] = movetext.parse('[Result "1-0"][PlyCount "2"][Termination "time forfeit"] 1. e4 e5 0-1')
        game.result = "0-1"
        self.assertEqual((game.tags["Result"], game.findings), ("0-1", []))
        game.moves.play("Nf3")
        self.assertEqual(dict(game.tags), {"Result": "*", "PlyCount": "3"})

    def test_mate_decides_the_result(self):
        self.assertEqual(Game(["f3", "e5", "g4", "Qh4"]).result, "0-1")

    def test_a_change_that_fails_changes_nothing(self):
        [game] = movetext.parse(TREE)
        before = str(game)
        for change in (lambda: game.moves.play("Nc6", "Ke3"), lambda: game.moves.play(""), lambda: game.moves.play("*"),
                       lambda: game.moves[0].add_variation("e5"), lambda: setattr(game.moves[0], "nags", [256]),
                       lambda: setattr(game, "result", "2-0"), lambda: game.tags.update(FEN="x"),
                       lambda: game.tags.update({"a b": ""}), lambda: game.tags.update(Event="x" * 70_000),
                       lambda: game.tags.update(Game="Chinese Chess"),
                       lambda: setattr(game.moves[0], "comments", ["x" * 2_000_000]),
                       lambda: setattr(game.moves[0], "comments", ["x" * 800_000] * 25)):
            self.assertRaises(Error, change)
            self.assertEqual(str(game), before)
        self.assertRaises(Error, movetext.parse("1. e4 e4 *")[0].moves.play, "e5")

    def test_text_stays_text(self):
        game = Game(["e4"], {"Event": '"] 1. d4 * [X "\\'})
        game.moves[0].comments = ["} 1-0 ( ;\n%"]
        [again] = movetext.parse(str(game))
        self.assertEqual((again.valid, again.plies, again.result, again.tags["Event"]),
                         (True, 1, "*", game.tags["Event"]))

    def test_a_copy_has_its_own_tags(self):
        game = Game(tags={"White": "A", "Board": "1"})
        other = copy.deepcopy(game)
        other.tags["white"] = "B"
        del other.tags["Board"]
        self.assertEqual((dict(game.tags), dict(other.tags)), ({"White": "A", "Board": "1"}, {"White": "B"}))


class Writing(ToolTest):
    def test_the_name_gives_the_format_and_the_compression(self):
        games = movetext.parse("1. e4 * 1. e5 *")
        self.assertEqual(movetext.write(games, self.folder / "a.jsonl.gz"), 2)
        self.assertTrue(gzip.decompress((self.folder / "a.jsonl.gz").read_bytes()).startswith(b"{"))
        self.assertEqual([game.valid for game in movetext.read(self.folder / "a.jsonl.gz")], [True, False])
        for name in ("a.csv", "a.cbh", "no/folder.pgn"):
            self.assertRaises(Error, movetext.write, games, self.folder / name)

    def test_a_file_is_replaced_only_by_a_block_that_ends_well(self):
        path = self.file("a.pgn", "1. d4 *")
        with self.assertRaises(KeyError), movetext.Writer(path) as writer:
            writer.write(Game(["e4"]))
            raise KeyError
        self.assertEqual((path.read_text(), list(self.folder.iterdir())), ("1. d4 *", [path]))
        self.assertRaises(Error, writer.write, Game())
        for games in (movetext.read(path), []):
            self.assertRaisesRegex(Error, "force", movetext.write, games, path)
        with self.assertRaisesRegex(Error, "not written"), movetext.Writer(path) as writer:
            self.assertRaises(Error, writer.write, next(movetext.read(path)))
        self.assertEqual(path.read_text(), "1. d4 *")
        movetext.write(movetext.read(path), path, force=True)
        self.assertIn("[Event", path.read_text())
