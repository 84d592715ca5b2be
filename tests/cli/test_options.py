"""The options that every tool shares."""

import resource

from archives import archive
from tools import ToolTest, run

TOOLS = ("validate", "convert", "replay", "annotate", "repair", "edit", "filter", "stats", "index")
WARNED = '[Date "2020.13.45"]\n\n1. e4 e5 *\n'


class SharedOptions(ToolTest):
    def test_quiet_leaves_the_status_to_tell(self):
        for tool in TOOLS:
            path = self.folder / f"{tool}.pgn"
            path.write_bytes(archive(7) + b'[Variant "none such"]\n\n1. e4 *\n')
            done = run(tool, "-q", path)
            self.assertEqual((done.returncode, done.err), (1, ""), tool)
            self.assertIn("cannot be opened", run(tool, "-q", self.folder / "absent").err)

    def test_a_warning_fails_the_run_only_on_request_and_unless_it_is_ignored(self):
        for tool in TOOLS:
            statuses = []
            for options in ("", "--fail-on error", "--fail-on warning", "--fail-on warning --ignore bad-date"):
                path = self.folder / f"{tool}{len(statuses)}.pgn"
                path.write_text(WARNED)
                statuses.append(run(tool, *options.split(), path).returncode)
            self.assertEqual(statuses, [0, 0, 1, 0], tool)
            self.assertEqual(run(tool, "--ignore", "no-such-code").returncode, 2)

    def test_to_and_format_are_one_option(self):
        for tool, name in (("validate", "jsonl"), ("convert", "csv"), ("replay", "fen"), ("annotate", "jsonl"),
                           ("filter", "csv"), ("stats", "json")):
            one, other = (run(tool, option, name, stdin=WARNED) for option in ("--to", "--format"))
            self.assertEqual((one.returncode, other.returncode, one.out), (0, 0, other.out), tool)
            self.assertNotEqual(one.out, run(tool, stdin=WARNED).out)

    def test_threads_that_cannot_be_started_are_done_without(self):
        if run("validate", "--version", preexec_fn=self.little_memory).returncode != 0:
            self.skip_aloud("this build cannot start under a memory limit")
        path = self.file("a.pgn", archive(6) * 30_000)
        done = run("convert", "-q", "-j", "256", path, "-o", self.folder / "out.pgn", preexec_fn=self.little_memory)
        self.assertIn(done.returncode, (0, 2))
        self.assertEqual(len(list(self.folder.iterdir())), 2 if done.returncode == 0 else 1)

    def test_an_index_is_whole_where_no_thread_can_be_started(self):
        if run("validate", "--version", preexec_fn=self.little_memory).returncode != 0:
            self.skip_aloud("this build cannot start under a memory limit")

        def no_room_for_a_stack():
            resource.setrlimit(resource.RLIMIT_STACK, (4 << 30, 4 << 30))
            resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))

        path = self.file("a.pgn", archive(6) * 1000)
        self.assertEqual(run("index", "-j", "2", path, preexec_fn=no_room_for_a_stack).returncode, 0)
        self.assertEqual(run("index", "--check", path).returncode, 0)
        self.assertEqual(run("filter", "-c", path).out, "6000\n")

    @staticmethod
    def little_memory():
        resource.setrlimit(resource.RLIMIT_AS, (200 << 20, 200 << 20))
