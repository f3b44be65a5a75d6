"""docs/pack.schema.json and the reader agree."""

import copy

from jsonschema import Draft202012Validator

from sandbox import SOURCE, SandboxTest, pack_of, read_json

SCHEMA = read_json(SOURCE / "docs/pack.schema.json")
VALIDATOR = Draft202012Validator(SCHEMA)
EVERY_KEY = read_json(SOURCE / "tests/data/every-key-v1.json")

BAD_PACKS = [
    {"version": 1, "levels": []},
    {"format": "chainfall-pack", "levels": []},
    {"format": "chainfall-pack", "version": 1},
    pack_of() | {"format": "chainfall-replay"},
    pack_of() | {"version": 99},
    pack_of() | {"levels": {}},
    pack_of() | {"title": "x" * 4001},
    pack_of("RR.R.."),
]
BAD_STACK_LEVELS = [
    {"board": ["RR.R."]},
    {"board": ["RR.Q.."]},
    {"board": ["R....."] * 31},
    {"board": ["###..."]},
    {"garbage": [{"at": "a1", "width": 3}]},
    {"board": [], "garbage": [{"at": "a1"}]},
    {"board": [], "garbage": [{"width": 1}]},
    {"board": [], "garbage": [{"at": "g1", "width": 1}]},
    {"board": [], "garbage": [{"at": "a31", "width": 1}]},
    {"board": [], "garbage": [{"at": "a1", "width": 2, "hides": ["R."]}]},
    {"reveals": ["RGB"]},
    {"rise": {"rows": ["RGB.RG"]}},
    {"rise": True},
    {"attacks": [{"width": 3}]},
    {"cursor": "f1"},
    {"cursor": "a13"},
    {"tempo": 2.5},
    {"fill": "none"},
    {"swaps": "free"},
    {"blasts": True},
    {"board": ["RR.1.."]},
    {"locks": ["a1"]},
    {"goal": {"acorns": 1}},
    {"goal": {"remove": ["ivy"]}},
    {"goal": {"clearAll": 1}},
    {"goal": {"collect": {"X": 3}}},
    {"solution": "c1d1"},
    {"solution": "f1-g1"},
    {"solution": "c1-d1@0"},
]
BAD_CASCADE_LEVELS = [
    {"board": ["RGBY"] * 5},
    {"board": ["RGBYP"] * 4},
    {"board": ["RGBYP"] * 11},
    {"board": ["RGBY#"] * 5},
    {"size": {"width": 6}},
    {"patterns": {"board": ["6......."]}},
    {"shiny": {"cells": ["k1"]}},
    {"feed": {"k": "R"}},
    {"feed": {"a": "R.G"}},
    {"feed": {"a": "R*"}},
    {"board": ["RGBY4"] * 5},
    {"board": ["RGBYP"] * 5, "powers": {"a1": "prism"}},
    {"locks": ["k1"]},
    {"jelly": ["3......."]},
    {"makePowers": True, "blasts": True},
    {"makePowers": True, "lineClears": True},
    {"goal": {"remove": ["stones"]}},
    {"goal": {"acorns": 0}},
    {"fill": "stone"},
    {"swaps": "live"},
    {"tempo": 5},
    {"goal": {"rows": 3}},
    {"goal": {"garbage": "cleared"}},
]


def leaves(value, path=()):
    """Each number and string in a JSON value, with the keys that lead to it."""
    if isinstance(value, (dict, list)):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], path + (key,))
    elif not isinstance(value, bool):
        yield path, value


def pack_with(level, path, value):
    changed = copy.deepcopy(level)
    changed.pop("solution", None)  # It need not win any more.
    parent = changed
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    return pack_of(changed)


def rules_broken_by(level, path, value, keyword):
    """What the schema asks for under `keyword`, where that refuses the value."""
    errors = VALIDATOR.iter_errors(pack_with(level, path, value))
    return [error.validator_value for error in errors if error.validator == keyword]


def sample_values(kinds):
    return [(level, path) for level in EVERY_KEY["levels"]
            for path, value in leaves(level) if isinstance(value, kinds)]


class SchemaTest(SandboxTest):
    def expect_both(self, packs, accept):
        self.assertTrue(packs)
        for pack, problems in zip(packs, self.problems_in(packs)):
            with self.subTest(pack=str(pack)[:1000]):
                faults = [error.message for error in VALIDATOR.iter_errors(pack)]
                if accept:
                    has_no_move = any(level.get("limits", {}).get("moves") == 0 for level in pack["levels"])
                    severities = [problem["severity"] for problem in problems]
                    self.assertEqual(faults + severities, ["warning"] if has_no_move else [], problems)
                else:
                    self.assertTrue(faults, "the schema accepts it")
                    self.assertIn("error", [problem["severity"] for problem in problems])

    def test_it_is_a_valid_schema(self):
        Draft202012Validator.check_schema(SCHEMA)

    def test_both_accept_every_bundled_pack(self):
        paths = (SOURCE / "resources/packs").glob("*.json")
        self.expect_both([read_json(path) for path in paths], accept=True)

    def test_both_accept_the_samples(self):
        example = read_json(SOURCE / "docs/examples/pack.json")
        pieces = read_json(SOURCE / "tests/data/pieces-v2.json")
        self.expect_both([EVERY_KEY, pieces, example, pack_of(), pack_of({})], accept=True)

    def test_both_refuse_bad_packs(self):
        cascade = [level | {"rules": "cascade"} for level in BAD_CASCADE_LEVELS]
        levels = BAD_STACK_LEVELS + cascade
        self.expect_both(BAD_PACKS + [pack_of(level) for level in levels], accept=False)

    def test_every_number_has_the_range_that_the_reader_gives_it(self):
        inside, outside = [], []
        for level, path in sample_values((int, float)):
            [lowest] = rules_broken_by(level, path, -1, "minimum")
            [highest] = rules_broken_by(level, path, 10**30, "maximum")
            outside += [pack_with(level, path, value) for value in (lowest - 1, highest + 1)]
            if path[0] != "garbage":  # A slab's size must also suit the board.
                inside += [pack_with(level, path, value) for value in (lowest, highest)]
        self.expect_both(inside, accept=True)
        self.expect_both(outside, accept=False)

    def test_the_reader_knows_every_word_that_the_schema_offers(self):
        packs = []
        for level, path in sample_values(str):
            lists = rules_broken_by(level, path, "?", "enum")
            if lists and path != ("rules",):  # The other keys depend on that one.
                packs += [pack_with(level, path, word) for word in min(lists, key=len)]
        self.expect_both(packs, accept=True)

    def test_the_schema_refuses_a_misspelt_key_of_which_the_reader_warns(self):
        pack = pack_of({"limits": {"move": 3}})
        self.assertFalse(VALIDATOR.is_valid(pack))
        self.assertEqual([problem["severity"] for problem in self.problems_in([pack])[0]], ["warning"])
