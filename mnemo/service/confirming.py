"""Backing a version with another source. It makes no new version, so prepared plans still hold."""

from typing import Literal

from pydantic import Field

from mnemo.ledger.entry import CONFIRMATION_PREFIX, TOKENLESS_ACTORS, Entry
from mnemo.records.ageing import Tier
from mnemo.records.memory import Confirmation, Trust
from mnemo.service.arguments import ExpectedVersion, MemoryId, SourceRefs, Write
from mnemo.service.basis import require_good_sources, require_unrevoked
from mnemo.service.caller import Caller
from mnemo.service.idempotency import once
from mnemo.service.lookup import Conflict, find_expected, find_latest, is_live, version_conflict
from mnemo.service.redacting import Redacted, Redactor
from mnemo.service.views import shown_in
from mnemo.store import graph
from mnemo.store.log import Log, read_version
from mnemo.store.writer import LogWriter, new_id

_NOT_YET = (
    "It stays unverified until separate entries back it from two categories of source (the part "
    "before the colon)"
)


class Confirm(Write):
    memory_id: MemoryId
    expected_version: ExpectedVersion
    source_refs: SourceRefs


class Confirmed(Redacted):
    memory_id: str
    version: int
    status: Literal["confirmed"] = "confirmed"
    confirmation_id: str
    confirmed_at: str
    entry_hash: str = Field(description="The version's, which has not changed.")
    trust: Trust
    tier: Tier
    confirmations: int
    note: str | None


def confirm(caller: Caller, request: Confirm) -> Confirmed:
    return _confirm(caller, request, trusted=False)


def trust(caller: Caller, request: Confirm) -> Confirmed:
    """The operator's confirmation. No tool leads here."""
    return _confirm(caller, request, trusted=True)


def _confirm(caller: Caller, request: Confirm, *, trusted: bool) -> Confirmed:
    redactor = Redactor()
    request = redactor.fields(request)
    body = Confirmation(source_refs=tuple(request.source_refs), trusted=trusted)
    with caller.tenant.write(caller.actor) as log:
        entry = once(log, request, lambda: _append(log, request, body))
        version = log.version(request.memory_id, request.expected_version)
        now = shown_in(log, version, read_version(version), request.expected_version)
    by_others = "." if caller.actor in TOKENLESS_ACTORS else ", and from two different tokens."
    return Confirmed(
        memory_id=request.memory_id,
        version=request.expected_version,
        confirmation_id=entry.header.subject,
        confirmed_at=entry.header.at,
        entry_hash=version.hash,
        trust=now.trust,
        tier=now.tier,
        confirmations=now.confirmations,
        note=redactor.note(_NOT_YET + by_others if now.trust == "unverified" else None),
        redacted=redactor.found,
    )


def _append(log: LogWriter, request: Confirm, body: Confirmation) -> Entry:
    require_good_sources(log, body.source_refs)
    version = _confirmable(log, request.memory_id, request.expected_version)
    deps = [version.cited_as("confirms")]
    return log.append("confirmation", new_id(CONFIRMATION_PREFIX), 1, body, deps)


def _confirmable(log: Log, memory_id: str, expected_version: int) -> Entry:
    if expected_version <= find_latest(log, memory_id).header.version:
        require_unrevoked(log, [log.version(memory_id, expected_version)])
    version = find_expected(log, memory_id, expected_version)
    if not is_live(version, version):
        raise version_conflict(
            [Conflict.between(expected_version, version)],
            "It has no text to confirm; `correct` gives it one.",
        )
    if outdated := [log.entry(seq).header for seq in graph.outdated_under(log, version.header.seq)]:
        raise version_conflict(
            [Conflict.between(old.version, find_latest(log, old.subject)) for old in outdated],
            f"{memory_id} was derived from that: `correct` it with a current based_on instead.",
        )
    return version
