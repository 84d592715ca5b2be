"""Times commands against one another, and prints the figures."""

import os
import statistics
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


@dataclass(frozen=True)
class Series:
    """The runs of one command, a run for each round."""

    timings: list[Timing]

    @property
    def seconds(self) -> float:
        return statistics.median(timing.seconds for timing in self.timings)

    @property
    def megabytes(self) -> float:
        return max(timing.megabytes for timing in self.timings)

    def figures(self, games: int) -> str:
        return f"{self.seconds:6.3f} s, {games / self.seconds:11,.0f} games a second, {self.megabytes:3.0f} MB"

    def speed_against(self, other: "Series") -> str:
        """The median of the rounds' ratios, with their range."""
        ratios = [theirs.seconds / ours.seconds for ours, theirs in zip(self.timings, other.timings)]
        return f"{statistics.median(ratios):.2f} ({min(ratios):.2f}-{max(ratios):.2f})"


def alternate(rounds: int, *commands: Command) -> list[Series]:
    """Runs the commands in turn, so that a slow spell of the machine falls on all of them."""
    table = [[run_once(command) for command in commands] for _ in range(rounds)]
    return [Series(list(column)) for column in zip(*table)]


def heading(title: str) -> None:
    print(f"\n{title}", flush=True)


def row(what: str, figures: str) -> None:
    print(f"  {what:<28} {figures}", flush=True)
