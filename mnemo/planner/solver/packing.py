"""What counting the rooms' hours says about the end of an event."""

from bisect import bisect_left
from collections import defaultdict

from mnemo.model.event.facts import Span
from mnemo.planner.solver.availability import union
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.tasks import Task


def fills_a_room(task: Task) -> bool:
    """Whether a task is certain to take a room, for its whole length and a changeover."""
    may_take_less = task.optional or task.activity.is_break or task.may_be_shortened
    return task.is_possible and not may_take_less and task.rooms[0].key is not None


def earliest_finish(problem: Problem, unit: int) -> int | None:
    """Return a lower bound on the end of the last session.

    No plan ends before its sessions could, packed into their rooms' free time in `unit`s.

    The solver is slow to see this for itself when the rooms are interchangeable.
    """
    gap = problem.situation.facts.brief.transition_minutes
    tasks = [task for task in problem.tasks if fills_a_room(task)]
    if not tasks:
        return None
    lengths = {task: -(-(task.minutes + gap) // unit) * unit for task in tasks}
    padding = max(length - task.minutes for task, length in lengths.items())
    windows = defaultdict[str | None, set[Span]](set)
    for room in {id(room): room for task in tasks for room in task.rooms}.values():
        windows[room.key].update(room.windows)
    padded = ((Span(start, end + padding) for start, end in spans) for spans in windows.values())
    free = [span for spans in padded for span in union(spans)]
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
