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
            for name in sorted(path.stem for path in release.glob("*.*.jsonl")):
                then = [json.loads(line) for line in (release / f"{name}.jsonl").read_bytes().splitlines()]
                self.assert_holds(games(*rules, release / name), then, name)
                for game in then:
                    game.pop("findings", None)
                self.assert_holds(games(*rules, release / f"{name}.jsonl"), then, f"{name}.jsonl")

    def test_an_old_index_is_used_or_passed_over(self):
        indexed = [index.with_suffix("") for release in RELEASES for index in release.glob("*.mti")]
        self.assertTrue(indexed)
        for path in indexed:
            one, other = (run("filter", "--pattern", "check", *options, path) for options in ([], ["--no-index"]))
            self.assertEqual((one.returncode, one.out), (0, other.out))
            self.assertTrue(one.out)

    def test_a_second_run_knows_the_notes_of_an_old_one(self):
        reviewed = [release for release in RELEASES if (release / "event.pgn").exists()]
        self.assertTrue(reviewed)
        for release in reviewed:
            done = run("annotate", "--openings", "openings.csv", "--reference", "repertoire.pgn", "event.pgn",
                       cwd=release)
            self.assertEqual(done.returncode, 0)
            for marker in ("[auto:", "[auto-novelty:", "[auto-review:"):
                self.assertEqual(done.out.count(marker), (release / "event.pgn").read_text().count(marker), marker)

    def test_reports_keep_their_keys(self):
        for release in RELEASES:
            for line in (release / "reports.jsonl").read_text().splitlines():
                then = json.loads(line)
                done = run(*then["command"], cwd=release)
                self.assertEqual(done.returncode, then["status"])
                now = json.loads(done.out) if then["whole"] else list(map(json.loads, done.out.splitlines()))
                self.assert_holds(now, then["output"], " ".join(then["command"]))
