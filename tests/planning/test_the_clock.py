"""By the real clock, what has not begun must hold, and what is over never changes."""

import pytest

from mnemo import VersionConflict
from tests.events import DAY, Event, away, room, small_brief
from tests.planning.test_shared_resources import person
from tests.support import SOURCES


@pytest.fixture
def at(set_time):
    return lambda clock, day=DAY: set_time(f"{day}T{clock}+01:00")


def course(mnemo, minutes, leaders=("lea",)):
    resources = {"lea": person(), "sam": person("Sam"), "a": room("A"), "b": room("B")}
    activity = {"id": "class", "minutes": minutes, "led_by": list(leaders), "rooms": ["a", "b"]}
    event = Event(mnemo, small_brief(activity, end="17:00", resources=resources))
    event.release()
    return event


def setting(preview):
    return [(s.start, s.end, s.room, *s.staff) for s in preview.sessions]


def test_a_future_as_of_cannot_hide_an_absence(mnemo):
    event = course(mnemo, 60, ["lea", "sam"])
    event.change("lea", away())
    preview = event.prepare(as_of=f"{DAY}T09:05")
    assert (preview.status, preview.as_of) == ("needs_decision", "2027-01-04T13:00")
    assert f"not as of {DAY}T09:05" in preview.warnings[0]
    for as_of in (f"{DAY}T09:05", "2027-03-20T09:00"):
        assert setting(event.prepare("repair", as_of=as_of)) == [("09:00", "10:00", "a", "sam")]
    assert event.standing().standing == "broken"


def test_a_future_as_of_keeps_the_earlier_sessions_that_hold(mnemo):
    activities = {"id": "a", "minutes": 30}, {"id": "b", "needs": ["lea"], "after": ["a"]}
    event = Event(mnemo, small_brief(*activities, resources={"lea": person()}, start="08:00"))
    event.release()
    event.change("lea", away("08:30", "09:00"))
    preview = event.prepare("repair", as_of=f"{DAY}T08:20")
    assert ([s.start for s in preview.sessions], preview.warnings) == (["08:00", "09:00"], [])


def test_a_past_as_of_cannot_rewrite_an_event_that_has_ended(mnemo, at):
    event = course(mnemo, 60, ["lea", "sam"])
    at("09:00", "2027-03-20")
    event.change("lea", away())
    event.change("a", {"name": "Renamed"})
    event.patch({"delays": [{"session": "class", "minutes": 20}], "participants": 4})
    for strategy in (None, "repair", "replan"):
        preview = event.prepare(strategy, as_of=f"{DAY}T08:00")
        assert (setting(preview), preview.changes) == ([("09:00", "10:00", "a", "lea")], [])
        assert (preview.resources["a"].name, preview.scheduled_participants) == ("A", 10)
        exported = mnemo.export_workshop(preview.plan_id)
        assert (exported.release, "Renamed" in exported.export_text) == (1, False)
    assert (mnemo.stats().releases, event.standing().standing) == (1, "finished")


def test_a_past_as_of_moves_nothing_that_is_over_and_nothing_into_the_past(mnemo, at):
    activities = {"id": "a", "needs": ["lea"]}, {"id": "b", "within": {"start": "11:00"}}
    event = Event(mnemo, small_brief(*activities, resources={"lea": person()}))
    event.release()
    at("10:30")
    event.change("lea", away("09:00", "10:00"))
    event.patch({"activities": {"b": {"within": None}}})
    assert [s.start for s in event.prepare("replan", as_of=f"{DAY}T08:00").sessions] == [
        "09:00",
        "10:30",
    ]


def test_a_running_session_must_hold_until_its_end(mnemo, at):
    event = course(mnemo, 480)
    at("09:30")
    event.change("lea", away("09:00", "09:20"))
    assert event.standing().standing == "outdated"
    event.change("lea", away("11:00", "17:00"))
    assert (event.standing().standing, event.prepare().status) == ("broken", "blocked")
    assert "Léa Roux is unavailable from 11:00 to 17:00" in event.prepare().reasons[0]

    event.patch({"activities": {"class": {"minutes": 120}}})
    assert setting(event.release("repair")["preview"]) == [("09:00", "11:00", "a", "lea")]
    assert event.standing().standing == "current"


@pytest.mark.parametrize(
    ("key", "patch", "repaired"),
    [
        ("lea", away("11:00", "17:00"), ("09:00", "17:00", "a", "sam")),
        ("a", {"capacity": 4}, ("09:00", "17:00", "b", "lea")),
    ],
)
def test_a_running_session_is_handed_over(mnemo, at, key, patch, repaired):
    event = course(mnemo, 480, ["lea", "sam"])
    at("09:30")
    event.change(key, patch)
    assert event.options()["repair"].sessions_changed == 1
    preview = event.release("repair")["preview"]
    assert (setting(preview), preview.notices != []) == ([repaired], True)
    assert event.standing().standing == "current"


def test_a_substitute_is_not_taken_from_another_running_session(mnemo, at):
    talks = (
        {"id": "a", "audience": "open", "led_by": ["lea", "sam"]},
        {"id": "b", "audience": "open", "led_by": ["sam"]},
    )
    event = Event(mnemo, small_brief(*talks, resources={"lea": person(), "sam": person("Sam")}))
    event.release()
    at("09:10")
    event.change("lea", away())
    assert setting(event.prepare("repair")) == [
        ("09:00", "10:00", None, "sam"),
        ("10:00", "11:00", None, "sam"),
    ]


@pytest.mark.parametrize(
    "patch",
    [
        {"resources": {"lea": away("09:00", "14:00")}},
        {"pins": [{"session": "class", "start": "14:00"}]},
        {"days": [{"date": DAY, "start": "14:00", "end": "17:00"}]},
    ],
)
def test_a_running_session_that_cannot_go_on_is_held_again(mnemo, at, patch):
    event = course(mnemo, 60)
    at("09:10")
    event.patch(patch)
    assert setting(event.release("repair")["preview"]) == [("14:00", "15:00", "a", "lea")]


def test_a_repair_of_a_running_session_lapses_when_it_ends(mnemo, at):
    event = course(mnemo, 60, ["lea", "sam"])
    at("09:30")
    event.change("lea", away("09:45", "17:00"))
    plan_id = event.prepare("repair").plan_id
    at("10:00")
    with pytest.raises(VersionConflict, match="begun or ended"):
        mnemo.export_workshop(plan_id)


def test_a_first_plan_for_today_starts_after_now(mnemo, at):
    at("14:02")
    event = Event(mnemo, small_brief({"id": "a"}, end="17:00"))
    preview = event.prepare()
    assert (preview.sessions[0].start, preview.warnings) == ("14:05", [])
    assert event.prepare(as_of=f"{DAY}T08:00").sessions[0].start == "09:00"
    at("14:06")
    with pytest.raises(VersionConflict, match="has begun"):
        mnemo.export_workshop(preview.plan_id)
    at("16:30")
    event.patch({"activities": {"a": {"within": {"end": "17:00"}}}})
    assert "nothing is planned before 16:30" in event.prepare().reasons[1]


def test_a_first_plan_leaves_in_the_past_what_the_brief_puts_there(mnemo, at):
    at("14:00")
    lunch = {"id": "lunch", "break": True, "within": {"start": "12:00", "end": "13:30"}}
    pins = [{"session": "hello", "start": "09:00"}]
    brief = small_brief({"id": "hello"}, lunch, {"id": "work"}, end="15:00", pins=pins)
    assert [s.start for s in Event(mnemo, brief).prepare().sessions] == ["09:00", "12:00", "14:00"]


def test_a_past_event_can_be_recorded_and_says_that_it_is_past(mnemo, at):
    at("09:00", "2027-04-01")
    preview = Event(mnemo, small_brief({"id": "a"})).prepare()
    assert (preview.sessions[0].start, "in the past" in preview.warnings[0]) == ("09:00", True)


def test_a_brief_derived_from_a_changed_fact_is_not_offered(mnemo):
    note = mnemo.remember("Head count", "Ten come.", SOURCES)
    stored = mnemo.remember("Open day", small_brief({"id": "a"}), SOURCES, based_on=[note])
    newer = mnemo.correct(note.memory_id, 1, "Twelve come.", SOURCES)
    preview = mnemo.prepare_workshop(stored.memory_id, 1)
    assert (preview.status, preview.plan_id) == ("blocked", None)
    assert preview.reasons[0] == "Head count went from version 1 to version 2."
    mnemo.correct(stored.memory_id, 1, None, SOURCES, patch={"participants": 12}, based_on=[newer])
    assert mnemo.export_workshop(mnemo.prepare_workshop(stored.memory_id, 2).plan_id).release == 1


def test_warnings_come_with_a_preview_that_needs_a_decision(mnemo):
    people = [{"id": f"p{n}", "name": f"Guest {n}", "choices": ["Clai"]} for n in range(3)]
    brief = small_brief(
        {"id": "clay", "audience": "choice", "max_size": 2},
        roster={"schema": "roster-v1", "people": people},
        rounds=[{"date": DAY, "start": "09:00"}],
    )
    preview = Event(mnemo, brief).prepare()
    assert (preview.status, "Clai" in preview.warnings[0]) == ("needs_decision", True)
