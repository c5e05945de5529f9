"""Rooms that could take a session which has lost its own, if the organiser allowed them."""

from collections.abc import Iterable

from mnemo.model.event.facts import Facts, Span
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, FullPlan, Slot
from mnemo.planner.solver.availability import Availability, overlap


def spare_rooms(
    facts: Facts, released: FullPlan, findings: Iterable[Finding]
) -> dict[str, list[str]]:
    """For each released session that has no room, the others that suit it and stand empty then."""
    roomless = {found.session for found in findings if found.rule == FindingCode.NO_ROOM}
    slots = [each for each in released.sessions if each.id in roomless]
    availability, spare = Availability(facts), {}
    for slot in slots:
        activity, when = facts.activities[slot.activity], Span(slot.starts, slot.ends)
        seats = max(len(slot.people), activity.expected or 0, 1)
        taken = {each.room for each in released.sessions if _meet(facts, slot, each)}
        spare[slot.id] = [
            key
            for key, room in facts.resources.items()
            if room.kind == "room" and not room.online and key not in taken
            if set(activity.room_tags) <= set(room.tags)
            and overlap([when], availability.free(key, seats)) == [when]
        ]
    return {id_: rooms for id_, rooms in spare.items() if rooms}


def _meet(facts: Facts, one: Slot, other: Slot) -> bool:
    gap = 0 if one.is_break or other.is_break else facts.brief.transition_minutes
    return one.overlaps(other, gap)
