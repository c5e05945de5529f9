"""What is dated follows its day, however the days are changed."""

import json

import pytest

from mnemo import InvalidInput
from tests.clock import set_time  # noqa: F401
from tests.events import Event, roster, small_brief
from tests.support import SOURCES

NAMES = ("first", "second", "third")


def may(day):
    return f"2027-05-{day:02}"


def days(*numbers, start="09:00", end="17:00"):
    return [{"date": may(n), "start": start, "end": end} for n in numbers]


def course(*numbers, listed=None):
    """Each day has a pin, a window, a pinned lunch and a delay of its own."""
    own = list(zip(NAMES, map(may, numbers), strict=False))
    return small_brief(
        *({"id": name} for name, _ in own),
        *({"id": f"{name}-talk", "within": {"date": day}} for name, day in own),
        {"id": "lunch", "daily": True},
        days=listed or days(*numbers),
        pins=[{"session": name, "date": day, "start": "09:00"} for name, day in own]
        + [{"session": f"lunch/{d}", "start": f"1{n + 2}:00"} for n, (_, d) in enumerate(own)],
        delays=[{"session": f"lunch/{d}", "minutes": 5 + n} for n, (_, d) in enumerate(own)],
    )


def stored(mnemo, written):
    return json.loads(mnemo.get_memory(written.memory_id).content)


@pytest.fixture(params=["patch", "content", "patched copy", "edited copy"])
def edit(request, mnemo):
    """Stores a brief, sends new values for some of its fields, and gives what is then stored."""

    def edit(brief, **fields):
        id_ = Event(mnemo, brief).id
        how = {"patch": fields} if "patch" in request.param else {"content": brief | fields}
        if "copy" not in request.param:
            return stored(mnemo, mnemo.correct(id_, 1, source_refs=SOURCES, **how))
        copy = stored(mnemo, mnemo.remember(source_refs=SOURCES, copy_of=id_, **how))
        assert "delays" not in copy
        return copy

    return edit


def like(found, expected):
    """A copy has no delays."""
    return {"delays": expected["delays"]} | found == expected


@pytest.mark.parametrize(
    ("old", "listed", "moved"),
    [
        ((11, 12), (12, 13), (12, 13)),
        ((11, 12), (10, 11), (10, 11)),
        ((11, 12, 13), (13, 14, 15), (13, 14, 15)),
        ((13, 14), (14, 17), (14, 17)),  # over a weekend
        ((11, 12), (25, 18), (18, 25)),
        ((11, 12), (12, 11), (11, 12)),
        ((11, 12), (13, 12), (13, 12)),
        ((11, 12, 13), (11, 20, 13), (11, 20, 13)),
        ((11, 12, 13), (11, 13, 20), (11, 20, 13)),
        ((11, 12, 13), (11, 13, 14), (11, 13, 14)),
        ((11, 12), (10, 11, 12), (11, 12)),
        ((11, 12), (12, 13, 14), (12, 13)),
        ((11, 13), (18, 19, 20), (18, 20)),
    ],
)
def test_everything_dated_follows_its_day(edit, old, listed, moved):
    assert like(edit(course(*old), days=days(*listed)), course(*moved, listed=days(*listed)))


def test_the_hours_of_a_day_tell_a_replacement_from_a_slide(edit):
    brief = course(11, 12, listed=days(11) + days(12, end="15:00"))
    listed = days(12, end="15:00") + days(13)
    assert like(edit(brief, days=listed), course(13, 12, listed=listed))


def test_a_day_that_a_patch_does_not_name_stays(mnemo):
    swap = {"days": {"remove": [{"date": may(12)}], "add": days(14)}}
    found = stored(mnemo, Event(mnemo, course(11, 12, 13)).patch(swap))
    assert found == course(11, 14, 13, listed=days(11, 13, 14))


def test_what_was_moved_by_hand_is_not_moved_again(edit):
    by_hand = course(12, 13, 14)
    assert like(edit(course(11, 12, 13), **{n: by_hand[n] for n in ("days", "pins")}), by_hand)


def test_what_the_same_edit_dates_stays_and_the_rest_follows(edit):
    brief = course(11, 12)
    first, second, *lunches = brief["pins"]
    added = {"session": "first-talk", "date": may(12), "start": "10:00"}
    pins = [first | {"date": may(13)}, second | {"start": "09:30"}, *lunches, added]
    found = edit(brief, days=days(12, 13), pins=pins)["pins"]
    assert [pin.get("date") or pin["session"][6:] for pin in found] == [
        may(n) for n in (13, 13, 12, 13, 12)
    ]


def test_a_patch_removes_by_the_old_date_and_adds_by_the_new(mnemo):
    pin = {"session": f"lunch/{may(13)}", "start": "11:00"}
    patch = {
        "days": days(12, 13),
        "pins": {"remove": [{"session": f"lunch/{may(12)}"}], "add": [pin]},
        "activities": {"second-talk": {"within": {"date": may(12)}}},
    }
    found = stored(mnemo, Event(mnemo, course(11, 12)).patch(patch))
    assert found["pins"] == [*course(12, 13)["pins"][:3], pin]
    assert [a["within"]["date"] for a in found["activities"] if "within" in a] == [may(12)] * 2


def test_a_removed_day_moves_nothing_and_what_is_on_it_is_refused_by_name(edit):
    brief = small_brief(
        {"id": "a"}, days=days(11, 12, 13), pins=[{"session": "a", "date": may(12)}]
    )
    assert edit(brief, days=days(12, 13))["pins"] == brief["pins"]
    with pytest.raises(InvalidInput, match=r'pins\[0\].date is "2027-05-12"'):
        edit(brief, days=days(11, 13))


def test_a_round_that_overtakes_another_keeps_its_pins(edit):
    brief = small_brief(
        {"id": "clay", "audience": "choice"},
        roster=roster(2),
        days=days(11, 12),
        rounds=[{"date": may(11), "start": "09:00"}, {"date": may(12), "start": "14:00"}],
        pins=[{"session": "clay/1", "start": "09:00"}],
    )
    found = edit(brief, days=days(20, 12))
    assert found["rounds"] == [brief["rounds"][1], {"date": may(20), "start": "09:00"}]
    assert found["pins"] == [{"session": "clay/2", "start": "09:00"}]


def test_the_small_hours_follow_the_evening_before(edit):
    night = {"start": "22:00", "end": "04:00"}
    pins = [
        {"session": "a", "date": may(12), "start": "01:00"},
        {"session": "b", "date": may(12), "start": "23:00"},
        {"session": "c", "date": may(13), "start": "02:00"},
    ]
    brief = small_brief(*({"id": id_} for id_ in "abc"), days=days(11, 12, **night), pins=pins)
    found = edit(brief, days=days(18, 25, **night))
    assert [pin["date"] for pin in found["pins"]] == [may(19), may(25), may(26)]


def test_an_absence_stays_on_its_date(edit):
    busy = [{"start": f"{may(12)}T09:00", "end": f"{may(12)}T10:00"}]
    resources = {"ana": {"kind": "person", "name": "Ana", "busy": busy}}
    assert (
        edit(course(11, 12) | {"resources": resources}, days=days(12, 13))["resources"] == resources
    )
