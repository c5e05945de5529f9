"""An event, and the later edits of its repeats, as the starts and rules that are stored."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from mnemo.errors import LimitExceeded
from mnemo.formats.calendar_in.components import Component
from mnemo.formats.calendar_in.values import Stamp, Unreadable, split_line
from mnemo.formats.calendar_in.zones import Zones
from mnemo.records.calendar import LONGEST_DAYS, MOST_SHIFT, Length
from mnemo.records.repeat_rule import DAY_SECONDS, MOST_STARTS_A_DAY, parse_rule, tidy_rule
from mnemo.records.validation import quote

_REPEATS = {"RRULE", "RDATE", "EXDATE"}
_MOST_RULES = 10
_MOST_PARTS = 20


class Pattern(NamedTuple):
    """The fields of `Events` other than its starts; what is empty is not stored."""

    zone: str
    length: Length
    rule: str = ""
    skipped: tuple[str, ...] = ()
    since: str = ""
    before: str = ""
    shift: int = 0


Busy = tuple[Pattern, str]


class _Part(NamedTuple):
    """A series from the repeat `since` on, as "this and all later events" left it."""

    since: str
    length: Length
    shift: int = 0


def is_free(event: Component) -> bool:
    return (
        event.text("STATUS").upper() == "CANCELLED" or event.text("TRANSP").upper() == "TRANSPARENT"
    )


def read_event(zones: Zones, event: Component, edits: list[Component]) -> Iterable[Busy]:
    """`edits` replace repeats of the event. Each is also read as an event of its own."""
    if event.name == "VFREEBUSY":
        return _free_busy(zones, event)
    onward = [edit for edit in edits if "THISANDFUTURE" in edit.lines["RECURRENCE-ID"].upper()]
    if is_free(event) and all(map(is_free, onward)):
        return []
    start = _start(zones, event)
    length = _length(zones, event, start)
    if "RECURRENCE-ID" in event.lines or not (edits or event.lines.keys() & _REPEATS):
        return [(Pattern(start.zone or "", length), str(start))] if any(length) else []

    gone = [*event.every("EXDATE"), *(edit.lines["RECURRENCE-ID"] for edit in edits)]
    skipped = {_in_series(zones, start, s) for line in gone for s in _stamps(zones, line)}
    parts = [_Part("", Length() if is_free(event) else length)]
    parts += sorted(_part(zones, start, edit) for edit in onward)
    rules = sorted({_rule(line, start) for line in event.every("RRULE")} - {""})
    if len(rules) > _MOST_RULES or len(parts) > _MOST_PARTS:
        raise Unreadable("rule", event.text("RRULE"))
    added = [*([] if rules else [(str(start), None)]), *_added(zones, event, start)]
    return _in_parts(start, parts, rules, added, skipped)


def _free_busy(zones: Zones, component: Component) -> list[Busy]:
    """What a program publishes of a calendar whose events are private."""
    found = []
    for line in component.every("FREEBUSY"):
        tzid, values = split_line(line)
        for value in () if "FBTYPE=FREE" in line.upper() else values:
            start, length = _period(zones, value, tzid)
            if length and any(length):
                found.append((Pattern(start.zone or "", length), str(start)))
    return found


def _in_parts(
    start: Stamp,
    parts: list[_Part],
    rules: list[str],
    added: list[tuple[str, Length | None]],
    skipped: set[str],
) -> Iterator[Busy]:
    zone, listed = start.zone or "", tuple(sorted(skipped))
    for part, following in pairwise([*parts, _Part("", Length())]):
        since, before = part.since, following.since
        for rule in rules if any(part.length) else ():
            yield (
                Pattern(zone, part.length, rule, listed, since, before, part.shift),
                str(start),
            )
        for moment, own in added:
            is_in_part = since <= moment and (not before or moment < before)
            length = own or part.length
            if is_in_part and any(length) and skipped.isdisjoint((moment, moment[:10])):
                yield Pattern(zone, length, shift=part.shift), moment


def _start(zones: Zones, event: Component) -> Stamp:
    line = event.lines.get("DTSTART") or event.lines.get("RECURRENCE-ID", "")
    if not (starts := _stamps(zones, line)):
        raise Unreadable("start", "")
    return starts[0]


def _stamps(zones: Zones, line: str) -> list[Stamp]:
    tzid, values = split_line(line)
    return [zones.stamp(value, tzid) for value in values if value]


def _length(zones: Zones, event: Component, start: Stamp) -> Length:
    if ends := _stamps(zones, event.lines.get("DTEND", "")):
        length = _between(zones, start, ends[0])
    else:
        length = _duration(event.text("DURATION") or "PT0S")
    # A date with no end is that day, and many programs end such a day on the same date.
    return Length(days=1) if start.is_date and not any(length) else length


def _between(zones: Zones, start: Stamp, end: Stamp) -> Length:
    apart = end.local - start.local
    if start.zone:
        apart = zones.utc(end.local, end.zone or start.zone) - zones.utc(start.local, start.zone)
    if apart < timedelta(0):
        raise Unreadable("order", str(start))
    if apart.days >= 366 or (start.is_date and not apart.seconds):
        return _bounded(Length(apart.days, apart.seconds))
    return Length(seconds=apart.days * DAY_SECONDS + apart.seconds)


def _duration(text: str) -> Length:
    try:
        return _bounded(Length.parse(text.upper().removeprefix("+")))
    except ValueError:
        raise Unreadable("length", text) from None


def _bounded(length: Length) -> Length:
    days = length.days + length.seconds // DAY_SECONDS
    return length if days < LONGEST_DAYS else Length(LONGEST_DAYS)


def _period(zones: Zones, value: str, tzid: str | None) -> tuple[Stamp, Length | None]:
    begins, _, ends = value.partition("/")
    start = zones.stamp(begins, tzid)
    if not ends:
        return start, None
    if "P" in ends:
        return start, _duration(ends)
    return start, _between(zones, start, zones.stamp(ends, tzid))


def _added(zones: Zones, event: Component, start: Stamp) -> Iterator[tuple[str, Length | None]]:
    for tzid, values in map(split_line, event.every("RDATE")):
        for stamp, length in (_period(zones, value, tzid) for value in values if value):
            if stamp.is_date and not start.is_date:
                stamp = Stamp(datetime.combine(stamp.local, start.local.time()), None)
            yield _in_series(zones, start, stamp), length


def _in_series(zones: Zones, start: Stamp, stamp: Stamp) -> str:
    """A repeat of the series that has this `start`, named as the series names its own."""
    if not start.is_date:
        return str(Stamp(zones.on_the_clock_of(start.zone, stamp), None, stamp.is_date))
    # Outlook names a whole day by its midnight, which in UTC may be the evening before.
    is_eve = stamp.zone == "UTC" and stamp.local.hour > 12
    return str(Stamp(stamp.local + timedelta(days=is_eve), None, True))


def _part(zones: Zones, start: Stamp, edit: Component) -> _Part:
    replaced = _stamps(zones, edit.lines["RECURRENCE-ID"])
    since, moved = _in_series(zones, start, (replaced or [start])[0]), _start(zones, edit)
    apart = zones.on_the_clock_of(start.zone, moved) - datetime.fromisoformat(since)
    if abs(shift := int(apart.total_seconds())) > MOST_SHIFT:
        raise Unreadable("time", str(moved))
    return _Part(since, Length() if is_free(edit) else _length(zones, edit, moved), shift)


def _rule(line: str, start: Stamp) -> str:
    text = tidy_rule(line.partition(":")[2])
    try:
        is_dense = bool(text) and parse_rule(text).starts_a_day > MOST_STARTS_A_DAY
    except ValueError:
        raise Unreadable("rule", text) from None
    if is_dense:
        raise LimitExceeded(
            f"the event of {start} repeats more than {MOST_STARTS_A_DAY} times a day "
            f"({quote(text)}); remove it from the calendar, or make it one long event."
        )
    return text
