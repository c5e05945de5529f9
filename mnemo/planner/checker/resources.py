"""Constraints on a session's room, staff and equipment."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta

from mnemo.common.times import DAY_MINUTES, instant, instant_on, local_time, minutes_of
from mnemo.model.event.facts import Facts
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import Finding, Slot, finding
from mnemo.model.event.resource import WEEKDAYS, Period, Resource
from mnemo.planner.checker.context import fills_the_day


def allowed_room(facts: Facts, slot: Slot) -> Iterator[Finding]:
    if not _room_is_allowed(facts, slot):
        yield finding(FindingCode.WRONG_ROOM, slot.id)


def required_staff(facts: Facts, slot: Slot) -> Iterator[Finding]:
    """A session has all of `needs`, one of `led_by`, and nobody else."""
    activity = facts.activities[slot.activity]
    leaders = set(slot.staff) - set(activity.needs)
    is_led = set(slot.staff) & set(activity.led_by) if activity.led_by else not leaders
    if not is_led or len(leaders) > 1 or not set(activity.needs) <= set(slot.staff):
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
    resource = facts.resources[key]
    if resource.open and not _is_open(resource, slot, _zone(facts, key)):
        yield finding(FindingCode.CLOSED, slot.id, key)


def room_capacity(facts: Facts, slot: Slot) -> Iterator[Finding]:
    key = slot.room
    if not key or key not in facts.resources:
        return
    room = facts.resources[key]
    usual = set(range(slot.starts, slot.ends)) if room.exceptions else {slot.starts}
    for change in room.exceptions:
        start, end = _bounds(change, _zone(facts, key))
        if start < slot.ends and slot.starts < end:
            usual.difference_update(range(max(start, slot.starts), min(end, slot.ends)))
            if slot.size > change.capacity:
                figures = {"size": slot.size, "seats": change.capacity, "from_at": start}
                yield finding(FindingCode.SEATS_FROM, slot.id, key, **figures)
    if usual and room.capacity is not None and slot.size > room.capacity:
        yield finding(FindingCode.SEATS, slot.id, key, size=slot.size, seats=room.capacity)


def in_use(facts: Facts, slot: Slot) -> list[str]:
    """Return the keys of the brief's resources that the session occupies."""
    return [key for key in slot.resources if key in facts.resources and slot.starts < slot.ends]


def _zone(facts: Facts, key: str) -> str:
    return facts.resources[key].timezone or facts.brief.timezone


def _room_is_allowed(facts: Facts, slot: Slot) -> bool:
    activity, pin = facts.activities[slot.activity], facts.pins.get(slot.id)
    if pin and pin.room:
        return slot.room == pin.room
    has_rooms = any(resource.kind == "room" for resource in facts.resources.values())
    unspecified = activity.rooms is None and not activity.room_tags
    if activity.rooms == [] or (unspecified and (activity.is_break or not has_rooms)):
        return slot.room is None
    room = facts.resources.get(slot.room or "")
    return (
        room is not None
        and room.kind == "room"
        and (activity.rooms is None or slot.room in activity.rooms)
        and set(activity.room_tags) <= set(room.tags)
    )


def _is_open(resource: Resource, slot: Slot, zone: str) -> bool:
    uncovered = set(range(slot.starts, slot.ends))
    first = date.fromisoformat(local_time(slot.starts, zone)[:10])
    for day in (first + timedelta(days=offset) for offset in (-1, 0, 1, 2)):
        for hours in resource.open:
            if hours.weekdays is None or WEEKDAYS[day.weekday()] in hours.weekdays:
                opens, closes = minutes_of(hours.start), minutes_of(hours.end)
                closes += (DAY_MINUTES if closes <= opens else 0) + (hours.end == "23:59")
                bounds = (instant_on(day.isoformat(), each, zone) for each in (opens, closes))
                uncovered.difference_update(range(*bounds))
    return not uncovered


def _bounds(period: Period, zone: str) -> tuple[int, int]:
    start, end = (
        instant(datetime.fromisoformat(each), zone) for each in (period.start, period.end)
    )
    return start, end
