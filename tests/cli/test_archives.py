"""Compressed inputs and outputs, folders, encodings and shards."""

import bz2
import gzip
import io
import json
import lzma
import struct
import subprocess
import tarfile
from collections import Counter

from archives import ArchiveTest, archive, game, rounds, zipped
from tools import games, json_lines, run


class Inputs(ArchiveTest):
    def test_compression_is_known_by_content_and_streams_may_follow_one_another(self):
        for ending, pack in self.packers().items():
            with self.subTest(ending):
                data = pack(archive(3)) + pack(archive(2, first=4))
                self.assertEqual(rounds(games(self.file("plain.pgn", data))), [1, 2, 3, 4, 5])
                self.assertEqual(rounds(games(stdin=data)), [1, 2, 3, 4, 5])

    def test_zstd_with_a_long_window_and_skippable_frames(self):
        skippable = struct.pack("<II", 0x184D2A5A, 300_000) + bytes(300_000)
        data = skippable + self.zstd(archive(3), "--long=31") + skippable + self.zstd(archive(1, first=4))
        self.assertEqual(rounds(games(stdin=data)), [1, 2, 3, 4])

    def test_pzstd_is_read_on_any_number_of_threads(self):
        data = subprocess.run([self.program("pzstd"), "-1", "-qc"], input=archive(40_000), capture_output=True).stdout
        self.assertGreater(data.count(struct.pack("<II", 0x184D2A50, 4)), 1)
        for threads in (1, 8):
            done = run("validate", "-j", threads, self.file("dump.pgn.zst", data))
            self.assertIn("40,000 games in 1 file: 34,286 valid, 5,714 invalid\n", done.err)

    def test_a_zip_archive_gives_its_records_and_counts_the_rest(self):
        data = zipped({"a.pgn": archive(2), "notes.txt": "hello", "b/c.pgn.gz": gzip.compress(archive(1, first=3))})
        self.file("all.zip", data)
        for path, name in (("all.zip", "all.zip"), ("-", "<stdin>")):
            done = run("convert", "--to", "jsonl", path, stdin=data, cwd=self.folder)
            self.assertEqual([found["source"]["file"] for found in json_lines(done)],
                             [f"{name}/a.pgn", f"{name}/a.pgn", f"{name}/b/c.pgn.gz"])
            self.assertEqual(done.err, "3 games in 2 files: 3 valid, 0 invalid; 1 other file passed over\n")

    def test_a_folder_is_read_in_order_and_summed_up_by_file_and_code(self):
        self.file("club/b/2.pgn.gz", gzip.compress(archive(7, first=2)))
        self.file("club/a.PGN", archive(1))
        self.file("club/photo.jpg", b"\xff\xd8")
        (self.folder / "club/b/loop").symlink_to("..")
        self.assertEqual(rounds(games(self.folder / "club")), list(range(1, 9)))
        self.assertEqual(run("validate", "club", cwd=self.folder).err,
                         "club/b/2.pgn.gz: 6 valid, 1 invalid\n      1 error[illegal-move]\n"
                         "8 games in 2 files: 7 valid, 1 invalid; 1 other file passed over\n")

    def test_outputs_are_compressed_by_name(self):
        plain = run("convert", "--to", "pgn", stdin=archive(3000)).stdout
        unpackers = {"gz": gzip.decompress, "bz2": bz2.decompress, "xz": lzma.decompress,
                     "zst": lambda data: self.zstd(data, "-d")}
        for ending, unpack in unpackers.items():
            path = self.folder / f"out.pgn.{ending}"
            run("convert", "-o", path, stdin=archive(3000))
            self.assertEqual(unpack(path.read_bytes()), plain, ending)


def tarred(members):
    """A member whose value is a name is a hard link to it."""
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w") as tar:
        for name, value in members.items():
            entry = tarfile.TarInfo(name)
            if isinstance(value, str):
                entry.type, entry.linkname = tarfile.LNKTYPE, value
            else:
                entry.size = len(value)
            tar.addfile(entry, io.BytesIO(value) if entry.size else None)
    return data.getvalue()


class EveryByte(ArchiveTest):
    def test_whatever_follows_an_archive_is_read(self):
        def packed(kind, first):
            text = archive(2, first=first)
            return {"zip": zipped({"a.pgn": text}), "tar": tarred({"a.pgn": text}), "gz": gzip.compress(text),
                    "pgn": text}[kind]

        for one in ("zip", "tar"):
            for last in ("zip", "tar", "gz", "pgn"):
                data = packed(one, 1) + packed(one, 3) + packed(last, 5)
                for found in (games(self.file("joined", data)), games(stdin=data), games(stdin=gzip.compress(data))):
                    self.assertEqual(rounds(found), [1, 2, 3, 4, 5, 6], (one, last))

    def test_an_archive_behind_plain_games_is_reported(self):
        data = b'[White "A"]\n\n1. e4 *\n\n' + gzip.compress(b"1. d4 *\n", mtime=0)
        self.assertIn("such as an archive", run("validate", stdin=data).out)

    def test_an_archive_that_is_cut_anywhere_fails(self):
        members = {"a.pgn": b"1. e4 *\n", "b.pgn": b"1. d4 *\n"}
        zip_data = zipped(members)
        cuts = [tarred(members)[:size] for size in (512, 520, 1024, 1100, 1536, 2048)]
        cuts += [zip_data[:size] for size in [*range(40, len(zip_data), 23), zip_data.index(b"PK\3\4", 1)]]
        for data in cuts + [zip_data + zip_data[:60]]:
            self.assertEqual(run("validate", self.file("cut", data)).returncode, 2, len(data))
            self.assertEqual(run("validate", stdin=data).returncode, 2, len(data))

    def test_the_games_behind_a_hard_link_are_read_once(self):
        data = tarred({"draft.bak": b"1. e4 *\n", "a.pgn": "draft.bak", "b.pgn": b"1. d4 *\n", "c.pgn": "b.pgn"})
        self.assertIn("2 games in 2 files: 2 valid", run("validate", self.file("a.tar", data)).err)
        done = run("validate", stdin=data)
        self.assertEqual(done.returncode, 1)
        self.assertIn("a hard link to draft.bak", done.out)


class UndecodableBytes(ArchiveTest):
    TEXT = '1. e4 {\ufffd} *\n\n[White "X"]\n\n1. d4+ *\n\n1. c4 *\n'

    def findings(self, *args, stdin):
        found = json_lines(run("validate", "--format", "jsonl", *args, stdin=stdin))[:-1]
        return [(f["game"], f["line"], f["column"], f["code"]) for f in found]

    def test_the_game_and_the_place_are_named(self):
        text = self.TEXT.replace("\ufffd", "?")
        for encoding, bad in (("utf-16le", b"\x00\xdc"), ("gbk", b"\xff"), ("big5", b"\xff"), ("cp1251", b"\x98")):
            data = text.encode(encoding).replace("X".encode(encoding), bad)
            self.assertEqual(self.findings("--encoding", encoding, stdin=data),
                             [(2, 3, 9, "lost-character"), (2, 5, 4, "false-check")], encoding)

    def test_a_replacement_character_that_the_file_holds_is_no_loss(self):
        data = self.TEXT.replace("+", "").encode("utf-16")
        self.assertEqual(self.findings(stdin=data), [])
        self.assertEqual(run("repair", stdin=data).stdout, data)

    def test_repair_leaves_such_a_file_alone(self):
        text = '[White "X"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bv3 d6 *\n'
        data = text.encode("utf-16").replace(b"X\0", b"\x00\xdc")
        done = run("repair", "--in-place", self.file("a.pgn", data))
        self.assertIn("is left as it was: it holds bytes that mean nothing in UTF-16LE", done.err)
        self.assertEqual((done.returncode, (self.folder / "a.pgn").read_bytes()), (2, data))


class Shards(ArchiveTest):
    def part(self, *args, stdin):
        path = self.folder / "summary"
        done = run("convert", "--to", "jsonl", "--summary", path, *args, stdin=stdin)
        summary = json.loads(path.read_text())
        del summary["type"]
        return done.stdout.splitlines(), Counter(summary.pop("codes")) + Counter(summary)

    def check(self, *args, stdin=b"", games=1500):
        """Each game's line holds its file, number and findings, so those must agree too."""
        lines, counts = self.part(*args, stdin=stdin)
        self.assertGreaterEqual(len(lines), games)
        for count in (2, 5):
            parts = [self.part("--shard", f"{k + 1}/{count}", *args, stdin=stdin) for k in range(count)]
            self.assertEqual(sorted(line for part, _ in parts for line in part), sorted(lines))
            self.assertEqual(sum((part for _, part in parts), Counter()), counts)
            self.assertLess(max(len(part) for part, _ in parts), 1.8 * len(lines) / count + 1)

    def test_a_plain_file(self):
        self.check(self.file("a.pgn", archive(8000)), games=8000)

    def test_a_compressed_file(self):
        self.check(self.file("a.pgn.gz", gzip.compress(archive(1500))))

    def test_standard_input(self):
        self.check(stdin=archive(1500))

    def test_many_files_and_a_large_one(self):
        for number in range(30):
            self.file(f"in/{number}.pgn", archive(number))
        self.file("in/large.pgn", archive(1500))
        self.check(self.folder / "in")

    def test_a_zip_archive_of_small_members(self):
        self.check(self.file("a.zip", zipped({f"{n}.pgn": game(n) for n in range(40)})), games=40)

    def test_json(self):
        for form in ("json", "jsonl"):
            self.check(self.file(f"a.{form}", run("convert", "--to", form, stdin=archive(1500)).stdout))

    def test_a_selection(self):
        self.check("--select", "2-1501", self.file("a.pgn", archive(1600)))

    def test_more_shards_than_games(self):
        self.check(self.file("a.pgn", game(1)), games=1)

    def test_the_closing_line_names_the_shard_in_place_of_a_number_of_files(self):
        path = self.file("a.pgn", b"1. e4 e5 *\n\n" * 8)
        for shard in ("1/2", "2/2"):
            self.assertRegex(run("validate", "--shard", shard, path).err, rf"^\d games in shard {shard}: \d valid")
        self.assertEqual(run("validate", "--shard", "1/1", path).err, "8 games in 1 file: 8 valid, 0 invalid\n")

    def test_inputs_that_fail_are_counted_once_and_fail_every_shard(self):
        paths = self.file("a.pgn.gz", gzip.compress(archive(1600))[:-40]), self.folder / "absent.pgn"
        self.check(*paths)
        self.assertEqual([run("validate", "--shard", f"{k}/2", *paths).returncode for k in (1, 2)], [2, 2])
