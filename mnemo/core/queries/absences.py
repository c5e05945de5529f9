"""Finding the absences that other memories give for a room or a person.

An absence is a fact about the person, not about the event that mentions it. So it lasts until its
memory lists them without it: replacing a sick trainer, or forgetting that event, does not cure her.
"""

from collections.abc import Collection, Iterator
from datetime import datetime
from functools import cache
from typing import NamedTuple

from mnemo.common.times import instant
from mnemo.core.queries.links import calendar_times, parsed_if_valid
from mnemo.ledger.entry import Entry
from mnemo.model.calendar.calendar import Calendar
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.facts import Facts, Taken
from mnemo.model.event.resource import Absence, Resource
from mnemo.model.event.templates import is_sample
from mnemo.store.derived import graph, resources
from mnemo.store.log import Log, read_version


class Listing(NamedTuple):
    """A resource as the memory `by` lists it. With no `zone`, its times are in the reader's."""

    by: str
    resource: Resource
    zone: str | None = None


class Absences:
    """Parses each version once. The index does not know the versions that a log only supposes."""

    def __init__(self, log: Log) -> None:
        self._log, self._unindexed = log, log.supposed
        self._at = cache(lambda seq: listings_in(log.entry(seq)))
        self._calendar = cache(self._read_calendar)

    def of(self, identities: Collection[str], since: str, own: Collection[str]) -> list[Listing]:
        """List these resources wherever they may be away, but for the current text of `own`."""
        proposed = [each for id_ in self._unindexed for each in self.listed_in(id_)]
        replaced = {(each.by, each.resource.identity) for each in proposed}
        found = [e for e in proposed if e.by not in own and e.resource.identity in identities]
        for memory, identity, seq, is_current in resources.last_absent(
            self._log, identities, since
        ):
            is_own = memory in own and is_current and memory not in self._unindexed
            if not is_own and (memory, identity) not in replaced:
                found += self._standing(memory, identity, seq)
        return found

    def listed_in(self, memory_id: str) -> list[Listing]:
        """The resources in a memory's latest version."""
        entry = self._log.latest(memory_id)
        return listings_in(entry) if entry else []

    def times(self, listing: Listing, facts: Facts, known: Collection[str]) -> Iterator[Taken]:
        """Yield its absences, and the busy times of its calendars other than those `known`."""
        by, resource, zone = listing
        zone = resource.timezone or zone or facts.brief.timezone
        for absence in resource.busy:
            start, end = map(datetime.fromisoformat, (absence.start, absence.end))
            yield Taken(instant(start, zone), instant(end, zone), by)
        for id_ in resource.calendars:
            if id_ not in known and (found := self._calendar(id_)):
                yield from calendar_times(*found, zone, facts)

    def _standing(self, memory: str, identity: str, seq: int) -> Iterator[Listing]:
        for listing in self._listed(identity, seq):
            is_stored_alone = listing.zone is None
            if is_stored_alone and not self.listed_in(memory):
                continue  # forgetting a resource withdraws what it says
            if graph.revocation_reaching(self._log, seq) is None:
                yield listing
                continue
            kept = [a for a in listing.resource.busy if self._is_sourced(memory, identity, a)]
            yield listing._replace(resource=listing.resource.model_copy(update={"busy": kept}))

    def _is_sourced(self, memory: str, identity: str, absence: Absence) -> bool:
        """Whether the version that first gave an absence had it from sources that still stand."""
        for seq in resources.versions_listing(self._log, memory, identity):
            if any(absence in each.resource.busy for each in self._listed(identity, seq)):
                sources = read_version(self._log.entry(seq)).declared_sources
                return all(graph.revocation_of(self._log, each) is None for each in sources)
        return False

    def _listed(self, identity: str, seq: int) -> list[Listing]:
        return [each for each in self._at(seq) if each.resource.identity == identity]

    def _read_calendar(self, memory_id: str) -> tuple[Entry, Calendar] | None:
        entry = self._log.latest(memory_id)
        if entry is None:
            return None
        is_proposed = memory_id in self._unindexed
        if not is_proposed and graph.revocation_reaching(self._log, entry.header.seq):
            return None
        calendar = parsed_if_valid(read_version(entry).content)
        return (entry, calendar) if isinstance(calendar, Calendar) else None


def listings_in(entry: Entry) -> list[Listing]:
    """The real resources that a version defines, inline or on its own."""
    by, text = entry.header.subject, parsed_if_valid(read_version(entry).content)
    if isinstance(text, Resource):
        return [Listing(by, text)]
    if not isinstance(text, FullBrief):
        return []
    inline = (each for each in text.resources.values() if isinstance(each, Resource))
    return [Listing(by, r, text.timezone) for r in inline if not is_sample(text.title, r.name)]
