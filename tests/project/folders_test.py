"""Within each library and program, too, includes point one way between the folders."""

import graphlib
import re
import unittest
from collections import defaultdict
from pathlib import PurePosixPath

from sandbox import SOURCE

# The files at the top of these are each a part of their own. Elsewhere a library is one part.
DIVIDED = ("view", "game", "editor")


def part_of(path):
    parts = PurePosixPath(path.removeprefix("shared/")).with_suffix("").parts
    return "/".join(parts[:2]) if parts[0] in DIVIDED else parts[0]


def includes_between_parts():
    graph = defaultdict(set)
    for folder in ("shared", "game", "editor"):
        for source in (SOURCE / folder).rglob("*"):
            if source.suffix in (".h", ".cpp"):
                part = part_of(source.relative_to(SOURCE).as_posix())
                included = re.findall(r'#include "(.+/.+)"', source.read_text(encoding="utf-8"))
                graph[part] |= {part_of(header) for header in included} - {part}
    return graph


class FoldersTest(unittest.TestCase):
    def test_no_folders_include_each_other(self):
        graph = includes_between_parts()
        self.assertIn("game/data", graph["game/versus"])
        graphlib.TopologicalSorter(graph).prepare()  # It raises an error that names any cycle.
