"""Minimising goals one after another.

One worker and limits that count work, not seconds, give the same answer on any machine.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from ortools.sat.python import cp_model

from mnemo.common.progress import Control
from mnemo.planner.solver.goals import Goal
from mnemo.planner.solver.tasks import Placement
from mnemo.planner.solver.variables import Timetable

_WORK_TO_FIND_ONE = 4.0
_WORK_FOR_A_GOAL = 0.4
_WORK_TO_TIDY = 0.03


@dataclass(frozen=True)
class Found:
    """A search's result. With no `solver`, `proven` means that no solution exists."""

    solver: cp_model.CpSolver | None
    proven: bool


def search(timetable: Timetable, goals: list[Goal], control: Control) -> Found:
    model, best, proven = timetable.model, None, True
    for goal in goals:
        cost = goal.build()
        if isinstance(cost, int) and (best or goal is not goals[-1]):
            continue
        model.minimize(cost)
        solver, status = _solve(model, _WORK_TO_TIDY if goal.tidies else _WORK_FOR_A_GOAL, control)
        if status == cp_model.UNKNOWN and best is None:
            model.clear_objective()
            solver, status = _solve(model, _WORK_TO_FIND_ONE, control)
            proven = False
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            if best is None:
                return Found(None, status == cp_model.INFEASIBLE)
            return Found(best, proven and goal.tidies)
        best, proven = solver, proven and (status == cp_model.OPTIMAL or goal.tidies)
        model.add(cost <= solver.value(cost))
        _hint(model, dict(enumerate(solver.response_proto.solution)))
    return Found(best, proven)


def suggest(timetable: Timetable, placements: Mapping[str, Placement]) -> None:
    """Give the search somewhere to start from."""
    hints = {}
    for each in timetable.placed:
        if (placement := placements.get(each.task.id)) is None:
            continue
        hints[each.tick.index] = (placement.start - timetable.origin) // timetable.unit
        for choices, key in ((each.rooms, placement.room), (each.leaders, placement.leader)):
            first = next((choice for choice in choices if choice.key == key), None)
            hints |= {c.chosen.index: int(c is first) for c in choices if len(choices) > 1}
    _hint(timetable.model, hints)


def _hint(model: cp_model.CpModel, values_by_index: dict[int, int]) -> None:
    model.clear_hints()
    model.proto.solution_hint.vars.extend(list(values_by_index))
    model.proto.solution_hint.values.extend(list(values_by_index.values()))


def placements_in(timetable: Timetable, solver: cp_model.CpSolver) -> dict[str, Placement]:
    return {
        each.task.id: Placement(
            timetable.origin + solver.value(each.start),
            solver.value(each.minutes),
            next(room.key for room in each.rooms if solver.value(room.chosen)),
            next((leader.key for leader in each.leaders if solver.value(leader.chosen)), None),
        )
        for each in timetable.placed
        if solver.value(each.present)
    }


def _solve(
    model: cp_model.CpModel, work: float, control: Control
) -> tuple[cp_model.CpSolver, cp_model.CpSolverStatus]:
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_deterministic_time = work
    solver.parameters.catch_sigint_signal = False
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.symmetry_level = 0
    with control.interruptible(solver.stop_search):
        status = cp_model.UNKNOWN if control.stopped else solver.solve(model)
    if status == cp_model.MODEL_INVALID:
        raise RuntimeError(f"invalid model: {model.validate()}")
    return solver, status
