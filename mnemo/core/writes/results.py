"""What the results of all writes share, and the one that any of them gives when it must wait."""

from typing import TYPE_CHECKING, Literal, NoReturn, Self

from pydantic import Field

from mnemo.core.writes.proposals import Proposal, Status
from mnemo.core.writes.redact import Redacted, Redactor
from mnemo.ledger.entry import Entry
from mnemo.store.log import read_body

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
        waiting = _WAITING + _THEN_EXPORT * (proposal.tool == "export_workshop")
        answered = f"This was proposed before, and is now {status}; see list_proposals."
        return cls(
            proposal_id=entry.header.subject,
            proposed_at=entry.header.at,
            reasons=list(proposal.reasons),
            note=waiting if status == "pending" else answered,
        )

    def noting(self, redactor: Redactor) -> Self:
        return self.model_copy(
            update={"note": redactor.note(self.note), "redacted": redactor.found}
        )

    if TYPE_CHECKING:
        # A program for a store with no rules never meets one, and need not test for it.
        def __getattr__(self, name: str) -> NoReturn: ...
