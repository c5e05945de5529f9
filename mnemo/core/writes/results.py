"""The base of every write's result, and `Proposed`, the result of one that waits for review."""

from typing import Literal, Self

from pydantic import Field

from mnemo.core.writes.proposals import Proposal, Status
from mnemo.core.writes.redact import Redacted
from mnemo.ledger.entry import Entry
from mnemo.store.log import read_body

PREPARE_AGAIN = "Plans prepared from earlier versions can no longer be exported; prepare again."


_WAITING = (
    "Nothing has changed yet: this waits for someone else to approve it, and until then recall and "
    "plans do not see it. Tell the user. list_proposals shows the answer."
)
_THEN_EXPORT = " Once it is approved, export the plan again for the file."


class Written(Redacted):
    warnings: list[str] = Field(default=[], description="What the store's rules have to say.")


class Proposed(Written):
    """In place of a write's own result, when a role or a rule calls for a review."""

    status: Literal["proposed"] = "proposed"
    proposal_id: str
    proposed_at: str
    reasons: list[str] = Field(description="Why it needs a review.")
    note: str | None

    @classmethod
    def of(cls, entry: Entry, status: Status) -> Self:
        proposal = read_body(entry, Proposal)
        waiting = _WAITING + _THEN_EXPORT if proposal.tool == "export_workshop" else _WAITING
        answered = f"This was proposed before, and is now {status}; see list_proposals."
        return cls(
            proposal_id=entry.header.subject,
            proposed_at=entry.header.at,
            reasons=list(proposal.reasons),
            note=waiting if status == "pending" else answered,
        )
