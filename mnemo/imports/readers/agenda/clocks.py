"""Settling when each session starts and how long it lasts."""

from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from itertools import pairwise, zip_longest
from zoneinfo import ZoneInfo

from mnemo.common.times import DAY_MINUTES
from mnemo.imports.readers.agenda.days import SMALL_HOURS
from mnemo.imports.readers.agenda.event import Event
from mnemo.imports.readers.agenda.item import Item
from mnemo.imports.readers.agenda.names import is_lunch
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.times import NOON, Clock
from mnemo.imports.readers.tables.unreadable import Unreadable

_EARLIEST_MORNING = 7 * 60
_LATE_EVENING = 20 * 60
_LONGEST_GAP = 150
_LONGEST_SESSION = 10 * 60


def settle_clocks(items: list[Item], event: Event, remarks: Remarks) -> None:
    """Give each item with a time its `start`, on the event's clock, and its `minutes`."""
    timed = [item for item in items if item.clocks]
    if _count_from_zero(timed):
        for item, following in zip_longest(timed, timed[1:]):
            for end in item.clocks[1:] or (following.clocks[:1] if following else ()):
                item.minutes = item.minutes or max(end.minutes - item.clocks[0].minutes, 0)
            item.is_unscheduled = True
        return
    _read_on_twelve_hours(timed, event)
    for item in timed:
        if len(item.clocks) > 1 and not item.minutes:
            item.minutes = _length(item)
    _convert_zones(timed, event, remarks)
    if timed and not any(item.day for item in items):
        _split_into_days(timed, event, remarks)


def infer_lengths(items: list[Item]) -> None:
    """Make each item with no length last until the next: a timetable may give starts alone."""
    for day in by_day(items):
        starts = Counter(item.start for item in day)
        for index, item in enumerate(day):
            # A row with no room, such as lunch, ends what runs in every room.
            later = (each for each in day[index + 1 :] if each.start != item.start)
            if item.minutes or not (following := list(later)):
                continue
            here = (
                i
                for i in following
                if not item.place or i.place in (item.place, None) or i.is_break
            )
            # Where rows follow one another from room to room, the next one ends it wherever it is.
            is_next = all(starts[each.start] == 1 for each in (item, *following[:2]))
            ending = following[0] if is_next else next(here, None)
            if ending and ending.start is not None and item.start is not None:
                gap = ending.start - item.start
                # Hours after a coffee are a hole in the timetable.
                is_a_hole = item.is_break and not is_lunch(item.title) and gap > _LONGEST_GAP
                item.minutes = None if is_a_hole else gap


def by_day(items: list[Item]) -> list[list[Item]]:
    """The items that have a start, day by day and in order of time."""
    days = defaultdict(list)
    for item in items:
        if item.start is not None:
            days[item.date or item.day_number].append(item)
    return [sorted(day, key=lambda item: item.start or 0) for day in days.values()]


def overlapping(items: list[Item]) -> set[Item]:
    """The items that run at the same time as another."""
    found = set()
    for day in by_day(items):
        longest = day[0]
        for item in day[1:]:
            if item.start == longest.start or (item.start or 0) < longest.end:
                found |= {item, longest}
            longest = max(item, longest, key=lambda each: each.end)
    return found


def _count_from_zero(items: list[Item]) -> bool:
    """Whether the times are a stopwatch's, as in a lesson plan that starts at 00:00."""
    starts = [item.clocks[0].minutes for item in items if not (item.day or item.zone)]
    return starts[:1] == [0] and len(starts) > 1 and all(a < b for a, b in pairwise(starts))


def _read_on_twelve_hours(items: list[Item], event: Event) -> None:
    """Put 1:30 in the afternoon where the rows above, or the lack of any 13:00, say so."""
    clocks = [clock for item in items for clock in item.clocks]
    has_afternoons = any(clock.minutes >= NOON + 60 for clock in clocks)
    above: Item | None = None
    reached = 0
    for item in items:
        first = item.clocks[0]
        item.start, afternoon = first.minutes, first.minutes + NOON
        if above and above.day_number != item.day_number:
            above = None
        if not first.is_sure and first.minutes < NOON and not _is_exact(item):
            opens = event.days.get(item.date or "", next(iter(event.days.values()), 0))
            follows = above and (above.start or 0) <= afternoon <= reached + _LONGEST_GAP
            is_early = first.minutes < _EARLIEST_MORNING or NOON <= opens <= afternoon + 60
            is_near_opening = opens and first.minutes - opens + 60 >= 0 and opens < NOON
            if follows or (is_early and not has_afternoons and not is_near_opening):
                item.start = afternoon
        if above and reached >= _LATE_EVENING and item.start < SMALL_HOURS and not item.zone:
            item.start += DAY_MINUTES
        above = item
        reached = item.start + (item.minutes or (len(item.clocks) > 1 and _length(item)) or 0)


def _is_exact(item: Item) -> bool:
    """Programs write offsets, and use 24 hours. People write "2:00 EST"."""
    return isinstance(item.zone, timezone)


def _length(item: Item) -> int | None:
    end: Clock = item.clocks[-1]
    minutes = (end.minutes - (item.start or 0)) % DAY_MINUTES
    if not end.is_sure and not _is_exact(item) and minutes > NOON:
        minutes -= NOON
    if (
        minutes > _LONGEST_SESSION
        and end.minutes < (item.start or 0)
        and end.minutes > SMALL_HOURS * 2
    ):
        raise Unreadable("ends_before_start", row=item.row)
    return minutes or None


def _convert_zones(items: list[Item], event: Event, remarks: Remarks) -> None:
    """Put times on the event's clock, or on that of the answer `timezone`.

    With neither, a time is local unless it is in UTC.
    """
    if not (zoned := [item for item in items if item.zone]):
        return
    zone = event.zone or remarks.zone_given("timezone")
    local: tzinfo | None = next((item.zone for item in zoned if item.zone != UTC), None)
    target = ZoneInfo(zone) if zone else local
    if not (event.zone or local or (zone and all(item.date for item in zoned))):
        remarks.warn("in_utc")
    moved = False
    for item in zoned:
        day = item.date or next(iter(event.days), None)
        if not target or not day or (not zone and item.zone != UTC):
            continue
        midnight = datetime.fromisoformat(day)
        moment = (midnight + timedelta(minutes=item.start or 0)).replace(tzinfo=item.zone)
        there = moment.astimezone(target)
        moved |= there.utcoffset() != moment.utcoffset()
        item.start = there.hour * 60 + there.minute
        if item.day and item.day.month:
            item.date = there.date().isoformat()
    if moved and zone:
        remarks.warn("converted", zone=zone)


def _split_into_days(items: list[Item], event: Event, remarks: Remarks) -> None:
    """Date a timetable that names no day. Where its times start again, the next day begins."""
    last: dict[object, int] = {}
    number = 1
    for item in items:
        if (item.start or 0) <= last.get(item.place, -1) and not item.is_break:
            number, last = number + 1, {}
        item.day_number, last[item.place] = number, item.start or 0
    days = by_day(items)
    is_whole = bool(event.days) or all(len(day) > 2 for day in days)
    if not (is_whole and number <= (len(event.days) or 7) and _are_days(days)):
        number = 1
    dates = list(event.days) if len(event.days) > 1 else []
    for item in items:
        item.day_number = min(item.day_number, number)
        item.date = dates[item.day_number - 1] if dates else None
    if dates or number > 1:
        remarks.warn("days_assumed" if dates else "days_unknown", count=number)


def _are_days(days: list[list[Item]]) -> bool:
    """Whether runs of rows are days: they cannot share one, and are not just rows side by side."""
    ties = any(
        one[-1].start == other[0].start and len(one + other) > 2 for one, other in pairwise(days)
    )
    are_meetings = all(len(day) == 1 for day in days)
    merged = [Item(i.row, i.title, i.minutes, start=i.start) for day in days for i in day]
    return (are_meetings or not ties) and bool(overlapping(merged))
