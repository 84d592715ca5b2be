"""A UCI engine for tests. It knows only Fool's Mate, and goes wrong in the way that FAULT names.

Its commands are logged to the file LOG, and the ids of its processes to LOG.pids.
"""

import os
import signal
import subprocess
import sys
import time

FAULT = os.environ.get("FAULT", "")
LOG = os.environ["LOG"]

INTRODUCTION = """Scripted, a banner
id name Scripted {1}
option name Hash type spin default 16 min 1 max 64
option name Clear Hash type button
uciok"""

# By the moves played: the score for the side to move, and the best line.
OPINIONS = {
    "": ("cp 20", "e2e4 e7e5 a1a8"),
    "f2f3": ("cp 60", "e7e5"),
    "f2f3 e7e5": ("cp -200", "b1c3"),
    "f2f3 e7e5 g2g4": ("mate 1", "d8h4"),
}


def record(path: str, line: object) -> None:
    with open(path, "a", encoding="utf-8") as file:
        print(line, file=file)


def go_wrong() -> None:
    if FAULT == "exit":
        sys.exit(3)
    if FAULT == "signal":
        os.kill(os.getpid(), signal.SIGTERM)
    if FAULT == "hang":
        record(LOG + ".pids", subprocess.Popen(["sleep", "100"]).pid)
        time.sleep(100)
    while FAULT == "babble":
        print("\x1b[2Jlorem ipsum")
    while FAULT == "endless":
        print("x" * 1000, end="")
    print({"illegal": "info score cp 0\nbestmove e2e5", "none": "info score cp 0\nbestmove (none)"}.get(
        FAULT, "bestmove e2e4"))


def search(moves: str) -> None:
    if moves not in OPINIONS:
        go_wrong()
        return
    score, line = OPINIONS[moves]
    print(f"info depth 1 multipv 1 score {score} pv {line}")
    print("info depth 1 multipv 2 score cp -900 pv h2h3")
    print("info depth 2 score cp 900 lowerbound")
    print("bestmove", line.split()[0])


def main() -> None:
    record(LOG + ".pids", os.getpid())
    moves = ""
    for command in map(str.strip, sys.stdin):
        record(LOG, command)
        if command == "uci":
            print("usage: not an engine" if FAULT == "stranger" else INTRODUCTION)
        elif command == "isready":
            print("readyok")
        elif command.startswith("position"):
            moves = command.partition(" moves ")[2]
        elif command.startswith("go"):
            search(moves)
        elif command == "quit":
            time.sleep(100 if FAULT == "stay" else 0)
            return
        sys.stdout.flush()


if __name__ == "__main__":
    main()
