"""The same bytes on any number of threads; slow pipes, closed pipes and the progress bar."""

import gzip
import json
import os
import pty
import subprocess
import time
import zlib

from archives import LINES_A_GAME, ArchiveTest, archive, game, read_until, spoiled, zipped
from tools import CASES, json_lines, run


class SameOutput(ArchiveTest):
    def check(self, tool, *args):
        one = run(tool, "-j1", *args)
        self.assertTrue(one.stdout)
        for threads in (2, 7):
            many = run(tool, "-j", threads, *args)
            self.assertEqual((many.returncode, many.err[-500:]), (one.returncode, one.err[-500:]))
            self.assertTrue((many.stdout, many.stderr) == (one.stdout, one.stderr), f"{tool} {args} on {threads}")
        return one

    def test_game_and_line_numbers_are_exact(self):
        done = self.check("validate", "--format", "jsonl", self.file("a.pgn", archive(20_000)))
        self.assertEqual([(found["game"], found["line"]) for found in json_lines(done)[:-1]],
                         [(n, (n - 1) * LINES_A_GAME + 4) for n in range(7, 20_001, 7)])

    def test_every_tool(self):
        path = self.file("a.pgn", archive(4000))
        for tool, *options in (["convert"], ["convert", "--to", "html"], ["convert", "--to", "csv"], ["replay"],
                               ["filter", "--unique"], ["stats", "--report", "openings"],
                               ["annotate"], ["repair", "--select", "1-30"]):
            with self.subTest(tool):
                self.check(tool, *options, path)

    def test_a_file_that_workers_read_in_parts_equals_its_stream(self):
        half = archive(2000).replace(b"a [note]", b"a long [note] " * 100)
        self.assertGreater(2 * len(half), 4 << 20)
        russian = '[White "Таль, Михаил"]\n\n1. e4 {Хороший ход, белые занимают центр} e5 2. Ke3 *\n\n'
        for name, middle in (("plain", b""), ("code page", russian.encode("cp1251")),
                             ("UTF-16", russian.encode("utf-16")), ("zeros", bytes(300_000)),
                             ("open comment", b'[Event "x"]\n\n1. e4 { open\n\n')):
            with self.subTest(name):
                text = half + middle + half
                path = self.file("a.pgn", text)
                stream = run("validate", "--format", "jsonl", stdin=text)
                found = [{**line, "file": ""} for line in json_lines(stream)[:-1]]
                parts = json_lines(run("validate", "--format", "jsonl", path))
                self.assertTrue([{**line, "file": ""} for line in parts[:-1]] == found)
                converted = run("convert", "--to", "jsonl", "-j", 3, path).out.replace(str(path), "<stdin>")
                self.assertTrue(converted == run("convert", "--to", "jsonl", stdin=text).out)
                counts = [int(run("filter", "-c", "--shard", f"{n}/3", path).out) for n in (1, 2, 3)]
                self.assertEqual(sum(counts), int(run("filter", "-c", stdin=text).out))

    def test_an_edit_keeps_to_an_encoding_through_parts_without_accents(self):
        plain = '[Event "x"]\n\n1. e4 {' + "a long note " * 100 + '} e5 *\n\n'
        stretch = plain.replace('"x"', '"Györ"') + plain * 2000
        edited = stretch.replace('"]\n', '"]\n[Annotator "Müller"]\n')
        encodings = ("latin-1", "utf-8", "latin-1")
        path = self.file("a.pgn", b"".join(stretch.encode(encoding) for encoding in encodings))
        done = run("edit", "--set", "Annotator=Müller", path)
        self.assertTrue(done.stdout == b"".join(edited.encode(encoding) for encoding in encodings))
        path = self.file("b.pgn", (plain * 50 + stretch * 2).encode("latin-1"))
        self.assertEqual(run("edit", "--set", "Annotator=Müller", path).stdout.count("ü".encode("latin-1")), 4052)

    def test_shards_in_small_chunks_share_out_text_that_decoding_makes_longer(self):
        text = "".join(f'[Round "{n}"]\n\n1. e4 {{{"хороший ход " * 100}}} *\n\n' for n in range(4000))
        path = self.file("a.pgn", text.encode("cp1251"))
        parts = [json_lines(run("convert", "--to", "jsonl", "--shard", f"{n}/23", path)) for n in range(1, 24)]
        self.assertEqual([(one["source"]["game"], one["tags"]["Round"]) for part in parts for one in part],
                         [(n + 1, str(n)) for n in range(4000)])

    def test_a_shard_that_leaps_to_its_part_numbers_its_findings_from_the_start(self):
        sound = '[Event "é"]\n\n1. e4 {' + "a long note " * 100 + '} e5 *\n\n'
        games = [sound] * 9000
        wrong = [2, 3500, 5900, 6000, 6001, 8000, 9000]
        for number in wrong:
            games[number - 1] = sound.replace("e5", "e4")
        for encoding, threads in (("utf-8", "1"), ("latin-1", "3")):
            with self.subTest(encoding):
                path = self.file("a.pgn", "".join(games).encode(encoding))
                parts = [json_lines(run("validate", "-j", threads, "--format", "jsonl", "--shard", f"{n}/6", path))
                         for n in range(1, 7)]
                self.assertEqual([(found["game"], found["line"]) for part in parts for found in part[:-1]],
                                 [(number, 4 * number - 1) for number in wrong])
                self.assertEqual([sum(part[-1][count] for part in parts) for count in ("files", "games", "invalid")],
                                 [1, 9000, len(wrong)])
                converted = [run("convert", "--to", "jsonl", "--shard", f"{n}/3", path).out for n in (1, 2, 3)]
                self.assertTrue("".join(converted) == run("convert", "--to", "jsonl", path).out)

    def test_workers_do_not_cut_a_file_at_games_that_a_comment_quotes(self):
        plain, noted = '[Event "x"]\n\n1. e4 *\n\n', '[Event "x"]\n\n1. e4 {note} *\n\n'
        quoting = '[Event "x"]\n\n1. e4 {as in *\n\n' + plain * 1500 + "} *\n\n"
        path = self.file("a.pgn", (noted * 300 + quoting + plain * 100) * 120)
        self.assertGreater(path.stat().st_size, 4 << 20)
        self.assertEqual(int(run("filter", "-c", path).out), 401 * 120)

    def test_half_of_a_character_opens_no_comment_at_a_cut(self):
        quoting = '[Event "x"]\n\n1. e4 {' + "これは名人の対局です。" * 40 + '\n1. d4 1-0\n\n[Event "y"]\n日本の対局 } e5 *\n\n'
        self.assertIn(b"{", "本".encode("shift_jis"))
        path = self.file("a.pgn", quoting.encode("shift_jis") * 5000)
        self.assertGreater(path.stat().st_size, 4 << 20)
        self.assertEqual(int(run("filter", "-c", path).out), 5000)

    def test_a_tag_at_a_cut_may_be_padded(self):
        path = self.file("a.pgn", ("[" + " " * 1500 + 'Event "x"]\n\n1. e4 e5\n\n') * 3000)
        self.assertGreater(path.stat().st_size, 4 << 20)
        summary = json_lines(run("validate", "--format", "jsonl", path))[-1]
        self.assertEqual((summary["games"], summary["invalid"]), (3000, 0))

    def test_many_small_files(self):
        self.check("validate", "--strict", CASES)

    def test_json_input(self):
        self.check("convert", "--to", "pgn", self.file("a.json", run("convert", stdin=archive(4000)).stdout))

    def test_damaged_inputs_with_and_without_a_selection(self):
        text = archive(12_000)
        packed = gzip.compress(text)
        self.file("in/cut.pgn.gz", packed[:len(packed) // 2])
        self.file("in/spoiled.pgn.gz", spoiled(packed, len(packed) // 2))
        self.file("in/cut.zip", zipped({"a.pgn": text})[:30_000])
        for selection in ([], ["--select", "7,700-800"], ["--select", "5000-5600"], ["--select", "11000-"]):
            with self.subTest(selection):
                self.check("validate", "--format", "jsonl", *selection, self.folder / "in")

    def test_frames_that_are_unpacked_in_parallel(self):
        sound = self.sized_frames(archive(9000), 150_000)
        third = len(sound) // 3
        self.file("in/sound.pgn.zst", sound)
        self.file("in/then-unlabelled.pgn.zst", sound + self.zstd(archive(7)) + sound)
        self.file("in/then-rubbish.pgn.zst", sound + b"rubbish")
        self.file("in/too-large.pgn.zst", sound + self.sized_frames(b" " * (41 << 20) + archive(7), 1 << 30))
        for at in (8, 14, third, 2 * third, len(sound) - 3):
            self.file(f"in/cut-{at}.pgn.zst", sound[:at])
            self.file(f"in/spoiled-{at}.pgn.zst", spoiled(sound, at))
        done = self.check("validate", "--format", "short", self.folder / "in")
        self.assertIn("sound.pgn.zst: 7,715 valid, 1,285 invalid", done.err)
        self.assertIn("then-unlabelled.pgn.zst: 15,436 valid, 2,571 invalid", done.err)


class Pipes(ArchiveTest):
    def wrappings(self):
        """Each turns a game into the next bytes of a stream that stays open."""
        deflate = zlib.compressobj(wbits=31)
        return {"plain": lambda data: data,
                "gzip": lambda data: deflate.compress(data) + deflate.flush(zlib.Z_SYNC_FLUSH),
                "zstd": self.zstd,
                "pzstd": lambda data: self.sized_frames(data, 1000),
                "jsonl": lambda data: run("convert", "--to", "jsonl", stdin=data).stdout}

    def test_results_appear_as_games_arrive(self):
        for threads in (1, 2, 8):
            for name, wrap in self.wrappings().items():
                with self.subTest(name, threads=threads):
                    process = self.start("convert", "--to", "jsonl", "-j", threads)
                    for number in (1, 2, 3):
                        process.stdin.write(wrap(game(number).encode()))
                        line = read_until(process.stdout.fileno(), b"\n")
                        self.assertEqual(json.loads(line)["tags"]["Round"], str(number))

    def test_a_closed_pipe_ends_an_endless_run_quietly(self):
        for threads in (1, 2):
            for tool in ("validate", "convert", "replay", "filter"):
                with self.subTest(tool, threads=threads):
                    text = game(7) if tool == "validate" else game(1)
                    source = self.enterContext(subprocess.Popen(["yes", text], stdout=subprocess.PIPE))
                    process = self.start(tool, "-j", threads, stdin=source.stdout)
                    source.stdout.close()
                    read_until(process.stdout.fileno(), b"\n")
                    process.stdout.close()
                    self.assertEqual((process.wait(60), process.stderr.read()), (0, b""))


class ProgressBar(ArchiveTest):
    def held_up(self, *options, stderr):
        """Its output is not read at first, so the run lasts long enough for a bar on any machine."""
        process = self.start("convert", *options, self.file("a.pgn", game(1) * 5000), stderr=stderr)
        read_until(process.stdout.fileno(), b"\n")
        time.sleep(0.4)
        return process.communicate(timeout=60)[1]

    def on_terminal(self, *options):
        terminal, device = pty.openpty()
        self.addCleanup(os.close, terminal)
        self.addCleanup(os.close, device)
        self.held_up(*options, stderr=device)
        return read_until(terminal, b"invalid\r\n").decode()

    def test_a_terminal_shows_rate_and_time_left_and_is_wiped_for_the_summary(self):
        self.assertRegex(self.on_terminal(), r"%  [\d,]+ games  [\d.]+ MB/s  \d+:\d\d left\x1b\[K\r\x1b\[K5,000 games")

    def test_there_is_none_in_a_pipe_or_when_refused(self):
        summary = "5,000 games in 1 file: 5,000 valid, 0 invalid"
        self.assertEqual(self.held_up(stderr=subprocess.PIPE).decode(), summary + "\n")
        self.assertEqual(self.on_terminal("--no-progress"), summary + "\r\n")
