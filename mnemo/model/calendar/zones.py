"""A time zone that is known only from the clock changes that a calendar lists for it."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta, tzinfo
from typing import NamedTuple

from mnemo.model.calendar.calendar import ClockChange
from mnemo.model.calendar.recurrence import Expander
from mnemo.model.calendar.rrule import parse_rule

_TWO_YEARS = timedelta(days=731)


class _Onset(NamedTuple):
    utc: datetime
    offset_from: timedelta
    offset_to: timedelta

    def on_the_clock(self) -> datetime:
        """Return the local time from which the new offset applies.

        A time that the change skips or repeats is read with the offset that came before.
        """
        return self.utc + max(self.offset_from, self.offset_to)


class DefinedZone(tzinfo):
    def __init__(self, changes: Sequence[ClockChange], expander: Expander) -> None:
        self._changes, self._expander = changes, expander
        self._years: dict[int, list[_Onset]] = {}

    def utcoffset(self, dt: datetime | None) -> timedelta | None:
        if dt is None:
            return None
        local = dt.replace(tzinfo=None)
        onsets = self._around(local)
        return _offset(onsets, bisect_right(onsets, local, key=_Onset.on_the_clock))

    def fromutc(self, dt: datetime) -> datetime:
        utc = dt.replace(tzinfo=None)
        onsets = self._around(utc)
        return dt + _offset(onsets, bisect_right(onsets, utc, key=lambda onset: onset.utc))

    def dst(self, dt: datetime | None) -> None:
        return None

    def tzname(self, dt: datetime | None) -> None:
        return None

    def _around(self, moment: datetime) -> list[_Onset]:
        if moment.year not in self._years:
            new_year = datetime.fromisoformat(f"{moment.year:04}-01-01")
            found = (onset for each in self._changes for onset in self._onsets(each, new_year))
            self._years[moment.year] = sorted(found)
        return self._years[moment.year]

    def _onsets(self, change: ClockChange, new_year: datetime) -> Iterator[_Onset]:
        old, new = timedelta(seconds=change.offset_from), timedelta(seconds=change.offset_to)
        starts = [datetime.fromisoformat(start) for start in change.starts]
        self._expander.spend(len(starts))
        if change.rule:
            rule = parse_rule(change.rule)
            end = new_year + _TWO_YEARS
            if rule.until:
                end = min(end, rule.until + timedelta(seconds=1) + old * rule.until_is_utc)
            starts += self._expander.starts(rule, starts[0], min(new_year, end) - _TWO_YEARS, end)
        return (_Onset(start - old, old, new) for start in starts)


def _offset(onsets: list[_Onset], passed: int) -> timedelta:
    return onsets[passed - 1].offset_to if passed else onsets[0].offset_from
