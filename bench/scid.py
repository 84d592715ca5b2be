"""Builds a database of Scid's, and searches it."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from measure import Command, row, run_once


@dataclass(frozen=True)
class Scid:
    program: str
    base: Path

    @staticmethod
    def imported(games: Path) -> "Scid | None":
        """Prints how long that took, or why there is no database."""
        program = shutil.which("tkscid", path=os.environ["PATH"] + os.pathsep + "/usr/games")
        if program is None:
            row("Scid", "skipped: it is not installed")
            return None
        scid = Scid(program, games.with_name("scid"))
        building = run_once(scid.script(f"set base [sc_base create {{{scid.base}}}]",
                                        f"sc_base import $base {{{games}}}", "sc_base close $base"))
        if not scid.base.with_suffix(".si4").exists():
            row("Scid", "skipped: it made no database")
            return None
        row("building in Scid", f"{building.seconds:6.3f} s, {building.megabytes:.0f} MB")
        return scid

    def search(self, fen: str) -> Command:
        return self.script(f"sc_base open {{{self.base}}}", "sc_game new", f"sc_game startBoard {{{fen}}}",
                           "sc_search board 2 E 0 0")

    def script(self, *lines: str) -> Command:
        path = self.base.with_suffix(".tcl")
        path.write_text("\n".join([*lines, "exit 0"]))
        return [self.program, path]
