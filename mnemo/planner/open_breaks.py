"""Breaks that nobody is bound to attend. No rule keeps sessions out of them: the release does."""

from collections.abc import Iterator

from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, FullPlan, Slot, finding
from mnemo.planner.situation import Situation


def open_breaks(situation: Situation) -> Iterator[tuple[Slot, list[Slot]]]:
    """Yield each released `open` break still to come, with the sessions that stop for it.

    Those are all of its day's, except in a room that works through it.
    """
    slots = situation.released.values()
    for pause in (s for s in slots if s.is_break and s.id not in situation.settled):
        activity = situation.facts.activities.get(pause.activity)
        if activity and activity.audience == "open":
            day = [slot for slot in slots if slot.day == pause.day and not slot.is_break]
            working = {slot.room or slot.id for slot in day if slot.overlaps(pause)}
            yield pause, [slot for slot in day if (slot.room or slot.id) not in working]


def late_into_breaks(situation: Situation, edited: FullPlan) -> list[Finding]:
    """Find the sessions that a new delay makes run into a break for which they stopped."""
    late = {slot.id for slot in situation.newly_late}
    now = {slot.id: slot for slot in edited.sessions}
    return [
        finding(FindingCode.OVERLAP, pause.id, other_session=slot.id)
        for pause, stopping in (open_breaks(situation) if late else ())
        for slot in stopping
        if slot.id in late and {slot.id, pause.id} <= now.keys()
        if now[slot.id].overlaps(now[pause.id])
    ]
