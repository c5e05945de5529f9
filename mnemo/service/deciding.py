"""Recording any decision, through the gate that exports go through."""

from typing import Annotated, Literal

from pydantic import Field

from mnemo.ledger.entry import Entry
from mnemo.records.accountability import Decision
from mnemo.records.plan import BasisItem
from mnemo.records.validation import Text, problem, refusal, sized
from mnemo.service import gate
from mnemo.service.arguments import Basis, Sentence, Write
from mnemo.service.caller import Caller
from mnemo.service.idempotency import once
from mnemo.service.preparing import basis_item
from mnemo.service.redacting import Redacted, Redactor
from mnemo.store.log import read_body
from mnemo.store.writer import LogWriter, new_id


class RecordDecision(Write):
    action: Annotated[str, Text(10_000, oversize="too_large")] = Field(
        description='What is about to be done, such as "Order lunch for 24".'
    )
    based_on: Basis = Field(description="The versions that it relies on, as you last read them.")
    passed_over: Annotated[list[Sentence], sized(0, 20)] | None = Field(
        default=None, description="The other options that were considered."
    )


class DecisionRecorded(Redacted):
    status: Literal["recorded"] = "recorded"
    decision_id: str
    decided_at: str
    entry_hash: str
    basis: list[BasisItem]
    note: str | None = None


def record_decision(caller: Caller, request: RecordDecision) -> DecisionRecorded:
    if not request.based_on:
        raise refusal([problem("based_on", [], "blank", "at least one {memory_id, version}")])
    redactor = Redactor()
    request = redactor.fields(request)
    with caller.tenant.write(caller.actor) as log:
        # As for an export, a retry meets the gate again: an answer means "go ahead now".
        basis = gate.admit(log, request.based_on)
        entry = once(log, request, lambda: _append(log, request, basis))
    return DecisionRecorded(
        decision_id=entry.header.subject,
        decided_at=entry.header.at,
        entry_hash=entry.hash,
        basis=list(read_body(entry, Decision).basis),
        note=redactor.note(),
        redacted=redactor.found,
    )


def _append(log: LogWriter, request: RecordDecision, basis: list[Entry]) -> Entry:
    decision = Decision(
        action=request.action,
        basis=tuple(map(basis_item, basis)),
        passed_over=tuple(request.passed_over or ()),
    )
    deps = [entry.cited_as("basis") for entry in basis]
    return log.append("decision", new_id("dec"), 1, decision, deps)
