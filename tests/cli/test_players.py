"""What a player asks: an opponent, a repertoire, insights, novelties, and a review that goes on."""

import json
import struct

from tools import SAMPLES, ToolTest, run


def game(moves, result="*", **tags):
    head = "".join(f'[{name} "{value}"]\n' for name, value in {"Event": "?", **tags}.items())
    return f"{head}\n{moves} {result}\n\n"


def report(name, *options, stdin=b""):
    done = run("stats", "--report", name, "--format", "json", *options, stdin=stdin)
    assert done.returncode == 0, done.err
    return json.loads(done.out)


def column(name, text, *options):
    done = run("filter", "-q", "--rows", "moves", "--columns", f"ply,{name}", *options, stdin=text)
    return [line.split(",")[1] for line in done.out.splitlines()[1:]]


class Choosing(ToolTest):
    ADAMSES = "".join(game("1. e4", "1-0", White=name, Black="Berg")
                      for name in ("Adams, Michael", "Adams, Mark", "Adams,Michael", "Éze, Chidi"))

    def test_where_chooses_as_select_does(self):
        path = self.file("a.pgn", game("1. e5", Round=1) + game("1. e4 e5 2. Nf3 Nc6 3. Bb6", Round=2)
                         + game("1. d4", Round=3))
        for tool in ("validate", "convert", "replay", "stats", "annotate", "repair"):
            for number in (2, 3):
                chosen, selected = run(tool, path, "--where", f"Round = {number}"), run(tool, path, "--select", number)
                self.assertEqual((chosen.out, chosen.err, chosen.returncode),
                                 (selected.out, selected.err, selected.returncode), tool)
            mistaken = run(tool, path, "--where", "Round =")
            self.assertEqual((mistaken.out, mistaken.returncode), ("", 2))

    def test_names(self):
        path = self.file("a.pgn", self.ADAMSES)
        for name, games in (("michael adams", 2), ("Eze, C.", 1), ("Berg", 4)):
            self.assertEqual(report("summary", path, "--player", name)["games"], games)
            self.assertEqual(report("summary", "--player", name, stdin=self.ADAMSES)["games"], games)
        self.assertEqual(report("summary", path, "--player", "Berg", "--side", "white")["games"], 0)
        for name, listed in (("Adams, M", "Adams, Mark"), ("Adems, Mark", "Adams, Mark")):
            for done in (run("stats", path, "--player", name), run("stats", "--player", name, stdin=self.ADAMSES)):
                self.assertEqual((done.returncode, done.out), (2, ""))
                self.assertIn(listed, done.err)

    def test_an_exact_name_is_not_mixed_with_several_people(self):
        text = self.ADAMSES + game("1. d4", White="Adams, M")
        self.assertEqual(report("summary", "--player", "Adams, M", stdin=text)["games"], 1)
        path = self.file("a.pgn", text)
        for _ in ("without an index", "with one"):
            self.assertEqual(report("summary", path, "--player", "Adams, M")["games"], 1)
            self.assertIn('nearest are "Adams, Mark"', run("stats", path, "--player", "Adems, Mark").err)
            self.assertEqual(run("index", path).returncode, 0)


class Opponent(ToolTest):
    def weak_lines(self, losses, own_rating):
        tags = {"White": "A", "Black": "B", "WhiteElo": own_rating, "BlackElo": 2000}
        text = game("1. e4 e5", "1-0", **tags) * 20 + game("1. e4 c5 2. a3", "0-1", **tags) * losses
        return [entry["line"] for entry in report("player", "--player", "A", stdin=text)["white"]["weak"]]

    def test_a_weakness_needs_many_games_and_heeds_the_ratings(self):
        self.assertEqual(self.weak_lines(3, 2000), [])
        self.assertEqual(self.weak_lines(8, 2000), ["1. e4 c5"])
        self.assertEqual(self.weak_lines(8, 1500), [])

    def test_transpositions_are_joined(self):
        text = game("1. d4 e6 2. c4", "0-1", Black="B") * 2 + game("1. c4 e6 2. d4", "1-0", Black="B")
        first, second = (line["moves"][0]["moves"][0] for line in
                         report("player", "--player", "B", "--notation", "uci", stdin=text)["black"]["lines"])
        self.assertEqual([first[key] for key in ("san", "played", "games", "wins")], ["c2c4", 2, 3, 2])
        self.assertEqual((second["games"], second["transposes"]), (3, True))

    def test_a_move_is_numbered_by_the_line_that_shows_it(self):
        text = game("1. e3 e6 2. e4 e5 3. Nf3", White="A") + game("1. e4 e5 2. Nf3", White="A") * 2
        e4 = report("player", "--player", "A", stdin=text)["white"]["lines"][0]
        knight = e4["moves"][0]["moves"][0]
        self.assertEqual((knight["san"], knight["ply"], knight["fen"][-4:]), ("Nf3", 3, " 1 2"))

    def test_a_game_that_takes_the_rules_of_its_event_is_spelled_by_them_in_every_line(self):
        capture = "f6-e5 2. d4xf6 g7xe5"
        named = game(f"1. c3-d4 {capture}", Event="E", White="A", GameType=26)
        text = named + game(f"1. c3-d4 {capture}", Event="E", White="A")
        line = report("player", "--player", "A", stdin=text)["white"]["lines"][0]["moves"][0]["moves"]
        self.assertEqual([(move["san"], move["games"]) for move in line], [("d4xf6", 2)])
        text = named + game(f"1. c3-d4 f6-g5 (1... {capture})", Event="E")
        for options in (["openings"], ["explorer", "--moves", "c3-d4 f6-e5"]):
            shown = run("stats", "--variations", "--report", *options, stdin=text).out
            self.assertRegex(shown, r"d4xf6 +2 ")
            self.assertNotIn("d4:f6", shown)

    def test_every_family_in_every_form(self):
        for sample in ("chess.pgn", "draughts.pdn", "xiangqi.pgn", "othello.pgn"):
            named = run("edit", "-q", SAMPLES / sample, "--select", 1, "--set", "player=<b>").out
            path = self.file(sample, run("filter", "-q", "--select", 1, stdin=named).out)
            for options in (["player"], ["insights"], ["repertoire", "--repertoire", path]):
                for form in ("text", "csv", "json", "html"):
                    done = run("stats", path, "--player", "<b>", "--side", "white", "--to", form, "--report", *options)
                    self.assertEqual(done.returncode, 0, (sample, options, done.err))
            page = run("stats", path, "--player", "<b>", "--report", "player", "--to", "html").out
            self.assertIn("&lt;b&gt; with", page)
            self.assertIn("<figure><svg", page)


class Repertoire(ToolTest):
    def test_deviations_and_conflicts(self):
        lines = self.file("lines.pgn", "1. d4 Nf6 (1... d5 2. c4) 2. c4 e6 3. Nc3 (3. g3) *")
        text = (game("1. c4 e6 2. d4 Nf6 3. Nf3", "1-0") + game("1. d4 f5", "0-1") * 2 + game("1. d4 d5 2. c4 e6")
                + game("1. d4") + game("1. e4", Variant="Atomic"))
        found = report("repertoire", "--repertoire", lines, "--side", "white", stdin=text)
        self.assertEqual((found["followed"], found["left_out"]), (2, 1))
        self.assertEqual([[entry[key] for key in ("line", "san", "expected", "by", "score", "numbers")]
                          for entry in found["deviations"]],
                         [["1. d4", "f5", ["Nf6", "d5"], "opponent", 0, [2, 3]],
                          ["1. d4 Nf6 2. c4 e6", "Nf3", ["Nc3", "g3"], "own", 100, [1]]])
        self.assertEqual([entry["moves"] for entry in found["conflicts"]], [["Nc3", "g3"]])

    def test_one_that_cannot_be_used(self):
        for content in ("", "1. e4 (1. e5) *", "1. 32-28 *"):
            done = run("stats", "--report", "repertoire", "--side", "white", "--repertoire",
                       self.file("lines.pgn", content), stdin="1. e4 *")
            self.assertEqual((done.returncode, done.out), (2, ""), content)

    def test_variations_in_the_explorer_the_tree_and_a_book(self):
        text = "1. e4 e5 (1... c5 2. Nf3 (2. c3)) (1... c5 2. Nc3) *"
        explored = report("explorer", "--variations", "--moves", "e4 c5", stdin=text)
        self.assertEqual((explored["games"], [move["san"] for move in explored["moves"]]), (1, ["Nc3", "Nf3", "c3"]))
        e4 = report("openings", "--variations", stdin=text)["openings"][0]["moves"][0]
        self.assertEqual([(move["san"], move["games"], len(move["moves"])) for move in e4["moves"]],
                         [("c5", 1, 3), ("e5", 1, 0)])
        for tool in ("convert", "filter"):
            book = run(tool, "--to", "polyglot", "--variations", stdin=text).stdout
            self.assertEqual(len(list(struct.iter_unpack(">QHHI", book))), 6)


class Readings(ToolTest):
    def test_elapsed(self):
        moves = ("1. e4 {[%clk 0:00:30]} e5 {[%clk 0:01:00]} 2. Nf3 {[%clk 0:00:27]} (2. c3 {[%clk 0:00:20]}) "
                 "Nc6 {[%clk 0:00:57]} 3. Bb5 {[%clk 0:00:40]} a6 {[%clk 0:00:50] [%emt 0:00:01]}")
        text = game(moves, TimeControl="60+2")
        self.assertEqual(column("elapsed", text), ["", "", "3", "5", "", "1"])
        self.assertEqual(column("elapsed", text, "--variations", "--pattern", "san = c3"), ["10"])

    def test_loss(self):
        text = "1. e4 {[%eval 0]} e5 {[%eval 3]} 2. f4 {[%eval #5]} d5 {[%eval 25]} 3. d3 c6 {[%eval 0]} *"
        self.assertEqual(column("loss", text), ["", "25.11", "0", "0", "", ""])

    def test_a_phase_never_goes_back(self):
        text = game("1. Ra2 a6 2. Ra1", FEN="rnbqkbnr/pppppppp/8/8/2BNNB2/8/1PPPPPPP/R2QK2R w - - 0 1")
        self.assertEqual(column("phase", text), ["middlegame"] * 3)
        self.assertEqual(column("phase", text, "--pattern", "phase > middlegame"), [])
        self.assertEqual(run("filter", "--pattern", "phase = ending", stdin=text).returncode, 2)

    def test_phases_of_other_games(self):
        def phases(moves, variant, **tags):
            return column("phase", game(moves, Variant=variant, **tags))

        # Of 40 men, 30 make the middlegame and 15 the endgame.
        self.assertEqual(phases("1. 32-28 18-23 2. 28x19", "International", FEN="W:W32,36-38,40-44,46-50:B1-15,17,18"),
                         ["opening"] * 2 + ["middlegame"])
        self.assertEqual(phases("1. 32-28 18-23 2. 28x19", "International", FEN="W:W32,44,46-50:B1-8,18"),
                         ["middlegame"] * 2 + ["endgame"])
        # Three men leave Red's first rank; and the seventh of the chariots, horses and cannons is taken.
        self.assertEqual(phases("1. b0c2 b9c7 2. h0g2 h9g7 3. a0a1", "Xiangqi"), ["opening"] * 4 + ["middlegame"])
        self.assertEqual(phases("1. e0e1 d9d8 2. a0a9", "Xiangqi", FEN="rn1k3nr/9/9/9/9/9/9/9/9/RN2K3R w - - 0 1"),
                         ["middlegame"] * 2 + ["endgame"])
        # Four discs stand at the start, and each move adds one.
        found = phases("f5d6c3g5g6d3e3g7d7c5h7d8g4h5b6f7g8b4e8d2c8a7d1e2b2c6f2c4f4f1c2c1b7e1a4b5b3a3a6c7b8", "Othello")
        self.assertEqual(found, ["opening"] * 19 + ["middlegame"] * 20 + ["endgame"] * 2)

    def test_insights(self):
        moves = ("1. e4 {[%eval 0] [%clk 0:01:40]} e5 {[%eval 0]} 2. Nf3 {[%eval 0] [%clk 0:00:05]} Nc6 {[%eval 0]} "
                 "3. Ng5 {[%eval -3] [%clk 0:00:04]}")
        found = report("insights", "--player", "A", stdin=game(moves, "0-1", White="A", Termination="Time forfeit") * 2)
        self.assertEqual([found["phases"][0][key] for key in ("moves", "elapsed", "loss", "blunders")],
                         [6, 48, 12.6, 2])
        self.assertEqual([(band["moves"], band.get("blunders")) for band in found["time_left"]],
                         [(2, 0), (0, None), (0, None), (2, 2)])
        self.assertEqual([(entry["name"], entry["losses"]) for entry in found["endings"]], [("time", 2)])
        self.assertEqual([(entry["san"], entry["numbers"]) for entry in found["repeated"]], [("Ng5", [1, 2])])

    def test_insights_explain_seconds_only_where_there_are_clocks(self):
        for clock in ("", "[%clk 0:01:40]"):
            text = game(f"1. e4 {{[%eval 0] {clock}}} e5 {{[%eval 0]}} 2. Nf3 {{[%eval 0] {clock}}}", White="A")
            shown = run("stats", "--report", "insights", "--player", "A", stdin=text).out
            self.assertIn("a blunder loses 15", shown)
            self.assertEqual("Seconds" in shown, bool(clock))


class Notes(ToolTest):
    def test_a_novelty_by_any_move_order_and_only_once(self):
        base = self.file("base.pgn", game("1. c4 e6 2. d4 Nf6 3. Nc3", "1-0", White="A", WhiteElo=2000)
                         + game("1. d4 e6 2. c4 Nf6 3. g3", "0-1", White="B", WhiteElo=2500))
        first = run("annotate", "--reference", base, stdin="1. d4 Nf6 2. c4 e6 3. a3 d5 *").out
        self.assertEqual(column("san", first, "--pattern", "nag = 146"), ["a3"])
        self.assertIn("Nc3 (1 game, 100%), g3 (1 game, 0%). Best game: g3 in B", " ".join(first.split()))
        self.assertEqual(run("annotate", "--reference", base, stdin=first).out, first)
        handout = run("convert", "--to", "handout", stdin=first).out
        self.assertEqual(("Best game" in handout, "[auto" in handout), (True, False))
        self.assertEqual(column("san", run("annotate", "--reference", base, base).out, "--pattern", "nag = 146"),
                         ["Nc3", "g3"])

    def test_a_copy_in_another_move_order_is_no_precedent(self):
        ending = "7. Bd3 dxc4 8. Bxc4 b5 9. Bd3 Bb7 10. O-O a6 11. e4 c5"
        own = "1. d4 d5 2. c4 c6 3. Nf3 Nf6 4. Nc3 e6 5. e3 Nbd7 6. Qc2 Bd6 " + ending
        transposed = "1. Nf3 Nf6 2. c4 e6 3. Nc3 d5 4. d4 Bd6 5. Qc2 c6 6. e3 Nbd7 " + ending
        earlier = game(own.partition(" 7.")[0] + " 7. g4", "0-1", White="C", Black="D")
        mine = self.file("mine.pgn", game(own, "1-0", White="A", Black="B"))
        cut = transposed.partition(" 11.")[0]
        references = ((transposed, "1-0", "A", ["Bd3"]), (cut, "*", "A", ["Bd3"]),
                      (transposed + " 12. e5", "1-0", "A", ["Bd3"]), (transposed, "0-1", "A", []),
                      (transposed, "1-0", "E", []), (cut, "*", "E", ["e4"]))
        for number, (moves, result, white, marked) in enumerate(references):
            base = self.file(f"{number}.pgn", earlier + game(moves, result, White=white, Black="B"))
            plain = run("annotate", "--reference", base, mine).out
            self.assertEqual(column("san", plain, "--pattern", "nag = 146"), marked)
            self.assertEqual(run("index", base).returncode, 0)
            self.assertEqual(run("annotate", "--reference", base, mine).out, plain)

    def test_an_index_finds_the_same_novelties(self):
        games = run("filter", "-q", "--select", "1-1540", self.corpus("bench/otb.pgn.zst")).stdout
        base = self.file("base.pgn", run("filter", "-q", "--select", "1-1510", stdin=games).stdout)
        mine = self.file("mine.pgn", run("filter", "-q", "--select", "1501-", stdin=games).stdout)
        plain = run("annotate", "--reference", base, mine).out
        self.assertEqual(plain.count("$146"), 40)
        self.assertEqual(run("index", base).returncode, 0)
        self.assertEqual(run("annotate", "--reference", base, mine).out, plain)

    def test_a_reference_that_cannot_be_used(self):
        for path in (self.file("empty.pgn", ""), SAMPLES / "othello.pgn", SAMPLES / "absent.pgn"):
            done = run("annotate", "--reference", path, stdin="1. e4 *")
            self.assertEqual((done.returncode, done.out), (2, ""))

    def test_a_table_for_any_game(self):
        for line, text in (("32-28 18-23", "1. 32-28 18-23 2. 33-29 *"), ("f5d6", game("f5 d6 c3", Variant="Othello")),
                           ("炮二平五", game("1. h2e2 h9g7", Variant="Xiangqi"))):
            table = self.file("names.tsv", f"name\tmoves\nMine\t{line}\n")
            done = run("edit", "--classify", "--openings", table, stdin=text + "\n" + game("1. e4"))
            self.assertEqual(done.out.count('[Opening "Mine"]'), 1, line)
            self.assertIn("no table of openings for chess", done.err)

    def test_no_name_contradicts_the_games_own_code(self):
        table = self.file("names.tsv", "eco\tname\tpgn\nB00\tKing's Pawn\t1. e4\nB20\tSicilian\t1. e4 c5\n")
        for code, names in (("B20", ["Sicilian"]), ("B00", ["King's Pawn"]), ("C00", [])):
            written = run("annotate", "--openings", table, stdin=game("1. e4 c5", ECO=code)).out
            self.assertEqual([name for name in ("Sicilian", "King's Pawn") if name in written], names)

    def test_a_review_is_repeated_only_if_it_is_another_or_asked_for(self):
        path = self.file("a.pgn", game("1. e4 e5"))
        review = ("annotate", path, "--in-place", "--engine", self.program("stockfish"))
        for options, passes_over in ((["--depth", 2], False), (["--depth", 2], True), (["--depth", 3], False),
                                     (["--depth", 3, "--again"], False)):
            self.assertEqual("had this review already" in run(*review, *options).err, passes_over, options)
        before = path.read_bytes()
        self.assertIn("1 game left to review", run(*review, "--time-limit", "0.0001s").err)
        self.assertEqual(path.read_bytes(), before)
        self.assertEqual(run(*review, "--time-limit", "2").returncode, 2)
