"""The reasons given when another event stands in the way."""

from dataclasses import replace

import pytest

from mnemo.common.progress import Control
from mnemo.describe.programme import Programme
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.event.facts import Taken
from mnemo.planner.checker import check_plan
from mnemo.planner.full import plan_full
from tests.events import DAY, room, small_brief
from tests.planner.situations import outcome, situation

NEXT_DAY = "2027-03-16"
ANA = {"ana": {"kind": "person", "name": "Ana"}}


def with_other_event(brief, field, key, start, end):
    where = situation(brief)
    period = Taken(*(where.facts.moment(*each.split()) for each in (start, end)), "Fair")
    return replace(where, facts=replace(where.facts, **{field: {key: [period]}}))


def codes(where):
    return [each.rule for each in plan_full(where, None, Control()).findings]


@pytest.mark.parametrize(("language", "all_day"), [("en", "all day"), ("fr", "toute la journée")])
def test_an_absence_that_fills_the_day_is_said_to_last_all_day(language, all_day):
    brief = small_brief({"id": "talk", "needs": ["ana"]}, resources=ANA)
    where = with_other_event(brief, "away", "ana", f"{DAY} 00:00", f"{NEXT_DAY} 00:00")
    of_a_release = check_plan(where, outcome(brief).chosen.plan)
    of_a_first_plan = plan_full(where, None, Control()).findings
    for findings in (of_a_release, of_a_first_plan):
        reason = Programme(Phrasebook(language), where.facts).reasons(findings)[-1]
        assert all_day in reason
        assert "00:00" not in reason


@pytest.mark.parametrize(
    ("dates", "end"), [([DAY], f"{DAY} 11:30"), ([DAY, NEXT_DAY], f"{NEXT_DAY} 23:00")]
)
def test_an_absence_of_part_of_a_day_or_of_several_days_keeps_its_times(dates, end):
    days = [{"date": date, "start": "09:00", "end": "12:00"} for date in dates]
    brief = small_brief({"id": "talk", "needs": ["ana"]}, resources=ANA) | {"days": days}
    where = with_other_event(brief, "away", "ana", f"{DAY} 00:00", end)
    assert codes(where) == ["never_free", "absent"]


def two_talks(**first):
    """They take 210 of the 240 minutes."""
    return small_brief(
        {"id": "one", "minutes": 105, "rooms": ["hall"], **first},
        {"id": "two", "minutes": 105, "rooms": ["lab"], "after": ["one"]},
        end="13:00",
        transition_minutes=0,
        resources={"hall": room(), "lab": room("Lab"), "attic": room("Attic")},
    )


def test_a_load_that_fits_is_no_reason_when_a_booking_is_named():
    where = with_other_event(two_talks(), "taken", "hall", f"{DAY} 09:00", f"{DAY} 10:00")
    assert codes(where) == ["no_fit", "booked"]


def test_a_booking_of_a_room_that_nothing_uses_does_not_hide_the_load():
    brief = two_talks(within={"start": "10:00"})
    brief["activities"][1] |= {"after": [], "within": {"start": "10:00"}}
    assert codes(situation(brief)) == ["no_fit", "day_load"]
    where = with_other_event(brief, "taken", "attic", f"{DAY} 09:00", f"{DAY} 10:00")
    assert "day_load" in codes(where)
