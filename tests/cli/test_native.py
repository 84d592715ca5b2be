"""The formats of other programs: ChessBase, WTHOR, GGF, XQF, DhtmlXQ and CCBridge, and tar archives."""

import gzip
import io
import random
import struct
import tarfile
import zipfile

import native
from tools import ToolTest, games, json_lines, run

XIANGQI_TREE = "{开局} h2e2 h9g7 {屏风马} (h7e7 h0g2) h0g2"
CHESS_TREE = "{Café} e2e4 e7e5 $1 $14 {Nf3 next [#]} ({Or} c7c5 g1f3) (e7e6) f1c4"
SINGLE_FILES = {"a.wtb": native.wthor("f5 d6 c3"), "a.ggf": native.GGF.encode(), "a.xqf": native.xqf(),
                "a.cbr": native.cbr(), "a.cbl": native.cbl(native.cbr()), "a.ubb": native.DHTMLXQ.encode()}


def tree(line):
    words = [f"{{{comment}}}" for comment in line.get("comments", [])]
    for move in line["moves"]:
        words += [move["uci"], *(f"${nag}" for nag in move.get("nags", []))]
        words += [f"{{{comment}}}" for comment in move.get("comments", [])]
        words += [f"({tree(variation)})" for variation in move.get("variations", [])]
    return " ".join(words)


def outcomes(done):
    return [(game["valid"], game["plies"]) for game in json_lines(done)]


def convert(*args, stdin=b""):
    return run("convert", "--to", "jsonl", *args, stdin=stdin)


def tar(members):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w") as archive:
        for name, content in members.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return data.getvalue()


class Othello(ToolTest):
    def test_wthor_takes_names_from_the_files_beside_it(self):
        self.file("wthor.jou", native.wthor_names(20, "???", "Léa"))
        self.file("WTHOR.TRN", native.wthor_names(26, "Open"))
        done = convert(self.file("a.wtb", native.wthor("f5 d6 c3")))
        [game] = json_lines(done)
        self.assertEqual(game["tags"],
                         {"Event": "Open", "Date": "1999.??.??", "Black": "Léa", "White": "???", "Result": "34-30",
                          "TheoreticalScore": "31-33", "TheoreticalDepth": "22"})
        self.assertEqual(tree(game), "f5 d6 c3")
        self.assertNotIn("warning", done.err)

    def test_missing_names_give_one_warning(self):
        done = convert(stdin=native.wthor("f5", "f5"))
        self.assertEqual([game["tags"]["Black"] for game in json_lines(done)], ["?", "?"])
        self.assertIn("2 valid, 0 invalid, 1 warning", done.err)

    def test_a_finding_names_the_game_and_the_move_and_quotes_no_line(self):
        done = run("validate", stdin=native.wthor("f5", "f5 d6 a1", "f5 i6", "f5"))
        self.assertIn("error[illegal-move]: game 2: 2. a1 is illegal", done.out)
        self.assertIn("error[damaged-record]: game 3: at move 1, the code 69 is no square", done.out)
        self.assertNotIn("^", done.out)
        self.assertIn("2 valid, 2 invalid", done.err)

    def test_threads_and_shards_change_nothing(self):
        path = self.file("a.wtb", native.wthor(*["f5 d6", "f5 a1", "f5"] * 2000))
        whole = convert("-j1", path).out
        self.assertEqual(len(whole.splitlines()), 6000)
        self.assertEqual(convert("-j3", path).out, whole)
        shares = "".join(convert("--shard", f"{part}/3", path).out for part in (1, 2, 3))
        self.assertEqual(sorted(shares.splitlines()), sorted(whole.splitlines()))

    def test_zeros_are_no_games(self):
        two = native.wthor("f5", "f5 d6")
        done = convert(stdin=two[:-68] + bytes(68))
        self.assertEqual((outcomes(done), done.returncode), ([(True, 1)], 2))
        done = convert(stdin=two + bytes(70))
        self.assertEqual((outcomes(done), done.returncode), ([(True, 1), (True, 2)], 0))
        self.assertIn("left out: 70 bytes with no game", done.err)

    def test_ggf(self):
        first, second = games(stdin="2 " + native.GGF + native.GGF.replace("+6.000", "-64.00:r"))
        self.assertEqual(first["tags"], {"Site": "Here", "Date": "1970.01.02", "Black": "ann", "White": "bob",
                                         "BlackElo": "1721", "TY": "8", "Result": "35-29"})
        self.assertEqual(tree(first), "f5 {evaluation -1.50} d6 c3")
        self.assertEqual(first["moves"][0]["elapsed"], 2.5)
        self.assertEqual(second["result"], "0-1")

    def test_ggf_faults_end_with_their_game(self):
        faults = [("W[d6]", "B[d6]"), ("BO[8", "BO[10"), (";)", ""), ("W[d6]", "W[z9]"), ("", "")]
        text = "\n".join(native.GGF.replace(old, new) for old, new in faults)
        self.assertEqual(outcomes(convert(stdin=text)), [(False, 1), (False, 0), (False, 3), (False, 1), (True, 3)])

    def test_a_damaged_name_makes_no_tag(self):
        self.assertEqual(outcomes(convert(stdin=native.GGF.encode().replace(b"B[c3", b"\xef[c3"))), [(False, 2)])


class Xiangqi(ToolTest):
    def test_every_format_gives_the_same_game(self):
        page = "<html><style>p { }</style>" + "<p>x</p>\n" * 40000 + native.DHTMLXQ
        files = [*(native.xqf(version=version) for version in (10, 11, 18)), native.cbr(version=1), native.cbr(),
                 native.cbl(native.cbr()), native.DHTMLXQ, page, native.DHTMLXQ.encode("utf-16")]
        for number, content in enumerate(files):
            with self.subTest(number):
                [game] = games(stdin=content)
                self.assertEqual((tree(game), game["tags"]["Title"], game["result"]), (XIANGQI_TREE, "中炮", "0-1"))
                self.assertNotIn("FEN", game["tags"])

    def test_the_first_move_shows_whose_turn_it_is(self):
        [game] = games(stdin=native.xqf([("a0a0", True, False, ""), ("h9g7", False, False, "")]))
        self.assertEqual((game["valid"], game["tags"]["FEN"].split()[1]), (True, "b"))

    def test_a_move_is_not_tried_with_ranks_from_1(self):
        self.assertEqual(outcomes(convert(stdin=native.xqf([("a0a0", True, False, ""), ("b1c3", False, False, "")]))),
                         [(False, 0)])

    def test_encoding_overrides_gbk(self):
        [game] = games("--encoding", "big5", stdin=native.xqf(native.TREE[3:4], title="車馬".encode("big5")))
        self.assertEqual(game["tags"]["Title"], "車馬")

    def test_a_long_game_takes_several_blocks_of_a_library(self):
        long = native.cbr([("a0a0", False, False, "长" * 5000)])
        first, second = games(stdin=native.cbl(long, native.cbr()))
        self.assertEqual((first["comments"], tree(second)), (["长" * 5000], XIANGQI_TREE))

    def test_a_line_without_its_parent_is_an_error(self):
        text = native.DHTMLXQ.replace("move_0_2_1", "move_1_2_1") + native.DHTMLXQ
        self.assertEqual(outcomes(convert(stdin=text)), [(False, 3), (True, 3)])

    def test_bytes_between_joined_files_are_counted(self):
        for game in native.xqf(), native.xqf(version=10), native.cbr([("a0a0", False, False, "长" * 5000)]):
            done = convert(stdin=game + b"1. h2e2 *\n" + game + bytes(9))
            self.assertIn("left out: 10 bytes with no game", done.err)
            self.assertIn("2 valid, 0 invalid, 1 warning", done.err)

    def test_other_games_beside_the_code_are_reported(self):
        bare = "[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]\n"
        for code in native.DHTMLXQ, bare:
            for other in '[Red "A"]\n\n1. h2e2 *\n', "1. h2e2 h9g7 *\n", native.GGF:
                self.assertIn("warning[skipped-much]", convert(stdin=code + other).err)
        page = '<html><style>\nh1 { }\n[type="text"] { }\n</style>' + native.DHTMLXQ.replace("开局", "\n1. h2e2")
        self.assertNotIn("warning", convert(stdin=page).err)

    def test_code_in_a_comment_of_pgn_stays_a_comment(self):
        self.assertEqual(outcomes(convert(stdin=f'[White "A"]\n\n1. e4 {{{native.DHTMLXQ}}} *\n')), [(True, 1)])


class ChessBase(ToolTest):
    GAME = (1, native.OPENING, native.NOTES)

    def database(self, *records, **changed):
        for ending, content in (native.chessbase(*records) | changed).items():
            if content is not None:
                self.file(f"base.{ending}", content)
        return self.folder / "base.cbh"

    def test_tags_variations_and_notes(self):
        [game] = games(self.database(self.GAME))
        self.assertEqual(game["tags"], {"Event": "Open", "Site": "Here", "Date": "2001.02.??", "Round": "3.1",
                                        "SourceTitle": "Matt-CD", "Source": "Club", "SourceDate": "1997.09.05",
                                        "White": "Müller, Ann", "Black": "Bob", "Result": "1-0", "WhiteElo": "2400",
                                        "ECO": "C23"})
        self.assertEqual(tree(game), CHESS_TREE)
        self.assertEqual(game["moves"][2]["arrows"], ["Ge2e4"])

    def test_pieces_are_numbered_anew_after_a_capture_and_a_promotion(self):
        position = native.chessbase_position({"a1": "R", "b7": "P", "c1": "R", "e2": "K", "a8": "r", "h6": "k"})
        promotion = divmod(14 | 15 << 6 | 1 << 12, 256)
        moves = native.chessbase_moves(0, 39, promotion, 5, 39, 0, 60, position=position)
        [game] = games(self.database((1, moves, b"")))
        self.assertEqual([move["san"] for move in game["moves"]], ["--", "Rxa1", "b8=R", "Kh5", "Rc2", "--", "Rbc8"])

    def test_what_is_left_out_is_counted(self):
        done = convert(self.database((3, b"", b""), self.GAME, (0x81, native.OPENING, b"")))
        self.assertEqual((outcomes(done), done.returncode), ([(True, 3)], 0))
        self.assertIn("left out: 1 guiding text, 1 deleted game and 1 annotation", done.err)

    def test_scores_and_time_controls(self):
        periods = struct.pack(">IIHBIIHB11x", 540000, 0, 40, 1, 180000, 3050, 1000, 3)
        scores = [(0, 33, struct.pack("<3h", -31, 0, 22)), (1, 33, struct.pack("<3h", -4, 1, 0)),
                  (2, 33, struct.pack("<3h", 1, 3, 0))]
        path = self.database((1, native.OPENING, native.chessbase_notes((-1, 36, periods), *scores)))
        done = run("convert", "--to", "pgn", path)
        self.assertIn('[TimeControl "40/5400:1800+30.5"]', done.out)
        self.assertRegex(done.out, r"e4 { ?\[%eval -0.31,22] ?} 1... e5 { ?\[%eval #-4] ?}")
        self.assertIn("left out: 1 annotation", done.err)

    def test_a_verdict_is_given_once(self):
        headers = bytearray(native.chessbase(self.GAME)["cbh"])
        headers[46 + 27:46 + 29] = 3, 14
        for notes in b"\0\0\x0e", b"\0\0\0":
            record = 1, native.chessbase_moves(128), native.chessbase_notes((0, 3, notes))
            self.assertEqual(tree(games(self.database(record, cbh=bytes(headers)))[0]), "e2e4 $14")

    def test_teams_without_their_names_are_reported(self):
        done = convert(self.database(self.GAME, cbj=struct.pack("<3I20x", 1, 8, 1) + struct.pack(">2i", 0, -1)))
        self.assertIn("teams (.cbj, .cbe) are missing", done.err)

    def test_zeros_are_no_games(self):
        cut = native.chessbase(self.GAME, self.GAME)["cbh"][:-46] + bytes(46)
        done = convert(self.database(self.GAME, self.GAME, cbh=cut))
        self.assertEqual((outcomes(done), done.returncode), ([(True, 3)], 2))

    def test_a_damaged_game_keeps_its_moves_and_stays_invalid_as_pgn(self):
        path = self.database((1, native.chessbase_moves(128, 128, 240), b""), (1, b"\x3f\0\0\4", b""),
                             (1, native.OPENING, native.NOTES[:18] + b"\xff" + native.NOTES[19:]), self.GAME)
        expected = [(False, 2), (False, 0), (False, 3), (True, 3)]
        done = convert(path)
        self.assertEqual((outcomes(done), done.returncode), (expected, 1))
        self.assertIn("game 1: at move 2, the stored code is no move", done.err)
        self.assertEqual(outcomes(convert(stdin=run("convert", "--to", "pgn", path).stdout)), expected)

    def test_a_cut_file_gives_the_games_before_the_cut(self):
        for ending in "cbh", "cbg", "cba":
            cut = native.chessbase(self.GAME, self.GAME)[ending][:-5]
            done = convert(self.database(self.GAME, self.GAME, **{ending: cut}))
            self.assertEqual(([game["valid"] for game in json_lines(done)].count(True), done.returncode), (1, 2))

    def test_only_the_moves_are_indispensable(self):
        done = convert(self.database(self.GAME, cbg=None, cbp=None, cba=None))
        self.assertEqual(done.returncode, 2)
        self.assertIn("base.cbg, which is missing", done.err)
        self.file("base.CBG", native.chessbase(self.GAME)["cbg"])
        done = convert(self.folder / "base.cbh")
        self.assertEqual((json_lines(done)[0]["tags"]["White"], done.returncode), ("?", 0))
        self.assertIn("1 valid, 0 invalid, 1 warning", done.err)

    def test_companions_are_no_inputs_of_their_own(self):
        self.database(self.GAME, cbl=bytes(40))
        for paths in [self.folder], sorted(self.folder.iterdir()):
            self.assertIn("1 game in 1 file: 1 valid, 0 invalid", run("validate", *paths).err)
        self.assertIn("name its .cbh file", run("validate", self.folder / "base.cbg").out)

    def test_in_an_archive(self):
        members = {f"in/base.{ending}": content for ending, content in native.chessbase(self.GAME).items()}
        with zipfile.ZipFile(self.folder / "a.zip", "w") as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        for path in self.folder / "a.zip", self.file("a.tgz", gzip.compress(tar(members))):
            self.assertEqual([tree(game) for game in games(path)], [CHESS_TREE])

    def test_no_file_of_it_is_replaced(self):
        path = self.database(self.GAME)
        for ending, content in native.chessbase(self.GAME).items():
            self.assertEqual(convert(path, "-o", path.with_suffix("." + ending)).returncode, 2)
            self.assertEqual(path.with_suffix("." + ending).read_bytes(), content)

    def test_random_damage_is_survived(self):
        chance = random.Random(1)
        for number in range(200):
            for ending, content in native.chessbase(self.GAME, self.GAME).items():
                data = bytearray(content)
                data[chance.randrange(6, len(data))] = chance.randrange(256)
                self.file(f"{number}.{ending}", bytes(data))
        done = convert(self.folder)
        self.assertIn(done.returncode, (1, 2))
        self.assertGreater(len(json_lines(done)), 380)


class EveryFormat(ToolTest):
    def test_files_pipes_folders_and_archives(self):
        for name, content in SINGLE_FILES.items():
            with self.subTest(name):
                self.assertEqual(outcomes(convert(self.file(name, content))), [(True, 3)])
                self.assertEqual(outcomes(convert(stdin=gzip.compress(content))), [(True, 3)])
        self.assertEqual(outcomes(convert(self.folder)), [(True, 3)] * 6)
        done = convert(stdin=gzip.compress(tar(SINGLE_FILES | {"b.pgn": b"1. e4 *", "notes.txt": b"Hello"})))
        self.assertEqual(outcomes(done), [(True, 3)] * 6 + [(True, 1)])
        self.assertIn("1 other file passed over", done.err)

    def test_joined_files_are_read_whole(self):
        for name, content in SINGLE_FILES.items():
            with self.subTest(name):
                done = convert(stdin=content * 3)
                self.assertEqual((outcomes(done), done.returncode), ([(True, 3)] * 3, 0))
                self.assertNotIn("left out", done.err)

    def test_a_cut_file_has_status_2(self):
        files = SINGLE_FILES | {"a.cbl": SINGLE_FILES["a.cbl"][:-2000], "a.tar": tar({"a.pgn": b"1. e4 *"})[:520]}
        for name, content in files.items():
            with self.subTest(name):
                self.assertEqual(convert(stdin=content[:-3]).returncode, 2)

    def test_they_are_only_read(self):
        for name, content in (SINGLE_FILES | {"a.tar": tar({"a.pgn": b"1. e4+ *"})}).items():
            with self.subTest(name):
                path = self.file(name, content)
                self.assertEqual(convert(path, "-o", path).returncode, 2)
                self.assertEqual(run("repair", "--in-place", path).returncode, 2)
                self.assertEqual(path.read_bytes(), content)

    def test_they_are_edited_as_the_pgn_that_they_convert_to(self):
        for name, content in SINGLE_FILES.items():
            with self.subTest(name):
                pgn = run("convert", "--to", "pgn", stdin=content).stdout
                self.assertEqual(run("edit", "--set", "Round=7", stdin=content).stdout,
                                 run("edit", "--set", "Round=7", stdin=pgn).stdout)
                self.assertEqual(run("repair", stdin=content).stdout, pgn)
