"""JSON that is the user's own meets none of the rules of Mnemo's schemas."""

import json

import pytest

from tests.support import SOURCES

GUESTS = [{"id": "a", "seat": 1}, {"id": "b", "seat": 2}]


@pytest.mark.parametrize(
    ("old", "patch"),
    [
        ({"room": "Hall"}, {"people": 24}),
        ({"people": 0}, {"people": 24}),
        ({"people": []}, {"people": ["Ana", "Lou"]}),
        ({"people": GUESTS}, {"people": 24}),
        ({"people": GUESTS}, {"people": GUESTS[:1]}),
        ({"people": GUESTS}, {"people": {"adults": 20}}),
        ({"room": "Hall"}, {"people": {"adults": {"count": 20}}}),
        ({"room": "Hall"}, {"activities": "clay and glaze"}),
        ({"trip": {"activities": []}}, {"trip": {"activities": ["swim"]}}),
        ({"sizes": [1, 2]}, {"sizes": {"small": 1}}),
        ({"room": "Hall"}, {"rights": {"add": True, "remove": False}}),
        ({"see": "mem_0123"}, {"see": {"page": 4}}),
        ({"schema": "workshop-briefing"}, {"people": 24}),
        ({"schema": ["mine"]}, {"people": 24}),
    ],
)
def test_a_patch_sets_the_value_that_it_gives(mnemo, old, patch):
    id_ = mnemo.remember("Mine", old, SOURCES).memory_id
    mnemo.correct(id_, 1, source_refs=SOURCES, patch=patch)
    assert json.loads(mnemo.get_memory(id_).content) == old | patch


def test_an_edit_of_a_list_still_drops_no_neighbour(mnemo):
    id_ = mnemo.remember("Mine", {"people": GUESTS, "tools": ["kiln"]}, SOURCES).memory_id
    patch = {"people": {"b": {"seat": 3}}, "tools": {"add": ["wheel"]}, "clay": {"add": ["red"]}}
    mnemo.correct(id_, 1, source_refs=SOURCES, patch=patch)
    assert json.loads(mnemo.get_memory(id_).content) == {
        "people": [GUESTS[0], {"id": "b", "seat": 3}],
        "tools": ["kiln", "wheel"],
        "clay": ["red"],
    }
