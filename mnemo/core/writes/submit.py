"""The one write path: check the role, lock, ask the rules, then apply or propose the change."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Generic, TypeVar

from mnemo.common.validation import Input
from mnemo.core.arguments import Write
from mnemo.core.caller import Caller
from mnemo.core.rules.book import in_force
from mnemo.core.rules.evaluate import Judgement, judge
from mnemo.core.rules.subjects import Call
from mnemo.core.writes.changes import Change, NewDecision, NewRelease, PendingEntry
from mnemo.core.writes.idempotency import once
from mnemo.core.writes.proposals import Proposal, outcome_of, propose, review_of, status_of
from mnemo.core.writes.redact import Redactor
from mnemo.core.writes.results import Proposed, Written
from mnemo.core.writes.transaction import Transaction, under_the_rules
from mnemo.ledger.entry import Entry
from mnemo.store.log import Log

_Request = TypeVar("_Request", bound=Input)
_Result = TypeVar("_Result", bound=Written)

_BY_A_CONTRIBUTOR = "A contributor's changes are reviewed."
_UNREVIEWED = "Nobody has approved this release: prepare and export it to send it for review."
# The change holds what is kept of a text or a file, and the rest are handles.
_NOT_KEPT = {"content", "text", "base64", "idempotency_key", "plan_id"}
# It may name a person, and an approval makes no file.
NOT_PROPOSED = "audience"


@dataclass(frozen=True)
class Applied:
    entry: Entry
    checked_at: str
    warnings: list[str] = field(default_factory=list)


class DryRunEnded(Exception):
    """Ends a dry run where the real call would take the lock, with what it would meet there."""

    def __init__(self, judgement: Judgement, reviews: list[str]) -> None:
        self.judgement, self.reviews = judgement, reviews


class Submission(Generic[_Request]):
    """One call of a tool that writes free text: it redacts the request and completes the reply."""

    def __init__(self, caller: Caller, tool: str, request: _Request) -> None:
        self._caller, self._tool = caller, tool
        self.redactor = Redactor()
        self.request = self.redactor.fields(request)

    def submit(self, change: Change, reply: Callable[[Entry], _Result]) -> _Result | Proposed:
        """Submit a change. If it is applied, `reply` makes the tool's result from its entry."""
        done = submit(self._caller, self._tool, self.request, change)
        if isinstance(done, Proposed):
            return self.redactor.reported_in(done)
        result = reply(done.entry).model_copy(update={"warnings": done.warnings})
        return self.redactor.reported_in(result)


def submit(caller: Caller, tool: str, request: Input, change: Change) -> Applied | Proposed:
    """Check the role, take the lock and ask the rules; then apply the change or propose it."""
    caller.require(change.needs, tool)
    if caller.is_dry_run:
        with caller.tenant.read() as log:
            pending = change.draft(log)
            judgement = judge(log, in_force(log), _call(caller, tool, request), pending)
        raise DryRunEnded(judgement, _reviews(caller, pending, judgement))
    done, late = under_the_rules(
        caller, lambda held: carry_out(held, caller, tool, request, change)
    )
    if isinstance(done, Applied) and late:
        return replace(done, warnings=done.warnings + late)
    return done


def consult(
    log: Log, caller: Caller, tool: str, request: Input, pending: PendingEntry
) -> list[str]:
    """Ask the rules about handing out again what is recorded, and return their warnings.

    Nothing is written, not even a proposal, so a review that is still wanted is a refusal.
    """
    judgement = judge(log, in_force(log), _call(caller, tool, request), pending)
    if judgement.reviews:
        refusals = (
            each.model_copy(update={"action": "deny", "message": f"{each.message} {_UNREVIEWED}"})
            for each in judgement.findings
            if each.action == "require_review"
        )
        others = (each for each in judgement.findings if each.action != "require_review")
        judgement = replace(judgement, findings=(*others, *refusals))
    if caller.is_dry_run:
        raise DryRunEnded(judgement, [])
    judgement.require_allowed()
    return judgement.said("warn")


def carry_out(
    held: Transaction, caller: Caller, tool: str, request: Input, change: Change
) -> Applied | Proposed:
    """Check a change and append its entry under one lock, so that nothing comes between them."""
    log, call = held.log, _call(caller, tool, request)
    warnings: list[str] = []

    @cache
    def admit() -> tuple[PendingEntry, Judgement]:
        pending = change.draft(log)
        judgement = judge(log, held.book, call, pending)
        judgement.require_allowed()
        warnings.extend(judgement.said("warn"))
        return pending, judgement

    def write() -> Entry:
        pending, judgement = admit()
        if reasons := _reviews(caller, pending, judgement):
            kept = {name: v for name, v in call.arguments().items() if name != NOT_PROPOSED}
            proposal = Proposal(
                tool=tool, change=change, arguments=kept, role=caller.role, reasons=tuple(reasons)
            )
            return propose(log, proposal)
        return held.apply(pending, judgement)

    if isinstance(change, NewDecision | NewRelease):
        admit()  # a retry meets the gate again: its answer means "go ahead now"
    entry = once(log, request, write) if isinstance(request, Write) else write()
    if entry.header.kind == "proposal":
        if (outcome := outcome_of(log, entry)) is None:
            proposed = Proposed.of(entry, status_of(entry, review_of(log, entry)))
            return proposed.model_copy(update={"warnings": warnings})
        entry = outcome  # the retry of a call that has since been approved
    return Applied(entry, log.now, warnings)


def _reviews(caller: Caller, pending: PendingEntry, judgement: Judgement) -> list[str]:
    by_role = caller.role == "contributor" and not pending.recorded
    return [_BY_A_CONTRIBUTOR, *judgement.reviews] if by_role else judgement.reviews


def _call(caller: Caller, tool: str, request: Input) -> Call:
    def arguments() -> dict[str, Any]:
        cleaned = Redactor().fields(request.model_copy(update=dict.fromkeys(_NOT_KEPT)))
        return cleaned.model_dump(mode="json", exclude=_NOT_KEPT, exclude_none=True)

    return Call(tool, caller.actor, caller.role, arguments, chosen_in=caller.chosen_in)
