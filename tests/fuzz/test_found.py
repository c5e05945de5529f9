"""The right answer to each kind of input that the fuzzers or `bench.growth` once tripped on."""

import json
import unicodedata
from random import Random

import pytest

from mnemo import InvalidInput
from mnemo.records.normal_forms import normalize
from mnemo.records.patch import apply_patch
from tests.fuzz.mutations import nested
from tests.support import SOURCES, brief


@pytest.mark.parametrize("patch", [{"a": "\ud83d"}, '{"a": "\ud83d"}', {"\ud83d": 1}])
def test_half_an_emoji_in_a_patch_is_refused(mnemo, patch):
    stored = mnemo.remember("Hall", {"a": 1}, SOURCES)
    with pytest.raises(InvalidInput, match="patch is"):
        mnemo.correct(stored.memory_id, 1, source_refs=SOURCES, patch=patch)


def test_a_patch_from_python_means_what_its_json_means(mnemo):
    stored = mnemo.remember("Hall", {"seats": {"1": [1, 2]}}, SOURCES)
    mnemo.correct(stored.memory_id, 1, source_refs=SOURCES, patch={"seats": {1: {"add": (3, 4)}}})
    assert json.loads(mnemo.get_memory(stored.memory_id).content) == {"seats": {"1": [1, 2, 3, 4]}}


def test_one_patch_removes_by_value_and_by_different_fields():
    items = [1, [2], {"a": 1, "b": [2]}, {"a": 2}, {"a": 2, "b": 3}, {"a": 3}, {}, {"c": 1}]
    edit = {"remove": [[2], {"b": [2]}, {"a": 2}, {"a": 2}, {}], "add": [{"c": 1}, [2], 1]}
    assert apply_patch(items, edit) == [1, {"a": 3}, {"c": 1}, [2]]


def test_a_deeply_nested_change_is_told_as_text(mnemo):
    stored = mnemo.remember("Hall", {"a": [[1]]}, SOURCES)
    [change] = mnemo.correct(stored.memory_id, 1, {"a": nested(198)}, SOURCES).changes
    assert (change.before, change.after) == ([[1]], json.dumps(nested(198)))


def test_a_refusal_names_the_first_faults_of_many(mnemo):
    with pytest.raises(InvalidInput) as refused:
        mnemo.remember("Brief", brief(capacity=0) | {f"x{n}": 1 for n in range(500)}, SOURCES)
    fields = [problem["field"] for problem in refused.value.details["problems"]]
    assert fields == ["capacity", *(f"x{n}" for n in range(11))]


@pytest.mark.parametrize("form", ["NFC", "NFD", "NFKC", "NFKD"])
def test_long_runs_of_marks_are_normalised_as_the_standard_says(form):
    random = Random(form)
    for _ in range(20):
        letters = random.sample("\u0301\u0323\u0344\u0345\u0f73\u0e38\uff9e\u1161éᄀ가ﷺか", 5)
        text = "e" + "".join(random.choices(letters, k=400)) + "a\u0301"
        assert normalize(form, text) == unicodedata.normalize(form, text)
