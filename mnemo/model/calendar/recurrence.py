"""The starts that a repeat rule gives in a stretch of time, with a bound on the work.

dateutil walks a rule from its first start, and searches up to the year 9999 for one that never
falls, such as 30 February. So it is only asked which days of one year match. Intervals, times and
positions are applied here.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import lru_cache, partial
from itertools import chain, groupby, islice, product, takewhile
from typing import NamedTuple

from mnemo.errors import LimitExceeded
from mnemo.model.calendar.rrule import DAY_SECONDS, UNIT_SECONDS, Rule

MAX_STEPS = 1_000_000
_STEPS_FOR_A_YEAR = 200
_PERIOD_DAYS = {"YEARLY": 366, "MONTHLY": 31, "WEEKLY": 7}


class _Days(NamedTuple):
    """The part of a rule that picks days."""

    week_start: int
    weekdays: tuple[tuple[int, int], ...]
    months: tuple[int, ...]
    weeks: tuple[int, ...]
    year_days: tuple[int, ...]
    month_days: tuple[int, ...]


class Expander:
    """Expands repeat rules. It counts its steps over all of them, and stops at `MAX_STEPS`."""

    def __init__(self) -> None:
        self._steps = 0
        self._years: dict[tuple[_Days, int], list[int]] = {}

    def starts(
        self, rule: Rule, first: datetime, since: datetime, before: datetime
    ) -> Iterator[datetime]:
        """Yield the local starts in order, always with `first`. The caller applies `rule.until`."""
        if rule.longest_days and (since - first).days > rule.longest_days:
            return iter(())
        lowest = first if rule.most else max(first, since)
        later = (start for start in self._matches(rule, first, lowest, before) if start > first)
        in_time = takewhile(lambda start: start < before, islice(chain([first], later), rule.most))
        return (start for start in in_time if start >= since)

    def matches(
        self, rule: Rule, first: datetime, since: datetime, before: datetime
    ) -> Iterator[datetime]:
        """As `starts`, but `first` counts only if the rule gives it."""
        lowest = first if rule.most else max(first, since)
        given = (start for start in self._matches(rule, first, lowest, before) if start >= first)
        in_time = takewhile(lambda start: start < before, islice(given, rule.most))
        return (start for start in in_time if start >= since)

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise LimitExceeded(
                f"the calendar's repeat rules take more than {MAX_STEPS:,} steps to work out; "
                "export fewer events, or a shorter period."
            )

    def _matches(
        self, rule: Rule, first: datetime, lowest: datetime, highest: datetime
    ) -> Iterator[datetime]:
        # A position is counted in a whole week, month or year.
        margin = _PERIOD_DAYS.get(rule.frequency, 0) if rule.positions else 0
        days = self._days(
            _days_of(rule, first), lowest.toordinal() - margin, highest.toordinal() + margin
        )
        if rule.frequency in UNIT_SECONDS:
            for day in days:
                self.spend(rule.starts_a_day)
                yield from (_moment(day, second) for second in _within_a_day(rule, first, day))
            return
        period_of = partial(_period, rule)
        origin, seconds = period_of(first.toordinal()), _within_a_period(rule, first, DAY_SECONDS)
        for period, its_days in groupby(days, period_of):
            if (period - origin) % rule.interval == 0:
                found = list(product(its_days, seconds))
                self.spend(len(found) + len(rule.positions))
                yield from (_moment(*found[index]) for index in _kept(rule, len(found)))

    def _days(self, wanted: _Days, lowest: int, highest: int) -> Iterator[int]:
        for year in range(_moment(lowest, 0).year, _moment(highest, 0).year + 1):
            if (wanted, year) not in self._years:
                self.spend(_STEPS_FOR_A_YEAR + len(wanted.weekdays))
                self._years[wanted, year] = _days_in(wanted, year)
            days = self._years[wanted, year]
            self.spend(1)
            for day in days[bisect_left(days, lowest) : bisect_right(days, highest)]:
                self.spend(1)
                yield day


def _days_of(rule: Rule, first: datetime) -> _Days:
    """Return the days that a rule picks. What it leaves unsaid comes from its first start."""
    weekdays, months, month_days = rule.weekdays, rule.months, rule.month_days
    if not (weekdays or month_days or rule.year_days):
        if rule.frequency == "WEEKLY" or rule.weeks:
            weekdays = ((first.weekday(), 0),)
        elif rule.frequency in ("MONTHLY", "YEARLY"):
            month_days = (first.day,)
            months = months or ((first.month,) if rule.frequency == "YEARLY" else ())
    if rule.frequency == "MONTHLY":
        months = months or tuple(range(1, 13))  # so that "the first Monday" is of each month
    elif rule.frequency != "YEARLY":
        weekdays = tuple((day, 0) for day, _ in weekdays)
    return _Days(rule.week_start, weekdays, months, rule.weeks, rule.year_days, month_days)


@lru_cache(maxsize=256)
def _days_in(wanted: _Days, year: int) -> list[int]:
    from dateutil import rrule

    each = [rrule.weekday(day) for day, nth in wanted.weekdays if not nth]
    numbered = [rrule.weekday(day, nth) for day, nth in wanted.weekdays if nth]
    # Asked for "each Monday and the first Friday" at once, dateutil finds the days that are both.
    kinds = [kind for kind in (each, numbered) if kind] or [list(rrule.weekdays)]
    found = (
        rrule.rrule(
            rrule.YEARLY,
            datetime.min.replace(year=year),  # noqa: DTZ901
            interval=10_000,  # which leaves no second year to search
            wkst=wanted.week_start,
            byweekday=weekdays,
            bymonth=wanted.months or None,
            byweekno=wanted.weeks or None,
            byyearday=wanted.year_days or None,
            bymonthday=wanted.month_days or None,
        )
        for weekdays in kinds
    )
    return sorted({day.toordinal() for day in chain.from_iterable(found)})


def _period(rule: Rule, day: int) -> int:
    if rule.frequency in ("YEARLY", "MONTHLY"):
        date = _moment(day, 0)
        return date.year if rule.frequency == "YEARLY" else date.year * 12 + date.month
    return (day - 1 - rule.week_start) // 7 if rule.frequency == "WEEKLY" else day


def _within_a_period(rule: Rule, first: datetime, unit: int) -> list[int]:
    """Seconds from the top of a day, an hour or a minute."""
    fields = (
        (3600, rule.hours or (first.hour,)),
        (60, rule.minutes or (first.minute,)),
        (1, rule.seconds or (first.second,)),
    )
    finer = ([size * value for value in values] for size, values in fields if size < unit)
    return [sum(parts) for parts in product(*finer)]


def _within_a_day(rule: Rule, first: datetime, day: int) -> Iterator[int]:
    """Yield one day's starts, for a rule that counts in hours, minutes or seconds."""
    unit = UNIT_SECONDS[rule.frequency]
    step, seconds = unit * rule.interval, _within_a_period(rule, first, unit)
    kept = [seconds[index] for index in _kept(rule, len(seconds))]
    origin = (first - _moment(day, 0)) // timedelta(seconds=unit) * unit
    limits = ((3600, rule.hours), (60, rule.minutes), (1, rule.seconds))
    for top in range(origin % step, DAY_SECONDS, step):
        if all(top // size % 60 in values for size, values in limits if values and size >= unit):
            yield from (top + second for second in kept)


def _kept(rule: Rule, found: int) -> list[int]:
    if not rule.positions:
        return list(range(found))
    return sorted({n - 1 if n > 0 else found + n for n in rule.positions if abs(n) <= found})


def _moment(day: int, second: int) -> datetime:
    return datetime.fromordinal(day) + timedelta(seconds=second)
