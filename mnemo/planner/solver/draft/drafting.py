"""Which drafts are tried, and in which order."""

from collections.abc import Iterator

from mnemo.common.progress import Control
from mnemo.model.event.facts import Span
from mnemo.planner.solver.agenda import Agenda
from mnemo.planner.solver.constraints import build_timetable
from mnemo.planner.solver.draft.blocks import allot_blocks
from mnemo.planner.solver.draft.first_fit import first_fits
from mnemo.planner.solver.draft.slots import choose_starts
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.search import Method, placements_in, search, suggest
from mnemo.planner.solver.tasks import Placements, Task

_TO_COMPLETE = ((Method.CLAUSES, 2.0),)
# With fewer tasks than this, the search needs no help to find a plan.
_CROWDED = 40


def draft_timetable(problem: Problem, tasks: list[Task], control: Control) -> Placements:
    """Return the first draft that places every task, or else the one that places most."""
    best: Placements = {}
    for draft in _drafts(problem, Agenda(problem), tasks, control):
        best = max(best, draft, key=len)
        if len(best) == len(tasks) or control.stopped:
            break
    return best


def _drafts(
    problem: Problem, agenda: Agenda, tasks: list[Task], control: Control
) -> Iterator[Placements]:
    tries = first_fits(problem, agenda, tasks)
    first = next(tries)
    is_as_written = not problem.is_repair and problem.relaxations <= {"single", "replan"}
    if is_as_written and (allotted := allot_blocks(problem, agenda, tasks, first, control)):
        yield (by_blocks := max(first_fits(problem, agenda, allotted.one_block), key=len))
        yield _completed(problem, allotted.its_track, by_blocks, control)
    yield first
    yield from () if problem.is_repair else tries
    is_plain = all(task.is_possible and not task.flexible for task in tasks)
    if not (is_as_written and is_plain and len(tasks) >= _CROWDED):
        return
    if starts := choose_starts(problem, tasks, control):
        timed = [_starting_at(task, starts[task]) for task in tasks]
        yield (by_slots := next(first_fits(problem, agenda, timed)))
        yield _completed(problem, timed, by_slots, control)


def _completed(
    problem: Problem, tasks: list[Task], draft: Placements, control: Control
) -> Placements:
    """Search briefly for a whole timetable near a draft."""
    timetable = build_timetable(problem, tasks)
    suggest(timetable, draft)
    solver = search(timetable, [], control, _TO_COMPLETE).solver
    return placements_in(timetable, solver) if solver else {}


def _starting_at(task: Task, start: int) -> Task:
    return task.confined({room.key: [Span(start, start + task.minutes)] for room in task.rooms})
