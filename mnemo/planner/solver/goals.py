"""The soft constraints: goals to minimise, one method each. `Goals.in_order` lists them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from ortools.sat.python.cp_model import IntVar

from mnemo.planner.solver.people.groups import EVERYONE
from mnemo.planner.solver.variables import Sum, TaskVars, Timetable, by_activity


class Goal(NamedTuple):
    """A cost to minimise. `build` adds its variables; one that only `tidies` needs no proof."""

    build: Callable[[], Sum]
    tidies: bool = False


class Goals:
    def __init__(self, timetable: Timetable) -> None:
        self._timetable, self._model = timetable, timetable.model
        self._placed, self._problem = timetable.placed, timetable.problem

    def in_order(self, people: list[Goal]) -> list[Goal]:
        """List the goals, most important first. `people` are those about seating in the rounds."""
        relaxations = self._problem.relaxations
        costs = {
            "cancel": self._cancelled,
            "extend": self._extra,
            "drop": self._dropped,
            "shorten": self._trimmed,
        }
        goals = [Goal(cost) for name, cost in costs.items() if name in relaxations]
        adaptations = {"limit": self._waiting, "split": self._parts}
        sizes = [Goal(cost) for name, cost in adaptations.items() if name in relaxations]
        if not self._problem.is_repair:
            goals = sizes + goals + people
            goals += [Goal(self._second_choices), Goal(lambda: self._timetable.finish)]
            goals += [Goal(self._rooms_visited), Goal(self._lateness, tidies=True)]
        else:
            # Splitting and limiting are ways to leave the released sessions where they are.
            goals += [Goal(self._changed), *sizes] if sizes else []
            goals += [Goal(self._unseated)]
            goals += [Goal(self._shifted)] if "shift" in relaxations else []
            goals += [Goal(lambda: self._changed() + self._added()), *people]
            goals += [Goal(self._people_moved), Goal(self._shifted), Goal(self._second_choices)]
            goals += [Goal(self._lateness_of_new, tidies=True)]
        return goals[: goals.index(sizes[0]) + 1] if "limit" in relaxations else goals

    def missing_from(self, demand: Mapping[str, int]) -> Goal:
        """How far the seats of the rounds are from what people's choices would fill."""

        def build() -> Sum:
            runs = by_activity(each for each in self._placed if each.task.wanted.round)
            short = [self._model.new_int_var(0, demand.get(id_, 0), "") for id_ in runs]
            for lack, (id_, own) in zip(short, runs.items(), strict=True):
                self._model.add(lack >= demand.get(id_, 0) - sum(each.size for each in own))
            return sum(short)

        return Goal(build)

    def idle_runs(self) -> Goal:
        """Count the runs left out: with a run in every round, people can be spread evenly."""
        runs = [each for each in self._placed if each.task.wanted.round]
        return Goal(lambda: sum(1 - each.present for each in runs), tidies=True)

    def _extra(self) -> Sum:
        return sum(day.minutes for day in self._timetable.overtime.values())

    def _dropped(self) -> Sum:
        return sum(self._timetable.dropped.values())

    def _cancelled(self) -> Sum:
        return sum(self._timetable.cancelled.values())

    def _trimmed(self) -> Sum:
        return sum(each.task.minutes - each.minutes for each in self._placed)

    def _waiting(self) -> Sum:
        return len(self._problem.crowd.of(EVERYONE)) - self._timetable.admitted[EVERYONE]

    def _parts(self) -> Sum:
        return sum(each.present for each in self._placed if each.task.id != each.task.wanted.id)

    def _second_choices(self) -> Sum:
        total: Sum = 0
        for each in self._placed:
            worse = [c.chosen for c in (*each.rooms, *each.leaders) if c.alternative.second_choice]
            if worse:
                either = self._model.new_bool_var("")
                for chosen in worse:
                    self._model.add_implication(chosen, either)
                total += either
        return total

    def _rooms_visited(self) -> Sum:
        """Count the rooms beyond the first that a group or a leader uses, for room changes."""
        sessions: dict[object, list[TaskVars]] = defaultdict(list)
        for each in (each for each in self._placed if each.task.rooms[0].key):
            activity, group = each.task.activity, each.task.wanted.group
            groups = (
                [group]
                if group
                else self._problem.crowd.groups
                if activity.audience == "all"
                else []
            )
            for visitor in (
                *each.task.needs,
                *each.task.led_by[:1],
                *(("group", g) for g in groups),
            ):
                sessions[visitor].append(each)

        total: Sum = 0
        for own in sessions.values():
            has_a_choice = any(
                sum(not r.second_choice for r in each.task.rooms) > 1 for each in own
            )
            if len(own) > 1 and has_a_choice:
                rooms = dict.fromkeys(room.key for each in own for room in each.rooms)
                seen = {key: self._model.new_bool_var("") for key in rooms}
                for room in (room for each in own for room in each.rooms):
                    self._model.add_implication(room.chosen, seen[room.key])
                beyond_the_first = self._model.new_int_var(0, len(seen), "")
                self._model.add(beyond_the_first >= sum(seen.values()) - 1)
                total += beyond_the_first
        return total

    def _lateness(self) -> Sum:
        return sum(each.tick for each in self._placed if not each.task.wanted.round)

    def _lateness_of_new(self) -> Sum:
        return sum(e.tick for e in self._placed if not e.task.before and not e.task.wanted.round)

    def _added(self) -> Sum:
        return sum(
            each.present for each in self._placed if not each.task.before and each.task.optional
        )

    def _changed(self) -> Sum:
        return sum(1 - kept for _, _, kept in self._kept)

    def _unseated(self) -> Sum:
        """Count the people of the runs that are called off. A run that only moves keeps them."""
        runs = (each for each in self._placed if each.task.wanted.round)
        return sum(e.task.before.size * (1 - e.present) for e in runs if e.task.before)

    def _people_moved(self) -> Sum:
        return sum((e.task.before.size if e.task.before else 0) * (1 - s) for e, s, _ in self._kept)

    @cached_property
    def _kept(self) -> list[tuple[TaskVars, IntVar, IntVar]]:
        """Each released session: whether it keeps its start and room, and whether all else."""
        return list(self._keeping())

    def _keeping(self) -> Iterator[tuple[TaskVars, IntVar, IntVar]]:
        model = self._model
        for each in self._placed:
            if (before := each.task.before) is None:
                continue
            stays, kept = model.new_bool_var(""), model.new_bool_var("")
            model.add(each.start == before.starts - self._timetable.origin).only_enforce_if(stays)
            same_room = [room.chosen for room in each.rooms if room.key == before.room]
            model.add_bool_or(same_room).only_enforce_if(stays)
            model.add_implication(kept, stays)
            model.add(each.end == before.ends - self._timetable.origin).only_enforce_if(kept)
            needs, staff = set(each.task.needs), set(before.staff)
            same_staff = [one.chosen for one in each.leaders if needs | {one.key} == staff]
            if each.leaders or needs != staff:
                model.add_bool_or(same_staff).only_enforce_if(kept)
            yield each, stays, kept

    def _shifted(self) -> Sum:
        return self._distance

    @cached_property
    def _distance(self) -> Sum:
        total: Sum = 0
        for each, stays, _ in self._kept:
            was = (each.task.before.starts if each.task.before else 0) - self._timetable.origin
            moved = self._model.new_int_var(0, abs(was) + self._timetable.horizon, "")
            self._model.add(moved >= each.start - was).only_enforce_if(each.present)
            self._model.add(moved >= was - each.start).only_enforce_if(each.present)
            self._model.add(moved == 0).only_enforce_if(stays)
            total += moved
        return total
