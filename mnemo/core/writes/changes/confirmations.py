"""Another source for a current version."""

from typing import ClassVar

from mnemo.common.validation import Record
from mnemo.core.arguments import VersionRef
from mnemo.core.pending import PendingEntry
from mnemo.core.queries.basis import require_good_sources, require_unrevoked
from mnemo.core.queries.versions import (
    Conflict,
    find_expected,
    find_latest,
    is_live,
    version_conflict_error,
)
from mnemo.ledger.entry import CONFIRMATION_PREFIX, Entry
from mnemo.model.entries.memory import Confirmation
from mnemo.model.entries.roles import Role
from mnemo.store.derived import graph
from mnemo.store.log import Log
from mnemo.store.writer import new_id


class NewConfirmation(Record):
    needs: ClassVar[Role] = "contributor"

    confirmation: Confirmation
    confirms: VersionRef

    def draft(self, log: Log) -> PendingEntry:
        require_good_sources(log, self.confirmation.source_refs)
        version = _confirmable(log, self.confirms.memory_id, self.confirms.version)
        subject, deps = new_id(CONFIRMATION_PREFIX), [version.cited_as("confirms")]
        return PendingEntry("confirmation", subject, 1, self.confirmation, deps, target=version)


def _confirmable(log: Log, memory_id: str, expected_version: int) -> Entry:
    if expected_version <= find_latest(log, memory_id).header.version:
        require_unrevoked(log, [log.version(memory_id, expected_version)])
    version = find_expected(log, memory_id, expected_version)
    if not is_live(version, version):
        raise version_conflict_error(
            [Conflict.between(expected_version, version)],
            "It has no text to confirm; `correct` gives it one.",
        )
    if outdated := [log.entry(seq).header for seq in graph.outdated_under(log, version.header.seq)]:
        raise version_conflict_error(
            [Conflict.between(old.version, find_latest(log, old.subject)) for old in outdated],
            f"{memory_id} was derived from that: `correct` it with a current based_on instead.",
        )
    return version
