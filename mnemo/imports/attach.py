"""Store a file as an attachment. Nothing here looks inside it."""

from base64 import b64encode
from pathlib import PurePath

from mnemo.common.validation import input_error, problem
from mnemo.core.arguments import base_name, source_of
from mnemo.core.caller import Caller
from mnemo.core.queries.basis import require_good_sources
from mnemo.core.shared_folder import plain_name
from mnemo.core.writes.redact import Redactor, note_of
from mnemo.core.writes.results import PREPARE_AGAIN, Proposed
from mnemo.core.writes.submit import submit
from mnemo.errors import InvalidInput
from mnemo.imports.reply import PREVIEW, FileImported
from mnemo.imports.request import ImportFile, check_file_size
from mnemo.imports.target import Target
from mnemo.model.entries.attachment import Attachment, attachment_in
from mnemo.model.entries.memory import Version
from mnemo.planning.check_plans import affected_by

_FOR_TABLES = ("columns", "answers", "activities", "sheet", "encoding", "mode", "include_erased")
_NEXT_STEP = (
    'To hand it out on the live page, give an activity "handouts": ["ID"]. Import each newer file '
    "with this memory_id. get_memory with download gives it back."
)


def attach(
    caller: Caller, request: ImportFile, file: bytes | str, target: Target, redactor: Redactor
) -> FileImported | Proposed:
    data = file.encode(errors="replace") if isinstance(file, str) else file
    version = _version(request, data, target, redactor)
    entry, old = target.entry, target.text
    is_same_file = attachment_in(version.content) == attachment_in(old.content)
    is_same = is_same_file and version.title == old.title and target.is_in_force
    reply = FileImported(
        memory_id=entry.header.subject if entry else None,
        version=entry.header.version if entry else None,
        status="preview",
        kind="attachment",
        title=version.title,
        would_change=not is_same,
    )
    if request.dry_run:
        with caller.tenant.read() as log:
            require_good_sources(log, version.source_refs)
        return reply.model_copy(update={"note": PREVIEW})
    if entry and is_same:
        return reply.model_copy(update={"status": "unchanged", "entry_hash": entry.hash})
    # A retry is recognised by a hash of the request, in which the file's own hash stands for it.
    request = redactor.fields(request.model_copy(update={"text": version.content, "base64": None}))
    done = submit(caller, "import_file", request, target.change_to(version, keeps_old_facts=False))
    if isinstance(done, Proposed):
        return done
    id_ = done.entry.header.subject
    affected = affected_by(caller, id_, request.language) if entry else None
    stored = {
        "memory_id": id_,
        "version": done.entry.header.version,
        "status": "corrected" if entry else "recorded",
        "entry_hash": done.entry.hash,
        "warnings": done.warnings,
        "affected_plans": affected.plans if affected else [],
        "note": note_of(PREPARE_AGAIN, affected.note)
        if affected
        else _NEXT_STEP.replace("ID", id_),
    }
    return reply.model_copy(update=stored)


def _version(request: ImportFile, data: bytes, target: Target, redactor: Redactor) -> Version:
    _check(request, data, target)
    filename = plain_name(redactor.text(base_name(request.filename or "")))
    sources = request.source_refs or [source_of(filename)]
    return Version(
        title=redactor.text(request.title or target.text.title or PurePath(filename).stem),
        content=Attachment.of(filename, data).as_content(),
        source_refs=tuple(map(redactor.text, sources)),
        file_base64=b64encode(data).decode(),
    )


def _check(request: ImportFile, data: bytes, target: Target) -> None:
    check_file_size(data)
    if not data:
        raise InvalidInput("the file is empty.")
    if not base_name(request.filename or "").strip():
        expected = 'the name to download it under, such as "slides.pdf"'
        raise input_error([problem("filename", request.filename, "missing", expected)])
    if given := [name for name in _FOR_TABLES if getattr(request, name) is not None]:
        raise InvalidInput(
            f"{given[0]} is for tables, and an attachment is not read; leave it out."
        )
    if target.text.content and not attachment_in(target.text.content):
        raise InvalidInput(
            f"{request.memory_id} is not an attachment. Leave memory_id out to make a new one, "
            "then put its id in an activity's handouts, or link to it."
        )
