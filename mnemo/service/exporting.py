"""Releasing a prepared plan: through the gate, into the ledger, then onto the page."""

from typing import Literal

from pydantic import Field

from mnemo.formats import plan_text
from mnemo.formats.phrases import Phrasebook
from mnemo.ledger.entry import Entry
from mnemo.records.brief import parse_brief
from mnemo.records.memory import Version
from mnemo.records.plan import Release
from mnemo.records.validation import Record
from mnemo.service import gate
from mnemo.service.arguments import Handle, ReplyLanguage, Write
from mnemo.service.caller import Caller
from mnemo.service.idempotency import once
from mnemo.service.preparing import BriefVersion
from mnemo.service.receipts import Receipt
from mnemo.store import catalog
from mnemo.store.log import read_body
from mnemo.store.writer import LogWriter, new_id

ExportFormat = Literal["text"]


class Export(Write):
    plan_id: Handle = Field(description="The `plan_id` of a ready plan, from prepare_workshop.")
    format: ExportFormat = Field(default="text", description="The kind of file.")
    language: ReplyLanguage = "en"


class Exported(Record):
    status: Literal["exported"] = "exported"
    plan_id: str
    decision_id: str
    release: int
    brief: BriefVersion
    checked_at: str
    filename: str
    content_type: str
    export_text: str
    notice: str


def export_workshop(caller: Caller, request: Export) -> Exported:
    receipt = caller.receipts.find(request.plan_id)
    with caller.tenant.write(caller.actor) as log:
        basis = gate.admit(log, receipt.basis, receipt.prepared_at)
        decision = once(log, request, lambda: _release(log, receipt, basis))

    brief_entry = basis[receipt.basis.index(receipt.brief)]
    body, release = read_body(brief_entry, Version), read_body(decision, Release)
    brief, say = parse_brief(body.content), Phrasebook(request.language)
    stamp = plan_text.Stamp(
        brief=receipt.brief,
        source_refs=body.source_refs,
        release=release.release,
        decision_id=decision.header.subject,
        checked_at=log.now,
    )
    return Exported(
        plan_id=request.plan_id,
        decision_id=stamp.decision_id,
        release=stamp.release,
        brief=BriefVersion.of(brief_entry, body),
        checked_at=stamp.checked_at,
        filename=plan_text.filename(brief, stamp.release),
        content_type=plan_text.CONTENT_TYPE,
        export_text=plan_text.render_release(say, brief, release.plan, stamp),
        notice=f"{say('snapshot')} {say('books_nothing')}",
    )


def _release(log: LogWriter, receipt: Receipt, basis: list[Entry]) -> Entry:
    """The brief's latest release if it has this plan and this basis; otherwise the next one."""
    deps = [entry.cited_as("basis") for entry in basis]
    number = 1
    if (latest := catalog.latest_release(log, receipt.brief.memory_id)) is not None:
        released = read_body(latest, Release)
        if (released.plan, released.basis) == (receipt.plan, receipt.basis):
            return latest
        deps.append(latest.cited_as("supersedes"))
        number = released.release + 1
    release = Release(
        brief=receipt.brief.memory_id,
        release=number,
        basis=receipt.basis,
        plan=receipt.plan,
        options=receipt.options,
    )
    return log.append("release", new_id("dec"), 1, release, deps)
