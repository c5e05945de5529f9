"""Confirmations as `history` and `impact` list them."""

from typing import Literal

from pydantic import Field

from mnemo.common.validation import Record
from mnemo.ledger.entry import Entry
from mnemo.model.entries.memory import Confirmation
from mnemo.store.derived import backing, graph
from mnemo.store.log import Log, read_body
from mnemo.store.members import actors

_LISTED_FOR_A_VERSION = 10
_SOURCES_SHOWN = 5
_MAX_SOURCE = 200


class ConfirmationShown(Record):
    confirmation_id: str
    memory_id: str
    version: int
    status: Literal["standing", "revoked", "erased"]
    source_refs: list[str] = Field(description="The first five.")
    trusted: bool
    actor: str
    written_by: str = Field(default="", description="The actor's name.")
    confirmed_at: str
    distinct_from: str | None = Field(default=None, description="Set if it only put a pair aside.")


def latest_confirmations(log: Log, version: Entry) -> list[ConfirmationShown]:
    latest = backing.confirmations_of(log, version.header.seq)[-_LISTED_FOR_A_VERSION:]
    return [confirmation_shown(log, seq) for seq in latest]


def confirmation_shown(log: Log, seq: int) -> ConfirmationShown:
    entry = log.entry(seq)
    header, first = entry.header, log.first_record(entry)
    version = log.entry(header.cites("confirms")[0]).header
    body = Confirmation(source_refs=()) if entry.erased else read_body(entry, Confirmation)
    others = (log.entry(seq).header.subject for seq in header.cites("distinct"))
    is_revoked = graph.revocation_reaching(log, seq) is not None
    return ConfirmationShown(
        confirmation_id=header.subject,
        memory_id=version.subject,
        version=version.version,
        status="erased" if entry.erased else "revoked" if is_revoked else "standing",
        source_refs=[source[:_MAX_SOURCE] for source in body.source_refs[:_SOURCES_SHOWN]],
        trusted=body.trusted,
        actor=first.actor,
        written_by=actors.name_of(log, first.actor),
        confirmed_at=first.at,
        distinct_from=next(others, None),
    )
