"""Writing a memory: its first version, a correction, or its retirement."""

from mnemo.common.content import looks_like_object, schema_of
from mnemo.common.secrets.redaction import without_secrets
from mnemo.common.validation import input_error, problem
from mnemo.core.arguments import MAX_SOURCES, VersionRef
from mnemo.core.caller import Caller
from mnemo.core.queries.restated import restates
from mnemo.core.queries.versions import find_expected, find_latest, last_text
from mnemo.core.tool import tool
from mnemo.core.writes.carried_sources import is_tainted
from mnemo.core.writes.changes.versions import NewVersion, ref_to
from mnemo.core.writes.edits.content import (
    check_content,
    copy,
    patched,
    rewritten,
    title_after,
    written,
)
from mnemo.core.writes.edits.erased_ids import require_fresh_ids
from mnemo.core.writes.edits.restore import check_replacement, version_to_restore
from mnemo.core.writes.redact import Redactor, note_of
from mnemo.core.writes.results import PREPARE_AGAIN, Proposed
from mnemo.core.writes.submit import Submission
from mnemo.errors import InvalidInput
from mnemo.ledger.entry import Entry
from mnemo.memories.erased_text import require_nothing_erased
from mnemo.memories.write_models import (
    EXAMPLE_BRIEF,
    Correct,
    Corrected,
    Forget,
    Forgotten,
    Remember,
    Remembered,
)
from mnemo.model.entries.memory import Version
from mnemo.model.entries.sources import each_once
from mnemo.model.event.resource import RESOURCE_SCHEMA
from mnemo.model.event.schemas import BRIEF_SCHEMAS, names_a_schema, resembles_a_brief
from mnemo.model.patch import Edit, edits
from mnemo.planning.check_plans import PlansChecked, affected_by
from mnemo.review.similar import advice_on, lookalikes
from mnemo.store.derived import graph
from mnemo.store.log import Log, read_body, read_version

_SAME_FACTS = "It says what the version before it said, so it outdates no released plan."
_NOT_A_BRIEF = (
    "This is now a plain note, which cannot be planned. To make it a workshop brief, correct it "
    'with one JSON object that has all the fields of one, including "schema".'
)
_STALE_BASIS = (
    "A fact that this was derived from has changed, so no decision can rest on it yet. Correct it "
    "with a current based_on."
)


@tool(
    "Remember a fact",
    role="contributor",
    idempotent=False,
    description="Store a new fact with its sources, as version 1 of a new memory. To change a "
    "fact that is already stored, use `correct`.\n\n"
    f"To plan a workshop, store its brief as the content, in exactly this form: {EXAMPLE_BRIEF}\n"
    "All ten fields are required; ask the organiser for any that you lack. `capacity` is the "
    "seats in the room, `start` and `end` bound the time available, and `transition_minutes` is "
    "the gap between two groups. Then call `prepare_workshop`. For a larger event, see "
    "`workshop_template`. For another run of an event, give `copy_of` and a `patch` of its days.",
)
def remember(caller: Caller, request: Remember) -> Remembered | Proposed:
    write = Submission(caller, "remember", request)
    request = write.request
    version, copied = _first_version(caller, request, write.redactor)
    change = NewVersion(version=version, based_on=_basis(request), text_from=ref_to(copied))

    def reply(entry: Entry) -> Remembered:
        note = _advice(None, version) or _staleness(caller, entry)
        affected = PlansChecked(plans=[], note="")
        if schema_of(version.content) in (*BRIEF_SCHEMAS, RESOURCE_SCHEMA):
            affected = affected_by(caller, entry.header.subject)
        similar = lookalikes(caller.tenant, entry, version)
        return Remembered(
            memory_id=entry.header.subject,
            version=entry.header.version,
            recorded_at=entry.header.at,
            entry_hash=entry.hash,
            similar=similar,
            affected_plans=affected.plans,
            note=note_of(note, advice_on(similar), affected.note),
        )

    return write.submit(change, reply)


@tool(
    "Correct a memory",
    role="contributor",
    description="Replace a memory's content with a new version; the old one stays in its "
    "history. Send the whole `content`, or for JSON a `patch` of what changes, or "
    "`restore_version` to undo. Give the source of the change; the text that stays keeps its own. "
    "Plans prepared from the old version can no longer be exported, so call `prepare_workshop` "
    "again. Also brings a forgotten memory back.",
)
def correct(caller: Caller, request: Correct) -> Corrected | Proposed:
    write = Submission(caller, "correct", request)
    request = write.request
    _require_one_edit(request)
    # Parsing comes before the lock. The version that it starts from is checked again under it.
    with caller.tenant.read() as snapshot:
        start = _starting_point(snapshot, request)
        old, earlier = read_version(start), last_text(snapshot, start)
        content, reused = _new_content(snapshot, start, request, write.redactor)
        check_replacement(snapshot, start, content, is_undo=bool(request.restore_version))
        require_fresh_ids(snapshot, earlier, content)
        mends = reused is None and is_tainted(snapshot, earlier)
    _require_few_new_sources(request.source_refs, read_version(earlier))
    model = reused or earlier
    inherited = write.redactor.text((read_version(model) if request.restore_version else old).title)
    title = request.title or title_after(inherited, read_version(model).content, content)
    if not title:
        raise InvalidInput(f"title is missing; that of {request.memory_id} has been erased.")
    if any(ref.memory_id == request.memory_id for ref in request.based_on or ()):
        raise InvalidInput(f"based_on names {request.memory_id}; a memory cannot rest on itself.")
    version = _version(request, title, content)
    with caller.tenant.read() as snapshot:
        require_nothing_erased(snapshot, earlier, version)
    change = NewVersion(
        version=version.following(read_version(model)).model_copy(
            update={"restores": request.restore_version}
        ),
        replaces=ref_to(start),
        based_on=_basis(request),
        text_from=ref_to(reused),
        stands_alone=mends,
    )

    def reply(entry: Entry) -> Corrected:
        affected = affected_by(caller, request.memory_id)
        is_same = not mends and restates(start, entry)
        advice = _staleness(caller, entry) or (_SAME_FACTS if is_same else _advice(old, version))
        return Corrected(
            memory_id=entry.header.subject,
            version=entry.header.version,
            superseded_version=request.expected_version,
            corrected_at=entry.header.at,
            entry_hash=entry.hash,
            changes=[] if is_same else _changes(old.content, content),
            affected_plans=affected.plans,
            note=note_of(advice, affected.note),
        )

    return write.submit(change, reply)


@tool(
    "Forget a memory",
    role="contributor",
    description="Retire a memory that no longer holds. It leaves recall, lists and plans. "
    "Nothing is erased: its history stays, and `correct` brings it back.",
)
def forget(caller: Caller, request: Forget) -> Forgotten | Proposed:
    write = Submission(caller, "forget", request)
    request = write.request
    with caller.tenant.read() as snapshot:
        start = _starting_point(snapshot, request)
    retirement = Version(
        title=write.redactor.text(read_body(start, Version).title), reason=request.reason
    )

    def reply(entry: Entry) -> Forgotten:
        affected = affected_by(caller, request.memory_id)
        return Forgotten(
            memory_id=entry.header.subject,
            version=entry.header.version,
            superseded_version=request.expected_version,
            retired_at=entry.header.at,
            entry_hash=entry.hash,
            affected_plans=affected.plans,
            note=note_of(affected.note),
        )

    return write.submit(NewVersion(version=retirement, replaces=ref_to(start)), reply)


def _first_version(
    caller: Caller, request: Remember, redactor: Redactor
) -> tuple[Version, Entry | None]:
    """Build version 1 of a memory. Also returns the version whose text it copies, if any."""
    title, content, copied = request.title, request.content, None
    if request.copy_of is None and request.patch is not None:
        raise InvalidInput("patch needs copy_of, the memory to start from; or use correct.")
    _require_one_edit(request)
    if request.copy_of is None and not (title and content):
        raise _missing_error(
            *(name for name in ("title", "content") if getattr(request, name) is None)
        )
    if request.copy_of is not None:
        with caller.tenant.read() as log:
            copied = last_text(log, find_latest(log, request.copy_of))
        original = read_body(copied, Version)
        content = redactor.text(copy(original.content, content, request.patch))
        title = title or title_after(redactor.text(original.title), original.content, content)
    if content and names_a_schema(content):
        content = written(content)
        with caller.tenant.read() as log:
            check_content(log, content)
    version = _version(request, title or "", content or "")
    return (version.following(original) if copied else version), copied


def _require_one_edit(request: Remember | Correct) -> None:
    ways = ("content", "patch", "restore_version")
    given = [name for name in ways if getattr(request, name, None) is not None]
    if len(given) > 1:
        raise InvalidInput(f"{given[0]} and {given[1]} were both given; send one of them.")


def _require_few_new_sources(sources: list[str], old: Version) -> None:
    if len(sources) <= MAX_SOURCES:
        return
    if len(each_once(sources).keys() - each_once(old.source_refs)) > MAX_SOURCES:
        expected = f"at most {MAX_SOURCES} sources, besides those that the memory has"
        raise input_error(
            [problem("source_refs", sources, "too_large", expected) | {"max": MAX_SOURCES}]
        )


def _version(request: Remember | Correct, title: str, content: str) -> Version:
    sources = tuple(request.source_refs)
    return Version(title=title, content=content, source_refs=sources, **request.traits())


def _basis(request: Remember | Correct) -> tuple[VersionRef, ...] | None:
    return None if request.based_on is None else tuple(request.based_on)


def _starting_point(log: Log, request: Correct | Forget) -> Entry:
    """The expected version. If it is no longer current, only a retry can still succeed."""
    latest = find_latest(log, request.memory_id)
    if request.idempotency_key and request.expected_version < latest.header.version:
        return log.version(request.memory_id, request.expected_version)
    if latest.header.version == request.expected_version:
        return latest
    return find_expected(log, request.memory_id, request.expected_version)


def _new_content(
    log: Log, start: Entry, request: Correct, redactor: Redactor
) -> tuple[str, Entry | None]:
    """A correction's content, and the stored version whose text it reuses, if any."""
    if request.restore_version:
        restored = version_to_restore(log, start, request.restore_version)
        return redactor.text(read_version(restored).content), restored
    earlier = last_text(log, start)
    if request.content:
        return rewritten(read_version(earlier).content, request.content), None
    if request.patch is None and request.links is None:
        raise _missing_error("content")
    return redactor.text(patched(read_body(earlier, Version).content, request.patch)), earlier


def _changes(old: str, new: str) -> list[Edit]:
    """The fields that differ. The old text is redacted: if upgraded or imported, it never was."""
    return edits(without_secrets(old), new) if looks_like_object(new) else []


def _missing_error(*names: str) -> Exception:
    return input_error(
        [{"field": n, "rule": "missing", "message": f"{n} is missing."} for n in names]
    )


def _staleness(caller: Caller, entry: Entry) -> str | None:
    if not entry.header.cites("basis"):
        return None
    with caller.tenant.read() as log:
        return _STALE_BASIS if graph.outdated_under(log, entry.header.seq) else None


def _advice(old: Version | None, new: Version) -> str | None:
    was_brief = old is not None and schema_of(old.content) in BRIEF_SCHEMAS
    if schema_of(new.content) in BRIEF_SCHEMAS:
        return PREPARE_AGAIN if was_brief else None
    return _NOT_A_BRIEF if was_brief or resembles_a_brief(new.content) else None
