"""What has been released: a brief's last plan, the facts that it rested on, and its bookings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from mnemo.errors import InvalidInput, NotFound
from mnemo.formats.phrases import Phrasebook
from mnemo.formats.programme import Programme
from mnemo.ledger.entry import Entry
from mnemo.records.clock import DAY_MINUTES
from mnemo.records.facts import Facts, Taken
from mnemo.records.full_brief import FullBrief
from mnemo.records.full_plan import FullPlan
from mnemo.records.memory import Version
from mnemo.records.plan import BasisItem, Booking, Release
from mnemo.records.schemas import parse_structured
from mnemo.service.linking import Linked, link, link_calendars, with_busy_times
from mnemo.store import catalog
from mnemo.store.log import Log, read_body, read_version
from mnemo.verify.chain import latest_version


@dataclass(frozen=True)
class Released:
    entry: Entry
    release: Release

    @classmethod
    def of(cls, entry: Entry) -> "Released":
        return cls(entry, read_body(entry, Release))

    @classmethod
    def at_or_before(cls, log: Log, entry: Entry) -> "Released | None":
        """Passes over the releases whose plan has been erased."""
        while entry.erased and (before := entry.header.cites("supersedes")):
            entry = log.entry(before[0])
        return None if entry.erased else cls.of(entry)

    @property
    def decision_id(self) -> str:
        return self.entry.header.subject

    @property
    def full_plan(self) -> FullPlan | None:
        return self.release.plan if isinstance(self.release.plan, FullPlan) else None

    def predecessor(self, log: Log) -> "Released | None":
        """Kept for programs that use it. An export asks its `editions.Archive`."""
        before = self.entry.header.cites("supersedes")
        return Released.at_or_before(log, log.entry(before[0])) if before else None

    def facts(self, log: Log) -> Facts | None:
        """As they stood, if this is the release of a full brief and they have not been erased."""
        try:
            return facts_of(log, self.release) if self.full_plan else None
        except NotFound:
            return None


def facts_of(log: Log, release: Release) -> Facts:
    """Raises `NotFound` if an erasure has left too little of them."""
    stood = {item.memory_id: surviving(log, item) for item in release.basis}
    try:
        brief = parse_structured(read_body(stood[release.brief], Version).content)
        if isinstance(brief, FullBrief):
            return link(brief, stood.get).facts
    except InvalidInput:
        if not any(log.version(item.memory_id, item.version).erased for item in release.basis):
            raise
    raise NotFound(f"the facts of release {release.release} of {release.brief} have been erased.")


def surviving(log: Log, item: BasisItem) -> Entry:
    """A version; or if it is erased the next that has a text, which still names most things."""
    entry = log.version(item.memory_id, item.version)
    later = log.versions_after(item.memory_id, entry.header.seq) if entry.erased else ()
    return next((each for each in later if each.header.kind == "memory" and not each.erased), entry)


def last_release(log: Log, brief: str) -> Released | None:
    entry = catalog.latest_release(log, brief)
    return entry and Released.of(entry)


def current_facts(log: Log, memory_id: str, brief: FullBrief) -> Linked:
    """The links at their current versions, and what other briefs have booked of them."""
    find = partial(latest_version, log)
    linked = with_busy_times(link_calendars(link(brief, find), find))
    hours = linked.facts.hours.values()
    start, end = min(span.start for span in hours), max(span.end for span in hours) + DAY_MINUTES
    wanted = [Booking(resource, start, end) for resource in linked.resource_ids.values()]
    taken = defaultdict(list)
    for booking, holder in held_by_others(log, memory_id, wanted):
        taken[booking.resource].append(Taken(booking.starts, booking.ends, holder))
    by_key = {key: taken[resource] for key, resource in linked.resource_ids.items()}
    return replace(linked, facts=replace(linked.facts, taken=by_key))


def held_by_others(
    log: Log, brief: str, wanted: Iterable[Booking]
) -> Iterator[tuple[Booking, str]]:
    """The bookings in the way, each with its brief. A release books until the next, or a forget."""
    stands: dict[int, bool] = {}
    for booking in wanted:
        for seq, holder, starts, ends in catalog.bookings_during(log, *booking):
            if holder != brief and seq not in stands:
                stands[seq] = not forgotten_since(log, holder, seq)
            if holder != brief and stands[seq]:
                yield Booking(booking.resource, starts, ends), holder


def forgotten_since(log: Log, memory_id: str, seq: int) -> bool:
    latest = log.latest(memory_id)
    later = log.versions_after(memory_id, seq)
    return bool(latest and latest.erased) or any(e.header.kind == "retirement" for e in later)


def title_of(log: Log, memory_id: str) -> str:
    entry = log.latest(memory_id)
    return (read_version(entry).title if entry else "") or memory_id


def programme_for(log: Log, linked: Linked, last: Released | None, say: Phrasebook) -> Programme:
    holders = {taken.by for times in linked.facts.taken.values() for taken in times}
    return Programme(
        say,
        linked.facts,
        last.facts(log) if last else None,
        {id_: title_of(log, id_) for id_ in (*holders, *linked.calendars)},
    )
