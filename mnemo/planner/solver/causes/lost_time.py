"""What takes time from an event: other events, absences, calendars and the clock."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime

from mnemo.common.times import instant
from mnemo.model.event.facts import Facts, Span, Taken
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, finding
from mnemo.planner.solver.availability import overlap, union
from mnemo.planner.solver.causes.demands import pinned_start
from mnemo.planner.solver.domains import allowed_rooms
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.tasks import Task

_MAX_OF_A_KIND = 3
_SHORT_OF_TIME = {
    FindingCode.NEVER_FREE,
    FindingCode.NO_TIME,
    FindingCode.NO_PIN,
    FindingCode.NO_LEADER,
    FindingCode.NO_ROOM,
    FindingCode.PIN_OVERRUN,
    FindingCode.CHAIN_OVERRUN,
    FindingCode.LOAD,
    FindingCode.ROOM_HOURS,
    FindingCode.ROOMS_LOAD,
    FindingCode.ROUND_BLOCKED,
}
_OF_OTHER_EVENTS = {
    FindingCode.BOOKED,
    FindingCode.PEOPLE_BOOKED,
    FindingCode.ABSENT,
    FindingCode.ABSENT_DAY,
}

# By resource, the times at which it is wanted.
Wanted = Mapping[str, list[Span]]


def behind(problem: Problem, causes: Iterable[Finding]) -> list[Finding]:
    """Name what holds the resources that these causes lack, at the times that they lack them."""
    facts, tasks = problem.situation.facts, {task.id: task for task in problem.tasks}
    short = [cause for cause in causes if cause.rule in _SHORT_OF_TIME]
    wanted, at_pins = defaultdict[str, list[Span]](list), defaultdict[str, list[Span]](list)
    for cause in short:
        # What makes a session late is what holds up the one that it waits for.
        task = tasks.get(str(dict(cause.figures).get("other_session", cause.session)))
        hours = _hours_for(problem, task)
        for key in _lacking(facts, cause, task):
            wanted[key] = union([*wanted[key], *hours])
            at_pins[key] += hours if task and problem.situation.is_fixed(task.id) else []
    return [*_own_absences(problem, at_pins), *lost_time(problem, wanted)] if short else []


def lost_time(problem: Problem, wanted: Wanted) -> list[Finding]:
    """List what takes time from the event without being in its brief, the longest first."""
    situation, facts = problem.situation, problem.situation.facts
    hours = list(problem.longest_hours.values())

    def clashing(times: Mapping[str, Iterable[Taken]]) -> Iterator[tuple[str, Taken]]:
        every = ((key, taken) for key in wanted for taken in times.get(key, ()))
        return ((key, taken) for key, taken in every if overlap(wanted[key], [taken.with_gaps]))

    elsewhere = [
        *((t, _period(FindingCode.BOOKED, key, t)) for key, t in clashing(facts.taken)),
        *((t, _absence(facts, key, t)) for key, t in clashing(facts.away)),
        *(
            (t, _period(FindingCode.PEOPLE_BOOKED, None, t))
            for t in facts.people_taken
            if overlap(hours, [t.with_gaps])
        ),
    ]
    longest_first = sorted(elsewhere, key=lambda each: each[0].start - each[0].end)
    found = list(dict.fromkeys(cause for _, cause in longest_first))
    has_begun = situation.not_before > hours[0].start
    passed = [finding(FindingCode.BEGUN, now_at=situation.not_before)] if has_begun else []
    return [*found[:_MAX_OF_A_KIND], *_in_calendars(facts, clashing(facts.engaged)), *passed]


def _lacking(facts: Facts, cause: Finding, task: Task | None) -> Iterable[str]:
    if named := cause.resource or dict(cause.figures).get("resources"):
        return str(named).split()
    return task.needs if task else facts.resources


def _hours_for(problem: Problem, task: Task | None) -> list[Span]:
    """Return a task's pinned time or its own day if it has one, and otherwise every day."""
    if task is None:
        return list(problem.longest_hours.values())
    if (start := pinned_start(problem, task)) is not None:
        return [Span(start, start + task.shortest)]
    hours, pin = problem.longest_hours, problem.situation.facts.pins.get(task.id)
    date = (pin and pin.date) or task.wanted.date or task.activity.within.date
    return [hours[date]] if date in hours else list(hours.values())


def _own_absences(problem: Problem, at_pins: Wanted) -> Iterator[Finding]:
    """Yield the `busy` times that a pin runs into. After a release, the checker names them."""
    facts = problem.situation.facts
    for key, spans in at_pins.items() if not problem.is_repair else ():
        zone = facts.resources[key].timezone or facts.brief.timezone
        for absence in facts.resources[key].busy:
            start, end = (
                instant(datetime.fromisoformat(t), zone) for t in (absence.start, absence.end)
            )
            if overlap(spans, [Span(start, end)]):
                yield finding(FindingCode.UNAVAILABLE, None, key, from_at=start, until_at=end)


def _period(code: FindingCode, key: str | None, taken: Taken) -> Finding:
    return finding(code, None, key, from_at=taken.start, until_at=taken.end, by=taken.by)


def _absence(facts: Facts, key: str, away: Taken) -> Finding:
    """Describe an absence by its date if it fills one day of the event and touches no other."""
    touched = [(date, day) for date, day in facts.hours.items() if overlap([day], [away.with_gaps])]
    match touched:
        case [(date, day)] if away.start <= day.start and day.end <= away.end:
            return finding(FindingCode.ABSENT_DAY, None, key, date=date, by=away.by)
    return _period(FindingCode.ABSENT, key, away)


def is_another_event_in_the_way(problem: Problem, cause: Finding) -> bool:
    """Whether a cause is another event's claim on people or a resource that a task could use."""
    facts = problem.situation.facts
    return cause.rule in _OF_OTHER_EVENTS and any(
        cause.resource is None
        or cause.resource in (*task.activity.needs, *task.activity.led_by)
        or cause.resource in allowed_rooms(facts, task.id, task.activity)
        for task in problem.tasks
    )


def _in_calendars(facts: Facts, engaged: Iterable[tuple[str, Taken]]) -> list[Finding]:
    """The longest busy times that the resources' calendars have in the event's hours."""
    busy = [
        (span, key, by, date if span == hours else None)
        for key, (start, end, by, *_) in engaged
        for date, hours in facts.hours.items()
        for span in overlap([hours], [Span(start, end)])
    ]
    busy.sort(key=lambda each: each[0].start - each[0].end)
    return [
        finding(FindingCode.ENGAGED_DAY, None, key, date=date, by=by)
        if date
        else finding(FindingCode.ENGAGED, None, key, from_at=span.start, until_at=span.end, by=by)
        for span, key, by, date in busy[:_MAX_OF_A_KIND]
    ]
