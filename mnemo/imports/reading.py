"""Sending a file to the reader of its kind."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple, get_args

from mnemo.common.validation import input_error, problem
from mnemo.imports.convert import Arrival, ImportedContent, convert_calendar
from mnemo.imports.convert_agenda import convert_agenda
from mnemo.imports.convert_roster import convert_roster, last_reading
from mnemo.imports.readers.agenda.event import Event
from mnemo.imports.readers.detect import open_table
from mnemo.imports.readers.ics import is_calendar, read_calendar
from mnemo.imports.readers.ics.archive import calendars_in, unzip_calendar
from mnemo.imports.readers.kind import TableKind, kind_of
from mnemo.imports.readers.results import ColumnRead, FileKind, Layout
from mnemo.imports.readers.roster.layouts import with_a_row_for_each_person
from mnemo.imports.readers.roster.titles import Offer
from mnemo.imports.readers.tables.cells import fold
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Column, Table, answer, pairs_in
from mnemo.imports.readers.tables.unreadable import faults_told_in
from mnemo.imports.request import CALENDAR_SUFFIXES, ImportFile
from mnemo.imports.target import Target
from mnemo.model.event.columns import AgendaRole, Role, RosterRole
from mnemo.model.event.roster import ReadWith


class FileRead(NamedTuple):
    """The result of reading a file. There is no `draft` while a question is open."""

    kind: FileKind
    target: Target
    draft: ImportedContent | None
    layout: Layout
    columns: list[ColumnRead] = []


def read_file(
    file: bytes | str,
    request: ImportFile,
    target: Target,
    without: Collection[Arrival],
    remarks: Remarks,
) -> FileRead:
    """Read a calendar or a table. `without` are people whom an earlier reading found erased."""
    data = file.encode(errors="replace") if isinstance(file, str) else file
    if zipped := calendars_in(data):
        if (calendar := unzip_calendar(data, zipped, remarks)) is None:
            return FileRead("calendar", target, None, Layout(format="text"))
        read = _read_calendar(calendar, request, target, remarks, was_text=False)
    elif is_calendar(data) or (request.filename or "").lower().endswith(CALENDAR_SUFFIXES):
        read = _read_calendar(data, request, target, remarks, was_text=isinstance(file, str))
    else:
        with faults_told_in(request.language):
            read = _read_table(file, request, target, without, remarks)
    # A file in any other 8-bit encoding passes for Windows-1252.
    if read.layout.encoding == "cp1252" and request.encoding is None:
        remarks.warn("encoding", encoding="Windows-1252")
    return read


def _read_calendar(
    data: bytes, request: ImportFile, target: Target, remarks: Remarks, *, was_text: bool
) -> FileRead:
    target.check_takes("calendar", request.mode)
    read = read_calendar(data, request.language, "utf-8" if was_text else request.encoding)
    layout = Layout(format="text", encoding=None if was_text else read.encoding)
    return FileRead(
        "calendar", target, convert_calendar(read, target, request.mode, remarks), layout
    )


def _read_table(
    file: bytes | str,
    request: ImportFile,
    target: Target,
    without: Collection[Arrival],
    remarks: Remarks,
) -> FileRead:
    mode = request.mode
    earlier = last_reading(target)
    answers = pairs_in(request.columns or {})
    named = [*earlier.columns, *(name for name, _ in answers)]
    tables, layout = open_table(
        file, request.encoding, request.sheet, earlier.sheet, request.table_kind, named, remarks
    )
    if not tables:
        return FileRead(request.table_kind or "roster", target, None, layout)
    table = tables[0]
    last_time = {fold(name): role for name, role in earlier.columns.items()}
    names = _stable_names(table).values()
    remembered = [(name, last_time[fold(name)]) for name in names if fold(name) in last_time]
    roles = [role for _, role in remembered + answers]
    kind = request.table_kind or kind_of(table, roles, Event.of(target.facts))
    kind = kind or (target.kind if target.kind != "calendar" else None)
    if kind is None:
        remarks.ask_to_choose("which_kind", "kind", ["roster", "agenda"])
        return FileRead("roster", target, None, layout)
    target.check_takes(kind, mode)
    _check_roles(answers, kind)
    if kind == "agenda":
        for each in tables:
            answer(each, answers)
        draft = convert_agenda(tables, target, mode, without, remarks)
    else:
        offer = _offer(request.activities, earlier, target)
        remarks.remembered = earlier.answers
        table = with_a_row_for_each_person(table, offer, remarks)
        answer(table, [each for each in remembered if table.named(each[0])] + answers)
        sheet = layout.sheet if request.sheet or layout.sheet == earlier.sheet else None
        # A file that only adds may be laid out otherwise than the next whole one.
        answered = _answered(table) | (earlier.columns if mode == "add" else {})
        sheet = earlier.sheet if mode == "add" else sheet
        read_with = ReadWith(columns=answered, activities=offer.titles, sheet=sheet)
        target = target.for_a_roster
        draft = convert_roster(table, offer, read_with, target, mode, without, remarks)
    columns = [column.as_read(with_sample=request.dry_run) for column in table.columns]
    return FileRead(kind, target, draft, layout, columns)


def _offer(titles: list[str] | None, earlier: ReadWith, target: Target) -> Offer:
    """The titles given; or else the brief's choice activities; or else those given last time."""
    if titles is not None:
        return Offer(titles)
    activities = target.facts.brief.activities if target.facts else []
    by_id = {each.id: each.title for each in activities if each.audience == "choice"}
    return Offer(by_id.values() or earlier.activities, by_id)


def _stable_names(table: Table) -> dict[Column, str]:
    """Name each column by its header where that is unique, since columns move between exports."""
    uses = Counter(fold(column.header) for column in table.columns)
    return {
        c: c.header if c.header and uses[fold(c.header)] == 1 else c.letter for c in table.columns
    }


def _answered(table: Table) -> dict[str, Role]:
    return {name: c.role for c, name in _stable_names(table).items() if c.answered and c.role}


def _check_roles(answers: list[tuple[str, Role]], kind: TableKind) -> None:
    roles = (*get_args(RosterRole if kind == "roster" else AgendaRole), "ignore")
    for name, role in answers:
        if role not in roles:
            expected = (
                f"a role of {'a roster' if kind == 'roster' else 'an agenda'}: {', '.join(roles)}"
            )
            raise input_error([problem(f"columns.{name[:60]}", role, "literal_error", expected)])
