"""Dates, times of day and zones as organisers write them."""

import re
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from importlib import resources
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator

from mnemo.common.validation import field_error, suggest

DAY_MINUTES = 24 * 60
FIRST_YEAR, LAST_YEAR = 1900, 2999
FULL_YEAR = f"a date with its year in full, from {FIRST_YEAR} to {LAST_YEAR}"
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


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
        raise field_error(
            "skipped_time", f"a time that exists: on {day} the clocks of {zone} skip it"
        )
    raise field_error("repeated_time", f"a time that occurs once: on {day} {zone} has it twice")


def instant(local: datetime, zone: str) -> int:
    """A local time as whole minutes since 1970 in UTC, which is how full plans count time."""
    return (local.replace(tzinfo=ZoneInfo(zone)) - _EPOCH) // timedelta(minutes=1)


def instant_on(day: str, minutes: int, zone: str) -> int:
    """The instant at `minutes` on the clock after a day's midnight; 1500 is 01:00 next day."""
    return instant(datetime.fromisoformat(day) + timedelta(minutes=minutes), zone)


def moment_of(minute: int) -> datetime:
    return _EPOCH + timedelta(minutes=minute)


def minutes_around(start: datetime, end: datetime) -> tuple[int, int]:
    """The whole minutes that cover a stretch of time."""
    minute = timedelta(minutes=1)
    return (start - _EPOCH) // minute, -((_EPOCH - end) // minute)


def local_time(minute: int, zone: str) -> str:
    """The inverse of `instant`, as YYYY-MM-DDTHH:MM."""
    return moment_of(minute).astimezone(ZoneInfo(zone)).isoformat()[:16]


def has_full_year(day: str) -> bool:
    return FIRST_YEAR <= int(day[:4]) <= LAST_YEAR


def _check_year(day: str) -> str:
    if not has_full_year(day):
        raise field_error("year", FULL_YEAR, min=FIRST_YEAR, max=LAST_YEAR)
    return day


def _check_local_time(value: object) -> str:
    form = r"([0-9]{4}-[0-9]{2}-[0-9]{2})[T ]([0-9]{2}:[0-9]{2})(:00)?"
    if isinstance(value, str) and (found := re.fullmatch(form, value)):
        day, clock = _check_date(found[1]), _check_closing_time(found[2])
        if not day.startswith(("1", "2")):  # a stored absence may start from the year 1000
            _check_year(day)
        return (datetime.fromisoformat(day) + timedelta(minutes=minutes_of(clock))).isoformat()[:16]
    raise field_error("local_time", "a local time as YYYY-MM-DDTHH:MM, such as 2027-03-15T09:00")


def _check_closing_time(value: object) -> str:
    return "24:00" if value == "24:00" else _check_clock(value)


def _check_date(value: object) -> str:
    if isinstance(value, str) and re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", value):
        try:
            return date.fromisoformat(value).isoformat()
        except ValueError:
            pass
    raise field_error("date", "a date that exists, as YYYY-MM-DD")


def _check_clock(value: object) -> str:
    if isinstance(value, str) and re.fullmatch(r"([01][0-9]|2[0-3]):[0-5][0-9]", value):
        return value
    raise field_error("time", "a 24-hour time as HH:MM, such as 09:30")


@cache
def zone_names() -> frozenset[str]:
    # The package's list, not the system's: a brief must be valid on every machine or on none.
    return frozenset((resources.files("tzdata") / "zones").read_text("utf-8").split())


def _check_zone(value: object) -> str:
    if isinstance(value, str) and value in zone_names():
        return value
    hint = suggest(value[:64], sorted(zone_names())) if isinstance(value, str) else ""
    raise field_error("timezone", f"an IANA time zone such as Europe/Paris{hint}")


Day = Annotated[str, BeforeValidator(_check_date)]
EventDate = Annotated[Day, AfterValidator(_check_year)]
Clock = Annotated[str, BeforeValidator(_check_clock)]
ClosingTime = Annotated[str, BeforeValidator(_check_closing_time)]
LocalTime = Annotated[str, BeforeValidator(_check_local_time)]
Zone = Annotated[str, BeforeValidator(_check_zone)]
