"""How many generated copies of real games `--unique --keep best --loose` finds, and how many other games it drops.

Usage: repeats.py BIN_FOLDER ARCHIVE.pgn
"""

import collections
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path


def cut_short(game: str) -> str:
    tags, moves = game.split("\n\n", 1)
    return re.sub(r'\[Result ".*"', '[Result "*"', tags) + "\n\n" + re.split(r"\b16\.", moves)[0] + " *\n\n"


KINDS = {
    "annotated": lambda game: game.replace("\n\n", "\n\n{A note.} ", 1),
    "first names cut": lambda game: re.sub(r'(\[(?:White|Black) "[^",]+), ?(\w\w)[^"]*', r"\1,\2", game),
    "first names gone": lambda game: re.sub(r'(\[(?:White|Black) "[^",]+),[^"]*', r"\1", game),
    "cut short": cut_short,
}


def main() -> None:
    tool = str(Path(sys.argv[1]) / "pgn-filter")
    originals = ["[Event " + text for text in Path(sys.argv[2]).read_text("latin-1").split("[Event ")[1:]]
    chance = random.Random(1)
    sources = chance.sample([n for n, game in enumerate(originals) if re.search(r"\s17\.", game)], 10_000)
    copies = [(source, chance.choice(list(KINDS))) for source in sources]
    with tempfile.NamedTemporaryFile("w", encoding="latin-1", suffix=".pgn") as joined:
        joined.writelines(originals + [KINDS[kind](originals[source]) for source, kind in copies])
        joined.flush()

        def kept_for(*options: str) -> dict[int, int]:
            listed = subprocess.run([tool, "-qc", joined.name, "--list-duplicates", "-", *options], text=True,
                                    capture_output=True).stdout
            return {int(a) - 1: int(b) - 1 for a, b in re.findall(r"game (\d+) repeats .*?: game (\d+)", listed)}

        plain, loose = kept_for(), kept_for("--keep", "best", "--loose")

    made = collections.Counter(kind for _, kind in copies)
    found = collections.Counter(kind for n, (source, kind) in enumerate(copies, len(originals))
                                if loose.get(n, n) == loose.get(source, source))
    for kind in KINDS:
        print(f"{kind}: {found[kind]} of {made[kind]} found")

    def original(number: int) -> int:
        first = number if number < len(originals) else copies[number - len(originals)][0]
        return plain.get(first, first)

    others = {(original(a), original(b)) for a, b in loose.items()
              if a < len(originals) and original(a) != original(b)}
    print(f"{len(others)} further pairs among {len(originals)} games, which plain --unique keeps apart:")
    for pair in sorted(others):
        for number in pair:
            tags = re.findall(r'\[(?:Event|Date|Round|White|Black|Result) "(.*)"', originals[number])
            print(*tags, len(re.findall(r"\d\. ?[A-Za-z]", originals[number].split("\n\n", 1)[1])), sep=" | ")
        print()


if __name__ == "__main__":
    main()
