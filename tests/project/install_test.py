"""`cmake --install` gives all that a desktop needs."""

import configparser
import json
import os
import re
from xml.etree import ElementTree

from sandbox import SOURCE, SandboxTest, pack_of

WINDOWED = ("chainfall", "chainfall-editor")
PROGRAMS = WINDOWED + ("chainfall-cli",)
LANGUAGES = ("de", "es", "fr", "ja")
PACK_TYPE = "application/x-chainfall-pack+json"
LANGUAGE_ATTRIBUTE = "{http://www.w3.org/XML/1998/namespace}lang"


def options_in(text):
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))


class InstallTest(SandboxTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        # Naming the only component spares the install_manifest.txt of a real installation.
        cls.output_of(os.environ["CMAKE"], "--install", os.environ["CHAINFALL_BUILD_DIR"],
                      "--component", "Unspecified", "--prefix", cls.folder / "prefix", DESTDIR="")
        cls.bin = cls.folder / "prefix/bin"
        cls.share = cls.folder / "prefix/share"

    def page_of(self, program):
        return self.share / f"man/man6/{program}.6"

    def text_of_page(self, program):
        return self.output_of("groff", "-man", "-Tascii", "-P-cbou", "-rLL=400n", self.page_of(program))

    def expect_every_language(self, elements):
        """There are as many elements in each language as in English."""
        found = [element.get(LANGUAGE_ATTRIBUTE, "en") for element in elements]
        self.assertIn("en", found)
        self.assertCountEqual(found, ("en", *LANGUAGES) * found.count("en"))

    def test_the_programs_run_and_are_of_the_version_that_their_pages_name(self):
        self.assertCountEqual([path.name for path in self.bin.iterdir()], PROGRAMS)
        for program in PROGRAMS:
            name, version = self.output_of(self.bin / program, "--version").split()
            self.assertEqual(name, program)
            self.assertIn(f"Chainfall {version}", self.text_of_page(program))

    def test_the_manual_and_the_schema_are_there(self):
        for path in ("chainfall/pack.schema.json", "doc/chainfall/LICENSE", "doc/chainfall/README.md",
                     "doc/chainfall/docs/playing.md", "doc/chainfall/docs/examples/pack.json"):
            self.assertTrue((self.share / path).is_file(), path)

    def test_the_pages_are_well_formed(self):
        for program in PROGRAMS:
            result = self.run_program("groff", "-man", "-Tutf8", "-ww", "-z", self.page_of(program))
            self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_each_page_names_just_the_options_that_help_does(self):
        for program in WINDOWED:
            helped = options_in(self.output_of(self.bin / program, "--help"))
            self.assertEqual(options_in(self.text_of_page(program)), helped)

    def test_the_page_of_the_command_line_does_so_for_each_command(self):
        cli = self.bin / "chainfall-cli"
        page = self.text_of_page("chainfall-cli")
        overview = self.output_of(cli, "--help")
        self.assertLessEqual(options_in(overview), options_in(page))
        parts = dict(re.findall(r"^   (\w+).*\n((?:    .*\n|\n)*)", page, re.MULTILINE))
        self.assertCountEqual(parts, re.findall(r"^  (\w+)  ", overview, re.MULTILINE))
        for command, part in parts.items():
            helped = options_in(self.output_of(cli, command, "--help"))
            self.assertEqual(options_in(part), helped, command)

    def test_the_desktop_entries_are_valid_and_translated_and_name_what_is_installed(self):
        for program in WINDOWED:
            path = self.share / f"applications/{program}.desktop"
            self.assertEqual(self.output_of("desktop-file-validate", path), "")
            parser = configparser.ConfigParser(interpolation=None)
            parser.read(path, encoding="utf-8")
            entry = parser["Desktop Entry"]
            argument, links = ("%u", "x-scheme-handler/chainfall;") if program == "chainfall" else ("%f", "")
            self.assertEqual(entry["Exec"], f"{program} {argument}")
            self.assertEqual(entry["MimeType"], f"{PACK_TYPE};{links}")
            self.assertTrue((self.share / f"icons/hicolor/scalable/apps/{entry['Icon']}.svg").is_file())
            for key in ("GenericName", "Comment", "Keywords"):
                for language in LANGUAGES:
                    self.assertIn(f"{key}[{language}]", entry)

    def test_the_appstream_data_is_valid_and_translated_and_names_each_entry(self):
        launched = []
        for path in (self.share / "metainfo").iterdir():
            self.output_of("appstreamcli", "validate", "--no-net", path)
            component = ElementTree.parse(path)
            launched.append(component.findtext("launchable"))
            self.expect_every_language(component.findall("summary"))
            self.expect_every_language(component.findall("description/p"))
        self.assertCountEqual(launched, [f"{program}.desktop" for program in WINDOWED])

    def test_the_mime_type_is_translated(self):
        types = ElementTree.parse(self.share / "mime/packages/chainfall.xml")
        self.expect_every_language(types.findall(".//{*}comment"))

    def test_the_mime_type_claims_packs_and_no_other_json(self):
        self.output_of("update-mime-database", self.share / "mime", PKGSYSTEM_ENABLE_FSYNC=0)
        (self.folder / "compact.json").write_text(json.dumps(pack_of(), separators=(",", ":")))
        (self.folder / "other.json").write_text('{ "name": "chainfall-pack" }')
        expected = {
            SOURCE / "docs/examples/pack.json": PACK_TYPE,
            self.folder / "compact.json": PACK_TYPE,
            SOURCE / "docs/examples/replay.json": "application/json",
            self.folder / "other.json": "application/json",
        }
        # Some programs read only the first database that knows a pattern.
        for databases in (self.share, f"{self.share}:/usr/share"):
            for path, name in expected.items():
                facts = self.output_of("gio", "info", "--attributes=standard::content-type", path,
                                       XDG_DATA_DIRS=databases, GIO_USE_VFS="local")
                self.assertEqual(facts.split()[-1], name, path)
