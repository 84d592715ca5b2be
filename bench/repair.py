"""Measures how often pgn-repair finds the game that was really played.

With no file it takes the cases in tests/data/cases/repair. With one, it makes seeded slips in that file's games.
"""

import argparse
import json
import os
import random
import re
import resource
import subprocess
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BIN = Path(os.environ.get("MOVETEXT_BIN", ROOT / "build" / "bin"))
CASES = ROOT / "tests" / "data" / "cases" / "repair"

Game = dict[str, Any]
# What a move was miswritten as: no word, one or two. None if this kind of slip cannot happen to it.
Slip = Callable[[str, random.Random], list[str] | None]

# A draughts move mistyped as one of these cuts its game in two.
RESULTS = {"1-0", "0-1", "2-0", "0-2", "1-1", "0-0"}
LOOK_ALIKES = ["ce", "bh", "RB", "RK", "NH", "38", "2Z", "g9", "ft", "1l", "17", "5S", "6b", "ad", "QO", "56", "B8"]


@dataclass
class Case:
    kind: str
    text: str
    truth: list[str]
    parts: list[str] = field(default_factory=list)  # the game with each of its slips alone


def run(tool: str, *args: str, text: str = "") -> str:
    command = [str(BIN / f"pgn-{tool}"), *args]
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)
    if done.returncode > 1:
        raise SystemExit(done.stderr)
    return done.stdout


def read_games(*args: str, text: str = "") -> list[Game]:
    return [json.loads(line) for line in run("convert", "--to", "jsonl", *args, text=text).split("\n") if line]


def moves_of(game: Game) -> list[str]:
    return [move["uci"] for move in game["moves"]]


def exchange(alphabet: str) -> Slip:
    """One character of the alphabet becomes another: its neighbour two times in three."""

    def slip(move: str, dice: random.Random) -> list[str] | None:
        places = [i for i, character in enumerate(move) if character in alphabet]
        if not places:
            return None
        at = dice.choice(places)
        index = alphabet.index(move[at])
        near = dice.random() < 2 / 3
        others = [c for i, c in enumerate(alphabet) if i != index and (abs(i - index) == 1 or not near)]
        return [move[:at] + dice.choice(others) + move[at + 1:]]

    return slip


def rewrite(pattern: str, *replacements: str) -> Slip:
    def slip(move: str, dice: random.Random) -> list[str] | None:
        return [re.sub(pattern, dice.choice(replacements), move, count=1)] if re.search(pattern, move) else None

    return slip


def swap(move: str, dice: random.Random) -> list[str]:
    at = dice.randrange(len(move.rstrip("+#")) - 1)
    return [move[:at] + move[at + 1] + move[at] + move[at + 2:]]


def misread(move: str, dice: random.Random) -> list[str] | None:
    ways = [(i, pair.replace(c, "")) for i, c in enumerate(move) for pair in LOOK_ALIKES if c in pair]
    if not ways:
        return None
    at, character = dice.choice(ways)
    return [move[:at] + character + move[at + 1:]]


def other_castling(move: str, _: random.Random) -> list[str] | None:
    return {"O-O": ["O-O-O"], "O-O-O": ["O-O"]}.get(move)


def slips_for(variant: str, sample: str) -> dict[str, Slip]:
    slips: dict[str, Slip] = {
        "swapped": swap,
        "misread": misread,
        "skipped": lambda move, dice: [],
        "doubled": lambda move, dice: [move, move],
    }
    if sample[0].isdigit():
        return slips | {"wrong-digit": exchange("0123456789")}
    files, ranks = ("abcdefghi", "0123456789") if variant == "xiangqi" else ("abcdefgh", "12345678")
    slips |= {"wrong-file": exchange(files), "wrong-rank": exchange(ranks)}
    if variant != "chess":
        return slips
    return slips | {
        "wrong-piece": rewrite("^[KQRBN]", *"KQRBN"),
        "missing-piece": rewrite("^[KQRBN]", ""),
        "missing-origin": rewrite(r"^([QRBN])[a-h1-8](x?[a-h][1-8])", r"\1\2"),
        "wrong-origin": rewrite(r"^([QRBN])[a-h](x?[a-h][1-8])", *(rf"\1{file}\2" for file in "abcdefgh")),
        "castling-side": other_castling,
    }


def record(game: Game, written: list[list[str]], renumber: bool) -> str:
    """A writer who skips or doubles a move either keeps the true numbers or counts on from the slip."""
    if renumber:
        written = [[word] for words in written for word in words]
    movetext = " ".join(
        " ".join(([f"{ply // 2 + 1}."] if ply % 2 == 0 else []) + words) for ply, words in enumerate(written)
    )
    return f'[Variant "{game["variant"]}"]\n[Result "{game["result"]}"]\n\n{movetext} {game["result"]}\n\n'


def break_game(game: Game, options: argparse.Namespace, dice: random.Random) -> Case | None:
    moves = [move["san"] for move in game["moves"]][: options.plies]
    if len(moves) < len(game["moves"]):
        game = game | {"result": "*"}
    slips = slips_for(game["variant"], moves[0])
    written = [[move] for move in moves]
    kinds = dice.choices(sorted(slips), k=options.slips)
    for kind in kinds:
        plies = range(len(moves))[-options.last:]
        ways = [(ply, slips[kind](moves[ply], dice)) for ply in plies if written[ply] == [moves[ply]]]
        changes = [(ply, words) for ply, words in ways if words is not None and words != [moves[ply]]]
        if not changes:
            return None
        ply, written[ply] = dice.choice(changes)
        if RESULTS.intersection(written[ply]):
            return None
    kind = kinds[0] if len(kinds) == 1 else "several"
    renumber = dice.random() < 0.5
    parts = [
        record(game, [words if i == ply else [move] for i, move in enumerate(moves)], renumber)
        for ply, words in enumerate(written)
        if words != [moves[ply]]
    ]
    return Case(kind, record(game, written, renumber), moves_of(game)[: len(moves)], parts)


def generated_cases(options: argparse.Namespace) -> list[Case]:
    """A slip that leaves the game legal cannot be noticed, and does not count."""
    dice = random.Random(options.seed)
    games = read_games("--select", f"1-{options.games}", options.file)
    games = [game for game in games if game["valid"] and game["plies"] >= 10 and "FEN" not in game["tags"]]
    tries = (break_game(dice.choice(games), options, dice) for _ in range(2 * options.games))
    cases = [case for case in tries if case]
    texts = [text for case in cases for text in (case.text, *case.parts)]
    legal = {text for text, game in zip(texts, read_games(text="".join(texts)), strict=True) if game["valid"]}
    return [case for case in cases if legal.isdisjoint([case.text, *case.parts])][: options.games]


def stored_cases() -> list[Case]:
    texts = re.split(r"(?m)^(?=\[Event )", (CASES / "broken.pgn").read_text(encoding="utf-8"))[1:]
    truths = map(json.loads, (CASES / "truth.jsonl").read_text(encoding="utf-8").splitlines())
    return [Case(truth["kind"], text, truth["uci"]) for text, truth in zip(texts, truths, strict=True)]


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(cases: list[Case], show: str | None) -> None:
    start = cpu_seconds()
    repaired = run("repair", "-j", "1", text="".join(case.text for case in cases))
    seconds = cpu_seconds() - start

    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for case, game in zip(cases, read_games(text=repaired), strict=True):
        fate = "left" if not game["valid"] else "restored" if moves_of(game) == case.truth else "changed"
        counts[case.kind][fate] += 1
        if fate == show:
            print(case.text, end="")

    print(f"{'slip':24}{'games':>6}{'restored':>10}{'left':>10}{'changed':>10}")
    for kind, count in [*sorted(counts.items()), ("all", sum(counts.values(), Counter[str]()))]:
        shares = "".join(f"{count[fate] / count.total():10.1%}" for fate in ("restored", "left", "changed"))
        print(f"{kind:24}{count.total():6}{shares}")
    print(f"{1000 * seconds / len(cases):.1f} ms of CPU time a game")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", help="real games of chess, draughts, xiangqi or Othello")
    parser.add_argument("--games", type=int, default=1000, help="how many broken games to make")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--slips", type=int, default=1, help="in each game")
    parser.add_argument("--plies", type=int, help="cut each game to this many half-moves first")
    parser.add_argument("--last", type=int, default=0, help="make the slips in the last so many half-moves")
    parser.add_argument("--show", choices=["left", "changed"], help="print the broken games that ended so")
    options = parser.parse_args()
    measure(generated_cases(options) if options.file else stored_cases(), options.show)


if __name__ == "__main__":
    main()
