"""That no room or person is booked by another event, or away according to another memory."""

from collections.abc import Iterable, Iterator

from mnemo.model.event.facts import Facts, Taken
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, Slot, finding


def check_other_events(facts: Facts, slots: Iterable[Slot]) -> Iterator[Finding]:
    for slot in slots:
        for key in slot.resources:
            for other in _in_the_way(slot, facts.taken.get(key, ())):
                yield _clash(FindingCode.TAKEN, FindingCode.TAKEN_CLOSE, slot, key, other)
            for other in _in_the_way(slot, facts.away.get(key, ())):
                yield _clash(
                    FindingCode.AWAY_ELSEWHERE, FindingCode.AWAY_ELSEWHERE, slot, key, other
                )
        for other in _in_the_way(slot, facts.people_taken):
            if not other.people.isdisjoint(slot.people):
                yield _clash(
                    FindingCode.PEOPLE_TAKEN, FindingCode.PEOPLE_TAKEN_CLOSE, slot, None, other
                )


def _in_the_way(slot: Slot, times: Iterable[Taken]) -> Iterator[Taken]:
    return (t for t in times if t.start - t.gap < slot.ends and slot.starts < t.end + t.gap)


def _clash(
    rule: FindingCode, close: FindingCode, slot: Slot, key: str | None, other: Taken
) -> Finding:
    times = {"from_at": other.start, "until_at": other.end}
    if other.start < slot.ends and slot.starts < other.end:
        return finding(rule, slot.id, key, by=other.by, **times)
    return finding(close, slot.id, key, by=other.by, minutes=other.gap, **times)
