"""What has been released: a brief's last plan, and the facts that it rested on."""

from dataclasses import dataclass
from datetime import datetime

from mnemo.core.queries.links import link, parsed_if_valid
from mnemo.core.queries.versions import find_latest
from mnemo.describe.programme import Programme
from mnemo.errors import InvalidInput, NotFound
from mnemo.i18n.phrases import Phrasebook
from mnemo.ledger.entry import Entry
from mnemo.model.entries.memory import Version
from mnemo.model.entries.release import BasisItem, Release
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.facts import Facts
from mnemo.model.event.plan import FullPlan
from mnemo.model.event.schemas import parse_structured
from mnemo.model.event.simple_as_full import as_full_plan
from mnemo.model.event.simple_brief import Brief
from mnemo.store.derived import catalog
from mnemo.store.log import Log, read_body, read_version

_MAX_CHANGES = 8


@dataclass(frozen=True)
class Released:
    entry: Entry
    release: Release

    @classmethod
    def of(cls, entry: Entry) -> "Released":
        return cls(entry, read_body(entry, Release))

    @classmethod
    def at_or_before(cls, log: Log, entry: Entry) -> "Released | None":
        """The release at `entry`, or the last one before it whose plan has not been erased."""
        while entry.erased and (before := entry.header.cites("supersedes")):
            entry = log.entry(before[0])
        return None if entry.erased else cls.of(entry)

    @property
    def decision_id(self) -> str:
        return self.entry.header.subject

    @property
    def full_plan(self) -> FullPlan | None:
        return self.release.plan if isinstance(self.release.plan, FullPlan) else None

    @property
    def predecessor_seq(self) -> int | None:
        """The position of the brief's release before this one."""
        return next(iter(self.entry.header.cites("supersedes")), None)

    @property
    def is_a_record(self) -> bool:
        """Whether it is a simple plan that was released after its end, and so may be corrected."""
        released_at = datetime.fromisoformat(self.entry.header.at).timestamp() // 60
        return self.full_plan is None and (self.release.ends or 0) <= released_at

    def is_final(self, draft: Release, now: int) -> bool:
        """Whether it is over and the draft has the same plan: newer facts then change nothing."""
        ends = self.release.ends
        is_over = ends is not None and ends <= now and not self.is_a_record
        return is_over and self.release.plan == draft.plan

    def is_repeated_by(self, draft: Release, now: int) -> bool:
        """Whether a draft decides nothing new."""
        return self.release.is_same_as(draft) or self.is_final(draft, now)

    def simple_brief(self, log: Log) -> Brief | None:
        """The simple brief as it stood at this release. None if it is a full one, or erased."""
        stood = parsed_if_valid(read_version(surviving(log, self.release.basis[0])).content)
        return stood if isinstance(stood, Brief) else None

    def facts(self, log: Log) -> Facts | None:
        """The full brief's facts as they stood at this release. None if it is simple, or erased."""
        try:
            return facts_of(log, self.release) if self.full_plan else None
        except NotFound:
            return None


def full_plan_of(release: Release) -> FullPlan:
    """A release's plan in the form of a full one, whichever kind of brief it has."""
    return release.plan if isinstance(release.plan, FullPlan) else as_full_plan(release.plan)


def facts_of(log: Log, release: Release) -> Facts:
    """A release's facts as they stood. Raises `NotFound` if an erasure has left too little."""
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


def forgotten_since(log: Log, memory_id: str, seq: int) -> bool:
    latest = log.latest(memory_id)
    later = log.versions_after(memory_id, seq)
    return bool(latest and latest.erased) or any(e.header.kind == "retirement" for e in later)


def title_of(log: Log, memory_id: str) -> str:
    entry = log.latest(memory_id)
    return (read_version(entry).title if entry else "") or memory_id


def changed_facts(log: Log, positions: list[int], say: Phrasebook) -> list[str]:
    """A sentence for each of these versions, which are no longer current."""
    found = []
    for seq in positions[:_MAX_CHANGES]:
        then = log.entry(seq)
        now, version = find_latest(log, then.header.subject).header, then.header.version
        title = title_of(log, now.subject)
        if then.erased:
            found.append(say("fact_erased", title=title, version=version))
        elif now.kind == "retirement":
            found.append(say("fact_forgotten", title=title))
        else:
            found.append(say("fact_changed", title=title, before=version, after=now.version))
    return found


def programme_for(log: Log, facts: Facts, last: Released | None, say: Phrasebook) -> Programme:
    """Build a `Programme`, with the titles of the events and calendars that a reason may name."""
    outside = (*facts.taken.values(), *facts.away.values(), facts.people_taken)
    named = {each.by for times in outside for each in times}
    named |= {id_ for resource in facts.resources.values() for id_ in resource.calendars}
    titles = {id_: title_of(log, id_) for id_ in named}
    return Programme(say, facts, last.facts(log) if last else None, titles)
