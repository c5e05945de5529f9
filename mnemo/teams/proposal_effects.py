"""How released plans would stand if a drafted change were made. Nothing is written."""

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


class _Supposing(Log):
    """A snapshot in which one memory has a further version."""

    def __init__(self, log: Log, supposed: Entry) -> None:
        super().__init__(log.sql, log.tenant)
        self._supposed = supposed

    def latest(self, subject: str) -> Entry | None:
        is_supposed = subject == self._supposed.header.subject
        return self._supposed if is_supposed else super().latest(subject)


def plans_after(log: Log, draft: PendingEntry, say: Phrasebook) -> list[PlanStanding]:
    """The plans that it would change. One that is already broken is listed only for a new fault."""
    if isinstance(draft.body, Revocation) and draft.kind == "revocation":
        return _after_revocation(log, draft, draft.body, say)
    if draft.kind not in MEMORY_KINDS or not log.tip.size:
        return []
    supposed = _as_entry(log, draft)
    if draft.target and restates(draft.target, supposed):
        return []
    supposing, now = _Supposing(log, supposed), clock.this_minute()
    before = Judge(log, say, now)
    after = Judge(supposing, say, now, OtherEvents(supposing, [draft.subject]))
    resting = releases_on(log, draft.subject, draft.target.header.seq) if draft.target else []
    found = []
    for release in (*resting, *broken_by(after, draft.subject, resting)):
        for plan in standings(log, [release], say.language, include_finished=False):
            if plan.standing != "revoked" and (told := _effect(before, after, release, draft)):
                found.append(plan.model_copy(update={"standing": told[0], "reasons": told[1]}))
    return in_order_of_need(found)


def _as_entry(log: Log, draft: PendingEntry) -> Entry:
    body = draft.body.model_dump_json().encode()
    fields = {"kind": draft.kind, "subject": draft.subject, "version": draft.version}
    model = (draft.target or log.entry(log.tip.size)).header
    linked = {"deps": tuple(draft.deps), "body": hash_body(b"", body)}
    return seal(model.model_copy(update=fields | linked), b"", body)


def _effect(
    before: Judge, after: Judge, release: Entry, draft: PendingEntry
) -> tuple[Standing, list[str]] | None:
    released, say, title = Released.of(release), after.say, title_of(after.log, draft.subject)
    if draft.kind == "retirement":
        changed = say("fact_forgotten", title=title)
    else:
        changed = say("fact_changed", title=title, before=draft.version - 1, after=draft.version)
    if draft.kind == "retirement" and draft.subject == released.release.brief:
        return "broken", [changed]
    if not (faults := after.faults(released)).reasons:
        return "outdated", [changed]
    already = before.faults(released)
    is_new = set(faults.findings or faults.reasons) - {*already.findings, *already.reasons}
    return ("broken", faults.reasons) if is_new else None


def _after_revocation(
    log: Log, draft: PendingEntry, said: Revocation, say: Phrasebook
) -> list[PlanStanding]:
    reached = graph.resting_on(log, (seq for _, seq, _ in draft.deps))
    releases = latest_releases_among(log, reached)
    reason = say("source_revoked", date=clock.now().date().isoformat(), **dict(said))
    return [
        plan.model_copy(update={"standing": "revoked", "reasons": [reason]})
        for plan in standings(log, releases, say.language, include_finished=False)
        if plan.standing != "revoked"
    ]
