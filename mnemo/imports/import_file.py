"""`import_file`: an organiser's file becomes a memory, or corrects one."""

from collections.abc import Collection
from functools import partial
from pathlib import PurePath

from mnemo.common.content import as_json
from mnemo.common.progress import Control
from mnemo.common.validation import input_error
from mnemo.core.arguments import base_name, source_of
from mnemo.core.caller import Caller
from mnemo.core.erased.people import erased_among
from mnemo.core.jobs.concurrency import ConcurrencyLimit
from mnemo.core.jobs.pool import run_in_worker
from mnemo.core.queries.basis import require_good_sources
from mnemo.core.tool import tool
from mnemo.core.writes.edits.content import check_content
from mnemo.core.writes.redact import Redactor
from mnemo.core.writes.results import PREPARE_AGAIN, Proposed
from mnemo.core.writes.submit import submit
from mnemo.errors import InvalidInput
from mnemo.i18n.phrases import Phrasebook
from mnemo.imports.attach import attach
from mnemo.imports.convert import Arrival, ImportedContent, vetted
from mnemo.imports.erased import ask_about_erased
from mnemo.imports.readers.results import (
    MAX_LISTED,
    FileKind,
    Question,
)
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.reading import FileRead, read_file
from mnemo.imports.reply import PREVIEW, FileImported
from mnemo.imports.request import ImportFile, check_file_size, file_in
from mnemo.imports.target import Target, find_target, imported_before
from mnemo.model.entries.memory import Version
from mnemo.planning.check_plans import affected_by
from mnemo.store.search.content_terms import precomputed_terms

READINGS = ConcurrencyLimit("other files are being read", at_once=2, waiting=12)
_LARGE_FILE = 100_000
_PEOPLE_ONCE_STORED = 50
_NEXT_STEP = {
    "roster": 'To plan with it, give a full brief "roster": "ID" and no "participants". Import '
    "each newer file with that brief's memory_id.",
    "agenda": "To plan it, put agenda.activities, resources and pins in a full brief, or import "
    "the file with that brief's memory_id.",
    "calendar": "It counts once a resource links it: correct the resource with the patch "
    '{"calendars": {"add": ["ID"]}}. Import each newer file with this memory_id.',
}


@tool(
    "Import a file",
    role="contributor",
    idempotent=False,
    description="Store the organiser's own file, never retyped: a roster (CSV, XLSX, XLS, ODS or "
    "pasted cells), an agenda (a table, a timetable, pasted lines, frab or pretalx) or a calendar "
    "of busy times (ICS, zipped or not).\n"
    "- With a full brief's `memory_id` and `expected_version`, a roster becomes its roster and an "
    "agenda replaces its activities. With none, a new memory is made, and `note` says how to link "
    "it.\n"
    "- Import a newer file with the event's `memory_id`, never as a second memory; a roster's own "
    "id changes every event that links it. People keep their places, `changes` says who came, left "
    "or changed, and `affected_plans` must be prepared again.\n"
    "- Tell the organiser how many attend, who was merged, cancelled or `left_out`, and the "
    "`warnings`. If it asks a question, put it to them and call again with the `arguments` of the "
    "option that they pick; never pick one yourself.",
)
def import_file(caller: Caller, request: ImportFile) -> FileImported | Proposed:
    file = file_in(request, caller.files)
    return import_contents(caller, request, file)


def import_contents(
    caller: Caller, request: ImportFile, file: bytes | str
) -> FileImported | Proposed:
    redactor = Redactor()
    # The reply quotes cells, some from columns that are not stored.
    reply = Redactor().fields(_import(caller, request, file, redactor))
    return redactor.reported_in(reply)


def _import(
    caller: Caller, request: ImportFile, file: bytes | str, redactor: Redactor
) -> FileImported | Proposed:
    """Read the file, then store it.

    All reading comes before the lock. The version that it started from is checked under it.
    """
    check_file_size(file)
    target = _target(caller, request)
    if request.kind == "attachment" or (target.text.file_base64 and request.kind is None):
        return attach(caller, request, file, target, redactor)
    read, remarks = _read_minding_erasures(caller, request, file, target)
    target, imported = read.target, read.draft
    header = target.entry.header if target.entry else None
    reply = FileImported(
        memory_id=header.subject if header else None,
        version=header.version if header else None,
        status="preview",
        kind=read.kind,
        title=request.title or target.text.title or _title(request, read.kind),
        would_change=True,
        layout=read.layout,
        columns=read.columns,
        questions=remarks.questions,
    )
    if remarks.questions and not request.dry_run:
        raise _unanswered_error(remarks.questions)
    if imported is None:
        return reply
    version = _checked_version(caller, request, read, imported, reply.title, remarks, redactor)
    # The content was compared with its secrets in, which no stored version has.
    is_different = imported.is_different and version.content != target.text.content
    would_change = is_different or not target.is_in_force or version.title != target.text.title
    told = {
        "would_change": would_change,
        "roster": imported.roster,
        "agenda": imported.agenda,
        "calendar": imported.calendar,
        "changes": imported.changes,
        "left_out": remarks.left_out[:MAX_LISTED],
        "warnings": remarks.warnings,
    }
    if request.dry_run:
        return reply.model_copy(update=told | {"note": PREVIEW})
    if imported.roster:
        told["roster"] = imported.roster.model_copy(
            update={"people": imported.roster.people[:_PEOPLE_ONCE_STORED]}
        )
    if not would_change and target.entry:
        return reply.model_copy(
            update=told | {"status": "unchanged", "entry_hash": target.entry.hash}
        )
    if redactor.found:
        # A retry is recognised by a hash of the request, which must not take in the secret.
        request = redactor.fields(
            request.model_copy(update={"text": version.content, "base64": None})
        )
    change = target.change_to(version, imported.keeps_old_facts, imported.taken_from)
    with precomputed_terms(imported.indexed):
        done = submit(caller, "import_file", request, change)
    if isinstance(done, Proposed):
        return done.model_copy(update={"warnings": remarks.warnings + done.warnings})
    entry = done.entry
    id_ = entry.header.subject
    affected = affected_by(caller, id_, request.language) if header else None
    stored = {
        "memory_id": id_,
        "version": entry.header.version,
        "status": "corrected" if header else "recorded",
        "entry_hash": entry.hash,
        "warnings": remarks.warnings + done.warnings,
        "affected_plans": affected.plans if affected else [],
        "note": f"{PREPARE_AGAIN} {affected.note}".strip()
        if affected
        else _NEXT_STEP[read.kind].replace("ID", id_),
    }
    return reply.model_copy(update=told | stored)


def _read_minding_erasures(
    caller: Caller, request: ImportFile, file: bytes | str, target: Target
) -> tuple[FileRead, Remarks]:
    """Read the file, and ask about or leave out people who were erased.

    The reader may run in a process with no store, so leaving people out takes a second pass.
    """
    read, remarks = _read(caller, request, file, target)
    if not (read.draft and read.draft.arrivals) or request.include_erased:
        return read, remarks
    with caller.tenant.read() as log:
        if request.include_erased is None:
            ask_about_erased(log, read.draft.arrivals, target, remarks)
            return read, remarks
        erased = erased_among(log, read.draft.arrivals)
    return _read(caller, request, file, target, erased) if erased else (read, remarks)


def _read(
    caller: Caller,
    request: ImportFile,
    file: bytes | str,
    target: Target,
    without: Collection[Arrival] = (),
) -> tuple[FileRead, Remarks]:
    without_file = request.model_copy(update={"text": None, "base64": None})
    reading = partial(_read_with_remarks, file, without_file, target, without)
    if not caller.shares_process:
        return reading(caller.control)
    is_large = len(file) + len((target.roster or target).text.content) >= _LARGE_FILE
    with READINGS.taken():
        return run_in_worker(reading, caller.control) if is_large else reading(caller.control)


def _read_with_remarks(
    file: bytes | str,
    request: ImportFile,
    target: Target,
    without: Collection[Arrival],
    _control: Control,
) -> tuple[FileRead, Remarks]:
    remarks = Remarks(request.language, request.answers)
    read = read_file(file, request, target, without, remarks)
    imported = read.draft and vetted(read.draft, read.kind, to_be_stored=not request.dry_run)
    return read._replace(draft=imported), remarks


def _target(caller: Caller, request: ImportFile) -> Target:
    if request.memory_id is None:
        if request.expected_version is not None:
            raise InvalidInput("expected_version needs memory_id, the memory to correct.")
        return Target()
    if request.expected_version is None and not request.dry_run:
        message = (
            "expected_version is missing. With memory_id, give the version that you last read."
        )
        raise input_error([{"field": "expected_version", "rule": "missing", "message": message}])
    with caller.tenant.read() as log:
        may_retry = request.idempotency_key is not None and not request.dry_run
        return find_target(log, request.memory_id, request.expected_version, may_retry=may_retry)


def _checked_version(
    caller: Caller,
    request: ImportFile,
    read: FileRead,
    imported: ImportedContent,
    title: str,
    remarks: Remarks,
    redactor: Redactor,
) -> Version:
    """Build and check the version to store, so that a preview is refused as the import would be."""
    target = read.target
    sources = request.source_refs or [source_of(request.filename)]
    redactor.include(imported.secrets)
    version = Version(
        title=redactor.text(title),
        content=imported.content,
        source_refs=tuple(map(redactor.text, sources)),
    )
    with caller.tenant.read() as log:
        require_good_sources(log, version.source_refs)
        if not imported.is_known_valid:
            check_content(log, version.content, replacing=target.text.content)
        is_new = target.entry is None and request.filename is not None
        if is_new and (earlier := imported_before(log, source_of(request.filename), read.kind)):
            remarks.warn("imported_before", memory_id=earlier.header.subject)
    return version


def _title(request: ImportFile, kind: FileKind) -> str:
    stem = PurePath(base_name(request.filename or "")).stem.strip()
    return stem or Phrasebook(request.language, "import_titles")(kind)


def _unanswered_error(questions: list[Question]) -> InvalidInput:
    def with_its_answers(question: Question) -> str:
        if question.argument in ("columns", "answers"):
            said = (
                f"{as_json(o.arguments[question.argument])} ({o.label})" for o in question.options
            )
        else:
            said = (each for each in question.candidates)
        return f"{question.message} Answer with {question.argument}: {' or '.join(said)}."

    return InvalidInput(
        " ".join(["nothing was stored.", *map(with_its_answers, questions)]),
        questions=[question.model_dump() for question in questions],
    )
