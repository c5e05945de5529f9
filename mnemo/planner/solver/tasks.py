"""The sessions still to be placed, each with the times, rooms and leaders that it could have."""

from dataclasses import dataclass
from typing import NamedTuple

from mnemo.model.event.brief import Activity
from mnemo.model.event.facts import Occurrence, Span
from mnemo.model.event.plan import Slot


class Alternative(NamedTuple):
    """A room at one of its sizes, or a leader. `key` is None for a session that needs no room."""

    key: str | None
    seats: int
    second_choice: bool
    windows: list[Span]


@dataclass(frozen=True, eq=False)
class Task:
    """A session, or one part of it, to be placed.

    `starts` has its possible starts by day. The solver chooses its size if it is `flexible`.
    `before` is the session as released, in a repair.
    """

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

    @property
    def may_be_shortened(self) -> bool:
        return self.shortest < self.minutes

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
