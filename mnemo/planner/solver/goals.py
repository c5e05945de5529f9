"""What makes one timetable better than another: goals to minimise, most important first."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from ortools.sat.python.cp_model import IntVar

from mnemo.planner.solver.groups import EVERYONE
from mnemo.planner.solver.model import Placed, Sum, Timetable, by_activity


class Goal(NamedTuple):
    """`build` adds what it needs to the model. A goal that only tidies need not be proven."""

    build: Callable[[], Sum]
    tidies: bool = False


class Goals:
    def __init__(self, timetable: Timetable) -> None:
        self._timetable, self._model = timetable, timetable.model
        self._placed, self._puzzle = timetable.placed, timetable.problem

    def in_order(self, people: list[Goal]) -> list[Goal]:
        """`people` are the goals about who goes where in the rounds."""
        relaxations = self._puzzle.relaxations
        costs = {"extend": self._extra, "drop": self._dropped, "shorten": self._trimmed}
        goals = [Goal(cost) for name, cost in costs.items() if name in relaxations]
        adaptations = {"limit": self._waiting, "split": self._parts}
        sizes = [Goal(cost) for name, cost in adaptations.items() if name in relaxations]
        if not self._puzzle.is_repair:
            goals = sizes + goals + people
            goals += [Goal(self._second_choices), Goal(lambda: self._timetable.finish)]
            goals += [Goal(self._rooms_visited), Goal(self._lateness, tidies=True)]
        else:
            # Splitting and limiting are ways to leave the released sessions where they are.
            goals += [Goal(self._changed), *sizes] if sizes else []
            goals += [Goal(self._unseated), Goal(self._shifted)] if "shift" in relaxations else []
            goals += [Goal(lambda: self._changed() + self._added()), Goal(self._unseated), *people]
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
        """An activity that runs in every round can always be dealt its people evenly."""
        runs = [each for each in self._placed if each.task.wanted.round]
        return Goal(lambda: sum(1 - each.present for each in runs), tidies=True)

    def _extra(self) -> Sum:
        return sum(self._timetable.extra)

    def _dropped(self) -> Sum:
        return sum(self._timetable.dropped.values())

    def _trimmed(self) -> Sum:
        return sum(each.task.minutes - each.minutes for each in self._placed)

    def _waiting(self) -> Sum:
        return len(self._puzzle.crowd.of(EVERYONE)) - self._timetable.admitted[EVERYONE]

    def _parts(self) -> Sum:
        return sum(each.present for each in self._placed if each.task.id != each.task.wanted.id)

    def _second_choices(self) -> Sum:
        total: Sum = 0
        for each in self._placed:
            worse = [chosen for way, chosen in (*each.rooms, *each.leaders) if way.second_choice]
            if worse:
                either = self._model.new_bool_var("")
                for chosen in worse:
                    self._model.add_implication(chosen, either)
                total += either
        return total

    def _rooms_visited(self) -> Sum:
        """Stands for room changes: the rooms, beyond the first, that a group or a leader sees."""
        sessions: dict[object, list[Placed]] = defaultdict(list)
        for each in (each for each in self._placed if each.task.rooms[0].key):
            activity, group = each.task.activity, each.task.wanted.group
            groups = (
                [group]
                if group
                else self._puzzle.crowd.groups
                if activity.audience == "all"
                else []
            )
            for walker in (*activity.needs, *activity.led_by[:1], *(("group", g) for g in groups)):
                sessions[walker].append(each)

        total: Sum = 0
        for own in sessions.values():
            has_a_choice = any(sum(not w.second_choice for w, _ in each.rooms) > 1 for each in own)
            if len(own) > 1 and has_a_choice:
                rooms = dict.fromkeys(way.key for each in own for way, _ in each.rooms)
                seen = {room: self._model.new_bool_var("") for room in rooms}
                for way, chosen in (option for each in own for option in each.rooms):
                    self._model.add_implication(chosen, seen[way.key])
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
        """A run that moves keeps its people; one that is called off sends them elsewhere."""
        runs = (each for each in self._placed if each.task.wanted.round)
        return sum(e.task.before.size * (1 - e.present) for e in runs if e.task.before)

    def _people_moved(self) -> Sum:
        return sum((e.task.before.size if e.task.before else 0) * (1 - s) for e, s, _ in self._kept)

    @cached_property
    def _kept(self) -> list[tuple[Placed, IntVar, IntVar]]:
        """Each released session: whether it keeps its start and room, and whether all else."""
        return list(self._keeping())

    def _keeping(self) -> Iterator[tuple[Placed, IntVar, IntVar]]:
        model = self._model
        for each in self._placed:
            if (before := each.task.before) is None:
                continue
            stays, kept = model.new_bool_var(""), model.new_bool_var("")
            model.add(each.start == before.starts - self._timetable.origin).only_enforce_if(stays)
            same_room = [chosen for way, chosen in each.rooms if way.key == before.room]
            model.add_bool_or(same_room).only_enforce_if(stays)
            model.add_implication(kept, stays)
            model.add(each.end == before.ends - self._timetable.origin).only_enforce_if(kept)
            needs, staff = set(each.task.activity.needs), set(before.staff)
            same_staff = [chosen for way, chosen in each.leaders if needs | {way.key} == staff]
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
