"""Times the tools beside pgn-extract, Scid and python-chess, on the given files or on the shared archives."""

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
from scid import Scid

ROOT = Path(__file__).resolve().parent.parent
CORPUS = ROOT.parent / "shared" / "corpus"
BUILT = ROOT / "build" / "bin"
OPENING = "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N1B3/PPP2PPP/R2QKB1R b KQkq - 1 6"
ENDING = "6k1/1b3pp1/p2r3p/8/p2B4/2P3P1/1P3P1P/R5K1 b - - 7 36"
POSITIONS = {"an opening": OPENING, "an ending": ENDING}
SEARCHES = {
    "--material": ["filter", "-c", "--material", "KRPvKR"],
    "--where on a name": ["filter", "-c", "--where", 'player ~ "carlsen"'],
    "--where on rating and year": ["filter", "-c", "--where", "WhiteElo >= 2700 and year >= 2015"],
    "the explorer after 1. e4": ["stats", "--report", "explorer", "--moves", "e4"],
    "the explorer at move 6": ["stats", "--report", "explorer", "--position", OPENING],
    "a pattern on counts": ["filter", "-c", "--pattern", "count([RQ]@a7-h7) >= 2"],
    "a player's report": ["stats", "--report", "player", "--player", "Carlsen,M"],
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


def tool(name: str, *args: str | Path, threads: int = 1) -> Command:
    return [BUILT / f"pgn-{name}", f"-j{threads}", *args]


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
    peer: str
    rounds: int
    copies: int

    def time(self, what: str, games: int, command: Command, peer: Command | None = None) -> Series:
        """Prints one job's figures, beside those of pgn-extract with the options `peer`."""
        peers: list[Command] = [] if peer is None else [[self.peer, "-s", "--quiet", *peer]]
        ours, *others = alternate(self.rounds, command, *peers)
        row(what, ours.figures(games) + "".join(
            f"; pgn-extract {other.seconds:.2f} s: {ours.speed_against(other)} times" for other in others))
        return ours

    def reading(self, path: Path) -> None:
        summary = summary_of(path)
        games = summary["games"]
        heading(f"{path.name}: {games:,} games, {summary['plies']:,} half-moves, one thread")
        row("accepted by the screen", output_of([BUILT / "screen-share", path]).decode().strip())
        self.time("validate", games, tool("validate", path), ["-r", path])
        for name in instruction_sets()[1:]:
            self.time(f"  vectors: {name}", games, with_vectors(name, tool("validate", path)))
        self.time("convert to pgn", games, tool("convert", "--to", "pgn", path), [path])
        for to in ("jsonl", "csv"):
            self.time(f"convert to {to}", games, tool("convert", "--to", to, path))

    def all_invalid(self, path: Path) -> None:
        broken = self.folder / "broken.pgn"
        # An early error leaves the most moves for the search for suggestions to try.
        broken.write_bytes(re.sub(rb"(?<=\s)2\. ?[^\s.]+", b"2.Nf4", path.read_bytes()[:30_000_000]))
        heading(f"{path.name} with an illegal second move, one thread")
        summary = summary_of(broken)
        self.time(f"{summary['invalid']:,} invalid games", summary["games"], tool("validate", broken))

    def scale(self, path: Path) -> None:
        heading(f"{path.name}: threads, compression, many files")
        packed = self.folder / "packed.pgn.zst"
        subprocess.run(["zstd", "-qf", path, "-o", packed], check=True)
        one, two, unpacking, zstd = alternate(self.rounds, tool("validate", path), tool("validate", path, threads=2),
                                              tool("validate", packed, threads=2), ["zstd", "-qt", packed])
        row("two threads", f"{two.seconds:6.3f} s: {two.speed_against(one)} times one thread")
        row("as .zst, two threads", f"{unpacking.seconds:6.3f} s: {two.speed_against(unpacking)} times as long as the "
                                    f"plain file, {zstd.speed_against(unpacking)} times as long as zstd -t")
        large = self.repeated(path, 10)
        for label, command, threads in (("validating a last shard", "validate", 1), ("converting it", "convert", 1),
                                        ("converting it on two threads", "convert", 2)):
            last = tool(command, "--format=jsonl", "--shard=10000/10000", large, threads=threads)
            shard, lines = alternate(self.rounds, last, ["wc", "-l", large])
            row(label, f"{shard.seconds:6.3f} s: {lines.speed_against(shard)} times as long as wc -l")
        tenfold = run_once(tool("validate", large, threads=2))
        row("peak memory, two threads", f"{two.megabytes:.0f} MB; {tenfold.megabytes:.0f} MB at ten times the size; "
                                        f"{unpacking.megabytes:.0f} MB as .zst")

        many = self.folder / "many"
        subprocess.run(tool("filter", "--select", "1-10000", "--split-by", "1", "-o", many, path), capture_output=True)
        files = sorted(many.iterdir())
        self.time(f"{len(files):,} one-game files", len(files), tool("validate", many))
        self.time("one one-game file", 1, tool("validate", files[0]))

    def search(self, path: Path) -> None:
        heading(f"{path.name}: searches without an index, one thread")
        games = summary_of(path)["games"]
        criteria = self.folder / "criteria"
        criteria.write_text('WhiteElo >= "2700"\n')
        self.time("--where on a tag", games, tool("filter", "--where", "WhiteElo >= 2700", path),
                  [f"-t{criteria}", path])
        self.time("--position", games, tool("filter", "--position", OPENING, path), [f"-Tf{OPENING}", path])
        self.time("a pattern", games, tool("filter", "--pattern", "N@d5 and p@d6 and p@e5", path))
        self.time("--unique", games, tool("filter", "--unique", path), ["-D", path])

    def index(self, source: Path) -> None:
        path = self.repeated(source, self.copies)
        games = summary_of(source)["games"] * self.copies
        heading(f"{source.name} {self.copies} times over, {games:,} games: the index, one thread")
        index = path.with_name(f"{path.name}.mti")
        self.time("building", games, ["sh", "-c", 'rm -f "$0"; exec "$@"', index, *tool("index", path)])
        row("its size", f"{index.stat().st_size / path.stat().st_size:.2f} of the file's")
        for what, (name, *options) in SEARCHES.items():
            self.time(what, games, tool(name, *options, path))
        scid = Scid.imported(path)
        for what, fen in POSITIONS.items():
            ours = self.time(f"--position, {what}", games, tool("filter", "-c", "--position", fen, path))
            if scid is not None:
                theirs, = alternate(self.rounds, scid.search(fen))
                row("  Scid", f"{theirs.seconds:6.3f} s: {ours.speed_against(theirs)} times")

    def edit(self, path: Path) -> None:
        heading(f"{path.name}: keeping an archive, one thread")
        for what, (name, *options) in UPKEEP.items():
            self.time(what, summary_of(path)["games"], tool(name, *options, path))

    def formats(self) -> None:
        heading("Other formats, converted to JSON Lines on one thread, against the same games as PGN")
        as_pgn = self.folder / "native.pgn"
        for name, ending in (("ChessBase", "cbh"), ("WTHOR", "wtb")):
            files = [path for path in (CORPUS / "native").rglob("*") if path.suffix.lower() == f".{ending}"]
            if not files:
                row(name, "skipped: no files of it")
                continue
            largest = max(files, key=lambda path: path.stat().st_size)
            games = summary_of(largest)["games"]
            copies = 20_000 // games + 1
            as_pgn.write_bytes(output_of(tool("convert", "--to", "pgn", largest)))
            ours, pgn = alternate(self.rounds, *(tool("convert", "--to", "jsonl", *[path] * copies)
                                                 for path in (largest, as_pgn)))
            row(name, f"{ours.figures(games * copies)}: {ours.speed_against(pgn)} times PGN")

    def other_games(self) -> None:
        heading("Other games, one thread")
        records = self.folder / "records.pgn"
        for name, source, wanted_plies in OTHER_GAMES:
            wanted = f'variant = "{name}" and valid and plies > 20'
            records.write_bytes(output_of(tool("filter", "--where", wanted, source)))
            bare = tool("convert", "--to", "pgn", "--strip", "comments,nags", records)
            records.write_bytes(output_of(bare))
            summary = summary_of(records)
            plies = summary["plies"]
            if plies == 0:
                row(name, "skipped: no records of it")
                continue
            copies = int(wanted_plies) // plies + 1
            self.time(f"{name}, {copies * plies / 1e6:.1f}M half-moves", copies * summary["games"],
                      tool("validate", self.repeated(records, copies)))

    def repeated(self, path: Path, copies: int) -> Path:
        longer = self.folder / "repeated.pgn"
        longer.with_name("repeated.pgn.mti").unlink(missing_ok=True)
        with longer.open("wb") as output:
            output.writelines([path.read_bytes()] * copies)
        return longer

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
    parser.add_argument("--copies", type=int, default=10, help="how often the archive is repeated for the index")
    options = parser.parse_args()
    peer = shutil.which("pgn-extract", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    if peer is None:
        parser.error("pgn-extract is not installed")
    if not options.files and not (CORPUS / "bench").is_dir():
        print("Skipped: the shared archives are absent. Name a PGN file to time.")
        return

    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), peer, options.rounds, options.copies)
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
                time_python(path, bench.rounds)
        if "formats" in only:
            bench.formats()
        if "games" in only:
            bench.other_games()


if __name__ == "__main__":
    main()
