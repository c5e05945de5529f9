"""An event, and the later edits of its repeats, as the starts and rules that are stored."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import chain, pairwise
from typing import NamedTuple

from mnemo.imports.readers.ics.components import Component
from mnemo.imports.readers.ics.marks import is_free
from mnemo.imports.readers.ics.rules import Repeat, exception_rules, repeats
from mnemo.imports.readers.ics.times import Span, Times, longer
from mnemo.imports.readers.ics.values import Stamp, Unreadable, split_line
from mnemo.model.calendar.calendar import MAX_SHIFT, Length

_REPEATS = {"RRULE", "RDATE", "EXDATE"}
_MAX_PARTS = 20


class Pattern(NamedTuple):
    """The fields of `BusyEvents` other than its starts; what is empty is not stored."""

    zone: str
    length: Length
    rule: str = ""
    skipped: tuple[str, ...] = ()
    since: str = ""
    before: str = ""
    shift: int = 0
    skipped_rules: tuple[str, ...] = ()
    available: tuple["Busy", ...] = ()


Busy = tuple[Pattern, str]


class _Part(NamedTuple):
    """A series from the repeat `since` on, as "this and all later events" left it."""

    since: str
    length: Length
    shift: int = 0


class _Added(NamedTuple):
    """A repeat that is listed. With no `length`, it has that of the series and `slack` more."""

    moment: str
    length: Length | None = None
    shift: int = 0
    slack: int = 0


def read_event(times: Times, event: Component, edits: list[Component]) -> Iterable[Busy]:
    """Read the busy times of an event or a series.

    `edits` replace repeats of the event. Each is also read as an event of its own.
    """
    if is_free(event) and all(is_free(edit) or not _needs_its_series(edit) for edit in edits):
        return []
    span = times.span(event)
    if not (edits or event.lines.keys() & _REPEATS):
        return once(span)
    start = span.start
    onward = [edit for edit in edits if _is_onward(edit)]
    if len(onward) >= _MAX_PARTS:
        raise Unreadable("edits", str(start))
    parts = [_Part("", Length() if is_free(event) else span.length, span.shift)]
    parts += sorted(_part(times, span, edit) for edit in onward)
    # An edit of one repeat may carry a copy of its series' rule.
    is_a_series = "RECURRENCE-ID" not in event.lines or _is_onward(event)
    rules = repeats(times, event, start) if is_a_series else []
    added = [*([] if rules else [_Added(str(start))]), *_added(times, event, start)]
    gone = [*event.every("EXDATE"), *(edit.lines["RECURRENCE-ID"] for edit in edits)]
    found = _in_parts(
        start, parts, rules, added, _skipped(times, start, gone), exception_rules(times, event)
    )
    endless = (edit for edit in edits if not (_has_an_end(edit) or is_free(edit)))
    return chain(found, *(once(times.span(edit, span.length)) for edit in endless))


def once(span: Span) -> list[Busy]:
    pattern = Pattern(span.start.zone or "", span.length, shift=span.shift)
    return [(pattern, str(span.start))] if any(span.length) else []


def _is_onward(edit: Component) -> bool:
    line = edit.lines["RECURRENCE-ID"].upper()
    if "THISANDPRIOR" in line:
        raise Unreadable("rule", "RANGE=THISANDPRIOR")
    return "THISANDFUTURE" in line


def _has_an_end(event: Component) -> bool:
    return bool(event.text("DTEND") or event.text("DURATION"))


def _needs_its_series(edit: Component) -> bool:
    return _is_onward(edit) or not _has_an_end(edit)


def _in_parts(
    start: Stamp,
    parts: list[_Part],
    rules: list[Repeat],
    added: list[_Added],
    skipped: set[str],
    skipped_rules: tuple[str, ...],
) -> Iterator[Busy]:
    zone, listed = start.zone or "", tuple(sorted(skipped))
    for part, following in pairwise([*parts, _Part("", Length())]):
        since, before = part.since, following.since
        for rule, slack, is_exact in rules if any(part.length) else ():
            pattern = Pattern(zone, longer(part.length, slack), rule, (), since, before, part.shift)
            if is_exact:
                pattern = pattern._replace(skipped=listed, skipped_rules=skipped_rules)
            yield pattern, str(start)
        for moment, own, shift, slack in added:
            is_in_part = since <= moment and (not before or moment < before)
            length = own or part.length
            if is_in_part and any(length) and skipped.isdisjoint((moment, moment[:10])):
                yield Pattern(zone, longer(length, slack), shift=shift or part.shift), moment


def _skipped(times: Times, start: Stamp, lines: list[str]) -> set[str]:
    """The repeats that are excluded. One stays busy unless it is surely the one that is meant."""
    skipped = set()
    for tzid, values in map(split_line, lines):
        for value in filter(None, values):
            with suppress(Unreadable):
                if _is_comparable(start, stamp := times.stamp(value, tzid)):
                    skipped.add(_in_series(times, start, stamp))
    return skipped


def _added(times: Times, event: Component, start: Stamp) -> Iterator[_Added]:
    for tzid, values in map(split_line, event.every("RDATE")):
        for stamp, length, shift in (times.period(value, tzid) for value in values if value):
            slack = 0 if _is_comparable(start, stamp) else stamp.slack
            if stamp.is_date and not start.is_date:
                stamp = Stamp(datetime.combine(stamp.local, start.local.time()), None)
            moment = _in_series(times, start, stamp)
            if any(length):
                yield _Added(moment, length, shift, 0 if stamp.zone else start.slack)
            else:
                yield _Added(moment, slack=slack)


def _is_comparable(start: Stamp, stamp: Stamp) -> bool:
    """Whether a time can be put exactly on the clock of the series that has this `start`."""
    if stamp.zone is None:
        return not stamp.slack
    is_same_clock = stamp.zone == start.zone and stamp.slack == start.slack
    return start.is_date or is_same_clock or not (start.slack or stamp.slack)


def _in_series(times: Times, start: Stamp, stamp: Stamp) -> str:
    """A repeat of the series that has this `start`, named as the series names its own."""
    if not start.is_date:
        return str(Stamp(times.zones.on_the_clock_of(start.zone, stamp), None, stamp.is_date))
    # Outlook names a whole day by its midnight, which in UTC may be the evening before.
    is_eve = stamp.zone == "UTC" and stamp.local.hour > 12
    return str(Stamp(stamp.local + timedelta(days=is_eve), None, True))


def _part(times: Times, series: Span, edit: Component) -> _Part:
    start = series.start
    replaced = (times.stamps(edit.lines["RECURRENCE-ID"]) or [start])[0]
    moved = times.span(edit, series.length)
    since = _in_series(times, start, replaced)
    apart = times.zones.on_the_clock_of(start.zone, moved.start) - datetime.fromisoformat(since)
    shift = int(apart.total_seconds()) + moved.shift
    if abs(shift) > MAX_SHIFT or not _is_comparable(start, replaced):
        raise Unreadable("edits", str(start))
    return _Part(since, Length() if is_free(edit) else moved.length, shift)
