"""The plan of a full brief. It holds ids, keys, times and figures, and no names."""

from typing import Annotated, NamedTuple

from pydantic import Field

from mnemo.common.validation import Record
from mnemo.model.event.brief import Pin, Round
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.keys import KeyOf


class Slot(Record):
    """One session. `starts` and `ends` are minutes since 1970 in UTC.

    A daily session's `id` holds its date, so one that was postponed keeps its `first_id`.
    """

    id: str
    occurrence: Annotated[str, KeyOf.SESSION]
    activity: Annotated[str, KeyOf.ACTIVITY]
    day: str
    starts: int
    ends: int
    group: str | None = None
    round: int | None = None
    room: Annotated[str, KeyOf.ROOM] | None = None
    staff: Annotated[tuple[str, ...], KeyOf.PERSON_OR_EQUIPMENT] = ()
    people: Annotated[tuple[str, ...], KeyOf.PARTICIPANT] = ()
    expected: int = 0
    delay: int = 0
    is_break: bool = False
    first_id: str | None = None

    @property
    def lasting_id(self) -> str:
        """What tells that it is the same session in every release."""
        return self.first_id or self.id

    @property
    def size(self) -> int:
        return len(self.people) or self.expected

    @property
    def resources(self) -> tuple[str, ...]:
        return (self.room, *self.staff) if self.room else self.staff

    @property
    def setting(self) -> tuple[int, int, str | None, tuple[str, ...]]:
        """What must be the same for a session to count as unchanged."""
        return self.starts, self.ends, self.room, tuple(sorted(self.staff))

    def overlaps(self, other: "Slot", gap: int = 0) -> bool:
        """Whether the two share a minute, or have less than `gap` minutes between them."""
        return self.starts < other.ends + gap and other.starts < self.ends + gap


class Extension(Record):
    """Minutes added to the end of a day.

    It lapses if the day's declared end changes: the organiser has then said something newer.
    """

    date: str
    declared_end: str
    minutes: int


class MovedPin(Record):
    """Minutes by which a delay pushed a session past its pin. It lapses if that time is edited."""

    session: Annotated[str, KeyOf.SESSION]
    declared_date: str | None = None
    declared_start: str
    minutes: int

    def is_of(self, pin: Pin) -> bool:
        declared = (self.session, self.declared_date, self.declared_start)
        return declared == (pin.session, pin.date, pin.start)


class MovedRound(Record):
    """Minutes by which a delay pushed a round. It lapses if that round's time is edited."""

    declared: Round
    minutes: int


class Grants(Record):
    """The adaptations that the organiser chose. The checker and repairs take them as given.

    `cancelled` has the occurrences that the strategy `cancel` left out.
    """

    extensions: tuple[Extension, ...] = ()
    trimmed: dict[str, int] = {}
    dropped: Annotated[tuple[str, ...], KeyOf.ACTIVITY] = ()
    split: Annotated[tuple[str, ...], KeyOf.SESSION] = ()
    limited: bool = False
    cancelled: Annotated[tuple[str, ...], KeyOf.SESSION] = ()
    moved_pins: tuple[MovedPin, ...] = ()
    moved_rounds: tuple[MovedRound, ...] = ()

    def minutes_past(self, pin: Pin) -> int:
        """Return how long after its pinned time a session starts."""
        return sum(moved.minutes for moved in self.moved_pins if moved.is_of(pin))

    def minutes_past_round(self, declared: Round) -> int:
        """Return how long after its declared time a round starts."""
        return sum(moved.minutes for moved in self.moved_rounds if moved.declared == declared)


class FullPlan(Record):
    """The sessions that take place, and who is in them.

    Two more lists hold nothing and book nothing. `cancelled_sessions` stay on programmes where
    they last stood. `before_pins` say where sessions stood, and where pinned people sat, until a
    pin moved them: they go back there if it is taken away.
    """

    timezone: str
    sessions: tuple[Slot, ...]
    groups: dict[str, tuple[str, ...]]
    waiting_list: Annotated[tuple[str, ...], KeyOf.PARTICIPANT] = ()
    grants: Grants = Field(default_factory=Grants)
    cancelled: bool = False
    cancelled_sessions: tuple[Slot, ...] = ()
    before_pins: tuple[Pin, ...] = ()

    @property
    def placed(self) -> list[str]:
        return [person for members in self.groups.values() for person in members]

    def group_by_person(self) -> dict[str, str]:
        return {person: name for name, members in self.groups.items() for person in members}


class Cost(Record):
    """What an option costs. One that is not `feasible`, or not `worked_out`, has no figures."""

    strategy: str
    feasible: bool
    proven: bool
    worked_out: bool = True
    sessions_changed: int | None = None
    people_affected: int | None = None
    extra_minutes: int | None = None
    trimmed_minutes: int | None = None
    dropped: tuple[str, ...] = ()
    cancelled: tuple[str, ...] = ()
    moved_pins: tuple[str, ...] = ()
    ends_at: str | None = None
    required_sessions: int | None = None
    required_minutes: int | None = None
    available_minutes: int | None = None
    spare_minutes: int | None = None
    planned_participants: int | None = None
    waitlisted_participants: int | None = None


class Finding(NamedTuple):
    """A rule that is broken or cannot be kept. `describe` puts it into words."""

    rule: FindingCode
    session: str | None = None
    resource: str | None = None
    figures: tuple[tuple[str, int | str], ...] = ()


def finding(
    rule: FindingCode, session: str | None = None, resource: str | None = None, **figures: int | str
) -> Finding:
    return Finding(rule, session, resource, tuple(figures.items()))
