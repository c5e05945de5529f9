"""Constraints on a session's room, staff and equipment."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta

from mnemo.common.times import DAY_MINUTES, instant, instant_on, local_time, minutes_of
from mnemo.model.event.brief import Activity
from mnemo.model.event.facts import Facts, Span
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, Slot, finding
from mnemo.model.event.resource import WEEKDAYS, Period
from mnemo.planner.checker.context import fills_the_day


def allowed_room(facts: Facts, slot: Slot) -> Iterator[Finding]:
    if not _may_use(facts, slot.id, facts.activities[slot.activity], slot.room):
        yield finding(FindingCode.WRONG_ROOM, slot.id)


def online_room(facts: Facts, slot: Slot) -> Iterator[Finding]:
    """An online room holds only remote people, and an open session only if that names it."""
    room = facts.resources.get(slot.room or "")
    if room is None or not room.online:
        return
    activity, pin = facts.activities[slot.activity], facts.pins.get(slot.id)
    is_named = activity.rooms is not None or (pin and pin.room)
    if not facts.remote.issuperset(slot.people) or (activity.audience == "open" and not is_named):
        yield finding(FindingCode.ONLINE, slot.id, slot.room)


def required_staff(facts: Facts, slot: Slot) -> Iterator[Finding]:
    """A session has all of `needs`, its pinned staff or else one of `led_by`, and nobody else."""
    activity, pin = facts.activities[slot.activity], facts.pins.get(slot.id)
    teams = [pin.staff] if pin and pin.staff else [[key] for key in activity.led_by] or [[]]
    if not any(set(slot.staff) == {*team, *activity.needs} for team in teams):
        yield finding(FindingCode.WRONG_STAFF, slot.id)


def max_size(facts: Facts, slot: Slot) -> Iterator[Finding]:
    most = facts.activities[slot.activity].max_size
    if most and slot.size > most:
        yield finding(FindingCode.TOO_MANY, slot.id, size=slot.size, most=most)


def not_absent(facts: Facts, slot: Slot, key: str) -> Iterator[Finding]:
    for absence in facts.resources[key].busy:
        start, end = _bounds(absence, _zone(facts, key))
        if start < slot.ends and slot.starts < end:
            if fills_the_day(facts, slot, start, end):
                yield finding(FindingCode.AWAY, slot.id, key)
            else:
                yield finding(FindingCode.BUSY, slot.id, key, from_at=start, until_at=end)


def free_in_calendars(facts: Facts, slot: Slot, key: str) -> Iterator[Finding]:
    for start, end, by, *_ in facts.engaged.get(key, ()):
        if start < slot.ends and slot.starts < end:
            if fills_the_day(facts, slot, start, end):
                yield finding(FindingCode.CALENDAR_DAY, slot.id, key, by=by)
            else:
                yield finding(
                    FindingCode.CALENDAR, slot.id, key, from_at=start, until_at=end, by=by
                )


def opening_hours(facts: Facts, slot: Slot, key: str) -> Iterator[Finding]:
    if _closed_minutes(facts, key, Span(slot.starts, slot.ends)):
        yield finding(FindingCode.CLOSED, slot.id, key)


def room_capacity(facts: Facts, slot: Slot) -> Iterator[Finding]:
    key = slot.room
    if not key or key not in facts.resources:
        return
    room = facts.resources[key]
    size = slot.size - (0 if room.online else len(facts.remote.intersection(slot.people)))
    usual = set(range(slot.starts, slot.ends)) if room.exceptions else {slot.starts}
    for change in room.exceptions:
        start, end = _bounds(change, _zone(facts, key))
        if start < slot.ends and slot.starts < end:
            usual.difference_update(range(max(start, slot.starts), min(end, slot.ends)))
            if size > change.capacity:
                figures = {"size": size, "seats": change.capacity, "from_at": start}
                yield finding(FindingCode.SEATS_FROM, slot.id, key, **figures)
    if usual and room.capacity is not None and size > room.capacity:
        yield finding(FindingCode.SEATS, slot.id, key, size=size, seats=room.capacity)


def in_use(facts: Facts, slot: Slot) -> list[str]:
    """Return the keys of the brief's resources that the session occupies."""
    return [key for key in slot.resources if key in facts.resources and slot.starts < slot.ends]


def has_only_closed_rooms(facts: Facts, id_: str, date: str) -> bool:
    """Whether a session needs a room, and each that it may use is closed for the whole day.

    A video link does not keep a closed venue open.
    """
    activity, day = facts.occurrences[id_].activity, facts.hours[date]
    allowed = [key for key in facts.resources if _may_use(facts, id_, activity, key)]
    rooms = [key for key in allowed if not facts.resources[key].online] or allowed
    return bool(rooms) and all(_is_closed_throughout(facts, key, day) for key in rooms)


def _is_closed_throughout(facts: Facts, key: str, day: Span) -> bool:
    absences = [_bounds(absence, _zone(facts, key)) for absence in facts.resources[key].busy]
    absences += [(t.start, t.end) for t in (*facts.engaged.get(key, ()), *facts.away.get(key, ()))]
    closed = _closed_minutes(facts, key, day)
    for start, end in absences:
        closed.update(range(max(start, day.start), min(end, day.end)))
    return len(closed) == day.end - day.start


def _zone(facts: Facts, key: str) -> str:
    return facts.resources[key].timezone or facts.brief.timezone


def _may_use(facts: Facts, id_: str, activity: Activity, key: str | None) -> bool:
    if (pin := facts.pins.get(id_)) and pin.room:
        return key == pin.room
    has_rooms = any(resource.kind == "room" for resource in facts.resources.values())
    unspecified = activity.rooms is None and not activity.room_tags
    if activity.rooms == [] or (unspecified and (activity.is_break or not has_rooms)):
        return key is None
    room = facts.resources.get(key or "")
    return (
        room is not None
        and room.kind == "room"
        and (activity.rooms is None or key in activity.rooms)
        and set(activity.room_tags) <= set(room.tags)
    )


def _closed_minutes(facts: Facts, key: str, span: Span) -> set[int]:
    """Return the minutes of a span that lie outside a resource's opening hours."""
    resource, zone = facts.resources[key], _zone(facts, key)
    uncovered = set(range(*span) if resource.open else ())
    first = date.fromisoformat(local_time(span.start, zone)[:10])
    for day in (first + timedelta(days=offset) for offset in (-1, 0, 1, 2)):
        for hours in resource.open:
            if hours.weekdays is None or WEEKDAYS[day.weekday()] in hours.weekdays:
                opens, closes = minutes_of(hours.start), minutes_of(hours.end)
                closes += (DAY_MINUTES if closes <= opens else 0) + (hours.end == "23:59")
                bounds = (instant_on(day.isoformat(), each, zone) for each in (opens, closes))
                uncovered.difference_update(range(*bounds))
    return uncovered


def _bounds(period: Period, zone: str) -> tuple[int, int]:
    start, end = (
        instant(datetime.fromisoformat(each), zone) for each in (period.start, period.end)
    )
    return start, end
