"""The times at which a calendar is busy, worked out for the days that a plan needs."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from mnemo.model.calendar.calendar import Calendar, Events, Length
from mnemo.model.calendar.recurrence import Expander
from mnemo.model.calendar.rrule import Rule, parse_rule
from mnemo.model.calendar.zones import DefinedZone

_DAY = timedelta(days=1)
_STEPS_FOR_A_START = 4

Interval = tuple[datetime, datetime]


def busy_times(calendar: Calendar, zone: str, start: datetime, end: datetime) -> list[Interval]:
    """The busy times that meet `start` to `end`: in UTC, in order, merged and not cut.

    Whole days, and times that name no zone, are read in `zone`. Raises `LimitExceeded` rather than
    work for long.
    """
    if calendar.unread:
        return [(start.astimezone(UTC), end.astimezone(UTC))]
    expander = Expander()
    defined = {name: DefinedZone(changes, expander) for name, changes in calendar.zones.items()}
    # No zone is a whole day from UTC, so this much on the clock covers the stretch in any of them.
    since, before = (each.astimezone(UTC).replace(tzinfo=None) for each in (start, end))
    since, before = since - _DAY, before + _DAY

    def times_of(events: Events) -> Iterator[Interval]:
        name, length = events.zone or zone, Length.parse(events.length)
        place = defined.get(name) or ZoneInfo(name)
        for local in _starts(expander, events, place, since - length.nominal, before):
            expander.spend(_STEPS_FOR_A_START)
            if events.zone is None:
                ends = _utc(local + length.nominal, place)
            else:
                ends = _utc(local + length.days * _DAY, place) + timedelta(seconds=length.seconds)
            yield _utc(local, place), ends

    found: list[Interval] = []
    for events in calendar.events:
        free = _merged(sorted(time for each in events.available for time in times_of(each)))
        for time in times_of(events):
            expander.spend(len(free))
            found += _without(time, free)
    return _merged(sorted((a, b) for a, b in found if a < end and start < b and a < b))


def _starts(
    expander: Expander, events: Events, place: tzinfo, since: datetime, before: datetime
) -> Iterator[datetime]:
    shift = timedelta(seconds=events.shift)
    since, before = since - shift, before - shift
    if events.since:
        since = max(since, datetime.fromisoformat(events.since))
    if events.before:
        before = min(before, datetime.fromisoformat(events.before))
    rule = parse_rule(events.rule) if events.rule else None
    repeats_before = _ending(rule, place, before) if rule else before
    skipped = {datetime.fromisoformat(each) for each in events.skipped or () if "T" in each}
    skipped_days = {each for each in events.skipped or () if "T" not in each}

    for first in map(datetime.fromisoformat, events.starts):
        starts = iter([first] if since <= first < before else [])
        if rule and max(first, since) < repeats_before:
            expander.spend(_STEPS_FOR_A_START)
            starts = expander.starts(rule, first, since, repeats_before)
        ruled_out = set[datetime]()
        for other in map(parse_rule, events.skipped_rules):
            expander.spend(_STEPS_FOR_A_START)
            ruled_out.update(expander.matches(other, first, since, _ending(other, place, before)))
        for start in starts:
            is_skipped = start in skipped or start.date().isoformat() in skipped_days
            if not is_skipped and start not in ruled_out:
                yield start + shift


def _ending(rule: Rule, place: tzinfo, before: datetime) -> datetime:
    if rule.until is None:
        return before
    until = rule.until.replace(tzinfo=UTC if rule.until_is_utc else place).astimezone(place)
    return min(before, until.replace(tzinfo=None) + timedelta(seconds=1))


def _without(time: Interval, free: list[Interval]) -> Iterator[Interval]:
    """Yield the pieces of `time` outside `free`, which is sorted and merged. Some may be empty."""
    start, end = time
    for opens, closes in free:
        yield start, min(opens, end)
        start = max(start, closes)
    yield start, end


def _utc(local: datetime, place: tzinfo) -> datetime:
    return local.replace(tzinfo=place).astimezone(UTC)


def _merged(intervals: list[Interval]) -> list[Interval]:
    merged: list[Interval] = []
    for start, end in intervals:
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], end)
        else:
            merged.append((start, end))
    return merged
