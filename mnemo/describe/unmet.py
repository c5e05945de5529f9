"""The goals that a plan gives up, in words and figures. Choices have `satisfaction` instead.

What the organiser fixed by hand is their own decision, and is not listed.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from mnemo.common.grouping import grouped
from mnemo.describe.programme import MAX_IDS, Programme
from mnemo.model.event.facts import Facts
from mnemo.model.event.plan import FullPlan, Slot
from mnemo.model.event.resource import PAUSE_MINUTES
from mnemo.planner.checker.resources import has_only_closed_rooms

_MAX_OF_A_KIND = 10
_LONGEST_STRETCH = 4 * 60


def unmet(programme: Programme, plan: FullPlan) -> list[str]:
    """List the goals given up, the most important first."""
    known = (slot for slot in plan.sessions if slot.occurrence in programme.facts.occurrences)
    slots, lines = sorted(known, key=lambda slot: slot.starts), []
    for goal in () if plan.cancelled else _GOALS:
        found = list(goal(programme, slots))
        lines += found[: _MAX_OF_A_KIND - 1]
        if rest := found[_MAX_OF_A_KIND - 1 :]:
            lines.append(programme.listed(rest, 1))
    return lines


def _chosen_and_not_run(programme: Programme, slots: list[Slot]) -> Iterator[str]:
    facts, running = programme.facts, {slot.activity for slot in slots}
    asked = Counter(id_ for own in facts.ranks.values() for id_ in own)
    for id_, count in asked.most_common():
        if id_ not in running and not facts.activities[id_].cancelled:
            yield programme.say("unmet_not_run", title=programme.title(id_), count=count)


def _substitutes(programme: Programme, slots: list[Slot]) -> Iterator[str]:
    facts, parallel = programme.facts, _with_parallel_groups(slots)

    def replacing(slot: Slot) -> list[tuple[str, str]]:
        activity, pin = facts.activities[slot.activity], facts.pins.get(slot.id)
        leaders = [key for key in activity.led_by if key in slot.staff]
        if (slot.activity, slot.starts) in parallel or (pin and pin.staff) or not leaders:
            return []
        return [] if leaders[0] == activity.led_by[0] else [(leaders[0], activity.led_by[0])]

    for (key, first), own in grouped(slots, replacing).items():
        names = {"name": programme.name(key), "first": programme.name(first)}
        yield programme.say("unmet_substitute", **names, **_counted(programme, own))


def _second_rooms(programme: Programme, slots: list[Slot]) -> Iterator[str]:
    facts, parallel = programme.facts, _with_parallel_groups(slots)
    in_room = grouped(slots, lambda slot: [slot.room])

    def is_second(slot: Slot) -> bool:
        activity, pin = facts.activities[slot.activity], facts.pins.get(slot.id)
        room = facts.resources.get(slot.room or "")
        if (slot.activity, slot.starts) in parallel or (pin and pin.room) or room is None:
            return False
        alike = (key for key in activity.rooms or () if facts.resources[key].online == room.online)
        first = next(alike, slot.room)
        # Activities that list the same rooms share them, and only one at a time has the first.
        return first != slot.room and not any(
            each.overlaps(slot)
            for each in in_room.get(first, ())
            if facts.activities[each.activity].rooms == activity.rooms
        )

    if second := list(filter(is_second, slots)):
        yield programme.say("unmet_room", **_counted(programme, second))


def _tracks_that_move(programme: Programme, slots: list[Slot]) -> Iterator[str]:
    for track, own in grouped(slots, lambda slot: _track(programme.facts, slot)).items():
        rooms = [programme.name(key) for key in dict.fromkeys(s.room for s in own) if key]
        if len(rooms) > 1:
            listed = programme.listed(rooms)
            yield programme.say("unmet_track_rooms", track=track, count=len(rooms), rooms=listed)


def _mixed_blocks(programme: Programme, slots: list[Slot]) -> Iterator[str]:
    facts = programme.facts
    for block in _blocks(facts, slots):
        for room, own in grouped(block, lambda slot: [slot.room] if slot.room else []).items():
            tracks = list(grouped(own, lambda slot: _track(facts, slot)))
            if len(tracks) > 1:
                yield programme.say(
                    "unmet_mixed",
                    room=programme.name(room),
                    count=len(tracks),
                    start=programme.moment(own[0].starts),
                    tracks=programme.listed(tracks),
                )


def _out_of_order(programme: Programme, slots: list[Slot]) -> Iterator[str]:
    facts = programme.facts
    place = {id_: index for index, id_ in enumerate(facts.activities)}

    def agenda(slot: Slot) -> list[str]:
        """Name the agenda that a session follows: the event's, or for a daily one its day's."""
        activity = facts.activities[slot.activity]
        is_free = activity.audience == "all" and not _has_its_time(facts, slot)
        return [slot.day if activity.daily else ""] if is_free else []

    for own in grouped(slots, agenda).values():
        for one, other in pairwise(own):
            is_asked = one.activity in facts.activities[other.activity].after
            if place[one.activity] > place[other.activity] and not is_asked:
                session, listed_first = map(programme.session_name, (one.id, other.id))
                yield programme.say("unmet_order", session=session, other=listed_first)


def _uneven_days(programme: Programme, slots: list[Slot]) -> Iterator[str]:
    """Say so if the fullest day could spare a session to the emptiest, each for its length."""
    facts = programme.facts
    shared = [s for s in slots if not (s.is_break or s.round or facts.activities[s.activity].daily)]
    # Groups that meet at once fill the day no more than one of them does.
    shared = list({(slot.activity, slot.starts): slot for slot in shared}.values())
    by_day = grouped(shared, lambda slot: [slot.day])
    hours = {
        day: end - start
        for day, (start, end) in facts.hours.items()
        if not all(has_only_closed_rooms(facts, slot.occurrence, day) for slot in shared)
    }
    if not hours:
        return
    minutes = {day: sum(slot.ends - slot.starts for slot in by_day.get(day, ())) for day in hours}
    fill = {day: minutes[day] / hours[day] for day in hours}
    longest, shortest = max(fill, key=fill.__getitem__), min(fill, key=fill.__getitem__)
    movable = [s.ends - s.starts for s in by_day.get(longest, ()) if not _has_its_time(facts, s)]
    spare = minutes[longest] - max(minutes[shortest], fill[shortest] * hours[longest])
    if not movable or spare <= max(movable):
        return
    if empty := sorted(hours.keys() - {slot.day for slot in slots if not slot.is_break}):
        dates = programme.dates(empty, MAX_IDS)
        yield programme.say("unmet_empty_days", count=len(empty), dates=dates)
    else:
        figures = {"most": minutes[longest], "least": minutes[shortest]}
        days = {"longest": programme.say.date(longest), "shortest": programme.say.date(shortest)}
        yield programme.say("unmet_uneven", **days, **figures)


def _staggered_starts(programme: Programme, slots: list[Slot]) -> Iterator[str]:
    """Count the sessions that start in the middle of another of the same length."""
    facts, late = programme.facts, []
    for length, own in grouped(slots, lambda slot: [slot.ends - slot.starts]).items():
        starts = sorted({slot.starts for slot in own})
        inside = {start for before, start in pairwise(starts) if start - before < length}
        late += [s for s in own if s.starts in inside and not (s.round or _has_its_time(facts, s))]
    if late:
        yield programme.say("unmet_staggered", **_counted(programme, late))


def _no_pause(programme: Programme, slots: list[Slot]) -> Iterator[str]:
    work = (slot for slot in slots if not slot.is_break)
    for key, own in grouped(work, lambda slot: slot.staff).items():
        for stretch in () if programme.is_equipment(key) else _between_gaps(own, PAUSE_MINUTES):
            minutes = sum(slot.ends - slot.starts - slot.delay for slot in stretch)
            if minutes > _LONGEST_STRETCH and len(stretch) > 1:
                name, start = programme.name(key), programme.moment(stretch[0].starts)
                yield programme.say("unmet_pause", name=name, minutes=minutes, start=start)


_GOALS = (
    _chosen_and_not_run,
    _substitutes,
    _second_rooms,
    _tracks_that_move,
    _mixed_blocks,
    _out_of_order,
    _uneven_days,
    _staggered_starts,
    _no_pause,
)


def _blocks(facts: Facts, slots: list[Slot]) -> Iterator[list[Slot]]:
    """Split the sessions at each break, each session for everyone, and each pause in all rooms."""
    pause = max(PAUSE_MINUTES, facts.brief.transition_minutes + 1)
    for stretch in _between_gaps(slots, pause):
        block: list[Slot] = []
        for slot in stretch:
            if slot.is_break or facts.activities[slot.activity].audience == "all":
                yield block
                block = []
            else:
                block.append(slot)
        yield block


def _between_gaps(slots: list[Slot], gap: int) -> list[list[Slot]]:
    stretches: list[list[Slot]] = []
    ends = 0
    for slot in slots:
        if not stretches or slot.starts - ends >= gap:
            stretches.append([])
            ends = slot.ends
        stretches[-1].append(slot)
        ends = max(ends, slot.ends)
    return stretches


def _with_parallel_groups(slots: list[Slot]) -> set[tuple[str, int]]:
    """Find the activities and starts at which groups meet at once, so that each needs its own."""
    starts = Counter((slot.activity, slot.starts) for slot in slots)
    return {start for start, count in starts.items() if count > 1}


def _has_its_time(facts: Facts, slot: Slot) -> bool:
    pin, within = facts.pins.get(slot.id), facts.activities[slot.activity].within
    return bool((pin and (pin.date or pin.start)) or within.date or within.start or within.end)


def _track(facts: Facts, slot: Slot) -> list[str]:
    activity = facts.activities[slot.activity]
    return [activity.track] if activity.track and not activity.simultaneous else []


def _counted(programme: Programme, slots: list[Slot]) -> dict[str, object]:
    names = [programme.session_name(slot.id) for slot in slots]
    return {"count": len(slots), "sessions": programme.listed(names)}
