"""Writing a memory: its first version, a correction, or its retirement."""

from typing import Literal

from pydantic import Field

from mnemo.errors import InvalidInput
from mnemo.ledger.entry import Entry, Kind
from mnemo.records.brief import (
    BRIEF_SCHEMA,
    is_meant_as_brief,
    is_part_of_a_brief,
    parse_brief,
    resembles_a_brief,
)
from mnemo.records.content import schema_of
from mnemo.records.memory import Version
from mnemo.records.validation import Record
from mnemo.service.arguments import (
    Content,
    ExpectedVersion,
    MemoryId,
    Sentence,
    SourceRefs,
    Title,
    Write,
)
from mnemo.service.caller import Caller
from mnemo.service.idempotency import once
from mnemo.service.lookup import find_expected
from mnemo.store.log import read_body
from mnemo.store.writer import LogWriter, new_id

_PREPARE_AGAIN = "Plans prepared from earlier versions can no longer be exported; prepare again."
_NOT_A_BRIEF = (
    "This is now a plain note, which cannot be planned. To make it a workshop brief, correct it "
    f'with one JSON object that has all ten fields, including "schema": "{BRIEF_SCHEMA}".'
)


class Remember(Write):
    title: Title = Field(description="A short name for the fact.")
    content: Content = Field(description="The fact as text, or a workshop brief as JSON.")
    source_refs: SourceRefs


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
    content: Content = Field(
        description="The whole new text. For a brief, its JSON with all ten fields."
    )
    source_refs: SourceRefs
    title: Title | None = Field(
        default=None,
        description="The memory's new title, if any. A plan prints the title in its brief.",
    )


class Corrected(Record):
    memory_id: str
    version: int
    superseded_version: int
    status: Literal["corrected"] = "corrected"
    corrected_at: str
    entry_hash: str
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


def remember(caller: Caller, request: Remember) -> Remembered:
    version = checked_version(request.title, request.content, request.source_refs)
    with caller.tenant.write(caller.actor) as log:
        entry = once(log, request, lambda: append_version(log, version))
    return Remembered(
        memory_id=entry.header.subject,
        version=entry.header.version,
        recorded_at=entry.header.at,
        entry_hash=entry.hash,
        note=_advice(None, version),
    )


def correct(caller: Caller, request: Correct) -> Corrected:
    version = checked_version(request.title or "", request.content, request.source_refs)
    with caller.tenant.write(caller.actor) as log:

        def write() -> Entry:
            previous = find_expected(log, request.memory_id, request.expected_version)
            old = read_body(previous, Version)
            if schema_of(old.content) == BRIEF_SCHEMA and is_part_of_a_brief(version.content):
                parse_brief(version.content)  # refuses it, naming the fields that it would lose
            title = version.title or old.title
            return append_version(log, version.model_copy(update={"title": title}), previous)

        entry = once(log, request, write)
        replaced = log.version(request.memory_id, request.expected_version)
    return Corrected(
        memory_id=entry.header.subject,
        version=entry.header.version,
        superseded_version=request.expected_version,
        corrected_at=entry.header.at,
        entry_hash=entry.hash,
        note=_advice(read_body(replaced, Version), version),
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
    )


def checked_version(title: str, content: str, source_refs: list[str]) -> Version:
    """Content that names one of Mnemo's schemas must be valid by it."""
    if is_meant_as_brief(content):
        parse_brief(content)
    return Version(title=title, content=content, source_refs=tuple(source_refs))


def append_version(log: LogWriter, version: Version, previous: Entry | None = None) -> Entry:
    kind: Kind = "memory" if version.reason is None else "retirement"
    if previous is None:
        return log.append(kind, new_id("mem"), 1, version)
    header = previous.header
    deps = [previous.cited_as("supersedes")]
    return log.append(kind, header.subject, header.version + 1, version, deps)


def _advice(old: Version | None, new: Version) -> str | None:
    was_brief = old is not None and schema_of(old.content) == BRIEF_SCHEMA
    if schema_of(new.content) == BRIEF_SCHEMA:
        return _PREPARE_AGAIN if was_brief else None
    return _NOT_A_BRIEF if was_brief or resembles_a_brief(new.content) else None
