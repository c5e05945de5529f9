"""A session as a file shows it, with names and local times."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple


class Named(NamedTuple):
    """A resource by its key, or a participant by their roster id."""

    id: str
    name: str


@dataclass(frozen=True)
class Session:
    """One session. `name` is its `title` with the group, round or part that tells it apart.

    `day` is the day of the event, which is not the date of `start` after midnight. `people` are
    those whom the audience may see, and `size` counts everyone. Only staff are given `notes` and
    `materials`. `lasting_id` stays the same when a postponement changes `id`.
    """

    id: str
    activity: str
    title: str
    name: str
    day: str
    start: datetime
    end: datetime
    group: str | None
    round: int | None
    room: Named | None
    trainers: tuple[Named, ...]
    equipment: tuple[Named, ...]
    people: tuple[Named, ...] = field(hash=False)
    size: int
    is_break: bool
    lasting_id: str
    cancelled: bool
    track: str | None
    description: str | None
    url: str | None
    address: str | None
    meeting_link: str | None
    notes: str | None
    materials: tuple[str, ...]

    @property
    def minutes(self) -> range:
        """Its UTC minutes since 1970: Python would compare times of one zone by the wall clock."""
        return range(int(self.start.timestamp()) // 60, int(self.end.timestamp()) // 60)
