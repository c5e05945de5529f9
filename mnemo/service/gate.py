"""The gate: the one check that stands between a basis and a decision."""

from mnemo.errors import BookingConflict, VersionConflict
from mnemo.ledger.entry import Entry
from mnemo.records.clock import local_time
from mnemo.records.full_plan import FullPlan
from mnemo.records.plan import BasisItem, Release
from mnemo.service.lookup import Conflict, find_latest, version_conflict
from mnemo.service.receipts import Receipt
from mnemo.service.releases import Released, held_by_others, title_of
from mnemo.store import clock
from mnemo.store.writer import LogWriter
from mnemo.verify.chain import check_extends, check_in_place


def admit(log: LogWriter, receipt: Receipt, latest: Released | None) -> list[Entry]:
    """Return the entries of the receipt's basis, if its plan may follow the `latest` release.

    It takes a `LogWriter` because only the write lock makes the answer last: append the decision
    to the same one, and nothing can come between the check and the decision.
    """
    check_extends(log, receipt.prepared_at)
    entries = [_entry_of(log, item) for item in receipt.draft.basis]
    _require_current(log, entries)
    if isinstance(receipt.draft.plan, FullPlan):
        if not (latest and latest.release.is_same_as(receipt.draft)):
            _require_same_starting_point(receipt, latest)
        _require_free(log, receipt.draft, receipt.draft.plan.timezone)
    return entries


def _entry_of(log: LogWriter, item: BasisItem) -> Entry:
    entry = log.version(item.memory_id, item.version)
    if entry.hash != item.entry_hash:
        raise entry.broken("has been rewritten since the plan was prepared")
    return entry


def _require_current(log: LogWriter, basis: list[Entry]) -> None:
    """Every version in the basis, and in theirs at any depth, is intact and is the latest."""
    conflicts = []
    waiting, seen = list(basis), {entry.header.seq for entry in basis}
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


def _require_same_starting_point(receipt: Receipt, latest: Released | None) -> None:
    """A repair is only right for the release that it repairs, and until what it moves begins."""
    if latest is not None and latest.decision_id != receipt.follows:
        raise VersionConflict(
            f"release {latest.release.release} of {receipt.draft.brief} ({latest.decision_id}) was "
            "exported after this plan was prepared. Prepare again to start from it.",
            conflicts=[],
            released=latest.decision_id,
        )
    if receipt.first_move is not None and clock.this_minute() > receipt.first_move[1]:
        raise VersionConflict(
            f"session {receipt.first_move[0]}, which this plan changes, has begun since it was "
            "prepared. Prepare again.",
            conflicts=[],
            begun=receipt.first_move[0],
        )


def _require_free(log: LogWriter, draft: Release, zone: str) -> None:
    for booking, holder in held_by_others(log, draft.brief, draft.bookings):
        start, end = (local_time(minute, zone) for minute in (booking.starts, booking.ends))
        raise BookingConflict(
            f"{title_of(log, booking.resource)} ({booking.resource}) is booked from {start} to "
            f"{end} by {title_of(log, holder)} ({holder}). Prepare again to plan around it.",
            resource=booking.resource,
            booked_by=holder,
            start=start,
            end=end,
        )
