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
    for report in ("summary", "crosstable", "openings", "players", "explorer", "standings")]

folder = ROOT / "tests" / "compatibility" / sys.argv[1]
folder.mkdir()
shutil.copy(EXAMPLES / "camel.ini", folder / "rules.ini")
for kind, sources in SOURCES.items():
    run("convert", "--rules", "rules.ini", "-o", f"games.{kind}", *sources, cwd=folder)
    run("convert", "--rules", "rules.ini", "-o", f"games.{kind}.jsonl", f"games.{kind}", cwd=folder)
with open(folder / "reports.jsonl", "w") as reports:
    for command, whole in REPORTS:
        done = run(*command, cwd=folder)
        output = json.loads(done.out) if whole else list(map(json.loads, done.out.splitlines()))
        report = {"command": command, "status": done.returncode, "whole": whole, "output": output}
        print(json.dumps(report), file=reports)
