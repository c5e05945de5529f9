"""Sessions that run into one another wherever the search would put the rest."""

from collections import defaultdict
from collections.abc import Iterator
from graphlib import TopologicalSorter
from itertools import product

from mnemo.model.event.facts import Facts, Span
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, finding
from mnemo.planner.solver.availability import overlap
from mnemo.planner.solver.causes.demands import certain, due
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.tasks import Alternative, Task

_FOREVER = 2**50


def groups_at_once(problem: Problem) -> Iterator[Finding]:
    """Yield what a `simultaneous` activity has too few of for its groups."""
    facts = problem.situation.facts
    begun = {(slot.activity, slot.day) for slot in problem.situation.settled.values()}
    meetings = defaultdict(list)
    for task in due(problem):
        if task.activity.simultaneous and task.id == task.wanted.id:
            meetings[task.activity.id, task.wanted.date].append(task)

    def distinct(choices: list[list[Alternative]]) -> set[str]:
        return {facts.same_as(each.key) for own in choices for each in own if each.key}

    for (id_, date), tasks in meetings.items():
        if len(tasks) < 2 or any(id_ == other and date in (None, day) for other, day in begun):
            continue
        for key in tasks[0].activity.needs:
            yield finding(FindingCode.TOGETHER_NEEDS, None, key, title=id_, count=len(tasks))
        in_rooms = [task.rooms for task in tasks if task.rooms[0].key]
        if (rooms := len(distinct(in_rooms))) < len(in_rooms):
            yield finding(FindingCode.TOGETHER_ROOMS, title=id_, count=len(in_rooms), size=rooms)
        led = [task.leaders for task in tasks if task.led_by]
        # Whoever is pinned to one group cannot lead another.
        staffed = [task.needs for task in tasks if task.needs and not task.led_by]
        leaders = distinct(led) - {facts.same_as(key) for keys in staffed for key in keys}
        if len(leaders) < len(led):
            count, size = len(led) + len(staffed), len(leaders) + len(staffed)
            yield finding(FindingCode.TOGETHER_LEADERS, title=id_, count=count, size=size)


def fixed_sessions(problem: Problem) -> Iterator[Finding]:
    """Yield the pairs of sessions that each have one possible start, and cannot both keep it."""
    facts = problem.situation.facts
    fixed = [(_first(t), t) for t in due(problem) if sum(map(len, t.starts.values())) == 1]
    fixed.sort(key=lambda each: each[0])
    for index, (start, first) in enumerate(fixed):
        ends = start + first.shortest
        for later, second in fixed[index + 1 :]:
            if later >= ends + facts.brief.transition_minutes:
                break
            if found := _collision(facts, first, second, later, ends - later):
                yield found


def not_side_by_side(problem: Problem) -> Iterator[Finding]:
    """Yield the `not_with` pairs that fit in neither order."""
    tasks = _by_activity(problem)
    for activity in problem.situation.facts.brief.activities:
        others = [task for id_ in activity.not_with for task in tasks[id_]]
        for one, other in product(tasks[activity.id], others):
            if not one.shares_a_day(other):
                continue
            over = min(_first(a) + a.shortest - _last(b) for a, b in ((one, other), (other, one)))
            if over > 0:
                rule = FindingCode.COLLIDE_NOT_WITH
                yield finding(rule, other.id, other_session=one.id, minutes=over)


def before_pins(problem: Problem) -> Iterator[Finding]:
    """Yield each pin that the sessions which it follows cannot end before."""
    pins = problem.situation.facts.pins
    for task, first, ready in _overruns(problem) if pins else ():
        if task.id in pins and pins[task.id].start:
            figures = {"starts_at": _last(task), "minutes": ready - _last(task)}
            yield finding(FindingCode.PIN_OVERRUN, task.id, None, other_session=first.id, **figures)


def in_chains(problem: Problem) -> Iterator[Finding]:
    """Yield each session that those which it follows leave no time for."""
    for task, first, ready in _overruns(problem):
        figures = {"starts_at": ready, "minutes": ready - _last(task)}
        yield finding(FindingCode.CHAIN_OVERRUN, task.id, None, other_session=first.id, **figures)


def _collision(facts: Facts, first: Task, second: Task, start: int, over: int) -> Finding | None:
    figures: dict[str, int | str] = {"other_session": first.id, "starts_at": start}
    needed = over + _changeover(facts, first, second)
    held = set(map(facts.same_as, certain(first)))
    shared = next((key for key in certain(second) if facts.same_as(key) in held), None)
    if needed > 0 and (shared or _share_people(first, second)):
        rule = FindingCode.COLLIDE_ON if shared else FindingCode.COLLIDE
        return finding(rule, second.id, shared, minutes=needed, **figures)
    one, other = first.activity, second.activity
    if over > 0 and one.track and one.track == other.track and one.id != other.id:
        figures |= {"minutes": over, "track": one.track}
        return finding(FindingCode.COLLIDE_IN_TRACK, second.id, None, **figures)
    return None


def _overruns(problem: Problem) -> Iterator[tuple[Task, Task, int]]:
    """Yield each task that cannot start in time, the one it waits for, and when it could start."""
    facts, tasks = problem.situation.facts, _by_activity(problem)
    ends: dict[Task, int] = {}
    on_day = defaultdict[tuple[str, str | None], list[Task]](list)
    after = {activity.id: activity.after for activity in facts.brief.activities}
    for id_ in TopologicalSorter(after).static_order() if any(after.values()) else ():
        for task in tasks[id_]:
            dates = [None, *task.starts] if len(task.starts) == 1 else [None]
            waits = [
                (ends[first] + _share_people(first, task) * _changeover(facts, first, task), first)
                for key in product(problem.predecessors(task.activity), dates)
                for first in on_day[key]
                if not task.wanted.group or first.wanted.group in (None, task.wanted.group)
            ]
            ready, first = max(waits, key=lambda each: each[0], default=(-_FOREVER, task))
            # Sessions for everyone cannot run side by side, so their lengths add up.
            if plenary := [each for _, each in waits if each.activity.audience == "all"]:
                opens = min(ends[each] - each.shortest for each in plenary)
                ready = max(ready, opens + sum(each.shortest for each in plenary))
            start = task.first_start(overlap(task.windows, [Span(ready, _FOREVER)]))
            if start is None and ready > _last(task):
                yield task, first, ready
            ends[task] = (_first(task) if start is None else start) + task.shortest
            on_day[id_, task.wanted.date].append(task)


def _by_activity(problem: Problem) -> defaultdict[str, list[Task]]:
    tasks = defaultdict(list)
    for task in due(problem):
        tasks[task.activity.id].append(task)
    return tasks


def _share_people(one: Task, other: Task) -> bool:
    for_all = "all" in (one.activity.audience, other.activity.audience)
    return for_all or (one.wanted.group is not None and one.wanted.group == other.wanted.group)


def _changeover(facts: Facts, one: Task, other: Task) -> int:
    beside_a_break = one.activity.is_break or other.activity.is_break
    return 0 if beside_a_break else facts.brief.transition_minutes


def _first(task: Task) -> int:
    start = task.first_start(task.windows)
    assert start is not None
    return start


def _last(task: Task) -> int:
    """Return a time after which a task cannot start."""
    latest = max(span.end for span in task.fitting(task.windows)) - task.shortest
    grids = (grid for grid in task.starts.values() if grid.start <= latest)
    return max(min(grid[-1], latest - (latest - grid.start) % grid.step) for grid in grids)
