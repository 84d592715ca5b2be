"""Runs the manual's console blocks, and compares what they print with what the page shows.

In a block, `$ ` opens a command, which goes on after a line that ends in `\\` or `|`. The lines below it are its
standard output and standard error together; a line `...` stands for any lines. The blocks of a page share a folder.
"""

import re
import shutil
import subprocess

from tools import ROOT, SAMPLES, SEARCH_PATH, ToolTest, other_programs_in

SEPARATOR = "\x1e"


def blocks_of(page):
    """Each block as a list of (command, lines shown)."""
    for _, body in re.findall(r"^( *)```console\n(.*?)^\1```", page, re.S | re.M):
        indent = len(body) - len(body.lstrip(" "))
        lines = iter(line[indent:] for line in body.splitlines())
        steps = []
        for line in lines:
            if line.startswith("$ "):
                while line.endswith(("\\", "|")):
                    line += "\n" + next(lines)
                steps.append((line[2:], []))
            else:
                steps[-1][1].append(line)
        yield steps


def tidy(lines):
    return "".join(line.rstrip() + "\n" for line in "\n".join(lines).rstrip().splitlines())


def agrees(shown, printed):
    pattern = "".join(r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line + "\n") for line in shown.splitlines())
    return re.fullmatch(pattern, printed) is not None


class Manual(ToolTest):
    def furnish(self, folder):
        shutil.copytree(SAMPLES, folder)
        shutil.copytree(SAMPLES, folder / "samples")
        shutil.copytree(ROOT / "docs" / "examples", folder / "docs" / "examples")
        (folder / "run").write_text('#!/bin/sh\ntool=$1\nshift\nexec "pgn-$tool" "$@"\n')
        (folder / "run").chmod(0o755)

    def outputs(self, commands, folder):
        """One shell runs them all, so that `cd`, variables and `$?` carry over."""
        script = f"next_command() {{ local status=$?; printf '{SEPARATOR}'; return $status; }}\n"
        script += "\nnext_command\n".join(commands)
        environment = {"PATH": SEARCH_PATH, "HOME": str(self.folder), "LC_ALL": "C.UTF-8"}
        done = subprocess.run(["bash", "-c", script], cwd=folder, env=environment, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=300)
        return done.stdout.decode().split(SEPARATOR)

    def check(self, steps, folder):
        commands = [command for command, _ in steps]
        for name in other_programs_in(" ".join(commands)):
            self.program(name)
        outputs = self.outputs(commands, folder)
        self.assertEqual(len(outputs), len(steps), outputs[-1])
        for (command, lines), output in zip(steps, outputs):
            shown, printed = tidy(lines), tidy(output.splitlines())
            if not agrees(shown, printed):
                self.assertEqual(shown, printed, command)

    def test_every_block_prints_what_it_shows(self):
        count = 0
        for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
            self.furnish(self.folder / page.name)
            for steps in blocks_of(page.read_text(encoding="utf-8")):
                count += 1
                with self.subTest(page=page.name, command=steps[0][0]):
                    self.check(steps, self.folder / page.name)
        self.assertGreater(count, 0)

    def test_only_a_line_of_dots_stands_for_other_lines(self):
        self.assertTrue(agrees("a\n...\nd\n", "a\nb\nc\nd\n"))
        self.assertFalse(agrees("a\n...\nd\n", "a\nb\nd\ne\n"))
        self.assertFalse(agrees("5... e5\n", "5.ab e5\n"))
