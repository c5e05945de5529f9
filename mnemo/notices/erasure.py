"""Drop the outbox's rows for those whom an erasure has taken out of every release."""

from collections.abc import Iterator
from contextlib import suppress

from mnemo.core.queries.releases import Released
from mnemo.errors import NotFound
from mnemo.i18n.phrases import Phrasebook
from mnemo.notices.messages import ALL
from mnemo.notices.recipients import recipients_in
from mnemo.planning.documents import document_of
from mnemo.store.derived import catalog
from mnemo.store.log import Log
from mnemo.store.members import outbox


def drop_erased_recipients(log: Log) -> None:
    """Run in an erasure's transaction, once its bodies are deleted."""
    for brief in outbox.briefs_of(log.sql, log.tenant):
        unknown = {row.recipient for row in outbox.of_event(log.sql, log.tenant, brief)}
        for digests in _digests_by_release(log, brief):
            if not (unknown := unknown - digests - {ALL}):
                break
        for digest in unknown:
            outbox.drop(log.sql, log.tenant, brief, digest)


def _digests_by_release(log: Log, brief: str) -> Iterator[set[str]]:
    entry = catalog.latest_release(log, brief)
    while released := entry and Released.at_or_before(log, entry):
        with suppress(NotFound):
            programme = document_of(log, released.release, Phrasebook("en")).programme
            yield {each.digest(brief) for each in recipients_in(programme)}
        entry = log.entry(released.predecessor_seq) if released.predecessor_seq else None
