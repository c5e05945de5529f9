"""A release as the schedule XML of frab, which Giggity and other conference apps read."""

import re
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from mnemo.describe.document import PlanDocument
from mnemo.exports.formats.calendar.frab import Fields, schedule_of

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_OF_A_CONFERENCE = ("title", "acronym", "start", "end", "timeslot_duration", "time_zone_name")
_OF_AN_EVENT = (
    *("date", "start", "duration", "room", "title", "subtitle"),
    *("track", "type", "language", "abstract"),
)


def render(document: PlanDocument) -> str:
    schedule, root = schedule_of(document), Element("schedule")
    conference = schedule["conference"]
    _add(root, "generator", name="Mnemo")
    # The schema has no other place for the decision and the time of its check.
    _add(root, "version", document.stamp_line)
    about = _add(root, "conference")
    for name in filter(conference.get, _OF_A_CONFERENCE):
        _add(about, name, conference[name])
    _add(about, "days", conference["daysCount"])
    rooms = {room["name"]: room["guid"] for room in conference["rooms"]}
    for day in conference["days"]:
        start, end = day["day_start"], day["day_end"]
        holder = _add(root, "day", index=day["index"], date=day["date"], start=start, end=end)
        for name, events in day["rooms"].items():
            room = _add(holder, "room", name=name, guid=rooms[name])
            for event in events:
                _event(room, event, conference["acronym"])
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def _event(room: Element, event: Fields, acronym: str) -> None:
    element = _add(room, "event", id=event["id"], guid=event["guid"])
    for name in _OF_AN_EVENT:
        _add(element, name, event[name])
    _add(element, "slug", f"{acronym}-{event['slug']}")
    if event["url"].startswith(("http://", "https://")):
        _add(element, "url", event["url"])
    persons, links = _add(element, "persons"), _add(element, "links")
    for person in event["persons"]:
        _add(persons, "person", person["name"], guid=person["guid"])
    for link in event["links"]:
        _add(links, "link", link["title"], href=link["url"])


def _add(parent: Element, tag: str, text: Any = None, /, **attributes: Any) -> Element:
    cleaned = {name: _NOT_XML.sub(" ", str(value)) for name, value in attributes.items()}
    element = SubElement(parent, tag, cleaned)
    element.text = None if text is None else _NOT_XML.sub(" ", str(text))
    return element
