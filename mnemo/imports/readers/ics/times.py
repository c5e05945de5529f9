"""When one event starts and how long it lasts. A time in doubt covers all that it may mean."""

from datetime import datetime, time, timedelta
from typing import NamedTuple

from mnemo.imports.readers.ics.components import Component
from mnemo.imports.readers.ics.marks import is_absence
from mnemo.imports.readers.ics.values import Stamp, Unreadable, days_around, plain_name, split_line
from mnemo.imports.readers.ics.zones import Zones
from mnemo.model.calendar.calendar import MAX_DAYS, MAX_SHIFT, Length
from mnemo.model.calendar.rrule import DAY_SECONDS


class Span(NamedTuple):
    """A start and a length. It begins `shift` seconds from `start`, which names it in a series."""

    start: Stamp
    length: Length
    shift: int = 0


class Times:
    """Reads one event's times. `doubts` has a phrase's name and the file's text for each guess."""

    def __init__(self, zones: Zones) -> None:
        self.zones = zones
        self.doubts: list[tuple[str, str]] = []

    def stamp(self, value: str, tzid: str | None) -> Stamp:
        try:
            stamp = self.zones.stamp(value, tzid)
        except Unreadable:
            self.doubts.append(("time", value))
            return days_around(value)
        if stamp.slack:
            self.doubts.append(("zone", tzid or ""))
        return stamp

    def stamps(self, line: str, zone: str | None = None) -> list[Stamp]:
        """Read the times on a line. `zone` is for those that name none."""
        tzid, values = split_line(line)
        return [self.stamp(value, tzid or zone) for value in values if value]

    def span(self, event: Component, usual: Length | None = None) -> Span:
        """Read an event's start and length.

        `usual` is the length of its series, for an edited repeat that gives none.
        """
        line = event.lines.get("DTSTART") or event.lines.get("RECURRENCE-ID", "")
        if not (starts := self.stamps(line, calendar_zone(event))):
            raise Unreadable("start", "")
        start = starts[0]
        if ends := self.stamps(event.lines.get("DTEND", "")):
            span = self._until(start, ends[0])
        elif duration := event.text("DURATION"):
            span = self._lasting(start, duration)
        else:
            span = Span(start, usual or Length(seconds=start.slack))
        # A date with no end is that day, and many programs end such a day on the same date.
        if span.length == Length(seconds=start.slack) and _fills_a_day(event, start):
            passed = (start.local - datetime.combine(start.local, time())).seconds
            rest = Length(seconds=DAY_SECONDS - passed) if passed else Length(days=1)
            return Span(start, longer(rest, start.slack))
        return span

    def period(self, value: str, tzid: str | None) -> Span:
        """Read a PERIOD value. A time alone has no length."""
        begins, _, ends = value.partition("/")
        start = self.stamp(begins, tzid)
        if not ends:
            return Span(start, Length())
        if "P" in ends:
            return self._lasting(start, ends)
        return self._until(start, self.stamp(ends, tzid))

    def _until(self, start: Stamp, end: Stamp) -> Span:
        apart = end.local - start.local
        if start.zone:
            utc = self.zones.utc
            apart = utc(end.local, end.zone or start.zone) - utc(start.local, start.zone)
        is_on_its_clock = not end.zone or (end.zone, end.slack) == (start.zone, start.slack)
        slack = max(start.slack, end.slack) if is_on_its_clock else end.slack
        if apart + timedelta(seconds=0 if end.slack == start.slack else slack) < timedelta(0):
            return self._backwards(start, -apart)
        apart += timedelta(seconds=slack)
        if apart.days >= 366 or (start.is_date and not apart.seconds):
            return Span(start, longer(Length(apart.days, apart.seconds), 0))
        return Span(start, Length(seconds=apart.days * DAY_SECONDS + apart.seconds))

    def _lasting(self, start: Stamp, text: str) -> Span:
        try:
            length = longer(Length.parse(text.upper().lstrip("+-")), 0)
        except ValueError:
            raise Unreadable("length", text) from None
        if text.startswith("-") and any(length):
            return self._backwards(start, length.nominal)
        return Span(start, longer(length, start.slack))

    def _backwards(self, start: Stamp, gap: timedelta) -> Span:
        """Cover every meaning of an event that ends before it starts.

        The two ends may be swapped, the sign wrong, or the end meant for the next day.
        """
        if (seconds := int(gap.total_seconds())) > MAX_SHIFT:
            raise Unreadable("order", str(start))
        self.doubts.append(("order", str(start)))
        return Span(start, Length(seconds=max(2 * seconds, DAY_SECONDS) + start.slack), -seconds)


def calendar_zone(event: Component) -> str | None:
    return plain_name(event.text("X-WR-TIMEZONE")) or None


def longer(length: Length, seconds: int) -> Length:
    """Add seconds to a length, up to the longest that can be stored."""
    days = length.days + (length.seconds + seconds) // DAY_SECONDS
    if days >= MAX_DAYS:
        return Length(MAX_DAYS)
    return Length(length.days, length.seconds + seconds)


def _fills_a_day(event: Component, start: Stamp) -> bool:
    is_all_day = event.text("X-MICROSOFT-CDO-ALLDAYEVENT").upper() == "TRUE"
    return start.is_date or is_all_day or is_absence(event)
