"""Wins every lesson and makes a level, from what AT-SPI tells and by key presses alone.

    xvfb-run -a dbus-run-session -- /usr/bin/python3 -B tests/atspi/trial.py \\
        build/bin/chainfall build/bin/chainfall-editor build/bin/chainfall-cli

It needs python3-pyatspi, at-spi2-core and xdotool. It reads no pack and asks for no hint: the
command line's solver only thinks about boards that were rebuilt from the names of their cells.
"""

import argparse
import re
import subprocess
import tempfile
import time
from pathlib import Path

import pyatspi

import thinking
from listener import Listener

WON = r"Solved!|Pack complete!"
RESULT = WON + r"|Out of moves|No move left|Time is up|Topped out|The chain ended"


class Pupil:
    """Plays the lesson that has just been introduced. Each way of playing returns whether it won."""

    def __init__(self, game, cli, introduction):
        self.game = game
        self.cli = cli
        self.introduction = introduction
        self.start = len(game.heard)
        self.is_stack = bool(game.cursor() and game.focus.description)
        self.restarts = 0

    def board(self):
        return thinking.Board(self.game.cell_names())

    def result(self):
        found = re.search(RESULT, " ".join(self.game.heard[self.start:]))
        return found[0] if found else None

    def has_won(self):
        return bool(re.match(WON, self.game.wait_until(self.result)))

    def go_back(self, key, word):
        self.game.press(key)
        self.game.hear(word)
        self.start = len(self.game.heard)

    def swap(self, one, other):
        self.game.move_to(one)
        self.game.press("space")
        if not self.is_stack:
            self.game.hear("Picked up")
            self.game.press("Right" if one[1] == other[1] else "Up")

    def outcome(self):
        """Waits for it, and returns whether the game goes on."""
        said = self.game.hear("Swapped|Cannot swap|" + RESULT)
        return bool(re.search(r"\d (moves?|seconds?) left", said))

    def win(self):
        """Returns the way in which it won, or nothing."""
        if re.search(r"Let \d+ rows rise", self.introduction):
            ways = [self.raise_the_stack]
        elif not thinking.goal_of(self.introduction):
            ways = [self.level_the_stack if self.is_stack else self.keep_matching]
        else:
            ways = [self.think_it_out, self.try_and_undo]
        return next((way.__name__.replace("_", " ") for way in ways if way()), None)

    def think_it_out(self):
        tried = [[]]
        for level in thinking.guesses(self.board(), self.introduction, self.is_stack):
            if (plan := thinking.solve(self.cli, level)) not in tried:
                tried.append(plan)
                if self.follow(plan):
                    return True
                self.restarts += 1
                self.go_back("r", "Back at the start")
        return False

    def follow(self, plan):
        if any(is_timed for *_, is_timed in plan):
            return self.follow_the_cue(plan)
        for one, other, _ in plan:
            self.swap(one, other)
            if not self.outcome():
                return self.has_won()
        return False

    def follow_the_cue(self, plan):
        self.game.press("t")
        self.game.hear("Slow motion: on")
        for one, _, is_timed in plan:
            self.game.move_to(one)
            if is_timed:
                self.game.hear("Swap now")
            self.game.press("space")
        return self.has_won()

    def try_and_undo(self):
        """Where new tiles fall in, which no player can foresee."""
        for one, other in list(self.board().matching_swaps()):
            self.swap(one, other)
            if self.try_and_undo() if self.outcome() else self.has_won():
                return True
            self.go_back("z", "Undone")
        return False

    def keep_matching(self):
        """It stops once the clock is sure to outlast the goal."""
        wanted = int(re.search(r"Last for 0:(\d+)", self.introduction)[1]) + 2
        began = time.monotonic()
        left = 0
        while time.monotonic() - began + left < wanted:
            self.swap(*next(self.board().matching_swaps()))
            if not self.outcome():
                break
            left = int(re.findall(r"(\d+) seconds? left", " ".join(self.game.heard))[-1])
        return self.has_won()

    def raise_the_stack(self):
        for _ in range(int(re.search(r"Let (\d+) rows", self.introduction)[1])):
            self.game.press(re.search(r"(\w+) raises the stack", self.introduction)[1].lower())
            self.game.hear("A row rose|" + RESULT)
        return self.has_won()

    def level_the_stack(self):
        while not self.result():
            board = self.board()
            heights = [board.column_height(column) for column in range(board.width)]
            step, left = max((abs(heights[column] - heights[column + 1]), column)
                             for column in range(board.width - 1))
            if step < 3 or max(heights) < 6:
                break
            self.swap((left, max(heights[left:left + 2]) - 1), None)
            self.game.hear("No match|Cleared|Cannot swap|" + RESULT)
        return self.has_won()


def win_the_lessons(program, cli, folder):
    with Listener(program, folder) as game:
        game.take_keyboard()
        game.tab_to("Start playing")
        game.press("Return")
        won = 0
        while True:
            introduction = game.hear("Goal: ")
            title = introduction.split(". Goal: ")[0]
            pupil = Pupil(game, cli, introduction)
            way = pupil.win()
            if not way:
                raise SystemExit(f"{title} was not won. Last heard: {game.heard[-4:]}")
            won += 1
            print(f"{won:2} {title}: {way}, {pupil.restarts} restarts", flush=True)
            if pupil.result() == "Pack complete!":
                print(f"Won all {won} lessons, with {game.presses} key presses and "
                      f"{len(game.heard)} announcements.")
                return game.heard
            game.press("n")


def make_a_level(program, cli, folder):
    with Listener(program, folder) as editor:
        editor.take_keyboard()
        for key, color, cells in (("3", "blue", [(4, 0), (1, 1), (0, 1)]),
                                  ("1", "red", [(0, 0), (1, 0), (3, 0)])):
            editor.press(key)
            editor.hear(f"Paint {color}")
            for cell in cells:
                editor.move_to(cell)
                editor.press("space")
                editor.hear(f", {color}")
        editor.press("F8")
        editor.hear("a1 red; b1 red; d1 red; e1 blue")
        editor.wait_until(lambda: "Solvable in 3 moves" in " ".join(editor.heard))
        editor.press("F12")
        print("The editor says:", editor.hear("Goal: "))

        editor.tab_to("Title")
        editor.type("By ear")
        editor.press("ctrl+s")
        editor.wait_until(lambda: editor.focus.getRole() == pyatspi.ROLE_TEXT
                          and editor.focus.name != "Title")
        editor.press("ctrl+a")
        editor.type(f"{folder}/by-ear.json")
        editor.press("Return")
        editor.hear("Saved")
        print(f"Made and saved a level, with {editor.presses} key presses.")
    subprocess.run([cli, "solve", f"{folder}/by-ear.json"], check=True)
    if "By ear" not in Path(folder, "by-ear.json").read_text(encoding="utf-8"):
        raise SystemExit("The level was saved without its title.")
    return editor.heard


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for program in ("game", "editor", "cli"):
        parser.add_argument(program, type=lambda path: str(Path(path).resolve()))
    parser.add_argument("--only", choices=("game", "editor"))
    parser.add_argument("--transcript", type=Path, help="a file for all that was announced")
    given = parser.parse_args()
    heard = []
    for part, run in (("game", win_the_lessons), ("editor", make_a_level)):
        if given.only in (None, part):
            began = time.monotonic()
            with tempfile.TemporaryDirectory() as folder:
                heard += run(getattr(given, part), given.cli, folder)
            print(f"That took {time.monotonic() - began:.0f} s.")
    if given.transcript:
        given.transcript.write_text("\n".join(heard) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
