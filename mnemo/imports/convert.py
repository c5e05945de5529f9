"""Convert a calendar or an agenda into a memory's next content, with a summary of it."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from mnemo.common.content import schema_of
from mnemo.common.secrets.redaction import redact
from mnemo.common.secrets.shapes import SecretKind
from mnemo.core.arguments import MAX_STRUCTURED
from mnemo.errors import LimitExceeded
from mnemo.imports.readers.agenda import update as agendas
from mnemo.imports.readers.agenda.columns import find_columns
from mnemo.imports.readers.agenda.items import read_items
from mnemo.imports.readers.ics import CalendarSummary, ReadCalendar, added_to
from mnemo.imports.readers.results import AgendaRead, Differences, FileKind, Mode, RosterRead
from mnemo.imports.readers.tables.cells import fold
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Table
from mnemo.imports.target import Target
from mnemo.model.event.resource import Resource
from mnemo.model.event.roster import ROSTER_SCHEMA
from mnemo.model.event.schemas import parse_structured
from mnemo.store.search.content_terms import Indexed, indexed


class Arrival(NamedTuple):
    """Someone in the file whose name or address the memory does not have yet."""

    row: int
    name: str | None
    email: str | None = None


@dataclass(frozen=True)
class ImportedContent:
    content: str
    is_different: bool
    keeps_old_facts: bool = False
    taken_from: Target | None = None
    """The linked roster whose people it puts in a brief."""
    arrivals: Sequence[Arrival] = ()
    changes: Differences | None = None
    roster: RosterRead | None = None
    agenda: AgendaRead | None = None
    calendar: CalendarSummary | None = None
    secrets: frozenset[SecretKind] = frozenset()
    is_known_valid: bool = False
    indexed: Indexed | None = None


def vetted(imported: ImportedContent, kind: FileKind, *, to_be_stored: bool) -> ImportedContent:
    """Redact secrets, run the checks that need no store, and compute the search terms.

    This takes as long as the reading does, so it is done in the same process.
    """
    if len(imported.content) > MAX_STRUCTURED:
        advice = (
            "export a shorter period" if imported.calendar else "leave out some rows or columns"
        )
        raise LimitExceeded(
            f"the {kind} takes {len(imported.content):,} characters to store, and at most "
            f"{MAX_STRUCTURED:,} fit; {advice}."
        )
    content, secrets = redact(imported.content)
    if is_roster := schema_of(content) == ROSTER_SCHEMA:
        parse_structured(content)
    is_known_valid = is_roster or kind == "calendar"
    return replace(
        imported,
        content=content,
        secrets=frozenset(secrets),
        is_known_valid=is_known_valid,
        indexed=indexed(content) if to_be_stored else None,
    )


def convert_calendar(
    read: ReadCalendar, target: Target, mode: Mode | None, remarks: Remarks
) -> ImportedContent:
    remarks.warnings += read.warnings
    is_partial = mode == "add" and target.kind == "calendar"
    content = added_to(target.fields, read.content) if is_partial else read.content
    return ImportedContent(
        content, content != target.text.content, is_partial, calendar=read.summary
    )


def convert_agenda(
    table: Table, target: Target, mode: Mode | None, without: Collection[Arrival], remarks: Remarks
) -> ImportedContent | None:
    """Convert a table into activities. None if there is a question to answer first."""
    # A brief's activities have their lengths, so a table may bring their sizes or rooms alone.
    find_columns(table, remarks, needs_lengths=target.facts is None)
    if remarks.questions:
        return None
    items = read_items(table, list(target.facts.days) if target.facts else [], remarks)
    for item in items:
        if gone := {each.name for each in without if each.row == item.row}:
            item.speakers = [name for name in item.speakers if name not in gone]
            remarks.leave_out(item.row, "erased_speaker")
    earlier = target.fields if _lists_activities(target.fields.get("activities")) else None
    is_partial = mode == "add" and earlier is not None
    empty = {"schema": agendas.AGENDA_SCHEMA, "activities": []}
    old = target.fields if target.facts or is_partial else empty
    resources = dict(target.facts.resources) if target.facts else _resources_in(old)
    known = {fold(each.name) for each in resources.values()}
    is_ordered = bool(table.having("order", "break_minutes"))
    new = agendas.with_agenda(
        old, resources, items, remarks, is_ordered=is_ordered, is_partial=is_partial
    )
    return ImportedContent(
        as_text(new),
        is_different=new != target.fields,
        keeps_old_facts=old is target.fields,
        arrivals=[
            Arrival(i.row, name) for i in items for name in i.speakers if fold(name) not in known
        ],
        changes=(earlier and agendas.differences(earlier, new)) or None,
        agenda=AgendaRead(
            minutes=sum(activity["minutes"] for activity in new["activities"]),
            activities=new["activities"],
            resources=new.get("resources") or {},
            pins=new.get("pins") or [],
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


def _resources_in(agenda: dict[str, Any]) -> dict[str, Resource]:
    return {key: Resource.parse(each) for key, each in (agenda.get("resources") or {}).items()}


def as_text(fields: dict[str, Any]) -> str:
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
