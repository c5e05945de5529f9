"""A program written against a release keeps working."""

import pytest

from tests.promises.surface import breaks, published, surface


def test_nothing_published_is_removed_or_narrowed():
    assert breaks(published(), surface()) == []


def test_all_that_is_offered_is_in_the_snapshot():
    assert sorted(surface().keys() - published().keys()) == [], "run `make snapshot`"


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("tool forget", None),
        ("command mnemo serve > --db", None),
        ("result recall > results > title", None),
        ("tool recall > limit", {"maximum": 10}),
        ("tool recall > limit", {"required": True}),
        ("tool recall > limit", {"default": 3}),
        ("tool recall > mood", {"required": True}),
        ("tool export_workshop > format", {"accepts": ["text"]}),
        ("result stats > memories", {"gives": ["integer", "null"]}),
        ("python Mnemo.recall > limit", {"position": 3}),
    ],
)
def test_each_kind_of_break_is_seen(name, change):
    now = published()
    if change is None:
        del now[name]
    else:
        now[name] = now.get(name, {}) | change
    [found] = breaks(published(), now)
    assert found.startswith(name)
