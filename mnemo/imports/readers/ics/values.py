"""Dates and times in an ICS line, read in spite of the slips that programs make around them."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from mnemo.model.calendar.rrule import DAY_SECONDS, FIRST_YEAR, LAST_YEAR

_USUAL = re.compile(r"20\d{6}T(?!24)\d{4}[0-5]\dZ?", re.ASCII)
_STAMP = re.compile(r"(\d{4})-?(\d\d-?\d\d)(?:T(\d{4})(\d\d)?)?(Z?)", re.ASCII)
_WITH_COLONS = re.compile(r"(\d{4}-?\d\d-?\d\d)[Tt ](\d\d):(\d\d)(?::(\d\d))?", re.ASCII)
_DATE = re.compile(r"((?:19|20)\d\d)-?(0[1-9]|1[0-2])-?(\d\d)", re.ASCII)
_MAX_PARAMETERS = 1000
_TZID = re.compile(r';\s*TZID=(?:"([^"]*)|(.*?)(?=;[A-Z-]{1,40}=|$))', re.IGNORECASE)


class Unreadable(Exception):
    """A value cannot be read. `cause` is a phrase's name, and `value` what the file says."""

    def __init__(self, cause: str, value: str) -> None:
        super().__init__(cause, value)
        self.cause, self.value = cause, value


class Stamp(NamedTuple):
    """A date or a time. One in doubt is its earliest, and may be `slack` seconds later."""

    local: datetime
    zone: str | None
    is_date: bool = False
    slack: int = 0

    def __str__(self) -> str:
        return self.local.isoformat()[: 10 if self.is_date else 19 if self.local.second else 16]


def split_line(line: str) -> tuple[str | None, list[str]]:
    """A line's TZID, and its values.

    A time has no colon, so the last one ends the parameters. That holds where a zone's name has a
    colon and no quotes, and where the closing quote has slipped past the time.
    """
    if line.count(":") > 1:
        line = _WITH_COLONS.sub(r"\1T\2\3\4", line)
    parameters, _, values = line.rpartition(":")
    values = values.replace(" ", "").strip('"\t').upper()
    return _tzid(parameters[:_MAX_PARAMETERS]), values.split(",")


def read_stamp(value: str, zone: str | None) -> Stamp:
    """Parse a date or a time.

    Years are brought within those that a plan can have: some programs write 9999 for never.
    """
    try:
        if _USUAL.fullmatch(value):
            return Stamp(datetime.fromisoformat(value[:15]), "UTC" if value[15:] else zone)
        if found := _STAMP.fullmatch(value):
            year, day, clock, seconds, utc = found.groups()
            year = str(min(max(int(year), FIRST_YEAR + 1), LAST_YEAR - 1))
            time = f"{clock or '0000'}{min(seconds or '00', '59')}"
            local = datetime.fromisoformat(f"{year}{day.replace('-', '')}")
            if time == "240000":
                local += timedelta(days=1)
            else:
                local = datetime.fromisoformat(f"{local:%Y%m%d}T{time}")
            return Stamp(local, "UTC" if utc else zone) if clock else Stamp(local, None, True)
    except ValueError:
        pass
    raise Unreadable("time", value)


def days_around(value: str) -> Stamp:
    """Cover an unreadable time: the day that it names, or else its month, plus a day each side."""
    if not (found := _DATE.match(value)):
        raise Unreadable("time", value)
    first, days = datetime.fromisoformat(f"{found[1]}-{found[2]}-01"), 31
    with suppress(ValueError):
        first, days = first.replace(day=int(found[3])), 1
    return Stamp(first - timedelta(days=1), None, slack=(days + 2) * DAY_SECONDS)


def plain_name(tzid: str) -> str:
    """Unescape and unquote a TZID: it is escaped where defined, and quoted where used."""
    return " ".join(tzid.replace("\\", "").strip('" \t').split())


@lru_cache(maxsize=256)
def _tzid(parameters: str) -> str | None:
    found = _TZID.search(parameters)
    return (plain_name(found[1] or found[2] or "") or None) if found else None
