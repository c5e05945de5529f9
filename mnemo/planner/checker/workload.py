"""Constraints on how long a person works. Breaks and minutes of delay do not count as work."""

from collections.abc import Iterator
from itertools import groupby

from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, Slot, finding
from mnemo.model.event.resource import PAUSE_MINUTES
from mnemo.planner.checker.context import Context


def daily_limit(context: Context) -> Iterator[Finding]:
    for key, person in context.facts.resources.items():
        if most := person.max_minutes_per_day:
            for _, day in groupby(_work_of(context, key), key=lambda slot: slot.day):
                yield from _excess(context, FindingCode.LONG_DAY, key, list(day), most)


def limit_in_a_row(context: Context) -> Iterator[Finding]:
    for key, person in context.facts.resources.items():
        if most := person.max_minutes_in_a_row:
            for stretch in _stretches(_work_of(context, key)):
                yield from _excess(context, FindingCode.NO_PAUSE, key, stretch, most)


def _work_of(context: Context, key: str) -> list[Slot]:
    same_as = context.facts.same_as
    work = (
        slot
        for slot in context.plan.sessions
        if not slot.is_break and same_as(key) in map(same_as, slot.staff)
    )
    return sorted(work, key=lambda slot: slot.starts)


def _stretches(work: list[Slot]) -> list[list[Slot]]:
    """Split a person's sessions at each pause."""
    stretches: list[list[Slot]] = []
    for slot in work:
        if not stretches or slot.starts - stretches[-1][-1].ends >= PAUSE_MINUTES:
            stretches.append([])
        stretches[-1].append(slot)
    return stretches


def _excess(
    context: Context, rule: FindingCode, key: str, work: list[Slot], most: int
) -> Iterator[Finding]:
    """Blame the last session, unless it has begun: then nothing can be spared any more."""
    minutes = sum(slot.ends - slot.starts - slot.delay for slot in work)
    if minutes > most and work[-1].id not in context.situation.settled:
        yield finding(rule, work[-1].id, key, minutes=minutes, most=most)
