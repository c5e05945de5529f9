"""Place, release and look up legal holds.

Holds are read from headers, so neither editing a table nor erasing a reason can lift one.
"""

from typing import NamedTuple

from mnemo.common.secrets.redaction import without_secrets
from mnemo.common.validation import Input, quote
from mnemo.core.arguments import Sentence
from mnemo.core.caller import OPERATOR
from mnemo.core.queries.basis import whole_basis
from mnemo.core.writes.proposals import outcome_of
from mnemo.errors import InvalidInput, NotFound
from mnemo.ledger.entry import DECISION_KINDS, HOLD_PREFIX, MEMORY_KINDS, Entry, Header
from mnemo.model.entries.custody import Hold
from mnemo.store.log import Log, read_body
from mnemo.store.tenant import Tenant
from mnemo.store.writer import new_id

_PROPOSAL_KINDS = ("proposal", "review")


class ActiveHold(NamedTuple):
    hold_id: str
    subject: str
    since: str
    reason: str


class _Reason(Input):
    reason: Sentence


def checked_reason(reason: str | None) -> str:
    return without_secrets(_Reason.parse({"reason": reason}).reason)


def find_subject(log: Log, subject: str) -> Entry:
    """The latest version of a memory, a decision or a proposal."""
    entry = log.latest(subject) if subject.isascii() else None
    if entry is None or entry.header.kind not in (*MEMORY_KINDS, *DECISION_KINDS, *_PROPOSAL_KINDS):
        raise NotFound(
            f"there is no memory or decision {quote(subject)} in tenant {quote(log.tenant)}; find "
            "its id with recall or list_memories."
        )
    return entry


def place(tenant: Tenant, subject: str, reason: str | None) -> ActiveHold:
    """Hold every version of a memory, later ones included, or a decision with its whole basis."""
    hold = Hold(reason=checked_reason(reason))
    with tenant.write(OPERATOR) as log:
        held = find_subject(log, subject)
        if held.erased:
            raise InvalidInput(f"{subject} has been erased, so there is nothing to hold.")
        entry = log.append("hold", new_id(HOLD_PREFIX), 1, hold, [held.cited_as("holds")])
        return _described(log, entry)


def release(tenant: Tenant, wanted: str, reason: str | None = None) -> ActiveHold:
    """Release a hold. `wanted` is its id, or the id of a subject that has only one hold."""
    lifting = Hold(reason="" if reason is None else checked_reason(reason))
    with tenant.write(OPERATOR) as log:
        found = [hold for hold in standing(log) if wanted in (hold.hold_id, hold.subject)]
        if not found:
            raise NotFound(f"no hold stands on {quote(wanted)}; `mnemo store hold` lists them.")
        if len(found) > 1:
            listed = ", ".join(f"{hold.hold_id} ({quote(hold.reason)})" for hold in found)
            raise InvalidInput(f"{wanted} has {len(found)} holds; release one by its id: {listed}.")
        [hold] = found
        placed = log.version(hold.hold_id, 1)
        log.append("hold_release", hold.hold_id, 2, lifting, [placed.cited_as("supersedes")])
    return hold


def standing(log: Log) -> list[ActiveHold]:
    """List the holds that have not been released."""
    latest = log.latest_of_each(HOLD_PREFIX)
    return [_described(log, entry) for entry in latest if entry.header.kind == "hold"]


def covering(log: Log, entries: list[Entry]) -> list[tuple[ActiveHold, str]]:
    """Each hold that covers one of these entries, with the id of what it covers."""
    covered = [header for entry in entries for header in (owner(log, entry), entry.header)]
    found = []
    for hold in standing(log):
        held = find_subject(log, hold.subject)
        basis = whole_basis(log, [held]) if held.header.kind in DECISION_KINDS else []
        positions = {entry.header.seq for entry in basis}
        found += [
            (hold, h.subject) for h in covered if h.subject == hold.subject or h.seq in positions
        ]
    return list(dict.fromkeys(found))


def owner(log: Log, entry: Entry) -> Header:
    """Return the header of the entry that this one is held or kept with.

    That is a confirmation's version, a proposal's outcome, or else the entry itself.
    """
    if entry.header.kind in _PROPOSAL_KINDS:
        entry = outcome_of(log, log.version(entry.header.subject, 1)) or entry
    return next(map(log.entry, entry.header.cites("confirms")), entry).header


def _described(log: Log, entry: Entry) -> ActiveHold:
    header = entry.header
    [held] = header.cites("holds")
    reason = "[erased]" if entry.erased else read_body(entry, Hold).reason
    return ActiveHold(header.subject, log.entry(held).header.subject, header.at, reason)
