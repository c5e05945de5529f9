"""A release as the schedule JSON of frab and pretalx, which conference apps read."""

import json
import re
from collections import Counter
from datetime import UTC, datetime, timedelta
from typing import Any

from mnemo.common.times import clock_of
from mnemo.describe import details
from mnemo.describe.document import PlanDocument
from mnemo.describe.session import Named, Session
from mnemo.exports.formats.calendar.common import cancelled_title, heading, provenance, stable_id
from mnemo.exports.formats.registry import file_stem

# The schema refuses other names of zones, such as US/Eastern. Every time also has its offset.
_ZONE_NAME = re.compile(r"[A-Z][a-z]+/[A-Z][a-z]+.*|UTC")
_MAX_ID = 2**31 - 1

Fields = dict[str, Any]


def render(document: PlanDocument) -> str:
    whole = {"generator": {"name": "Mnemo"}, "schedule": schedule_of(document)}
    return json.dumps(whole, ensure_ascii=False, indent=2) + "\n"


def schedule_of(document: PlanDocument) -> Fields:
    stamp, rooms = document.stamp, _room_names(document)
    numbers = _numbers(document)
    days = _days(document)
    for session in document.listed_sessions:
        room = rooms[_room_key(session)]
        events = days[session.day]["rooms"].setdefault(room, [])
        events.append(_event(document, session, room, numbers[session.lasting_id]))
    notes = [*details.organiser_lines(document), *details.cancelled_without_a_time(document)]
    places = {
        _room_key(each): {"description": place}
        for each in document.listed_sessions
        if each.room
        if (place := ", ".join(filter(None, (each.address, _meeting_link(document, each)))))
    }
    conference = {
        "acronym": file_stem(document.title, min(days)[:4]).replace("-", "_"),
        "title": heading(document),
        "description": "\n".join([*notes, provenance(document)]),
        "start": min(days),
        "end": max(days),
        "daysCount": len(days),
        "timeslot_duration": clock_of(document.programme.facts.brief.step_minutes),
        **(
            {"time_zone_name": document.timezone} if _ZONE_NAME.fullmatch(document.timezone) else {}
        ),
        "rooms": [
            {"name": name, "guid": str(stable_id(document, "room", key)), **places.get(key, {})}
            for key, name in rooms.items()
        ],
        "days": list(days.values()),
    }
    if stamp:
        names = ("release", "decision_id", "checked_at")
        conference["meta"] = {name: getattr(stamp, name) for name in names}
    return {"version": str(stamp.release) if stamp else "draft", "conference": conference}


def _days(document: PlanDocument) -> dict[str, Fields]:
    """Build the days, widened to hold their sessions: apps hide one that lies outside its day."""
    moments = {day: list(hours) for day, hours in document.days.items()}
    for session in document.listed_sessions:
        moments.setdefault(session.day, []).extend((session.start, session.end))
    return {
        day: {
            "index": index,
            "date": day,
            "day_start": min(moments[day], key=datetime.timestamp).isoformat(),
            "day_end": max(moments[day], key=datetime.timestamp).isoformat(),
            "rooms": {},
        }
        for index, day in enumerate(sorted(moments), start=1)
    }


def _room_key(session: Session) -> str:
    return session.room.id if session.room else ""


def _room_names(document: PlanDocument) -> dict[str, str]:
    """Give each room a unique name: frab knows a room by it, and has no session without one."""
    nowhere = Named("", document.say("no_set_room"))
    rooms = dict(
        sorted({each.room or nowhere for each in document.listed_sessions}, key=_rooms_first)
    )
    uses = Counter(rooms.values())
    return {
        key: f"{name} ({key})" if key and uses[name] > 1 else name for key, name in rooms.items()
    }


def _rooms_first(room: Named) -> tuple[bool, str, str]:
    return not room.id, room.name, room.id


def _numbers(document: PlanDocument) -> dict[str, int]:
    """Number the sessions from their stable ids: older apps keep favourites by number."""
    taken: dict[int, str] = {}
    for id_ in sorted(
        s.lasting_id for s in (*document.plan.sessions, *document.plan.cancelled_sessions)
    ):
        number = stable_id(document, "session", id_).int % _MAX_ID + 1
        while number in taken:
            number = number % _MAX_ID + 1
        taken[number] = id_
    return {id_: number for number, id_ in taken.items()}


def _event(document: PlanDocument, session: Session, room: str, number: int) -> Fields:
    say, guid = document.say, stable_id(document, "session", session.lasting_id)
    length = session.end.astimezone(UTC) - session.start.astimezone(UTC)
    return {
        "guid": str(guid),
        "id": number,
        "slug": f"{file_stem(session.lasting_id)}-{number}",
        "url": session.url or guid.urn,
        "date": session.start.isoformat(),
        "start": f"{session.start:%H:%M}",
        "end": session.end.isoformat(),
        "duration": clock_of(length // timedelta(minutes=1)),
        "room": room,
        "title": cancelled_title(document, session.name) if session.cancelled else session.name,
        "subtitle": None,
        "track": session.track,
        "type": "other" if session.is_break else "workshop",
        "language": document.say.language,
        "abstract": session.description,
        "persons": [
            {"guid": str(stable_id(document, "person", key)), "name": name, "public_name": name}
            for key, name in session.trainers
        ],
        "links": [
            {"url": url, "title": say("column_link")}
            for url in (session.url, _meeting_link(document, session))
            if url
        ],
    }


def _meeting_link(document: PlanDocument, session: Session) -> str | None:
    """The whole event's schedule gets published, and a meeting link lets anyone in."""
    return session.meeting_link if document.audience else None
