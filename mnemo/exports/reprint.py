"""Whether a release may be handed out again as it was. It only reads."""

from typing import Any, NamedTuple

from mnemo.core.arguments import VersionRef
from mnemo.core.queries.releases import Released, last_release
from mnemo.core.queries.restated import restates
from mnemo.core.writes import gate
from mnemo.core.writes.changes import PendingEntry
from mnemo.core.writes.changes.decisions import handed_out_again
from mnemo.errors import VersionConflict
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.entries.release import Release
from mnemo.planning.standings import standing_of
from mnemo.store.log import Log


class Reprint(NamedTuple):
    """A reprint that is allowed. `pending` is what the rules are asked about."""

    pending: PendingEntry
    is_finished: bool


def admit(log: Log, released: Released) -> Reprint:
    """Refuses all but a brief's latest release, while it is current or finished."""
    entry, release = released.entry, released.release
    conflicts = _conflicts(log, release)
    latest = last_release(log, release.brief)
    if latest and latest.decision_id != released.decision_id:
        raise VersionConflict(
            f"{released.decision_id} was not reprinted: release {latest.release.release} "
            f"({latest.decision_id}) has replaced it. Reprint that one.",
            conflicts=conflicts,
            released=latest.decision_id,
        )
    standing, reasons = standing_of(log, entry, Phrasebook("en"))
    if standing != "finished" and (conflicts or standing != "current"):
        refusal = f"{released.decision_id} was not reprinted, as it no longer stands."
        advice = f"Prepare {release.brief} again, and export that plan."
        raise VersionConflict(" ".join((refusal, *reasons, advice)), conflicts=conflicts)
    return Reprint(handed_out_again(log, released), standing == "finished")


def _conflicts(log: Log, release: Release) -> list[dict[str, Any]]:
    """The facts that have changed, which is the gate's last objection. It raises the others."""
    try:
        gate.admit(log, [VersionRef(**dict(item)) for item in release.basis])
    except VersionConflict as refusal:
        return [
            each
            for each in refusal.details["conflicts"]
            if not restates(
                log.version(each["memory_id"], each["expected_version"]),
                log.version(each["memory_id"], each["current_version"]),
            )
        ]
    return []
