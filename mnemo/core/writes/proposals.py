"""Proposals as the ledger holds them: version 1 of a subject asks, and version 2 answers.

A proposal is no memory, so nothing that recalls, plans or counts can see it.
"""

from typing import Any, Literal

from mnemo.common.validation import Record, quote
from mnemo.core.writes.changes import Change
from mnemo.errors import LimitExceeded, NotFound
from mnemo.ledger.entry import PROPOSAL_PREFIX, Entry
from mnemo.model.entries.roles import Role
from mnemo.store.derived import proposals
from mnemo.store.log import Log, read_body
from mnemo.store.writer import LogWriter, new_id

MAX_PENDING = 500
_RECENT = 5

Verdict = Literal["approve", "reject", "request_changes", "withdraw"]
Status = Literal["pending", "approved", "rejected", "changes_requested", "withdrawn", "erased"]
_STATUS_AFTER: dict[Verdict, Status] = {
    "approve": "approved",
    "reject": "rejected",
    "request_changes": "changes_requested",
    "withdraw": "withdrawn",
}


class Proposal(Record):
    """The body of a `proposal` entry. `arguments` and `role` are for rules to ask about again."""

    tool: str
    change: Change
    arguments: dict[str, Any] = {}
    role: Role | None = None
    reasons: tuple[str, ...] = ()


class Review(Record):
    """The body of a `review` entry. An approval also cites the entry that it led to."""

    verdict: Verdict
    comment: str | None = None


def propose(log: LogWriter, proposal: Proposal) -> Entry:
    """Append a proposal, unless it repeats one that its author has just made, as assistants may."""
    own = proposals.positions(log, actor=log.actor, pending=True)
    written = proposal.change.model_dump()
    for entry in map(log.entry, own[-_RECENT:]):
        if read_body(entry, Proposal).change.model_dump() == written:
            return entry
    if len(own) >= MAX_PENDING:
        raise LimitExceeded(
            f"{MAX_PENDING} of your proposals are waiting; ask a curator to review them first."
        )
    return log.append("proposal", new_id(PROPOSAL_PREFIX), 1, proposal)


def find_proposal(log: Log, proposal_id: str, of_actor: str | None = None) -> Entry:
    seq = log.position(proposal_id, 1)
    entry = None if seq is None else log.entry(seq)
    if not entry or entry.header.kind != "proposal" or of_actor not in (None, entry.header.actor):
        raise NotFound(
            f"there is no proposal {quote(proposal_id)}; find its id with list_proposals."
        )
    return entry


def review_of(log: Log, proposal: Entry) -> Entry | None:
    """The answer; or, if its comment was erased, the entry that repeats it."""
    latest = log.latest(proposal.header.subject)
    return latest if latest and latest.header.version > 1 else None


def status_of(proposal: Entry, review: Entry | None) -> Status:
    if review and review.header.cites("approves"):
        return "approved"
    if review and not review.erased:
        return _STATUS_AFTER[read_body(review, Review).verdict]
    return "erased" if proposal.erased or review else "pending"


def outcome_of(log: Log, proposal: Entry) -> Entry | None:
    """The entry that its approval appended."""
    review = review_of(log, proposal) if proposal.header.kind == "proposal" else None
    return next(map(log.entry, review.header.cites("approves")), None) if review else None
