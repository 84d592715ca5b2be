"""Times the Python module beside python-chess, in the environment of `./run arrow`."""

import subprocess
from pathlib import Path

from measure import Command, Series, Timing, heading, row, run_once

ROOT = Path(__file__).resolve().parent.parent
PYTHON = ROOT / "build" / "arrow" / "bin" / "python"


def job(name: str, path: str | Path) -> Command:
    script = ROOT / "bench" / "python_jobs.py"
    return ["env", f"PYTHONPATH={ROOT / 'build' / 'python'}", PYTHON, "-B", script, name, path]


def time_job(name: str, path: Path) -> Timing:
    """Without the start of Python and its imports."""
    return Timing(float(subprocess.run(job(name, path), capture_output=True, check=True).stdout), 0)


def time_python(games: Path, rounds: int) -> None:
    heading(f"{games.name}: Python, one core")
    if not PYTHON.exists():
        return row("Python", "skipped: run ./run arrow first")
    part = games.with_name("part.pgn")
    text = games.read_bytes()
    part.write_bytes(text[:text.rfind(b"[Event ", 0, 2_000_000)] if len(text) > 2_000_000 else text)
    for what, name in (("two tags and the final FEN", "games"), ("the san of every move", "moves")):
        pairs = [(time_job(f"our-{name}", part), time_job(f"their-{name}", part)) for _ in range(rounds)]
        ours, theirs = (Series(list(column)) for column in zip(*pairs))
        row(what, f"{ours.seconds:6.3f} s for 2 MB: {ours.speed_against(theirs)} times python-chess")

    table = Series([time_job("table", games) for _ in range(rounds)])
    row("a table of moves", f"{table.seconds:6.3f} s")
    once, tenfold = (run_once(job("table", "-"), feed=["cat", *[games] * copies]) for copies in (1, 10))
    row("its peak memory, with pyarrow", f"{once.megabytes:.0f} MB; {tenfold.megabytes:.0f} MB at ten times the size")
