import os
import random
import subprocess

from tools import CASES, SAMPLES, ToolTest, games, run

UNTIDY = (CASES / "edit" / "untidy.pgn").read_bytes()


def edit(text, *args):
    return run("edit", *args, stdin=text).out


def movetexts(text):
    return [" ".join(part.split()) for part in text.split("\n\n") if part.strip() and not part.startswith("[")]


def players(*names):
    return "".join(f'[White "{name}"]\n\n*\n\n' for name in names)


class Tags(ToolTest):
    def test_edits_apply_in_their_order_and_touch_only_their_lines(self):
        text = '[Event "a"]\r\n[ Site  "x" ]\r\n[Old "7/8"]\r\n[Gone "1"]\r\n\r\n1.e4   {as  it was} *\r\n'
        self.assertEqual(
            edit(text, "--replace", r"New/(\d)\/(\d)/\2 of \1", "--set", "Round=3", "--set", "Last=z", "--delete",
                 "gone", "--rename", "Old=New"),
            '[Event "a"]\r\n[ Site  "x" ]\r\n[Round "3"]\r\n[New "8 of 7"]\r\n[Last "z"]\r\n\r\n'
            '1.e4   {as  it was} *\r\n')

    def test_any_value_reads_back(self):
        for value in ['a"] [FEN "b', "\\", '\\"', "{", "]", "é=/;%", "“x”"]:
            for text in ("1. e4 *", '[Site "a"] [White "b"] 1. e4 *', '[Event "a"] 1. e4 *', '[Site "a]\n\n1. e4 *'):
                game, = games(stdin=edit(text, "--set", f"Site={value}"))
                self.assertEqual((game["tags"]["Site"], game["valid"], game["plies"]), (value, True, 1))

    def test_a_valid_game_stays_valid_when_its_result_changes(self):
        for text, option in (("1. e4 h6*", "--set=Result=0-1"), ('[Result "1-0"] 1. e4 h6*', "--fix-tags"),
                             ('[Result "6-4"]\n\n1. 32-28 18-23 6-4', "--delete=Result")):
            game, = games(stdin=edit(text, option))
            self.assertEqual((game["valid"], game["plies"]), (True, 2), option)

    def test_a_game_that_needs_a_tag_keeps_one(self):
        text = '[White "A"]\n\n{prose} *\n\n[White "B"]\n\n1-0\n{note}\n\n[White "C"]\n\n1. e4 *\n\n[White "D"]\n'
        once = edit(text, "--keep-tags", "ECO")
        self.assertEqual([(game.get("comments"), game["result"], game["plies"]) for game in games(stdin=once)],
                         [(game.get("comments"), game["result"], game["plies"]) for game in games(stdin=text)], once)
        self.assertEqual(edit(once, "--keep-tags", "ECO"), once)

    def test_a_new_result_closes_the_game_too(self):
        for option, closing in (("--set=result=0-1", "0-1"), ("--set=Result=?", "*"), ("--set=Result=-/+", "*"),
                                ("--replace=Result/1-0/½-½", "1/2-1/2"), ("--set=Result=draw", "*")):
            self.assertEqual(edit('[Result "1-0"]\n\n1. e4 1-0', option).split()[-1], closing, option)

    def test_aliases_follow_their_chain_and_match_what_looks_the_same(self):
        names = self.file("names.csv", "Corte\u0301s  I,Cortés Inés\nCortés Inés,Cortés Ruiz Inés\n")
        self.assertEqual(edit(players("Cortés\u00a0I"), "--aliases", names), players("Cortés Ruiz Inés"))

    def test_no_alias_joins_people_who_cannot_be_one(self):
        for tags in ('[White "Holm, Sten"] [Black "Holm,S"] *',
                     '[White "Holm, Sten"] [WhiteFideId "17"] * [Black "Holm,S"] [BlackFideId "18"] *'):
            self.assertEqual(edit(tags, "--suggest-aliases"), "written,wanted\n")
        dated = "".join(f'[Date "{year}.01.01"] [White "Holm,{name}"] *\n'
                        for year, name in ((1871, " Sten"), (2020, " Sven"), (2022, "S")))
        self.assertEqual(edit(dated, "--suggest-aliases"), 'written,wanted\n"Holm,S","Holm, Sven"\n')

    def test_a_rename_overwrites_only_an_unknown_value(self):
        text = '[Date "????.??.??"]\n[Old "2001"]\n\n*\n\n[Date "2002"]\n[Old "2003"]\n\n*\n'
        done = run("edit", "--rename", "Old=Date", stdin=text)
        self.assertEqual(done.out, '[Date "2001"]\n\n*\n\n[Date "2002"]\n[Old "2003"]\n\n*\n')
        self.assertIn("1 tag not renamed", done.err)

    def test_new_text_takes_the_encoding_of_the_file(self):
        for encoding in ("cp1252", "utf-16", "utf-8-sig"):
            text = '[White "Cortés"]\n[Round "2"]\n\n1. e4 *\n\n[White "A"]\n[Round "1"]\n\n1. d4 *\n'
            path = self.file("a.pgn", text.encode(encoding))
            run("edit", path, "--set", "White=Müller", "--sort", "Round", "--in-place")
            wanted = '[White "Müller"]\n[Round "1"]\n\n1. d4 *\n\n[White "Müller"]\n[Round "2"]\n\n1. e4 *\n'
            self.assertEqual(path.read_bytes(), wanted.encode(encoding))

    def test_joined_games_read_back_whatever_their_encodings(self):
        chinese = self.file("a.pgn", '[Event "全国象棋个人赛"]\n[Red "胡荣华"]\n\n1. 炮二平五 马8进7 *\n\n'.encode("gbk"))
        french = self.file("b.pgn", '[Event "Championnat de Suède"]\n\n1. e4 *\n')
        for options in ((), ("--sort", "Event")):
            joined = run("edit", chinese, french, *options).stdout
            self.assertEqual({game["tags"]["Event"] for game in games(stdin=joined)},
                             {"全国象棋个人赛", "Championnat de Suède"})

    def test_the_verdict_is_on_the_edited_game(self):
        self.assertEqual(run("edit", "--set", "Variant=crazyhouse", stdin="1. e4 d5 2. exd5 Qxd5 3. P@e4 *").returncode,
                         0)
        self.assertEqual(run("edit", "--set", "Variant=antichess", stdin="1. e4 d5 2. a3 *").returncode, 1)

    def test_aliases_are_read_as_spreadsheets_save_them(self):
        for csv in ("Adler,R;Ruth Adler\n;\n", "Adler,R\tRuth Adler\t\n",
                    'Club,Wanted,Written\nx,Ruth Adler,"Adler,R"\n,,\n',
                    'sep=,\r\nwritten,wanted\r\n"Adler,R",Ruth Adler\r\n', "sep=|\nAdler,R|Ruth Adler\n",
                    'Club names,\n\nwritten,wanted\n"Adler,R",Ruth Adler\n',
                    "Names, club, 2024\nwritten;wanted\nAdler,R;Ruth Adler\n",
                    "Adler,R;Ruth Adler\nwritten,wanted\nBerg J,Jan Berg\n"):
            edited = edit('[White "Adler,R"]\n\n*\n', "--aliases", self.file("names.csv", csv))
            self.assertEqual(edited, '[White "Ruth Adler"]\n\n*\n', csv)

    def test_a_title_without_a_heading_is_named(self):
        done = run("edit", "--aliases", self.file("names.csv", "Club names\na,b\n"), stdin="*")
        self.assertIn(":1: a line needs 2 names, not 1; a title needs the heading", done.err)

    def test_a_mistake_writes_nothing(self):
        path = self.file("a.pgn", UNTIDY)
        aliases = [self.file(f"{n}.csv", text) for n, text in enumerate(['"a,b', "a,b,c", "a,", "a,b\na,c"])]
        for args in (["--set", "Event"], ["--set", "a b=c"], ["--rename", "a="], ["--delete", "a]"], ["--sort", "-"],
                     ["--replace", "Event/(/x"], ["--replace", r"Event/a/\1"], ["--replace", "Event/a"],
                     ["--plies", "5-2"], ["--plies", "0-2"], ["--where", "a ="], ["--suggest-aliases", "--merge"],
                     ["--aliases", self.folder / "none.csv"], *(["--aliases", alias] for alias in aliases)):
            done = run("edit", path, "--set", "Site=x", *args)
            self.assertEqual((done.returncode, done.out), (2, ""), args)

    def test_only_sure_dates_are_mended(self):
        dates = {"2002-5-31": "2002.05.31", "5/31/2002": "2002.05.31", "31 May 2002": "2002.05.31", "?": "????.??.??",
                 "2002": "2002.??.??", "20020531": "2002.05.31", "2002.05.00": "2002.05.??", "4.4.2002": "2002.04.04",
                 **{same: same for same in ("03/04/2002", "03.04.2002", "2011/12", "2002.02.30", "31.05.02", "spring")}}
        text = "".join(f'[Date "{date}"]\n\n*\n\n' for date in dates)
        self.assertEqual([game["tags"]["Date"] for game in games(stdin=edit(text, "--fix-tags"))], [*dates.values()])

    def test_results_are_mended_only_where_they_are_sure(self):
        mate = "1. f3 e5 2. g4 Qh4#"
        for tag, moves, wanted in (("*", f"{mate} *", ("0-1", "0-1")), ("1-0", "1. e4", ("1-0", "1-0")),
                                   ("?", "1. e4 0-1", ("0-1", "0-1")), ("1-0", "1. e4 0-1", ("1-0", "0-1")),
                                   ("1-0", "1. e4 ; gone", ("1-0", "1-0")), ("0-1", f"{mate} 1-0", ("0-1", "0-1"))):
            game, = games(stdin=edit(f'[Result "{tag}"]\n\n{moves}\n', "--fix-tags"))
            self.assertEqual((game["tags"]["Result"], game["result"]), wanted)

    def test_mended_tags_meet_the_standard(self):
        fixed = edit('[white "A"]\n[fen "7k/8/8/8/8/8/P7/K7 w - - 0 1"]\n[PlyCount "9"]\n\n1. a3 *\n', "--fix-tags")
        self.assertEqual(run("validate", "--strict", stdin=fixed).returncode, 0, fixed)
        self.assertEqual(edit(fixed, "--fix-tags"), fixed)

    def test_suggestions_never_join_different_first_names(self):
        text = players("Adams,Mi", "Adams, Michael", "Michael ADAMS", "Adams, Michael GM", "Adams, Mark", "Adams, M.",
                       "Berg, Jan", "Berg, Janet", "Wang, Yu", "Wang, Yue", "Engine 15", "Engine 16", "Engine",
                       "Berg, Jan & Adler")
        self.assertEqual(edit(text, "--suggest-aliases"),
                         'written,wanted\n"Adams, Michael GM","Adams, Michael"\n'
                         '"Adams,Mi","Adams, Michael"\nMichael ADAMS,"Adams, Michael"\n')


class Moves(ToolTest):
    TREE = "{Start} 1. e4 {a} ({or} 1. d4 $1 d5 (1... f5 {b})) e5 {c} (1... c5) 2. Nf3 1-0"

    def test_each_line_keeps_its_own_comments(self):
        self.assertEqual(movetexts(edit(self.TREE, "--split-variations")),
                         ["{Start} 1. e4 {a} 1... e5 {c} 2. Nf3 1-0", "{Start} {or} 1. d4 $1 d5 *",
                          "{Start} {or} 1. d4 $1 f5 {b} *", "{Start} 1. e4 {a} 1... c5 *"])

    def test_variations_are_cut_with_the_main_line(self):
        self.assertEqual(movetexts(edit(self.TREE, "--plies", "-1")), ["{Start} 1. e4 {a} ({or} 1. d4 $1) 1-0"])
        self.assertEqual(movetexts(edit(self.TREE, "--plies", "2-2")), ["1... e5 {c} (1... c5) 1-0"])
        self.assertEqual(edit(self.TREE, "--plies", "1-3"), self.TREE)

    def test_a_transposition_is_noted_once_and_a_repetition_never(self):
        merged = edit("1. d4 Nf6 2. c4 e6 * 1. c4 Nf6 2. d4 e6 * 1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 *", "--merge")
        self.assertEqual(merged.count("Transposes"), 1)
        self.assertEqual(edit(merged + "\n\n" + merged, "--merge").count("Transposes"), 1)

    def test_merged_lines_keep_the_deepest_evaluation_and_an_unshared_clock(self):
        text = "1. e4 {A [%eval 0.1,9] [%clk 0:01:00]} e5 {[%clk 0:02:00]} *  1. e4 {A [%eval 0.3,20] [%clk 0:03:00]} *"
        self.assertEqual(movetexts(edit(text, "--merge")), ["1. e4 {A} {[%eval 0.3,20]} 1... e5 {[%clk 0:02:00]} *"])

    def test_joining_the_lines_of_one_game_keeps_its_result(self):
        self.assertEqual(movetexts(edit("1. e4 (1. e4 c5) e5 1-0", "--merge")), ["1. e4 e5 (1... c5) 1-0"])

    def test_every_game_survives_a_cut_and_a_merge(self):
        def lines(found):
            return {(game["variant"], *(move["uci"] for move in game["moves"])) for game in found if game["valid"]}

        for path in sorted(SAMPLES.glob("*.p[gd]n")):
            with self.subTest(path.name):
                before = games(path)
                tails = games(stdin=run("edit", path, "--plies", "4-").stdout)
                self.assertEqual([(g["valid"], g.get("fen")) for g in tails],
                                 [(g["valid"], g.get("fen")) for g in before])
                merged = run("edit", path, path, "--merge").stdout
                after = lines(games(stdin=run("edit", "--split-variations", stdin=merged).stdout))
                for line in lines(before):
                    self.assertIn(line, {other[:len(line)] for other in after})


class Sorting(ToolTest):
    def test_games_change_places_and_all_else_stays(self):
        a, b, c = (f'[Round "{n}"]\n\n1. e4 *' for n in (1, 2, 3))
        text = f"Heading\n\n{c}\n\n{b}\n\nA note.\n\n{a}\n"
        self.assertEqual(edit(text, "--sort", "Round"), f"Heading\n\n{a}\n\n{b}\n\nA note.\n\n{c}\n")
        self.assertEqual(edit(text, "--sort", "Round", "--where", "Round != 2"), edit(text, "--sort", "Round"))
        self.assertEqual(edit(text, "--sort", "Round", "--select", "1-2"), f"Heading\n\n{b}\n\n{c}\n\nA note.\n\n{a}\n")

    def test_a_game_without_an_end_swallows_no_other(self):
        found = games(stdin=edit('1. d4 d5 *\n\n[Round "1"]\n\n1. e4', "--sort", "Round"))
        self.assertEqual([game["plies"] for game in found], [1, 2])

    def test_unknown_values_are_last_both_ways(self):
        text = players("?", "10", "éa", "9", "Eb", "-2.5")
        for field, wanted in (("White", "-2.5 9 10 éa Eb ?"), ("-White", "10 9 -2.5 Eb éa ?")):
            self.assertEqual(edit(text, f"--sort={field}"), players(*wanted.split()))

    def test_a_patch_gives_the_same_text(self):
        path = self.file("a.pgn", UNTIDY)
        args = ["a.pgn", "--sort", "Site", "--set", "Round=2"]
        whole = run("edit", *args, cwd=self.folder).stdout
        subprocess.run([self.program("patch"), "-sp1"], cwd=self.folder, check=True,
                       input=run("edit", *args, "--diff", cwd=self.folder).stdout)
        self.assertEqual(path.read_bytes(), whole)
        self.assertNotEqual(whole, UNTIDY)

    def test_more_games_than_memory_holds(self):
        rounds = random.Random(1).choices(range(1, 300), k=4000)
        texts = [(r, f'[Round "{r}"]\n[Id "{n}"]\n\n1. e4 {{{"x" * 9000}}} *\n\n') for n, r in enumerate(rounds)]
        text = "".join(game for _, game in texts)
        done = run("edit", "--sort", "Round", stdin=text, env={**os.environ, "TMPDIR": str(self.folder)})
        self.assertTrue(done.out == "".join(game for _, game in sorted(texts, key=lambda pair: pair[0])))
        self.assertEqual(os.listdir(self.folder), [])
        done = run("edit", "--sort", "Round", stdin=text, env={**os.environ, "TMPDIR": str(self.folder / "none")})
        self.assertEqual((done.returncode, done.out), (2, ""))
        self.assertIn("TMPDIR", done.err)
