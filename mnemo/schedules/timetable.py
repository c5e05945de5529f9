"""A schedule with no text that anyone wrote: times and counts, with numbers in place of names.

A title or a room's name may name someone, and so may the keys that are made from them.
"""

from collections.abc import Iterable

from mnemo import clock
from mnemo.common.times import local_time
from mnemo.describe.spoken import Speaker
from mnemo.errors import NotFound
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.event.plan import Slot
from mnemo.planning.standings import Standing, standings
from mnemo.schedules.events import Event, events_in
from mnemo.schedules.schedule import (
    GetSchedule,
    Schedule,
    ScheduledSession,
    sessions_by_time,
    span_to_search,
    spoken_agenda,
)
from mnemo.store.log import Log


def timetable(log: Log, request: GetSchedule) -> tuple[Schedule, list[str]]:
    """Return a page of the timetable, and the ids of the releases that it shows."""
    say, now = Phrasebook(request.language, "timetable"), clock.this_minute()
    if request.memory_id and log.position(request.memory_id, 1) is None:
        raise NotFound("no event has that memory_id; leave it out to see them all.")
    events = events_in(log, span_to_search(request, now))
    events = [event for event in events if request.memory_id in (None, event.memory_id)]
    found = sessions_by_time(request, events, now)
    page = found[request.offset : request.offset + request.limit]
    shown = {event.memory_id: event for event, _ in page}
    releases = [event.released.entry.header for event in shown.values()]
    plans = standings(log, (header.seq for header in releases), request.language, True)
    standing = {plan.memory_id: plan.standing for plan in plans}
    numbered = {id_: _Numbered(event, standing[id_], say) for id_, event in shown.items()}
    zones = {request.timezone or event.plan.timezone for event in shown.values()}
    sessions = [
        numbered[event.memory_id].session(slot, request.timezone, names_zone=len(zones) > 1)
        for event, slot in page
    ]
    after = request.offset + len(page)
    reply = Schedule(
        sessions=sessions,
        timezone=next(iter(zones)) if len(zones) == 1 else request.timezone,
        total=len(found),
        next_offset=after if after < len(found) else None,
        note=say("note"),
        spoken=spoken_agenda(sessions, len(found) - request.offset, Speaker(request.language)),
    )
    return reply, [header.subject for header in releases]


class _Numbered:
    """Numbers an event's parts over its whole plan, so that every page agrees."""

    def __init__(self, event: Event, standing: Standing, say: Phrasebook) -> None:
        self._event, self._standing, self._say = event, standing, say
        slots = sorted(event.plan.sessions, key=lambda slot: slot.starts)
        self._ids = _numbers(slot.id for slot in slots)
        self._activities = _numbers(slot.activity for slot in slots if not slot.is_break)
        self._rooms = _numbers(slot.room for slot in slots)
        self._groups = _numbers(slot.group for slot in slots)

    def session(self, slot: Slot, zone: str | None, *, names_zone: bool) -> ScheduledSession:
        say, zone = self._say, zone or self._event.plan.timezone
        date, start = local_time(slot.starts, zone).split("T")
        return ScheduledSession(
            date=date,
            start=start,
            end=local_time(slot.ends, zone)[11:],
            timezone=zone if names_zone else None,
            title=say("break")
            if slot.is_break
            else say("activity", number=self._activities[slot.activity]),
            group=self._groups[slot.group] if slot.group and len(self._groups) > 1 else None,
            is_break=slot.is_break,
            room=say("room", number=self._rooms[slot.room]) if slot.room else None,
            leaders=[],
            people=slot.size,
            event=say("event"),
            memory_id=self._event.memory_id,
            id=self._ids[slot.id],
            standing=self._standing,
        )


def _numbers(keys: Iterable[str | None]) -> dict[str, str]:
    return {key: str(n) for n, key in enumerate(dict.fromkeys(filter(None, keys)), start=1)}
