"""Opening an organiser's file as a table, and telling a roster from an agenda."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple, get_args

from mnemo.common.decoding import decode_text
from mnemo.common.validation import input_error, problem, suggest
from mnemo.errors import InvalidInput
from mnemo.imports.readers.agenda import columns as agenda_columns
from mnemo.imports.readers.results import Layout
from mnemo.imports.readers.roster import headers as roster_headers
from mnemo.imports.readers.tables.cells import EMAIL, Row, fold, phrases
from mnemo.imports.readers.tables.delimited import read_delimited
from mnemo.imports.readers.tables.header import HEADER_WITHIN_ROWS, Meaning, header_score
from mnemo.imports.readers.tables.remarks import Remarks, listed
from mnemo.imports.readers.tables.reshape import with_lines_split, with_times_down
from mnemo.imports.readers.tables.table import Table, table_of
from mnemo.imports.readers.tables.workbook import is_workbook, read_workbook
from mnemo.model.event.columns import Role, RosterRole

TableKind = Literal["roster", "agenda"]

_KEY_ROLES = {"name", "first_name", "last_name", "email", "title"}
# A pretix workbook lists orders first, and the people who come on its second sheet.
_SHEETS_OF_PEOPLE = phrases("order positions, positions de la commande, positions de commande")


class Opened(NamedTuple):
    """A table and its layout. There is no table while the sheet is in question."""

    table: Table | None
    layout: Layout


def open_table(
    file: bytes | str,
    encoding: str | None,
    sheet: str | None,
    last_sheet: str | None,
    kind: TableKind | None,
    answered: Sequence[str],
    remarks: Remarks,
) -> Opened:
    """Read a workbook or text as a table. `answered` are the headers that the organiser named."""
    meaning = _meanings(answered)
    if isinstance(file, bytes) and is_workbook(file):
        sheets = read_workbook(file)
        layout = Layout(format="workbook", sheets=list(sheets))
        sheet = sheet or (last_sheet if last_sheet in sheets else None)
        sheet = _choose_sheet(sheets, sheet, kind, meaning, remarks) if sheets else ""
        if sheet is None:
            return Opened(None, layout)
        rows, layout = sheets.get(sheet, []), layout.model_copy(update={"sheet": sheet})
    else:
        text, encoding = (file, None) if isinstance(file, str) else decode_text(file, encoding)
        rows, delimiter = read_delimited(text.lstrip("\ufeff"), meaning)
        layout = Layout(format="text", encoding=encoding, delimiter=delimiter)
        if "\ufffd" in text:
            remarks.warn("lost_letters")
    if not rows:
        raise InvalidInput("the file is empty; there is nothing to import.")
    if len(rows) == 1 and _is_a_line_of_people(rows[0].cells, meaning):
        rows = [Row(rows[0].number, [cell]) for cell in rows[0].cells]
    table = table_of(with_times_down(with_lines_split(rows, layout.delimiter or "")), meaning)
    if not table.rows:
        raise InvalidInput("the table has a header and no rows; there is nothing to import.")
    if table.header_row is None:
        remarks.warn("no_header")
    elif not header_score([column.header for column in table.columns], meaning):
        remarks.warn("guessed_header", row=table.header_row)
    elif layout.format == "text":
        width = max(column.index for column in table.columns if column.header) + 1
        remarks.warn_of("overflow", rows=(r.number for r in table.rows if len(r.cells) > width))
    return Opened(table, layout.model_copy(update={"header_row": table.header_row}))


def _is_a_line_of_people(cells: list[str], meaning: Meaning) -> bool:
    """Whether a lone row is pasted recipients or full names, not a header with no rows."""
    are_people = all(EMAIL.search(cell) or " " in cell for cell in cells)
    return are_people and not header_score(cells, meaning)


def kind_of(table: Table, answers: Sequence[Role] = ()) -> TableKind:
    if {"title", "minutes"} & set(answers):
        return "agenda"
    if set(get_args(RosterRole)) & set(answers) - {"status"}:
        return "roster"
    names = [column.header for column in table.columns if column.values]
    people = {found[0] for name in names if (found := roster_headers.role_of(name))} & _KEY_ROLES
    agenda = [found for name in names if (found := agenda_columns.role_of(name))]
    roles = {role for role, _ in agenda}
    is_a_form = roster_headers.is_microsoft_forms(names) and len(people) > 1
    is_timed = "minutes" in roles or ({"start", "end"} <= roles and not is_a_form)
    if people - {"email"}:
        # "Name" may be an activity's, or its speaker's.
        is_titled = ("title", agenda_columns.SURE) in agenda or people == {"name"}
        is_agenda = is_timed and is_titled and "title" in roles
    else:
        is_described = roles & {"speakers", "max_size"} or ("start" in roles and not people)
        is_agenda = "minutes" in roles or ("title" in roles and bool(is_timed or is_described))
    return "agenda" if is_agenda else "roster"


def _meanings(answered: Sequence[str]) -> Meaning:
    named = {fold(name) for name in answered if len(name) > 2}

    @cache
    def meaning(cell: str) -> str | None:
        found = roster_headers.role_of(cell) or agenda_columns.role_of(cell)
        return f"named {cell}" if fold(cell) in named else found[0] if found else None

    return meaning


def _choose_sheet(
    sheets: dict[str, list[Row]],
    wanted: str | None,
    kind: TableKind | None,
    meaning: Meaning,
    remarks: Remarks,
) -> str | None:
    by_name = {fold(name): name for name in sheets}
    if wanted is not None:
        if wanted not in sheets and fold(wanted) not in by_name:
            expected = f"the name of a sheet{suggest(wanted, sheets)}: {listed(sheets)}"
            raise input_error([problem("sheet", wanted, "unknown_key", expected)])
        return wanted if wanted in sheets else by_name[fold(wanted)]
    names = [name for name in sheets if fold(name) in _SHEETS_OF_PEOPLE] or list(sheets)
    if len(names) > 1:
        tops = {name: sheets[name][:HEADER_WITHIN_ROWS] for name in names}
        known = [
            name
            for name, rows in tops.items()
            if any(header_score(row.cells, meaning) for row in rows)
        ]
        tables = {name: table_of(sheets[name], meaning) for name in known}
        names = [n for n, t in tables.items() if t.rows and kind in (None, kind_of(t))] or names
    if len(names) > 1:
        remarks.ask_which_sheet(names)
        return None
    remarks.warn_of("other_sheets", sheet=names, others=(n for n in sheets if n != names[0]))
    return names[0]
