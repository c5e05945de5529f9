"""Whether a shared release still stands, and which of its sessions are in doubt if it does not."""

from collections.abc import Iterable
from typing import NamedTuple

from mnemo.core.queries.releases import Released, full_plan_of
from mnemo.describe.programme import Programme
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.event.facts import Facts
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, Slot
from mnemo.planning.faults import Faults, Judge
from mnemo.planning.standings import standing_of
from mnemo.store.log import Log

_SAY = Phrasebook("en")


class Doubts(NamedTuple):
    """All that a link learns of a release's standing. The reasons are the organiser's."""

    is_being_revised: bool = False
    sessions: frozenset[str] = frozenset()


def doubts_about(log: Log, released: Released, facts: Facts, now: int) -> Doubts:
    """An outdated plan still holds, unless it would send people to another place or leader.

    `facts` are the release's own.
    """
    judge = Judge(log, _SAY, now)
    standing, _ = standing_of(log, released.entry, _SAY, judge)
    if standing in ("current", "finished"):
        return Doubts()
    faults = Faults([]) if standing == "revoked" else judge.faults(released)
    changed = _changed_resources(facts, faults.facts or facts)
    is_all = standing != "outdated" and not faults.findings
    doubtful = frozenset(
        slot.id
        for slot in full_plan_of(released.release).sessions
        if slot.ends > now
        and (is_all or _touches(faults.findings, slot) or not changed.isdisjoint(slot.resources))
    )
    return Doubts(standing != "outdated" or bool(doubtful), doubtful)


def _touches(findings: Iterable[Finding], slot: Slot) -> bool:
    for found in findings:
        figures = dict(found.figures)
        if (
            found.rule == FindingCode.CANCELLED
            or (found.rule == FindingCode.GROUPS and slot.group)
            or (found.rule == FindingCode.ROUND_PLACES and slot.round == figures["round"])
            or {found.session, figures.get("other_session")} & {slot.id, slot.occurrence}
        ):
            return True
    return False


def _changed_resources(then: Facts, now: Facts) -> set[str]:
    """The keys that now stand for another room or person, or lead to another address."""
    programme = Programme(_SAY, now, then)
    return {
        key
        for key, old in then.resources.items()
        if (new := now.resources.get(key))
        and (
            programme.is_replaced(programme.audience_of(key))
            or (old.kind != "person" and (old.address, old.url) != (new.address, new.url))
        )
    }
