"""Read live memories for a review, and quote excerpts from them."""

from datetime import datetime
from typing import Literal, NamedTuple

from mnemo.core.queries.trust import last_checked
from mnemo.core.queries.views import recorded_at
from mnemo.ledger.entry import Entry
from mnemo.model.entries import ageing
from mnemo.model.entries.memory import Version
from mnemo.review.compare.facts import ComparableFact
from mnemo.review.compare.questions import MAX_QUOTE
from mnemo.review.compare.verdict import Clash
from mnemo.review.results import Contradiction, Excerpt
from mnemo.store.derived import backing, graph
from mnemo.store.log import Log, read_version

_MAX_NAME = 120
_SOURCES_SHOWN = 5


class LoadedMemory(NamedTuple):
    entry: Entry
    body: Version
    fact: ComparableFact

    @property
    def seq(self) -> int:
        return self.entry.header.seq


class Age(NamedTuple):
    days: int
    stale: Literal["basis_changed", "old"] | None


def read(entry: Entry) -> LoadedMemory:
    body = read_version(entry)
    return LoadedMemory(entry, body, ComparableFact(body.title, body.content))


def read_if_quotable(log: Log, seq: int) -> LoadedMemory | None:
    """Read a version, or return None if it is revoked, erased or has no text."""
    if graph.revocation_reaching(log, seq) is not None:
        return None
    entry = log.entry(seq)
    return None if entry.erased or entry.header.kind != "memory" else read(entry)


def age_of(log: Log, memory: LoadedMemory, now: datetime) -> Age:
    confirmed_at = backing.backing_of(log, memory.seq, log.tip.size).confirmed_at
    age = now - last_checked(memory.entry, memory.body, confirmed_at)
    days = max(0, age.days)
    if memory.entry.header.cites("basis") and graph.outdated_under(log, memory.seq):
        return Age(days, "basis_changed")
    return Age(days, "old" if ageing.tier(memory.body.kind, age) == "cold" else None)


def excerpt(memory: LoadedMemory, quote: str | None = None, around: str = "") -> Excerpt:
    """Cite a memory by a quote, or else by its opening. A long quote is cut `around` a part."""
    header, body = memory.entry.header, memory.body
    return Excerpt(
        memory_id=header.subject,
        version=header.version,
        title=body.title[:_MAX_NAME],
        quote=_cut(body.content.strip() if quote is None else quote, around),
        source_refs=[source[:_MAX_NAME] for source in body.source_refs[:_SOURCES_SHOWN]],
        updated_at=recorded_at(memory.entry, body),
    )


def contradiction(one: LoadedMemory, other: LoadedMemory, clash: Clash) -> Contradiction:
    sides = [(one, clash.first), (other, clash.second)]
    (older, first), (newer, second) = sorted(sides, key=lambda side: side[0].seq)
    return Contradiction(
        first=excerpt(older, *first),
        second=excerpt(newer, *second),
        differs=clash.differs,
        first_says=_cut(first.part),
        second_says=_cut(second.part),
    )


def _cut(quote: str, around: str = "") -> str:
    if len(quote) <= MAX_QUOTE:
        return quote
    start = max(0, quote.find(around) + min(len(around), MAX_QUOTE) - MAX_QUOTE)
    return quote[start : start + MAX_QUOTE]
