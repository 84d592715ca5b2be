"""Holds this build to what each release in tests/compatibility wrote and offered."""

import json
import re

from tools import ROOT, ToolTest, games, run

RELEASES = sorted(path for path in (ROOT / "tests" / "compatibility").iterdir() if path.is_dir())
TOOLS = ["validate", "convert", "replay", "annotate", "repair", "edit", "filter", "stats", "index"]


def options():
    """Each option, and each value of one that has a fixed set of them."""
    for tool in TOOLS:
        for line in run(tool, "--generate", "fish").out.splitlines():
            name = re.search(r" -l (\S+)", line)[1]
            yield f"pgn-{tool} --{name}" + (" VALUE" if re.search(r" -[rx] ", line.split(" -d ")[0] + " ") else "")
            yield from (f"pgn-{tool} -{short}" for short in re.findall(r" -s (\S)", line.split(" -d ")[0]))
            values = re.search(r" -a '([^']*)'", line)
            if values and name not in ("variant", "explain", "ignore"):
                yield from (f"pgn-{tool} --{name} {value}" for value in values[1].split())


def codes():
    return [" ".join(line.split()[:2]) for line in run("validate", "--explain", "all").out.splitlines()]


def variants():
    return [line.split()[0] for line in run("validate", "--list-variants").out.splitlines()[1:]]


def declarations():
    """The public part of each installed header, a declaration to a line, with the type that it stands in."""
    for header in sorted((ROOT / "lib" / "include" / "movetext").glob("*.hpp")):
        source = re.sub(r"(?s)\nprivate:.*?\n};", "\n};", re.sub(r"//.*|(?m:^#.*)", "", header.read_text()))
        owner = ""
        pattern = r"(?m)^(?:class|struct) [^;]*?{|^};|^ *(?!namespace|public:)\w[^;]*;|^ *~[^;]*;"
        for piece in re.findall(pattern, source):
            piece = " ".join(piece.split())
            owner = piece if piece.endswith("{") else "" if piece == "};" else owner
            if piece != "};" and piece != owner:
                yield " ".join(filter(None, [f"{header.name}:", owner, piece]))


LISTS = {"options.txt": options, "codes.txt": codes, "variants.txt": variants, "declarations.txt": declarations}
REWORDABLE = {"source", "message", "hints", "suggestions"}


class Releases(ToolTest):
    def assert_holds(self, now, then, where):
        """Everything that was there still is; more may have been added."""
        if isinstance(then, dict):
            for key in then.keys() - REWORDABLE:
                self.assertIn(key, now, where)
                self.assert_holds(now[key], then[key], f"{where}.{key}")
        elif isinstance(then, list):
            self.assertEqual(len(now), len(then), where)
            for index, (new, old) in enumerate(zip(now, then)):
                self.assert_holds(new, old, f"{where}[{index}]")
        else:
            self.assertEqual(now, then, where)

    def test_nothing_that_was_offered_is_gone(self):
        self.assertTrue(RELEASES)
        for name, offered in LISTS.items():
            now = set(offered())
            for release in RELEASES:
                then = set((release / name).read_text().splitlines())
                self.assertTrue(then)
                self.assertEqual(then - now, set(), f"{release.name}/{name}")

    def test_what_was_written_opens_whole(self):
        for release in RELEASES:
            rules = ["--rules", release / "rules.ini"]
            for name in ("games.pgn", "games.pdn"):
                then = [json.loads(line) for line in (release / f"{name}.jsonl").read_bytes().splitlines()]
                self.assert_holds(games(*rules, release / name), then, name)
                for game in then:
                    game.pop("findings", None)
                self.assert_holds(games(*rules, release / f"{name}.jsonl"), then, f"{name}.jsonl")

    def test_reports_keep_their_keys(self):
        for release in RELEASES:
            for line in (release / "reports.jsonl").read_text().splitlines():
                then = json.loads(line)
                done = run(*then["command"], cwd=release)
                self.assertEqual(done.returncode, then["status"])
                now = json.loads(done.out) if then["whole"] else list(map(json.loads, done.out.splitlines()))
                self.assert_holds(now, then["output"], " ".join(then["command"]))
