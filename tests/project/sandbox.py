"""What the tests in Python share. CTest names the programs and folders in the environment."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]


def pack_of(*levels):
    return {"format": "chainfall-pack", "version": 1, "levels": list(levels)}


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


class SandboxTest(unittest.TestCase):
    """Runs programs in English, in a temporary folder that is also their home."""

    maxDiff = None

    @classmethod
    def setUpClass(cls):
        temporary = tempfile.TemporaryDirectory()
        cls.addClassCleanup(temporary.cleanup)
        cls.folder = Path(temporary.name)

    @classmethod
    def run_program(cls, *command, **environment):
        own = {
            "HOME": cls.folder,
            "XDG_DATA_HOME": cls.folder / "data",
            "CHAINFALL_DATA_DIR": cls.folder / "data/chainfall",
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "en",
        }
        changes = {name: str(value) for name, value in (own | environment).items()}
        return subprocess.run(command, cwd=cls.folder, env=os.environ | changes,
                              capture_output=True, encoding="utf-8", check=False)

    @classmethod
    def output_of(cls, *command, **environment):
        """The standard output of a program that must succeed."""
        result = cls.run_program(*command, **environment)
        if result.returncode != 0:
            raise AssertionError(f"{command} gave {result.returncode}:\n{result.stdout}{result.stderr}")
        return result.stdout

    def cli(self, *arguments):
        return self.run_program(os.environ["CHAINFALL_CLI"], *arguments)

    def problems_in(self, packs):
        """For each pack, the errors and warnings that `check` finds."""
        names = [f"{index}.json" for index in range(len(packs))]
        for name, pack in zip(names, packs):
            (self.folder / name).write_text(json.dumps(pack), encoding="utf-8")
        reports = self.cli("check", "--json", *names).stdout.splitlines()
        self.assertEqual(len(reports), len(packs))
        return [json.loads(report)["problems"] for report in reports]
