"""Settling which date "Day 2", "Tuesday" or 03/04 is."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal

from mnemo.common.times import DAY_MINUTES, FIRST_YEAR, LAST_YEAR
from mnemo.imports.readers.agenda.event import Event
from mnemo.imports.readers.agenda.item import Item
from mnemo.imports.readers.tables.remarks import Remarks, listed
from mnemo.imports.readers.tables.times import Day
from mnemo.imports.readers.tables.unreadable import Unreadable

SMALL_HOURS = 5 * 60


def settle_days(items: list[Item], event: Event, source: str, remarks: Remarks) -> None:
    """Give each item with a day its `day_number` and, where it can be known, its `date`.

    `source` names the column that the days are in.
    """
    written = list(dict.fromkeys(item.day for item in items if item.day))
    days = [date.fromisoformat(each) for each in event.days] or _days_given(written, remarks)
    day_first = _is_day_first(written, days, source, remarks)
    numbers: dict[object, int] = {}
    last = None
    for item in items:
        if item.day is None:
            continue
        found = _date_of(item.day, days, last, day_first=day_first)
        if found is None and item.day.month and (days or item.day.year):
            raise Unreadable("no_such_date", row=item.row)
        if found is None and days and not _is_every_day(item.day, days):
            raise Unreadable(
                "not_an_events_day",
                row=item.row,
                days=listed(remarks.say.date(each.isoformat()) for each in days),
            )
        if found and not FIRST_YEAR <= found.year <= LAST_YEAR:
            raise Unreadable("odd_year", row=item.row, year=found.year)
        item.date, last = found.isoformat() if found else None, found or last
        item.day_number = numbers.setdefault(found or item.day, len(numbers) + 1)
    if written and not days and any(item.day and not item.date for item in items):
        remarks.warn("days_unknown")


def _days_given(written: list[Day], remarks: Remarks) -> list[date]:
    """With no event, "Day 2" and "Tuesday" count from the answer `first_day`, if there is one."""
    if not written or any(day.month for day in written):
        return []
    first = remarks.date_given("first_day")
    return [first + timedelta(days=n) for n in range(366)] if first else []


def move_to_the_event(items: list[Item], event: Event, remarks: Remarks) -> None:
    """Ask what to do if the file has dates that the event does not, and do it."""
    for item in items:
        if item.date and item.date not in event.days and item.start is not None:
            eve = str(date.fromisoformat(item.date) - timedelta(days=1))
            if item.start < SMALL_HOURS and eve in event.days:
                item.date, item.start = eve, item.start + DAY_MINUTES
    dates = sorted({item.date for item in items if item.date})
    if not event.days or set(dates) <= event.days.keys():
        return
    answers: list[Literal["file_days", "event_days"]] = ["file_days", "event_days"]
    said = {"dates": _in_words(dates, remarks), "days": _in_words(list(event.days), remarks)}
    answer = remarks.choose("other_days", answers[: 1 + (len(dates) <= len(event.days))], **said)
    if answer == "event_days":
        moved = dict(zip(dates, event.days, strict=False))
        for item in items:
            item.date = item.date and moved[item.date]


def _in_words(dates: list[str], remarks: Remarks) -> str:
    return " – ".join(dict.fromkeys(map(remarks.say.date, (dates[0], dates[-1]))))


def _is_day_first(written: list[Day], days: list[date], source: str, remarks: Remarks) -> bool:
    """The whole file is read one way: that which gives real dates, or else the event's."""

    def readings(day_first: bool) -> list[date | None]:
        return [_date_of(day, days, None, day_first=day_first) for day in swappable]

    def fit(day_first: bool) -> tuple[int, ...]:
        pairs = [(w, d) for w, d in zip(swappable, readings(day_first), strict=True) if d]
        weekdays = sum(day.weekday == found.weekday() for day, found in pairs)
        return len(pairs), weekdays, sum(found in days for _, found in pairs)

    swappable = [day for day in written if day.may_swap]
    if readings(True) == readings(False) or fit(True) != fit(False):
        return fit(True) >= fit(False)
    doubtful = next(day for day in swappable if day.day != day.month)
    example = "/".join(f"{part:02}" for part in doubtful[:3] if part)
    orders = ["day_first", "month_first"]
    return remarks.choose("date_order", orders, columns=source, example=example) != "month_first"


def _date_of(day: Day, days: Sequence[date], last: date | None, *, day_first: bool) -> date | None:
    """`last` is the date of the row above: a weekday is the next one from there."""
    if day.month:
        years = dict.fromkeys(each.year for each in days) or [None]
        found = [each for year in years if (each := day.date(day_first=day_first, year=year))]
        return next((each for each in found if each in days), found[0] if found else None)
    if day.week:
        weeks = list(dict.fromkeys(each.isocalendar()[:2] for each in days))[day.week - 1 :][:1]
        days, last = [each for each in days if each.isocalendar()[:2] in weeks], None
    if day.number is not None and 0 < day.number <= len(days):
        return days[day.number - 1]
    if _is_every_day(day, days):
        return None
    fitting = [
        each
        for each in days
        if day.weekday in (None, each.weekday()) and (day.day or day.number) in (None, each.day)
    ]
    return next(
        (each for each in fitting if each >= (last or each)), fitting[0] if fitting else None
    )


def _is_every_day(day: Day, days: Sequence[date]) -> bool:
    """Whether it says no more than "Tuesday" does in a course of ten Tuesdays."""
    is_bare = day == Day(weekday=day.weekday)
    return is_bare and len(days) > 1 and all(each.weekday() == day.weekday for each in days)
