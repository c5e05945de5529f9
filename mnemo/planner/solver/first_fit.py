"""A timetable made without search: keep what can stay, and put the rest in the first gap.

It gives the solver its starting point, and is the answer for a problem too large to search.
"""

from collections import defaultdict
from graphlib import TopologicalSorter

from mnemo.model.event.facts import Span
from mnemo.planner.solver.availability import overlap, without
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.tasks import Alternative, Placement, Task


def first_fit(problem: Problem, tasks: list[Task]) -> dict[str, Placement]:
    """Place each task in the first gap. Tasks may be left out, so the result must be checked."""
    schedule = _Schedule(problem)
    tasks = [t for t in tasks if t.is_possible and not t.wanted.round and not t.flexible]
    for task in tasks:
        if task.before:
            schedule.place(
                task, at=Span(task.before.starts, task.before.ends), in_room=task.before.room
            )
    depth = _depths(problem)

    def priority(task: Task) -> tuple[bool, int, int, int, int]:
        freedom = sum(end - start for start, end in task.windows)
        anchored = sum(map(len, task.starts.values())) == 1 or task.activity.is_break
        return not anchored, depth[task.activity.id], len(task.rooms), freedom, -task.minutes

    for task in sorted(tasks, key=priority):
        if task.id not in schedule.placements:
            schedule.place(task)
    return schedule.placements


def _depths(problem: Problem) -> dict[str, int]:
    after = {activity.id: activity.after for activity in problem.situation.facts.brief.activities}
    depth: dict[str, int] = {}
    for id_ in TopologicalSorter(after).static_order():
        depth[id_] = 1 + max((depth[each] for each in after[id_]), default=0)
    return depth


class _Schedule:
    def __init__(self, problem: Problem) -> None:
        self.placements: dict[str, Placement] = {}
        self._problem = problem
        self._gap = problem.situation.facts.brief.transition_minutes
        self._lanes: dict[object, list[tuple[Span, bool]]] = defaultdict(list)
        self._ends: dict[str, list[tuple[str | None, int]]] = defaultdict(list)

    def place(self, task: Task, at: Span | None = None, in_room: str | None = None) -> None:
        activity, group = task.activity, task.wanted.group
        lanes: list[object] = [
            *task.needs,
            *([("track", activity.track)] if activity.track else []),
            *([("group", group)] if group else []),
        ]
        earlier = (
            end
            for id_ in activity.after
            for other, end in self._ends[id_]
            if not group or other in (None, group)
        )
        windows = overlap(task.windows, [at or Span(max(earlier, default=-(2**50)), 2**50)])
        for lane in (("anyone",) if activity.audience == "all" else ("plenary",), *lanes):
            windows = self._clear(windows, lane, task)

        staff = task.before.staff if task.before else ()
        options = []
        for leader in task.leaders or [Alternative(None, 0, False, windows)]:
            led = self._clear(overlap(windows, leader.windows), leader.key, task)
            for room in (each for each in task.rooms if at is None or each.key == in_room):
                free = self._clear(overlap(led, room.windows), room.key, task)
                if (start := task.first_start(free, task.minutes)) is not None:
                    worse = room.second_choice or leader.second_choice
                    placement = Placement(start, task.minutes, room.key, leader.key)
                    options.append(((leader.key not in staff, worse, start), placement))
        if not options:
            return
        placement = self.placements[task.id] = min(options, key=lambda option: option[0])[1]
        span = Span(placement.start, placement.start + placement.minutes)
        lanes += [("anyone",), placement.room, placement.leader]
        for lane in (*lanes, *([("plenary",)] if activity.audience == "all" else [])):
            self._lane(lane).append((span, activity.is_break))
        self._ends[activity.id].append((group, span.end))

    def _lane(self, name: object) -> list[tuple[Span, bool]]:
        facts = self._problem.situation.facts
        return self._lanes[facts.same_as(name) if isinstance(name, str) else name]

    def _clear(self, windows: list[Span], lane: object, task: Task) -> list[Span]:
        if lane is None or not windows:
            return windows
        gap = 0 if task.activity.is_break else self._gap
        taken = (
            span if is_break else Span(span.start - gap, span.end + gap)
            for span, is_break in self._lane(lane)
        )
        return without(windows, taken)
