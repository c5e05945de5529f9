"""How released plans would stand if a pending change were made. Nothing is written."""

from mnemo import clock
from mnemo.core.writes.changes import PendingEntry
from mnemo.i18n.phrases import Phrasebook
from mnemo.ledger.entry import MEMORY_KINDS
from mnemo.model.entries.decisions import Revocation
from mnemo.planning.forecast import as_entry, plans_changed_by
from mnemo.planning.standings import PlanStanding, latest_releases_among, standings
from mnemo.store.derived import graph
from mnemo.store.log import Log


def plans_after(log: Log, pending: PendingEntry, say: Phrasebook) -> list[PlanStanding]:
    """The plans that it would change. One that is already broken is listed only for a new fault."""
    if isinstance(pending.body, Revocation) and pending.kind == "revocation":
        return _after_revocation(log, pending, pending.body, say)
    if pending.kind not in MEMORY_KINDS or not log.tip.size:
        return []
    return plans_changed_by(log, [as_entry(log, pending)], say)


def _after_revocation(
    log: Log, pending: PendingEntry, said: Revocation, say: Phrasebook
) -> list[PlanStanding]:
    reached = graph.resting_on(log, (seq for _, seq, _ in pending.deps))
    releases = latest_releases_among(log, reached, clock.this_minute())
    reason = say("source_revoked", date=clock.now().date().isoformat(), **dict(said))
    return [
        plan.model_copy(update={"standing": "revoked", "reasons": [reason]})
        for plan in standings(log, releases, say.language, include_finished=False)
        if plan.standing != "revoked"
    ]
