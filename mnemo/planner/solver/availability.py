"""When a resource is free, and how many a room seats, as lists of spans."""

from bisect import bisect_right
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from itertools import pairwise
from operator import itemgetter

from mnemo.common.times import DAY_MINUTES, instant, instant_on, local_time, minutes_of
from mnemo.model.event.facts import Facts, Span
from mnemo.model.event.resource import WEEKDAYS, Period

UNLIMITED = 1_000_000
_NIGHT = 6 * 60


def union(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1].end:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, end))
        elif start < end:
            merged.append(Span(start, end))
    return merged


def overlap(these: Iterable[Span], those: list[Span]) -> list[Span]:
    """Return what two lists of spans have in common. `those` are in order, and do not overlap."""
    common = []
    for start, end in these:
        index = bisect_right(those, start, key=itemgetter(1))
        while index < len(those) and those[index].start < end:
            span = Span(max(start, those[index].start), min(end, those[index].end))
            common += [span] if span.start < span.end else []
            index += 1
    return common


def without(spans: list[Span], removed: Iterable[Span]) -> list[Span]:
    edges = [-(2**50), *(edge for span in union(removed) for edge in span), 2**50]
    return overlap(spans, [Span(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True)])


class Availability:
    """The free times and sizes of resources, over the time in which the event could take place."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._horizon = union(Span(a, b + DAY_MINUTES) for a, b in facts.hours.values())
        self._free: dict[tuple[str, int], list[Span]] = {}
        self._present: dict[str, list[Span]] = {}
        self._sizes: dict[str, list[tuple[Span, int]]] = {}

    def free(self, key: str, seats: int = 0) -> list[Span]:
        """When the resource is open, not busy, not booked, and seats that many."""
        if (key, seats) not in self._free:
            if seats:
                small = (span for span, size in self.sizes(key) if size < seats)
                self._free[key, seats] = without(self.free(key), small)
            else:
                facts = self._facts
                claims = (times.get(key, ()) for times in (facts.taken, facts.engaged, facts.away))
                busy = (each.with_gaps for claim in claims for each in claim)
                self._free[key, 0] = without(self._open_and_present(key), busy)
        return self._free[key, seats]

    def is_closed(self, key: str, span: Span) -> bool:
        """Whether a resource is closed or absent throughout. A booking does not close it."""
        return not overlap([span], self._open_and_present(key))

    def sizes(self, key: str) -> list[tuple[Span, int]]:
        """A room's seats through time. Where two changes of size overlap, the smaller holds."""
        if key not in self._sizes:
            room = self._facts.resources[key]
            changes = [(self._span(key, each), each.capacity) for each in room.exceptions]
            usual = UNLIMITED if room.capacity is None else room.capacity
            whole = Span(self._horizon[0].start, self._horizon[-1].end)
            edges = sorted({*whole, *(e for s, _ in changes for e in s if whole[0] < e < whole[1])})
            self._sizes[key] = [
                (Span(a, b), min((n for s, n in changes if s.start <= a < s.end), default=usual))
                for a, b in pairwise(edges)
            ]
        return self._sizes[key]

    def seats(self, key: str | None, start: int, end: int) -> int:
        if key is None or key not in self._facts.resources:
            return UNLIMITED
        during = (n for span, n in self.sizes(key) if span.start < end and start < span.end)
        usual = self._facts.resources[key].capacity  # for a session on a day that is gone
        return min(during, default=UNLIMITED if usual is None else usual)

    def _zone(self, key: str) -> str:
        return self._facts.resources[key].timezone or self._facts.brief.timezone

    def _span(self, key: str, period: Period) -> Span:
        times = (datetime.fromisoformat(each) for each in (period.start, period.end))
        return Span(*(instant(each, self._zone(key)) for each in times))

    def _open_and_present(self, key: str) -> list[Span]:
        if key not in self._present:
            facts = self._facts
            absences = [self._span(key, each) for each in facts.resources[key].busy]
            for times in (facts.engaged, facts.away):
                absences += [Span(each.start, each.end) for each in times.get(key, ())]
            absences += self._nights_after(absences)
            self._present[key] = without(self._open(key), absences)
        return self._present[key]

    def _nights_after(self, absences: list[Span]) -> list[Span]:
        """Someone who is away until midnight is not back for that night's overtime."""
        hours, away = self._facts.hours, union(absences)
        nights = []
        for day in hours if away else ():
            midnight = instant_on(day, DAY_MINUTES, self._facts.brief.timezone)
            # People write 23:59 for midnight.
            if hours[day].end <= midnight and overlap([Span(midnight - 2, midnight)], away):
                morning = min((a for a, _ in hours.values() if a >= midnight), default=2**50)
                nights.append(Span(midnight, min(morning, midnight + _NIGHT)))
        return nights

    def _open(self, key: str) -> list[Span]:
        rules, zone = self._facts.resources[key].open, self._zone(key)
        if not rules:
            return self._horizon
        starts = (local_time(span.start, zone)[:10] for span in self._facts.hours.values())
        days = {date.fromisoformat(s) + timedelta(days=n) for s in starts for n in range(-1, 4)}
        spans = []
        for day, rule in ((day, rule) for day in days for rule in rules):
            if rule.weekdays is None or WEEKDAYS[day.weekday()] in rule.weekdays:
                opens = minutes_of(rule.start)
                # People write 23:59 for midnight, and would not expect a closed minute there.
                closes = DAY_MINUTES if rule.end == "23:59" else minutes_of(rule.end)
                closes += DAY_MINUTES if closes <= opens else 0
                spans.append(Span(*(instant_on(str(day), m, zone) for m in (opens, closes))))
        return overlap(union(spans), self._horizon)
