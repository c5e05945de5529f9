"""How far a repair is from the release."""

from collections import defaultdict
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from ortools.sat.python.cp_model import CpSolver, IntVar

from mnemo.model.event.plan import Slot
from mnemo.planner.solver.variables import Choice, Sum, TaskVars, Timetable


class Released(NamedTuple):
    """A released session: whether it `stays` at its start in its room, and is `kept` whole."""

    placed: TaskVars
    before: Slot
    stays: IntVar
    kept: IntVar


class Changes:
    def __init__(self, timetable: Timetable) -> None:
        self._timetable, self._model = timetable, timetable.model

    def sessions_changed(self) -> Sum:
        return sum(1 - each.kept for each in self._released)

    def sessions_changed_or_added(self) -> Sum:
        new = (e for e in self._timetable.placed if not e.task.before and e.task.optional)
        return self.sessions_changed() + sum(each.present for each in new)

    def people_unseated(self) -> Sum:
        """Count the people of the runs that are called off. A run that only moves keeps them."""
        runs = (each for each in self._released if each.before.round)
        return sum(run.before.size * (1 - run.placed.present) for run in runs)

    def people_moved(self) -> Sum:
        return sum(each.before.size * (1 - each.stays) for each in self._released)

    def minutes_shifted(self) -> Sum:
        return self._distance

    def leaders_swapped(self) -> Sum:
        return sum(
            _others_chosen(each.leaders, [c for c in each.leaders if c.key in before.staff])
            for each, before, _, _ in self._released
        )

    def rooms_swapped(self) -> Sum:
        return sum(
            _others_chosen(each.rooms, [room for room in each.rooms if room.key == before.room])
            for each, before, _, _ in self._released
        )

    def leapfrogs(self) -> Sum:
        """Count the sessions that overtake the one before them in their room or for their people.

        A break has its own hour, so a session may be pushed past it.
        """
        queues: dict[object, list[Released]] = defaultdict(list)
        groups = self._timetable.problem.crowd.groups
        for each in sorted(self._released, key=lambda each: each.before.starts):
            before, for_all = each.before, each.placed.task.activity.audience == "all"
            attending = groups if for_all else filter(None, [before.group])
            for lane in (*before.resources, *(("group", name) for name in attending)):
                queues[before.day, lane] += [] if before.is_break else [each]
        neighbours = ((a.placed, b.placed) for own in queues.values() for a, b in pairwise(own))
        total: Sum = 0
        for first, second in dict.fromkeys(neighbours):
            overtakes = self._model.new_bool_var("")
            self._model.add(first.tick <= second.tick).only_enforce_if(~overtakes)
            total += overtakes
        return total

    def settle(self, best: CpSolver) -> None:
        """Keep the sessions that the `best` solution keeps."""
        self._model.add_bool_and([each.kept for each in self._released if best.value(each.kept)])

    @cached_property
    def _released(self) -> list[Released]:
        """The released sessions that may change."""
        return [
            self._keeping(each, before)
            for each in self._timetable.placed
            if (before := each.task.before) and not each.task.is_as_released
        ]

    def _keeping(self, each: TaskVars, before: Slot) -> Released:
        model, origin = self._model, self._timetable.origin
        stays, kept = model.new_bool_var(""), model.new_bool_var("")
        model.add(each.start == before.starts - origin).only_enforce_if(stays)
        same_room = [room.chosen for room in each.rooms if room.key == before.room]
        model.add_bool_or(same_room).only_enforce_if(stays)
        model.add_implication(kept, stays)
        model.add(each.end == before.ends - origin).only_enforce_if(kept)
        needs, staff = set(each.task.needs), set(before.staff)
        same_staff = [one.chosen for one in each.leaders if needs | {one.key} == staff]
        if each.leaders or needs != staff:
            model.add_bool_or(same_staff).only_enforce_if(kept)
        return Released(each, before, stays, kept)

    @cached_property
    def _distance(self) -> Sum:
        total: Sum = 0
        for each, before, stays, _ in self._released:
            was = before.starts - self._timetable.origin
            moved = self._model.new_int_var(0, abs(was) + self._timetable.horizon, "")
            self._model.add(moved >= each.start - was).only_enforce_if(each.present)
            self._model.add(moved >= was - each.start).only_enforce_if(each.present)
            self._model.add(moved == 0).only_enforce_if(stays)
            total += moved
        return total


def _others_chosen(choices: list[Choice], same: list[Choice]) -> Sum:
    """Return 1 if the choice is none of the `same`, provided that one of those was possible."""
    keys = {choice.key for choice in same}
    return sum(choice.chosen for choice in choices if same and choice.key not in keys)
