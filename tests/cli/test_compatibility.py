"""Holds this build to what each release in tests/compatibility wrote."""

import json

from tools import ROOT, ToolTest, games, run

RELEASES = sorted(path for path in (ROOT / "tests" / "compatibility").iterdir() if path.is_dir())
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

    def test_what_was_written_opens_whole(self):
        self.assertTrue(RELEASES)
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
