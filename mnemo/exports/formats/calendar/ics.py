"""A release as an iCalendar file that updates the events of the one before."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from uuid import uuid5
from zoneinfo import ZoneInfo

from icalendar import Calendar, Event, vDatetime, vText

from mnemo.describe.document import PlanDocument
from mnemo.exports.formats.calendar.common import (
    NAMESPACE,
    cancelled_title,
    doubtful_title,
    heading,
    provenance,
    stable_id,
)
from mnemo.exports.formats.calendar.revisions import Revision, revisions
from mnemo.exports.formats.calendar.vtimezone import vtimezone
from mnemo.model.event.facts import Span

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
    stamp = document.stamp
    properties = {
        "X-WR-CALNAME": heading(document),
        "X-WR-CALDESC": provenance(document),
        "X-WR-RELCALID": str(stable_id(document, "calendar", document.audience or "")),
    }
    if stamp:
        properties["X-MNEMO-RELEASE"] = str(stamp.release)
        properties["X-MNEMO-DECISION"] = stamp.decision_id
        properties["X-MNEMO-CHECKED-AT"] = stamp.checked_at
    return _calendar(properties, [(document, revisions(document))])


def across_events(
    whose: str, parts: Sequence[tuple[PlanDocument, Span]], notes: Sequence[str]
) -> str:
    """One calendar of several releases, whose events are those of each release's own file."""
    stamps = (f"{document.title}\n{provenance(document)}" for document, _ in parts)
    properties = {
        "X-WR-CALNAME": whose,
        "X-WR-CALDESC": "\n".join((*notes, *stamps)),
        "X-WR-RELCALID": str(uuid5(NAMESPACE, whose)),
    }
    return _calendar(properties, [(each, _within(each, span)) for each, span in parts])


def _within(document: PlanDocument, span: Span) -> dict[str, Revision]:
    return {
        id_: each
        for id_, each in revisions(document).items()
        if each.shown.start.timestamp() < span.end * 60
        and span.start * 60 < each.shown.end.timestamp()
    }


def _calendar(
    properties: dict[str, str], parts: Sequence[tuple[PlanDocument, dict[str, Revision]]]
) -> str:
    # No METHOD: each method requires an ORGANIZER, whose address a brief does not have.
    properties = {"VERSION": "2.0", "PRODID": "-//Mnemo//Workshop plans//EN"} | properties
    calendar = Calendar({name: _Text(value) for name, value in properties.items()})
    starts = [start for document, _ in parts for start, _ in document.days.values()]
    starts += [each.shown.start for _, events in parts for each in events.values()]
    calendar.add_component(vtimezone(ZoneInfo(parts[0][0].timezone), starts))
    for document, events in parts:
        # A draft has no time of its own, and nothing here reads the clock.
        made_at = datetime.fromisoformat(document.stamp.checked_at) if document.stamp else starts[0]
        for id_, revision in events.items():
            calendar.add_component(_event(document, id_, revision, made_at))
    return str(calendar.to_ical(), "utf-8")


def _event(document: PlanDocument, id_: str, revision: Revision, made_at: datetime) -> Event:
    shown, zone, is_draft = revision.shown, ZoneInfo(document.timezone), document.stamp is None
    in_doubt = not shown.cancelled and id_ in document.lasting_ids_in_doubt
    summary = doubtful_title(document, shown.summary) if in_doubt else shown.summary
    status = "TENTATIVE" if is_draft or in_doubt else "CONFIRMED"
    texts = {
        "UID": str(stable_id(document, "session", id_)),
        "SUMMARY": cancelled_title(document, shown.summary) if shown.cancelled else summary,
        "LOCATION": shown.location,
        "DESCRIPTION": shown.description + (f"\n{provenance(document)}" if is_draft else ""),
        "CATEGORIES": shown.track,
        "STATUS": "CANCELLED" if shown.cancelled else status,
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
