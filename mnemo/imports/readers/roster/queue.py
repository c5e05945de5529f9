"""The order in which the rows were sent in, which is the order of the waiting list."""

from collections.abc import Sequence
from datetime import UTC, datetime, time, timedelta
from itertools import pairwise

from mnemo.imports.readers.tables.remarks import Remarks, listed
from mnemo.imports.readers.tables.table import Column, Table
from mnemo.imports.readers.tables.times import When, read_when

UNDATED = datetime.max.replace(tzinfo=UTC)
"""A row with no date was typed in under the answers, and so comes after them."""


def is_a_date_or_time(cell: str) -> bool:
    return _is_dated(cell) or bool(read_when(cell).clocks)


def is_a_moment(cell: str) -> bool:
    """Whether a cell has a date and a time of day, as a date of birth has not."""
    return _is_dated(cell) and any(clock.minutes for clock in read_when(cell).clocks)


def _is_dated(cell: str) -> bool:
    return any(_moment(read_when(cell), day_first=each) for each in (True, False))


def would_reorder(column: Column) -> bool:
    """Whether the queue would differ from the rows if a column set it."""
    return all(times != sorted(times) for times in _readings(column.cells).values())


def read_times(table: Table, remarks: Remarks) -> list[datetime]:
    """When each row was sent in. Asks how to read 03/04 if the queue depends on it."""
    columns = table.having("registered")
    columns = [column for column in columns if column.priority == columns[0].priority]
    if not columns:
        return [UNDATED] * len(table.rows)
    # A ticket shop may give the date and the time in two columns.
    texts = [" ".join(cells).strip() for cells in zip(*(c.cells for c in columns), strict=True)]
    readings = _readings(texts)
    times, other = sorted(readings.values(), key=_implausibility)
    if times.count(UNDATED) * 2 > len(times):
        remarks.warn_of("unread_dates", columns=columns)
        return [UNDATED] * len(times)
    if _implausibility(times) == _implausibility(other) and _order(times) != _order(other):
        example = next(text for text, a, b in zip(texts, times, other, strict=True) if a != b)
        said = {"columns": listed(columns), "example": listed([example])}
        return readings[remarks.choose("date_order", list(readings), **said) or "day_first"]
    return times


def _readings(texts: Sequence[str]) -> dict[str, list[datetime]]:
    written = list(map(read_when, texts))
    return {
        name: [_moment(when, day_first=name == "day_first") or UNDATED for when in written]
        for name in ("day_first", "month_first")
    }


def _moment(when: When, *, day_first: bool) -> datetime | None:
    """A date with any time after it. Without a zone it is taken as UTC."""
    if not (day := when.day and when.day.date(day_first=day_first)):
        return None
    moment = datetime.combine(day, time(), when.zone or UTC)
    try:
        for clock in when.clocks[:1]:
            moment += timedelta(minutes=clock.minutes, seconds=clock.seconds)
        return moment.astimezone(UTC)
    except OverflowError:
        return None


def _implausibility(times: list[datetime]) -> tuple[int, bool]:
    """Score a reading of the dates: how many are invalid, and whether they are unsorted.

    3/10 is read the way that gives real dates, and then the way that leaves them sorted.
    """
    steps = list(pairwise(time for time in times if time != UNDATED))
    is_sorted = all(a <= b for a, b in steps) or all(a >= b for a, b in steps)
    return times.count(UNDATED), not is_sorted


def _order(times: list[datetime]) -> list[int]:
    return sorted(range(len(times)), key=times.__getitem__)
