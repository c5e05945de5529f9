"""Releasing a prepared plan: through the gate, into the ledger, then onto the page."""

from typing import Literal

from pydantic import Field

from mnemo.formats import plan_text
from mnemo.formats.phrases import Phrasebook
from mnemo.formats.programme import Programme
from mnemo.ledger.entry import Entry
from mnemo.records.brief import Brief
from mnemo.records.full_plan import FullPlan
from mnemo.records.memory import Version
from mnemo.records.plan import Plan, Release
from mnemo.records.schemas import parse_structured
from mnemo.records.validation import Record
from mnemo.service import gate
from mnemo.service.arguments import Audience, Handle, ReplyLanguage, Write
from mnemo.service.caller import Caller
from mnemo.service.idempotency import once
from mnemo.service.plan_files import FILE_TYPES, ExportFormat, FullFile, SimpleFile, render
from mnemo.service.preparing import BriefVersion, basis_item, refuse_audience
from mnemo.service.releases import Released, facts_of, last_release
from mnemo.store.log import read_body
from mnemo.store.writer import LogWriter, new_id


class Export(Write):
    plan_id: Handle = Field(description="The `plan_id` of a ready plan, from prepare_workshop.")
    format: ExportFormat = Field(
        default="text", description="`text` for people, `json` for programs."
    )
    language: ReplyLanguage = "en"
    audience: Audience = None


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
    receipt, say = caller.receipts.find(request.plan_id), Phrasebook(request.language)
    draft = receipt.draft
    # Made ready first, so that an unknown audience is refused before anything is recorded.
    full_file = _full_file(caller, draft, say, request.audience)
    with caller.tenant.write(caller.actor) as log:
        latest = last_release(log, draft.brief)
        basis = gate.admit(log, receipt, latest)
        released = Released.of(once(log, request, lambda: _release(log, draft, latest, basis)))

    body = read_body(basis[0], Version)
    stamp = plan_text.Stamp(
        brief=draft.basis[0],
        source_refs=body.source_refs,
        linked=tuple((read_body(entry, Version).title, basis_item(entry)) for entry in basis[1:]),
        release=released.release.release,
        decision_id=released.decision_id,
        checked_at=log.now,
    )
    file = _compared(caller, full_file, released) if full_file else _simple_file(say, body, draft)
    extension, content_type = FILE_TYPES[request.format]
    return Exported(
        plan_id=request.plan_id,
        decision_id=stamp.decision_id,
        release=stamp.release,
        brief=BriefVersion.of(basis[0], body),
        checked_at=stamp.checked_at,
        filename=f"{plan_text.file_stem(*file.name)}-r{stamp.release}.{extension}",
        content_type=content_type,
        export_text=render(say, file, released.release, stamp, request.format),
        notice=f"{say('snapshot')} {say('books_nothing')}",
    )


def _release(log: LogWriter, draft: Release, latest: Released | None, basis: list[Entry]) -> Entry:
    """The brief's latest release if it has this plan and this basis; otherwise the next one."""
    if latest is not None and latest.release.is_same_as(draft):
        return latest.entry
    deps = [entry.cited_as("basis") for entry in basis]
    deps += [latest.entry.cited_as("supersedes")] if latest else []
    number = latest.release.release + 1 if latest else 1
    return log.append(
        "release", new_id("dec"), 1, draft.model_copy(update={"release": number}), deps
    )


def _full_file(
    caller: Caller, draft: Release, say: Phrasebook, audience: str | None
) -> FullFile | None:
    if not isinstance(draft.plan, FullPlan):
        refuse_audience(audience)
        return None
    with caller.tenant.read() as log:
        return FullFile(Programme(say, facts_of(log, draft)), draft.plan, audience)


def _compared(caller: Caller, file: FullFile, released: Released) -> FullFile:
    with caller.tenant.read() as log:
        earlier = released.predecessor(log)
        return file.following(earlier.full_plan, earlier.facts(log)) if earlier else file


def _simple_file(say: Phrasebook, body: Version, draft: Release) -> SimpleFile:
    brief = parse_structured(body.content)
    assert isinstance(brief, Brief)
    assert isinstance(draft.plan, Plan)
    return SimpleFile(say, brief, draft.plan)
