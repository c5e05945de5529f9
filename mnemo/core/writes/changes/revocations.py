"""Revoking a source, and undoing that. Each is one entry, however much it reaches."""

from typing import ClassVar

from pydantic import Field

from mnemo.common.validation import Record, quote, suggest
from mnemo.core.pending import PendingEntry
from mnemo.core.queries.basis import read_revocation, standing_revocations
from mnemo.core.writes.carried_sources import entries_citing
from mnemo.errors import NotFound
from mnemo.ledger.entry import REVOCATION_PREFIX, Dependency, Entry
from mnemo.model.entries.decisions import Revocation
from mnemo.model.entries.roles import Role
from mnemo.model.entries.sources import source_key
from mnemo.store.derived import graph
from mnemo.store.log import Log
from mnemo.store.writer import new_id


class NewRevocation(Record):
    needs: ClassVar[Role] = "curator"

    revocation: Revocation
    as_typed: str = Field(default="", exclude=True)
    """The source with any secret still in it, as an earlier program may have stored it."""

    def draft(self, log: Log) -> PendingEntry:
        source = self.revocation.source
        citing = entries_citing(log, self.as_typed or source)
        seq = graph.revocation_of(log, source)
        earlier = None if seq is None else log.entry(seq)
        # Two sources that were stored with their secrets can differ in nothing else.
        recorded = earlier if earlier and {*citing} <= {*earlier.header.cites("revokes")} else None
        labels = ((seq, log.label(seq)) for seq in citing)
        deps: list[Dependency] = [("revokes", seq, label[2]) for seq, label in labels if label]
        subject = new_id(REVOCATION_PREFIX)
        return PendingEntry("revocation", subject, 1, self.revocation, deps, recorded=recorded)


class NewReinstatement(Record):
    needs: ClassVar[Role] = "curator"

    reinstatement: Revocation
    """Its `source` may be the id of the revocation."""

    def draft(self, log: Log) -> PendingEntry:
        revocation = _standing_revocation(log, self.reinstatement.source)
        header, source = revocation.header, read_revocation(revocation).source
        undoing = Revocation(source=source, reason=self.reinstatement.reason)
        deps = [revocation.cited_as("supersedes")]
        return PendingEntry("reinstatement", header.subject, header.version + 1, undoing, deps)


def _standing_revocation(log: Log, wanted: str) -> Entry:
    standing = standing_revocations(log)
    sources = [read_revocation(entry).source for entry in standing]
    for entry, source in zip(standing, sources, strict=True):
        if source_key(wanted) in (source_key(source), entry.header.subject):
            return entry
    listed = ", ".join(map(quote, sources[-10:])) or "none"
    raise NotFound(
        f"{quote(wanted)} is not revoked{suggest(wanted, sources)}. Revoked sources: {listed}."
    )
