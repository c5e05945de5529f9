"""The schedules of frab and pretalx, in JSON or XML, as a table with a row for each session."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from mnemo.common.content import parse_object
from mnemo.errors import InvalidInput, LimitExceeded
from mnemo.imports.readers.agenda.items import MAX_ROWS, check_length
from mnemo.imports.readers.tables.cells import Row, clean
from mnemo.imports.readers.tables.table import Column, Table
from mnemo.imports.readers.tables.unreadable import Unreadable
from mnemo.model.event.columns import Role

MAX_TAGS = 400_000

_START = re.compile(
    r'(?s)\s*(\{.*?"(schedule|conference)"\s*:\s*\{|(<[?!][^>]*>\s*)*<schedule[\s>])'
)
_HEAD = 4000
_FIELDS: dict[str, Role | None] = {
    "title": "title",
    "date": "start",
    "duration": "minutes",
    "room": "room",
    "persons": "speakers",
    "track": "track",
    "abstract": "description",
    "url": "url",
    "type": "ignore",
}

Session = dict[str, Any]


def is_schedule(text: str) -> bool:
    return _START.match(text[:_HEAD]) is not None


def read_schedule(text: str) -> Table:
    """A row's number is its session's place in the file."""
    found = _from_json(text) if text.lstrip().startswith("{") else _from_xml(text)
    sessions = list(islice(found, MAX_ROWS + 1))
    if not sessions:
        raise Unreadable("no_session")
    check_length(len(sessions))
    rows = [Row(number, _cells(each)) for number, each in enumerate(sessions, start=1)]
    rows.sort(key=lambda row: row.cells[1])
    columns = [
        Column(index, name, [row.cells[index] for row in rows], role)
        for index, (name, role) in enumerate(_FIELDS.items())
    ]
    return Table(None, rows, columns)


def _cells(session: Session) -> list[str]:
    said = {name: value for name, value in session.items() if isinstance(value, str) and value}
    # `start` is local. A script that writes a schedule may add a Z to that same time.
    is_local = said.get("date", "").endswith(f"T{said.get('start')}:00Z") and not said.get("zone")
    if is_local:
        said["date"] = said["date"].removesuffix("Z")
    elif "T" not in said.get("date", ""):
        said["date"] = f"{said.get('day', '')} {said.get('start', '')}"
    said.setdefault("abstract", said.get("description", ""))
    said["url"] = said.get("url", "") if said.get("url", "").startswith("http") else ""
    return [clean(said.get(name, "")) for name in _FIELDS]


def _from_json(text: str) -> Iterator[Session]:
    whole = parse_object(text, "the schedule")
    try:
        conference = whole.get("schedule", whole)["conference"]
        zone = conference.get("time_zone_name")
        for day in conference["days"]:
            for room, sessions in day["rooms"].items():
                for each in sessions:
                    people = [
                        p.get("public_name") or p.get("name") or p.get("full_public_name") or ""
                        for p in each.get("persons") or ()
                    ]
                    yield (
                        {"room": room}
                        | each
                        | {"day": day.get("date"), "zone": zone, "persons": "\n".join(people)}
                    )
    except (AttributeError, KeyError, TypeError):
        raise InvalidInput(
            "the file is not a frab schedule; expected schedule.conference.days, each with rooms "
            "that list their sessions."
        ) from None


def _from_xml(text: str) -> Iterator[Session]:
    root = _parse(text)
    zone = root.findtext("conference/time_zone_name")
    for day in root.iterfind("day"):
        for room in day.iterfind("room"):
            for event in room.iterfind("event"):
                people = "\n".join(each.text or "" for each in event.iter("person"))
                fields = {child.tag: child.text for child in event if child.text}
                yield (
                    {"room": room.get("name")}
                    | fields
                    | {"day": day.get("date"), "zone": zone, "persons": people}
                )


def _parse(text: str) -> Element:
    """Parse XML that declares no entity, and so can neither grow nor name another file."""
    if text.count("<") > MAX_TAGS:
        raise LimitExceeded(f"the schedule has over {MAX_TAGS:,} tags; export less of it.")
    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.StartDoctypeDeclHandler = _refuse_a_doctype
    try:
        parser.Parse(text.lstrip(), True)
    except (expat.ExpatError, UnicodeError) as error:
        raise InvalidInput(f"the schedule is not valid XML ({error}); export it again.") from None
    return builder.close()


def _refuse_a_doctype(*_: object) -> None:
    raise InvalidInput("the XML file has a DOCTYPE, which no frab schedule has; export it again.")
