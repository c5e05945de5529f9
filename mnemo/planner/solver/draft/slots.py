"""Choosing the starts of a crowded event, with a flag for each session at each of its starts.

Rooms and leaders are only counted, and limits on work are left out, so the model may be too
hopeful. Where nearly every room is always taken, it finds plans that intervals do not.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import pairwise
from typing import NamedTuple

from ortools.sat.python.cp_model import CpModel, IntVar, LinearExpr

from mnemo.common.progress import Control
from mnemo.model.event.facts import Span
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.search import Method, Search
from mnemo.planner.solver.tasks import Alternative, Task

_TO_FIND_ONE = ((Method.LOCAL, 2.0), (Method.CLAUSES, 3.0))
_MAX_FLAGS = 30_000

# Any one of these will do: some rooms, some leaders, or a single resource, group or track.
Pool = frozenset[Hashable]


class Slot(NamedTuple):
    """A task at one of its starts. It holds one member of each of its `pools` during `span`."""

    task: Task
    start: int
    span: Span
    pools: list[Pool]
    chosen: IntVar


def choose_starts(problem: Problem, tasks: list[Task], control: Control) -> dict[Task, int] | None:
    """Return a start for each task, at which rooms, leaders and people seem to suffice."""
    if sum(len(grid) for task in tasks for grid in task.starts.values()) > _MAX_FLAGS:
        return None
    model = CpModel()
    slots = {task: list(_slots(model, problem, task)) for task in tasks}
    for own in slots.values():
        model.add_exactly_one(slot.chosen for slot in own)
    for under_way in _side_by_side([slot for own in slots.values() for slot in own]):
        _pools_suffice(model, under_way)
    _in_order_or_together(model, problem, slots)
    solver = Search(model, control).minimise([], _TO_FIND_ONE).solver
    if solver is None:
        return None
    return {s.task: s.start for own in slots.values() for s in own if solver.value(s.chosen)}


def _slots(model: CpModel, problem: Problem, task: Task) -> Iterator[Slot]:
    facts, activity = problem.situation.facts, task.activity
    gap, group = facts.brief.transition_minutes, task.wanted.group
    lanes: list[Hashable] = [*map(facts.same_as, task.needs)]
    if group:
        lanes.append(("group", group))
    else:
        lanes += [("track", activity.track)] if activity.track else []
        rivals = (a.id for a in facts.brief.activities if activity.id in a.not_with)
        lanes += [frozenset((activity.id, other)) for other in (*activity.not_with, *rivals)]
    own = [frozenset([lane]) for lane in dict.fromkeys(lanes)]

    def free(alternatives: list[Alternative], start: int) -> Pool:
        return frozenset(
            each.key and facts.same_as(each.key)
            for each in alternatives
            if any(a <= start and start + task.minutes <= b for a, b in each.windows)
        )

    for start in (start for grid in task.starts.values() for start in grid):
        pools = [free(each, start) for each in (task.rooms, task.leaders) if each]
        if all(pools):
            end = start + task.minutes
            # A break needs no changeover, so it gives up as much as a session takes.
            is_break = activity.is_break
            span = Span(min(start + gap, end - 1), end) if is_break else Span(start, end + gap)
            shared = [pool for pool in pools if None not in pool and pool not in own]
            yield Slot(task, start, span, [*own, *shared], model.new_bool_var(""))


def _side_by_side(slots: list[Slot]) -> list[list[Slot]]:
    """Return the slots that are under way, at each time when one begins."""
    times = sorted({slot.span.start for slot in slots})
    under_way: list[list[Slot]] = [[] for _ in times]
    for slot in slots:
        for index in range(bisect_left(times, slot.span.start), bisect_left(times, slot.span.end)):
            under_way[index].append(slot)
    return under_way


def _pools_suffice(model: CpModel, under_way: list[Slot]) -> None:
    """No more sessions rely on a pool than it has members, and one for everyone runs alone."""
    for_all = [slot.chosen for slot in under_way if slot.task.activity.audience == "all"]
    others = [slot for slot in under_way if slot.task.activity.audience != "all"]
    if for_all:
        is_free = model.new_bool_var("")
        model.add_exactly_one([is_free, *for_all])
        model.add_bool_and([~slot.chosen for slot in others]).only_enforce_if(~is_free)
    users = defaultdict(list)
    for slot in others:
        for pool in slot.pools:
            users[pool].append(slot.chosen)
    wide = [pool for pool in users if len(pool) > 1]
    unions = (pool.union(*(other for other in wide if pool & other)) for pool in wide)
    for pool in dict.fromkeys([*users, *unions]):
        parts = [part for part in users if part <= pool] if len(pool) > 1 else [pool]
        flags = [flag for part in parts for flag in users[part]]
        if len(flags) > len(pool):
            model.add(LinearExpr.sum(flags) <= len(pool))


def _in_order_or_together(model: CpModel, problem: Problem, slots: dict[Task, list[Slot]]) -> None:
    """Keep `after` and `simultaneous`."""
    starts, sessions = {}, defaultdict(list)
    origin = min(hours.start for hours in problem.hours.values())
    for task, own in slots.items():
        minutes = [slot.start - origin for slot in own]
        starts[task.id] = LinearExpr.weighted_sum([slot.chosen for slot in own], minutes)
        sessions[task.activity.id].append(task)
    for task in slots:
        for first in (t for id_ in problem.predecessors(task.activity) for t in sessions[id_]):
            is_same_group = len({task.wanted.group, first.wanted.group} - {None}) < 2
            if is_same_group and first.wanted.date in (None, task.wanted.date):
                model.add(starts[first.id] + first.minutes <= starts[task.id])
    for ids in problem.meetings:
        for one, other in pairwise(id_ for id_ in ids if id_ in starts):
            model.add(starts[one] == starts[other])
