"""When someone or something is busy, as a calendar says it: times and rules, and no titles."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import islice
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from mnemo.common.times import zone_names
from mnemo.common.validation import (
    FAIL_FAST,
    PROBLEMS_SHOWN,
    Between,
    Input,
    Problem,
    Text,
    field_error,
    problem,
    sized,
)
from mnemo.model.calendar.rrule import (
    DAY_SECONDS,
    FIRST_YEAR,
    LAST_YEAR,
    MAX_STARTS_A_DAY,
    parse_rule,
)

CALENDAR_SCHEMA = "calendar-v1"
MAX_DAYS = 500_000
MAX_SHIFT = 366 * DAY_SECONDS
MAX_CHANGES = 500
MAX_ZONES = 1000
MAX_RULES = 10

_MOMENT = re.compile(r"\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d)?)?", re.ASCII)
_LENGTH = re.compile(
    r"P(?=.)(?:(\d{1,9})W)?(?:(\d{1,9})D)?(?:T(?:(\d{1,9})H)?(?:(\d{1,9})M)?(?:(\d{1,9})S)?)?"
)


class Length(NamedTuple):
    """A duration. A day ends at the same time on the clock, whatever it does; seconds are exact."""

    days: int = 0
    seconds: int = 0

    @classmethod
    def parse(cls, text: str) -> "Length":
        if not (found := _LENGTH.fullmatch(text)):
            raise ValueError(text)
        weeks, days, hours, minutes, seconds = (int(part or 0) for part in found.groups())
        return cls(7 * weeks + days, 3600 * hours + 60 * minutes + seconds)

    @property
    def nominal(self) -> timedelta:
        return timedelta(self.days, self.seconds)

    def __str__(self) -> str:
        minutes, seconds = divmod(self.seconds, 60)
        parts = zip((*divmod(minutes, 60), seconds), "HMS", strict=True)
        time = "".join(f"{number}{unit}" for number, unit in parts if number)
        days = f"{self.days}D" if self.days else ""
        return f"P{days}T{time}" if time else f"P{days}"


def _check_moment(value: object) -> str:
    if isinstance(value, str) and _MOMENT.fullmatch(value):
        with suppress(ValueError):
            if FIRST_YEAR <= datetime.fromisoformat(value).year <= LAST_YEAR:
                return value
    raise field_error("local_time", "a local time as YYYY-MM-DDTHH:MM, or a date")


def _check_length(value: object) -> str:
    if isinstance(value, str):
        with suppress(ValueError, OverflowError):
            if timedelta(0) < Length.parse(value).nominal <= timedelta(MAX_DAYS):
                return value
    raise field_error("unsupported", "a length such as PT1H30M or P2D")


def _check_rule(value: object) -> str:
    try:
        rule = parse_rule(value if isinstance(value, str) else "")
    except ValueError:
        raise field_error("unsupported", "a repeat rule such as FREQ=WEEKLY;BYDAY=TU") from None
    if rule.starts_a_day > MAX_STARTS_A_DAY:
        expected = f"a rule that repeats at most {MAX_STARTS_A_DAY} times a day"
        raise field_error("too_large", expected, max=MAX_STARTS_A_DAY)
    return str(value)


Moment = Annotated[str, BeforeValidator(_check_moment)]
Moments = Annotated[list[Moment], FAIL_FAST]
RuleText = Annotated[str, BeforeValidator(_check_rule)]
Offset = Annotated[int, Between(1 - DAY_SECONDS, DAY_SECONDS - 1)]


class Events(Input):
    """Events that differ only in their start. With no `zone`, they are in the resource's.

    A date in `skipped` skips that whole day. Where "this and all later events" were edited, each
    part of the series keeps the starts from `since` and `before`, moved by `shift` seconds.
    """

    zone: Annotated[str, Text(64)] | None = None
    length: Annotated[str, BeforeValidator(_check_length)] = Field(description="Such as PT1H30M.")
    starts: Moments = Field(description="Local times, or dates for whole days.")
    rule: RuleText | None = None
    skipped: Moments | None = None
    skipped_rules: Annotated[list[RuleText], FAIL_FAST, sized(0, MAX_RULES)] = []
    since: Moment | None = None
    before: Moment | None = None
    shift: Annotated[int, Between(-MAX_SHIFT, MAX_SHIFT)] = 0


class BusyEvents(Events):
    """Events that are busy, apart from the times that are `available`."""

    available: Annotated[list[Events], FAIL_FAST] = []


class ClockChange(Input):
    """At each start, and at each repeat of the first, the offset from UTC changes (in seconds)."""

    starts: Annotated[Moments, sized(1, MAX_CHANGES)]
    rule: RuleText | None = None
    offset_from: Offset
    offset_to: Offset


ClockChanges = Annotated[list[ClockChange], FAIL_FAST, sized(1, MAX_CHANGES)]


class Calendar(Input):
    """A stored calendar of busy times.

    `zones` defines those that have no IANA name.

    `unread` counts events that were left out. They may fall at any time, so every time is busy.
    """

    schema_name: Literal["calendar-v1"] = Field(alias="schema")
    events: Annotated[list[BusyEvents], FAIL_FAST] = Field(
        description="import_file makes them from an ICS file."
    )
    zones: Annotated[dict[str, ClockChanges], sized(0, MAX_ZONES)] = {}
    unread: Annotated[int, Between(0, 10**9)] = 0

    def problems(self) -> list[Problem]:
        known = {None, *zone_names(), *self.zones}
        found = (
            problem(f"events[{index}].zone", each.zone, "timezone", "an IANA zone, or one of zones")
            for index, events in enumerate(self.events)
            for each in (events, *events.available)
            if each.zone not in known
        )
        return list(islice(found, PROBLEMS_SHOWN))
