"""Backing a version with another source. It makes no new version, so prepared plans still hold."""

from typing import Literal

from pydantic import Field

from mnemo.core.arguments import ExpectedVersion, MemoryId, SourceRefs, VersionRef, Write
from mnemo.core.caller import Caller
from mnemo.core.queries.versions import find_latest
from mnemo.core.queries.views import shown_version
from mnemo.core.tool import tool
from mnemo.core.writes.changes import NewConfirmation
from mnemo.core.writes.results import Proposed, Written
from mnemo.core.writes.submit import Submission
from mnemo.errors import InvalidInput
from mnemo.ledger.entry import TOKENLESS_ACTORS, Entry
from mnemo.model.entries.ageing import Tier
from mnemo.model.entries.memory import Confirmation, Trust
from mnemo.store.log import read_version

_NOT_YET = (
    "It stays unverified until separate entries back it from two categories of source (the part "
    "before the colon)"
)
_PUT_ASIDE = "The pair is out of the review until either changes. Trust and age are as they were."


class Confirm(Write):
    memory_id: MemoryId
    expected_version: ExpectedVersion
    source_refs: SourceRefs
    distinct_from: MemoryId | None = Field(
        default=None,
        description="Only record that this other memory is no duplicate or contradiction of it.",
    )


class Confirmed(Written):
    memory_id: str
    version: int
    status: Literal["confirmed"] = "confirmed"
    confirmation_id: str
    confirmed_at: str
    entry_hash: str = Field(description="The version's, which has not changed.")
    trust: Trust
    tier: Tier
    confirmations: int
    note: str | None


@tool(
    "Confirm a memory",
    role="contributor",
    idempotent=False,
    description="Record that a memory still holds, with the source that just said so. It renews "
    "its freshness and makes no new version, so prepared plans can still be exported. A second "
    "category of source makes it `corroborated`. Reading a memory is not a source. If the fact "
    "has changed, use `correct`.",
)
def confirm(caller: Caller, request: Confirm) -> Confirmed | Proposed:
    return _confirm(caller, request, trusted=caller.role == "curator" and not request.distinct_from)


def trust(caller: Caller, request: Confirm) -> Confirmed | Proposed:
    """Confirm a version as the operator, which makes it trusted. No tool leads here."""
    return _confirm(caller, request, trusted=True)


def _confirm(caller: Caller, request: Confirm, *, trusted: bool) -> Confirmed | Proposed:
    write = Submission(caller, "confirm", request)
    request = write.request
    change = NewConfirmation(
        confirmation=Confirmation(source_refs=tuple(request.source_refs), trusted=trusted),
        confirms=VersionRef(memory_id=request.memory_id, version=request.expected_version),
        distinct_from=_other_version(caller, request),
    )

    def reply(entry: Entry) -> Confirmed:
        with caller.tenant.read() as log:
            version = log.version(request.memory_id, request.expected_version)
            now = shown_version(log, version, read_version(version), request.expected_version)
        by_others = "." if caller.actor in TOKENLESS_ACTORS else ", and from two different tokens."
        not_yet = _NOT_YET + by_others if now.trust == "unverified" else None
        return Confirmed(
            memory_id=request.memory_id,
            version=request.expected_version,
            confirmation_id=entry.header.subject,
            confirmed_at=entry.header.at,
            entry_hash=version.hash,
            trust=now.trust,
            tier=now.tier,
            confirmations=now.confirmations,
            note=_PUT_ASIDE if request.distinct_from else not_yet,
        )

    return write.submit(change, reply)


def _other_version(caller: Caller, request: Confirm) -> VersionRef | None:
    """Fix the version of `distinct_from` now, so that a later approval cannot cover a new text."""
    if request.distinct_from is None:
        return None
    if request.distinct_from == request.memory_id:
        raise InvalidInput("distinct_from is the memory itself; expected the other of the pair.")
    with caller.tenant.read() as log:
        header = find_latest(log, request.distinct_from).header
    return VersionRef(memory_id=header.subject, version=header.version)
