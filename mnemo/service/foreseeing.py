"""How released plans would stand if a drafted change were made. Nothing is written."""

from mnemo.formats.phrases import Phrasebook
from mnemo.ledger.entry import MEMORY_KINDS, Entry, hash_body, seal
from mnemo.records.accountability import Revocation
from mnemo.service.changes import Draft
from mnemo.service.lookup import find_latest
from mnemo.service.releases import Released, title_of
from mnemo.service.standing import (
    PlanStanding,
    Standing,
    faults_of,
    in_order_of_need,
    latest_releases_among,
    releases_on,
    standings,
)
from mnemo.store import clock, graph
from mnemo.store.log import Log


class _Supposing(Log):
    """A snapshot in which one memory has a further version."""

    def __init__(self, log: Log, supposed: Entry) -> None:
        super().__init__(log.sql, log.tenant)
        self._supposed = supposed

    def latest(self, subject: str) -> Entry | None:
        is_supposed = subject == self._supposed.header.subject
        return self._supposed if is_supposed else super().latest(subject)


def plans_after(log: Log, draft: Draft, say: Phrasebook) -> list[PlanStanding]:
    if isinstance(draft.body, Revocation) and draft.kind == "revocation":
        return _after_revocation(log, draft, draft.body, say)
    if draft.kind not in MEMORY_KINDS or draft.target is None:
        return []
    supposing, found = _Supposing(log, _as_entry(draft, draft.target)), []
    for release in releases_on(log, draft.subject, draft.target.header.seq):
        for plan in standings(log, [release], say.language, include_finished=False):
            if plan.standing != "revoked":
                standing, reasons = _judge(supposing, Released.of(release), draft, say)
                plan = plan.model_copy(update={"standing": standing, "reasons": reasons})
            found.append(plan)
    return in_order_of_need(found)


def _as_entry(draft: Draft, replaced: Entry) -> Entry:
    body = draft.body.model_dump_json().encode()
    fields = {"kind": draft.kind, "version": draft.version, "body": hash_body(b"", body)}
    return seal(replaced.header.model_copy(update=fields), b"", body)


def _judge(
    log: Log, released: Released, draft: Draft, say: Phrasebook
) -> tuple[Standing, list[str]]:
    title, brief = title_of(log, draft.subject), find_latest(log, released.release.brief)
    changed = (
        say("fact_forgotten", title=title)
        if draft.kind == "retirement"
        else say("fact_changed", title=title, before=draft.version - 1, after=draft.version)
    )
    if brief.header.kind == "retirement":
        return "broken", [changed]
    broken = faults_of(log, released, brief, say, clock.this_minute())
    return ("broken", broken) if broken else ("outdated", [changed])


def _after_revocation(
    log: Log, draft: Draft, said: Revocation, say: Phrasebook
) -> list[PlanStanding]:
    reached = graph.resting_on(log, (seq for _, seq, _ in draft.deps))
    releases = latest_releases_among(log, reached)
    reason = say("source_revoked", date=clock.now().date().isoformat(), **dict(said))
    return [
        plan.model_copy(update={"standing": "revoked", "reasons": [reason]})
        for plan in standings(log, releases, say.language, include_finished=False)
    ]
