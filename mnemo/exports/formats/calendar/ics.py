"""A release as an iCalendar file that updates the events of the one before."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from icalendar import Calendar, Event, vDatetime, vText

from mnemo.describe.document import PlanDocument
from mnemo.exports.formats.calendar.common import heading, provenance, stable_id
from mnemo.exports.formats.calendar.revisions import Revision, revisions
from mnemo.exports.formats.calendar.vtimezone import vtimezone

_LINE_BREAK = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_ESCAPES = str.maketrans({"\\": "\\\\", ";": "\\;", ",": "\\,", "\n": "\\n"})


class _Text(vText):
    """Text with our own escaping.

    icalendar lets control characters through, and takes the \\N of a title for a line break.
    """

    def to_ical(self) -> bytes:
        return _CONTROL.sub("", _LINE_BREAK.sub("\n", self)).translate(_ESCAPES).encode()


def render(document: PlanDocument) -> str:
    zone, stamp, events = ZoneInfo(document.timezone), document.stamp, revisions(document)
    properties = {
        "VERSION": "2.0",
        "PRODID": "-//Mnemo//Workshop plans//EN",
        "METHOD": "PUBLISH",
        "X-WR-CALNAME": heading(document),
        "X-WR-CALDESC": provenance(document),
    }
    if stamp:
        properties["X-MNEMO-RELEASE"] = str(stamp.release)
        properties["X-MNEMO-DECISION"] = stamp.decision_id
        properties["X-MNEMO-CHECKED-AT"] = stamp.checked_at
    calendar = Calendar({name: _Text(value) for name, value in properties.items()})
    starts = [start for start, _ in document.days.values()]
    calendar.add_component(vtimezone(zone, starts + [e.shown.start for e in events.values()]))
    # A draft has no time of its own, and nothing here reads the clock.
    made_at = datetime.fromisoformat(stamp.checked_at) if stamp else starts[0]
    for id_, revision in events.items():
        calendar.add_component(_event(document, id_, revision, made_at))
    return str(calendar.to_ical(), "utf-8")


def _event(document: PlanDocument, id_: str, revision: Revision, made_at: datetime) -> Event:
    shown, zone, is_draft = revision.shown, ZoneInfo(document.timezone), document.stamp is None
    texts = {
        "UID": str(stable_id(document, "session", id_)),
        "SUMMARY": shown.summary,
        "LOCATION": shown.location,
        "DESCRIPTION": shown.description + (f"\n{provenance(document)}" if is_draft else ""),
        "CATEGORIES": shown.track,
        "STATUS": "CANCELLED" if shown.cancelled else "TENTATIVE" if is_draft else "CONFIRMED",
        "TRANSP": "TRANSPARENT" if shown.cancelled else "OPAQUE",
    }
    event = Event({name: _Text(value) for name, value in texts.items() if value})
    if shown.url:
        event.add("URL", shown.url)
    event.add("SEQUENCE", revision.sequence)
    event.add("DTSTAMP", made_at.astimezone(UTC))
    event["DTSTART"], event["DTEND"] = _time(shown.start, zone), _time(shown.end, zone)
    return event


def _time(moment: datetime, zone: ZoneInfo) -> vDatetime:
    """Write a time in the event's zone, or in UTC if that zone's clock shows it twice."""
    local = moment.astimezone(zone)
    is_twice = local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()
    return vDatetime(moment if is_twice else local)
