"""What a preview says of a plan: what people got, what was given up, and what cannot run."""

import pytest

from mnemo.describe.programme import Programme
from mnemo.describe.unmet import unmet
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.event.plan import FullPlan, Slot
from tests.events import DAY, Event, room, small_brief
from tests.planner.situations import situation
from tests.planner.test_causes import ROOMS, ana, choices, preview, stored, talks

NEXT_DAY = "2027-03-16"
TWO_DAYS = [{"date": date, "start": "09:00", "end": "17:00"} for date in (DAY, NEXT_DAY)]
STAFF = ana() | {"bo": {"kind": "person", "name": "Bo"}}


def given_up(activities, sessions, **fields):
    """Word a timetable given as `id start [room] [leader]`. A start after `+` is the next day's."""
    facts = situation(
        small_brief(*activities, end="17:00", resources=ROOMS | STAFF, **fields)
    ).facts
    slots = []
    for id_, start, *keys in map(str.split, sessions):
        day = NEXT_DAY if start.startswith("+") else DAY
        starts, activity = facts.moment(day, start.lstrip("+")), facts.activities[id_]
        times = {"day": day, "starts": starts, "ends": starts + activity.minutes}
        used = {"room": keys[0] if keys else None, "staff": keys[1:], "is_break": activity.is_break}
        slots.append(Slot(id=id_, occurrence=id_, activity=id_, **times, **used))
    plan = FullPlan(timezone="Europe/Paris", sessions=slots, groups={})
    return unmet(Programme(Phrasebook("en"), facts), plan)


TRACKS = [*talks(1, track="Web"), talks(2, track="Data")[1]]


@pytest.mark.parametrize(
    ("activities", "poor", "good", "said"),
    [
        (
            talks(1, led_by=["ana", "bo"]),
            ["t1 09:00 a bo"],
            ["t1 09:00 a ana"],
            "Bo leads 1 session in place of Ana: T1.",
        ),
        (
            talks(1, rooms=["a", "b"]),
            ["t1 09:00 b"],
            ["t1 09:00 a"],
            "1 session is not in the first room listed: T1.",
        ),
        (
            talks(2, track="Web"),
            ["t1 09:00 a", "t2 10:00 b"],
            ["t1 09:00 a", "t2 10:00 a"],
            "The track Web uses 2 rooms: A, B.",
        ),
        (
            [*TRACKS, {"id": "tea", "break": True, "minutes": 10}],
            ["t1 09:00 a", "t2 10:00 a", "tea 11:00"],
            ["t1 09:00 a", "tea 10:00", "t2 10:10 a"],
            "A has 2 tracks between two breaks, from 09:00: Web, Data.",
        ),
        (
            [{"id": "hello"}, {"id": "bye"}],
            ["bye 09:00", "hello 10:00"],
            ["hello 09:00", "bye 10:00"],
            "Bye comes before Hello, which is listed first.",
        ),
        (
            talks(2),
            ["t1 09:00 a", "t2 09:15 b"],
            ["t1 09:00 a", "t2 09:00 b"],
            "1 session starts while another is under way: T2.",
        ),
        (
            talks(2, minutes=150, led_by=["ana"]),
            ["t1 09:00 a ana", "t2 11:40 a ana"],
            ["t1 09:00 a ana", "t2 11:45 a ana"],
            "Ana leads for 300 minutes without a pause, from 09:00.",
        ),
    ],
)
def test_a_goal_is_listed_only_if_it_is_given_up(activities, poor, good, said):
    assert given_up(activities, poor) == [said]
    assert given_up(activities, good) == []


def test_days_that_are_empty_or_uneven_are_listed():
    def days(*starts):
        sessions = [f"t{n} {start}" for n, start in enumerate(starts, start=1)]
        return given_up(talks(len(starts)), sessions, days=TWO_DAYS)

    assert days("09:00", "10:00") == ["1 day has no session: Tuesday 16 March 2027."]
    assert (
        "180 minutes of sessions on Monday 15 March 2027, and 60"
        in days("09:00", "10:00", "11:00", "+09:00")[0]
    )
    assert days("09:00", "10:00", "+09:00") == []


def test_what_a_pin_asks_for_is_no_goal_given_up():
    pins = [{"session": "t1", "room": "b", "staff": ["bo"]}]
    assert (
        given_up(talks(1, rooms=["a", "b"], led_by=["ana", "bo"]), ["t1 09:00 b bo"], pins=pins)
        == []
    )


def test_a_plan_and_each_option_say_what_people_got():
    people = [{"choices": ["x", "y"]}] * 3
    assert preview(choices(people)).satisfaction.by_rank == {1: 3, 2: 3}
    [limit] = [o for o in preview(choices(people, "xy", max_size=1)).options if o.feasible]
    assert limit.satisfaction.by_rank == {1: 2, 2: 2}


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"minutes": 600}, "Z can never run. There are not 600 minutes left"),
        ({"min_size": 3}, "Z can never run. Z (round 1) needs at least 3 people, and has 2."),
        ({"only_tags": ["y9"]}, "Nobody carries the tags y9, so nobody can take Z."),
        ({"only_tags": ["y8"], "min_size": 2}, "It needs at least 2 people, and 1 may take it."),
    ],
)
def test_an_activity_that_can_never_run_is_named(fields, said):
    brief = choices([{"choices": ["z"], "tags": ["y8"]}, {}])
    brief["activities"][2] |= fields
    ready = preview(brief)
    assert ready.status == "ready"
    assert any(said in warning for warning in ready.warnings), ready.warnings
    assert "Z does not run, and 1 person chose it." in ready.unmet


def test_a_choice_that_names_no_activity_is_named_even_if_none_is_on_offer():
    listed = choices([{"choices": [["Judo", "x"]], "never": ["Golf"]}])["roster"]
    warnings = " ".join(preview(small_brief({"id": "talk"}, roster=listed)).warnings)
    assert "skipped: Judo, x." in warnings
    assert "not on offer: Golf." in warnings


def test_the_days_that_a_daily_activity_leaves_out_are_named():
    closed = room(busy=[{"start": f"{NEXT_DAY}T00:00", "end": f"{NEXT_DAY}T24:00"}])
    lesson = {"id": "books", "daily": True, "track": "Office"}
    ready = preview(small_brief(lesson, days=TWO_DAYS, resources={"studio": closed}))
    assert [(session.date, session.track) for session in ready.sessions] == [(DAY, "Office")]
    assert ready.warnings == [
        "Books leaves out 1 day on which its rooms are closed: Tuesday 16 March 2027."
    ]


def test_a_course_skips_the_holidays_of_its_room():
    ready = preview(stored("holidays"))
    assert len(ready.sessions) == 4
    assert "Tuesday 9 February 2027, Tuesday 16 February 2027" in ready.warnings[0]


def test_a_half_day_or_a_closed_one_is_not_called_uneven():
    talks = [{"id": f"t{n}"} for n in range(10)]
    days = [{"date": DAY, "start": "09:00", "end": "17:00"}, TWO_DAYS[1] | {"end": "11:00"}]
    assert preview(small_brief(*talks, days=days)).unmet == []
    closed = room(busy=[{"start": f"{NEXT_DAY}T00:00", "end": f"{NEXT_DAY}T24:00"}])
    assert preview(small_brief(*talks[:3], days=TWO_DAYS, resources={"a": closed})).unmet == []


def test_groups_that_meet_at_once_have_no_substitutes():
    assert preview(stored("delay-keeps-leaders")).unmet == []


def test_activities_that_share_a_list_of_rooms_cannot_all_have_the_first():
    shared = talks(2, rooms=["a", "b"])
    assert given_up(shared, ["t1 09:00 a", "t2 09:00 b"]) == []
    assert given_up(shared, ["t1 09:00 a", "t2 10:00 b"]) == [
        "1 session is not in the first room listed: T2."
    ]


def test_groups_that_meet_at_once_make_their_day_no_longer():
    practice = {"id": "practice", "audience": "each_group", "simultaneous": True}
    plan = preview(small_brief({"id": "lesson"}, practice, days=TWO_DAYS, groups=4))
    assert ({each.date for each in plan.sessions}, plan.unmet) == ({DAY, NEXT_DAY}, [])


def test_a_short_list_that_is_served_first_is_pointed_out():
    people = [{"choices": ["x", "y", "z"]}] * 2 + [{"choices": ["x"]}]
    brief = choices(people, "xyz", max_size=1)
    brief["rounds"] = brief["rounds"][:1]
    assert preview(brief).warnings == [
        "1 person lists fewer than 2 choices, and a short list is served first. "
        "Set `min_choices` to 2 if that is unfair to the others."
    ]
    assert preview(brief | {"min_choices": 2}).warnings == []


def test_an_option_affects_no_more_people_than_attend(mnemo):
    event = Event(mnemo, small_brief(*talks(3, expected=8), participants=10, resources=ROOMS))
    event.release()
    event.patch({"days": {DAY: {"start": "13:00", "end": "17:00"}}})
    assert event.options()["repair"].people_affected == 10
