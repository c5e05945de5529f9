"""Constraints from outside the brief: other events' bookings, and absences in other memories."""

from collections.abc import Iterable, Iterator

from mnemo.model.event.facts import Facts, Taken
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, Slot, finding
from mnemo.planner.checker.context import fills_the_day


def resource_not_booked(facts: Facts, slot: Slot, key: str) -> Iterator[Finding]:
    for other in _conflicts(slot, facts.taken.get(key, ())):
        yield _clash(slot, key, other, FindingCode.TAKEN, FindingCode.TAKEN_CLOSE)


def resource_not_away(facts: Facts, slot: Slot, key: str) -> Iterator[Finding]:
    for start, end, by, *_ in _conflicts(slot, facts.away.get(key, ())):
        if fills_the_day(facts, slot, start, end):
            yield finding(FindingCode.AWAY_ELSEWHERE_DAY, slot.id, key, by=by)
        else:
            times = {"from_at": start, "until_at": end}
            yield finding(FindingCode.AWAY_ELSEWHERE, slot.id, key, by=by, **times)


def people_not_booked(facts: Facts, slot: Slot) -> Iterator[Finding]:
    for other in _conflicts(slot, facts.people_taken):
        if not other.people.isdisjoint(slot.people):
            yield _clash(
                slot, None, other, FindingCode.PEOPLE_TAKEN, FindingCode.PEOPLE_TAKEN_CLOSE
            )


def _conflicts(slot: Slot, times: Iterable[Taken]) -> Iterator[Taken]:
    return (t for t in times if t.start - t.gap < slot.ends and slot.starts < t.end + t.gap)


def _clash(
    slot: Slot, key: str | None, other: Taken, overlapping: FindingCode, too_close: FindingCode
) -> Finding:
    times = {"from_at": other.start, "until_at": other.end}
    if other.start < slot.ends and slot.starts < other.end:
        return finding(overlapping, slot.id, key, by=other.by, **times)
    return finding(too_close, slot.id, key, by=other.by, minutes=other.gap, **times)
