"""The definition of a zone, for the programs that do not know its name.

icalendar can make one, but it starts summer time an hour late: at 03:00 on the old clock in Paris.
"""

from bisect import bisect_left
from collections.abc import Iterator
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from icalendar import Component, Timezone, TimezoneDaylight, TimezoneStandard

from mnemo.common.times import DAY_MINUTES, moment_of

_YEAR_MINUTES = 366 * DAY_MINUTES


def vtimezone(zone: ZoneInfo, moments: list[datetime]) -> Timezone:
    """Build a VTIMEZONE that covers a year on each side of every moment."""
    days = {int(moment.timestamp()) // 60 // DAY_MINUTES * DAY_MINUTES for moment in moments}
    around = {
        other
        for day in days
        for other in range(day - _YEAR_MINUTES, day + _YEAR_MINUTES, DAY_MINUTES)
    }
    definition = Timezone()
    definition.add("TZID", zone.key)
    onsets = [onset for day in sorted(around) for onset in _change_on(zone, day)]
    if not onsets or onsets[0] > min(days):
        onsets.insert(0, min(around))
    for onset in onsets:
        definition.add_component(_observance(zone, onset))
    return definition


def _change_on(zone: ZoneInfo, day: int) -> Iterator[int]:
    old, minutes = _offset(zone, day), range(day, day + DAY_MINUTES + 1)
    if _offset(zone, minutes[-1]) != old:
        yield minutes[bisect_left(minutes, True, key=lambda each: _offset(zone, each) != old)]


def _observance(zone: ZoneInfo, onset: int) -> Component:
    old, new = _offset(zone, onset - 1), _offset(zone, onset)
    observance = TimezoneDaylight() if new > old else TimezoneStandard()
    observance.add("DTSTART", (moment_of(onset) + old).replace(tzinfo=None))
    observance.add("TZOFFSETFROM", old)
    observance.add("TZOFFSETTO", new)
    observance.add("TZNAME", moment_of(onset).astimezone(zone).tzname())
    return observance


def _offset(zone: ZoneInfo, minute: int) -> timedelta:
    return moment_of(minute).astimezone(zone).utcoffset() or timedelta(0)
