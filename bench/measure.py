"""Times commands, and prints figures beside their targets."""

import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

Command = list[str | Path]


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float


def run_once(command: Command, feed: Command | None = None) -> Timing:
    """`feed` is a command whose output is piped in. GNU time gives the peak memory of the command alone."""
    reader, writer = os.pipe()
    source = subprocess.Popen(feed or ["true"], stdout=subprocess.PIPE)
    start = time.perf_counter()
    done = subprocess.run(["/usr/bin/time", "-f", "%M", "-o", f"/dev/fd/{writer}", *command], stdin=source.stdout,
                          stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, pass_fds=[writer])
    seconds = time.perf_counter() - start
    source.communicate()
    os.close(writer)
    with open(reader) as report:
        kilobytes = int(report.read().split()[-1])
    if done.returncode > 1:
        raise SystemExit(f"{' '.join(map(str, command))} failed with status {done.returncode}")
    return Timing(seconds, kilobytes / 1024)


def best_of(runs: int, command: Command) -> Timing:
    """Other work on the machine can only add time, so the quickest run is the truest."""
    timings = [run_once(command) for _ in range(runs)]
    return Timing(min(t.seconds for t in timings), max(t.megabytes for t in timings))


def heading(title: str) -> None:
    print(f"\n{title}", flush=True)


def row(what: str, figures: str, value: float | None = None, least: float | None = None,
        most: float | None = None) -> None:
    verdict = ""
    if value is not None and least is not None:
        verdict = f"{'met' if value >= least else 'MISSED'} (at least {least:g})"
    if value is not None and most is not None:
        verdict = f"{'met' if value <= most else 'MISSED'} (at most {most:g})"
    print(f"  {what:<30} {figures:<48} {verdict}".rstrip(), flush=True)
