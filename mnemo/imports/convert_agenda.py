"""Convert an agenda into a brief's next content, or into a memory of its own."""

from collections.abc import Collection

from mnemo.common.content import as_json
from mnemo.imports.convert import Arrival, ImportedContent
from mnemo.imports.readers.agenda.differences import differences
from mnemo.imports.readers.agenda.event import Event
from mnemo.imports.readers.agenda.fit import days_of
from mnemo.imports.readers.agenda.read import read_agenda
from mnemo.imports.readers.agenda.update import AGENDA_SCHEMA, resources_of, with_agenda
from mnemo.imports.readers.results import AgendaRead, Mode
from mnemo.imports.readers.tables.cells import fold
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Table
from mnemo.imports.target import Target


def convert_agenda(
    tables: list[Table],
    target: Target,
    mode: Mode | None,
    without: Collection[Arrival],
    remarks: Remarks,
) -> ImportedContent | None:
    """Convert a table, or one for each day, into activities. None if there is a question."""
    if not (agenda := read_agenda(tables, Event.of(target.facts), remarks)):
        return None
    for item in agenda.items:
        if gone := {each.name for each in without if each.row == item.row} & set(item.people):
            item.speakers = [name for name in item.speakers if name not in gone]
            item.substitutes = [name for name in item.substitutes if name not in gone]
            remarks.leave_out(item.row, "erased_speaker")
    earlier = target.fields if _lists_activities(target.fields.get("activities")) else None
    is_partial = mode == "add" and earlier is not None
    empty = {"schema": AGENDA_SCHEMA, "activities": []}
    old = target.fields if target.facts or is_partial else empty
    if not (new := with_agenda(old, target.facts, agenda, remarks, is_partial=is_partial)):
        return None
    known = {fold(each.name) for each in resources_of(old, target.facts).values()}
    return ImportedContent(
        as_json(new),
        is_different=new != target.fields,
        keeps_old_facts=old is target.fields,
        arrivals=[
            Arrival(item.row, name)
            for item in agenda.items
            for name in item.people
            if fold(name) not in known
        ],
        changes=(earlier and differences(earlier, new)) or None,
        agenda=AgendaRead(
            minutes=sum(activity["minutes"] for activity in new["activities"]),
            activities=new["activities"],
            resources=new.get("resources") or {},
            pins=new.get("pins") or [],
            days=new["days"] if target.facts else days_of(agenda.items),
            first_day=remarks.answered.get("first_day"),
        ),
    )


def _lists_activities(value: object) -> bool:
    """A stored agenda may have been edited into anything."""
    return isinstance(value, list) and all(
        isinstance(each, dict)
        and isinstance(each.get("id"), str)
        and isinstance(each.get("title"), str)
        for each in value
    )
