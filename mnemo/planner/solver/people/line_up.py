"""Which runs take place, each with a room and staff that no other run has at that time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

from mnemo.model.event.brief import Activity
from mnemo.model.event.facts import Span
from mnemo.model.event.plan import Slot
from mnemo.model.event.resource import PAUSE_MINUTES
from mnemo.planner.solver.availability import UNLIMITED
from mnemo.planner.solver.people.places import Places, places_of, places_of_slot
from mnemo.planner.solver.people.wishes import Limits, Wishes
from mnemo.planner.solver.problem import Problem
from mnemo.planner.solver.tasks import Alternative, Task


class Setting(NamedTuple):
    """Where a run takes place, and with whom. `holds` has the first key of each resource."""

    room: str | None
    leader: str | None
    places: Places
    holds: frozenset[str]


LineUp = dict[int, Setting]


class Stage:
    """The settings open to each run around some `fixed` sessions, and the clashes between runs.

    Runs are numbered as in `wishes`, which has one for each of `tasks`.
    """

    def __init__(
        self, problem: Problem, wishes: Wishes, tasks: Sequence[Task], fixed: Sequence[Slot] = ()
    ) -> None:
        self._problem, self._facts, self._wishes = problem, problem.situation.facts, wishes
        self.tasks = tasks
        self._fixed = [*problem.situation.settled.values(), *(s for s in fixed if not s.round)]
        self._placed = {slot.id: slot for slot in fixed}
        self._spans = [self._span(task) for task in tasks]
        self.siblings: list[list[int]] = []
        of_activity = defaultdict(list)
        for index, task in enumerate(tasks):
            of_activity[task.activity.id].append(index)
            self.siblings.append(of_activity[task.activity.id])
        self._rivals = self._rival_runs(of_activity)
        self._rounds = [frozenset(own.nonzero()[0].tolist()) for own in wishes.fills]

    @cached_property
    def settings(self) -> list[list[Setting]]:
        """For each run, the largest first."""
        return [self._settings(run) for run in range(len(self.tasks))]

    def fewest(self, run: int) -> int:
        """Return how many a run needs. One that needs just one may stay empty, and is left out."""
        task = self.tasks[run]
        return 0 if task.optional and task.activity.min_size <= 1 else task.activity.min_size or 1

    def limits(self, line_up: LineUp) -> Limits:
        limits, runs = self._wishes.no_runs(), list(line_up)
        limits.fewest[runs] = [self.fewest(run) for run in runs]
        limits.most[runs] = [setting.places.most for setting in line_up.values()]
        limits.on_site[runs] = [setting.places.on_site for setting in line_up.values()]
        return limits

    def line_up_of(self, slots: Sequence[Slot]) -> LineUp:
        """Return the runs of a timetable, in the settings that it gives them."""
        facts, line_up = self._facts, {}
        for slot in (slot for slot in slots if slot.round):
            run = self._wishes.index[slot.id]
            line_up[run] = Setting(
                slot.room,
                next((key for key in slot.staff if key in self.tasks[run].led_by), None),
                places_of_slot(facts, self._problem.availability, slot),
                frozenset(map(facts.same_as, slot.resources)),
            )
        return line_up

    def pinned(self) -> LineUp | None:
        """Return a line-up of the pinned runs, if each finds a setting."""
        line_up: LineUp = {}
        runs = (run for run, task in enumerate(self.tasks) if not task.optional)
        for run in sorted(runs, key=lambda run: len(self.settings[run])):
            if (setting := self.free_setting(line_up, run)) is None:
                return None
            line_up[run] = setting
        return line_up

    def widest(self) -> Limits:
        """Return limits that every plan keeps: each run in its largest room, with no minimum."""
        limits = self._wishes.no_runs()
        for run, task in enumerate(self.tasks):
            span = Span(task.earliest, task.earliest + task.shortest)
            places = [self._places(task, room.key, span) for room in task.rooms]
            limits.most[run], limits.on_site[run] = map(max, zip(*places, strict=True))
        return limits

    def task_for(self, run: int, size: int, on_site: int) -> Task:
        """Return a run as a task to hold, in the rooms that suit its people."""
        task, resources = self.tasks[run], self._facts.resources
        suited = {
            each.room
            for each in self.settings[run]
            if size <= each.places.most and on_site <= each.places.on_site
        }
        rooms = [room for room in task.rooms if room.key in suited and room.seats >= size]
        online = [room.key for room in rooms if room.key and resources[room.key].online]
        if online:
            rooms = [room._replace(second_choice=room.key not in online) for room in rooms]
        return replace(
            task, optional=False, flexible=False, size=size, remote=size - on_site, rooms=rooms
        )

    def runs_left(self, run: int) -> int:
        """Return how many runs its activity may have in the rounds to come."""
        activity = self.tasks[run].activity
        begun = sum(slot.activity == activity.id for slot in self._fixed)
        return (activity.max_runs or UNLIMITED) - begun

    def beside(self, line_up: LineUp, run: int) -> list[int]:
        """Return the other runs that share a round with it."""
        rounds = self._rounds[run]
        return [o for o in line_up if o != run and not rounds.isdisjoint(self._rounds[o])]

    def in_the_way(self, line_up: LineUp, run: int, setting: Setting) -> list[int]:
        """Return the runs that could not stay as they are, if `run` took that setting."""
        sharing = (o for o in self.beside(line_up, run) if setting.holds & line_up[o].holds)
        return sorted({*sharing, *(line_up.keys() & self._rivals[run])})

    def free_setting(self, line_up: LineUp, run: int) -> Setting | None:
        """Return the largest setting in which a run disturbs no other."""
        others = sum(other in line_up for other in self.siblings[run] if other != run)
        if others >= self.runs_left(run) or not self._rivals[run].isdisjoint(line_up):
            return None
        taken = {key for other in self.beside(line_up, run) for key in line_up[other].holds}
        free = (each for each in self.settings[run] if taken.isdisjoint(each.holds))
        return next((each for each in free if not self.overworks(line_up, run, each)), None)

    def overworks(self, line_up: LineUp, run: int, setting: Setting) -> bool:
        """Whether one more run would take someone past the limits of their load."""
        facts = self._facts
        for key in setting.holds:
            person = facts.resources[key]
            if not (person.max_minutes_per_day or person.max_minutes_in_a_row):
                continue
            [day] = self.tasks[run].starts
            work = [self._spans[run]]
            work += [
                self._spans[other]
                for other, its in line_up.items()
                if other != run and key in its.holds and day in self.tasks[other].starts
            ]
            work += [
                Span(slot.starts, slot.ends)
                for slot in self._fixed
                if slot.day == day and not slot.is_break and key in map(facts.same_as, slot.staff)
            ]
            total, in_a_row = _load(work)
            if total > (person.max_minutes_per_day or total):
                return True
            if in_a_row > (person.max_minutes_in_a_row or in_a_row):
                return True
        return False

    def _span(self, task: Task) -> Span:
        if slot := self._placed.get(task.id):
            return Span(slot.starts, slot.ends)
        return Span(task.earliest, task.earliest + task.minutes)

    def _settings(self, run: int) -> list[Setting]:
        task, span, facts = self.tasks[run], self._spans[run], self._facts
        closes = max(self._problem.hours[day].end for day in task.starts)
        if span.end > closes and task.id not in self._placed:
            return []
        near = [slot for slot in self._fixed if self._is_close(slot, span)]
        if any(self._excludes(slot, task, span) for slot in self._fixed):
            return []
        taken = {facts.same_as(key) for slot in near for key in slot.resources}

        def keys(alternatives: list[Alternative]) -> Iterator[str | None]:
            for each in alternatives:
                if any(start <= span.start and span.end <= end for start, end in each.windows):
                    yield each.key

        leaders = list(keys(task.leaders)) if task.leaders else [None]
        places = {room: self._places(task, room, span) for room in keys(task.rooms)}
        settings = (
            Setting(room, leader, places[room], frozenset(facts.same_as(k) for k in held if k))
            for room, leader in product(places, leaders)
            for held in [(room, leader, *task.needs)]
        )
        free = (each for each in settings if taken.isdisjoint(each.holds))
        return sorted(free, key=lambda each: (-each.places.on_site, -each.places.most))

    def _places(self, task: Task, room: str | None, span: Span) -> Places:
        return places_of(self._facts, self._problem.availability, task.activity, room, span)

    def _is_close(self, slot: Slot, span: Span) -> bool:
        gap = 0 if slot.is_break else self._facts.brief.transition_minutes
        return slot.starts < span.end + gap and span.start < slot.ends + gap

    def _excludes(self, slot: Slot, task: Task, span: Span) -> bool:
        """Whether a fixed session rules out a run, whatever its room and staff."""
        other = self._facts.activities.get(slot.activity)
        if other is None or other is task.activity:
            return False
        if other.audience in ("all", "each_group") and self._is_close(slot, span):
            return True
        return self._are_at_odds(task, span, other, Span(slot.starts, slot.ends))

    def _are_at_odds(self, task: Task, its: Span, other: Activity, theirs: Span) -> bool:
        one = task.activity
        if other.id in self._problem.predecessors(one) and its.start < theirs.end:
            return True
        if one.id in self._problem.predecessors(other) and theirs.start < its.end:
            return True
        return its.start < theirs.end and theirs.start < its.end and task.excludes(other)

    def _rival_runs(self, of_activity: dict[str, list[int]]) -> list[set[int]]:
        """For each run, those that `track`, `not_with` or `after` rule out beside it."""
        rivals: list[set[int]] = [set() for _ in self.tasks]
        activities = [self._facts.activities[id_] for id_ in of_activity]
        ruled = [each for each in activities if each.track or each.not_with or each.after]
        for one, other in product(ruled, activities):
            for its, theirs in product(of_activity[one.id], of_activity[other.id]):
                at_odds = self._are_at_odds(
                    self.tasks[its], self._spans[its], other, self._spans[theirs]
                )
                if at_odds and one is not other:
                    rivals[its].add(theirs)
                    rivals[theirs].add(its)
        return rivals


def _load(work: list[Span]) -> tuple[int, int]:
    """Return the minutes of some sessions in all, and the most with no pause between."""
    stretches, last_end = list[int](), None
    for start, end in sorted(work):
        if last_end is None or start - last_end >= PAUSE_MINUTES:
            stretches.append(0)
        stretches[-1] += end - start
        last_end = end
    return sum(stretches), max(stretches)
