"""More minutes than there are: for a resource, a group, a track or the rooms of a size."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from mnemo.model.event.facts import Span
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, finding
from mnemo.planner.solver.agenda import is_a_break_for_all
from mnemo.planner.solver.availability import overlap, union
from mnemo.planner.solver.causes.demands import certain, due
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.room_time import RoomTime, by_rooms, is_skippable
from mnemo.planner.solver.tasks import Task


def in_lanes(problem: Problem) -> Iterator[tuple[int, Finding]]:
    """For each resource and group: the minutes that it lacks, which may be below zero."""
    facts, hours, tasks = problem.situation.facts, _hours_left(problem), _to_come(problem)
    gap = facts.brief.transition_minutes
    plenary = [task for task in tasks if task.activity.audience == "all"]
    by_resource, by_group = defaultdict(list), defaultdict(list)
    for task in tasks:
        for key in certain(task):
            by_resource[key].append(task)
        if task.wanted.group:
            by_group[task.wanted.group].append(task)

    whole = _room_for(hours, gap)
    for key, own in by_resource.items():
        load, others = _load(own, gap), _load({*plenary} - {*own}, gap)
        if len(own) > 1 and load > others:
            own_time = _room_for(overlap(hours, problem.availability.free(key)), gap)
            needs, has = load - gap, max(0, min(own_time, whole - others) - gap)
            figures = {"count": len(own), "needs": needs, "has": has}
            yield needs - has, finding(FindingCode.LOAD, None, key, **figures)
    for group, own in (by_group or {"": []}).items():
        needs, has = _load(own + plenary, gap) - gap, max(0, whole - gap)
        figures = {"count": len(own + plenary), "needs": needs, "has": has}
        if own + plenary:
            rule = FindingCode.GROUP_LOAD if len(by_group) > 1 else FindingCode.DAY_LOAD
            yield needs - has, finding(rule, None, None, group=group, **figures)


def in_rooms(problem: Problem) -> Iterator[Finding]:
    """Count room-hours: the sessions that only some rooms can hold must fit in those rooms."""
    resources = problem.situation.facts.resources
    for keys, tasks, needs, has in _room_hours(problem):
        if needs > has:
            size = min(task.size for task in tasks)
            others = (r for key, r in resources.items() if r.kind == "room" and key not in keys)
            too_small = [room.capacity is not None and room.capacity < size for room in others]
            rule = (
                FindingCode.ROOM_HOURS if too_small and all(too_small) else FindingCode.ROOMS_LOAD
            )
            named = " ".join(key for key in resources if key in keys)
            yield finding(rule, count=len(tasks), size=size, resources=named, needs=needs, has=has)
            return


def _room_hours(problem: Problem) -> Iterator[tuple[frozenset[str], list[Task], int, int]]:
    """Yield rooms, their tasks, and the minutes needed and had: in all, then day by day."""
    gap, hours = problem.situation.facts.brief.transition_minutes, _hours_left(problem)
    to_come = _to_come(problem)
    plenary, pools = [t for t in to_come if t.activity.audience == "all"], list(by_rooms(to_come))
    beside_plenary = max(0, _room_for(hours, gap) - _load(plenary, gap))
    for keys, tasks in pools:
        spans = (overlap(hours, problem.availability.free(key)) for key in keys)
        free = [min(beside_plenary, _room_for(own, gap)) for own in spans]
        changeovers = gap * sum(map(bool, free))
        yield keys, tasks, _load(tasks, gap) - changeovers, sum(free) - changeovers

    breaks = (t for t in problem.tasks if is_a_break_for_all(t) and is_skippable(t))
    may_drop = "drop" in problem.relaxations
    plenary += [t for t in breaks if t.is_possible and not (may_drop and t.activity.optional)]
    for keys, tasks in pools:
        time = RoomTime(problem, tasks, [t for t in plenary if t.id == t.wanted.id])
        has = sum(time.held(date, end) for date, (_, end) in problem.longest_hours.items())
        yield keys, tasks, sum(map(time.taken_by, tasks)), has


def in_tracks(problem: Problem) -> Iterator[Finding]:
    """A track's activities run one after another, though one activity's groups need not."""
    tasks, tracks = _to_come(problem), defaultdict[str, dict[object, Task]](dict)
    for task in tasks:
        if task.activity.track:
            tracks[task.activity.track].setdefault((task.activity.id, task.wanted.date), task)
    hours = _room_for(_hours_left(problem), 0)
    plenary = [task for task in tasks if task.activity.audience == "all"]
    for track, own in tracks.items():
        spans = (span for t in own.values() for room in t.rooms for span in room.windows)
        others = (task for task in plenary if task.activity.track != track)
        has = max(0, min(_room_for(union(spans), 0), hours - _load(others, 0)))
        if len(own) > 1 and (needs := _load(own.values(), 0)) > has:
            yield finding(FindingCode.TRACK_LOAD, track=track, count=len(own), needs=needs, has=has)


def too_long_to_lead(problem: Problem) -> Iterator[Finding]:
    """Yield each session that is longer than its staff, or all its leaders, may work at once."""
    facts = problem.situation.facts
    for task in (t for t in problem.tasks if not t.optional and not t.activity.is_break):
        minutes = _worked(problem, task)
        teams = [[key] for key in task.needs]
        for team in (*teams, task.led_by):
            limits = {key: facts.resources[key].max_minutes_in_a_row or minutes for key in team}
            if team and max(limits.values()) < minutes:
                for key, most in limits.items():
                    yield finding(FindingCode.ROW_LIMIT, task.id, key, minutes=minutes, most=most)


def daily_limits(problem: Problem) -> Iterator[Finding]:
    """Yield each person who must lead more than their daily limit allows, on the days possible."""
    facts, work = problem.situation.facts, defaultdict[str, list[Task]](list)
    for task in (task for task in _to_come(problem) if not task.activity.is_break):
        for key in certain(task):
            work[key].append(task)
    for key, own in work.items():
        if (most := facts.resources[key].max_minutes_per_day) is None:
            continue
        by_days = defaultdict(list)
        for task in own:
            by_days[frozenset(task.starts)].append(task)
        for days in sorted(by_days, key=len):
            tasks = [task for some, alike in by_days.items() if some <= days for task in alike]
            needs, has = sum(_worked(problem, task) for task in tasks), most * len(days)
            if needs > has:
                figures = {"count": len(tasks), "needs": needs, "most": most, "has": has}
                yield finding(FindingCode.DAY_LIMIT, None, key, **figures)
                break


def _to_come(problem: Problem) -> list[Task]:
    return [t for t in due(problem) if t.windows[0].start >= problem.situation.not_before]


def _hours_left(problem: Problem) -> list[Span]:
    ahead = Span(problem.situation.not_before, 2**50)
    return overlap(union(problem.longest_hours.values()), [ahead])


def _load(tasks: Iterable[Task], gap: int) -> int:
    """Sum the minutes of sessions and changeovers. A break takes the place of one."""
    return sum(max(0, t.shortest + (-gap if t.activity.is_break else gap)) for t in tasks)


def _room_for(spans: Iterable[Span], gap: int) -> int:
    return sum(end - start + gap for start, end in spans)


def _worked(problem: Problem, task: Task) -> int:
    """Return the minutes that count towards a limit: those of a delay do not."""
    return task.shortest - problem.situation.facts.delays.get(task.id, 0)
