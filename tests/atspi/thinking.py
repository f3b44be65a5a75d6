"""What stands in for a player's wits. It knows of a level only the words that were heard."""

import json
import re
import subprocess
import tempfile

from listener import cell_named, name_of

LETTERS = {"empty": ".", "red": "R", "green": "G", "blue": "B", "yellow": "Y", "purple": "P",
           "cyan": "C", "orange": "O", "stone": "X", "prism": "*", "acorn": "A", "ivy": "%",
           "hole": "-", "crate of 1 layer": "1", "crate of 2 layers": "2", "crate of 3 layers": "3"}
POWERS = {"clears its row": "row", "clears its column": "column", "bomb": "bomb"}
REMOVALS = {"Wipe away the jelly": "jelly", "Break the crates": "crates", "Clear the ivy": "ivy",
            "Open the locks": "locks"}

# A lesson tells its special rules in prose, so each of these is tried in turn.
CASCADE_RULES = ({}, {"lineClears": True}, {"blasts": True}, {"lineClears": True, "blasts": True},
                 {"makePowers": True}, {"swaps": "free"})


class Board:
    """From names such as "c1, red, locked"."""

    def __init__(self, names):
        self.rises = any("waiting row" in name for name in names)
        parts = [name.split(", ") for name in names if "waiting row" not in name]
        self.words = {cell_named(words[0]): words[1:] for words in parts}
        self.width, self.height = (most + 1 for most in max(self.words))

    def letter(self, cell):
        first = self.words.get(cell, ["hole"])[0]
        return "#" if "slab" in first else LETTERS[first]

    def detail(self, cell, pattern):
        found = re.search(pattern, ", ".join(self.words[cell]))
        return found[1] if found else None

    def rows(self, letter, low=(0, 0), high=None):
        right, top = high or (self.width - 1, self.height - 1)
        return ["".join(letter((column, row)) for column in range(low[0], right + 1))
                for row in range(top, low[1] - 1, -1)]

    def having(self, word):
        return [name_of(cell) for cell, words in self.words.items() if word in words]

    def column_height(self, column):
        return sum(self.letter((column, row)) != "." for row in range(self.height))

    def slabs(self):
        for slab in sorted({words[0] for words in self.words.values() if "slab" in words[0]}):
            kind, low, high = re.match(r"(\w+) slab from (\w+) to (\w+)", slab).groups()
            hides = self.rows(lambda cell: LETTERS[self.detail(cell, r"hides (\w+)") or "empty"],
                              cell_named(low), cell_named(high))
            yield ({"at": low, "width": len(hides[0]), "height": len(hides),
                    "kind": "metal" if kind == "metal" else "plain"}
                   | ({} if "." in hides[0] else {"hides": hides}))

    def matching_swaps(self):
        """Those of a Cascade board that line up three."""
        for one in self.words:
            for other in ((one[0] + 1, one[1]), (one[0], one[1] + 1)):
                if other in self.words and self._lines_up({one: other, other: one}):
                    yield one, other

    def _lines_up(self, swapped):
        return any(len({self.letter(swapped.get(cell, cell))
                        for cell in ((x + step * across, y + step * (1 - across))
                                     for step in range(start, start + 3))}) == 1
                   for x, y in swapped for across in (0, 1) for start in (-2, -1, 0))


def goal_of(speech):
    said = re.search(r"Goal: (.*?)(\d+ (moves?|seconds?) left|$)", speech)[1]
    goal = {key: int(found[1]) for key, pattern in (
        ("chain", r"Make a chain of (\d+)"), ("combo", r"Match (\d+) at once"),
        ("score", r"Score (\d+)"), ("acorns", r"Bring (\d+) acorn"))
        if (found := re.search(pattern, said))}
    if "Clear every block" in said:
        goal["clearAll"] = True
    if "Clear all garbage" in said:
        goal["garbage"] = "cleared"
    if found := re.search(r"Clear (\d+) (\w+)", said):
        goal["collect"] = {LETTERS[found[2]]: int(found[1])}
    if removals := [key for words, key in REMOVALS.items() if words in said]:
        goal["remove"] = removals
    return goal


def moves_left(speech):
    found = re.search(r"(\d+) moves? left", speech)
    return int(found[1]) if found else None


def guesses(board, speech, is_stack):
    """The levels that this might be."""
    level = {"board": board.rows(board.letter), "goal": goal_of(speech), "seed": 1,
             "limits": {"moves": moves_left(speech) or 1}}
    if is_stack:
        level["garbage"] = list(board.slabs())
        return [level | {"swaps": "settled"}, level | {"tempo": 1, "start": "firstSwap"}]
    level |= {
        "rules": "cascade", "fill": "none", "locks": board.having("locked"),
        "shiny": {"cells": board.having("shiny")},
        "powers": {name: power for word, power in POWERS.items() for name in board.having(word)},
        "jelly": board.rows(lambda cell: board.detail(cell, r"on (\d) layer") or "."),
        "patterns": {"board": board.rows(lambda cell: board.detail(cell, r"pattern (\d)") or ".")}}
    return [level | rules for rules in CASCADE_RULES]


def solve(cli, level):
    """Swaps as pairs of cells, each with whether it must be made while the board moves."""
    with tempfile.NamedTemporaryFile("w", suffix=".json") as pack:
        json.dump({"format": "chainfall-pack", "version": 2, "id": "heard", "title": "Heard",
                   "levels": [level]}, pack)
        pack.flush()
        timed = ["--timed"] if "tempo" in level else []
        run = subprocess.run([cli, "solve", pack.name, "--json", *timed], capture_output=True,
                             text=True, check=False)
    if not run.stdout:
        raise ValueError(run.stderr)
    moves = re.findall(r"(\w+)-(\w+)(@?)", json.loads(run.stdout).get("solution") or "")
    return [(cell_named(one), cell_named(other), bool(tick) and index > 0)
            for index, (one, other, tick) in enumerate(moves)]
