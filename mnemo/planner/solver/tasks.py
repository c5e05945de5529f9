"""The sessions still to be placed, each with the times, rooms and leaders that it could have."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from mnemo.model.event.brief import Activity
from mnemo.model.event.facts import Occurrence, Span
from mnemo.model.event.plan import Slot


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
        return min(grid.start for grid in self.starts.values())

    @cached_property
    def latest(self) -> int:
        """Its last possible start."""
        return max(grid[-1] for grid in self.starts.values())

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
