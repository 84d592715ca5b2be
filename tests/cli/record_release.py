"""Writes a release's folder of tests/compatibility: ./run python tests/cli/record_release.py VERSION."""

import json
import shutil
import sys

from tools import CASES, ROOT, SAMPLES, run

EXAMPLES = ROOT / "docs" / "examples"
SOURCES = {
    "pgn": [SAMPLES / name for name in ("chess.pgn", "variants.pgn", "fairy.pgn", "xiangqi.pgn", "othello.pgn")]
    + [EXAMPLES / "camel.pgn", EXAMPLES / "round3.pgn"]
    + [CASES / "chess" / f"{name}.pgn"
       for name in ("repeated-tags", "comment-placement", "lichess-style", "tag-escapes")],
    "pdn": [SAMPLES / "draughts.pdn", SAMPLES / "draughts-problem.pdn"]
    + [CASES / "draughts" / f"{name}.pdn" for name in ("annotations", "embedded-setup", "pool-white-first")],
}
REPORTS = [(["validate", "--format", "jsonl", "--rules", "rules.ini", "games.pgn"], False)] + [
    (["stats", "--format", "json", "--report", report, "--select", "1-2", "games.pgn"], True)
    for report in ("summary", "crosstable", "openings", "players", "explorer", "standings")] + [
    (["stats", "--format", "json", "--report", *options.split(), "event.pgn"], True)
    for options in ("standings", "teams", "ratings", "match --sprt=0,5 --select 1-3",
                    "player --player Berg,J --openings openings.csv", "insights --player Berg,J",
                    "repertoire --repertoire repertoire.pgn --side white")]

folder = ROOT / "tests" / "compatibility" / sys.argv[1]
folder.mkdir()
shutil.copy(EXAMPLES / "camel.ini", folder / "rules.ini")
for kind, sources in SOURCES.items():
    run("convert", "--rules", "rules.ini", "-o", f"games.{kind}", *sources, cwd=folder)
    run("convert", "--rules", "rules.ini", "-o", f"games.{kind}.jsonl", f"games.{kind}", cwd=folder)

(folder / "repertoire.pgn").write_text("1. e4 e5 (1... c5 2. Nf3) 2. Nf3 Nc6 3. Bb5 (3. d4) *\n")
(folder / "openings.csv").write_text("eco,name,pgn\nB00,King's pawn,1. e4\nC20,Open game,1. e4 e5\n")
reviewed = run("annotate", "--openings", "openings.csv", "--reference", "repertoire.pgn", "--engine", "stockfish",
               "--depth", "6", "--where", "player ~ berg", "--puzzles", "puzzles.pgn", SAMPLES / "tournament.pgn",
               cwd=folder, check=True)
run("edit", "--set", "WhiteTeam=Ash", "--set", "BlackTeam=Elm", "-o", "event.pgn", stdin=reviewed.stdout, cwd=folder,
    check=True)
run("filter", "--select", "1", "--rows", "moves", "-o", "suite.epd", "event.pgn", cwd=folder, check=True)
run("index", "puzzles.pgn", cwd=folder, check=True)
for name in ("event.pgn", "puzzles.pgn", "suite.epd"):
    run("convert", "-o", f"{name}.jsonl", name, cwd=folder, check=True)

with open(folder / "reports.jsonl", "w") as reports:
    for command, whole in REPORTS:
        done = run(*command, cwd=folder)
        output = json.loads(done.out) if whole else list(map(json.loads, done.out.splitlines()))
        report = {"command": command, "status": done.returncode, "whole": whole, "output": output}
        print(json.dumps(report), file=reports)
