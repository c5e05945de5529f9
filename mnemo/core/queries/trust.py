"""How far a version can be relied on, and what that does to its place in recall."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from mnemo import clock
from mnemo.ledger.entry import Entry, Header
from mnemo.model.entries import ageing
from mnemo.model.entries.memory import DEFAULT_IMPORTANCE, MemoryKind, Trust, Version
from mnemo.store.derived import backing, traits
from mnemo.store.log import Log

# The most that each can move a weight. Use counts for more than what a writer says of its own note.
_AGE, _DOUBT, _IMPORTANCE, _USE = 0.1, 0.1, 0.05, 0.15
_USES_FOR_HALF = 3
_ALONE = backing.Backing()


class Assessment(NamedTuple):
    trust: Trust
    confirmations: int
    confirmed_at: str | None
    decisions: int
    freshness: float
    tier: ageing.Tier


def assess(log: Log, entry: Entry, body: Version, when: Header | None = None) -> Assessment:
    """Assess a version's trust and age, now or `when` another entry was written.

    It takes one indexed query, or three.
    """
    seq = entry.header.seq
    is_used = backing.is_cited(log, seq)
    backed = backing.backing_of(log, seq, when.seq if when else log.tip.size) if is_used else _ALONE
    now = datetime.fromisoformat(when.at) if when else clock.now()
    age = now - last_checked(entry, body, backed.confirmed_at)
    return Assessment(
        *backed,
        decisions=backing.decisions_on(log, seq) if is_used else 0,
        freshness=ageing.freshness(body.kind, age),
        tier=ageing.tier(body.kind, age),
    )


def last_checked(entry: Entry, body: Version, confirmed_at: str | None) -> datetime:
    """When a version was written or last confirmed.

    A version that came from Mnemo 1.x ages from its own date, if that can be read.
    """
    said = confirmed_at or (body.origin.recorded_at if body.origin else "")
    return (said and ageing.read_moment(said)) or datetime.fromisoformat(entry.header.at)


def weight(log: Log, entry: Entry, body: Version) -> float:
    """A multiplier for a search score: 1 for a fresh default memory, and never far from it."""
    found = assess(log, entry, body)
    uses = found.decisions + found.confirmations
    moved = (
        _USE * uses / (uses + _USES_FOR_HALF)
        + _IMPORTANCE * (body.importance - DEFAULT_IMPORTANCE) / DEFAULT_IMPORTANCE
        - _AGE * (1 - found.freshness)
        - _DOUBT * (1 - body.confidence)
    )
    return 1 + moved


def allowed(
    log: Log, kind: MemoryKind | None, tags: Sequence[str] | None, influence_only: bool
) -> set[int] | None:
    """The positions that pass every filter given, or None if none is. Every tag must be there.

    Superseded and revoked versions are for the search to leave out, as it does without a filter.
    """
    filters = traits.tagged(log, tags or ())
    if influence_only:
        filters.append(backing.influential(log))
    passing = set.intersection(*filters) if filters else None
    return passing if kind is None else traits.of_kind(log, kind, among=passing)
