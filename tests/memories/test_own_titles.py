"""A memory that is titled after its brief or its resource keeps that name."""

import pytest

from tests.events import room, small_brief
from tests.support import SOURCES, brief

NAMED = pytest.mark.parametrize(
    ("content", "field"),
    [
        (brief(title="Mars"), "title"),
        (small_brief({"id": "talk"}, title="Mars"), "title"),
        (room() | {"schema": "resource-v1", "name": "Mars"}, "name"),
    ],
    ids=["simple brief", "full brief", "resource"],
)


def titles_after(mnemo, title, content, edit, /, **given):
    """Of a copy and of a correction, each made by a patch and by whole content."""
    found = []
    for how in ({"patch": edit}, {"content": content | edit}):
        first = mnemo.remember(title, content, SOURCES).memory_id
        copy = mnemo.remember(copy_of=first, source_refs=SOURCES, **how, **given).memory_id
        mnemo.correct(first, 1, source_refs=SOURCES, **how, **given)
        assert mnemo.get_memory(first, 1).title == title
        found += [mnemo.get_memory(copy).title, mnemo.get_memory(first).title]
    return set(found)


@NAMED
def test_the_title_follows_a_new_name(mnemo, content, field):
    assert titles_after(mnemo, "Mars", content, {field: " Avril "}) == {"Avril"}


@NAMED
def test_a_title_of_its_own_stays(mnemo, content, field):
    assert titles_after(mnemo, "Printemps", content, {field: "Avril"}) == {"Printemps"}


@NAMED
def test_a_title_that_is_given_wins(mnemo, content, field):
    assert titles_after(mnemo, "Mars", content, {field: "Avril"}, title="Mars") == {"Mars"}


def test_other_json_does_not_name_its_memory(mnemo):
    assert titles_after(mnemo, "Mars", {"title": "Mars"}, {"title": "Avril"}) == {"Mars"}


def test_the_title_follows_when_a_forgotten_brief_comes_back(mnemo):
    first = mnemo.remember("Mars", brief(title="Mars"), SOURCES).memory_id
    mnemo.forget(first, 1, "Postponed")
    mnemo.correct(first, 2, source_refs=SOURCES, patch={"title": "Avril"})
    assert mnemo.get_memory(first).title == "Avril"


def test_a_brief_that_becomes_a_note_keeps_its_title(mnemo):
    first = mnemo.remember("Mars", brief(title="Mars"), SOURCES).memory_id
    mnemo.correct(first, 1, "Called off.", SOURCES)
    assert mnemo.get_memory(first).title == "Mars"
