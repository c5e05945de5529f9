"""How released plans would stand if a pending change were made. Nothing is written."""

from mnemo import clock
from mnemo.core.queries.other_events import OtherEvents
from mnemo.core.queries.releases import Released, title_of
from mnemo.core.queries.restated import restates
from mnemo.core.writes.changes import PendingEntry
from mnemo.i18n.phrases import Phrasebook
from mnemo.ledger.entry import MEMORY_KINDS, Entry, hash_body, seal
from mnemo.model.entries.decisions import Revocation
from mnemo.planning.check_plans import (
    PlanStanding,
    Standing,
    broken_by,
    in_order_of_need,
    latest_releases_among,
    releases_on,
    standings,
)
from mnemo.planning.faults import Judge
from mnemo.store.derived import graph
from mnemo.store.log import Log


class _LogWithVersion(Log):
    """A snapshot in which one memory has a further version."""

    def __init__(self, log: Log, added: Entry) -> None:
        super().__init__(log.sql, log.tenant)
        self._added = added

    def latest(self, subject: str) -> Entry | None:
        is_added = subject == self._added.header.subject
        return self._added if is_added else super().latest(subject)


def plans_after(log: Log, pending: PendingEntry, say: Phrasebook) -> list[PlanStanding]:
    """The plans that it would change. One that is already broken is listed only for a new fault."""
    if isinstance(pending.body, Revocation) and pending.kind == "revocation":
        return _after_revocation(log, pending, pending.body, say)
    if pending.kind not in MEMORY_KINDS or not log.tip.size:
        return []
    added = _as_entry(log, pending)
    if pending.target and restates(pending.target, added):
        return []
    changed_log, now = _LogWithVersion(log, added), clock.this_minute()
    before = Judge(log, say, now)
    after = Judge(changed_log, say, now, OtherEvents(changed_log, [pending.subject]))
    resting = releases_on(log, pending.subject, pending.target.header.seq) if pending.target else []
    found = []
    for release in (*resting, *broken_by(after, pending.subject, resting)):
        for plan in standings(log, [release], say.language, include_finished=False):
            if plan.standing != "revoked" and (told := _effect(before, after, release, pending)):
                found.append(plan.model_copy(update={"standing": told[0], "reasons": told[1]}))
    return in_order_of_need(found)


def _as_entry(log: Log, pending: PendingEntry) -> Entry:
    body = pending.body.model_dump_json().encode()
    fields = {"kind": pending.kind, "subject": pending.subject, "version": pending.version}
    model = (pending.target or log.entry(log.tip.size)).header
    linked = {"deps": tuple(pending.deps), "body": hash_body(b"", body)}
    return seal(model.model_copy(update=fields | linked), b"", body)


def _effect(
    before: Judge, after: Judge, release: Entry, pending: PendingEntry
) -> tuple[Standing, list[str]] | None:
    released, say, title = Released.of(release), after.say, title_of(after.log, pending.subject)
    if pending.kind == "retirement":
        changed = say("fact_forgotten", title=title)
    else:
        changed = say(
            "fact_changed", title=title, before=pending.version - 1, after=pending.version
        )
    if pending.kind == "retirement" and pending.subject == released.release.brief:
        return "broken", [changed]
    if not (faults := after.faults(released)).reasons:
        return "outdated", [changed]
    already = before.faults(released)
    is_new = set(faults.findings or faults.reasons) - {*already.findings, *already.reasons}
    return ("broken", faults.reasons) if is_new else None


def _after_revocation(
    log: Log, pending: PendingEntry, said: Revocation, say: Phrasebook
) -> list[PlanStanding]:
    reached = graph.resting_on(log, (seq for _, seq, _ in pending.deps))
    releases = latest_releases_among(log, reached)
    reason = say("source_revoked", date=clock.now().date().isoformat(), **dict(said))
    return [
        plan.model_copy(update={"standing": "revoked", "reasons": [reason]})
        for plan in standings(log, releases, say.language, include_finished=False)
        if plan.standing != "revoked"
    ]
