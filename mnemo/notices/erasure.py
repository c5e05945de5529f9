"""Drop the outbox's rows for those whom an erasure has taken out of every release."""

from mnemo.notices.messages import ALL
from mnemo.notices.recipients import recipients_in
from mnemo.planning.documents import released_programmes
from mnemo.store.log import Log
from mnemo.store.members import outbox


def drop_erased_recipients(log: Log) -> None:
    """Run in an erasure's transaction, once its bodies are deleted."""
    for brief in outbox.briefs_of(log.sql, log.tenant):
        unknown = {row.recipient for row in outbox.of_event(log.sql, log.tenant, brief)}
        for programme in released_programmes(log, brief):
            digests = {each.digest(brief) for each in recipients_in(programme)}
            if not (unknown := unknown - digests - {ALL}):
                break
        for digest in unknown:
            outbox.drop(log.sql, log.tenant, brief, digest)
