"""A program as a screen reader's user has it: what AT-SPI tells, and a keyboard."""

import contextlib
import os
import re
import subprocess
import time

import pyatspi
from gi.repository import GLib


class Listener:
    """Starts a program with an empty data folder, and listens to it until the `with` ends."""

    EVENTS = ("object:state-changed:focused", "object:state-changed:showing", "object:announcement",
              "object:property-change")

    def __init__(self, program, folder):
        self.focus = None
        self.heard = []
        self.presses = 0
        self._read = 0
        pyatspi.Registry.registerEventListener(self._note, *self.EVENTS)
        self._process = subprocess.Popen([program], cwd=folder, env=os.environ | {
            "CHAINFALL_DATA_DIR": f"{folder}/data", "HOME": folder, "XDG_CONFIG_HOME": folder,
            "LANGUAGE": "en", "LC_ALL": "C.UTF-8", "QT_QPA_PLATFORM": "xcb",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"})

    def __enter__(self):
        return self

    def __exit__(self, *error):
        pyatspi.Registry.deregisterEventListener(self._note, *self.EVENTS)
        self._process.terminate()
        self._process.wait()

    def take_keyboard(self):
        """There is no window manager to give the window the keys."""
        self.wait_until(lambda: any(app and app.childCount and
                                    app.get_process_id() == self._process.pid
                                    for app in pyatspi.Registry.getDesktop(0)))
        subprocess.run(["xdotool", "search", "--sync", "--all", "--onlyvisible", "--pid",
                        str(self._process.pid), "--name", "Chainfall", "windowfocus"],
                       check=True, timeout=60)
        self.wait_until(lambda: self.focus)

    def _note(self, event):
        if event.type.startswith("object:announcement"):
            self.heard.append(event.any_data)
        elif event.type.startswith("object:state-changed:focused") and event.detail1:
            self.focus = event.source
        elif event.type.startswith("object:state-changed:showing") and event.detail1:
            with contextlib.suppress(GLib.Error):  # Other things may have gone again by now.
                if event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
                    self.heard.append(event.source.name)

    def wait_until(self, condition, seconds=40):
        deadline = time.monotonic() + seconds
        while True:
            while GLib.MainContext.default().iteration(False):
                pass
            if result := condition():
                return result
            if time.monotonic() > deadline:
                raise TimeoutError(f"The focus is on {self.focus}. Last heard: {self.heard[-4:]}")
            time.sleep(0.005)

    def hear(self, pattern):
        """Waits for the next announcement with this in it."""
        def found():
            while self._read < len(self.heard):
                self._read += 1
                if re.search(pattern, self.heard[self._read - 1]):
                    return self.heard[self._read - 1]
            return None
        return self.wait_until(found)

    def press(self, *keys):
        self.presses += len(keys)
        subprocess.run(["xdotool", "key", *keys], check=True)

    def type(self, text):
        self.presses += len(text)
        subprocess.run(["xdotool", "type", text], check=True)
        self.wait_until(lambda: self.focus.queryText().getText(0, -1) == text)

    def tab_to(self, name):
        for _ in range(80):
            before = self.focus
            if before.name == name:
                return
            self.press("Tab")
            self.wait_until(lambda: self.focus != before)
        raise LookupError(f"Tab does not reach {name}")

    def cursor(self):
        """The column and the row, from 0, that the focused cell's name begins with."""
        self.wait_until(lambda: self.focus.getRole() == pyatspi.ROLE_TABLE_CELL)
        return cell_named(self.focus.name.split(",")[0])

    def move_to(self, cell):
        while (here := self.cursor()) != cell:
            if here[0] != cell[0]:
                self.press("Right" if here[0] < cell[0] else "Left")
            else:
                self.press("Up" if here[1] < cell[1] else "Down")
            self.wait_until(lambda: self.cursor() != here)

    def cell_names(self):
        self.cursor()
        table = self.focus.parent.queryTable()
        return [table.getAccessibleAt(row, column).name
                for row in range(table.nRows) for column in range(table.nColumns)]


def cell_named(name):
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


def name_of(cell):
    return f"{chr(ord('a') + cell[0])}{cell[1] + 1}"
