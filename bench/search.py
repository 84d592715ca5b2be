"""Times searches with and without an index, beside release 1.0.0 and Scid.

    python3 bench/search.py GAMES.pgn OLD_BIN [NEW_BIN]

Everything runs on one thread, as a whole process. The figures are processor time, the least of three runs.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import Command, heading, row

OPENING = "r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3"
ENDING = "8/8/8/8/8/4k3/4p3/4K3 w - - 0 1"
PATTERNS = {"squares": "N@d5 and p@d6 and p@e5", "counts": "count(P@*) - count(p@*) >= 3"}


def seconds(command: Command, runs: int = 3) -> float:
    def once() -> float:
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if os.waitstatus_to_exitcode(status) not in (0, 1):
            raise SystemExit(f"{command} failed")
        return usage.ru_utime + usage.ru_stime
    return min(once() for _ in range(runs))


def time_scid(scid: str, games: Path) -> None:
    def script(*lines: str) -> Command:
        path = games.with_suffix(".tcl")
        path.write_text("\n".join([*lines, "exit 0"]))
        return [scid, path]

    base = games.with_name("scid")
    building = seconds(script(f"set base [sc_base create {base}]", f"sc_base import $base {games}", "sc_base close $base"), 1)
    if not base.with_suffix(".si4").exists():
        return row("Scid", "skipped: it made no database, perhaps for want of a display")
    row("Scid: building", f"{building:.2f} s")
    for name, fen in (("opening", OPENING), ("ending", ENDING)):
        took = seconds(script(f"sc_base open {base}", "sc_game new", f"sc_game startBoard {{{fen}}}", "sc_search board 2 E 0 0"))
        row(f"Scid: {name}", f"{took * 1000:.0f} ms")


def main(source: Path, old: Path, new: Path, folder: Path) -> None:
    games = Path(shutil.copyfile(source, folder / "games.pgn"))
    scan = seconds([old / "pgn-filter", "-j1", "-c", "--position", OPENING, games], 2)
    validating = seconds([old / "pgn-validate", "-j1", games], 2)

    def compare(name: str, tool: str, *options: str) -> None:
        took = seconds([new / tool, "-j1", *options, games])
        row(name, f"{took * 1000:.0f} ms, {scan / took:.1f} times as fast")

    heading(f"Without an index, beside --position in release 1.0.0 ({scan:.2f} s)")
    for name, pattern in PATTERNS.items():
        compare(f"a pattern on {name}", "pgn-filter", "-c", "--pattern", pattern)
    heading("With an index")
    building = seconds([new / "pgn-index", "-j1", games], 1)
    row("building", f"{building:.2f} s, {building / validating:.2f} of validating in 1.0.0")
    row("size", f"{Path(f'{games}.mti').stat().st_size / games.stat().st_size:.3f} of the PGN")
    compare("--position, an opening", "pgn-filter", "-c", "--position", OPENING)
    compare("--position, an ending", "pgn-filter", "-c", "--position", ENDING)
    compare("--material", "pgn-filter", "-c", "--material", "KRPvKR")
    compare("--where, a rating", "pgn-filter", "-c", "--where", "WhiteElo > 2700")
    compare("--where, a player", "pgn-filter", "-c", "--where", "player ~ carlsen")
    compare("explorer, an opening", "pgn-stats", "--report", "explorer", "--position", OPENING)
    compare("explorer, an ending", "pgn-stats", "--report", "explorer", "--position", ENDING)
    for name, pattern in PATTERNS.items():
        compare(f"a pattern on {name}", "pgn-filter", "-c", "--pattern", pattern)
    if scid := shutil.which("tkscid", path=os.environ["PATH"] + ":/usr/games"):
        time_scid(scid, games)
    else:
        row("Scid", "skipped: tkscid is not installed")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        raise SystemExit(__doc__)
    binaries = Path(sys.argv[3]) if len(sys.argv) > 3 else Path(__file__).resolve().parents[1] / "build" / "bin"
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(sys.argv[2]), binaries, Path(scratch))
