"""Whether a release may be handed out again as it was. It only reads."""

from typing import NamedTuple

from mnemo.errors import VersionConflict
from mnemo.formats.phrases import Phrasebook
from mnemo.service import gate
from mnemo.service.arguments import VersionRef
from mnemo.service.basis import direct_basis
from mnemo.service.changes import Draft
from mnemo.service.releases import Released, last_release
from mnemo.service.standing import standing_of
from mnemo.store.log import Log


class Reprint(NamedTuple):
    """`draft` is what the rules are asked about."""

    draft: Draft
    is_finished: bool


def admit(log: Log, released: Released) -> Reprint:
    """Refuses all but a brief's latest release, while it is current or finished."""
    entry, release = released.entry, released.release
    changed = None
    try:
        gate.admit(log, [VersionRef(**dict(item)) for item in release.basis])
    except VersionConflict as conflict:
        changed = conflict  # the gate's last objection, which only stops an event still to come
    latest = last_release(log, release.brief)
    if latest and latest.decision_id != released.decision_id:
        raise VersionConflict(
            f"{released.decision_id} was not reprinted: release {latest.release.release} "
            f"({latest.decision_id}) has replaced it. Reprint that one.",
            conflicts=[],
            released=latest.decision_id,
        )
    standing, reasons = standing_of(log, entry, Phrasebook("en"))
    if standing != "finished" and (changed or standing != "current"):
        why = " ".join(reasons) or (changed.message if changed else "")
        raise VersionConflict(
            f"{released.decision_id} was not reprinted, as it no longer stands. {why} Prepare "
            f"{release.brief} again, and export that plan.",
            conflicts=changed.details["conflicts"] if changed else [],
        )
    # As when a plan is exported twice: the next release, which is recorded already.
    again = release.model_copy(update={"release": release.release + 1})
    basis = direct_basis(log, entry)
    draft = Draft("release", released.decision_id, 1, again, basis=basis, recorded=entry)
    return Reprint(draft, standing == "finished")
