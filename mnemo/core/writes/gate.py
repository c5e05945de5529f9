"""The gate: the one check that stands between a basis and a decision."""

from collections.abc import Sequence

from mnemo import clock
from mnemo.core.arguments import VersionRef
from mnemo.core.queries.basis import (
    cited_entries,
    named_by_revocations,
    require_unrevoked,
    revoked_error,
    whole_basis,
)
from mnemo.core.queries.other_events import OtherEvents
from mnemo.core.queries.releases import Released, facts_of, programme_for
from mnemo.core.queries.versions import Conflict, find_latest, is_live, version_conflict_error
from mnemo.core.receipts.local import Receipt
from mnemo.errors import BookingConflict, VersionConflict
from mnemo.i18n.phrases import Phrasebook
from mnemo.ledger.entry import Entry
from mnemo.model.entries.release import BasisItem, Release
from mnemo.model.event.plan import FullPlan
from mnemo.planner.checker import check_bookings
from mnemo.store.log import Log
from mnemo.verify.chain import check_extends, check_in_place

_DERIVED_NAMED = 20
_PLAN_REFUSED = (
    "The plan rests on facts that have changed, so it was not exported. Call history to see what "
    "changed; if the workshop still stands, prepare its current version."
)
_DECISION_REFUSED = (
    "The decision rests on facts that have changed, so it was not recorded. Read them again, and "
    "decide again."
)


def admit(
    log: Log, receipt: Receipt | Sequence[VersionRef], latest: Released | None = None
) -> list[Entry]:
    """Return the entries of a basis if a decision may rest on it; otherwise raise.

    `receipt` is a prepared plan that is to follow the `latest` release, or the versions that any
    other decision names.

    Only the write lock makes the answer last, so `submit` asks under it and appends the decision in
    the same transaction, once the rules, which are the gate's last step, have allowed it. Asked of
    a snapshot, it is a forecast.
    """
    if not isinstance(receipt, Receipt):
        return _check_basis(log, cited_entries(log, receipt), _DECISION_REFUSED)
    check_extends(log, receipt.prepared_at)
    entries = _check_basis(
        log, [_entry_of(log, item) for item in receipt.draft.basis], _PLAN_REFUSED
    )
    now = clock.this_minute()
    if not (latest and latest.is_repeated_by(receipt.draft, now)):
        _require_same_starting_point(receipt, latest, now)
    _require_free(log, receipt.draft, now)
    return entries


def _entry_of(log: Log, item: BasisItem) -> Entry:
    entry = log.version(item.memory_id, item.version)
    if entry.hash != item.entry_hash:
        raise entry.broken_error("has been rewritten since the plan was prepared")
    return entry


def _check_basis(log: Log, basis: list[Entry], advice: str) -> list[Entry]:
    """Check that every version in the basis, at any depth, is intact, unrevoked and current."""
    everything = whole_basis(log, basis)
    for entry in everything:
        check_in_place(log, entry)
        for replaced in entry.header.cites("supersedes"):
            log.entry(replaced)  # reading an entry checks it
    _require_unrevoked(log, everything)
    _require_current(log, everything, advice)
    return basis


def _require_unrevoked(log: Log, versions: list[Entry]) -> None:
    for seq, named in named_by_revocations(log):
        if reached := [entry for entry in versions if entry.header.seq in named]:
            raise revoked_error(log, log.entry(seq), reached)
    # Check the index too: it detects a deleted revocation entry.
    require_unrevoked(log, versions)


def _require_current(log: Log, versions: list[Entry], advice: str) -> None:
    latest = ((entry, find_latest(log, entry.header.subject)) for entry in versions)
    changed = {entry.header.seq: (entry, now) for entry, now in latest if not is_live(entry, now)}
    if not changed:
        return
    derived = [
        entry.header.subject
        for entry in versions
        if entry.header.seq not in changed
        and not changed.keys().isdisjoint(entry.header.cites("basis"))
    ]
    if derived:
        named = ", ".join(derived[:_DERIVED_NAMED])
        advice += f" First `correct` what was derived from them, with a current based_on: {named}."
    conflicts = (Conflict.between(entry.header.version, now) for entry, now in changed.values())
    raise version_conflict_error(sorted(conflicts), advice)


def _require_same_starting_point(receipt: Receipt, latest: Released | None, now: int) -> None:
    """Refuse a plan that a release or an erasure has overtaken, or whose changes have begun."""
    if latest is not None and latest.decision_id != receipt.follows:
        raise VersionConflict(
            f"release {latest.release.release} of {receipt.draft.brief} ({latest.decision_id}) was "
            "exported after this plan was prepared. Prepare again to start from it.",
            conflicts=[],
            released=latest.decision_id,
        )
    has_ids = isinstance(receipt.draft.plan, FullPlan)
    if has_ids and latest is not None and latest.entry.header.seq > receipt.prepared_at.size:
        # The plan may have copied, from that release, an id that has since been erased.
        raise VersionConflict(
            f"an erasure has changed release {latest.release.release} of {receipt.draft.brief} "
            "since this plan was prepared. Prepare again.",
            conflicts=[],
            released=latest.decision_id,
        )
    if receipt.first_move is not None and now > receipt.first_move[1]:
        raise VersionConflict(
            f"session {receipt.first_move[0]}, which this plan sets or changes, has begun or "
            "ended since it was prepared. Prepare again.",
            conflicts=[],
            begun=receipt.first_move[0],
        )


def _require_free(log: Log, draft: Release, now: int) -> None:
    """Refuse a plan that needs what another event has booked, or another memory says is away."""
    if not isinstance(draft.plan, FullPlan):
        return
    facts = OtherEvents(log).added_to(facts_of(log, draft), draft.brief)
    for clash in check_bookings(facts, draft.plan, now):
        figures = dict(clash.figures)
        link = facts.brief.resources[clash.resource] if clash.resource else facts.brief.roster
        [reason] = programme_for(log, facts, None, Phrasebook("en")).reasons([clash])
        raise BookingConflict(
            f"{reason} Prepare again to plan around {figures['by']}.",
            resource=link if isinstance(link, str) else clash.resource,
            booked_by=figures["by"],
            start=facts.local(int(figures["from_at"])),
            end=facts.local(int(figures["until_at"])),
        )
