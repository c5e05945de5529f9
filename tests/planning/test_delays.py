"""A delay pushes what follows it, rounds included, and changes nothing else."""

import pytest

from tests.events import DAY, Event, away, room, small_brief
from tests.planner.test_causes import stored
from tests.planning.test_edits import changed


def starts(preview):
    return {session.id: session.start for session in preview.sessions if session.round}


@pytest.fixture
def school(mnemo):
    """Hello from 09:00 to 09:30, then rounds of an hour at 09:30 and 10:40. It ends at noon."""
    choices = ({"id": id_, "audience": "choice", "max_size": 5} for id_ in ("clay", "chess"))
    rounds = [{"date": DAY, "start": start} for start in ("09:30", "10:40")]
    rooms = {key: room(key) for key in "abc"}
    brief = small_brief({"id": "hello", "minutes": 30}, *choices, rounds=rounds, resources=rooms)
    event = Event(mnemo, brief)
    event.release()
    return event


def test_a_shift_pushes_each_round_by_the_least_and_says_so(school, set_time):
    set_time(f"{DAY}T09:25+01:00")
    school.patch({"delays": [{"session": "hello", "minutes": 15}]})
    assert school.options()["shift"].reasons == [
        "Round 1 is set for 09:30, and the delay moves it to 09:45.",
        "Round 2 is set for 10:40, and the delay moves it to 10:45.",
    ]
    pushed = {"clay/1": "09:45", "chess/1": "09:45", "clay/2": "10:45", "chess/2": "10:45"}
    shifted = school.release("shift")
    assert starts(shifted["preview"]) == pushed
    assert not [n for n in shifted["notices"] if n["audience"].startswith("person:")]
    assert school.standing().standing == "current"
    assert not changed(school.prepare())

    school.change(shifted["by_id"]["clay/2"]["room"], away("10:45", "12:00"))
    assert starts(school.release("repair")["preview"]) == pushed

    set_time(f"{DAY}T10:40+01:00")
    school.patch({"delays": {"add": [{"session": "clay/1", "minutes": 10}]}})
    assert starts(school.release("shift")["preview"])["chess/2"] == "10:55"

    school.patch({"rounds": [{"date": DAY, "start": start} for start in ("09:30", "11:00")]})
    assert starts(school.release()["preview"]) == pushed | {"clay/2": "11:00", "chess/2": "11:00"}


def test_a_round_that_the_day_has_no_room_for_is_offered_with_a_later_end(school, set_time):
    set_time(f"{DAY}T09:25+01:00")
    school.patch({"delays": [{"session": "hello", "minutes": 40}]})
    options = school.options()
    assert not options["shift"].feasible
    assert options["shift+extend"].extra_minutes == 10
    assert starts(school.release("shift+extend")["preview"])["clay/2"] == "11:10"


@pytest.mark.parametrize(
    ("now", "expected"), [("09:26", {"09:30", "10:40"}), ("09:35", {"09:45", "10:45"})]
)
def test_a_delay_that_is_taken_back_returns_the_rounds_if_it_can(school, set_time, now, expected):
    set_time(f"{DAY}T09:25+01:00")
    school.patch({"delays": [{"session": "hello", "minutes": 15}]})
    school.release("shift")
    set_time(f"{DAY}T{now}+01:00")
    school.patch({"delays": None})
    assert set(starts(school.release()["preview"]).values()) == expected


def test_a_pin_returns_to_its_time_when_the_delay_is_taken_back(mnemo):
    pins = [{"session": "a", "start": "09:00"}, {"session": "b", "start": "10:00"}]
    day = Event(mnemo, small_brief({"id": "a"}, {"id": "b"}, pins=pins))
    day.release()
    day.patch({"delays": [{"session": "a", "minutes": 10}]})
    assert day.release("shift")["by_id"]["b"]["start"] == "10:10"
    day.patch({"delays": None})
    back = day.release()
    assert (back["by_id"]["b"]["start"], back["preview"].warnings) == ("10:00", [])


def test_an_activity_that_has_run_is_not_said_never_to_run(school, set_time):
    set_time(f"{DAY}T10:20+01:00")
    school.patch({"activities": {"clay": {"within": {"end": "10:30"}}}})
    assert not [warning for warning in school.prepare().warnings if "never" in warning]


def test_after_a_delay_every_leader_keeps_their_group(mnemo):
    day = Event(mnemo, stored("delay-keeps-leaders"))
    before = day.release()["preview"].sessions
    day.patch({"delays": [{"session": "live-coding-demo", "minutes": 20}]})
    after = day.prepare("repair", as_of="2027-03-18T14:30").sessions
    assert {s.id: (s.staff, s.room) for s in after} == {s.id: (s.staff, s.room) for s in before}
    assert after[-1].start == "16:20"


@pytest.mark.parametrize("now", ["08:00", "09:50"])
@pytest.mark.parametrize(
    ("late", "expected"),
    [
        ("first", ["10:15", "11:15", "11:30"]),
        ("second", ["10:00", "11:15", "11:30"]),
        ("lab", ["10:00", "11:00", "11:15"]),
    ],
)
def test_an_open_break_moves_with_the_talks_that_stop_for_it(mnemo, set_time, now, late, expected):
    programme = {
        "first": ("09:00", {"rooms": ["hall"]}),
        "second": ("10:00", {"rooms": ["hall"]}),
        "coffee": ("11:00", {"break": True, "minutes": 15}),
        "third": ("11:15", {"rooms": ["hall"]}),
        "lab": ("09:15", {"rooms": ["lab"]}),
        "long": ("10:15", {"rooms": ["lab"], "minutes": 120}),
    }
    talks = ({"id": id_, "audience": "open"} | own for id_, (_, own) in programme.items())
    pins = [{"session": id_, "start": start} for id_, (start, _) in programme.items()]
    rooms = {key: room(key) for key in ("hall", "lab")}
    day = Event(mnemo, small_brief(*talks, end="14:00", pins=pins, resources=rooms))
    day.release()
    set_time(f"{DAY}T{now}+01:00")
    day.patch({"delays": [{"session": late, "minutes": 15}]})
    after = day.release("shift")["by_id"]
    assert [after[id_]["start"] for id_ in ("second", "coffee", "third")] == expected
    assert after["long"]["start"] == ("10:30" if late == "lab" else "10:15")


def test_a_talk_that_runs_into_an_open_break_is_a_choice(mnemo):
    talk, coffee = {"id": "talk", "audience": "open"}, {"id": "tea", "audience": "open"}
    pins = [{"session": "talk", "start": "09:00"}, {"session": "tea", "start": "10:00"}]
    day = Event(mnemo, small_brief(talk, coffee | {"break": True}, pins=pins))
    day.release()
    day.patch({"delays": [{"session": "talk", "minutes": 10}]})
    assert "Talk runs into Tea, at 10:00, by 10 minutes" in day.prepare().reasons[1]
    assert day.options()["shift"].moved_pins == ("tea",)
    assert day.release("repair")["by_id"]["tea"]["start"] == "10:00"
    assert not changed(day.prepare())
