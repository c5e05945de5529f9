"""The sessions still to be placed, each with the times, rooms and leaders that it could have."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from mnemo.common.times import DAY_MINUTES, instant_on
from mnemo.model.event.brief import Activity
from mnemo.model.event.facts import Occurrence, Span
from mnemo.model.event.plan import Grants, Slot
from mnemo.planner.situation import Situation
from mnemo.planner.solver.availability import UNLIMITED, Availability, overlap, without
from mnemo.planner.solver.groups import Crowd

MAX_EXTENSION = 12 * 60
_MAX_AT_NIGHT = 4 * 60


class Alternative(NamedTuple):
    """A room at one of its sizes, or a leader. `key` is None for a session that needs no room."""

    key: str | None
    seats: int
    second_choice: bool
    windows: list[Span]


@dataclass(frozen=True, eq=False)
class Task:
    id: str
    wanted: Occurrence
    size: int
    flexible: bool
    optional: bool
    minutes: int
    shortest: int
    starts: dict[str, range]
    windows: list[Span]
    rooms: list[Alternative]
    leaders: list[Alternative]
    before: Slot | None

    @property
    def activity(self) -> Activity:
        return self.wanted.activity

    @property
    def is_possible(self) -> bool:
        return bool(self.rooms and (self.leaders or not self.activity.led_by))

    def first_start(self, windows: list[Span], minutes: int | None = None) -> int | None:
        for start, end in windows:
            for grid in self.starts.values():
                first = max(grid.start, start + (grid.start - start) % grid.step)
                if first < grid.stop and first + (minutes or self.shortest) <= end:
                    return first
        return None


class Placement(NamedTuple):
    start: int
    minutes: int
    room: str | None
    leader: str | None


@dataclass(frozen=True)
class Problem:
    """A situation, the people to place, and the liberties that a strategy may take."""

    situation: Situation
    crowd: Crowd
    relaxations: frozenset[str]
    availability: Availability

    @cached_property
    def grants(self) -> Grants:
        return Grants() if "replan" in self.relaxations else self.situation.grants

    @cached_property
    def is_repair(self) -> bool:
        return bool(self.situation.released) and "replan" not in self.relaxations

    @cached_property
    def hours(self) -> dict[str, Span]:
        granted = {extension.date: extension.minutes for extension in self.grants.extensions}
        hours = self.situation.facts.hours
        return {date: Span(a, b + granted.get(date, 0)) for date, (a, b) in hours.items()}

    @cached_property
    def longest_hours(self) -> dict[str, Span]:
        """The days as far as this strategy may stretch them."""
        if "extend" not in self.relaxations:
            return self.hours
        zone = self.situation.facts.brief.timezone
        next_start = {one: self.hours[other].start for one, other in pairwise(self.hours)}
        longest = {}
        for date, (start, end) in self.hours.items():
            # Only an evening event is ever stretched into the night.
            latest = max(instant_on(date, DAY_MINUTES, zone), end + _MAX_AT_NIGHT)
            longest[date] = Span(
                start, min(latest, end + MAX_EXTENSION, next_start.get(date, latest))
            )
        return longest

    @cached_property
    def open_rounds(self) -> list[int]:
        facts, begun = self.situation.facts, {s.round for s in self.situation.settled.values()}
        if not any(activity.audience == "choice" for activity in facts.brief.activities):
            return []
        return [number for number in range(1, len(facts.round_starts) + 1) if number not in begun]

    @cached_property
    def tasks(self) -> list[Task]:
        wanted = self.situation.facts.occurrences.values()
        return [task for each in wanted if self._is_due(each) for task in self._tasks_for(each)]

    def predecessors(self, activity: Activity) -> list[str]:
        """What it comes after, also through activities that may not take place."""
        activities, found = self.situation.facts.activities, list(activity.after)
        for each in (activities[id_] for id_ in found):
            if each.optional or each.audience == "choice" or (each.daily and each.is_break):
                found += [id_ for id_ in each.after if id_ not in found]
        return found

    def candidate_rooms(self, id_: str, activity: Activity) -> list[str | None]:
        facts = self.situation.facts
        if (pin := facts.pins.get(id_)) and pin.room:
            return [pin.room]
        rooms = [key for key, each in facts.resources.items() if each.kind == "room"]
        unspecified = activity.rooms is None and not activity.room_tags
        if activity.rooms == [] or (unspecified and (activity.is_break or not rooms)):
            return [None]
        tags = set(activity.room_tags)
        named = dict.fromkeys(activity.rooms or rooms)
        return [key for key in named if tags <= set(facts.resources[key].tags)]

    def _is_due(self, wanted: Occurrence) -> bool:
        situation = self.situation
        if wanted.activity.id in self.grants.dropped:
            return False
        if wanted.round:
            return wanted.round in self.open_rounds
        return not wanted.date or situation.facts.hours[wanted.date].end > situation.not_before

    def _tasks_for(self, wanted: Occurrence) -> Iterator[Task]:
        situation, activity = self.situation, wanted.activity
        ids = [wanted.id, *(f"{wanted.id}/{letter}" for letter in ascii_lowercase[1:])]
        begun = [situation.settled[id_] for id_ in ids if id_ in situation.settled]
        released = [id_ for id_ in ids if id_ in situation.released]
        if activity.audience == "open":
            size = activity.expected - sum(slot.expected for slot in begun)
        else:
            served = {person for slot in begun for person in slot.people}
            size = sum(person not in served for person in self.crowd.of(wanted.group))
        if begun and (len(begun) == len(released) or size <= 0):
            return

        parts = max(1, len(released)) if wanted.id in self.grants.split or begun else 1
        if "split" in self.relaxations and not wanted.round:
            sizes = [way.seats for way in self._task(wanted.id, wanted, size, True).rooms]
            parts = max(parts, len(begun) + -(-size // max(1, min(sizes, default=size))))
        limited = "limit" in self.relaxations and activity.audience != "open"
        left = [id_ for id_ in ids[:parts] if id_ not in situation.settled]
        for index, id_ in enumerate(left):
            task = self._task(id_, wanted, size, bool(parts > 1 or limited or wanted.round))
            yield replace(task, optional=True) if index else task

    def _task(self, id_: str, wanted: Occurrence, size: int, flexible: bool) -> Task:
        facts, activity = self.situation.facts, wanted.activity
        delay = facts.delays.get(id_, 0)
        minutes = activity.minutes - self.grants.trimmed.get(id_, 0) + delay
        may_shorten = "shorten" in self.relaxations and activity.min_minutes
        windows = self._windows(id_, wanted)
        if booked := self._booked_elsewhere(wanted):
            windows = {date: without(spans, booked) for date, spans in windows.items()}
        for key in activity.needs:
            windows = {d: overlap(spans, self._free(key, activity)) for d, spans in windows.items()}
        task = Task(
            id=id_,
            wanted=wanted,
            size=size,
            flexible=flexible,
            optional=bool(
                (wanted.round and id_ not in facts.pins)
                or (activity.daily and activity.is_break)
                or (activity.optional and "drop" in self.relaxations)
            ),
            minutes=minutes,
            shortest=(activity.min_minutes or 0) + delay if may_shorten else minutes,
            starts={date: self._grid(id_, wanted, date) for date in windows if windows[date]},
            windows=[span for spans in windows.values() for span in spans],
            rooms=[],
            leaders=[],
            before=self.situation.released.get(id_) if self.is_repair else None,
        )
        leaders = (
            Alternative(key, UNLIMITED, key != activity.led_by[0], self._free(key, activity))
            for key in dict.fromkeys(activity.led_by)
        )
        rooms = self._usable(task, self._rooms(task))
        return replace(task, rooms=rooms, leaders=self._usable(task, leaders))

    def _booked_elsewhere(self, wanted: Occurrence) -> list[Span]:
        """When another event has someone who may be in this session."""
        taken = self.situation.facts.people_taken
        people = self.crowd.of(wanted.group) if taken and wanted.activity.audience != "open" else ()
        return [each.with_gaps for each in taken if not each.people.isdisjoint(people)]

    def _usable(self, task: Task, ways: Iterator[Alternative]) -> list[Alternative]:
        narrowed = (way._replace(windows=overlap(task.windows, way.windows)) for way in ways)
        return [way for way in narrowed if task.first_start(way.windows) is not None]

    def _rooms(self, task: Task) -> Iterator[Alternative]:
        activity = task.activity
        most = min(task.size, activity.max_size or UNLIMITED)
        fewest = min(1, most) if task.flexible else task.size
        if task.wanted.round:
            fewest = max(1, activity.min_size)
        for index, key in enumerate(self.candidate_rooms(task.id, activity)):
            sizes = [size for _, size in self.availability.sizes(key)] if key else [UNLIMITED]
            for seats in sorted({min(size, most) for size in sizes}, reverse=True):
                if seats >= fewest:
                    windows = self._free(key, activity, seats) if key else task.windows
                    yield Alternative(key, seats, bool(index and activity.rooms), windows)

    def _windows(self, id_: str, wanted: Occurrence) -> dict[str, list[Span]]:
        facts, activity = self.situation.facts, wanted.activity
        within, zone = activity.within, facts.brief.timezone
        earliest = self._earliest(id_, wanted)
        windows = {}
        for date, (start, end) in self.longest_hours.items():
            if {wanted.date, within.date} - {None, date}:
                continue
            day = facts.days[date]
            grace = self.situation.lateness(date) if activity.is_break else 0
            start = max(start, earliest, day.at(within.start, zone) if within.start else start)
            end = min(end, day.at(within.end, zone) + grace if within.end else end)
            if wanted.round and wanted.round < len(facts.round_starts):
                # Its people have a session in the next round too.
                end = min(end, facts.round_starts[wanted.round] - facts.brief.transition_minutes)
            if start < end and self._grid(id_, wanted, date):
                windows[date] = [Span(start, end)]
        return windows

    def _grid(self, id_: str, wanted: Occurrence, date: str) -> range:
        facts, pin = self.situation.facts, self.situation.facts.pins.get(id_)
        start, end = self.longest_hours[date]
        grid = range(start, end, facts.brief.step_minutes)
        fixed = {facts.round_starts[wanted.round - 1]} if wanted.round else set()
        if pin and pin.start:
            fixed.add(facts.moment(pin.date or date, pin.start))
        if fixed:
            only = min(fixed)
            return range(only, only + (len(fixed) == 1 and start <= only < end))
        if pin and pin.date and pin.date != date:
            after_midnight = [m for m in grid if facts.local(m).startswith(pin.date)]
            is_own_day = pin.date in facts.days
            return grid[len(grid) - len(after_midnight) :] if not is_own_day else range(0)
        return grid

    def _earliest(self, id_: str, wanted: Occurrence) -> int:
        """Sessions that have begun are not placed again; they only hold the others back."""
        facts, activity = self.situation.facts, wanted.activity
        earliest, first = self.situation.earliest_start(id_, wanted), self.predecessors(activity)
        for slot in self._running:
            other = facts.activities.get(slot.activity)
            other_group = wanted.group and slot.group and wanted.group != slot.group
            same_people = activity.audience != "open" and slot.people and not other_group
            for_all = "all" in (activity.audience, other and other.audience)
            if for_all or same_people or slot.occurrence == wanted.id:
                earliest = max(earliest, self._cleared(slot, activity))
            elif slot.activity in first and not other_group:
                earliest = max(earliest, slot.ends)
        return earliest

    def _free(self, key: str, activity: Activity, seats: int = 0) -> list[Span]:
        free = self.availability.free(key, seats)
        same_as = self.situation.facts.same_as
        holding = (slot for slot in self._running if same_as(key) in map(same_as, slot.resources))
        held = [self._cleared(slot, activity) for slot in holding]
        return overlap(free, [Span(max(held), 2**50)]) if held else free

    def _cleared(self, slot: Slot, activity: Activity) -> int:
        beside_a_break = slot.is_break or activity.is_break
        return slot.ends + (0 if beside_a_break else self.situation.facts.brief.transition_minutes)

    @cached_property
    def _running(self) -> list[Slot]:
        since = self.situation.not_before - self.situation.facts.brief.transition_minutes
        return [slot for slot in self.situation.settled.values() if slot.ends > since]
