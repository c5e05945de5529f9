"""Adding a version to a log whose write lock is held, for programs that fill a store themselves.

It is kept for them alone, and checks no role or rule. Mnemo's own writes go through `submitting`.
"""

from collections.abc import Sequence

from mnemo.ledger.entry import Entry
from mnemo.records.memory import Version
from mnemo.service.changes.versions import declared_basis, draft_version, require_reusable
from mnemo.service.lookup import last_text
from mnemo.store.log import read_version
from mnemo.store.writer import LogWriter

__all__ = ["append_version", "declared_basis", "last_text", "require_reusable"]


def append_version(
    log: LogWriter,
    version: Version,
    previous: Entry | None = None,
    basis: Sequence[Entry] | None = None,
) -> Entry:
    """New text keeps the basis and the traits of the text before it, unless it is given others."""
    if previous and version.reason is None:
        version = version.following(read_version(last_text(log, previous)))
    return draft_version(log, version, previous, basis).append_to(log)
