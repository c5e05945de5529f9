"""Solving for times, rooms and leaders, and reading the result as sessions."""

from dataclasses import replace

from mnemo.common.progress import Control
from mnemo.model.event.plan import Slot
from mnemo.planner.solver.constraints import build_timetable
from mnemo.planner.solver.draft import draft_timetable
from mnemo.planner.solver.goals import Goals
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.search import placements_in, search, suggest
from mnemo.planner.solver.tasks import (
    Alternative,
    Placement,
    Placements,
    Task,
    has_few_room_choices,
    is_small,
)

__all__ = ["Placements", "slots_of", "solve_timetable"]


def solve_timetable(
    problem: Problem, control: Control, *, tasks: list[Task] | None = None
) -> tuple[Placements | None, bool]:
    """Return the best timetable, if any, and whether that is proven.

    `tasks` replace the problem's own.
    """
    tasks = problem.tasks if tasks is None else tasks
    if problem.relaxations == {"repair"} and problem.is_repair:
        # If the sessions that must change can be placed around all the others, no repair changes
        # fewer, and this far smaller search has found the best.
        placements, proven = _solve(problem, list(map(_fixed_as_released, tasks)), control)
        runs = (task.id for task in tasks if task.wanted.round and task.before and task.is_possible)
        if placements is not None and all(id_ in placements for id_ in runs):
            return placements, proven
    return _solve(problem, tasks, control)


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


def _solve(problem: Problem, tasks: list[Task], control: Control) -> tuple[Placements | None, bool]:
    """Draft a timetable, and improve it as far as its size allows."""
    draft = draft_timetable(problem, tasks, control)
    is_whole = len(draft) == len(tasks)
    if is_small(tasks) or not is_whole or (problem.is_repair and has_few_room_choices(tasks)):
        placements, proven = _search(problem, tasks, draft, control)
        if placements is None and is_whole and not proven:
            return draft, False
        return placements, proven and (placements is None or problem.is_repair or is_small(tasks))
    on_its_day = [_on_the_day_of(problem, task, draft[task.id]) for task in tasks]
    if is_small(on_its_day):
        return _search(problem, on_its_day, draft, control)[0] or draft, False
    return draft, False


def _on_the_day_of(problem: Problem, task: Task, placement: Placement) -> Task:
    date = next(date for date, grid in task.starts.items() if placement.start in grid)
    rooms = [placement.room] if task.activity.track else [room.key for room in task.rooms]
    return task.confined({key: [problem.longest_hours[date]] for key in rooms})


def _search(
    problem: Problem, tasks: list[Task], draft: Placements, control: Control
) -> tuple[Placements | None, bool]:
    timetable = build_timetable(problem, tasks)
    suggest(timetable, draft)
    found = search(timetable, Goals(timetable).in_order([]), control)
    return placements_in(timetable, found.solver) if found.solver else None, found.proven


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
    activity = situation.facts.activities[slot.activity]
    was = situation.released.get(slot.id) if problem.is_repair else None
    if not (activity.daily and activity.is_break) or (was and was.setting == slot.setting):
        return False
    opens = problem.due_at(activity, slot.day)
    work = (each for each in (*slots, *situation.settled.values()) if not each.is_break)
    return all(each.ends <= opens for each in work if each.day == slot.day)
