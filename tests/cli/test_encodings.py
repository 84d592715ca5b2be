"""Encodings as the tools meet them: detected, doubted, joined, and written back."""

import itertools
import subprocess

from tools import ToolTest, games, json_lines, run


def game(white, moves="1. e4 e5 2. Nf3 Nc6 3. Bb5+ a6 *"):
    return f'[White "{white}"]\n\n{moves}\n\n'


MENDED = "Bb5 {repaired: was Bb5+}"
FILES = [(name, game(name, *moves).encode(encoding)) for name, encoding, *moves in (
    ("Cortés, Inés", "utf-8"), ("Sørvald, Åke", "cp1252"), ("Müller ♞", "utf-16"),
    ("Карпов, Анатолий Евгеньевич", "cp1251"), ("Křížek, Řehoř Větrovský", "cp1250"),
    ("许银川", "gbk", "1. 炮二平五 马８进７ 2. 马二进三 车９平８ *"),
    ("許銀川", "big5", "1. 炮二平五 馬８進７ 2. 馬二進三 車９平８ *"))]
UNICODE = [FILES[0], FILES[2]]


def whites(data):
    return [one["tags"]["White"] for one in games(stdin=data)]


def codes(data, *args):
    return json_lines(run("validate", "--format", "jsonl", *args, stdin=data))[-1]["codes"]


class Reading(ToolTest):
    def test_any_file_can_be_joined_with_one_in_unicode(self):
        for (first, one), (second, other) in itertools.product(UNICODE, FILES):
            self.assertEqual(whites(one + other), [first, second])
            self.assertEqual(whites(other + one), [second, first])

    def test_the_summary_names_the_encoding_at_any_thread_count_and_shard(self):
        path = self.file("a.pgn", (FILES[0][1] * 3000 + FILES[3][1]) * 3)
        for threads in ("-j1", "-j3"):
            self.assertIn(b"1 file with text in WINDOWS-1251", run("validate", threads, path).stderr)
        shards = [one["tags"]["White"] for k in "123" for one in games("--shard", k + "/3", path)]
        self.assertEqual(shards, ([FILES[0][0]] * 3000 + [FILES[3][0]]) * 3)

    def test_utf16_without_a_mark_behind_other_text_is_not_passed_over_in_silence(self):
        self.assertNotEqual(codes(FILES[0][1] + game("Tal").encode("utf-16-le")).keys() - {"false-check"}, set())

    def test_a_guess_is_a_warning_until_the_encoding_is_named(self):
        data = (game("Dvořák, Jiří", "1. e4 *") + game("Tal", "1. d4 *")).encode("cp1250")
        self.assertEqual(codes(data), {"doubtful-encoding": 1})
        self.assertEqual(codes(data, "--encoding", "cp1250"), {})

    def test_a_stray_byte_spoils_one_character(self):
        found, = games(stdin=game("Müller", "1. e4 {Schön, Black@s idea} *").encode().replace(b"@", b"\x92"))
        self.assertEqual((found["tags"]["White"], found["moves"][0]["comments"]), ("Müller", ["Schön, Black’s idea"]))

    def test_windows_1252_is_not_taken_for_utf8_by_chance(self):
        for name in ("„Gruß“", "«\xa0été\xa0»", "JOSÉ’s Café"):
            self.assertEqual(whites(game(name).encode("cp1252")), [name])


class NoBreakSpaces(ToolTest):
    def test_a_condition_takes_them_for_spaces(self):
        text = '[Black "Duke of Brunswick"]\n[BlackElo "2100 "]\n\n1. e4 *\n\n'
        path = self.file("a.pgn", text + text.replace(" of ", "\xa0of\u202f").replace("0 ", "0\xa0"))
        for _ in ("without an index", "with one"):
            for where, count in (('Black ~ "Duke of"', 2), ('Black ~ "Duke\xa0of"', 2), ('Black !~ "Duke of"', 0),
                                 ('Black = "Duke of Brunswick"', 2), ('player = "Duke of\xa0Brunswick"', 2),
                                 ('Black != "Duke of Brunswick"', 0), ("BlackElo > 2000", 2)):
                self.assertEqual(run("filter", path, "-c", "--where", where).out, f"{count}\n", where)
            self.assertEqual(run("index", path).returncode, 0)

    def test_epd_and_wxf_are_read_as_with_plain_spaces(self):
        epd = '4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; hmvc 3; id "a";\n' * 2
        wxf = "FORMAT WXF\nEVENT  Cup\nRED Xu ; 2600 ;;\nDATE 2001-02-03 10:00\nSTART{\n 1. C2.5 H8+7 }END\n"
        for text, part in ((epd, '[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 3 1"]'), (wxf, '[RedElo "2600"]')):
            self.assertIn(part, run("convert", "--to", "pgn", stdin=text).out)
            for form in ("pgn", "epd"):
                done = run("convert", "--to", form, stdin=text.replace(" ", "\xa0"))
                self.assertEqual((done.out, done.returncode), (run("convert", "--to", form, stdin=text).out, 0))


class RulesFiles(ToolTest):
    def validate(self, rules):
        return run("validate", "--rules", self.file("a.ini", rules), "--variant", "mine", stdin="1. e4 *")

    def test_any_line_end_and_any_space(self):
        for end, space in itertools.product(("\n", "\r\n", "\r"), " \xa0"):
            rules = "# Mine\n[mine:chess]\npromotionPieceTypes = n q\n".replace("\n", end).replace(" ", space)
            self.assertEqual(self.validate(rules).returncode, 0, rules)
            self.assertIn("a.ini:4: castling", self.validate(rules + "castling = maybe").err)

    def test_a_wrong_letter_is_quoted_whole(self):
        for setting in ("promotionPieceTypes = nｑ", "customPiece1 = a:Wｑ",
                        "startFen = 4k3/8/8/8/8/8/8/4K3 w ｑ - 0 1"):
            self.assertIn("'ｑ'", self.validate(f"[mine:chess]\n{setting}\n").err)


class Writing(ToolTest):
    def test_a_joined_file_is_mended_in_its_own_encodings(self):
        data = b"".join(content * 400 for _, content in (FILES[0], FILES[3], FILES[2], FILES[3]))
        mended = data
        for encoding in ("ascii", "utf-16-le"):
            mended = mended.replace("Bb5+".encode(encoding), MENDED.encode(encoding))
        path = self.file("a.pgn", data)
        self.assertTrue(run("repair", path).stdout == mended)
        run("repair", "--in-place", path)
        self.assertTrue(path.read_bytes() == mended)

    def test_a_patch_is_in_the_encoding_of_its_file(self):
        path = self.file("a.pgn", FILES[3][1] * 3)
        patch = run("repair", "--diff", "a.pgn", cwd=self.folder).stdout
        subprocess.run([self.program("patch"), "-sp1"], input=patch, cwd=self.folder, check=True)
        self.assertEqual(path.read_bytes(), FILES[3][1].replace(b"Bb5+", MENDED.encode()) * 3)

    def test_several_inputs_take_the_encoding_of_the_first(self):
        for first, second in itertools.permutations(("utf-8", "cp1252", "utf-16"), 2):
            text = game("Ménard", "1. e4 *")
            done = run("repair", self.file("a.pgn", text.encode(first)), self.file("b.pgn", text.encode(second)))
            self.assertEqual(done.stdout, (text * 2).encode(first))

    def test_no_name_is_lost_to_an_encoding_that_lacks_it(self):
        for (first, one), (second, other) in itertools.permutations(FILES, 2):
            done = run("repair", self.file("a.pgn", one), self.file("b.pgn", other))
            self.assertEqual(whites(done.stdout), [first, second])


class Joining(ToolTest):
    def test_repair_never_fuses_the_games_of_two_files(self):
        ends = ('[White "A"]', '[White "A"]\n[Result "1-0"]\n', "1. e4 e5", '[White "A"]\n\n1. e4 ; note',
                '[White "A"]\n\n1. e4 (1. d4', '[White "A"]\n\n1. e4 {never closed', "1. e4 *")
        for end, start in itertools.product(ends, ("1. d4 d5 *\n", '[Black "B"]\n\n1. d4 d5 *\n')):
            found = games(stdin=run("repair", self.file("a.pgn", end), self.file("b.pgn", start)).stdout)
            self.assertEqual((len(found), found[-1]["plies"], "White" in found[-1]["tags"]), (2, 2, False), end + start)

    def test_repair_joins_formats_as_pgn(self):
        pgn = self.file("a.pgn", game("A"))
        json = self.file("a.jsonl", run("convert", "--to", "jsonl", pgn).stdout)
        for paths in ((pgn, json), (json, pgn), (json, json)):
            self.assertEqual(run("repair", *paths).stdout.count(b'[White "A"]'), 2)
