"""Repeat rules: the same starts as dateutil's own walk, for a bounded amount of work."""

from datetime import UTC, datetime, timedelta

import pytest
from dateutil.rrule import rrulestr
from hypothesis import given, settings
from hypothesis import strategies as st

from mnemo import InvalidInput, LimitExceeded
from mnemo.model.calendar import recurrence
from mnemo.model.calendar.busy import busy_times
from mnemo.model.calendar.calendar import Calendar
from mnemo.model.calendar.recurrence import Expander
from mnemo.model.calendar.rrule import parse_rule

RULES = [
    "FREQ=DAILY",
    "FREQ=DAILY;BYDAY=MO,TU,WE,TH,FR;BYHOUR=9,14;BYMINUTE=0,30",
    "FREQ=DAILY;BYMONTH=1,7;BYHOUR=8,12,16;BYSETPOS=-1",
    "FREQ=WEEKLY",
    "FREQ=WEEKLY;BYDAY=TU,SU",
    "FREQ=WEEKLY;BYDAY=TU,SU;WKST=SU",
    "FREQ=WEEKLY;BYDAY=MO,WE,FR;BYSETPOS=-1",
    "FREQ=MONTHLY",
    "FREQ=MONTHLY;BYDAY=1MO,-2FR,5SU",
    "FREQ=MONTHLY;BYMONTHDAY=15,-1",
    "FREQ=MONTHLY;BYDAY=FR;BYMONTHDAY=13",
    "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=2,-1",
    "FREQ=YEARLY",
    "FREQ=YEARLY;BYMONTH=3,10;BYDAY=-1SU",
    "FREQ=YEARLY;BYMONTH=11;BYDAY=TH;BYSETPOS=4",
    "FREQ=YEARLY;BYDAY=20MO",
    "FREQ=YEARLY;BYMONTHDAY=1",
    "FREQ=YEARLY;BYWEEKNO=1,20,-1;BYDAY=MO,SU",
    "FREQ=YEARLY;BYYEARDAY=1,100,-1",
    "FREQ=HOURLY;BYDAY=SA;BYMINUTE=15,45",
    "FREQ=HOURLY;BYHOUR=9,10,11,12",
]


def at(text):
    return datetime.fromisoformat(text)


@pytest.mark.parametrize("text", RULES)
@settings(max_examples=12)
@given(
    seed=st.datetimes(at("2023-01-01"), at("2027-01-01")),
    interval=st.sampled_from([1, 2, 3]),
    count=st.sampled_from(["", ";COUNT=7", ";COUNT=200"]),
    later=st.integers(-5, 400),
)
def test_any_stretch_has_the_starts_of_a_walk_from_the_first(text, seed, interval, count, later):
    first = rrulestr(text, dtstart=seed.replace(microsecond=0))[0]
    text += f";INTERVAL={interval}{count}"
    since = first + timedelta(days=later)
    before = since + timedelta(days=30 if "HOURLY" in text or "DAILY" in text else 800)
    walked = [s for s in rrulestr(text, dtstart=first).between(since, before, True) if s < before]
    assert list(Expander().starts(parse_rule(text), first, since, before)) == walked


def test_plain_and_numbered_weekdays_add_up():
    rule, first = parse_rule("FREQ=MONTHLY;BYDAY=MO,1FR"), at("2027-02-01")
    found = Expander().starts(rule, first, first, at("2027-03-01"))
    assert [start.day for start in found] == [1, 5, 8, 15, 22]


def busy_in_april(**events):
    fields = {"length": "PT1M", "starts": ["1700-01-01T09:00"]} | events
    calendar = Calendar.parse({"schema": "calendar-v1", "events": [fields]})
    return busy_times(calendar, "UTC", *(datetime(2027, m, 1, tzinfo=UTC) for m in (4, 5)))


@pytest.mark.parametrize(
    ("rule", "count"),
    [
        ("FREQ=DAILY", 30),
        ("FREQ=MINUTELY;INTERVAL=15", 30 * 96),
        ("FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30", 0),
        ("FREQ=HOURLY;BYSETPOS=2", 0),
        ("FREQ=YEARLY;INTERVAL=2000000000", 0),
    ],
)
def test_the_work_depends_on_the_days_asked_and_not_on_the_rules_age(monkeypatch, rule, count):
    monkeypatch.setattr(recurrence, "MAX_STEPS", 20_000)
    assert len(busy_in_april(rule=rule)) == count


@pytest.mark.parametrize(
    "events",
    [
        {"rule": "FREQ=HOURLY;COUNT=2000000000"},
        {"rule": "FREQ=HOURLY;BYSETPOS=2;COUNT=2"},
        {"rule": "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30;COUNT=2"},
        {"rule": "FREQ=DAILY", "length": "P400000D"},
        {"rule": "FREQ=DAILY", "starts": ["2027-01-01T09:00"] * 1000},
    ],
)
def test_whatever_must_be_walked_stops_at_the_limit(monkeypatch, events):
    monkeypatch.setattr(recurrence, "MAX_STEPS", 20_000)
    with pytest.raises(LimitExceeded, match="steps"):
        busy_in_april(**events)


@pytest.mark.parametrize(
    "rule",
    ["", "BYDAY=MO", "FREQ=DAILY;FREQ=DAILY", "FREQ=MONTHLY;BYDAY=9MO", "FREQ=DAILY;BYMONTHDAY=0"],
)
def test_a_calendar_written_by_hand_is_held_to_the_same_rules(rule):
    with pytest.raises(InvalidInput, match=r"events\[0\].rule"):
        busy_in_april(rule=rule)
    with pytest.raises(LimitExceeded, match="96 times a day"):
        busy_in_april(rule="FREQ=SECONDLY")
