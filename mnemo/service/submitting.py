"""The one way in for a change: check the role, take the lock, then apply it or propose it."""

from dataclasses import dataclass, field
from typing import Any

from mnemo.ledger.entry import Entry
from mnemo.records.validation import Input
from mnemo.service.arguments import Write
from mnemo.service.caller import Caller
from mnemo.service.changes import Change, NewDecision, NewRelease
from mnemo.service.idempotency import once
from mnemo.service.proposals import Proposal, outcome_of, propose, review_of, status_of
from mnemo.service.redacting import Redactor
from mnemo.service.write_results import Proposed
from mnemo.store.writer import LogWriter

_BY_A_CONTRIBUTOR = "A contributor's changes are reviewed."
# The change holds what is kept of a text or a file, and the rest are handles.
_NOT_PROPOSED = {"content", "text", "base64", "idempotency_key", "plan_id", "audience"}


@dataclass(frozen=True)
class Applied:
    entry: Entry
    checked_at: str
    warnings: list[str] = field(default_factory=list)


def submit(caller: Caller, tool: str, request: Input, change: Change) -> Applied | Proposed:
    caller.require(change.needs, tool)
    with caller.tenant.write(caller.actor) as log:
        return carry_out(log, caller, tool, request, change)


def carry_out(
    log: LogWriter, caller: Caller, tool: str, request: Input, change: Change
) -> Applied | Proposed:
    """The checks and the entry share one lock, so that nothing can come between them."""
    # A retry of a decision meets the gate again: its answer means "go ahead now".
    admitted = change.draft(log) if isinstance(change, NewDecision | NewRelease) else None

    def write() -> Entry:
        draft = admitted or change.draft(log)
        reasons = [_BY_A_CONTRIBUTOR] if caller.role == "contributor" else []
        if reasons and not draft.recorded:
            arguments = _arguments_kept(request)
            return propose(
                log, Proposal(tool=tool, change=change, arguments=arguments, reasons=tuple(reasons))
            )
        return draft.append_to(log)

    entry = once(log, request, write) if isinstance(request, Write) else write()
    if entry.header.kind == "proposal":
        if (outcome := outcome_of(log, entry)) is None:
            return Proposed.of(entry, status_of(entry, review_of(log, entry)))
        entry = outcome  # the retry of a call that has since been approved
    return Applied(entry, log.now)


def _arguments_kept(request: Input) -> dict[str, Any]:
    cleaned = Redactor().fields(request.model_copy(update=dict.fromkeys(_NOT_PROPOSED)))
    return cleaned.model_dump(mode="json", exclude=_NOT_PROPOSED, exclude_none=True)
