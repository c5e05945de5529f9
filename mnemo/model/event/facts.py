"""A full brief together with the memories that it links to: everything that a plan must obey."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from mnemo.common.times import instant_on, local_time, minutes_of
from mnemo.model.event.brief import Activity, FullBrief, Pin
from mnemo.model.event.days import EventDay
from mnemo.model.event.resource import Resource
from mnemo.model.event.roster import Person, Roster


class Span(NamedTuple):
    """From `start` up to `end`, in minutes since 1970 in UTC."""

    start: int
    end: int


class Taken(NamedTuple):
    """A period in which a resource or some `people` are not free, and the memory that says so.

    `gap` is the changeover that must be left on each side of it.
    """

    start: int
    end: int
    by: str
    gap: int = 0
    people: frozenset[str] = frozenset()

    @property
    def with_gaps(self) -> Span:
        return Span(self.start - self.gap, self.end + self.gap)


class Occurrence(NamedTuple):
    """One session that an activity asks for, or, for a choice, may have."""

    id: str
    activity: Activity
    group: str | None = None
    round: int | None = None
    date: str | None = None


@dataclass(frozen=True)
class Facts:
    """A brief with its resources, its roster, and the times that they are not free.

    `engaged` has the busy times of each resource's calendars, by key.

    The rest comes from outside the brief: other events' bookings of a resource (`taken`) or of the
    roster's people (`people_taken`), and the absences that other memories give (`away`).
    `round_delays` are the minutes by which a `shift` starts each round late, by its number.
    """

    brief: FullBrief
    resources: Mapping[str, Resource]
    roster: Roster | None
    taken: Mapping[str, Sequence[Taken]] = field(default_factory=dict)
    engaged: Mapping[str, Sequence[Taken]] = field(default_factory=dict)
    away: Mapping[str, Sequence[Taken]] = field(default_factory=dict)
    people_taken: Sequence[Taken] = ()
    round_delays: Mapping[int, int] = field(default_factory=dict)

    @cached_property
    def activities(self) -> dict[str, Activity]:
        return {activity.id: activity for activity in self.brief.activities}

    @cached_property
    def days(self) -> dict[str, EventDay]:
        return {day.date: day for day in self.brief.meetings()}

    @cached_property
    def hours(self) -> dict[str, Span]:
        """Each day's declared start and end."""
        zone = self.brief.timezone
        return {d: Span(v.at(v.start, zone), v.at(v.end, zone)) for d, v in self.days.items()}

    @cached_property
    def ranks(self) -> dict[str, dict[str, int]]:
        """Each person's rank for the choice activities that they named, by id or by title."""
        on_offer = [activity for activity in self.brief.activities if activity.audience == "choice"]
        ids = {a.title.casefold(): a.id for a in on_offer}
        ids |= {a.id.casefold(): a.id for a in on_offer}
        is_ranked = self.roster is None or self.roster.ranked
        ranks = {}
        for person in self.people.values() if on_offer else ():
            own: dict[str, int] = {}
            for tier in person.tiers:
                rank = max(own.values(), default=0) + 1 if is_ranked else 1
                named = (ids[name.casefold()] for name in tier if name.casefold() in ids)
                own |= {id_: rank for id_ in named if id_ not in own}
            ranks[person.id] = own
        return ranks

    @cached_property
    def people(self) -> dict[str, Person]:
        """Who asks for a place, first in line first. A head count gives numbers and no names."""
        if self.roster is None:
            numbers = range(1, (self.brief.participants or 0) + 1)
            return {f"#{n}": _ANYONE.model_copy(update={"id": f"#{n}"}) for n in numbers}
        asking = (person for person in self.roster.people if person.status != "cancelled")
        return {p.id: p for p in sorted(asking, key=lambda person: person.status == "waiting")}

    @cached_property
    def remote(self) -> frozenset[str]:
        """The people who join online, and take no seat."""
        return frozenset(id_ for id_, person in self.people.items() if person.remote)

    @cached_property
    def apart(self) -> list[tuple[str, str]]:
        pairs = self.roster.apart if self.roster else []
        return [(one, other) for one, other in pairs if one in self.people and other in self.people]

    @cached_property
    def together(self) -> list[tuple[str, ...]]:
        """The wishes to be together, without the people who are not coming."""
        wishes = self.roster.together if self.roster else []
        coming = (tuple(id_ for id_ in friends if id_ in self.people) for friends in wishes)
        return [friends for friends in coming if len(friends) > 1]

    @cached_property
    def group_names(self) -> list[str]:
        named = dict.fromkeys(person.group for person in self.people.values() if person.group)
        numbered = [str(n) for n in range(1, (self.brief.groups or 1) + 1)]
        return numbered if named.keys() <= set(numbered) else list(named)

    @cached_property
    def pins(self) -> dict[str, Pin]:
        return {pin.session: pin for pin in self.brief.pins}

    @cached_property
    def delays(self) -> dict[str, int]:
        late = dict.fromkeys((delay.session for delay in self.brief.delays), 0)
        for delay in self.brief.delays:
            late[delay.session] += delay.minutes
        return late

    @cached_property
    def declared_round_starts(self) -> list[int]:
        return [self.moment(each.date, each.start) for each in self.brief.rounds]

    @cached_property
    def round_starts(self) -> list[int]:
        declared = enumerate(self.declared_round_starts, start=1)
        return [starts + self.round_delays.get(number, 0) for number, starts in declared]

    @cached_property
    def occurrences(self) -> dict[str, Occurrence]:
        """The sessions to hold. An activity or a pin that is `cancelled` holds none."""
        return {
            id_: each
            for id_, each in self.named_sessions.items()
            if not (each.activity.cancelled or (id_ in self.pins and self.pins[id_].cancelled))
        }

    @cached_property
    def named_sessions(self) -> dict[str, Occurrence]:
        """The sessions that a pin or a delay may name, the cancelled ones included."""
        return {each.id: each for a in self.brief.activities for each in self._occurrences_of(a)}

    def rounds_taken(self, activity: Activity, first: int) -> range:
        """Return the rounds that a run fills: its first, and those that start before it ends."""
        starts = self.declared_round_starts
        return range(first, bisect_left(starts, starts[first - 1] + activity.minutes) + 1)

    def same_as(self, key: str) -> str:
        """The first key of a room or person that the brief lists more than once."""
        return self._first_keys.get(key, key)

    @cached_property
    def _first_keys(self) -> dict[str, str]:
        # Two projectors in one brief are two projectors.
        named = ((key, r.identity) for key, r in self.resources.items() if r.kind != "equipment")
        first: dict[str, str] = {}
        return {key: first.setdefault(identity, key) for key, identity in named}

    def moment(self, date: str, clock: str) -> int:
        """Return the instant of a date and time.

        A time after midnight may be dated by its own date, or by that of the day it ends.
        """
        plain = instant_on(date, minutes_of(clock), self.brief.timezone)
        if date not in self.days or any(a <= plain < b for a, b in self.hours.values()):
            return plain
        return self.days[date].at(clock, self.brief.timezone)

    def local(self, minute: int) -> str:
        return local_time(minute, self.brief.timezone)

    def clock(self, minute: int) -> str:
        """The local time of day, as HH:MM."""
        return self.local(minute).partition("T")[2]

    def _occurrences_of(self, activity: Activity) -> Iterator[Occurrence]:
        if activity.audience == "choice":
            for number in range(1, len(self.brief.rounds) + 1):
                yield Occurrence(f"{activity.id}/{number}", activity, round=number)
            return
        dates = [date for date in self.days if activity.within.date in (None, date)]
        for group in self.group_names if activity.audience == "each_group" else [None]:
            for date in dates if activity.daily else [None]:
                parts = filter(None, (activity.id, group, date))
                yield Occurrence("/".join(parts), activity, group, date=date)


_ANYONE = Person(id="anyone")
