"""Meetings of a course that could be skipped, since someone or something is missing on them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mnemo.model.event.facts import Facts
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, FullPlan

_UNAVAILABLE = {
    FindingCode.AWAY,
    FindingCode.AWAY_ELSEWHERE,
    FindingCode.AWAY_ELSEWHERE_DAY,
    FindingCode.BUSY,
    FindingCode.CALENDAR,
    FindingCode.CALENDAR_DAY,
    FindingCode.CLOSED,
    FindingCode.TAKEN,
}


class Skip(NamedTuple):
    """The `dates` to skip, and the `last` meeting then. `until` must be moved to it by hand."""

    dates: list[str]
    last: str
    has_until: bool


def meetings_to_skip(
    facts: Facts, released: FullPlan, findings: Iterable[Finding], as_of: int
) -> Iterator[Skip]:
    """Yield, for each repeating day, its meetings to come that lack a leader or a room."""
    missing = {found.session for found in findings if found.rule in _UNAVAILABLE}
    begun = {slot.day for slot in released.sessions if slot.starts < as_of}
    lost = {slot.day for slot in released.sessions if slot.id in missing} - begun
    for day in facts.brief.days if lost else ():
        held = [meeting.date for meeting in day.meetings()]
        if day.repeat and (dates := [date for date in held if date in lost]):
            longer = {"count": len(held), "until": None, "skip": [*day.repeat.skip, *dates]}
            *_, last = day.repeat.model_copy(update=longer).dates_from(day.date)
            yield Skip(dates, last, day.repeat.until is not None)
