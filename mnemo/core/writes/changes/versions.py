"""A memory's first version, a correction, or its retirement."""

from collections.abc import Sequence
from typing import ClassVar

from pydantic import Field

from mnemo.common.validation import Record
from mnemo.core.arguments import VersionRef
from mnemo.core.pending import PendingEntry
from mnemo.core.queries.basis import (
    cited_entries,
    direct_basis,
    require_good_sources,
    require_unrevoked,
    revoked_error,
)
from mnemo.core.queries.named_links import require_live_ends
from mnemo.core.queries.versions import (
    Conflict,
    find_expected,
    find_latest,
    is_live,
    last_text,
    version_conflict_error,
)
from mnemo.core.writes.carried_sources import carried_on
from mnemo.core.writes.edits.attached_file import with_its_file
from mnemo.errors import InvalidInput
from mnemo.ledger.entry import MEMORY_PREFIX, Entry, Kind
from mnemo.model.entries.memory import Version
from mnemo.model.entries.roles import Role
from mnemo.store.derived import graph
from mnemo.store.log import Log, read_body
from mnemo.store.writer import new_id


class NewVersion(Record):
    """`version` is whole, traits included. With no `based_on`, the basis stays with the text."""

    needs: ClassVar[Role] = "contributor"

    version: Version
    replaces: VersionRef | None = None
    based_on: tuple[VersionRef, ...] | None = None
    text_from: VersionRef | None = None
    """The version that it was patched, copied or restored from."""
    also_from: VersionRef | None = None
    """A version of another memory that it takes in, as a brief does its linked roster."""
    stands_alone: bool = False
    """Its own sources give all of its text, so it carries no other."""
    relies_on: VersionRef | None = Field(default=None, exclude_if=lambda ref: ref is None)
    """A version of another memory that must still be current, and that does not become a basis."""

    def draft(self, log: Log) -> PendingEntry:
        if self.relies_on:
            declared_basis(log, [self.relies_on], "This change relies on that version.")
        for source in filter(None, (self.text_from, self.also_from)):
            require_reusable(log, log.version(source.memory_id, source.version))
        old = self.replaces
        previous = find_expected(log, old.memory_id, old.version) if old else None
        if previous and previous.header.kind == "retirement" and self.version.reason:
            raise InvalidInput(
                f"{previous.header.subject} is already forgotten; `correct` would bring it back."
            )
        earlier = self._earlier_texts(log, previous)
        version = with_its_file(self._with_its_sources(log, previous), earlier)
        if version.links:
            require_live_ends(log, old.memory_id if old else None, version, earlier)
        basis = declared_basis(log, self.based_on)
        if basis is None and previous and version.restores:
            basis = direct_basis(log, log.version(previous.header.subject, version.restores))
        return pending_version(log, version, previous, basis)

    def _earlier_texts(self, log: Log, previous: Entry | None) -> list[Entry]:
        earlier = [last_text(log, previous)] if previous else []
        if source := self.text_from:
            earlier.append(log.version(source.memory_id, source.version))
        return earlier

    def _with_its_sources(self, log: Log, previous: Entry | None) -> Version:
        if source := self.text_from:
            origin = log.version(source.memory_id, source.version)
        elif previous and self.version.reason is None:
            origin = last_text(log, previous)
        else:
            return self.version
        if self.stands_alone:
            return self.version.model_copy(update={"carried": 0})
        other = self.also_from
        taken_in = log.version(other.memory_id, other.version) if other else None
        version = carried_on(log, self.version, origin, taken_in, is_patch=source is not None)
        for kept in version.carried_sources:
            if (seq := graph.revocation_of(log, kept)) is not None:
                raise revoked_error(log, log.entry(seq), [origin])
        return version


def pending_version(
    log: Log, version: Version, previous: Entry | None, basis: Sequence[Entry] | None
) -> PendingEntry:
    """Build the entry for a new version. Reject revoked sources and basis.

    No version starts out revoked, so what a revocation reaches is settled when it is written.
    """
    kind: Kind = "memory" if version.reason is None else "retirement"
    if basis is None:
        basis = direct_basis(log, last_text(log, previous)) if previous and kind == "memory" else []
    require_good_sources(log, version.source_refs)
    require_unrevoked(log, basis)
    deps = [entry.cited_as("basis") for entry in basis]
    if previous is None:
        return PendingEntry(kind, new_id(MEMORY_PREFIX), 1, version, deps, basis)
    header = previous.header
    deps.insert(0, previous.cited_as("supersedes"))
    return PendingEntry(kind, header.subject, header.version + 1, version, deps, basis, previous)


def require_reusable(log: Log, text: Entry | None) -> None:
    """Refuse to patch or copy a text that is revoked, or was erased since it was read."""
    if text is not None:
        require_unrevoked(log, [text])
        read_body(log.entry(text.header.seq), Version)


def declared_basis(
    log: Log,
    based_on: Sequence[VersionRef] | None,
    advice: str = "based_on takes current versions: read them, and derive again.",
) -> list[Entry] | None:
    if based_on is None:
        return None
    basis = cited_entries(log, based_on)
    require_unrevoked(log, basis)
    latest = ((entry, find_latest(log, entry.header.subject)) for entry in basis)
    if moved := [
        Conflict.between(e.header.version, now) for e, now in latest if not is_live(e, now)
    ]:
        raise version_conflict_error(moved, advice)
    return basis


def ref_to(entry: Entry | None) -> VersionRef | None:
    return entry and VersionRef(memory_id=entry.header.subject, version=entry.header.version)
