"""Quick duplicate and contradiction checks, for `remember`'s write and `recall`'s hits.

They read only the few memories that begin alike. `check_memories` is the thorough check.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from typing import TypeVar

from mnemo.core.queries.put_aside import distinct_pairs
from mnemo.core.queries.views import Hit
from mnemo.errors import ChainBroken, MnemoError
from mnemo.ledger.entry import Entry
from mnemo.model.entries.memory import Version
from mnemo.review.compare.facts import ComparableFact, compare
from mnemo.review.compare.verdict import Clash
from mnemo.review.excerpts import LoadedMemory, excerpt, read_if_quotable
from mnemo.review.results import Lookalike
from mnemo.store.log import Log
from mnemo.store.search import topics
from mnemo.store.tenant import Tenant

AnyHit = TypeVar("AnyHit", bound=Hit)

_MAX_READ = 3
_HITS_CHECKED = 5
_ADVICE = {
    "contradiction": "Stored, but it seems to contradict {memory_id} (version {version}); see "
    "`similar`. If the fact has changed, `correct` that memory and `forget` this one. If both "
    "hold, `confirm` this one with distinct_from.",
    "duplicate": "Stored, but it seems to repeat {memory_id} (version {version}); see `similar`. "
    "If so, `forget` this one, and `confirm` or `correct` that memory.",
}


def lookalikes(tenant: Tenant, entry: Entry, version: Version) -> list[Lookalike]:
    """Find memories that a new version contradicts or repeats, contradictions first.

    Errors are ignored, since the write is already committed.
    """
    fact, found = ComparableFact(version.title, version.content), []
    with suppress(MnemoError), tenant.read() as log:
        alike = topics.alike(log, topics.sketch(fact.title, fact.content))
        for other in _read(log, [seq for seq in alike if seq != entry.header.seq]):
            if other.entry.header.subject == entry.header.subject:
                continue  # a retry, after a correction
            verdict = compare(other.fact, fact)
            if isinstance(verdict, Clash):
                cited = excerpt(other, *verdict.first)
                found.append(Lookalike(**dict(cited), relation="contradiction"))
            elif verdict:
                found.append(Lookalike(**dict(excerpt(other)), relation="duplicate"))
    return sorted(found, key=lambda each: each.relation)


def advice_on(similar: Sequence[Lookalike]) -> str | None:
    return _ADVICE[similar[0].relation].format(**dict(similar[0])) if similar else None


def with_conflicts(log: Log, hits: Sequence[AnyHit]) -> list[AnyHit]:
    """Return the hits with `conflicts_with` set on the first few that are current."""
    current = [hit for hit in hits if hit.status == "current"][:_HITS_CHECKED]
    facts = {
        log.position(h.memory_id, h.version) or 0: ComparableFact(h.title, h.content)
        for h in current
    }
    ids = dict(zip(facts, (hit.memory_id for hit in current), strict=False))
    sketches = {seq: topics.sketch(fact.title, fact.content) for seq, fact in facts.items()}
    pairs = {(a, b) for a, b in combinations(facts, 2) if sketches[a].resembles(sketches[b].bits)}
    for seq, sketch in sketches.items():
        for other in _read(log, [s for s in topics.alike(log, sketch) if s not in sketches]):
            facts.setdefault(other.seq, other.fact)
            ids[other.seq] = other.entry.header.subject
            pairs.add((seq, other.seq))
    clashes = [(a, b) for a, b in sorted(pairs) if isinstance(compare(facts[a], facts[b]), Clash)]
    put_aside = distinct_pairs(log, facts) if clashes else set()
    conflicts: dict[str, list[str]] = {}
    for one, two in clashes:
        if {one, two} not in put_aside:
            conflicts.setdefault(ids[one], []).append(ids[two])
            conflicts.setdefault(ids[two], []).append(ids[one])
    return [
        hit.model_copy(update={"conflicts_with": conflicts[hit.memory_id]})
        if hit.status == "current" and hit.memory_id in conflicts
        else hit
        for hit in hits
    ]


def neighbours(log: Log, memory: LoadedMemory, most: int) -> Iterator[LoadedMemory]:
    """Find live memories that begin with any of this one's first words: a wider, slower search."""
    alike = topics.alike(log, topics.sketch(memory.fact.title, memory.fact.content), loosely=True)
    return _read(log, [seq for seq in alike if seq != memory.seq], most)


def _read(log: Log, positions: list[int], most: int = _MAX_READ) -> Iterator[LoadedMemory]:
    for seq in positions[:most]:
        with suppress(ChainBroken):
            if memory := read_if_quotable(log, seq):
                yield memory
