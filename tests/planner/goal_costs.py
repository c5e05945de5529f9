"""What a timetable of `brute_force` costs each goal, written again without the planner."""

from collections import defaultdict
from itertools import combinations
from typing import NamedTuple

from tests.planner.brute_force import DAY, leaders_of, minutes, sessions_of

# It stands for four hours, which these days are too short for.
LONG_STRETCH = 45


class Session(NamedTuple):
    id: str
    activity: dict
    group: str | None
    start: int
    room: str | None
    staff: frozenset

    @property
    def end(self):
        return self.start + self.activity["minutes"]

    @property
    def is_for_all(self):
        return self.activity["audience"] == "all"

    @property
    def is_break(self):
        return self.activity.get("break", False)


def costs(brief, timetable):
    sessions = [Session(*each, *timetable[each[0]]) for each in sessions_of(brief)]
    goals = (_second_choices, _scattered, _out_of_order, _uneven, _staggered, _tiring)
    goals += (_end, _room_changes)
    return tuple(goal(brief, sessions) for goal in goals)


def _beyond_the_first(pairs):
    things = defaultdict(set)
    for owner, thing in pairs:
        things[owner].add(thing)
    return sum(len(own) - 1 for own in things.values())


def _second_choices(brief, sessions):
    firsts = ((s, leaders_of(brief, s.id, s.activity)[0]) for s in sessions)
    substitutes = sum(first is not None and first not in s.staff for s, first in firsts)
    return substitutes + sum(s.room != (s.activity.get("rooms") or [s.room])[0] for s in sessions)


def _scattered(brief, sessions):
    talks = [s for s in sessions if "track" in s.activity and s.room]
    rooms = {key for s in talks for key in s.activity.get("rooms", "AB")}
    closed = [
        {m for p in brief["resources"][key].get("busy", []) for m in _minutes_of(p)}
        for key in rooms
    ]
    cuts = [s.start for s in sessions if s.is_break and s.is_for_all]
    cuts += [DAY, *(set.intersection(*closed) if closed else ())]
    placed = [(s.activity["track"], s.room, sum(cut < s.start for cut in cuts)) for s in talks]
    total = _beyond_the_first((track, room) for track, room, _ in placed)
    total += _beyond_the_first(((track, block), room) for track, room, block in placed)
    return total + _beyond_the_first(((room, block), track) for track, room, block in placed)


def _minutes_of(period):
    return range(minutes(period["start"]), minutes(period["end"]))


def _out_of_order(_, sessions):
    def is_listed(session):
        return not (session.is_break and "within" in session.activity)

    def is_for_everyone(session):
        return session.is_for_all or session.activity.get("simultaneous")

    def have_an_order(*pair):
        leading = [each for each in pair if is_for_everyone(each)]
        is_free = len(leading) == 1 and "within" not in leading[0].activity
        return all(map(is_listed, pair)) and (len(leading) == 2 or is_free)

    return sum(
        one.activity is not other.activity and have_an_order(one, other) and one.end > other.start
        for one, other in combinations(sessions, 2)
    )


def _uneven(brief, sessions):
    """Count the idle days, then the minutes that a day is a session or more from its share."""
    once = (s for s in sessions if not (s.activity.get("simultaneous") and s.group == "2"))
    work = [s for s in once if not s.is_break]
    if len(brief["days"]) == 1 or not work:
        return 0, 0
    loads = [sum(s.activity["minutes"] for s in work if s.start // DAY == day) for day in (0, 1)]
    margin = min(s.activity["minutes"] for s in work) - 1
    least, most = sum(loads) // 2 - margin, -(-sum(loads) // 2) + margin
    off = sum(max(0, least - load, load - most) for load in loads)
    return len(work) > 1 and 0 in loads, off


def _staggered(brief, sessions):
    parallel = [s for s in sessions if not (s.is_for_all or s.is_break)]
    return sum(
        any(
            running.start < s.start < running.end
            and running.activity["minutes"]
            < 2 * s.activity["minutes"] + brief["transition_minutes"]
            for running in parallel
        )
        for s in parallel
    )


def _tiring(_, sessions):
    count = 0
    for key in "xy":
        in_a_row = end = 0
        for s in sorted(sessions, key=lambda s: s.start):
            if key in s.staff and not s.is_break:
                length = s.activity["minutes"]
                in_a_row, end = length + (in_a_row if s.start - end < 15 else 0), s.end
                count += in_a_row > max(LONG_STRETCH, length)
    return count


def _end(_, sessions):
    return max(s.end for s in sessions)


def _room_changes(_, sessions):
    return _beyond_the_first(
        (visitor, s.room)
        for s in sessions
        if s.room
        for visitor in (*s.staff, *("12" if s.is_for_all else s.group or ""))
    )
