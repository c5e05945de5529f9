"""Revoking a source with all that rests on it, and undoing that. Each is one entry."""

from typing import Literal

from pydantic import Field

from mnemo.audit.impact import LISTED_BY_DEFAULT, Impact, impact_of_source, require_known_source
from mnemo.common.validation import Input
from mnemo.core.arguments import Sentence, Write
from mnemo.core.caller import Caller
from mnemo.core.queries.basis import read_revocation
from mnemo.core.tool import tool
from mnemo.core.writes.changes import NewReinstatement, NewRevocation
from mnemo.core.writes.redact import Redactor
from mnemo.core.writes.results import Proposed, Written
from mnemo.core.writes.submit import Submission, submit
from mnemo.ledger.entry import Entry
from mnemo.model.entries.decisions import Revocation
from mnemo.store.derived import graph


class RevokeSource(Write):
    source: Sentence = Field(description="As in `source_refs`.")
    reason: Sentence = Field(description="Why it cannot be trusted. This is kept in the ledger.")


class SourceRevoked(Impact, Written):
    status: Literal["revoked"] = "revoked"
    source: str
    revoked_at: str


class Reinstate(Input):
    source: Sentence = Field(description="The source, or the id of its revocation.")
    reason: Sentence


class Reinstated(Written):
    source: str
    revocation_id: str
    versions: int = Field(description="Those that no other revocation still reaches.")
    decisions: int
    still_revoked: int


@tool(
    "Revoke a source",
    role="curator",
    is_irreversible=True,
    description="Declare that a source cannot be trusted. Every version that cites it or rests "
    "on one that does leaves recall, their plans and decisions become `revoked`, and nothing may "
    "cite it again. Only the operator can undo this: show the user its `impact` and get their "
    "agreement first. For one wrong fact, use `correct` instead.",
)
def revoke_source(caller: Caller, request: RevokeSource) -> SourceRevoked | Proposed:
    with caller.tenant.read() as log:
        require_known_source(caller, log, request.source)
    write = Submission(caller, "revoke_source", request)
    stored = write.request
    revocation = Revocation(source=stored.source, reason=stored.reason)
    change = NewRevocation(revocation=revocation, as_typed=request.source)

    def reply(entry: Entry) -> SourceRevoked:
        with caller.tenant.read() as log:
            reached = impact_of_source(log, request.source, LISTED_BY_DEFAULT)
            revoked_at = log.first_record(entry).at
        return SourceRevoked(
            **dict(reached),
            source=stored.source,
            revoked_at=revoked_at,
        )

    return write.submit(change, reply)


def reinstate(caller: Caller, request: Reinstate) -> Reinstated | Proposed:
    redactor = Redactor()
    request = redactor.fields(request)
    undoing = Revocation(source=request.source, reason=request.reason)
    done = submit(caller, "reinstate", request, change := NewReinstatement(reinstatement=undoing))
    if isinstance(done, Proposed):
        return redactor.reported_in(done)
    undone = [done.entry]
    # A source has several revocations if a later one found more, or spelt it otherwise.
    while _is_revoked(caller, request.source):
        further = submit(caller, "reinstate", request, change)
        if isinstance(further, Proposed):
            return redactor.reported_in(further)
        undone.append(further.entry)
    with caller.tenant.read() as log:
        revocations = [log.entry(seq) for e in undone for seq in e.header.cites("supersedes")]
        reached = graph.resting_on(log, {n for e in revocations for n in e.header.cites("revokes")})
        replaced = graph.repeated_by(log, graph.versions_and_decisions(log, reached)[1])
        reached = [seq for seq in reached if seq not in replaced]
        freed = [seq for seq in reached if graph.revocation_reaching(log, seq) is None]
        versions, decisions = graph.versions_and_decisions(log, freed)
    result = Reinstated(
        source=read_revocation(done.entry).source,
        revocation_id=done.entry.header.subject,
        versions=len(versions),
        decisions=len(decisions),
        still_revoked=len(reached) - len(freed),
        warnings=done.warnings,
    )
    return redactor.reported_in(result)


def _is_revoked(caller: Caller, source: str) -> bool:
    with caller.tenant.read() as log:
        return graph.revocation_of(log, source) is not None
