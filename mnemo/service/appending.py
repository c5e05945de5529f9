"""Adding a version to a log whose write lock is held."""

from collections.abc import Sequence

from mnemo.ledger.entry import Entry, Kind
from mnemo.records.memory import Version
from mnemo.service.arguments import (
    VersionRef,
)
from mnemo.service.basis import cited_entries, direct_basis, require_good_sources, require_unrevoked
from mnemo.service.lookup import Conflict, find_latest, is_live, version_conflict
from mnemo.store.log import Log, read_body, read_version
from mnemo.store.writer import LogWriter, new_id


def append_version(
    log: LogWriter,
    version: Version,
    previous: Entry | None = None,
    basis: Sequence[Entry] | None = None,
) -> Entry:
    """New text keeps the basis and the traits of the text before it, unless it is given others.

    Nothing is born revoked, so what a revocation reaches is settled when it is written.
    """
    kind: Kind = "memory" if version.reason is None else "retirement"
    earlier = last_text(log, previous) if previous and kind == "memory" else None
    if earlier is not None:
        version = version.following(read_version(earlier))
    if basis is None:
        basis = direct_basis(log, earlier) if earlier else []
    require_good_sources(log, version.source_refs)
    require_unrevoked(log, basis)
    deps = [entry.cited_as("basis") for entry in basis]
    if previous is None:
        return log.append(kind, new_id("mem"), 1, version, deps)
    header = previous.header
    deps.insert(0, previous.cited_as("supersedes"))
    return log.append(kind, header.subject, header.version + 1, version, deps)


def last_text(log: Log, entry: Entry) -> Entry:
    """A forgotten memory is patched or copied from the last text that it had."""
    if entry.header.kind == "retirement":
        return log.version(entry.header.subject, entry.header.version - 1)
    return entry


def require_reusable(log: LogWriter, text: Entry | None) -> None:
    """A patch or a copy must not carry text past a revocation, or an erasure since it was read."""
    if text is not None:
        require_unrevoked(log, [text])
        read_body(log.entry(text.header.seq), Version)


def declared_basis(log: LogWriter, based_on: list[VersionRef] | None) -> list[Entry] | None:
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
