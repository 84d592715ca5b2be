"""Times Scid at building a database and finding positions in it."""

import os
import shutil
from pathlib import Path

from measure import Command, alternate, row, run_once


def time_scid(games: Path, positions: dict[str, str], rounds: int) -> None:
    scid = shutil.which("tkscid", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    if scid is None:
        return row("Scid", "skipped: it is not installed")

    def script(*lines: str) -> Command:
        path = games.with_suffix(".tcl")
        path.write_text("\n".join([*lines, "exit 0"]))
        return [str(scid), path]

    base = games.with_name("scid")
    building = run_once(script(f"set base [sc_base create {{{base}}}]", f"sc_base import $base {{{games}}}",
                               "sc_base close $base"))
    if not base.with_suffix(".si4").exists():
        return row("Scid", "skipped: it made no database")
    row("Scid: building", f"{building.seconds:6.3f} s, {building.megabytes:.0f} MB")
    for name, fen in positions.items():
        search = script(f"sc_base open {{{base}}}", "sc_game new", f"sc_game startBoard {{{fen}}}",
                        "sc_search board 2 E 0 0")
        row(f"Scid: {name}", f"{alternate(rounds, search)[0].seconds:6.3f} s")
