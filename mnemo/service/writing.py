"""Writing a memory: its first version, a correction, or its retirement."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from mnemo.errors import InvalidInput
from mnemo.ledger.entry import Entry, Kind
from mnemo.records.content import schema_of
from mnemo.records.memory import Version
from mnemo.records.patch import Edit
from mnemo.records.schemas import BRIEF_SCHEMAS, names_a_schema, resembles_a_brief
from mnemo.records.validation import Record, refusal
from mnemo.service.arguments import (
    Basis,
    Content,
    ExpectedVersion,
    Handle,
    MemoryId,
    Patch,
    Sentence,
    SourceRefs,
    Title,
    VersionRef,
    Write,
)
from mnemo.service.basis import cited_entries, direct_basis, require_good_sources, require_unrevoked
from mnemo.service.caller import Caller
from mnemo.service.editing import check_content, edits, patched
from mnemo.service.idempotency import once
from mnemo.service.lookup import Conflict, find_expected, find_latest, is_live, version_conflict
from mnemo.service.standing import PlanStanding, affected_plans
from mnemo.store import graph
from mnemo.store.log import Log, read_body, read_version
from mnemo.store.writer import LogWriter, new_id

_PREPARE_AGAIN = "Plans prepared from earlier versions can no longer be exported; prepare again."
_NOT_A_BRIEF = (
    "This is now a plain note, which cannot be planned. To make it a workshop brief, correct it "
    'with one JSON object that has all the fields of one, including "schema".'
)
_STALE_BASIS = (
    "A fact that this was derived from has changed, so no decision can rest on it yet. Correct it "
    "with a current based_on."
)
_PATCH = (
    "In place of content: only the fields that change, as a JSON Merge Patch. Activities and "
    "people go by id (null removes one); other lists take {add, remove}."
)


class Remember(Write):
    title: Title | None = Field(
        default=None, description="A short name. Required, except for a copy."
    )
    content: Content | None = Field(
        default=None,
        description="The fact as text, or a brief as JSON. Required, except for a copy.",
    )
    source_refs: SourceRefs
    copy_of: Handle | None = Field(default=None, description="The id of a memory to start from.")
    patch: Patch | None = Field(default=None, description=f"With copy_of. {_PATCH}")
    based_on: Basis | None = Field(
        default=None,
        description="If this is derived from other memories: the versions that it rests on.",
    )


class Remembered(Record):
    memory_id: str
    version: int
    status: Literal["recorded"] = "recorded"
    recorded_at: str
    entry_hash: str
    provenance_kept: bool = True
    note: str | None


class Correct(Write):
    memory_id: MemoryId
    expected_version: ExpectedVersion
    content: Content | None = Field(default=None, description="The whole new text.")
    source_refs: SourceRefs
    title: Title | None = Field(
        default=None,
        description="The memory's new title, if any. A plan prints the title in its brief.",
    )
    patch: Patch | None = Field(default=None, description=_PATCH)
    based_on: Basis | None = Field(
        default=None,
        description="The versions that it now rests on; [] for none. If absent, as before.",
    )


class Corrected(Record):
    memory_id: str
    version: int
    superseded_version: int
    status: Literal["corrected"] = "corrected"
    corrected_at: str
    entry_hash: str
    changes: list[Edit] = Field(description="The first 50 fields that differ, if it is JSON.")
    affected_plans: list[PlanStanding] = Field(description="Released plans that rest on it.")
    note: str | None


class Forget(Write):
    memory_id: MemoryId
    expected_version: ExpectedVersion
    reason: Sentence = Field(description="Why it no longer holds. This is kept in its history.")


class Forgotten(Record):
    memory_id: str
    version: int
    superseded_version: int
    status: Literal["retired"] = "retired"
    retired_at: str
    entry_hash: str
    affected_plans: list[PlanStanding] = Field(description="Released plans that rest on it.")


def remember(caller: Caller, request: Remember) -> Remembered:
    version, copied = _first_version(caller, request)
    with caller.tenant.write(caller.actor) as log:

        def write() -> Entry:
            _require_reusable(log, copied)
            return append_version(log, version, basis=_declared(log, request.based_on))

        entry = once(log, request, write)
        note = _advice(None, version) or _staleness(log, entry)
    return Remembered(
        memory_id=entry.header.subject,
        version=entry.header.version,
        recorded_at=entry.header.at,
        entry_hash=entry.hash,
        note=note,
    )


def correct(caller: Caller, request: Correct) -> Corrected:
    if request.patch is not None and request.content is not None:
        raise InvalidInput("content and patch were both given; send one of them.")
    # Parsing comes before the lock. The version that it starts from is checked again under it.
    with caller.tenant.read() as snapshot:
        start = _starting_point(snapshot, request)
        old, reused = read_version(start), None if request.content else _last_text(snapshot, start)
        content = request.content or _patched(reused, request)
        check_content(snapshot, content, replacing=old.content)
    if not (title := request.title or old.title):
        raise InvalidInput(f"title is missing; that of {request.memory_id} has been erased.")
    if any(ref.memory_id == request.memory_id for ref in request.based_on or ()):
        raise InvalidInput(f"based_on names {request.memory_id}; a memory cannot rest on itself.")
    version = Version(title=title, content=content, source_refs=tuple(request.source_refs))
    with caller.tenant.write(caller.actor) as log:

        def write() -> Entry:
            _require_reusable(log, reused)
            previous = find_expected(log, request.memory_id, request.expected_version)
            return append_version(log, version, previous, _declared(log, request.based_on))

        entry = once(log, request, write)
        note = _staleness(log, entry) or _advice(old, version)
    return Corrected(
        memory_id=entry.header.subject,
        version=entry.header.version,
        superseded_version=request.expected_version,
        corrected_at=entry.header.at,
        entry_hash=entry.hash,
        changes=edits(old.content, content),
        affected_plans=affected_plans(caller, request.memory_id),
        note=note,
    )


def forget(caller: Caller, request: Forget) -> Forgotten:
    with caller.tenant.write(caller.actor) as log:

        def write() -> Entry:
            previous = find_expected(log, request.memory_id, request.expected_version)
            if previous.header.kind == "retirement":
                raise InvalidInput(
                    f"{request.memory_id} is already forgotten; `correct` would bring it back."
                )
            retirement = Version(title=read_body(previous, Version).title, reason=request.reason)
            return append_version(log, retirement, previous)

        entry = once(log, request, write)
    return Forgotten(
        memory_id=entry.header.subject,
        version=entry.header.version,
        superseded_version=request.expected_version,
        retired_at=entry.header.at,
        entry_hash=entry.hash,
        affected_plans=affected_plans(caller, request.memory_id),
    )


def _first_version(caller: Caller, request: Remember) -> tuple[Version, Entry | None]:
    """With the version whose text it copies, if any."""
    title, content, copied = request.title, request.content, None
    if request.copy_of is None and request.patch is not None:
        raise InvalidInput("patch needs copy_of, the memory to start from; or use correct.")
    if request.copy_of is not None and content is not None:
        raise InvalidInput("content and copy_of were both given; change a copy with patch.")
    if request.copy_of is None and not (title and content):
        raise _missing(*(name for name in ("title", "content") if getattr(request, name) is None))
    if content is None or names_a_schema(content):
        with caller.tenant.read() as log:
            if content is None:
                copied = _last_text(log, find_latest(log, request.copy_of or ""))
                original = read_body(copied, Version)
                content = patched(original.content, request.patch, as_copy=True)
                title = title or original.title
            check_content(log, content)
    sources = tuple(request.source_refs)
    return Version(title=title or "", content=content, source_refs=sources), copied


def _starting_point(log: Log, request: Correct) -> Entry:
    """The expected version. If it is no longer current, only a retry can still succeed."""
    latest = find_latest(log, request.memory_id)
    if request.idempotency_key and request.expected_version < latest.header.version:
        return log.version(request.memory_id, request.expected_version)
    if latest.header.version == request.expected_version:
        return latest
    return find_expected(log, request.memory_id, request.expected_version)


def _patched(text: Entry | None, request: Correct) -> str:
    if text is None or request.patch is None:
        raise _missing("content")
    return patched(read_body(text, Version).content, request.patch)


def _last_text(log: Log, entry: Entry) -> Entry:
    """A forgotten memory is patched or copied from the last text that it had."""
    if entry.header.kind == "retirement":
        return log.version(entry.header.subject, entry.header.version - 1)
    return entry


def _require_reusable(log: LogWriter, text: Entry | None) -> None:
    """A patch or a copy must not carry text past a revocation, or an erasure since it was read."""
    if text is not None:
        require_unrevoked(log, [text])
        read_body(log.entry(text.header.seq), Version)


def _declared(log: LogWriter, based_on: list[VersionRef] | None) -> list[Entry] | None:
    if based_on is None:
        return None
    basis = cited_entries(log, based_on)
    require_unrevoked(log, basis)
    latest = ((entry, find_latest(log, entry.header.subject)) for entry in basis)
    if moved := [
        Conflict.between(e.header.version, now) for e, now in latest if not is_live(e, now)
    ]:
        raise version_conflict(
            moved, "based_on takes current versions: read them, and derive again."
        )
    return basis


def _missing(*names: str) -> Exception:
    return refusal([{"field": n, "rule": "missing", "message": f"{n} is missing."} for n in names])


def append_version(
    log: LogWriter,
    version: Version,
    previous: Entry | None = None,
    basis: Sequence[Entry] | None = None,
) -> Entry:
    """With no `basis` given, new text keeps that of the text before it.

    Nothing is born revoked, so what a revocation reaches is settled when it is written.
    """
    kind: Kind = "memory" if version.reason is None else "retirement"
    if basis is None:
        basis = (
            direct_basis(log, _last_text(log, previous)) if previous and kind == "memory" else []
        )
    require_good_sources(log, version.source_refs)
    require_unrevoked(log, basis)
    deps = [entry.cited_as("basis") for entry in basis]
    if previous is None:
        return log.append(kind, new_id("mem"), 1, version, deps)
    header = previous.header
    deps.insert(0, previous.cited_as("supersedes"))
    return log.append(kind, header.subject, header.version + 1, version, deps)


def _staleness(log: Log, entry: Entry) -> str | None:
    is_derived = bool(entry.header.cites("basis"))
    return _STALE_BASIS if is_derived and graph.outdated_under(log, entry.header.seq) else None


def _advice(old: Version | None, new: Version) -> str | None:
    was_brief = old is not None and schema_of(old.content) in BRIEF_SCHEMAS
    if schema_of(new.content) in BRIEF_SCHEMAS:
        return _PREPARE_AGAIN if was_brief else None
    return _NOT_A_BRIEF if was_brief or resembles_a_brief(new.content) else None
