"""Repeating days, tiers of choices, and what a brief refuses of its optional fields."""

import pytest

from mnemo import InvalidInput, LimitExceeded
from tests.events import DAY, room, roster, small_brief
from tests.planner.situations import situation

TALK = {"id": "talk"}


def weekly(**repeat):
    day = {"date": "2027-01-12", "start": "09:00", "end": "12:00", "repeat": repeat}
    return small_brief(TALK, days=[day])


@pytest.mark.parametrize(
    ("repeat", "dates"),
    [
        ({"count": 3}, ["01-12", "01-19", "01-26"]),
        ({"weeks": 2, "until": "2027-02-09"}, ["01-12", "01-26", "02-09"]),
        ({"count": 2, "skip": ["2027-01-12"]}, ["01-19", "01-26"]),
        (
            {"count": 3, "skip": [{"from": "2027-01-19", "to": "2027-02-02"}]},
            ["01-12", "02-09", "02-16"],
        ),
    ],
)
def test_a_day_repeats_and_skipped_dates_do_not_count(repeat, dates):
    assert list(situation(weekly(**repeat)).facts.days) == [f"2027-{date}" for date in dates]


def test_repeats_count_towards_the_limit_on_days():
    with pytest.raises(LimitExceeded, match="at most 200 days"):
        situation(weekly(until="2999-12-31"))


def with_people(*details, **fields):
    listed = roster(len(details), **fields)
    return listed | {"people": [p | d for p, d in zip(listed["people"], details, strict=True)]}


def test_activities_in_one_tier_share_a_rank():
    offered = ({"id": id_, "audience": "choice"} for id_ in "abcd")
    people = with_people({"choices": [["a", "B"], "gone", ["a"], "c"]})
    brief = small_brief(*offered, roster=people, rounds=[{"date": DAY, "start": "09:00"}])
    assert situation(brief).facts.ranks == {"p1": {"a": 1, "b": 1, "c": 2}}


def pinning(audience, *people):
    listed = with_people({"group": "Red"}, {"group": "Blue"})
    session = "talk/Red" if audience == "each_group" else "talk"
    pins = [{"session": session, "people": list(people)}]
    return small_brief(TALK | {"audience": audience}, roster=listed, pins=pins)


@pytest.mark.parametrize(
    ("brief", "message"),
    [
        (weekly(), "either count or until"),
        (weekly(count=2, until="2027-03-01"), "either count or until"),
        (weekly(until="2027-01-11"), "at least one meeting"),
        (weekly(count=2, skip=["12/01"]), r"repeat\.skip\[0\] is .12/01.; expected a date"),
        (weekly(count=2, skip=[{"from": DAY, "to": "2027-01-01"}]), r"skip\[0\]\.to"),
        (small_brief(TALK | {"url": "javascript:alert(1)"}), "a web address"),
        (small_brief(TALK | {"url": "https://example.org/a\nb"}), "a web address"),
        (small_brief(TALK | {"simultaneous": True}), "each_group"),
        (small_brief(TALK | {"not_with": ["tlak"]}), "did you mean talk"),
        (small_brief(TALK | {"not_with": ["talk"]}), "another activity"),
        (small_brief(TALK, resources={"a": room(max_minutes_per_day=60)}), "only a person"),
        (small_brief(TALK, roster=roster(2, together=[["p1", "p9"]])), r"together\[0\]"),
        (small_brief(TALK, roster=with_people({"choices": [["a", 3]]})), r"choices\[0\]\[1\]"),
        (pinning("all", "p9"), "someone in the roster"),
        (pinning("open", "p1"), "an open session has no list"),
        (pinning("each_group", "p2"), "change the group of p2"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(brief, message):
    with pytest.raises(InvalidInput, match=message):
        situation(brief)
