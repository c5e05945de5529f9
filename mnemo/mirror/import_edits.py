"""Import a mirror's files: an edit becomes a correction, and a file with no id a new memory."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import Field

from mnemo.common.validation import Record, quote
from mnemo.core.arguments import Write, source_of
from mnemo.core.caller import Caller
from mnemo.core.queries.versions import Conflict, find_latest, version_conflict_error
from mnemo.core.writes.edits.content import check_content, rewritten
from mnemo.core.writes.redact import advice_in
from mnemo.core.writes.results import Proposed
from mnemo.errors import InvalidInput, LimitExceeded, MnemoError
from mnemo.ledger.entry import Entry
from mnemo.memories import write
from mnemo.memories.write_models import Correct, Remember
from mnemo.mirror import refresh
from mnemo.mirror.folder import LABEL, MEMORIES, MirrorFolder
from mnemo.mirror.markdown import edits, page
from mnemo.mirror.markdown.front_matter import line_error
from mnemo.mirror.markdown.page import Page
from mnemo.mirror.pages import MirrorPages, has
from mnemo.model.entries.memory import Version
from mnemo.planning.standings import PlanStanding
from mnemo.store.derived import catalog
from mnemo.store.log import Log, read_version

# Spread over lines, the largest roster is several times its stored size.
MAX_PAGE_BYTES = 64 << 20

_HOW_TO_MERGE = (
    "Your file is as you left it. Move it out of the mirror, run `mnemo store mirror`, and make "
    "the edit again in the file that this writes."
)
Request = TypeVar("Request", bound=Write)


class PageImported(Record):
    file: str
    status: Literal["corrected", "recorded", "proposed", "unchanged", "preview", "refused"]
    memory_id: str | None = None
    version: int | None = None
    proposal_id: str | None = None
    changed: list[str] = Field(default=[], description="The arguments that the edit gave.")
    affected_plans: list[PlanStanding] = []
    warnings: list[str] = []
    redacted: bool = False
    error: dict[str, Any] | None = None


class PagesImported(Record):
    files: list[PageImported]
    warnings: list[str] = Field(description="About the refresh that followed.")


def import_file(caller: Caller, file: Path, data: bytes, *, dry_run: bool) -> PagesImported:
    done = import_page(caller, file.name, data, dry_run=dry_run)
    taken = {} if dry_run else {file: data}
    return PagesImported(files=[done], warnings=_refresh(caller, taken))


def import_folder(caller: Caller, folder: Path, *, dry_run: bool) -> PagesImported:
    """Import every changed file as a separate write, so one refusal does not block the others."""
    mirror, results, taken = _mirror_at(caller, folder), [], {}
    for path in mirror.touched():
        try:
            data = _read(mirror, path)
            results.append(import_page(caller, path, data, dry_run=dry_run))
            taken[mirror.root / path] = data
        except MnemoError as error:
            results.append(PageImported(file=path, status="refused", error=error.as_data()))
    return PagesImported(files=results, warnings=_refresh(caller, {} if dry_run else taken))


def import_page(caller: Caller, name: str, data: bytes, *, dry_run: bool = False) -> PageImported:
    if len(data) > MAX_PAGE_BYTES:
        raise LimitExceeded(f"the file is over {MAX_PAGE_BYTES >> 20} MiB.")
    found = page.read(data)
    with caller.tenant.read() as log:
        request, latest, changes = (_correction if "id" in found.fields else _new)(log, name, found)
        warnings = list(_ignored_edit_warnings(log, found, latest))
        if request and dry_run:
            replacing = read_version(latest).content if latest else None
            check_content(log, rewritten(replacing or "", request.content or ""), replacing)
    result = PageImported(
        file=name,
        status="preview" if request else "unchanged",
        memory_id=latest and latest.header.subject,
        version=latest and latest.header.version,
        changed=list(changes),
        warnings=warnings,
    )
    return result if request is None or dry_run else _written(caller, request, result)


Asked = tuple[Correct | Remember | None, Entry | None, dict[str, Any]]


def _correction(log: Log, name: str, found: Page) -> Asked:
    base, latest, changes = MirrorPages(log).edit_in(found)
    if not changes:
        return None, latest, {}
    if base.hash != latest.hash:
        raise version_conflict_error([Conflict.between(base.header.version, latest)], _HOW_TO_MERGE)
    was = read_version(base)
    unchanged = {
        "memory_id": base.header.subject,
        "expected_version": base.header.version,
        "content": was.content,
        "source_refs": list(was.source_refs) or [source_of(name)],
    }
    return _parsed(Correct, unchanged | changes, found), latest, changes


def _new(log: Log, name: str, found: Page) -> Asked:
    changes = edits.changes(found, Version(title=""))
    unsaid = {"title": Path(name).stem, "content": "", "source_refs": [source_of(name)]}
    request = _parsed(Remember, unsaid | changes, found)
    same = request.model_dump(include={"title", "content"})
    for seq in catalog.citing(log, request.source_refs[0]):
        latest = find_latest(log, log.entry(seq).header.subject)
        if has(read_version(latest), same):
            return None, latest, {}
    return request, None, changes


def _parsed(form: type[Request], arguments: dict[str, Any], found: Page) -> Request:
    if not arguments["content"]:
        raise line_error(found.text_line, "there is no text. To retire a memory, use `forget`.")
    try:
        return form.parse(arguments)
    except InvalidInput as error:
        [first, *_] = error.details["problems"]
        raise line_error(edits.line_of(found, first["field"]), first["message"]) from None


def _ignored_edit_warnings(log: Log, found: Page, latest: Entry | None) -> Iterator[str]:
    for name, field in edits.unknown_fields(found).items():
        yield f"line {field.line}: {quote(name)} is not a field of a memory, and is not kept."
    if latest is None or found.fixed_parts_edited:
        facts = MirrorPages(log).facts(latest) if latest else {}
        given = {name: found.fields[name] for name in page.FIXED if name in found.fields}
        wrong = {name: field for name, field in given.items() if field.value != facts.get(name)}
        for name, field in wrong.items():
            yield f"line {field.line}: {name} is set by Mnemo; {quote(field.value)} is not kept."
        if latest and not wrong:
            yield "The quoted notes and the fields that Mnemo sets cannot be edited here."


def _written(caller: Caller, request: Correct | Remember, result: PageImported) -> PageImported:
    done = (
        write.correct(caller, request)
        if isinstance(request, Correct)
        else write.remember(caller, request)
    )
    said = [*result.warnings, *done.warnings]
    outcome: dict[str, Any] = {"status": done.status, "redacted": bool(done.redacted)}
    if isinstance(done, Proposed):
        outcome |= {"proposal_id": done.proposal_id, "warnings": said + done.reasons}
    else:
        outcome |= {"memory_id": done.memory_id, "version": done.version}
        outcome |= {"affected_plans": done.affected_plans}
        outcome["warnings"] = [*said, *filter(None, [advice_in(done.note)])]
    return result.model_copy(update=outcome)


def _mirror_at(caller: Caller, folder: Path) -> MirrorFolder:
    folder = folder.resolve()
    is_inside = folder.name == MEMORIES and (folder.parent / LABEL).is_file()
    mirror = MirrorFolder(folder.parent if is_inside else folder)
    try:
        label = mirror.label()
        mirror.stamps()
    except OSError as error:
        raise InvalidInput(f"cannot read {folder}: {error.strerror}.") from None
    if label is None:
        raise InvalidInput(f"cannot read {folder}: it is a folder, and not a mirror; give a file.")
    with caller.tenant.read() as log:
        if label.log not in ("", log.id):
            raise InvalidInput(f"{folder} mirrors another log; check --db and --tenant.")
    return mirror


def _read(mirror: MirrorFolder, path: str) -> bytes:
    try:
        return mirror.read(path) or b""
    except OSError as error:
        raise InvalidInput(f"cannot read it: {error.strerror}.") from None


def _refresh(caller: Caller, taken: dict[Path, bytes]) -> list[str]:
    """Refresh the mirror after an import, and return any failure as a warning.

    The writes stand even if this fails. A file outside the known mirror is never changed.
    """
    if not taken or (folder := refresh.folder_of(caller.tenant)) is None:
        return []
    imported = {
        f"{MEMORIES}/{file.name}": data
        for file, data in taken.items()
        if file.absolute().parent.resolve() == folder / MEMORIES
    }
    try:
        refresh.refresh(caller.tenant, imported)
    except MnemoError as error:
        return [f"The mirror was not refreshed: {error.message}"]
    return []
