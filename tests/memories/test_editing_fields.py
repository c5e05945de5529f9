"""Patches of pins, wishes, tiers and days that repeat."""

import json

import pytest

from mnemo import InvalidInput
from mnemo.core.rules.values import changes
from mnemo.model.entries.memory import Version
from mnemo.model.event.brief import FullBrief
from mnemo.model.patch import apply_patch
from tests.clock import set_time  # noqa: F401
from tests.events import DAY, Event, room, roster, small_brief
from tests.schedules.centre import person
from tests.support import SOURCES

pytestmark = pytest.mark.sqlite_only

PIN = {"session": "clay", "start": "10:00", "people": ["p1"]}


def content(event):
    return json.loads(event.mnemo.get_memory(event.id).content)


@pytest.mark.parametrize(
    ("edit", "pins"),
    [
        ({"clay": {"start": "11:00"}}, [PIN | {"start": "11:00"}]),
        ({"add": {"session": "clay", "start": "11:00"}}, [PIN | {"start": "11:00"}]),
        ({"clay": {"start": None}}, [{"session": "clay", "people": ["p1"]}]),
        ({"clay": {"people": {"add": "p2", "remove": "p1"}}}, [PIN | {"people": ["p2"]}]),
        ({"clay": None, "wood": {"people": ["p2"]}}, [{"session": "wood", "people": ["p2"]}]),
        ({"clay": {"staff": {"add": ["lea"]}}}, [PIN | {"staff": ["lea"]}]),
        (
            {"remove": [{"session": "clay"}], "add": [{"session": "clay", "room": "studio"}]},
            [{"session": "clay", "room": "studio"}],
        ),
    ],
)
def test_a_pin_goes_by_its_session(mnemo, edit, pins):
    resources = {"studio": room(), "lea": person("Léa")}
    brief = small_brief({"id": "clay"}, {"id": "wood"}, roster=roster(2), resources=resources)
    day = Event(mnemo, brief | {"pins": [PIN]})
    day.patch({"pins": edit})
    assert content(day)["pins"] == pins


def test_removing_a_pin_that_is_not_there_names_the_nearest(mnemo):
    day = Event(mnemo, small_brief({"id": "clay"}, roster=roster(2), pins=[PIN]))
    with pytest.raises(InvalidInput, match=r"session that is in the list \(did you mean clay"):
        day.patch({"pins": {"clai": None}})


@pytest.mark.parametrize(
    ("patch", "together"),
    [
        ({"together": {"add": ["p1", "p5"]}}, [["p1", "p2"], ["p2", "p3", "p4"], ["p1", "p5"]]),
        ({"together": {"add": [["p2", "p1"]]}}, [["p1", "p2"], ["p2", "p3", "p4"]]),
        ({"together": {"remove": ["p2", "p1"]}}, [["p2", "p3", "p4"]]),
        ({"people": {"p2": None}}, [["p3", "p4"]]),
    ],
)
def test_friends_are_in_no_order_and_leave_with_the_person(patch, together):
    pupils = roster(5, together=[["p1", "p2"], ["p2", "p3", "p4"]])
    assert apply_patch(pupils, patch)["together"] == together
    brief = small_brief({"id": "clay"}, roster=pupils)
    assert apply_patch(brief, {"roster": patch})["roster"]["together"] == together


@pytest.mark.parametrize(
    ("edit", "choices"),
    [
        ({"remove": "wood"}, [["clay"], "film"]),
        ({"remove": ["clay", "wood"]}, ["film"]),
        ({"add": ["wood", ["judo", "chess"]]}, [["clay", "wood"], "film", ["judo", "chess"]]),
        ({"remove": "wood", "add": "wood"}, [["clay"], "film", "wood"]),
    ],
)
def test_a_choice_is_found_inside_its_tier(edit, choices):
    pupils = {
        "schema": "roster-v1",
        "people": [{"id": "p1", "choices": [["clay", "wood"], "film"]}],
    }
    [edited] = apply_patch(pupils, {"people": {"p1": {"choices": edit}}})["people"]
    assert edited["choices"] == choices


def test_materials_are_added_and_removed(mnemo):
    day = Event(mnemo, small_brief({"id": "clay", "materials": ["Clay", "Wire"]}))
    day.patch({"activities": {"clay": {"materials": {"add": "Aprons", "remove": "Wire"}}}})
    assert content(day)["activities"][0]["materials"] == ["Clay", "Aprons"]


def mondays(**repeat):
    """15, 22 and 29 March and 5 April. The pins' times tell the second lesson from the third."""
    row = {"date": DAY, "start": "09:00", "end": "12:00", "repeat": {"count": 4} | repeat}
    pins = [
        {"session": "lesson/2027-03-22", "start": "10:00"},
        {"session": "lesson/2027-03-29", "start": "11:00"},
    ]
    return small_brief({"id": "lesson", "daily": True}, days=[row], pins=pins)


@pytest.mark.parametrize(
    ("edit", "meetings", "pinned"),
    [
        ({DAY: {"date": "2027-03-22"}}, "03-22 03-29 04-05 04-12", "03-29 04-05"),
        ({DAY: {"date": "2027-03-16"}}, "03-16 03-23 03-30 04-06", "03-23 03-30"),
        ({DAY: {"repeat": {"weeks": 2}}}, "03-15 03-29 04-12 04-26", "03-29 04-12"),
        ({DAY: {"repeat": {"count": 5}}}, "03-15 03-22 03-29 04-05 04-12", "03-22 03-29"),
        (
            {DAY: {"repeat": {"skip": {"add": "2027-03-22"}}}},
            "03-15 03-29 04-05 04-12",
            "04-12 03-29",
        ),
        ({"2027-03-22": {"date": "2027-04-20"}}, "03-15 03-29 04-05 04-20", "04-20 03-29"),
        ({"2027-04-05": None}, "03-15 03-22 03-29", "03-22 03-29"),
        (
            {DAY: {"date": "2027-03-22", "repeat": {"skip": ["2027-04-05"]}}},
            "03-22 03-29 04-12 04-19",
            "03-29 04-12",
        ),
    ],
)
def test_pins_follow_their_meeting(mnemo, edit, meetings, pinned):
    course = Event(mnemo, mondays())
    course.patch({"days": edit})
    brief = FullBrief.parse(content(course))
    assert " ".join(each.date[5:] for each in brief.meetings()) == meetings
    assert " ".join(each.session[-5:] for each in brief.pins) == pinned


def test_one_patch_moves_the_days_and_edits_pins_by_their_old_dates(mnemo):
    course = Event(mnemo, mondays())
    course.patch({"days": {DAY: {"date": "2027-03-16"}}, "pins": {"lesson/2027-03-22": None}})
    assert content(course)["pins"] == [{"session": "lesson/2027-03-30", "start": "11:00"}]


def test_a_course_that_has_ended_keeps_its_meetings(mnemo, set_time):  # noqa: F811
    course = Event(mnemo, mondays())
    set_time("2027-03-23T12:00Z")
    course.patch({"days": {"2027-04-05": {"date": "2027-04-06"}}})
    set_time("2027-05-01T12:00Z")
    with pytest.raises(InvalidInput, match=r"has ended \(2027-04-06\)"):
        course.patch({"days": {DAY: {"repeat": {"count": 9}}}})


def test_a_copy_takes_its_pins_along_and_leaves_what_was_of_one_run(mnemo):
    brief = mondays() | {"participants": None, "roster": roster(2)}
    brief["activities"].append({"id": "trip", "title": "Trip", "minutes": 30, "cancelled": True})
    brief["pins"][0]["people"] = ["p1"]
    course = Event(mnemo, brief, linked=True)
    others = mnemo.remember("Autumn class", roster(2), SOURCES).memory_id

    def copy(**patch):
        made = mnemo.remember(source_refs=SOURCES, copy_of=course.id, patch=patch)
        return json.loads(mnemo.get_memory(made.memory_id).content)

    autumn = copy(days={DAY: {"date": "2027-09-06"}}, roster=others)
    assert autumn["pins"][0] == {"session": "lesson/2027-09-13", "start": "10:00"}
    assert "cancelled" not in autumn["activities"][1]
    assert copy(title="Again")["pins"][0]["people"] == ["p1"]


def test_rules_see_each_meeting_as_a_day():
    before, after = (
        Version(title="Course", content=json.dumps(each)) for each in (mondays(), mondays(count=5))
    )
    assert ("date", None, "2027-04-12") in [each[1:] for each in changes(before, after)]
