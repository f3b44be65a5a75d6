"""The manual's links lead somewhere, and all of it can be reached."""

import re
import unittest

from sandbox import SOURCE

README = SOURCE / "README.md"
DOCS = sorted((SOURCE / "docs").rglob("*.md"))


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


def links_in(text):
    """The path and the anchor of each relative link or picture. Either may be empty."""
    targets = re.findall(r"\]\(([^)\s]+)", re.sub(r"`[^`\n]*`", "", text))
    return [target.partition("#")[::2] for target in targets if ":" not in target]


def links_of(page):
    return [((page.parent / path).resolve() if path else page, anchor)
            for path, anchor in links_in(prose_of(page))]


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)$", prose_of(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


class ManualLinksTest(unittest.TestCase):
    def test_each_link_leads_to_a_file_and_its_heading(self):
        for page in [README, *DOCS]:
            for target, anchor in links_of(page):
                with self.subTest(page=page.name, target=target.name, anchor=anchor):
                    self.assertTrue(target.exists(), f"there is no {target}")
                    if anchor:
                        self.assertIn(anchor, anchors_of(target))

    def test_the_readmes_table_lists_every_page(self):
        table = re.search(r"^\| Page \|.*\n(?:\|.*\n)+", prose_of(README), re.MULTILINE)[0]
        self.assertTrue(DOCS)
        self.assertEqual({SOURCE / path for path, _ in links_in(table)}, set(DOCS))

    def test_every_picture_is_shown(self):
        shown = {target for page in [README, *DOCS] for target, _ in links_of(page)}
        pictures = set((SOURCE / "docs/images").glob("[!.]*"))
        self.assertTrue(pictures)
        self.assertEqual(pictures - shown, set())
