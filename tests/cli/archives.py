"""Archives of made-up games, in every wrapping, for the tests of the pipeline."""

import bz2
import gzip
import io
import lzma
import os
import select
import struct
import subprocess
import zipfile

from tools import ToolTest, command

LINES_A_GAME = 5


def game(number):
    """Its Round is its number. Every seventh game has an illegal move on its fourth line."""
    move = "Ke3" if number % 7 == 0 else "Nf3"
    return f'[Event "Open {number * 7919 % 10007}"]\n[Round "{number}"]\n\n1. e4 {{a [note]}} e5 2. {move} *\n\n'


def archive(count, first=1):
    return "".join(map(game, range(first, first + count))).encode()


def rounds(games):
    return [int(game["tags"]["Round"]) for game in games]


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as folder:
        for name, content in members.items():
            folder.writestr(name, content)
    return data.getvalue()


def spoiled(data, at):
    return data[:at] + bytes(byte ^ 0xFF for byte in data[at:at + 8]) + data[at + 8:]


def read_until(descriptor, wanted):
    """What a running program has written, once it holds `wanted`. Only a program that hangs meets the deadline."""
    seen = b""
    while wanted not in seen:
        more = select.select([descriptor], [], [], 60)[0] and os.read(descriptor, 1 << 16)
        if not more:
            raise AssertionError(f"{wanted!r} never came, only {seen[-300:]!r}")
        seen += more
    return seen


class ArchiveTest(ToolTest):
    def zstd(self, data, *options):
        return subprocess.run([self.program("zstd"), "-qc", *options], input=data, stdout=subprocess.PIPE,
                              check=True).stdout

    def packers(self):
        return {"gz": gzip.compress, "bz2": lambda data: bz2.compress(data, 1),
                "xz": lambda data: lzma.compress(data, preset=0), "zst": self.zstd}

    def sized_frames(self, data, frame_bytes):
        """The layout of pzstd, with frames far smaller than its own."""
        frames = [self.zstd(data[at:at + frame_bytes]) for at in range(0, len(data), frame_bytes)]
        return b"".join(struct.pack("<III", 0x184D2A50, 4, len(frame)) + frame for frame in frames)

    def start(self, tool, *args, **options):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = self.enterContext(subprocess.Popen(command(tool, *args), bufsize=0, **{**pipes, **options}))
        self.addCleanup(process.kill)
        return process
