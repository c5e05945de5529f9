"""The sessions still to be placed, each with the times, rooms and leaders that it could have."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from mnemo.model.event.brief import Activity
from mnemo.model.event.facts import Occurrence, Span
from mnemo.model.event.plan import Slot
from mnemo.planner.solver.availability import overlap, union

# Past these, one worker would spend its whole allowance on reading the model.
_MAX_PAIRS = 8000
_MAX_ROOM_CHOICES = 3000


class Alternative(NamedTuple):
    """A room at one of its sizes, or a leader. `key` is None for a session that needs no room.

    `seats` is the most people that the session can have there, with those who join online.
    """

    key: str | None
    seats: int
    second_choice: bool
    windows: list[Span]


@dataclass(frozen=True, eq=False)
class Task:
    """A session, or one part of it, to be placed.

    `starts` has its possible starts by day. The solver chooses its size if it is `flexible`.
    `before` is the session as released, in a repair. It has all of `needs`, and one of `led_by`:
    those of its activity, unless a pin names its staff. Up to `remote` of its people take no seat.
    """

    id: str
    wanted: Occurrence
    size: int
    remote: int
    needs: tuple[str, ...]
    led_by: tuple[str, ...]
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
        return bool(self.rooms and (self.leaders or not self.led_by))

    @cached_property
    def earliest(self) -> int:
        """Its first possible start."""
        return self.first_start(self.windows) or 0

    @cached_property
    def latest(self) -> int:
        """Its last possible start."""
        grid = self.starts[max(self.starts)]
        last = min(grid[-1], self.windows[-1].end - self.shortest)
        return max(self.earliest, last - (last - grid.start) % grid.step)

    @cached_property
    def has_one_start(self) -> bool:
        return self.earliest == self.latest

    @cached_property
    def is_decided(self) -> bool:
        """Whether nothing about it is left to choose."""
        has_choices = len(self.rooms) > 1 or len(self.leaders) > 1 or self.optional
        return self.has_one_start and not (has_choices or self.may_be_shortened)

    @property
    def is_as_released(self) -> bool:
        if self.before is None or not self.is_decided:
            return False
        staff = tuple(sorted({*self.needs, *(one.key or "" for one in self.leaders)}))
        end = self.earliest + self.minutes
        return self.before.setting == (self.earliest, end, self.rooms[0].key, staff)

    @cached_property
    def holds(self) -> frozenset[str]:
        """The resources that it uses wherever it is placed."""
        sole = (own[0].key for own in (self.rooms, self.leaders) if len(own) == 1)
        return frozenset(filter(None, (*sole, *self.needs)))

    @property
    def may_be_shortened(self) -> bool:
        return self.shortest < self.minutes

    def excludes(self, other: Activity) -> bool:
        """Whether a track or a `not_with` keeps it from running beside another activity."""
        own = self.activity
        is_named = other.id in own.not_with or own.id in other.not_with
        return other.id != own.id and (is_named or bool(own.track and own.track == other.track))

    def shares_a_day(self, other: "Task") -> bool:
        return not self.starts.keys().isdisjoint(other.starts)

    def confined(self, spans: Mapping[str | None, list[Span]]) -> "Task":
        """Return it with only these rooms, each only during its spans."""
        narrowed = (
            room._replace(windows=overlap(room.windows, spans[room.key]))
            for room in self.rooms
            if room.key in spans
        )
        rooms = [room for room in narrowed if self.first_start(room.windows) is not None]
        windows = overlap(self.windows, union(span for room in rooms for span in room.windows))
        starts = {
            date: grid
            for date, grid in self.starts.items()
            if overlap([Span(grid.start, grid.stop)], windows)
        }
        return replace(self, starts=starts, windows=windows, rooms=rooms)

    def fitting(self, windows: list[Span]) -> list[Span]:
        """Return the windows that are long enough for it."""
        return [span for span in windows if span.end - span.start >= self.shortest]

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


Placements = Mapping[str, Placement]


def is_small(tasks: list[Task]) -> bool:
    """Whether the goals that compare sessions two by two can be searched for these tasks."""
    possible = [task for task in tasks if task.is_possible]
    on_day = Counter(date for task in possible for date in task.starts)
    movable = (task for task in possible if not task.has_one_start)
    days = ([on_day[date] for date in task.starts] for task in movable)
    pairs = sum(min(len(possible), sum(others)) + len(others) for others in days)
    return pairs <= _MAX_PAIRS and has_few_room_choices(tasks)


def has_few_room_choices(tasks: list[Task]) -> bool:
    return sum(len(task.rooms) for task in tasks) <= _MAX_ROOM_CHOICES
