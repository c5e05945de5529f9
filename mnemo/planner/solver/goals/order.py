"""Which goals a strategy has, and in which order."""

from collections.abc import Callable, Mapping
from functools import partial

from mnemo.planner.solver.agenda import Agenda
from mnemo.planner.solver.goals import adaptations, rooms, times
from mnemo.planner.solver.goals.changes import Changes
from mnemo.planner.solver.search import Goal
from mnemo.planner.solver.tasks import is_small
from mnemo.planner.solver.variables import Sum, Timetable

Costs = Mapping[str, Callable[[Timetable], Sum]]

_FOR_THE_PROGRAMME = 1.0
_TO_TIDY = 0.15
_OF_TIME: Costs = {
    "cancel": adaptations.cancelled,
    "extend": adaptations.extra_minutes,
    "drop": adaptations.dropped,
    "shorten": adaptations.trimmed_minutes,
}
_OF_SIZE: Costs = {"limit": adaptations.waiting, "split": adaptations.extra_parts}


class Goals:
    def __init__(self, timetable: Timetable) -> None:
        self._timetable, self._problem = timetable, timetable.problem

    def in_order(self, people: list[Goal]) -> list[Goal]:
        """List the goals, most important first. `people` are those about seating in the rounds."""
        goals, sizes = self._adaptations(_OF_TIME), self._adaptations(_OF_SIZE)
        if self._problem.is_repair:
            goals += self._of_a_repair(sizes, people)
        else:
            goals = [*sizes, *goals, *people, *self._of_a_programme()]
        is_counting_places = "limit" in self._problem.relaxations
        return goals[: goals.index(sizes[0]) + 1] if is_counting_places else goals

    def _adaptations(self, costs: Costs) -> list[Goal]:
        chosen = (cost for name, cost in costs.items() if name in self._problem.relaxations)
        return [Goal(partial(cost, self._timetable)) for cost in chosen]

    def _of_a_repair(self, sizes: list[Goal], people: list[Goal]) -> list[Goal]:
        changes, problem = Changes(self._timetable), self._problem
        # Splitting and limiting are ways to leave the released sessions where they are.
        goals = [Goal(changes.sessions_changed), *sizes] if sizes else []
        goals += [Goal(changes.people_unseated)]
        if "shift" in problem.relaxations:
            goals += [Goal(changes.leaders_swapped), Goal(changes.leapfrogs)]
            goals += [Goal(changes.minutes_shifted)]
        goals += [Goal(changes.sessions_changed_or_added), *people]
        goals += [Goal(changes.leaders_swapped)] if problem.situation.newly_late else []
        goals += [Goal(changes.people_moved), Goal(changes.minutes_shifted)]
        goals += [Goal(changes.leaders_swapped), Goal(changes.rooms_swapped)]
        among_equals = self._of_a_programme()
        return goals + [goal._replace(tidies=True, work=_TO_TIDY) for goal in among_equals]

    def _of_a_programme(self) -> list[Goal]:
        timetable, agenda = self._timetable, Agenda(self._problem)
        costs: list[Callable[[], Sum]] = [partial(rooms.second_choices, timetable)]
        if is_small(timetable.tasks):
            costs += [
                partial(rooms.tracks_scattered, timetable, agenda),
                partial(times.out_of_order, timetable, agenda),
                partial(times.idle_days, timetable, agenda),
                partial(times.uneven_minutes, timetable, agenda),
                partial(times.staggered_starts, timetable),
                partial(times.long_stretches, timetable),
                partial(times.finish, timetable),
                partial(rooms.room_changes, timetable),
            ]
        tidy = Goal(partial(times.lateness, timetable, agenda), tidies=True, work=_TO_TIDY)
        return [*(Goal(cost, work=_FOR_THE_PROGRAMME) for cost in costs), tidy]
