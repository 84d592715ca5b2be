"""Times the tools beside pgn-extract, on the given files or on the shared archives."""

import argparse
import json
import os
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from measure import Command, Timing, best_of, heading, row, run_once

ROOT = Path(__file__).resolve().parent.parent
CORPUS = ROOT.parent / "shared" / "corpus"
NAJDORF = "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6"

# A game, where records of it lie, and the share of chess's rate that it should reach.
OTHER_GAMES = [
    *((name, CORPUS / "draughts", 1 / 2) for name in ("international", "english", "russian")),
    *((name, CORPUS / "variants", 1 / 2) for name in ("crazyhouse", "atomic", "antichess", "horde")),
    ("xiangqi", CORPUS / "xiangqi", 1 / 4),
    ("othello", CORPUS / "othello", 1 / 4),
    *((name, ROOT / "tests" / "data" / "cases" / "fairy", 1 / 20) for name in
      ("capablanca", "grand", "shatranj", "nightrider", "grasshopper", "ultima")),
]


def tool(name: str, *args: str | Path, threads: int = 1) -> Command:
    return [ROOT / "build" / "bin" / f"pgn-{name}", f"-j{threads}", *args]


def output_of(command: Command) -> bytes:
    return subprocess.run(command, capture_output=True).stdout


def summary_of(path: Path) -> dict[str, int]:
    summary: dict[str, int] = json.loads(output_of(tool("validate", "--format", "jsonl", "--quiet", path)))
    return summary


@dataclass
class Bench:
    folder: Path
    peer: str
    runs: int
    peer_runs: int

    def ours(self, name: str, *args: str | Path, threads: int = 1) -> Timing:
        return best_of(self.runs, tool(name, *args, threads=threads))

    def theirs(self, *args: str | Path) -> Timing:
        return best_of(self.peer_runs, [self.peer, "-s", "--quiet", *args])

    def compare(self, what: str, ours: Timing, theirs: Timing, least: float | None) -> None:
        ratio = theirs.seconds / ours.seconds
        row(what, f"{ours.seconds:6.3f} s, pgn-extract {theirs.seconds:5.2f} s: {ratio:.1f} times", ratio, least)

    def one_thread(self, path: Path, least: float | None) -> Timing:
        """Gives pgn-extract's time to check the file."""
        summary = summary_of(path)
        heading(f"{path.name}: {summary['games']:,} games, {summary['plies']:,} half-moves, one thread")
        # A slow spell of a shared machine can outlast all of our runs, so they stand on both sides of the peer's.
        before, check, after = self.ours("validate", path), self.theirs("-r", path), self.ours("validate", path)
        validate = min(before, after, key=lambda timing: timing.seconds)
        self.compare("validate", validate, check, least)
        row("", f"{validate.seconds * 1e9 / max(1, summary['plies']):6.1f} ns a half-move, "
                f"{path.stat().st_size / 1e6 / validate.seconds:.0f} MB/s")
        pgn, jsonl = (self.ours("convert", "--to", to, path) for to in ("pgn", "jsonl"))
        self.compare("convert to PGN", pgn, self.theirs(path), 5)
        ratio = jsonl.seconds / validate.seconds
        row("convert to JSON Lines", f"{jsonl.seconds:6.3f} s: {ratio:.1f} times validating", ratio, most=5)
        memory = max(timing.megabytes for timing in (validate, pgn, jsonl))
        row("peak memory", f"{memory:6.1f} MB", memory, most=32)
        return check

    def all_invalid(self, path: Path, check: Timing) -> None:
        broken = self.folder / "broken.pgn"
        # An early error leaves the most moves for the search for suggestions to try.
        broken.write_bytes(re.sub(rb"(?<=\s)2\. ?[^\s.]+", b"2.Nf4", path.read_bytes()))
        summary = summary_of(broken)
        self.compare(f"{summary['invalid']:,} invalid games", self.ours("validate", broken), check, 1)

    def scale(self, path: Path) -> None:
        heading(f"{path.name}: threads, compression, many files")
        one, two = self.ours("validate", path), self.ours("validate", path, threads=2)
        row("two threads", f"{two.seconds:6.3f} s: {one.seconds / two.seconds:.2f} times one",
            one.seconds / two.seconds, 1.8)
        packed = self.folder / "packed.pgn.zst"
        subprocess.run(["zstd", "-qf", path, "-o", packed], check=True)
        ratio = self.ours("validate", packed, threads=2).seconds / two.seconds
        row("as .zst, two threads", f"{ratio * two.seconds:6.3f} s: {ratio:.2f} times as long", ratio, most=1.3)
        tenfold = run_once(tool("validate", threads=2), feed=["cat", *[path] * 10])
        row("peak memory, two threads", f"{two.megabytes:6.1f} MB; {tenfold.megabytes:.1f} MB at ten times the size",
            max(two.megabytes, tenfold.megabytes), most=64)

        many = self.folder / "many"
        subprocess.run(tool("filter", "--select", "1-10000", "--split-by", "1", "-o", many, path), capture_output=True)
        files = sorted(many.iterdir())
        seconds = self.ours("validate", many, threads=2).seconds
        row(f"{len(files):,} one-game files", f"{seconds:6.3f} s", seconds, most=1)
        milliseconds = best_of(10 * self.runs, tool("validate", files[0], threads=0)).seconds * 1000
        row("one one-game file", f"{milliseconds:6.1f} ms", milliseconds, most=10)

    def search(self, path: Path) -> None:
        heading(f"{path.name}: searches, one thread")
        validate = self.ours("validate", path)
        query = self.ours("filter", "--where", 'White ~ "carlsen" and WhiteElo >= 2700', path)
        ratio = validate.seconds / query.seconds
        row("tag query", f"{query.seconds:6.3f} s: {ratio:.1f} times validating's speed", ratio, 3)
        wanted = self.folder / "position.txt"
        wanted.write_text(f'FEN "{NAJDORF}"\n')
        self.compare("position", self.ours("filter", "--position", NAJDORF, path), self.theirs("-t", wanted, path), 8)
        self.compare("--unique", self.ours("filter", "--unique", path), self.theirs("-D", path), 8)

    def rate(self, path: Path) -> float:
        return summary_of(path)["plies"] / self.ours("validate", path).seconds

    def other_games(self, path: Path) -> None:
        heading(f"Other games, in half-moves a second against chess on {path.name}, one thread")
        chess = self.rate(path)
        row("chess", f"{chess / 1e6:6.1f} million")
        records, repeated = self.folder / "records.pgn", self.folder / "repeated.pgn"
        for name, source, least in OTHER_GAMES:
            wanted = f'variant = "{name}" and valid and plies > 20'
            records.write_bytes(output_of(tool("filter", "--where", wanted, source)))
            # Bare moves, as the chess games are.
            records.write_bytes(output_of(tool("convert", "--to", "pgn", "--strip", "comments,nags", records)))
            plies = summary_of(records)["plies"]
            if plies == 0:
                row(name, "skipped: no records of it")
                continue
            repeated.write_bytes(records.read_bytes() * (int(8e6 * least) // plies + 1))
            rate = self.rate(repeated)
            row(name, f"{rate / 1e6:6.1f} million: {rate / chess:.2f} of chess", rate / chess, least)

    def unpack(self, name: str, copies: int) -> Path:
        path = self.folder / f"{name}.pgn"
        path.write_bytes(output_of(["zstd", "-dc", CORPUS / "bench" / f"{name}.pgn.zst"]) * copies)
        return path


def main() -> None:
    parts = ["reading", "scale", "search", "games"]
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="plain PGN files of chess")
    parser.add_argument("--only", choices=parts, action="append", help="run only this part")
    parser.add_argument("--runs", type=int, default=5, help="of each of our commands")
    parser.add_argument("--peer-runs", type=int, default=2, help="of each pgn-extract command")
    options = parser.parse_args()
    peer = shutil.which("pgn-extract", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    if peer is None:
        parser.error("pgn-extract is not installed")
    if not options.files and not (CORPUS / "bench").is_dir():
        print("Skipped: the shared archives are absent. Name a PGN file to time.")
        return

    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), peer, options.runs, options.peer_runs)
        files: list[tuple[Path, float | None]] = [(path, None) for path in options.files]
        files = files or [(bench.unpack("otb", 1), 14), (bench.unpack("lichess", 5), 17)]
        only = options.only or (["reading"] if options.files else parts)
        if "reading" in only:
            for path, least in files:
                bench.all_invalid(path, bench.one_thread(path, least))
        for part, measure in (("scale", bench.scale), ("search", bench.search), ("games", bench.other_games)):
            if part in only:
                measure(files[0][0])


if __name__ == "__main__":
    main()
