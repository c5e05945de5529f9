"""What reaches a plan from outside its brief: other events' bookings, and absences given elsewhere.

A room or person is the same one if it is the same memory, or has the same kind, name and site.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from mnemo.common.times import DAY_MINUTES, moment_of
from mnemo.core.queries.absences import Absences, Listing
from mnemo.core.queries.releases import Released, forgotten_since
from mnemo.model.event.facts import Facts, Span, Taken
from mnemo.model.event.templates import is_sample
from mnemo.store.derived import resources
from mnemo.store.log import Log

_MAX_CHANGEOVER = 120


class Reach(NamedTuple):
    """What a plan uses and when: enough to ask the index about it, with no name in it."""

    brief: str
    links: frozenset[str]
    identities: frozenset[str]
    span: Span

    @classmethod
    def of(cls, brief: str, facts: Facts, span: Span) -> Self:
        identities = frozenset(filter(None, _identities(facts).values()))
        wide = Span(span.start - _MAX_CHANGEOVER, span.end + _MAX_CHANGEOVER)
        return cls(brief, frozenset(facts.brief.links().values()), identities, wide)

    @classmethod
    def of_days(cls, brief: str, facts: Facts) -> Self:
        """The reach of any plan that a brief could have. A session may run into the next day."""
        hours = facts.hours.values()
        days = Span(min(h.start for h in hours), max(h.end for h in hours) + DAY_MINUTES)
        return cls.of(brief, facts, days)


NO_REACH = Reach("", frozenset(), frozenset(), Span(0, 0))


@dataclass(frozen=True)
class _Booked:
    """One release's sessions, by each memory id or identity of what they use, and by roster."""

    resources: dict[str, list[Taken]]
    roster: str | None
    people: list[Taken]


class OtherEvents:
    """Reads each release and memory once, however many plans of one snapshot ask."""

    def __init__(self, log: Log) -> None:
        self._log, self._absences = log, Absences(log)
        self._booked: dict[int, _Booked | None] = {}

    def added_to(self, facts: Facts, brief: str) -> Facts:
        """A brief's facts, with all that other memories take from its resources and people."""
        reach = Reach.of_days(brief, facts)
        if not (reach.links or reach.identities):
            return facts
        identities = {key: identity for key, identity in _identities(facts).items() if identity}
        booked = [each for seq in self._releases_near(reach) if (each := self._bookings_of(seq))]
        span = reach.span

        def with_gap(times: Iterator[Taken]) -> list[Taken]:
            own = facts.brief.transition_minutes
            near = {t for t in times if t.start < span.end and span.start < t.end}
            return sorted((t._replace(gap=max(t.gap, own)) for t in near), key=lambda t: t[:3])

        def of_resource(key: str) -> Iterator[Taken]:
            link = facts.brief.resources[key]
            names = filter(None, (link if isinstance(link, str) else None, identities.get(key)))
            return (t for name in names for each in booked for t in each.resources.get(name, ()))

        sharing = (each for each in booked if each.roster and each.roster == facts.brief.roster)
        return replace(
            facts,
            taken={key: with_gap(of_resource(key)) for key in facts.resources} if booked else {},
            people_taken=with_gap(t for each in sharing for t in each.people),
            away=self._away(facts, identities, reach),
        )

    def come_near(self, reach: Reach) -> bool:
        """Whether anything may touch the plan, found without reading its facts."""
        return bool(self._releases_near(reach) or self._absent_near(reach))

    def memories_near(self, reach: Reach) -> set[str]:
        """The briefs, resources and calendars from which a booking or an absence may reach it."""
        if not (reach.links or reach.identities):
            return set()
        releases = (Released.of(self._log.entry(seq)) for seq in self._releases_near(reach))
        absent = self._absent_near(reach)
        return {each.release.brief for each in releases}.union(
            *({each.by, *each.resource.calendars} for each in absent)
        )

    def calendars_of(self, memory_id: str) -> set[str]:
        return {
            id_ for each in self._absences.listed_in(memory_id) for id_ in each.resource.calendars
        }

    def owners_of(self, calendar: str) -> set[str]:
        """The resources to which any memory gives this calendar."""
        having = resources.with_calendars(self._log)
        listed = (each.resource for each in self._absences.of(having, resources.HAS_CALENDARS, ()))
        return {each.identity for each in listed if calendar in each.calendars}

    def identities_in(self, memory_id: str) -> set[str]:
        """The resources for which a memory gives an absence or a calendar."""
        described = (each.resource for each in self._absences.listed_in(memory_id))
        return {each.identity for each in described if each.busy or each.calendars}

    def _releases_near(self, reach: Reach) -> list[int]:
        brief, links, identities, span = reach
        return resources.releases_using(self._log, links, identities, span, other_than=brief)

    def _absent_near(self, reach: Reach) -> list[Listing]:
        since = moment_of(reach.span.start - DAY_MINUTES).date().isoformat()
        return self._absences.of(reach.identities, since, own={reach.brief, *reach.links})

    def _bookings_of(self, seq: int) -> _Booked | None:
        if seq not in self._booked:
            self._booked[seq] = self._read_bookings(Released.of(self._log.entry(seq)))
        return self._booked[seq]

    def _read_bookings(self, released: Released) -> _Booked | None:
        """A release books until the brief's next release, or until the brief is forgotten."""
        log, brief, plan = self._log, released.release.brief, released.full_plan
        if plan is None or forgotten_since(log, brief, log.first_record(released.entry).seq):
            return None
        if (facts := released.facts(log)) is None:
            return None
        names = {key: {identity} for key, identity in _identities(facts).items()}
        for key, link in facts.brief.resources.items():
            if isinstance(link, str):  # it may have been renamed since
                names[key] |= {
                    link,
                    *(each.resource.identity for each in self._absences.listed_in(link)),
                }
        by_name, people = defaultdict(list), []
        for slot in plan.sessions:
            taken = Taken(slot.starts, slot.ends, brief, facts.brief.transition_minutes)
            for name in {name for key in slot.resources for name in names.get(key, ()) if name}:
                by_name[name].append(taken)
            people.append(taken._replace(people=frozenset(slot.people)))
        roster = facts.brief.roster if isinstance(facts.brief.roster, str) else None
        return _Booked(by_name, roster, [each for each in people if each.people])

    def _away(
        self, facts: Facts, identities: dict[str, str], reach: Reach
    ) -> dict[str, list[Taken]]:
        brief, span = reach.brief, reach.span
        # A brief may itself list one person twice.
        own = [Listing(brief, facts.resources[key]) for key in identities]
        by_identity = defaultdict(list)
        for each in (*own, *self._absent_near(reach)):
            if each.resource.busy or each.resource.calendars:
                by_identity[each.resource.identity].append(each)

        away = {}
        for key, identity in identities.items():
            mine = facts.resources[key]
            others = (each for each in by_identity[identity] if each.resource is not mine)
            times = {
                t for each in others for t in self._absences.times(each, facts, mine.calendars)
            }
            if near := sorted(t for t in times if t.start < span.end and span.start < t.end):
                away[key] = near
        return away


def _identities(facts: Facts) -> dict[str, str | None]:
    """By key. An example's made-up rooms and people are nobody else's."""
    return {
        key: None if is_sample(facts.brief.title, each.name) else each.identity
        for key, each in facts.resources.items()
    }
