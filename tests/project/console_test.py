"""The command line takes any name, and prints the same bytes on every system."""

import os
import subprocess

from sandbox import SOURCE, SandboxTest

NAME = "Пазлы と 🍬.json"


class ConsoleTest(SandboxTest):
    def raw(self, *arguments):
        """Without the translation of line ends that text would get."""
        return subprocess.run((os.environ["CHAINFALL_CLI"], *arguments), cwd=self.folder,
                              capture_output=True, check=False)

    def expect_name_in_plain_lines(self, output):
        self.assertIn(NAME.encode(), output)
        self.assertTrue(output.endswith(b"\n"))
        self.assertNotIn(b"\r", output)

    def test_results_are_utf8_with_plain_line_ends(self):
        (self.folder / NAME).write_bytes((SOURCE / "docs/examples/pack.json").read_bytes())
        result = self.raw("check", NAME)
        self.assertEqual(result.returncode, 0)
        self.expect_name_in_plain_lines(result.stdout)

    def test_so_are_errors(self):
        result = self.raw("solve", "no " + NAME)
        self.assertNotEqual(result.returncode, 0)
        self.expect_name_in_plain_lines(result.stderr)
