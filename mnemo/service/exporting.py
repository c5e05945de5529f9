"""Releasing a prepared plan: through the gate, into the ledger, then onto the page."""

from base64 import b64encode
from dataclasses import replace
from typing import Literal

from pydantic import Field

from mnemo.errors import MnemoError
from mnemo.formats.edition import Edition
from mnemo.formats.exports import ExportFormat, PlanFile, rehearse, render
from mnemo.formats.phrases import Phrasebook
from mnemo.ledger.entry import Entry
from mnemo.records.memory import Version
from mnemo.records.plan import Release
from mnemo.records.validation import Record
from mnemo.service.arguments import Audience, Handle, ReplyLanguage, Write
from mnemo.service.caller import Caller
from mnemo.service.changes import NewRelease
from mnemo.service.due_checks import due_a_check
from mnemo.service.editions import Archive, edition_of
from mnemo.service.preparing import BriefVersion
from mnemo.service.releases import Released, last_release
from mnemo.service.submitting import submit
from mnemo.service.turns import Turns
from mnemo.service.write_results import Proposed
from mnemo.store import clock
from mnemo.store.log import read_body

LAYOUTS = Turns("other files are being laid out", at_once=2, waiting=12)
_LAID_OUT = ("pdf", "xlsx", "html")


class Export(Write):
    plan_id: Handle = Field(description="The `plan_id` of a ready plan, from prepare_workshop.")
    format: ExportFormat = Field(
        default="text",
        description="`text` or `markdown` to read or paste; `pdf` or `html` to print (timetable, "
        "door signs, sign-in sheets, personal schedules); `xlsx` or `csv` for a spreadsheet; "
        "`ics` for a calendar; `json` for programs; `frab` for conference apps.",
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
    export_text: str | None = Field(description="The file, unless it is binary.")
    export_base64: str | None = Field(default=None, description="The file, for `pdf` and `xlsx`.")
    path: str | None = Field(default=None, description="Where it was saved, with `serve --files`.")
    notice: str
    warnings: list[str] = []


def export_workshop(caller: Caller, request: Export) -> Exported | Proposed:
    caller.require(NewRelease.needs, "export_workshop")
    change = NewRelease(receipt=caller.receipts.find(request.plan_id))
    turns = LAYOUTS if caller.shares_process and request.format in _LAID_OUT else Turns.of_its_own()
    with turns.queued():
        return _export(caller, request, change, turns)


def _export(
    caller: Caller, request: Export, change: NewRelease, turns: Turns
) -> Exported | Proposed:
    say = Phrasebook(request.language)
    archive = Archive(caller.tenant, say)
    try:
        with turns.running():
            edition, brief = _rehearse(caller, request, change.receipt.draft, archive)
    except MnemoError:
        with caller.tenant.read() as log:
            change.draft(log)  # a refusal from the gate says more
        raise
    done = submit(caller, "export_workshop", request, change)
    if isinstance(done, Proposed):
        return done
    released = Released.of(done.entry)
    with turns.running(however_long=True):  # the release is recorded, so it is too late for `Busy`
        file = render(archive.recorded(edition, released, done.checked_at), request.format)
    content, (path, warnings) = file.content, _save(caller, file, say)
    return Exported(
        plan_id=request.plan_id,
        decision_id=released.decision_id,
        release=released.release.release,
        brief=BriefVersion.of(brief, read_body(brief, Version)),
        checked_at=done.checked_at,
        filename=file.filename,
        content_type=file.content_type,
        export_text=content if isinstance(content, str) else None,
        export_base64=b64encode(content).decode() if isinstance(content, bytes) else None,
        path=path,
        warnings=done.warnings + warnings,
        notice=f"{say('snapshot')} {say('books_nothing')}",
    )


def _rehearse(
    caller: Caller, request: Export, draft: Release, archive: Archive
) -> tuple[Edition, Entry]:
    """Meet whatever would stop the file while nothing is recorded. Also returns the brief.

    The real file carries its decision's id and time, so it can only be made after the commit.
    """
    with caller.tenant.read() as log:
        edition = edition_of(log, draft, Phrasebook(request.language))
        latest = last_release(log, draft.brief)
        basis = [log.version(item.memory_id, item.version) for item in draft.basis]
        due = due_a_check(log, basis, edition.say)
    edition = replace(
        edition, audience=request.audience, cold_facts=tuple(due), limits=caller.file_limits
    )
    now = clock.now().isoformat(timespec="milliseconds")
    trial = archive.foreseen(edition, latest, now)
    trial.check_audience()
    if not (latest and latest.release.is_same_as(draft)):
        rehearse(trial, request.format)
    return edition, basis[0]


def _save(caller: Caller, file: PlanFile, say: Phrasebook) -> tuple[str | None, list[str]]:
    """The release stands and the reply has its file, so a full disk is a warning, not a failure."""
    if caller.files is None:
        return None, []
    try:
        return str(caller.files.write(file.filename, file.data)), []
    except MnemoError as error:
        return None, [say("not_saved", cause=error.message)]
