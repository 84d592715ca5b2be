"""Writes starting inputs for the fuzz targets from the project's own files: seeds.py BIN FOLDER."""

import json
import re
import runpy
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RECORDS = [ROOT / "tests" / "data" / "cases", ROOT / "samples"]
SAMPLE_MAKERS = ROOT / "tests" / "cli" / "native.py"

EXPRESSIONS = [
    'White ~ "carl.*n" and WhiteElo >= 2700 and Date >= "2020" and plies < 40',
    'not (player = "A" or result != "1-0") and valid',
    'ending = "checkmate" or variant ~ "^ch" or Round <= 3.5',
    'abs(WhiteElo - BlackElo) / 2 > 300 and speed not in (blitz, rapid)',
    'count([RQ]@[a7-h7, e4]) >= 2 next attackers(N@to, empty@around(k@*)) then mate and clock < 9',
]
DESCRIPTIVE_LINES = [
    "P-K4 P-Q4 PxP Kt-KB3 B-N5ch QN-Q2 N-KB3 P-QB4 PxPe.p. P-K3 Castles B-K2 PxNP O-O PxR(Q)",
    "P-KR4 P-QR4 R-R3 R-R3 R/R3-QN3 R(R3)-KN3 RxNP RxKNP R-N8 KRxBP K-Bsq Q-R5mate",
]
ENGINE_LINES = [
    "id name Some Engine 1.0",
    "option name Hash type spin default 16 min 1 max 1024",
    "option name UCI_Variant type combo default chess var chess var xiangqi",
    "info depth 12 seldepth 20 multipv 1 score cp -31 upperbound nodes 9000 pv e2e4 e7e5",
    "info score mate -3 string pv a1a2",
    "bestmove e7e8q ponder a2a1",
]
REQUESTS = [
    "api/games\nplayer=adler ruth\nyear=2020-2024\nevent=club\nskip=1\ncount=3",
    "api/games\nwhere=WhiteElo > 2000 and valid\npattern=mate\nvariant=chess",
    "api/place\nnumber=2\nposition=rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR",
    "api/game\nnumber=3\npattern=check",
    "api/download\nplayer=berg",
    "api/explorer\nmoves=1. e4 e5\nplayer=Adler, Ruth\nside=white\nnumbered=1",
    "api/explorer\nvariant=othello\nmoves=f5",
    "api/board\nvariant=international\nposition=W:W31,K32:B19,20",
    "api/moves\nvariant=crazyhouse\nposition=3k4/P7/8/8/8/8/8/4K2R[Qn] w K - 0 1",
    "api/archive",
]


def output_of(tool: Path, *args: str | Path) -> list[str]:
    return subprocess.run([tool, *args], cwd=ROOT, capture_output=True, text=True).stdout.splitlines()


def native_files() -> Iterator[bytes]:
    made = runpy.run_path(str(SAMPLE_MAKERS))
    yield from (made["GGF"].encode(), made["DHTMLXQ"].encode(), made["xqf"](), made["xqf"](version=10))
    yield from (made["cbr"](), made["cbr"](version=1), made["cbl"](made["cbr"]()))
    yield made["wthor"]("f5 d6 c3", "f5") + b"\n--.jou" + made["wthor_names"](20, "Ann", "Bob")
    set_up = made["chessbase_moves"](1, 5, position=made["chessbase_position"]({"a1": "K", "b7": "P", "h8": "k"}))
    files = made["chessbase"]((1, made["OPENING"], made["NOTES"]), (1, set_up, b""))
    yield files.pop("cbh") + b"".join(b"\n--." + ending.encode() + content for ending, content in files.items())


def seeds(tools: Path) -> Iterator[tuple[str, bytes]]:
    yield from (("native", content) for content in native_files())
    for folder in RECORDS:
        for path in sorted(folder.rglob("*.p[gd]n")):
            yield "records", path.read_bytes()[:1200]
            yield "index", path.read_bytes()[:600] + b"\0\x20\xff"
            yield "index", path.read_bytes().partition(b"\n\n")[2][:150] + b" *\0\x20\xff\x08\x01"
            yield "screen", path.read_bytes().partition(b"\n\n")[2][:600]

    families = dict(line.split()[:2] for line in output_of(tools / "pgn-validate", "--list-variants"))
    for line in output_of(tools / "pgn-convert", "--to", "jsonl", *(path.relative_to(ROOT) for path in RECORDS)):
        game = json.loads(line)
        if len(line) < 1500:
            yield "json", line.encode() + b"\n"
        words = [move["san"] for move in game["moves"][:30]]
        words += [found.get("token", "") for found in game.get("findings", [])]
        start = f"{game['variant']} \0\n{game['tags'].get('FEN', '')}\n{' '.join(words)}"
        if game["variant"] in families:
            yield families[game["variant"]], start.encode()
            yield families[game["variant"]], f"{game['variant']} \0\n{game.get('fen', '')}\na b c".encode()

    definitions = ROOT / "lib" / "src" / "games" / "fairy" / "definition"
    built_in = "".join((definitions / name).read_text(encoding="utf-8") for name in ("built_in.cpp", "parents.cpp"))
    yield from (("rules", section.encode()) for section in re.findall(r"^\[.*\]\n(?:[^\[)\n].*\n)*", built_in, re.M))
    yield from (("expression", text.encode()) for text in EXPRESSIONS)
    yield from (("aliases", text) for text in (b'written,wanted\n"Adler,R",Ruth Adler\n', b"31 May 2002", b"2002-5-31"))
    yield from (("descriptive", text.encode()) for text in DESCRIPTIVE_LINES)
    yield from (("engine", text.encode()) for text in ENGINE_LINES)
    yield from (("requests", text.encode()) for text in REQUESTS)


def main() -> None:
    tools, folder = map(Path, sys.argv[1:])
    for number, (target, content) in enumerate(seeds(tools)):
        (folder / target).mkdir(parents=True, exist_ok=True)
        (folder / target / f"seed-{number}").write_bytes(content)


if __name__ == "__main__":
    main()
