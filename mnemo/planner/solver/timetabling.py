"""Solving for times, rooms and leaders, and reading the result as sessions."""

from collections.abc import Mapping
from dataclasses import replace

from mnemo.common.progress import Control
from mnemo.model.event.plan import Slot
from mnemo.planner.solver.constraints import build_timetable
from mnemo.planner.solver.first_fit import first_fit
from mnemo.planner.solver.goals import Goals
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.search import placements_in, search, suggest
from mnemo.planner.solver.tasks import Alternative, Placement, Task

Placements = Mapping[str, Placement]

# Past this many, one worker would spend its whole allowance on reading the model.
_MAX_ROOM_CHOICES = 3000


def solve_timetable(
    problem: Problem,
    control: Control,
    demand: Mapping[str, int] | None = None,
    *,
    tasks: list[Task] | None = None,
) -> tuple[Placements | None, bool]:
    """Return the best timetable, if any, and whether that is proven.

    `demand` has the seats of each activity that people's choices would fill. `tasks` replace
    the problem's own.
    """
    tasks = problem.tasks if tasks is None else tasks
    if problem.relaxations == {"repair"} and problem.is_repair:
        # If the sessions that must change can be placed around all the others, no repair changes
        # fewer, and this far smaller search has found the best.
        placements, proven = _solve(problem, list(map(_fixed_as_released, tasks)), control, demand)
        runs = (task.id for task in tasks if task.wanted.round and task.before and task.is_possible)
        if placements is not None and all(id_ in placements for id_ in runs):
            return placements, proven
    return _solve(problem, tasks, control, demand)


def _fixed_as_released(task: Task) -> Task:
    """The task fixed as it was released, if that is still open to it."""
    was = task.before
    if (
        was is None
        or was.ends - was.starts != task.minutes
        or was.starts not in task.starts.get(was.day, ())
    ):
        return task

    def is_still_free(alternative: Alternative) -> bool:
        return any(start <= was.starts and was.ends <= end for start, end in alternative.windows)

    needs, staff = set(task.needs), set(was.staff)
    rooms = [room for room in task.rooms if room.key == was.room and is_still_free(room)]
    leaders = [one for one in task.leaders if needs | {one.key} == staff and is_still_free(one)]
    if not rooms or not (leaders if task.leaders else needs == staff):
        return task
    starts = {was.day: range(was.starts, was.starts + 1)}
    return replace(task, optional=False, starts=starts, rooms=rooms, leaders=leaders)


def _solve(
    problem: Problem, tasks: list[Task], control: Control, demand: Mapping[str, int] | None
) -> tuple[Placements | None, bool]:
    start = first_fit(problem, tasks)
    is_whole = len(start) == len(tasks)
    if is_whole and sum(len(task.rooms) for task in tasks) > _MAX_ROOM_CHOICES:
        return start, False
    timetable = build_timetable(problem, tasks)
    suggest(timetable, start)
    goals = Goals(timetable)
    if demand is None:
        found = search(timetable, goals.in_order([]), control)
    else:
        ordered = [*goals.in_order([goals.missing_from(demand)]), goals.idle_runs()]
        found = search(timetable, ordered, control)
    if found.solver is None:
        return (start, False) if is_whole and not found.proven else (None, found.proven)
    return placements_in(timetable, found.solver), found.proven


def slots_of(problem: Problem, placements: Placements) -> list[Slot]:
    """The sessions to come, with nobody in them yet."""
    facts, slots = problem.situation.facts, []
    for task in (task for task in problem.tasks if task.id in placements):
        start, minutes, room, leader = placements[task.id]
        slots.append(
            Slot(
                id=task.id,
                occurrence=task.wanted.id,
                activity=task.activity.id,
                day=next(date for date, grid in task.starts.items() if start in grid),
                starts=start,
                ends=start + minutes,
                group=task.wanted.group,
                round=task.wanted.round,
                room=room,
                staff=tuple(dict.fromkeys(filter(None, (leader, *task.needs)))),
                delay=facts.delays.get(task.id, 0),
                is_break=task.activity.is_break,
            )
        )
    return [slot for slot in slots if not _is_needless(problem, slot, slots)]


def _is_needless(problem: Problem, slot: Slot, slots: list[Slot]) -> bool:
    """Whether a session is a daily break on a day whose work ends before its window."""
    situation = problem.situation
    activity, day = situation.facts.activities[slot.activity], situation.facts.days[slot.day]
    was = situation.released.get(slot.id) if problem.is_repair else None
    if not (activity.daily and activity.is_break) or (was and was.setting == slot.setting):
        return False
    opens = day.at(activity.within.start or day.start, situation.facts.brief.timezone)
    work = (each for each in (*slots, *situation.settled.values()) if not each.is_break)
    return all(each.ends <= opens for each in work if each.day == slot.day)
