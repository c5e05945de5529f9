"""Seating as part of the timetable's CP-SAT model. It is slow, but proves what flows cannot."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

import numpy as np
from ortools.sat.python.cp_model import CpSolver, IntVar

from mnemo.planner.solver.goals import Goal
from mnemo.planner.solver.people.network import Numbers
from mnemo.planner.solver.people.wishes import NOWHERE, Wishes
from mnemo.planner.solver.variables import Sum, TaskVars, Timetable


class ExactSeating:
    """Adds to a timetable one variable for each person and each run that they may take."""

    def __init__(self, timetable: Timetable, wishes: Wishes) -> None:
        self._timetable, self._model, self._wishes = timetable, timetable.model, wishes
        self._runs = {wishes.index[e.task.id]: e for e in timetable.placed if e.task.wanted.round}
        self._of_person: list[dict[int, IntVar]] = [{} for _ in wishes.people]
        self._of_run: dict[int, dict[int, IntVar]] = {run: {} for run in self._runs}
        for person, run in np.argwhere(wishes.allowed[:, :NOWHERE]).tolist():
            self._of_person[person][run] = self._of_run[run][person] = self._model.new_bool_var("")

        for run, each in self._runs.items():
            self._run_size(each, self._of_run[run])
            self._seats_on_site(each, self._of_run[run])
            self._apart_in_runs(self._of_run[run])
        for person, own in enumerate(self._of_person):
            self._one_place_per_round(person, own)
            self._activity_taken_once(own)

    def goals(self) -> list[Goal]:
        """Return the goals of `Score`, but for its faults, which are constraints here."""
        moves = (self._people_moved, self._places_changed)
        first_plan = (self._unlisted, self._ranks, self._friends_parted, self._unevenness)
        return [Goal(cost) for cost in (*moves, *first_plan, self._ties)]

    def suggest(self, seats: Numbers) -> None:
        for own, held in zip(self._of_person, seats.tolist(), strict=True):
            for run, there in own.items():
                self._model.add_hint(there, run in held)

    def seats(self, solver: CpSolver) -> Numbers:
        seats = self._wishes.no_seats()
        for person, own in enumerate(self._of_person):
            for run in (run for run, there in own.items() if solver.value(there)):
                seats[person, self._wishes.fills[run]] = run
        return seats

    def _run_size(self, run: TaskVars, seated: dict[int, IntVar]) -> None:
        self._model.add(self._timetable.true * 0 + sum(seated.values()) == run.size)
        for there in seated.values():
            self._model.add_implication(there, run.present)

    def _seats_on_site(self, run: TaskVars, seated: dict[int, IntVar]) -> None:
        """Remote people leave their seats to nobody, and an online room has none."""
        problem, remote = self._timetable.problem, self._wishes.remote
        facts, on_site = problem.situation.facts, [t for p, t in seated.items() if not remote[p]]
        start = facts.round_starts[(run.task.wanted.round or 0) - 1]
        for room in run.rooms if remote.any() and on_site else ():
            seats = problem.availability.seats(room.key, start, start + run.task.shortest)
            is_online = room.key is not None and facts.resources[room.key].online
            self._model.add(sum(on_site) <= (0 if is_online else seats)).only_enforce_if(
                room.chosen
            )

    def _apart_in_runs(self, seated: dict[int, IntVar]) -> None:
        for pair in self._wishes.apart.tolist():
            self._model.add_at_most_one(seated[person] for person in pair if person in seated)

    def _one_place_per_round(self, person: int, own: dict[int, IntVar]) -> None:
        for fills in self._wishes.fills.T[self._wishes.due[person]]:
            self._model.add_exactly_one(there for run, there in own.items() if fills[run])

    def _activity_taken_once(self, own: dict[int, IntVar]) -> None:
        by_activity = defaultdict(list)
        for run, there in own.items():
            by_activity[self._wishes.activity[run]].append(there)
        for runs in by_activity.values():
            self._model.add_at_most_one(runs)

    def _people_moved(self) -> Sum:
        total: Sum = 0
        for kept in self._kept:
            stays = self._model.new_bool_var("")
            for there in kept:
                self._model.add(stays <= there)
            total += 1 - stays
        return total

    def _places_changed(self) -> Sum:
        return sum(1 - there for kept in self._kept for there in kept)

    @cached_property
    def _kept(self) -> list[list[Sum]]:
        """For each person who had a place: whether they keep it, round by round."""
        wishes = self._wishes
        return [
            [self._of_person[p].get(run, 0) for run in wishes.before[p, wishes.due[p]].tolist()]
            for p in np.flatnonzero(wishes.had_a_place)
        ]

    def _unlisted(self) -> Sum:
        return sum(self._totals(self._wishes.unlisted.astype(np.int64)))

    def _ranks(self) -> Sum:
        wishes = self._wishes
        total: Sum = sum(self._totals(wishes.ranks**3))
        most = wishes.ranks_so_far + wishes.ranks.max(axis=1) * len(wishes.rounds)
        for person, ranks in enumerate(self._totals(wishes.ranks)):
            cubes = [n**3 for n in range(most[person] + 1)]
            total += self._convex(int(wishes.ranks_so_far[person]) + ranks, cubes)
        return total

    def _friends_parted(self) -> Sum:
        total: Sum = 0
        for friends in self._wishes.together:
            for run, seated in self._of_run.items():
                has_one = self._model.new_bool_var("")
                for person in seated.keys() & friends:
                    self._model.add_implication(seated[person], has_one)
                total += int(self._wishes.length[run]) * has_one
        return total

    def _unevenness(self) -> Sum:
        total: Sum = 0
        for run, each in self._runs.items():
            squares = [n * n for n in range(max(room.seats for room in each.task.rooms) + 1)]
            total += int(self._wishes.length[run]) * self._convex(each.size, squares)
        return total

    def _ties(self) -> Sum:
        wishes = self._wishes
        return sum(self._totals(wishes.seniority[:, None] * (wishes.ranks + wishes.unlisted)))

    def _totals(self, by_activity: Numbers) -> Iterable[Sum]:
        """For each person, the sum of a figure over their rounds."""
        by_run = by_activity[:, self._wishes.activity] * self._wishes.length
        for own, figures in zip(self._of_person, by_run.tolist(), strict=True):
            yield sum(figures[run] * there for run, there in own.items() if figures[run])

    def _convex(self, value: Sum, costs: list[int]) -> IntVar:
        """Return a variable that is at least `costs[value]`, by the lines between the costs."""
        cost = self._model.new_int_var(0, costs[-1], "")
        for n in range(len(costs) - 1):
            self._model.add(cost >= costs[n] + (costs[n + 1] - costs[n]) * (value - n))
        return cost
