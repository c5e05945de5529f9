"""Finding any solution, then minimising goals one after another.

Limits count work, in units of about a second of CPU time, and never read a clock. So a busy machine
gives the same answer as an idle one. Another platform may not: CP-SAT's search differs there.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import CpModel, CpSolver, CpSolverStatus, IntVar, LinearExpr

from mnemo.common.progress import Control
from mnemo.planner.solver.tasks import Placement
from mnemo.planner.solver.variables import Sum, Timetable

_TO_CHECK_A_HINT = 0.5
_TO_IMPROVE = 8.0
_FOR_A_GOAL = 3.0
# Once a goal is not proven, later ones seldom are, and they gain most in their first moments.
_PAST_A_PROOF = 0.5
# CP-SAT's count of its work leaves out most of what long no-overlap constraints cost. These were
# fitted to the briefs of the planning benchmark, whose rows show how well they still hold.
_SECONDS_PER_UNIT = 2.5
_SECONDS_PER_TASK_IN_A_LANE = 0.2
_LONG_LANE = 120
_SOLVED = (cp_model.OPTIMAL, cp_model.FEASIBLE)


class Method(Enum):
    """How CP-SAT searches. The first finds solutions soonest, and the last finds proofs."""

    LOCAL = auto()
    CLAUSES = auto()
    LINEAR = auto()


# Methods to try in turn, each with its work.
Tries = Sequence[tuple[Method, float]]

_TO_FIND_ONE: Tries = ((Method.LINEAR, 0.3), (Method.CLAUSES, 4.5), (Method.LINEAR, 9.0))


class Goal(NamedTuple):
    """A cost to minimise, which is never below 0.

    `build` adds its variables, and `work` limits its search. One that only `tidies` needs no proof.
    `settles` first fixes some of the best solution so far, for this goal and the later ones.
    """

    build: Callable[[], Sum]
    tidies: bool = False
    work: float = _FOR_A_GOAL
    settles: Callable[[CpSolver], None] | None = None


@dataclass(frozen=True)
class Found:
    """A search's result. With no `solver`, `proven` means that no solution exists."""

    solver: CpSolver | None
    proven: bool


class Search:
    """Solves one model. `seconds_per_unit` is what a unit of CP-SAT's own work costs on it.

    `bounds` are variables that only bound others, and so can shrink with no search.
    """

    def __init__(
        self,
        model: CpModel,
        control: Control,
        *,
        seconds_per_unit: float = _SECONDS_PER_UNIT,
        bounds: Iterable[IntVar] = (),
        improves_by: Method = Method.LINEAR,
    ) -> None:
        self._model, self._control, self._rate = model, control, seconds_per_unit
        self._bounds, self._method = {each.index for each in bounds}, improves_by
        self._left = _TO_IMPROVE

    def minimise(self, goals: list[Goal], tries: Tries) -> Found:
        """Find a solution near the model's hints, then improve it goal by goal."""
        best, status = self._any_solution(tries)
        if status not in _SOLVED:
            return Found(None, status == cp_model.INFEASIBLE)
        proven = True
        for goal in goals:
            if goal.settles:
                goal.settles(best)
            if isinstance(cost := goal.build(), int):
                continue
            self._model.minimize(cost)
            if (priced := self._priced(best, cost)) is None:
                return Found(best, proven and goal.tidies)
            work = goal.work if proven else min(goal.work, _PAST_A_PROOF)
            best, is_best = self._improved(priced, cost, work)
            proven = proven and (is_best or goal.tidies)
        return Found(best, proven)

    def _any_solution(self, tries: Tries) -> tuple[CpSolver, CpSolverStatus]:
        if self._model.proto.solution_hint.vars:
            solver, status = self._solve(Method.CLAUSES, _TO_CHECK_A_HINT, as_hinted=True)
            if status in _SOLVED:
                return solver, status
        for method, work in tries:
            solver, status = self._solve(method, work)
            if status != cp_model.UNKNOWN:
                break
        return solver, status

    def _priced(self, best: CpSolver, cost: LinearExpr) -> CpSolver | None:
        """Return the same solution, with the least values for the variables of a new goal."""
        values = best.response_proto.solution
        if len(values) == len(self._model.proto.variables) and best.value(cost) == 0:
            return best
        _hint(self._model, {i: value for i, value in enumerate(values) if i not in self._bounds})
        solver, status = self._solve(Method.LINEAR, _FOR_A_GOAL, as_hinted=True)
        return solver if status in _SOLVED else None

    def _improved(self, best: CpSolver, cost: LinearExpr, work: float) -> tuple[CpSolver, bool]:
        """Return a solution that costs less, or else the same, and whether none costs less."""
        model, so_far = self._model, best.value(cost)
        model.add(cost <= so_far)
        if so_far == 0 or self._left <= 0:
            return best, so_far == 0
        _hint(model, dict(enumerate(best.response_proto.solution)))
        solver, status = self._solve(self._method, min(work, self._left))
        self._left -= solver.deterministic_time * self._rate if status in _SOLVED else work
        if status in _SOLVED and solver.value(cost) < so_far:
            best = solver
            model.add(cost <= best.value(cost))
        return best, status == cp_model.OPTIMAL

    def _solve(
        self, method: Method, work: float, *, as_hinted: bool = False
    ) -> tuple[CpSolver, CpSolverStatus]:
        solver = CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.max_deterministic_time = work / self._rate
        solver.parameters.fix_variables_to_their_hinted_value = as_hinted
        solver.parameters.linearization_level = int(method is Method.LINEAR)
        solver.parameters.use_ls_only = method is Method.LOCAL
        solver.parameters.cp_model_presolve = method is not Method.LOCAL
        solver.parameters.catch_sigint_signal = False
        solver.parameters.cp_model_probing_level = 0
        solver.parameters.symmetry_level = 0
        with self._control.interruptible(solver.stop_search):
            status = cp_model.UNKNOWN if self._control.stopped else solver.solve(self._model)
        if status == cp_model.MODEL_INVALID:
            raise RuntimeError(f"invalid model: {self._model.validate()}")
        return solver, status


def search(
    timetable: Timetable, goals: list[Goal], control: Control, tries: Tries = _TO_FIND_ONE
) -> Found:
    rate = _SECONDS_PER_UNIT + min(timetable.longest_lane, _LONG_LANE) * _SECONDS_PER_TASK_IN_A_LANE
    bounds = [timetable.finish, *(day.minutes for day in timetable.overtime.values())]
    solving = Search(timetable.model, control, seconds_per_unit=rate, bounds=bounds)
    return solving.minimise(goals, tries)


def suggest(timetable: Timetable, placements: Mapping[str, Placement]) -> None:
    """Give the search somewhere to start from."""
    hints = {}
    for each in timetable.placed:
        if (placement := placements.get(each.task.id)) is None:
            continue
        hints[each.tick.index] = (placement.start - timetable.origin) // timetable.unit
        hints |= {each.present.index: 1} if each.task.optional else {}
        if isinstance(each.minutes, IntVar):
            hints[each.minutes.index] = placement.minutes
        for choices, key in ((each.rooms, placement.room), (each.leaders, placement.leader)):
            same = [choice for choice in choices if choice.key == key]
            hints |= {c.chosen.index: 0 for c in choices if c.key != key and len(choices) > 1}
            hints |= {same[0].chosen.index: 1} if len(same) == 1 else {}
    _hint(timetable.model, hints)


def placements_in(timetable: Timetable, solver: CpSolver) -> dict[str, Placement]:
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


def _hint(model: CpModel, values_by_index: dict[int, int]) -> None:
    model.clear_hints()
    model.proto.solution_hint.vars.extend(list(values_by_index))
    model.proto.solution_hint.values.extend(list(values_by_index.values()))
