"""Revoking a source with all that rests on it, and undoing that. Each is one entry."""

from typing import Literal

from pydantic import Field

from mnemo.errors import NotFound
from mnemo.ledger.entry import REVOCATION_PREFIX, Dependency, Entry
from mnemo.records.accountability import Revocation
from mnemo.records.validation import Input, quote, suggest
from mnemo.service.arguments import Sentence, Write
from mnemo.service.basis import read_revocation, standing_revocations
from mnemo.service.caller import Caller
from mnemo.service.idempotency import once
from mnemo.service.impact import LISTED_BY_DEFAULT, Impact, entries_citing, impact_of_source
from mnemo.service.redacting import Redacted, Redactor
from mnemo.store import graph
from mnemo.store.log import Log
from mnemo.store.writer import LogWriter, new_id


class RevokeSource(Write):
    source: Sentence = Field(description="Exactly as in `source_refs`.")
    reason: Sentence = Field(description="Why it cannot be trusted. This is kept in the ledger.")


class SourceRevoked(Impact, Redacted):
    status: Literal["revoked"] = "revoked"
    source: str
    revoked_at: str


class Reinstate(Input):
    source: Sentence = Field(description="The source, or the id of its revocation.")
    reason: Sentence


class Reinstated(Redacted):
    source: str
    revocation_id: str
    versions: int = Field(description="Those that no other revocation still reaches.")
    decisions: int
    still_revoked: int


def revoke_source(caller: Caller, request: RevokeSource) -> SourceRevoked:
    redactor = Redactor()
    stored = redactor.fields(request)
    with caller.tenant.write(caller.actor) as log:
        entry = once(log, stored, lambda: _revoke(log, stored, as_typed=request.source))
        reached = impact_of_source(log, request.source, LISTED_BY_DEFAULT)
        revoked_at = log.first_record(entry).at
    return SourceRevoked(
        **dict(reached) | {"note": redactor.note(reached.note)},
        source=stored.source,
        revoked_at=revoked_at,
        redacted=redactor.found,
    )


def reinstate(caller: Caller, request: Reinstate) -> Reinstated:
    redactor = Redactor()
    request = redactor.fields(request)
    with caller.tenant.write(caller.actor) as log:
        revocation = _standing_revocation(log, request.source)
        header, source = revocation.header, read_revocation(revocation).source
        undoing = Revocation(source=source, reason=request.reason)
        deps = [revocation.cited_as("supersedes")]
        log.append("reinstatement", header.subject, header.version + 1, undoing, deps)
        reached = graph.resting_on(log, header.cites("revokes"))
        replaced = graph.repeated_by(log, graph.versions_and_decisions(log, reached)[1])
        reached = [seq for seq in reached if seq not in replaced]
        freed = [seq for seq in reached if graph.revocation_reaching(log, seq) is None]
        versions, decisions = graph.versions_and_decisions(log, freed)
    return Reinstated(
        source=source,
        revocation_id=header.subject,
        versions=len(versions),
        decisions=len(decisions),
        still_revoked=len(reached) - len(freed),
        redacted=redactor.found,
    )


def _revoke(log: LogWriter, request: RevokeSource, as_typed: str) -> Entry:
    citing = entries_citing(log, as_typed)
    if (seq := graph.revocation_of(log, request.source)) is not None:
        earlier = log.entry(seq)
        # Two sources that were stored with their secrets can differ in nothing else.
        if {*citing} <= {*earlier.header.cites("revokes")}:
            return earlier
    labels = ((seq, log.label(seq)) for seq in citing)
    deps: list[Dependency] = [("revokes", seq, label[2]) for seq, label in labels if label]
    revocation = Revocation(source=request.source, reason=request.reason)
    return log.append("revocation", new_id(REVOCATION_PREFIX), 1, revocation, deps)


def _standing_revocation(log: Log, wanted: str) -> Entry:
    standing = standing_revocations(log)
    sources = [read_revocation(entry).source for entry in standing]
    for entry, source in zip(standing, sources, strict=True):
        if wanted in (source, entry.header.subject):
            return entry
    listed = ", ".join(map(quote, sources[-10:])) or "none"
    raise NotFound(
        f"{quote(wanted)} is not revoked{suggest(wanted, sources)}. Revoked sources: {listed}."
    )
