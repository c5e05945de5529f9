"""Finding the version that a caller means."""

from typing import NamedTuple

from mnemo.common.validation import quote
from mnemo.errors import NotFound, VersionConflict
from mnemo.ledger.entry import Entry
from mnemo.store.log import Log
from mnemo.verify.chain import check_in_place, latest_version


class Conflict(NamedTuple):
    memory_id: str
    expected_version: int
    current_version: int
    retired: bool

    @classmethod
    def between(cls, expected_version: int, latest: Entry) -> "Conflict":
        header = latest.header
        return cls(header.subject, expected_version, header.version, header.kind == "retirement")

    def __str__(self) -> str:
        if self.expected_version == self.current_version and not self.retired:
            return f"version {self.expected_version} of {self.memory_id} has been erased"
        if self.expected_version == self.current_version:
            return f"{self.memory_id} was forgotten at version {self.current_version}"
        now = "was forgotten at" if self.retired else "is at"
        return (
            f"{self.memory_id} {now} version {self.current_version}, not the expected version "
            f"{self.expected_version}"
        )


def is_live(entry: Entry, latest: Entry) -> bool:
    """Whether a version is its memory's text today, and so may be relied on."""
    return entry.hash == latest.hash and entry.header.kind == "memory" and not entry.erased


def version_conflict_error(
    conflicts: list[Conflict], advice: str, **details: object
) -> VersionConflict:
    return VersionConflict(
        f"{'; '.join(map(str, conflicts))}. {advice}",
        conflicts=[conflict._asdict() for conflict in conflicts],
        **details,
    )


def find_latest(log: Log, memory_id: str) -> Entry:
    entry = latest_version(log, memory_id)
    if entry is None:
        raise NotFound(
            f"there is no memory {quote(memory_id)}; find its id with recall or list_memories."
        )
    return entry


def find_latest_since(log: Log, memory_id: str, version: int | None) -> Entry:
    """The latest version, provided that the memory has got as far as the one asked for."""
    entry = find_latest(log, memory_id)
    if version is not None and version > (last := entry.header.version):
        raise NotFound(f"{memory_id} has no version {version}; its last is {last}.")
    return entry


def find_expected(log: Log, memory_id: str, expected_version: int) -> Entry:
    """The latest version, provided that it is intact and is the one that the caller last read."""
    entry = find_latest(log, memory_id)
    if entry.header.version != expected_version:
        conflicts = [Conflict.between(expected_version, entry)]
        if log.erasure_of(log.position(memory_id, expected_version) or 0):
            advice = "That version was erased: drop any copy of it, and start from get_memory."
            raise version_conflict_error(conflicts, advice, erased=True)
        raise version_conflict_error(
            conflicts, "Read it with get_memory, take the change into account, and try again."
        )
    check_in_place(log, entry)
    return entry


def last_text(log: Log, entry: Entry) -> Entry:
    """The version to patch or copy from: for a forgotten memory, the last that had a text."""
    if entry.header.kind == "retirement":
        return log.version(entry.header.subject, entry.header.version - 1)
    return entry
