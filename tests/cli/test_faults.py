"""Damaged inputs, failed writes and interruptions."""

import gzip
import os
import resource
import signal
import zlib

from archives import ArchiveTest, archive, game, read_until, rounds, spoiled, zipped
from tools import games, json_lines, run

OLD = b"the old file\n"
WRITERS = ("validate", "convert", "replay", "annotate", "repair", "edit", "filter", "stats")


class DamagedInputs(ArchiveTest):
    def damaged(self, damage):
        text = archive(12_000)
        for ending, pack in {**self.packers(), "zip": lambda data: zipped({"a.pgn": data})}.items():
            with self.subTest(ending):
                path = self.file(f"a.{ending}", damage(pack(text)))
                done = run("convert", "--to", "jsonl", path, self.file("next.pgn", game(1)))
                found = json_lines(done)
                self.assertEqual(done.returncode, 2)
                self.assertRegex(done.err, rf"pgn-convert: .*a\.{ending}.* byte \d+")
                self.assertIn("1 input could not be read in full", done.err)
                self.assertEqual(rounds(found[:5000]), list(range(1, 5001)))
                self.assertTrue(found[-1]["source"]["file"].endswith("next.pgn"))

    def test_a_truncated_archive_gives_the_games_before_the_cut(self):
        self.damaged(lambda data: data[:len(data) * 3 // 4])

    def test_a_corrupt_archive_gives_the_games_before_the_damage(self):
        self.damaged(lambda data: spoiled(data, len(data) * 3 // 4))

    def test_the_game_that_is_cut_is_invalid_and_keeps_its_text(self):
        deflate = zlib.compressobj(wbits=31)
        data = deflate.compress(archive(2) + b'[Round "3"]\n\n1. d4 d5') + deflate.flush(zlib.Z_SYNC_FLUSH)
        found = games(stdin=data)
        self.assertEqual([one["valid"] for one in found], [True, True, False])
        self.assertEqual(found[2]["findings"][0]["code"], "damaged-input")
        self.assertEqual(found[2]["raw"], '[Round "3"]\n\n1. d4 d5')

    def test_an_unreadable_file_does_not_stop_the_others(self):
        self.file("b.pgn", game(1))
        done = run("validate", "a.pgn", "b.pgn", cwd=self.folder)
        self.assertEqual((done.returncode, done.err),
                         (2, "pgn-validate: a.pgn: cannot be opened: no such file or directory\n"
                             "1 game in 1 file: 1 valid, 0 invalid; 1 input could not be read in full\n"))


class Outputs(ArchiveTest):
    def assert_untouched(self, path):
        self.assertEqual(path.read_bytes(), OLD)
        self.assertEqual(list(path.parent.iterdir()), [path])

    def test_a_full_device_is_reported(self):
        for tool in WRITERS:
            done = run(tool, "-o", "/dev/full", stdin=game(7))
            self.assertEqual(done.returncode, 2, tool)
            self.assertIn(f"pgn-{tool}: cannot write /dev/full: no space left on device\n", done.err)

    def test_a_failed_write_leaves_the_old_file(self):
        def small_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

        for tool, name, count in [(tool, "a.pgn", 7) for tool in WRITERS] + [("convert", "a.json.zst", 9000)]:
            path = self.file(f"{tool}{count}/{name}", OLD)
            done = run(tool, "-o", path, stdin=archive(count), preexec_fn=small_disk)
            self.assertEqual(done.returncode, 2, tool)
            self.assertIn(f"cannot write {path}: file too large\n", done.err)
            self.assert_untouched(path)

    def test_a_damaged_input_leaves_the_old_file(self):
        for tool in WRITERS:
            path = self.file(f"{tool}/a.pgn", OLD)
            done = run(tool, "-o", path, stdin=gzip.compress(archive(6))[:-9])
            self.assertIn("is left as it was", done.err)
            self.assert_untouched(path)

    def interrupted(self, number):
        path = self.file(f"{number}/a.json", OLD)
        process = self.start("convert", "-j2", "-o", path, preexec_fn=lambda: signal.signal(2, signal.SIG_DFL))
        process.stdin.write(game(1).encode() * 800 + game(7).encode())
        read_until(process.stderr.fileno(), b"illegal-move")
        process.send_signal(number)
        self.assertEqual(process.wait(60), -number)
        return path

    def test_an_interrupt_leaves_the_old_file_and_nothing_else(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            self.assert_untouched(self.interrupted(number))

    def test_a_kill_leaves_the_old_file(self):
        self.assertEqual(self.interrupted(signal.SIGKILL).read_bytes(), OLD)

    def test_an_input_can_be_its_own_output(self):
        path = self.file("in/a.pgn.gz", gzip.compress(archive(9000)))
        for source in (path, path.parent):
            run("convert", source, "-o", path)
            self.assertEqual(rounds(games(path)), list(range(1, 9001)))

    def test_standard_output_by_name(self):
        self.assertEqual(rounds(games("-o", "/dev/stdout", stdin=archive(2))), [1, 2])

    def test_a_named_pipe_is_written_to(self):
        path = self.folder / "pipe"
        os.mkfifo(path)
        self.start("convert", "--to", "jsonl", "-o", path, self.file("a.pgn", archive(6)))
        self.assertEqual(rounds(games(path)), [1, 2, 3, 4, 5, 6])
        self.assertTrue(path.is_fifo())
