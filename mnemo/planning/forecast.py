"""How released plans would stand if memories had further versions. Nothing is written."""

from collections.abc import Sequence

from mnemo import clock
from mnemo.core.pending import PendingEntry
from mnemo.core.queries.releases import Released, title_of
from mnemo.core.queries.restated import restates
from mnemo.i18n.phrases import Phrasebook
from mnemo.ledger.entry import Entry, hash_body, seal
from mnemo.planning.faults import Judge
from mnemo.planning.standings import (
    PlanStanding,
    Standing,
    broken_by,
    in_order_of_need,
    releases_on,
    standings,
)
from mnemo.store.log import Log
from mnemo.store.supposed import SupposedLog


def as_entry(log: Log, pending: PendingEntry) -> Entry:
    """Seal a pending version, for a `SupposedLog`. It borrows the position of a stored entry."""
    body = pending.body.model_dump_json().encode()
    fields = {"kind": pending.kind, "subject": pending.subject, "version": pending.version}
    model = (pending.target or log.entry(log.tip.size)).header
    linked = {"deps": tuple(pending.deps), "body": hash_body(b"", body)}
    return seal(model.model_copy(update=fields | linked), b"", body)


def plans_changed_by(
    log: Log, added: Sequence[Entry], say: Phrasebook, other_than: str | None = None
) -> list[PlanStanding]:
    """List the plans that these versions would change, but for that of the brief `other_than`.

    One that is already broken is listed only for a new fault.
    """
    now = clock.this_minute()
    before, after = Judge(log, say, now), Judge(SupposedLog(log, added), say, now)
    reached: dict[int, list[Entry]] = {}
    for memory_id, version in after.log.supposed.items():
        stored = log.latest(memory_id)
        if stored and restates(stored, version):
            continue
        resting = releases_on(log, memory_id, stored.header.seq, now) if stored else []
        for release in (*resting, *broken_by(after, memory_id, resting)):
            reached.setdefault(release, []).append(version)

    found = []
    for release, causes in reached.items():
        if (released := Released.of(log.entry(release))).release.brief == other_than:
            continue
        for plan in standings(log, [release], say.language, include_finished=False):
            if plan.standing != "revoked" and (told := _effect(before, after, released, causes)):
                found.append(plan.model_copy(update={"standing": told[0], "reasons": told[1]}))
    return in_order_of_need(found)


def _effect(
    before: Judge, after: Judge, released: Released, causes: list[Entry]
) -> tuple[Standing, list[str]] | None:
    changed = [_change(before.log, after, each) for each in causes]
    forgotten = {each.header.subject for each in causes if each.header.kind == "retirement"}
    if released.release.brief in forgotten:
        return "broken", changed
    if not (faults := after.faults(released)).reasons:
        return "outdated", changed
    already = before.faults(released)
    is_new = set(faults.findings or faults.reasons) - {*already.findings, *already.reasons}
    return ("broken", faults.reasons) if is_new else None


def _change(log: Log, after: Judge, version: Entry) -> str:
    header = version.header
    title, stored = title_of(after.log, header.subject), log.latest(header.subject)
    if header.kind == "retirement":
        return after.say("fact_forgotten", title=title)
    was = stored.header.version if stored else 0
    return after.say("fact_changed", title=title, before=was, after=header.version)
