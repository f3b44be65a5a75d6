"""The examples in the manual do what it says."""

import json
import re
import shlex
import shutil

from sandbox import SOURCE, SandboxTest, pack_of

COMMAND_LINE = (SOURCE / "docs/command-line.md").read_text(encoding="utf-8")
ONLINE = (SOURCE / "docs/online.md").read_text(encoding="utf-8")  # online_test.py runs its examples.
FORMATS = (SOURCE / "docs/formats.md").read_text(encoding="utf-8")

# A command, its output and, unless that is 0, its exit status.
EXAMPLE = re.compile(r"^    \$ (.*)\n((?:    [^$].*\n)*)(?:    \$ echo \$\?\n    (\d)\n)?", re.MULTILINE)


def indented_lines(text):
    return re.findall(r"^    (.*)$", text, re.MULTILINE)


def section(heading):
    """The text of formats.md from a heading to the next."""
    return re.search(rf"^#+ {heading}\n(.*?)^#", FORMATS, re.MULTILINE | re.DOTALL)[1]


def table(heading):
    """For each row of the table with that first heading, the code in each cell."""
    rows = re.search(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", FORMATS, re.MULTILINE)[1]
    return [[re.findall("`(.*?)`", cell) for cell in row.split("|")[1:]] for row in rows.splitlines()]


class CommandLineTest(SandboxTest):
    def test_each_example_prints_and_exits_as_shown(self):
        shutil.copytree(SOURCE / "docs/examples", self.folder, dirs_exist_ok=True)
        examples = EXAMPLE.findall(COMMAND_LINE)
        self.assertEqual(len(examples), COMMAND_LINE.count("$ chainfall-cli"))
        for command, shown, status in examples:
            with self.subTest(command):
                program, *arguments = shlex.split(command)
                self.assertEqual(program, "chainfall-cli")
                result = self.cli(*arguments)
                self.assertEqual(result.returncode, int(status or 0), result.stderr)
                self.assertEqual(result.stdout.splitlines(), indented_lines(shown))

    def test_every_command_has_an_example(self):
        commands = re.findall(r"^  (\w+)  ", self.cli("--help").stdout, re.MULTILINE)
        shown = re.findall(r"\$ chainfall-cli (\w+)", COMMAND_LINE + ONLINE)
        self.assertTrue(commands)
        self.assertEqual(set(shown), set(commands))


class FormatsTest(SandboxTest):
    def expect_sound(self, levels):
        self.assertTrue(levels)
        for level, problems in zip(levels, self.problems_in([pack_of(level) for level in levels])):
            self.assertEqual(problems, [], level)

    def test_each_whole_pack_is_sound_and_is_as_the_writer_gives_it(self):
        packs = re.findall(r"```json\n(.*?)```", FORMATS, re.DOTALL)
        self.assertTrue(packs)
        for text in packs:
            self.assertEqual(self.problems_in([json.loads(text)]), [[]])
            (self.folder / "pack.json").write_text(text, encoding="utf-8")
            self.assertEqual(self.cli("convert", "pack.json", "-o", "-").stdout, text)

    def test_the_cascade_keys_are_sound(self):
        level = {"rules": "cascade", "board": ["RGBYP", "GBYPR", "BYPRG", "YPRGB", "PPGPY"]}
        examples = [(key, json.loads(row[1][0])) for row in table(r"Key \| Example") for key in row[0]]
        self.expect_sound([{"rules": "cascade", key: value} if key == "size" else level | {key: value}
                           for key, value in examples])

    def test_the_goals_and_limits_are_sound(self):
        level = {"board": ["##....", "RR.R.."], "garbage": [{"at": "a2", "width": 2}]}
        with_pieces = {"rules": "cascade", "board": ["AA%YP", "GBYPR", "BYPRG", "YPRGB", "PPGPY"],
                       "jelly": ["1...."]}
        for key in ("goal", "limits"):
            parts = [json.loads("{" + part + "}") for row in table(f"Part of `{key}`") for part in row[0]]
            self.expect_sound([(with_pieces if part.keys() & {"remove", "acorns"} else level) | {key: part}
                               for part in parts])

    def test_the_moves_are_sound(self):
        self.expect_sound([{"board": ["RR.R.."], "goal": {"survive": 5}, "solution": row[0][0]}
                           for row in table("Move")])

    def test_the_level_as_text_is_sound(self):
        *rows, keys = indented_lines(section("A level as text"))
        self.expect_sound([{"board": rows} | json.loads(keys)])

    def test_the_errors_are_worded_as_shown(self):
        without_comma = '{\n  "format": "chainfall-pack"\n  "version": 1\n}'
        slabs = [{"at": "a2", "width": 2}, {"at": "b2", "width": 2}]
        overlapping = json.dumps(pack_of({}, {"title": "Trapdoor", "board": [], "garbage": slabs}))
        errors = []
        for text in (without_comma, overlapping):
            (self.folder / "pack.json").write_text(text, encoding="utf-8")
            errors += self.cli("check", "pack.json").stderr.splitlines()
        self.assertEqual(errors, indented_lines(section("Reading")))
