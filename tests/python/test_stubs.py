"""mypy checks the stubs against the compiled module."""

import subprocess
import sys

from tools import ToolTest


class Stubs(ToolTest):
    def test_the_stubs_describe_the_module(self):
        done = subprocess.run([sys.executable, "-B", "-m", "mypy.stubtest", "--concise", "movetext._core"],
                              cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.stdout + done.stderr, "")
