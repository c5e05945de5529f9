"""What reaches a plan from outside its brief: other events' bookings, and absences given elsewhere.

A room or person is the same one if it is the same memory, or has the same kind, name and site.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple, Self

from mnemo.common.times import DAY_MINUTES, instant, moment_of
from mnemo.core.queries.links import calendar_times, parsed_if_valid
from mnemo.core.queries.releases import Released, forgotten_since
from mnemo.model.calendar.calendar import Calendar
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.facts import Facts, Span, Taken
from mnemo.model.event.resource import Resource
from mnemo.model.event.templates import is_sample
from mnemo.store.derived import graph, resources
from mnemo.store.log import Log, read_version

_MAX_CHANGEOVER = 120


class _Described(NamedTuple):
    """A resource as one memory describes it. With no `zone`, its times are those of the reader."""

    by: str
    resource: Resource
    zone: str | None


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


@dataclass(frozen=True)
class _Booked:
    """One release's sessions, by each memory id or identity of what they use, and by roster."""

    resources: dict[str, list[Taken]]
    roster: str | None
    people: list[Taken]


class OtherEvents:
    """Reads each release and memory once, however many plans of one snapshot ask.

    `unindexed` are memories that the index does not know yet, as when a proposal is previewed.
    """

    def __init__(self, log: Log, unindexed: Collection[str] = ()) -> None:
        self._log, self._unindexed = log, unindexed
        self._booked: dict[int, _Booked | None] = {}
        self._texts: dict[str, object] = {}

    def added_to(self, facts: Facts, brief: str) -> Facts:
        """A brief's facts, with all that other memories take from its resources and people."""
        hours = facts.hours.values()
        # A session may run into the next day.
        days = Span(min(h.start for h in hours), max(h.end for h in hours) + DAY_MINUTES)
        reach = Reach.of(brief, facts, days)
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
            away=self._absences(facts, identities, reach),
        )

    def come_near(self, reach: Reach) -> bool:
        """False if the index alone shows that nothing can touch the plan."""
        return bool(self._releases_near(reach) or self._memories_near(reach))

    def calendars_of(self, memory_id: str) -> set[str]:
        return {id_ for each in self._described_in(memory_id) for id_ in each.resource.calendars}

    def identities_in(self, memory_id: str) -> set[str]:
        """The resources for which a memory gives an absence or a calendar."""
        described = (each.resource for each in self._described_in(memory_id))
        return {each.identity for each in described if each.busy or each.calendars}

    def _releases_near(self, reach: Reach) -> list[int]:
        brief, links, identities, span = reach
        return resources.releases_using(self._log, links, identities, span, other_than=brief)

    def _memories_near(self, reach: Reach) -> list[str]:
        since = moment_of(reach.span.start - DAY_MINUTES).date().isoformat()
        giving = resources.giving_absences(self._log, reach.identities, since)
        own = {reach.brief, *reach.links}
        return [each for each in (*giving, *self._unindexed) if each not in own]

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
                names[key] |= {link, *(each.resource.identity for each in self._described_in(link))}
        by_name, people = defaultdict(list), []
        for slot in plan.sessions:
            taken = Taken(slot.starts, slot.ends, brief, facts.brief.transition_minutes)
            for name in {name for key in slot.resources for name in names.get(key, ()) if name}:
                by_name[name].append(taken)
            people.append(taken._replace(people=frozenset(slot.people)))
        roster = facts.brief.roster if isinstance(facts.brief.roster, str) else None
        return _Booked(by_name, roster, [each for each in people if each.people])

    def _absences(
        self, facts: Facts, identities: dict[str, str], reach: Reach
    ) -> dict[str, list[Taken]]:
        brief, span = reach.brief, reach.span
        # A brief may itself list one person twice.
        described = [_Described(brief, facts.resources[key], None) for key in identities]
        for memory_id in self._memories_near(reach):
            described += self._described_in(memory_id)
        by_identity = defaultdict(list)
        for each in described:
            if each.resource.busy or each.resource.calendars:
                by_identity[each.resource.identity].append(each)

        away = {}
        for key, identity in identities.items():
            mine = facts.resources[key]
            others = (each for each in by_identity[identity] if each.resource is not mine)
            times = {t for each in others for t in self._times(each, facts, mine.calendars)}
            if near := sorted(t for t in times if t.start < span.end and span.start < t.end):
                away[key] = near
        return away

    def _times(self, described: _Described, facts: Facts, known: list[str]) -> Iterator[Taken]:
        by, resource, zone = described
        zone = resource.timezone or zone or facts.brief.timezone
        for absence in resource.busy:
            start, end = map(datetime.fromisoformat, (absence.start, absence.end))
            yield Taken(instant(start, zone), instant(end, zone), by)
        for id_ in (each for each in resource.calendars if each not in known):
            if isinstance(calendar := self._text_of(id_), Calendar) and (
                e := self._log.latest(id_)
            ):
                yield from calendar_times(e, calendar, zone, facts)

    def _described_in(self, memory_id: str) -> list[_Described]:
        text = self._text_of(memory_id)
        if isinstance(text, Resource):
            return [_Described(memory_id, text, None)]
        if not isinstance(text, FullBrief):
            return []
        inline = (each for each in text.resources.values() if isinstance(each, Resource))
        real = (each for each in inline if not is_sample(text.title, each.name))
        return [_Described(memory_id, each, text.timezone) for each in real]

    def _text_of(self, memory_id: str) -> object:
        """What a memory says today. One that is forgotten, erased or revoked says nothing."""
        if memory_id not in self._texts:
            entry = self._log.latest(memory_id)
            counts = entry is not None and (
                memory_id in self._unindexed
                or graph.revocation_reaching(self._log, entry.header.seq) is None
            )
            content = read_version(entry).content if entry and counts else ""
            self._texts[memory_id] = parsed_if_valid(content)
        return self._texts[memory_id]


def _identities(facts: Facts) -> dict[str, str | None]:
    """By key. An example's made-up rooms and people are nobody else's."""
    return {
        key: None if is_sample(facts.brief.title, each.name) else each.identity
        for key, each in facts.resources.items()
    }
