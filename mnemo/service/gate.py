"""The gate: the one check that stands between a basis and a decision."""

from collections.abc import Sequence

from mnemo.ledger.entry import Entry
from mnemo.records.plan import BasisItem
from mnemo.service.lookup import Conflict, find_latest, version_conflict
from mnemo.store.log import Tip
from mnemo.store.writer import LogWriter
from mnemo.verify.chain import check_extends, check_in_place


def admit(log: LogWriter, basis: Sequence[BasisItem], prepared_at: Tip) -> list[Entry]:
    """Return the entries of `basis` if they, and all that they rest on, are current and intact.

    It takes a `LogWriter` because only the write lock makes the answer last: append the decision
    to the same one, and no correction can come between the check and the decision.
    """
    check_extends(log, prepared_at)
    entries = [_entry_of(log, item) for item in basis]
    conflicts = []
    waiting, seen = list(entries), {entry.header.seq for entry in entries}
    while waiting:
        entry = waiting.pop()
        check_in_place(log, entry)
        latest = find_latest(log, entry.header.subject)
        if latest.hash != entry.hash:
            conflicts.append(Conflict.between(entry.header.version, latest))
        for relation, seq, _ in entry.header.deps:
            # Reading an entry checks it, so the version that this one replaced is checked too.
            cited = log.entry(seq)
            if relation == "basis" and seq not in seen:
                seen.add(seq)
                waiting.append(cited)
    if conflicts:
        raise version_conflict(
            sorted(conflicts),
            "The plan rests on facts that have changed, so it was not exported. Call history to "
            "see what changed; if the workshop still stands, prepare its current version.",
        )
    return entries


def _entry_of(log: LogWriter, item: BasisItem) -> Entry:
    entry = log.version(item.memory_id, item.version)
    if entry.hash != item.entry_hash:
        raise entry.broken("has been rewritten since the plan was prepared")
    return entry
