"""The order in which the rows were sent in, which is the order of the waiting list."""

from datetime import UTC, datetime
from itertools import pairwise

from mnemo.imports.readers.tables.cells import words
from mnemo.imports.readers.tables.dates import read_moment
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Table

UNDATED = datetime.max.replace(tzinfo=UTC)
"""A row with no date was typed in under the answers, and so comes after them."""

_FRENCH = words("horodateur horodatage heure inscription commande achat")


def read_times(table: Table, remarks: Remarks) -> list[datetime]:
    columns = table.having("registered")
    if not columns:
        return [UNDATED] * len(table.rows)
    # A ticket shop may give the date and the time in two columns.
    texts = [" ".join(cells).strip() for cells in zip(*(c.cells for c in columns), strict=True)]
    readings = {
        day_first: [read_moment(text, day_first=day_first) or UNDATED for text in texts]
        for day_first in (True, False)
    }
    is_french = any(words(column.header) & _FRENCH for column in columns)
    best, other = sorted(
        readings, key=lambda each: (*_implausibility(readings[each]), each != is_french)
    )
    times = readings[best]
    if times.count(UNDATED) * 2 > len(times):
        remarks.warn_of("unread_dates", columns=columns)
        return [UNDATED] * len(times)
    if _implausibility(times) == _implausibility(readings[other]) and _order(times) != _order(
        readings[other]
    ):
        remarks.warn_of("day_first" if best else "month_first", columns=columns)
    return times


def _implausibility(times: list[datetime]) -> tuple[int, bool]:
    """Score a reading of the dates: how many are invalid, and whether they are unsorted.

    3/10 is read the way that gives real dates, and then the way that leaves them sorted.
    """
    steps = list(pairwise(time for time in times if time != UNDATED))
    is_sorted = all(a <= b for a, b in steps) or all(a >= b for a, b in steps)
    return times.count(UNDATED), not is_sorted


def _order(times: list[datetime]) -> list[int]:
    return sorted(range(len(times)), key=times.__getitem__)
