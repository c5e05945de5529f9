"""The released events that have sessions in a period, found through the derived tables."""

from dataclasses import dataclass
from functools import cached_property

from mnemo.core.queries.links import parsed_if_valid
from mnemo.core.queries.releases import Released, forgotten_since, full_plan_of
from mnemo.core.queries.versions import find_latest
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.facts import Facts, Span
from mnemo.model.event.plan import FullPlan
from mnemo.model.event.simple_as_full import as_facts
from mnemo.model.event.simple_brief import Brief
from mnemo.store.derived import catalog
from mnemo.store.log import Log, read_version


@dataclass
class Event:
    """A brief's latest release. Its facts are read only if someone asks for a name."""

    log: Log
    released: Released

    @property
    def memory_id(self) -> str:
        return self.released.release.brief

    @cached_property
    def plan(self) -> FullPlan:
        return full_plan_of(self.released.release)

    @cached_property
    def facts(self) -> Facts | None:
        """The facts as they were released. None if an erasure has left too little."""
        if self.released.full_plan:
            return self.released.facts(self.log)
        brief = self.released.simple_brief(self.log)
        return as_facts(brief, len(self.plan.groups)) if brief else None

    def meets(self, span: Span) -> bool:
        slots = self.plan.sessions
        return any(s.starts < span.end for s in slots) and any(span.start < s.ends for s in slots)

    @property
    def is_gone(self) -> bool:
        latest = find_latest(self.log, self.memory_id)
        return latest.header.kind == "retirement" or latest.erased

    @property
    def holds_its_bookings(self) -> bool:
        """Forgetting a brief frees what it had booked, even if it is brought back."""
        released_at = self.log.first_record(self.released.entry).seq
        return not forgotten_since(self.log, self.memory_id, released_at)


def events_in(log: Log, span: Span) -> list[Event]:
    """Find the events that begin before a span ends and end after it begins, oldest first."""
    positions = sorted(catalog.latest_releases(log, span))
    events = (Event(log, Released.of(log.entry(seq))) for seq in positions)
    return [e for e in events if e.meets(span) and not (e.plan.cancelled or e.is_gone)]


def usual_zone(log: Log) -> str | None:
    """The zone of the newest brief, for rooms and people that give none."""
    newest, _ = catalog.page_of_heads(
        log,
        limit=1,
        offset=0,
        newest_first=True,
        include_retired=False,
        content_schema="workshop-brief",
    )
    briefs = (parsed_if_valid(read_version(log.entry(head.seq)).content) for head in newest)
    return next((each.timezone for each in briefs if isinstance(each, Brief | FullBrief)), None)
