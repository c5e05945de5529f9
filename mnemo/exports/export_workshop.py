"""`export_workshop`: release a prepared plan or reprint a release, and render its file."""

from base64 import b64encode
from dataclasses import replace
from typing import Literal, NamedTuple

from pydantic import Field

from mnemo import clock
from mnemo.common.times import Zone
from mnemo.common.validation import Record
from mnemo.core.arguments import Audience, Handle, ReplyLanguage, Write
from mnemo.core.caller import Caller
from mnemo.core.jobs.concurrency import ConcurrencyLimit
from mnemo.core.queries.decision_ids import Since, find_release, number_of
from mnemo.core.queries.releases import Released, last_release, surviving
from mnemo.core.receipts.local import Receipt
from mnemo.core.tool import tool
from mnemo.core.writes.changes import NewRelease
from mnemo.core.writes.results import Proposed
from mnemo.core.writes.submit import consult, submit
from mnemo.describe.document import Paper, PlanDocument
from mnemo.describe.spoken import Sentence, Speaker
from mnemo.errors import InvalidInput, MnemoError
from mnemo.exports import reprint
from mnemo.exports.formats.kinds import DocumentKind, as_asked
from mnemo.exports.formats.registry import ExportFormat, PlanFile, describe_formats, dry_run, render
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.entries.release import Plan, Release
from mnemo.planning.audience_names import ResolvedAudience, audience_named, is_a_name
from mnemo.planning.documents import Archive, document_of
from mnemo.planning.old_facts import due_a_check
from mnemo.planning.prepare import BriefVersion
from mnemo.sharing.addresses import printed_links
from mnemo.store.log import Log, read_version

LAYOUTS = ConcurrencyLimit("other files are being laid out", at_once=2, waiting=12)
_LAID_OUT = ("pdf", "xlsx", "html")


class Export(Write):
    plan_id: Handle | None = Field(
        default=None, description="The `plan_id` of a ready plan, from prepare_workshop."
    )
    format: ExportFormat = Field(default="text", description=describe_formats())
    language: ReplyLanguage = "en"
    audience: Audience = None
    decision_id: Handle | None = Field(
        default=None,
        description="In place of `plan_id`: reprints that release as it was, if it is `current` "
        "or `finished`. Nothing is recorded.",
    )
    since: Since = None
    document: DocumentKind | None = Field(
        default=None,
        description="One document, as `pdf` or `html`, in place of the whole pack. `programme` "
        "names no participant, and is the one to publish, in any format.",
    )
    timezone: Zone | None = Field(default=None, description="The reader's IANA time zone.")
    paper: Paper = Field(default="a4", description="The size of printed pages.")


class Exported(Record):
    status: Literal["exported"] = "exported"
    plan_id: str = Field(description="Empty for a reprint.")
    decision_id: str
    release: int
    brief: BriefVersion
    checked_at: str
    filename: str
    content_type: str
    export_text: str | None = Field(description="The file, unless it is binary.")
    export_base64: str | None = Field(default=None, description="The file, for `pdf` and `xlsx`.")
    path: str | None = Field(default=None, description="Where it was saved, with `serve --files`.")
    audience: ResolvedAudience = None
    notice: str
    warnings: list[str] = []
    spoken: Sentence


class _Source(NamedTuple):
    """What a file is made from."""

    document: PlanDocument
    brief: BriefVersion


@tool(
    "Export a plan",
    role="editor",
    saves_files=True,
    description="Release a ready plan: check that its facts still hold, record the decision, and "
    "return the file. Only this gives a plan fit to hand out. Give the organiser the `path` or "
    "`url`, or else `export_text` unchanged, and any `warnings`; never retype base64. With no "
    "`audience` a file names everyone: give one for a file to send to a person, a group or a room. "
    "Exporting the plan again, in any format, stays one release. On VersionConflict or "
    "BookingConflict the plan is out of date: do not reuse its preview; say what changed and "
    "prepare again.",
)
def export_workshop(caller: Caller, request: Export) -> Exported | Proposed:
    limit = layouts_for(caller, request.format)
    if request.decision_id and not request.plan_id:
        with limit.queued(), limit.running():
            return _reprint(caller, request, request.decision_id)
    if request.plan_id and not request.decision_id:
        receipt = caller.receipts.find(request.plan_id).chosen(caller.chosen_in)
        with limit.queued():
            return _release(caller, request, receipt, limit)
    fault = "plan_id and decision_id are both given" if request.plan_id else "plan_id is missing"
    raise InvalidInput(
        f"{fault}; expected either the plan_id of a ready plan, or the decision_id of a release "
        "to reprint."
    )


def layouts_for(caller: Caller, format: ExportFormat) -> ConcurrencyLimit:
    return LAYOUTS if caller.shares_process and format in _LAID_OUT else ConcurrencyLimit.unshared()


def _release(
    caller: Caller, request: Export, receipt: Receipt, limit: ConcurrencyLimit
) -> Exported | Proposed:
    archive, draft = Archive(caller.tenant, Phrasebook(request.language)), receipt.draft
    try:
        request = _with_audience(caller, request, draft)
        with limit.running():
            source, latest = _dry_run(caller, request, draft, archive)
    except MnemoError:
        with caller.tenant.read() as log:
            # A refusal from the gate says more.
            _change(caller, receipt, last_release(log, draft.brief)).draft(log)
        raise
    done = submit(caller, "export_workshop", request, _change(caller, receipt, latest))
    if isinstance(done, Proposed):
        return done
    caller.receipts.note_export(done.entry.header)
    released, checked_at = Released.of(done.entry), done.checked_at
    if not released.release.is_same_as(draft):  # an earlier release stands for it
        with caller.tenant.read() as log:
            source = _read(log, caller, request, released.release, released.release.release)
            checked_at = log.first_record(done.entry).at
    with limit.running(however_long=True):  # the release is recorded, so it is too late for `Busy`
        document = archive.recorded(source.document, released, checked_at)
        return _render_and_save(caller, request, _Source(document, source.brief), done.warnings)


def _with_audience(caller: Caller, request: Export, release: Release) -> Export:
    """Put an audience in place of a name, before the rules are asked about it."""
    if not is_a_name(request.audience):
        return request
    say = Phrasebook(request.language)
    with caller.tenant.read() as log:
        document, latest = document_of(log, release, say), last_release(log, release.brief)
    history = Archive(caller.tenant, say).preview(document, latest, "").history()
    audience = audience_named(request.audience, (each.programme for each in history))
    return request.model_copy(update={"audience": audience})


def _change(caller: Caller, receipt: Receipt, latest: Released | None) -> NewRelease:
    """The release to submit.

    A simple plan is no repair, so it may also follow a release that its caller made since.
    """
    is_simple = isinstance(receipt.draft.plan, Plan)
    if is_simple and latest and caller.receipts.has_exported(latest.entry.header):
        receipt = receipt.model_copy(update={"follows": latest.decision_id})
    return NewRelease(receipt=receipt)


def _reprint(caller: Caller, request: Export, decision_id: str) -> Exported:
    with caller.tenant.read() as log:
        released = find_release(log, decision_id)
    request = _with_audience(caller, request, released.release)
    return _render_and_save(caller, request, *reprinted(caller, request, released))


def reprinted(caller: Caller, request: Export, released: Released) -> tuple[_Source, list[str]]:
    """Read a release that may be handed out again. Also returns the warnings of the rules."""
    with caller.tenant.read() as log:
        pending, is_finished = reprint.admit(log, released)
        document, brief = _read(log, caller, request, released.release, released.release.release)
        warnings = consult(log, caller, "export_workshop", request, pending)
        released_at = log.first_record(released.entry).at
    if is_finished:
        document = replace(document, old_facts=())
    document = Archive(caller.tenant, document.say).recorded(document, released, released_at)
    document.check_audience()
    return _Source(document, brief), warnings


def _dry_run(
    caller: Caller, request: Export, draft: Release, archive: Archive
) -> tuple[_Source, Released | None]:
    """Render once before committing, so that a failed export records no release.

    The real file carries its decision's id and time, so it can only be made after the commit.
    Also returns the brief's latest release.
    """
    with caller.tenant.read() as log:
        latest = last_release(log, draft.brief)
        source = _read(log, caller, request, draft, latest.release.release if latest else 0)
    now = clock.timestamp()
    trial = archive.preview(source.document, latest, now)
    trial.check_audience()
    if not (latest and latest.is_repeated_by(draft, clock.this_minute())):
        dry_run(trial, request.format)
    return source, latest


def _read(log: Log, caller: Caller, request: Export, release: Release, latest: int) -> _Source:
    """Read a release's own facts. `latest` is the last release number that `since` may name."""
    say = Phrasebook(request.language)
    basis = [log.version(item.memory_id, item.version) for item in release.basis]
    document = replace(
        document_of(log, release, say),
        audience=request.audience,
        since=number_of(log, request.since, release.brief, latest),
        old_facts=tuple(due_a_check(log, basis, say)),
        limits=caller.file_limits,
    )
    document = as_asked(document, request.document, request.timezone, request.paper)
    body = read_version(surviving(log, release.basis[0]))
    return _Source(document, BriefVersion.of(basis[0], body))


def _render_and_save(
    caller: Caller, request: Export, source: _Source, warnings: list[str]
) -> Exported:
    say, stamp = source.document.say, source.document.stamp
    assert stamp is not None
    linked = replace(source.document, link_for=printed_links(caller, source.document))
    file = render(linked, request.format)
    content, (path, unsaved) = file.content, save(caller, file, say)
    return Exported(
        plan_id=request.plan_id or "",
        decision_id=stamp.decision_id,
        release=stamp.release,
        brief=source.brief,
        checked_at=stamp.checked_at,
        filename=file.filename,
        content_type=file.content_type,
        export_text=content if isinstance(content, str) else None,
        export_base64=b64encode(content).decode() if isinstance(content, bytes) else None,
        path=path,
        audience=request.audience,
        warnings=[*warnings, *file.warnings, *unsaved],
        notice=f"{say('snapshot')} {say('books_nothing')}",
        spoken=Speaker(say.language)("exported", release=stamp.release, title=linked.title),
    )


def save(caller: Caller, file: PlanFile, say: Phrasebook) -> tuple[str | None, list[str]]:
    """Save the file in the shared folder, if any. Returns its path, and warnings.

    The release stands and the reply has its file, so a full disk is a warning, not a failure.
    """
    if caller.files is None:
        return None, []
    try:
        return str(caller.files.write(file.filename, file.data)), []
    except MnemoError as error:
        return None, [say("not_saved", cause=error.message)]
