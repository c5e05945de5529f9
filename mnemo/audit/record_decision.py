"""Recording any decision, through the gate that exports go through."""

from typing import Annotated, Literal

from pydantic import Field

from mnemo.common.validation import Text, input_error, problem, sized
from mnemo.core.arguments import Basis, Sentence, Write
from mnemo.core.caller import Caller
from mnemo.core.tool import tool
from mnemo.core.writes.changes import NewDecision
from mnemo.core.writes.results import Proposed, Written
from mnemo.core.writes.submit import Submission
from mnemo.ledger.entry import Entry
from mnemo.model.entries.decisions import Decision
from mnemo.model.entries.release import BasisItem
from mnemo.store.log import read_body


class RecordDecision(Write):
    action: Annotated[str, Text(10_000, oversize="too_large")] = Field(
        description='What is about to be done, such as "Order lunch for 24".'
    )
    based_on: Basis = Field(description="The versions that it relies on, as you last read them.")
    passed_over: Annotated[list[Sentence], sized(0, 20)] | None = Field(
        default=None, description="The other options that were considered."
    )


class DecisionRecorded(Written):
    status: Literal["recorded"] = "recorded"
    decision_id: str
    decided_at: str
    entry_hash: str
    basis: list[BasisItem]
    note: str | None = None


@tool(
    "Record a decision",
    role="editor",
    idempotent=False,
    description="Before you act on stored facts, record the action with the versions that it "
    "rests on. It is refused if one of them, or anything that they were derived from, has changed "
    "or been revoked: then do not act, and read the facts again. For a workshop plan, use "
    "`export_workshop` instead.",
)
def record_decision(caller: Caller, request: RecordDecision) -> DecisionRecorded | Proposed:
    if not request.based_on:
        raise input_error([problem("based_on", [], "blank", "at least one {memory_id, version}")])
    write = Submission(caller, "record_decision", request)
    request = write.request
    change = NewDecision(
        action=request.action,
        based_on=tuple(request.based_on),
        passed_over=tuple(request.passed_over or ()),
    )

    def reply(entry: Entry) -> DecisionRecorded:
        return DecisionRecorded(
            decision_id=entry.header.subject,
            decided_at=entry.header.at,
            entry_hash=entry.hash,
            basis=list(read_body(entry, Decision).basis),
        )

    return write.submit(change, reply)
