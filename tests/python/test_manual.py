"""Runs the manual's Python examples, and compares what they give with what the page shows."""

import contextlib
import doctest
import io
import re
import shutil

from tools import ROOT, SAMPLES, ToolTest

NOT_IN_DEBIAN = re.compile(r"import (pyarrow|polars|duckdb|chess)\b")


class Manual(ToolTest):
    def wants(self, block):
        return not NOT_IN_DEBIAN.search(block)

    def test_every_block_gives_what_it_shows(self):
        shutil.copytree(SAMPLES, self.folder, dirs_exist_ok=True)
        shutil.copytree(SAMPLES, self.folder / "samples")
        self.enterContext(contextlib.chdir(self.folder))
        runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
        report = io.StringIO()
        for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
            blocks = re.findall(r"^```pycon\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)
            examples = "\n".join(filter(self.wants, blocks))
            runner.run(doctest.DocTestParser().get_doctest(examples, {}, page.name, None, 0), out=report.write)
        self.assertEqual(report.getvalue(), "")
        self.assertGreater(runner.tries, 10)
