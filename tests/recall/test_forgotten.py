"""`include_retired` finds a forgotten memory by what it last said."""

import pytest

from tests.support import SOURCES


@pytest.fixture
def keys(mnemo):
    memory_id = mnemo.remember("Keys", "They hang in the lodge.", SOURCES).memory_id
    mnemo.correct(memory_id, 1, "They are at reception.", ["call:caretaker"], tags=["doors"])
    mnemo.forget(memory_id, 2, "There are badges now")
    return memory_id


def found(mnemo, query, **options):
    recalled = mnemo.recall(query, **options)
    return [(hit.version, hit.status) for hit in (*recalled.results, *recalled.related)]


def test_it_is_found_only_on_request_and_says_why_it_was_forgotten(mnemo, keys):
    assert found(mnemo, "reception") == found(mnemo, "reception", include_superseded=True) == []
    recalled = mnemo.recall("reception", include_retired=True)
    [hit] = recalled.results
    assert (hit.memory_id, hit.status, hit.reason) == (keys, "retired", "There are badges now")
    assert (hit.content, hit.version, hit.current_version) == ("They are at reception.", 2, 3)
    assert "no longer hold" in recalled.note
    assert found(mnemo, "lodge", include_retired=True) == []


def test_the_hit_is_enough_to_bring_it_back(mnemo, keys):
    [hit] = mnemo.recall("reception", include_retired=True).results
    mnemo.correct(keys, hit.current_version, source_refs=SOURCES, restore_version=hit.version)
    assert found(mnemo, "reception", include_retired=True) == [(4, "current")]


def test_filters_apply_and_it_contradicts_nothing(mnemo, keys):
    mnemo.remember("Keys", "They are not at reception.", SOURCES)
    both = mnemo.recall("keys reception", include_retired=True).results
    assert [hit.conflicts_with for hit in both] == [[], []]
    assert found(mnemo, "keys", include_retired=True, tags=["doors"]) == [(2, "retired")]


def test_a_text_from_a_revoked_source_stays_out(mnemo, keys):
    mnemo.revoke_source("call:caretaker", "It was not the caretaker")
    assert found(mnemo, "reception", include_retired=True) == []
