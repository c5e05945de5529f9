"""Dates, times of day and zones as organisers write them."""

import re
from datetime import date, datetime, time, timedelta
from functools import cache
from importlib import resources
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator

from mnemo.records.validation import refuse, suggest


def minutes_of(clock: str) -> int:
    return int(clock[:2]) * 60 + int(clock[3:])


def clock_of(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def utc_offset(day: str, clock: str, zone: str) -> timedelta | None:
    """The one offset of a local time. Refuses a time that a clock change skips or repeats."""
    local = datetime.combine(date.fromisoformat(day), time.fromisoformat(clock), ZoneInfo(zone))
    before, after = local.utcoffset(), local.replace(fold=1).utcoffset()
    if before == after:
        return before
    if before is not None and after is not None and before < after:
        raise refuse("skipped_time", f"a time that exists: on {day} the clocks of {zone} skip it")
    raise refuse("repeated_time", f"a time that occurs once: on {day} {zone} has it twice")


def _check_date(value: object) -> str:
    if isinstance(value, str) and re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", value):
        try:
            return date.fromisoformat(value).isoformat()
        except ValueError:
            pass
    raise refuse("date", "a date that exists, as YYYY-MM-DD")


def _check_clock(value: object) -> str:
    if isinstance(value, str) and re.fullmatch(r"([01][0-9]|2[0-3]):[0-5][0-9]", value):
        return value
    raise refuse("time", "a 24-hour time as HH:MM, such as 09:30")


@cache
def _zone_names() -> frozenset[str]:
    # The package's list, not the system's: a brief must be valid on every machine or on none.
    return frozenset((resources.files("tzdata") / "zones").read_text("utf-8").split())


def _check_zone(value: object) -> str:
    if isinstance(value, str) and value in _zone_names():
        return value
    hint = suggest(value[:64], sorted(_zone_names())) if isinstance(value, str) else ""
    raise refuse("timezone", f"an IANA time zone such as Europe/Paris{hint}")


Day = Annotated[str, BeforeValidator(_check_date)]
Clock = Annotated[str, BeforeValidator(_check_clock)]
Zone = Annotated[str, BeforeValidator(_check_zone)]
