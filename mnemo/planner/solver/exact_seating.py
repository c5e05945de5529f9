"""Every person in every run as variables: slow, and exact where the flows could prove nothing."""

from collections import defaultdict

import numpy as np
from ortools.sat.python.cp_model import CpSolver, IntVar

from mnemo.planner.solver.goals import Goal
from mnemo.planner.solver.model import Sum, Timetable
from mnemo.planner.solver.seating import NOWHERE, Numbers, Wishes


class ExactSeating:
    def __init__(self, timetable: Timetable, wishes: Wishes) -> None:
        self._model, self._wishes = timetable.model, wishes
        self._in: dict[tuple[int, int, int], IntVar] = {}
        by_round, by_activity = defaultdict(list), defaultdict(list)
        for each in (each for each in timetable.placed if each.task.wanted.round):
            column = wishes.activities.index(each.task.activity.id)
            index = wishes.rounds.index(each.task.wanted.round or 0)
            seated = {
                int(p): self._model.new_bool_var("") for p in wishes.allowed[:, column].nonzero()[0]
            }
            self._model.add(timetable.true * 0 + sum(seated.values()) == each.size)
            for person, there in seated.items():
                self._in[person, index, column] = there
                by_round[person, index].append(there)
                by_activity[person, column].append(there)
            for one, other in wishes.apart:
                self._model.add_at_most_one(seated[p] for p in (one, other) if p in seated)
        for person, index in np.ndindex(wishes.before.shape):
            self._model.add_exactly_one(by_round[person, index])
        for sessions in by_activity.values():
            self._model.add_at_most_one(sessions)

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
