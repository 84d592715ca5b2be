"""Times the tools beside release 1.0.0 and pgn-extract, on the given files or on the shared archives."""

import argparse
import json
import os
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from measure import Command, Series, alternate, heading, row, run_once
from python_module import time_python
from scid import time_scid

ROOT = Path(__file__).resolve().parent.parent
CORPUS = ROOT.parent / "shared" / "corpus"
BUILT = ROOT / "build" / "bin"
NAJDORF = "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6"
ENDING = "8/8/8/8/8/4k3/4p3/4K3 w - - 0 1"
OUTPOST = "N@d5 and p@d6 and p@e5"
SEARCHES = {
    "a pattern, no index": ["filter", "-c", "--no-index", "--pattern", OUTPOST],
    "a pattern": ["filter", "-c", "--pattern", OUTPOST],
    "--position, an opening": ["filter", "-c", "--position", NAJDORF],
    "--position, an ending": ["filter", "-c", "--position", ENDING],
    "--material": ["filter", "-c", "--material", "KRPvKR"],
    "--where on a rating": ["filter", "-c", "--where", "WhiteElo >= 2700"],
    "--where on a name": ["filter", "-c", "--where", 'player ~ "carlsen"'],
    "the explorer": ["stats", "--report", "explorer", "--position", NAJDORF],
}
UPKEEP = {
    "--set": ["edit", "--set", "Site=Oslo"],
    "--sort": ["edit", "--sort", "White,Date"],
    "--unique --keep best --loose": ["filter", "--unique", "--keep", "best", "--loose"],
}

# A game, where records of it lie, and how many half-moves of it to time.
OTHER_GAMES = [
    *((name, CORPUS / "draughts", 4e6) for name in ("international", "english", "russian")),
    *((name, CORPUS / "variants", 4e6) for name in ("crazyhouse", "atomic", "antichess", "horde")),
    ("xiangqi", CORPUS / "xiangqi", 2e6),
    ("othello", CORPUS / "othello", 2e6),
    *((name, ROOT / "tests" / "data" / "cases" / "fairy", 4e5) for name in
      ("capablanca", "grand", "shatranj", "nightrider", "grasshopper", "ultima")),
]


def tool(name: str, *args: str | Path, threads: int = 1, folder: Path = BUILT) -> Command:
    return [folder / f"pgn-{name}", f"-j{threads}", *args]


def output_of(command: Command) -> bytes:
    return subprocess.run(command, capture_output=True).stdout


def summary_of(path: Path) -> dict[str, int]:
    summary: dict[str, int] = json.loads(output_of(tool("validate", "--format", "jsonl", "--quiet", path)))
    return summary


def with_vectors(name: str, command: Command) -> Command:
    return ["env", f"MOVETEXT_VECTORS={name}", *command]


def instruction_sets() -> list[str]:
    return [name for name in ("avx512", "avx2", "off")
            if f"vectors: {name}".encode() in output_of(with_vectors(name, tool("validate", "--version")))]


@dataclass
class Bench:
    folder: Path
    release: Path
    peer: str
    rounds: int

    def compare(self, what: str, name: str, *args: str | Path, peer: Command | None = None) -> Series:
        """Prints one job's time and its speed against the release, and against pgn-extract with the options `peer`."""
        commands = [tool(name, *args), tool(name, *args, folder=self.release)]
        if peer is not None:
            commands.append([self.peer, "-s", "--quiet", *peer])
        ours, *others = alternate(self.rounds, *commands)
        labels = ("1.0.0", "pgn-extract")
        speeds = (f"{ours.speed_against(other)} times {label}" for other, label in zip(others, labels))
        row(what, f"{ours.seconds:6.3f} s, {ours.megabytes:3.0f} MB: {', '.join(speeds)}")
        return ours

    def reading(self, path: Path) -> None:
        summary = summary_of(path)
        heading(f"{path.name}: {summary['games']:,} games, {summary['plies']:,} half-moves, one thread")
        row("accepted by the screen", output_of([BUILT / "screen-share", path]).decode().strip())
        self.compare("validate", "validate", path, peer=["-r", path])
        names = instruction_sets()
        release, *narrowed = alternate(self.rounds, tool("validate", path, folder=self.release),
                                       *(with_vectors(name, tool("validate", path)) for name in names))
        for name, ours in zip(names, narrowed):
            row(f"  vectors: {name}", f"{ours.seconds:6.3f} s: {ours.speed_against(release)} times 1.0.0")
        for to in ("pgn", "jsonl", "csv"):
            self.compare(f"convert to {to}", "convert", "--to", to, path)

    def all_invalid(self, path: Path) -> None:
        broken = self.folder / "broken.pgn"
        # An early error leaves the most moves for the search for suggestions to try.
        broken.write_bytes(re.sub(rb"(?<=\s)2\. ?[^\s.]+", b"2.Nf4", path.read_bytes()[:30_000_000]))
        heading(f"{path.name} with an illegal second move, one thread")
        self.compare(f"{summary_of(broken)['invalid']:,} invalid games", "validate", broken)

    def scale(self, path: Path) -> None:
        heading(f"{path.name}: threads, compression, many files")
        packed = self.folder / "packed.pgn.zst"
        subprocess.run(["zstd", "-qf", path, "-o", packed], check=True)
        one, two, unpacking, zstd = alternate(self.rounds, tool("validate", path), tool("validate", path, threads=2),
                                              tool("validate", packed, threads=2), ["zstd", "-qt", packed])
        row("two threads", f"{two.seconds:6.3f} s: {two.speed_against(one)} times one thread")
        row("as .zst, two threads", f"{unpacking.seconds:6.3f} s: {two.speed_against(unpacking)} times as long as the "
                                    f"plain file, {zstd.speed_against(unpacking)} times as long as zstd -t")
        tenfold = run_once(tool("validate", threads=2), feed=["cat", *[path] * 10])
        row("peak memory, two threads", f"{two.megabytes:.0f} MB; {tenfold.megabytes:.0f} MB at ten times the size; "
                                        f"{unpacking.megabytes:.0f} MB as .zst")

        many = self.folder / "many"
        subprocess.run(tool("filter", "--select", "1-10000", "--split-by", "1", "-o", many, path), capture_output=True)
        files = sorted(many.iterdir())
        self.compare(f"{len(files):,} one-game files", "validate", many)
        self.compare("one one-game file", "validate", files[0])

    def search(self, path: Path) -> None:
        heading(f"{path.name}: searches, one thread")
        self.compare("--where on tags", "filter", "--where", 'White ~ "carlsen" and WhiteElo >= 2700', path)
        self.compare("--position", "filter", "--position", NAJDORF, path)
        self.compare("--unique", "filter", "--unique", path)

    def index(self, path: Path) -> None:
        heading(f"{path.name}: patterns and the index, one thread, against --position in 1.0.0")
        games = Path(shutil.copyfile(path, self.folder / "indexed.pgn"))
        index = games.with_name("indexed.pgn.mti")
        afresh: Command = ["sh", "-c", 'rm -f "$0"; exec "$@"', index, *tool("index", games)]
        building, validating = alternate(self.rounds, afresh, tool("validate", games, folder=self.release))
        row("building", f"{building.seconds:6.3f} s, {building.megabytes:.0f} MB: {validating.speed_against(building)} "
                        f"times as long as validating in 1.0.0; {index.stat().st_size / games.stat().st_size:.2f} "
                        "of the size")
        scan, *found = alternate(self.rounds, tool("filter", "-c", "--position", NAJDORF, games, folder=self.release),
                                 *(tool(name, *options, games) for name, *options in SEARCHES.values()))
        for what, ours in zip(SEARCHES, found):
            row(what, f"{ours.seconds:6.3f} s: {ours.speed_against(scan)} times")
        time_scid(games, {"an opening": NAJDORF, "an ending": ENDING}, self.rounds)

    def edit(self, path: Path) -> None:
        heading(f"{path.name}: keeping an archive, one thread, against validating in 1.0.0")
        validating, *jobs = alternate(self.rounds, tool("validate", path, folder=self.release),
                                      *(tool(name, *options, path) for name, *options in UPKEEP.values()))
        for what, ours in zip(UPKEEP, jobs):
            ratio = validating.speed_against(ours)
            row(what, f"{ours.seconds:6.3f} s, {ours.megabytes:3.0f} MB: {ratio} times as long")

    def formats(self) -> None:
        heading("Other formats, converted to JSON Lines on all cores, against the same games as PGN")
        as_pgn = self.folder / "native.pgn"
        for name, ending in (("ChessBase", "cbh"), ("WTHOR", "wtb")):
            files = [path for path in (CORPUS / "native").rglob("*") if path.suffix.lower() == f".{ending}"]
            if not files:
                row(name, "skipped: no files of it")
                continue
            largest = max(files, key=lambda path: path.stat().st_size)
            copies = 20_000 // summary_of(largest)["games"] + 1
            as_pgn.write_bytes(output_of(tool("convert", "--to", "pgn", largest)))
            ours, pgn = alternate(self.rounds, *(tool("convert", "--to", "jsonl", *[path] * copies, threads=0)
                                                 for path in (largest, as_pgn)))
            row(name, f"{ours.seconds:6.3f} s, {ours.megabytes:3.0f} MB: {ours.speed_against(pgn)} times PGN")

    def other_games(self) -> None:
        heading("Other games, one thread")
        records, repeated = self.folder / "records.pgn", self.folder / "repeated.pgn"
        for name, source, wanted_plies in OTHER_GAMES:
            wanted = f'variant = "{name}" and valid and plies > 20'
            records.write_bytes(output_of(tool("filter", "--where", wanted, source, folder=self.release)))
            bare = tool("convert", "--to", "pgn", "--strip", "comments,nags", records, folder=self.release)
            records.write_bytes(output_of(bare))
            plies = summary_of(records)["plies"]
            if plies == 0:
                row(name, "skipped: no records of it")
                continue
            copies = int(wanted_plies) // plies + 1
            repeated.write_bytes(records.read_bytes() * copies)
            self.compare(f"{name}, {copies * plies / 1e6:.1f}M half-moves", "validate", repeated)

    def unpack(self, name: str, copies: int) -> Path:
        path = self.folder / f"{name}.pgn"
        path.write_bytes(output_of(["zstd", "-dc", CORPUS / "bench" / f"{name}.pgn.zst"]) * copies)
        return path


def main() -> None:
    parts = ["reading", "invalid", "scale", "search", "index", "edit", "python", "formats", "games"]
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="plain PGN files of chess")
    parser.add_argument("--only", choices=parts, action="append", help="run only this part")
    parser.add_argument("--rounds", type=int, default=5, help="how often each command runs")
    parser.add_argument("--release", type=Path, required=True, help=argparse.SUPPRESS)
    options = parser.parse_args()
    peer = shutil.which("pgn-extract", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    if peer is None:
        parser.error("pgn-extract is not installed")
    if not options.files and not (CORPUS / "bench").is_dir():
        print("Skipped: the shared archives are absent. Name a PGN file to time.")
        return

    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.release, peer, options.rounds)
        files = options.files or [bench.unpack("otb", 1), bench.unpack("lichess", 5), bench.unpack("annotated", 10)]
        only = options.only or (["reading"] if options.files else parts)
        if "reading" in only:
            for path in files:
                bench.reading(path)
        for part, measure in (("invalid", bench.all_invalid), ("scale", bench.scale), ("search", bench.search),
                              ("index", bench.index), ("edit", bench.edit)):
            if part in only:
                measure(files[0])
        if "python" in only:
            for path in files[:2]:
                time_python(path, tool("validate", path, folder=bench.release), bench.rounds)
        if "formats" in only:
            bench.formats()
        if "games" in only:
            bench.other_games()


if __name__ == "__main__":
    main()
