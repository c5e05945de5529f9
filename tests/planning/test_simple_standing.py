"""The checker of full plans also judges those of a simple brief."""

import pytest

from mnemo import Mnemo, VersionConflict
from tests.clock import set_time  # noqa: F401
from tests.events import DAY, Event
from tests.planning.test_the_clock import at  # noqa: F401
from tests.support import brief

pytestmark = pytest.mark.sqlite_only


def released(mnemo, strategy, **fields):
    event = Event(mnemo, brief(event_date=DAY, capacity=6, **fields))
    mnemo.export_workshop(event.prepare(strategy).plan_id)
    return event


def sessions(preview):
    return [(each.start, each.end, each.participants) for each in preview.sessions]


@pytest.mark.parametrize(
    ("strategy", "patch", "reason"),
    [
        ("limit", {"capacity": 2}, "The room has 2 seats; 6 are due at Planning workshop."),
        ("split", {"capacity": 5}, "The room has 5 seats; 6 are due at"),
        ("split", {"participants": 13}, "The room has 6 seats; 7 are due at"),
        ("split", {"end": "11:30"}, "The day runs from 10:00 to 11:30"),
        ("split", {"transition_minutes": 20}, "must end 20 minutes before"),
        ("limit", {"session_minutes": 50}, "The brief gives 50 minutes"),
        ("limit", {"start": "09:00"}, "The brief no longer gives the sessions"),
        ("limit", {"event_date": "2027-03-16"}, "15 March 2027 is no longer a day of the event"),
        ("limit", {"timezone": "Europe/London"}, "The day runs from 10:00 to 12:00"),
        ("limit", {"participants": 20}, None),
        ("limit", {"capacity": 8}, None),
        ("split", {"participants": 11}, None),
        ("split", {"end": "13:00"}, None),
    ],
)
def test_a_release_is_broken_exactly_when_it_no_longer_fits(mnemo, strategy, patch, reason):
    [plan] = released(mnemo, strategy).patch(patch).affected_plans
    assert plan.standing == ("broken" if reason else "outdated")
    assert (reason or "went from version 1") in plan.reasons[0]


def test_a_first_plan_for_today_starts_after_now(mnemo, at):  # noqa: F811
    at("14:02")
    event = Event(mnemo, brief(event_date=DAY, start="09:00", end="15:30", capacity=6))
    assert sessions(event.prepare("limit")) == [("14:05", "14:50", 6)]
    assert event.prepare("split").reasons == [
        "This takes 105 minutes for 2 sessions, and 14:05–15:30 leaves 85 minutes."
    ]
    mnemo.export_workshop(event.prepare("limit").plan_id)
    assert event.standing().standing == "current"


def test_on_the_day_what_is_over_stays_and_the_rest_is_planned_again(mnemo, at):  # noqa: F811
    event = released(mnemo, "split", end="14:00")
    at("10:50")
    assert mnemo.export_workshop(event.prepare("split").plan_id).release == 1
    event.patch({"capacity": 4})
    assert sessions(event.prepare("split")) == [
        ("10:00", "10:45", 6),
        ("11:00", "11:45", 4),
        ("12:00", "12:45", 2),
    ]
    limited = event.prepare("limit")
    assert (sessions(limited), limited.waitlisted_participants) == ([("10:00", "10:45", 6)], 6)


def test_a_running_session_is_judged(mnemo, at):  # noqa: F811
    event = released(mnemo, "limit")
    at("10:10")
    event.patch({"session_minutes": 60})
    assert sessions(event.prepare("limit")) == [("10:00", "11:00", 6)]
    [plan] = event.patch({"capacity": 2}).affected_plans
    assert plan.standing == "broken"
    assert sessions(event.prepare("limit")) == [("10:10", "11:10", 2)]


def test_a_workshop_that_is_over_keeps_its_plan(mnemo, at):  # noqa: F811
    event = released(mnemo, "split")
    at("18:00")
    event.patch({"capacity": 2, "title": "Renamed"})
    preview = event.prepare()
    assert (preview.inputs.title, preview.notices) == ("Planning workshop", [])
    assert sessions(preview) == [("10:00", "10:45", 6), ("11:00", "11:45", 6)]
    assert mnemo.export_workshop(preview.plan_id).release == 1


def test_a_plan_does_not_replace_a_release_that_it_never_saw(mnemo, db):
    event = Event(mnemo, brief(event_date=DAY, capacity=6))
    mine = event.prepare("split").plan_id
    with Mnemo(db) as colleague:
        theirs = colleague.export_workshop(colleague.prepare_workshop(event.id, 1, "limit").plan_id)
    with pytest.raises(VersionConflict) as refused:
        mnemo.export_workshop(mine)
    assert refused.value.details["released"] == theirs.decision_id
    assert event.prepare("split").notices != []
