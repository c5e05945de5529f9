"""Another source for a current version, or word that two versions are about different things."""

from typing import ClassVar

from pydantic import Field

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
    distinct_from: VersionRef | None = Field(default=None, exclude_if=lambda ref: ref is None)

    def draft(self, log: Log) -> PendingEntry:
        require_good_sources(log, self.confirmation.source_refs)
        version = _live(log, self.confirms)
        subject, deps = new_id(CONFIRMATION_PREFIX), [version.cited_as("confirms")]
        if self.distinct_from:
            deps.append(_live(log, self.distinct_from).cited_as("distinct"))
        else:
            _require_current_basis(log, version)
        return PendingEntry("confirmation", subject, 1, self.confirmation, deps, target=version)


def _live(log: Log, ref: VersionRef) -> Entry:
    memory_id, expected_version = ref.memory_id, ref.version
    if expected_version <= find_latest(log, memory_id).header.version:
        require_unrevoked(log, [log.version(memory_id, expected_version)])
    version = find_expected(log, memory_id, expected_version)
    if not is_live(version, version):
        raise version_conflict_error(
            [Conflict.between(expected_version, version)],
            "It has no text to confirm; `correct` gives it one.",
        )
    return version


def _require_current_basis(log: Log, version: Entry) -> None:
    memory_id = version.header.subject
    if outdated := [log.entry(seq).header for seq in graph.outdated_under(log, version.header.seq)]:
        raise version_conflict_error(
            [Conflict.between(old.version, find_latest(log, old.subject)) for old in outdated],
            f"{memory_id} was derived from that: `correct` it with a current based_on instead.",
        )
