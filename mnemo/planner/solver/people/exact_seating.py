"""Seating as a CP-SAT model. It is slow, so it runs only where the flows prove nothing."""

from collections import defaultdict

import numpy as np
from ortools.sat.python.cp_model import CpSolver, IntVar

from mnemo.planner.solver.goals import Goal
from mnemo.planner.solver.people.seating import NOWHERE, Numbers, Wishes
from mnemo.planner.solver.variables import Sum, TaskVars, Timetable


class ExactSeating:
    """Adds to a timetable one variable for each person and each run that they may take."""

    def __init__(self, timetable: Timetable, wishes: Wishes) -> None:
        self._timetable, self._model, self._wishes = timetable, timetable.model, wishes
        self._in: dict[tuple[int, int, int], IntVar] = {}
        runs = {each: self._variables(each) for each in timetable.placed if each.task.wanted.round}

        for run, seated in runs.items():
            self._run_size(run, seated)
            self._apart_in_runs(seated)
        self._one_place_per_round()
        self._activity_taken_once()

    def goals(self) -> list[Goal]:
        return [Goal(self._moved), Goal(self._ranks)]

    def suggest(self, seats: Numbers) -> None:
        for (person, index, column), there in self._in.items():
            self._model.add_hint(there, bool(seats[person, index] == column))

    def seats(self, solver: CpSolver) -> Numbers:
        seats = np.full_like(self._wishes.before, NOWHERE)
        for (person, index, column), there in self._in.items():
            if solver.value(there):
                seats[person, index] = column
        return seats

    def _variables(self, run: TaskVars) -> dict[int, IntVar]:
        column = self._wishes.activities.index(run.task.activity.id)
        index = self._wishes.rounds.index(run.task.wanted.round or 0)
        allowed = self._wishes.allowed[:, column].nonzero()[0]
        seated = {int(person): self._model.new_bool_var("") for person in allowed}
        self._in |= {(person, index, column): there for person, there in seated.items()}
        return seated

    def _run_size(self, run: TaskVars, seated: dict[int, IntVar]) -> None:
        self._model.add(self._timetable.true * 0 + sum(seated.values()) == run.size)

    def _apart_in_runs(self, seated: dict[int, IntVar]) -> None:
        for pair in self._wishes.apart:
            self._model.add_at_most_one(seated[person] for person in pair if person in seated)

    def _one_place_per_round(self) -> None:
        by_round = defaultdict(list)
        for (person, index, _), there in self._in.items():
            by_round[person, index].append(there)
        for person, index in np.ndindex(self._wishes.before.shape):
            self._model.add_exactly_one(by_round[person, index])

    def _activity_taken_once(self) -> None:
        by_activity = defaultdict(list)
        for (person, _, column), there in self._in.items():
            by_activity[person, column].append(there)
        for runs in by_activity.values():
            self._model.add_at_most_one(runs)

    def _ranks(self) -> Sum:
        return sum(int(self._wishes.ranks[p, c]) * there for (p, _, c), there in self._in.items())

    def _moved(self) -> Sum:
        total: Sum = 0
        for person in map(int, self._wishes.had_a_place.nonzero()[0]):
            own = [
                self._in.get((person, i, int(c))) for i, c in enumerate(self._wishes.before[person])
            ]
            if all(there is not None for there in own):
                stays = self._model.new_bool_var("")
                self._model.add_bool_and(t for t in own if t is not None).only_enforce_if(stays)
                total += 1 - stays
        return total
