"""Which goals a strategy has, and in which order."""

from collections.abc import Callable, Sequence
from functools import partial

from mnemo.planner.solver.agenda import Agenda
from mnemo.planner.solver.goals import adaptations, breaks, rooms, times
from mnemo.planner.solver.goals.changes import Changes
from mnemo.planner.solver.search import Goal
from mnemo.planner.solver.tasks import is_small
from mnemo.planner.solver.variables import Sum, Timetable

Costs = Sequence[tuple[str, Callable[[Timetable], Sum]]]

_FOR_THE_PROGRAMME = 1.0
_FOR_THE_LAST_GOALS = 0.3
_TO_TIDY = 0.15
_OF_TIME: Costs = (
    ("cancel", adaptations.plenaries_cancelled),
    ("cancel", adaptations.cancelled),
    ("extend", adaptations.extra_minutes),
    ("drop", adaptations.dropped),
    ("shorten", adaptations.trimmed_minutes),
)
_OF_SIZE: Costs = (("limit", adaptations.waiting), ("split", adaptations.extra_parts))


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
        chosen = (cost for name, cost in costs if name in self._problem.relaxations)
        return [Goal(partial(cost, self._timetable)) for cost in chosen]

    def _of_a_repair(self, sizes: list[Goal], people: list[Goal]) -> list[Goal]:
        changes, problem = Changes(self._timetable), self._problem
        # Splitting and limiting are ways to leave the released sessions where they are.
        goals = [Goal(changes.sessions_changed), *sizes] if sizes else []
        goals += [Goal(changes.people_unseated)]
        if "shift" in problem.relaxations:
            goals += [Goal(changes.leaders_swapped), Goal(changes.leapfrogs)]
            goals += [Goal(partial(breaks.talked_over, self._timetable))]
            goals += [Goal(changes.minutes_shifted)]
        goals += [Goal(changes.sessions_changed_or_added), *people]
        goals += [Goal(partial(adaptations.places_cancelled, self._timetable))]
        goals += [Goal(changes.leaders_swapped)] if problem.situation.newly_late else []
        goals += [Goal(changes.people_moved), Goal(changes.minutes_shifted)]
        goals += [Goal(changes.leaders_swapped), Goal(changes.rooms_swapped)]
        # The programme's goals only choose among equal places for the sessions that change.
        first, *others = (g._replace(tidies=True, work=_TO_TIDY) for g in self._of_a_programme())
        return [*goals, first._replace(settles=changes.settle), *others]

    def _of_a_programme(self) -> list[Goal]:
        timetable, agenda = self._timetable, Agenda(self._problem)
        first = partial(Goal, work=_FOR_THE_PROGRAMME)
        last = partial(Goal, work=_FOR_THE_LAST_GOALS)
        tidy = partial(Goal, tidies=True, work=_TO_TIDY)
        goals = [first(partial(rooms.second_choices, timetable))]
        if is_small(timetable.tasks):
            goals += [
                first(partial(rooms.tracks_scattered, timetable, agenda)),
                first(partial(times.out_of_order, timetable, agenda)),
                first(partial(times.idle_days, timetable, agenda)),
                first(partial(times.uneven_minutes, timetable, agenda)),
                first(partial(times.staggered_starts, timetable)),
                first(partial(times.long_stretches, timetable)),
                last(partial(times.finish, timetable)),
                last(partial(rooms.room_changes, timetable)),
                tidy(
                    partial(times.talks_out_of_order, timetable),
                    settles=partial(rooms.settle_tracks, timetable),
                ),
            ]
        return [*goals, tidy(partial(times.lateness, timetable, agenda))]
