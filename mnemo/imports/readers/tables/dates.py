"""Dates and times as forms and spreadsheets write them, in French or English."""

import re
from datetime import UTC, datetime, timedelta

from mnemo.imports.readers.tables.cells import fold

# How each month's name starts. "Mardi" is a day.
_MONTHS = "jan fe[bv] mar(?!di) a[pv]r ma[iy] jui?n jui?l aug|aou sep oct nov dec"
_MONTH_NAME = re.compile("|".join(rf"\b({start})" for start in _MONTHS.split()))
_NUMERIC = re.compile(r"(?<![\d:])(\d{1,4})[/.-](\d{1,2})[/.-](\d{1,4})(?![\d:])")
_CLOCK = re.compile(
    r"(?<!\d)(\d{1,2})(?: ?[:h] ?(\d\d)?(?::(\d\d)(?:[.,]\d+)?)?|\.(\d\d)|(?= ?[ap]\.?m))"
    r"(?: ?([ap])\.?m\b\.?)?",
    re.IGNORECASE,
)
_OFFSET = re.compile(r" ?(?:GMT|UTC)?([+−-])(\d{1,2}):?(\d\d)?$", re.IGNORECASE)
_SERIAL = re.compile(r"([3-6]\d{4}(?:[.,]\d+)?)(?: |$)")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)


def read_moment(text: str, *, day_first: bool) -> datetime | None:
    """A date with any time after it. Without an offset it is taken as UTC."""
    text = text[:80]
    if serial := _SERIAL.match(text):
        days, clocks = float(serial[1].replace(",", ".")), read_clocks(text[serial.end() :])
        return _SPREADSHEET_EPOCH + timedelta(days=days, minutes=sum(clocks[:1]))
    numeric = _NUMERIC.search(text)
    rest = text[numeric.end() :] if numeric else text
    clock = _CLOCK.search(rest)
    try:
        if numeric:
            year, month, day = _in_order(numeric, day_first)
        else:
            year, month, day = _in_words(rest[: clock.start()] if clock else rest)
        moment = datetime(year, month, day, tzinfo=UTC)
        if clock is None:
            return moment
        moment += timedelta(minutes=_minutes(clock), seconds=int(clock[3] or 0))
        if offset := _OFFSET.match(rest, clock.end()):
            ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
            moment -= ahead if offset[1] == "+" else -ahead
    except (ValueError, OverflowError):
        return None
    return moment


def read_clocks(text: str) -> list[int]:
    """The times of day in a cell such as `9h30 - 10h`, in minutes since midnight."""
    clocks = list(_CLOCK.finditer(_NUMERIC.sub(" ", text[:80])))
    if any(int(c[1]) > 24 or int(c[2] or c[4] or 0) > 59 for c in clocks):
        return []
    minutes = [_minutes(clock) for clock in clocks]
    # In "1:30-2:15 pm", the afternoon is said once.
    if len(clocks) == 2 and not clocks[0][5] and clocks[1][5] and minutes[0] + 720 < minutes[1]:
        minutes[0] += 720
    return minutes


def _minutes(clock: re.Match[str]) -> int:
    hour = int(clock[1])
    if clock[5]:
        hour = hour % 12 + (12 if clock[5].lower() == "p" else 0)
    return hour * 60 + int(clock[2] or clock[4] or 0)


def _in_order(found: re.Match[str], day_first: bool) -> tuple[int, int, int]:
    first, second, third = map(int, found.groups())
    if len(found[1]) == 4:
        return first, second, third
    year = _full_year(third)
    return (year, second, first) if day_first else (year, first, second)


def _full_year(year: int) -> int:
    return year + 2000 if year < 100 else year


def _in_words(text: str) -> tuple[int, int, int]:
    months = [name.lastindex for name in _MONTH_NAME.finditer(fold(text)) if name.lastindex]
    first, second = map(int, re.findall(r"\d+", text))
    if not months:
        raise ValueError("no month")
    day, year = (second, first) if first > 31 else (first, second)
    # The last, since "mar. 6 avr." is a Tuesday in April.
    return _full_year(year), months[-1], day
