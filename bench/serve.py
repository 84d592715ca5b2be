"""How soon pgn-serve answers a reader who explores openings, searches and turns pages, and whether its memory grows.

Usage: serve.py BIN_FOLDER ARCHIVE.pgn [REQUESTS]
"""

import collections
import json
import random
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

DEEPEST = 24


class Reader:
    def __init__(self, address: str) -> None:
        self.address = address
        self.opener = build_opener(ProxyHandler({}))
        self.chance = random.Random(1)
        self.times: dict[str, list[float]] = collections.defaultdict(list)

    def ask(self, kind: str, name: str, **fields: str | int) -> Any:
        start = time.perf_counter()
        with self.opener.open(f"{self.address}api/{name}?{urlencode(fields)}") as response:
            body = response.read()
        self.times[kind].append(1000 * (time.perf_counter() - start))
        return json.loads(body)

    def explore(self, kind: str, **whose: str) -> Iterator[None]:
        """Follows a line, taking each move as often as it was played."""
        line: list[str] = []
        while len(line) < DEEPEST:
            moves = self.ask(kind, "explorer", moves=" ".join(line), numbered=1, **whose)["moves"]
            yield
            if not moves:
                return
            line.append(self.chance.choices(moves, [move["games"] for move in moves])[0]["san"])

    def browse(self, games: int) -> Iterator[None]:
        while True:
            yield from self.explore("a step in the explorer")
            for _ in range(10):
                entries = self.ask("a page of the list", "games", skip=self.chance.randrange(games))["entries"]
                yield
            tags = dict(self.ask("a game", "game", number=entries[0]["number"])["game"]["tags"])
            yield
            if not re.search(r"\w", tags.get("White", "")):
                continue
            found = self.ask("a new search for a player", "games", player=tags["White"])["count"]
            yield
            self.ask("a further page of that search", "games", player=tags["White"], skip=self.chance.randrange(found))
            yield
            if self.chance.random() < 0.2:
                yield from self.explore("a step in one player's explorer", player=tags["White"])


def megabytes(process: int) -> float:
    return int(Path(f"/proc/{process}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def main() -> None:
    requests = int(sys.argv[3]) if len(sys.argv) > 3 else 10_000
    command = [str(Path(sys.argv[1]) / "pgn-serve"), "--no-open", "--time-limit", "1h", sys.argv[2]]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            reader = Reader(server.stdout.readline().strip())
            games = reader.ask("the first answer", "games")["count"]
            memory = []
            for done, _ in zip(range(1, requests + 1), reader.browse(games)):
                if done % max(requests // 10, 1) == 0:
                    memory.append(f"{megabytes(server.pid):.0f}")
        finally:
            server.terminate()
    print("| Request | Count | Median, ms | 95th percentile, ms |\n|---|--:|--:|--:|")
    for kind, times in reader.times.items():
        times.sort()
        print(f"| {kind} | {len(times):,} | {times[len(times) // 2]:.1f} | {times[len(times) * 95 // 100]:.1f} |")
    print(f"\nMB in memory after each tenth of the requests: {', '.join(memory)}")


if __name__ == "__main__":
    main()
