"""One session of an agenda, whatever it was read from."""

from dataclasses import dataclass, field
from datetime import tzinfo

from mnemo.imports.readers.tables.times import Clock, Day


@dataclass(eq=False)
class Item:
    """One session. `day`, `clocks` and `zone` are as written; `date` and `start` are settled."""

    row: int
    title: str
    minutes: int | None = None
    is_break: bool = False
    speakers: list[str] = field(default_factory=list)
    substitutes: list[str] = field(default_factory=list)
    rooms: list[str] = field(default_factory=list)
    details: dict[str, object] = field(default_factory=dict)
    """Fields that go in the activity as they are."""
    type: str = ""
    day: Day | None = None
    clocks: tuple[Clock, ...] = ()
    zone: tzinfo | None = None
    window: dict[str, str] = field(default_factory=dict)
    """The hours of its morning or afternoon, where it has no time."""
    is_unscheduled: bool = False
    """Its time is still to be announced."""
    date: str | None = None
    day_number: int = 0
    """Tells the agenda's days apart, even where their dates are not known."""
    start: int | None = None
    """Minutes since the midnight that begins its day."""
    until: int | None = None
    """The end of its last run, if it is a choice with several."""
    is_length_assumed: bool = False

    @property
    def is_more_than_a_title(self) -> bool:
        said = (self.clocks, self.is_unscheduled, self.is_break, self.speakers, self.rooms)
        return any(said) or bool(self.details or self.window)

    @property
    def people(self) -> list[str]:
        return self.speakers + self.substitutes

    @property
    def end(self) -> int:
        return (self.start or 0) + (self.minutes or 0)

    @property
    def place(self) -> object:
        return tuple(self.rooms) or self.details.get("track")
