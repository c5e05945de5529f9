"""Reasons why no plan can exist that need no search: a session with no place, or too much load."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator

from mnemo.model.event.facts import Facts, Span, Taken
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, finding
from mnemo.planner.solver.availability import UNLIMITED, overlap, union
from mnemo.planner.solver.domains import allowed_rooms
from mnemo.planner.solver.people.groups import EVERYONE
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.tasks import Task

_TIGHT = 0.75
_SHORT_OF_TIME = {
    FindingCode.NEVER_FREE,
    FindingCode.NO_TIME,
    FindingCode.NO_PIN,
    FindingCode.NO_LEADER,
    FindingCode.NO_ROOM,
    FindingCode.LOAD,
    FindingCode.ROUND_BLOCKED,
}
_OF_OTHER_EVENTS = {
    FindingCode.BOOKED,
    FindingCode.PEOPLE_BOOKED,
    FindingCode.ABSENT,
    FindingCode.ABSENT_DAY,
}


def impossibilities(problem: Problem) -> list[Finding]:
    unplaceable = [
        _why_not(problem, t) for t in problem.tasks if not t.optional and not t.is_possible
    ]
    overloads = [found for excess, found in _loads(problem) if excess > 0]
    causes = unplaceable or list(_parts(problem)) or list(_rounds(problem)) or overloads[:1]
    facts = problem.situation.facts
    short = [each for each in causes if each.rule in _SHORT_OF_TIME]
    keys = [key for each in short for key in _wanted(facts, each)]
    # Only the first few reasons are shown, and these are the ones that can be acted on.
    return causes[:4] + (_lost_time(problem, keys) if short else []) + causes[4:]


def tightest(problem: Problem) -> list[Finding]:
    """Return the likeliest causes, when only a search could tell that nothing fits.

    Every load fits by then, so the heaviest is a guess, left out if another event is in the way.
    """
    lost = _lost_time(problem, list(problem.situation.facts.resources))
    _, busiest = max(_loads(problem), key=lambda load: load[0], default=(0, None))
    if busiest is None or any(_is_another_event_in_the_way(problem, cause) for cause in lost):
        return lost
    figures = dict(busiest.figures)
    return [*lost, busiest] if int(figures["needs"]) >= _TIGHT * int(figures["has"]) else lost


def earliest_finish(problem: Problem, unit: int) -> int | None:
    """Return a lower bound on the end of the last session.

    No plan ends before its sessions could, packed into their rooms' free time in `unit`s.

    The solver is slow to see this for itself when the rooms are interchangeable.
    """
    gap = problem.situation.facts.brief.transition_minutes
    tasks = [t for t in problem.tasks if not (t.optional or t.activity.is_break) and t.is_possible]
    tasks = [task for task in tasks if task.rooms[0].key and task.shortest == task.minutes]
    if not tasks:
        return None
    lengths = {task: -(-(task.minutes + gap) // unit) * unit for task in tasks}
    padding = max(length - task.minutes for task, length in lengths.items())
    windows = defaultdict[str | None, set[Span]](set)
    for room in (room for task in tasks for room in task.rooms):
        windows[room.key].update(Span(start, end + padding) for start, end in room.windows)
    free = [span for spans in windows.values() for span in union(spans)]
    origin = min(span.start for span in problem.hours.values())

    def fits_by(finish: int) -> bool:
        """Whether the sessions fit by then, in the whole grid steps of each free stretch."""
        steps = (
            (min(end, finish + padding) - origin) // unit + (origin - start) // unit
            for start, end in free
        )
        return unit * sum(max(0, each) for each in steps) >= sum(lengths.values())

    finishes = range(origin, max(end for _, end in free) + 1)
    first = bisect_left(finishes, True, key=fits_by)
    return finishes[first] if first < len(finishes) else None


def _wanted(facts: Facts, cause: Finding) -> Iterable[str]:
    """The resources whose time is lacking."""
    if named := cause.resource or dict(cause.figures).get("resources"):
        return str(named).split()
    occurrence = facts.occurrences.get(cause.session or "")
    return occurrence.activity.needs if occurrence else facts.resources


def _lost_time(problem: Problem, keys: list[str]) -> list[Finding]:
    """What takes time from the event without being in its brief."""
    situation, facts = problem.situation, problem.situation.facts
    hours = list(problem.longest_hours.values())
    keys = list(dict.fromkeys(keys))
    elsewhere = [
        *(
            (t, _period(FindingCode.BOOKED, key, t))
            for key in keys
            for t in facts.taken.get(key, ())
        ),
        *((t, _absence(facts, key, t)) for key in keys for t in facts.away.get(key, ())),
        *((t, _period(FindingCode.PEOPLE_BOOKED, None, t)) for t in facts.people_taken),
    ]
    longest_first = sorted(elsewhere, key=lambda each: each[0].start - each[0].end)
    found = [cause for t, cause in longest_first if overlap(hours, [t.with_gaps])]
    has_begun = situation.not_before > hours[0].start
    passed = [finding(FindingCode.BEGUN, now_at=situation.not_before)] if has_begun else []
    return [*list(dict.fromkeys(found))[:3], *_in_calendars(facts, keys), *passed]


def _period(code: FindingCode, key: str | None, taken: Taken) -> Finding:
    return finding(code, None, key, from_at=taken.start, until_at=taken.end, by=taken.by)


def _absence(facts: Facts, key: str, away: Taken) -> Finding:
    """Describe an absence by its date if it fills one day of the event and touches no other."""
    touched = [(date, day) for date, day in facts.hours.items() if overlap([day], [away.with_gaps])]
    match touched:
        case [(date, day)] if away.start <= day.start and day.end <= away.end:
            return finding(FindingCode.ABSENT_DAY, None, key, date=date, by=away.by)
    return _period(FindingCode.ABSENT, key, away)


def _is_another_event_in_the_way(problem: Problem, cause: Finding) -> bool:
    """Whether a cause is another event's claim on people or a resource that a task could use."""
    facts = problem.situation.facts
    return cause.rule in _OF_OTHER_EVENTS and any(
        cause.resource is None
        or cause.resource in (*task.activity.needs, *task.activity.led_by)
        or cause.resource in allowed_rooms(facts, task.id, task.activity)
        for task in problem.tasks
    )


def _in_calendars(facts: Facts, keys: Iterable[str]) -> list[Finding]:
    """The longest busy times that the resources' calendars have in the event's hours."""
    busy = [
        (span, key, by, date if span == hours else None)
        for key in dict.fromkeys(keys)
        for start, end, by, *_ in facts.engaged.get(key, ())
        for date, hours in facts.hours.items()
        for span in overlap([hours], [Span(start, end)])
    ]
    return [
        finding(FindingCode.ENGAGED_DAY, None, key, date=date, by=by)
        if date
        else finding(FindingCode.ENGAGED, None, key, from_at=span.start, until_at=span.end, by=by)
        for span, key, by, date in sorted(busy, key=lambda each: each[0].start - each[0].end)[:3]
    ]


def _why_not(problem: Problem, task: Task) -> Finding:
    activity, availability = task.activity, problem.availability
    if task.first_start(task.windows) is None:
        hours = list(problem.longest_hours.values())
        for key in activity.needs:
            if task.first_start(overlap(hours, availability.free(key))) is None:
                return finding(FindingCode.NEVER_FREE, task.id, key, minutes=task.shortest)
        pinned = task.id in problem.situation.facts.pins
        return finding(
            FindingCode.NO_PIN if pinned else FindingCode.NO_TIME, task.id, minutes=task.shortest
        )
    if activity.led_by and not task.leaders:
        return finding(FindingCode.NO_LEADER, task.id, resources=" ".join(activity.led_by))
    if task.size > (activity.max_size or UNLIMITED):
        return finding(FindingCode.TOO_MANY, task.id, size=task.size, most=activity.max_size or 0)
    rooms = [key for key in allowed_rooms(problem.situation.facts, task.id, activity) if key]
    if not rooms:
        return finding(FindingCode.NO_SUCH_ROOM, task.id, tags=", ".join(activity.room_tags))
    usable = [
        (seats, key)
        for key in rooms
        for _, seats in availability.sizes(key)
        if task.first_start(overlap(task.windows, availability.free(key, seats))) is not None
    ]
    if not usable:
        return finding(FindingCode.NO_ROOM, task.id, resources=" ".join(rooms[:5]))
    seats, key = max(usable)
    return finding(FindingCode.SEATS, task.id, key, size=task.size, seats=seats)


def _parts(problem: Problem) -> Iterator[Finding]:
    """Yield a finding for each split session whose parts together have too few seats."""
    parts = defaultdict(list)
    for task in (task for task in problem.tasks if task.flexible and not task.wanted.round):
        parts[task.wanted.id].append(task)
    for id_, own in parts.items() if "limit" not in problem.relaxations else ():
        seats = sum(max((room.seats for room in task.rooms), default=0) for task in own)
        if not own[0].optional and seats < own[0].size:
            yield finding(FindingCode.TOO_MANY, id_, size=own[0].size, most=seats)


def _rounds(problem: Problem) -> Iterator[Finding]:
    people = len(problem.crowd.of(EVERYONE))
    runs = [task for task in problem.tasks if task.wanted.round and task.is_possible]
    for number in problem.open_rounds:
        seats = sum(max(r.seats for r in t.rooms) for t in runs if t.wanted.round == number)
        if people and not seats:
            yield finding(
                FindingCode.ROUND_BLOCKED,
                round=number,
                starts_at=problem.situation.facts.round_starts[number - 1],
            )
            return
        if seats < (min(1, people) if "limit" in problem.relaxations else people):
            yield finding(FindingCode.ROUND_SEATS, round=number, seats=seats, size=people)
            return
    offered = len({task.activity.id for task in runs})
    if people and offered < len(problem.open_rounds):
        yield finding(FindingCode.FEW_CHOICES, size=offered, rounds=len(problem.open_rounds))


def _loads(problem: Problem) -> Iterator[tuple[int, Finding]]:
    """For each resource and group: the minutes that it lacks, which may be below zero."""
    gap = problem.situation.facts.brief.transition_minutes
    due = [task for task in problem.tasks if not task.optional and task.is_possible]
    due = [task for task in due if task.windows[0].start >= problem.situation.not_before]
    plenary = [task for task in due if task.activity.audience == "all"]
    by_resource, by_group = defaultdict(list), defaultdict(list)
    for task in due:
        sole = [
            own[0].key for own in (task.rooms, task.leaders) if len({each.key for each in own}) == 1
        ]
        for key in dict.fromkeys(filter(None, (*sole, *task.activity.needs))):
            by_resource[key].append(task)
        if task.wanted.group:
            by_group[task.wanted.group].append(task)

    def load(tasks: list[Task]) -> int:
        """Sum the minutes of sessions and changeovers. A break takes the place of one."""
        return sum(max(0, t.shortest + (-gap if t.activity.is_break else gap)) for t in tasks)

    def room_for(spans: list[Span]) -> int:
        return sum(end - start + gap for start, end in spans)

    hours = overlap(
        union(problem.longest_hours.values()), [Span(problem.situation.not_before, 2**50)]
    )
    for key, tasks in by_resource.items():
        others = [task for task in plenary if task not in tasks]
        own_time = room_for(overlap(hours, problem.availability.free(key)))
        needs, has = load(tasks) - gap, max(0, min(own_time, room_for(hours) - load(others)) - gap)
        if len(tasks) > 1 and load(tasks) > load(others):
            yield (
                needs - has,
                finding(FindingCode.LOAD, None, key, count=len(tasks), needs=needs, has=has),
            )
    for group, tasks in (by_group or {"": []}).items():
        needs, has = load(tasks + plenary) - gap, max(0, room_for(hours) - gap)
        figures = {"count": len(tasks + plenary), "needs": needs, "has": has}
        if tasks + plenary:
            rule = FindingCode.GROUP_LOAD if len(by_group) > 1 else FindingCode.DAY_LOAD
            yield needs - has, finding(rule, None, None, group=group, **figures)
