"""Solve a timetable with rounds: by flows first, and by CP-SAT only if they prove nothing."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from mnemo.common.progress import Control
from mnemo.planner.solver.constraints import build_timetable
from mnemo.planner.solver.goals import Goals
from mnemo.planner.solver.people.annealing import Annealing
from mnemo.planner.solver.people.bounds import last_in_line, left_without, must_move
from mnemo.planner.solver.people.exact_seating import ExactSeating
from mnemo.planner.solver.people.groups import EVERYONE, in_queue_order, pinned_people
from mnemo.planner.solver.people.line_up import LineUp, Stage
from mnemo.planner.solver.people.more_runs import improve_with_more_runs
from mnemo.planner.solver.people.network import Numbers
from mnemo.planner.solver.people.polishing import break_ties, first_seats, is_one_flow, polish
from mnemo.planner.solver.people.score import Score, faults_in, score
from mnemo.planner.solver.people.seating import TIES, Seater
from mnemo.planner.solver.people.spare_runs import with_spare_runs
from mnemo.planner.solver.people.wishes import NOWHERE, Wishes
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.search import placements_in, search, suggest
from mnemo.planner.solver.tasks import Task, is_small
from mnemo.planner.solver.timetabling import Placements, slots_of, solve_timetable

# In people times runs: up to where CP-SAT is asked for any seating, for the best, and at once.
_MAX_TO_FIND = 30_000
_MAX_TO_PROVE = 200
_MAX_TO_SKIP_FLOWS = 48
# Strategies that buy a plan at a price, which comes before people's choices.
_PRICED = {"extend", "shorten", "drop", "cancel", "split"}


class Seated(NamedTuple):
    """A timetable with its seating.

    With no `placements`, `proven` means that there is no way to seat everyone.
    """

    placements: Placements | None
    chosen: dict[str, list[str]]
    proven: bool


class _Found(NamedTuple):
    placements: Placements
    seats: Numbers
    proven: bool


def solve_rounds(problem: Problem, control: Control) -> Seated:
    return _Rounds(problem, control).solve()


def hardest_to_seat(problem: Problem) -> list[str]:
    """Return the next people to leave out when not everyone can be seated. None is pinned."""
    return _Rounds(problem, Control()).hardest_to_seat()


class _Rounds:
    def __init__(self, problem: Problem, control: Control) -> None:
        self._problem, self._control = problem, control
        situation, afresh = problem.situation, not problem.is_repair
        runs = [task for task in problem.tasks if task.wanted.round and task.is_possible]
        queue = in_queue_order(situation, problem.crowd.of(EVERYONE), afresh=afresh)
        wanted = [task.wanted for task in runs]
        self._wishes = Wishes(situation, queue, wanted, problem.open_rounds, afresh=afresh)
        self._stage, self._seater = Stage(problem, self._wishes, runs), Seater(self._wishes)
        self._size = len(queue) * len(runs)

    def solve(self) -> Seated:
        found = self._best()
        if isinstance(found, bool):
            return Seated(None, {}, found)
        chosen = self._wishes.by_session(found.seats)
        return Seated(with_spare_runs(self._problem, found.placements), chosen, found.proven)

    def hardest_to_seat(self) -> list[str]:
        wishes, widest = self._wishes, self._stage.widest()
        if not (lacking := left_without(wishes, widest)).any():
            seats = polish(self._seater, widest, first_seats(self._seater, widest), self._control)
            lacking = (wishes.due & (seats == NOWHERE)).any(axis=1)
            lacking = last_in_line(wishes, lacking)
        pinned = pinned_people(self._problem.situation)
        may_wait = np.array([person not in pinned for person in wishes.people], dtype=bool)
        if not (lacking := lacking & may_wait).any():
            lacking = last_in_line(wishes, may_wait)
        return [wishes.people[row] for row in np.flatnonzero(lacking)]

    def _best(self) -> _Found | bool:
        """Return a plan or, without one, whether it is proven that there is none."""
        if self._size <= _MAX_TO_SKIP_FLOWS and is_small(self._problem.tasks):
            found = self._exactly(None)
            if found is not False:
                return found
        found = self._repaired() if self._wishes.had_a_place.any() else self._first_plan()
        if found is False and self._size <= _MAX_TO_FIND:
            return self._exactly(None)
        if isinstance(found, _Found) and not found.proven and self._size <= _MAX_TO_PROVE:
            return self._exactly(found)
        return found

    @cached_property
    def _is_hopeless(self) -> bool:
        return bool(left_without(self._wishes, self._stage.widest()).any())

    def _first_plan(self) -> _Found | bool:
        """Choose the runs, and fit the rest around them; failing that, the other way round."""
        problem, stage = self._problem, self._stage
        if self._size <= _MAX_TO_FIND and self._is_hopeless:
            return True
        pinned = stage.pinned()
        is_free = pinned is not None and problem.relaxations.isdisjoint(_PRICED)
        if is_free and (found := self._annealed(stage, pinned or {})):
            return found
        placements, proven = solve_timetable(problem, self._control)
        if placements is None:
            return proven
        slots = slots_of(problem, placements)
        around = Stage(problem, self._wishes, stage.tasks, slots)
        found = self._annealed(around, around.line_up_of(slots)) or self._seated_in(placements)
        return found._replace(proven=False) if found else self._is_hopeless

    def _annealed(self, stage: Stage, start: LineUp) -> _Found | None:
        wishes, problem = self._wishes, self._problem
        line_up, seats, _ = Annealing(stage, self._seater, self._control).best(start)
        line_up, seats = improve_with_more_runs(stage, self._seater, line_up, seats, self._control)
        seats = break_ties(self._seater, limits := stage.limits(line_up), seats)
        if faults_in(wishes, limits, seats):
            return None
        sizes, on_site = wishes.sizes(seats), wishes.sizes(seats[~wishes.remote])
        held = [(run, int(sizes[run]), int(on_site[run])) for run in sorted(line_up) if sizes[run]]
        tasks = [task for task in problem.tasks if not task.wanted.round]
        tasks += [stage.task_for(*each) for each in held]
        placements, proven = solve_timetable(problem, self._control, tasks=tasks)
        if placements is None:
            return None
        proven = proven and self._is_best(seats) and _has_first_choices(tasks, placements)
        return _Found(placements, seats, proven)

    def _is_best(self, seats: Numbers) -> bool:
        """Whether one flow does no better, with every run in its largest room and no `min_size`."""
        wishes, widest = self._wishes, self._stage.widest()
        if not is_one_flow(wishes):
            return False
        bound = self._seater.reseat(widest, seats, slice(0, 1), TIES)
        return score(wishes, widest, bound) == score(wishes, widest, seats)

    def _repaired(self) -> _Found | bool:
        """Change the fewest runs, then move the fewest people."""
        placements, proven = solve_timetable(self._problem, self._control)
        if placements is None:
            return proven
        if (found := self._seated_in(placements)) is None:
            return self._is_hopeless
        if not found.proven and _MAX_TO_PROVE < self._size <= _MAX_TO_FIND:
            return self._exactly(found)
        # CP-SAT may still find runs to change that serve the same people better.
        return found._replace(proven=proven and found.proven and self._size > _MAX_TO_PROVE)

    def _seated_in(self, placements: Placements, start: Numbers | None = None) -> _Found | None:
        """Seat everyone in a timetable's runs. `proven` is of the number of people moved."""
        stage, seater = self._stage, self._seater
        limits = stage.limits(stage.line_up_of(slots_of(self._problem, placements)))
        seats = first_seats(seater, limits) if start is None else start
        seats = polish(seater, limits, seats, self._control)
        found = score(self._wishes, limits, seats)
        is_best = found.people_moved <= must_move(self._wishes, limits)
        return None if found.faults else _Found(placements, seats, is_best)

    def _exactly(self, so_far: _Found | None) -> _Found | bool:
        """Search with CP-SAT: by every goal if that is quick, else for the fewest people moved."""
        timetable = build_timetable(self._problem, self._problem.tasks)
        exact, is_small = ExactSeating(timetable, self._wishes), self._size <= _MAX_TO_PROVE
        if so_far:
            suggest(timetable, so_far.placements)
            exact.suggest(so_far.seats)
        goals = Goals(timetable).in_order(exact.goals()[: None if is_small else 1])
        result = search(timetable, goals, self._control)
        if result.solver is None:
            return so_far or result.proven
        found = _Found(placements_in(timetable, result.solver), exact.seats(result.solver), True)
        if not (is_small and result.proven):
            polished = self._seated_in(found.placements, found.seats) or found
            found = polished._replace(proven=result.proven and bool(self._wishes.had_a_place.any()))
        if so_far and not found.proven and self._score(so_far) <= self._score(found):
            return so_far
        return found

    def _score(self, found: _Found) -> Score:
        return score(self._wishes, self._wishes.no_runs(), found.seats)


def _has_first_choices(tasks: list[Task], placements: Placements) -> bool:
    """Whether no session has a substitute or a second-choice room."""
    return not any(
        each.second_choice and each.key in (placed.room, placed.leader)
        for task in tasks
        if (placed := placements.get(task.id))
        for each in (*task.rooms, *task.leaders)
    )
