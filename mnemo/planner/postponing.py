"""The last release with its sessions on the days that replaced theirs."""

from dataclasses import replace

from mnemo.model.event.day_moves import day_moves
from mnemo.model.event.facts import Facts
from mnemo.model.event.plan import Slot
from mnemo.planner.situation import Situation


def postponed(situation: Situation) -> Situation:
    """Return the situation in which each session that has not begun has followed its day."""
    previous, moves = situation.previous, _replaced_days(situation)
    if previous is None or not moves:
        return situation
    sessions = tuple(
        _on_day(situation, slot, moves[slot.day])
        if slot.day in moves and slot.id not in situation.settled
        else slot
        for slot in previous.sessions
    )
    return replace(situation, previous=previous.model_copy(update={"sessions": sessions}))


def _replaced_days(situation: Situation) -> dict[str, str]:
    """Give the new date of each day that has one, as the brief's pins read it."""
    facts, earlier = situation.facts, situation.earlier
    if earlier is None:
        return {}
    moves = {str(a): str(b) for a, b in day_moves(earlier.brief.days, facts.brief.days).items()}
    # A day that has begun cannot slide, and the days of a course that never varies need not.
    are_alike = all(activity.daily for activity in facts.brief.activities)
    if moves and not are_alike and (slid := _down_the_course(situation, earlier)):
        return slid
    staying = facts.days.keys() if are_alike else {slot.day for slot in situation.settled.values()}
    if not any(day in staying and day in facts.days for day in moves):
        return moves
    gone, come = earlier.days.keys() - facts.days.keys(), facts.days.keys() - earlier.days.keys()
    return dict(zip(sorted(gone), sorted(come), strict=False))


def _down_the_course(situation: Situation, earlier: Facts) -> dict[str, str]:
    """Give the meetings of a series their new dates in order, so that its modules keep theirs.

    Nothing slides if the brief dates something on a day that would: that has followed its own day.
    """
    brief, begun = situation.facts.brief, {slot.day for slot in situation.settled.values()}
    before, after = (sorted(each.days.keys() - begun) for each in (earlier, situation.facts))
    if len(before) != len(after) or not all(day.repeat for day in brief.days):
        return {}
    moves = {old: new for old, new in zip(before, after, strict=True) if old != new}
    dated = {pin.date for pin in brief.pins} | {each.date for each in brief.rounds}
    dated |= {activity.within.date for activity in brief.activities}
    return moves if dated.isdisjoint(moves.values()) else {}


def _on_day(situation: Situation, slot: Slot, date: str) -> Slot:
    """Move a session to another day, at the same time of day or as long after the day's start."""
    facts, earlier = situation.facts, situation.earlier
    assert earlier is not None
    was, day = earlier.days[slot.day], facts.days[date]
    starts = day.at(earlier.clock(slot.starts), facts.brief.timezone)
    wanted = facts.occurrences.get(slot.occurrence) or earlier.occurrences.get(slot.occurrence)
    has_own_hours = wanted and (wanted.activity.within.start or wanted.activity.within.end)
    if day.start != was.start and not has_own_hours:
        starts = facts.hours[date].start + slot.starts - earlier.hours[slot.day].start
    moved = {"day": date, "starts": starts, "ends": starts + slot.ends - slot.starts}
    if wanted and wanted.date:
        occurrence = slot.occurrence.removesuffix(slot.day) + date
        id_ = occurrence + slot.id.removeprefix(slot.occurrence)
        moved |= {"id": id_, "occurrence": occurrence, "first_id": slot.lasting_id}
    return slot.model_copy(update=moved)
