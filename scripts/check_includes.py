"""Fails if an include points upward in the architecture, or from one family of games into another."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# From the bottom up. A folder may include itself and those of earlier layers.
LAYERS = [
    ["text"],
    ["io", "games"],
    ["term", "record"],
    ["syntax"],
    ["reader"],
    ["query", "render", "engine"],
    ["formats"],
    ["pipeline"],
    ["tools"],
    ["api"],
]
# These have a quick way for chess, beside the way for every game.
CHESS_ALONE = ("reader/screen/", "pipeline/index/steps.", "pipeline/index/writing/chess_lines.",
               "query/fields/squares.", "formats/chessbase/")
LEVELS = {folder: level for level, folders in enumerate(LAYERS) for folder in folders}


def family_of(path: Path) -> str | None:
    in_subfolder = path.parts[0] == "games" and len(path.parts) > 2
    return path.parts[1] if in_subfolder and path.parts[1] not in ("board", "notation") else None


def fault_in(source: Path, included: Path) -> str | None:
    """Both paths are relative to lib/src."""
    own, other = source.parts[0], included.parts[0]
    if own not in LEVELS:
        return f"{own}/ has no place among the layers"
    if other == "movetext":
        return None if own == "api" else "only api/ may include the installed headers"
    if other in LEVELS and other != own and LEVELS[other] >= LEVELS[own]:
        return f"{own}/ does not lie above {other}/"
    family, wanted = family_of(source), family_of(included)
    if wanted is None or family == wanted:
        return None
    if wanted == "chess" and str(source).startswith(CHESS_ALONE):
        return None
    if own != "games" and included.name == "rules_file.hpp":
        return None
    return f"games/{wanted}/ is known only through its Family"


def faults(root: Path) -> Iterator[str]:
    for path in sorted(root.rglob("*.[ch]pp")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            match = re.match(r'#include "(.+)"', line)
            if match and (fault := fault_in(path.relative_to(root), Path(match[1]))):
                yield f"{path}:{number}: {match[1]}: {fault}"


def main() -> int:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent / "lib" / "src"
    found = list(faults(root))
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
