"""pgn-convert --to csv, read back by other programs."""

import csv
import io
import json

from tools import CASES, SAMPLES, ToolTest, games, run


def rows(*args, stdin=b""):
    return list(csv.DictReader(io.StringIO(run("convert", "--to", "csv", *args, stdin=stdin).out), strict=True))


def with_tag(name, values):
    return "".join('[{} "{}"]\n\n*\n\n'.format(name, value.replace('"', '\\"')) for value in values)


def cells(name, values):
    return [row[name] for row in rows("--columns", name, stdin=with_tag(name, values))]


class Csv(ToolTest):
    def test_every_game_has_a_row_that_agrees_with_its_json(self):
        table = rows(CASES, "--columns", "file,game,line,variant,plies,ending,valid,fen,moves")
        for row, game in zip(table, games(CASES), strict=True):
            facts = {"ending": "", "fen": "", **game, **game["source"],
                     "valid": json.dumps(game["valid"]), "moves": " ".join(move["san"] for move in game["moves"])}
            # An Othello board may begin like a formula.
            self.assertEqual({name: cell.removeprefix("'") for name, cell in row.items()},
                             {name: str(facts[name]) for name in row} | ({} if row["variant"] else {"variant": ""}))

    def test_text_survives(self):
        names = ['Berg, "Jo"', "a;b", "Müller", "", "-12", "+3.5", "1-0"]
        self.assertEqual(cells("White", names), names)

    def test_a_formula_stays_text(self):
        formulas = ["=1+1", "+A1", "-1+2", "@SUM(A1)", " =1", '=HYPERLINK("x","y")']
        self.assertEqual(cells("White", formulas), ["'" + formula for formula in formulas])
        self.assertEqual(cells("White", ["\t=1", "a\x1b[2J"]), ["' =1", "a\\x1b[2J"])

    def test_what_is_not_known_is_empty(self):
        self.assertEqual(cells("WhiteElo", ["2100", "?", "-", "2690:2222"]), ["2100", "", "", ""])
        self.assertEqual(cells("Date", ["????.??.??", "1999.??.??"]), ["", "1999.??.??"])

    def test_red_is_listed_as_white(self):
        row, = rows(SAMPLES / "xiangqi.pgn", "--notation", "iccs")
        self.assertEqual((row["White"], row["Result"], row["moves"][:5].upper()), ("Teacher", "1-0", "H2-E2"))

    def test_the_mark_for_excel_is_there_only_if_asked_for(self):
        self.assertEqual(run("convert", "--to", "csv", "--columns", "White").stdout, b"White\n")
        self.assertEqual(run("convert", "--to", "csv", "--columns", "White", "--bom").stdout, b"\xef\xbb\xbfWhite\n")
