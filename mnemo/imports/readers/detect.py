"""Opening an organiser's file as a table."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from mnemo.common.decoding import decode_text
from mnemo.common.validation import input_error, problem, suggest
from mnemo.imports.readers.agenda.headers import names_a_role
from mnemo.imports.readers.agenda.items import day_of
from mnemo.imports.readers.agenda.schedule import is_schedule, read_schedule
from mnemo.imports.readers.kind import TableKind, kind_of
from mnemo.imports.readers.results import Layout
from mnemo.imports.readers.roster import headers as roster_headers
from mnemo.imports.readers.tables.cells import EMAIL, Row, clean, fold, phrases
from mnemo.imports.readers.tables.contents import is_length, is_time
from mnemo.imports.readers.tables.delimited import read_delimited
from mnemo.imports.readers.tables.header import HEADER_WITHIN_ROWS, Meaning, header_score
from mnemo.imports.readers.tables.markdown import without_subpoints
from mnemo.imports.readers.tables.remarks import Remarks, listed
from mnemo.imports.readers.tables.reshape import with_lines_split, with_names_split, with_times_down
from mnemo.imports.readers.tables.table import Column, Table, table_of
from mnemo.imports.readers.tables.unreadable import Unreadable
from mnemo.imports.readers.tables.workbook import is_workbook, read_workbook

# A pretix workbook lists orders first, and the people who come on its second sheet.
_SHEETS_OF_PEOPLE = phrases("order positions, positions de la commande, positions de commande")


class Opened(NamedTuple):
    """A file's table, or one for each day of an agenda. None while the sheet is in question."""

    tables: list[Table]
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
    subpoints: dict[int, str] = {}
    if isinstance(file, bytes) and is_workbook(file):
        sheets = read_workbook(file)
        layout = Layout(format="workbook", sheets=list(sheets))
        sheet = sheet or (last_sheet if last_sheet in sheets else None)
        names = _choose_sheets(sheets, sheet, kind, meaning, remarks) if sheets else [""]
        if not names:
            return Opened([], layout)
        chosen = {name: sheets.get(name, []) for name in names}
        layout = layout.model_copy(update={"sheet": names[0]})
    else:
        text, encoding = (file, None) if isinstance(file, str) else decode_text(file, encoding)
        if is_schedule(text := _unfenced(text.lstrip("\ufeff"))):
            return Opened([read_schedule(text)], Layout(format="schedule", encoding=encoding))
        text, subpoints = without_subpoints(text)
        rows, delimiter = read_delimited(text, meaning)
        chosen, layout = {"": rows}, Layout(format="text", encoding=encoding, delimiter=delimiter)
        if "\ufffd" in text:
            remarks.warn("lost_letters")
    if not all(chosen.values()):
        raise Unreadable("empty")
    tables = [_shaped(rows, name, layout.delimiter or "", meaning) for name, rows in chosen.items()]
    table = tables[0]
    if not table.rows:
        raise Unreadable("no_rows")
    if subpoints:
        notes = [clean(subpoints.get(row.number, "")) for row in table.rows]
        table.columns.append(Column(table.columns[-1].index + 1, "", notes, "notes"))
    if table.header_row is None:
        remarks.warn("no_header")
    elif not any(meaning(column.header) for column in table.columns if column.header):
        remarks.warn("guessed_header", row=table.header_row)
    elif layout.format == "text":
        width = max(column.index for column in table.columns if column.header) + 1
        remarks.warn_of("overflow", rows=(r.number for r in table.rows if len(r.cells) > width))
    return Opened(tables, layout.model_copy(update={"header_row": table.header_row}))


def _unfenced(text: str) -> str:
    """Take a file out of the code fence that a chat put around it."""
    fenced = re.fullmatch(r"(?s)\s*```\w{0,10}\r?\n(.*)\n```\s*", text)
    return fenced[1] if fenced else text


def _shaped(rows: list[Row], sheet: str, delimiter: str, meaning: Meaning) -> Table:
    rows = with_times_down(with_names_split(with_lines_split(rows, delimiter), delimiter))
    if len(rows) == 1 and _is_a_line_of_people(rows[0].cells, meaning):
        rows = [Row(rows[0].number, [cell]) for cell in rows[0].cells]
    return replace(table_of(rows, meaning), sheet=sheet)


def _is_a_line_of_people(cells: list[str], meaning: Meaning) -> bool:
    """Whether a lone row is pasted recipients or full names, not a header with no rows."""
    are_people = all(EMAIL.search(cell) or " " in cell for cell in cells)
    return are_people and not (
        header_score(cells, meaning) or any(map(is_time, cells)) or is_length(cells[0])
    )


def _meanings(answered: Sequence[str]) -> Meaning:
    named = {fold(name) for name in answered if len(name) > 2}

    @cache
    def meaning(cell: str) -> str | None:
        if fold(cell) in named:
            return f"named {cell}"
        return found[0] if (found := roster_headers.role_of(cell)) else names_a_role(cell)

    return meaning


def _choose_sheets(
    sheets: dict[str, list[Row]],
    wanted: str | None,
    kind: TableKind | None,
    meaning: Meaning,
    remarks: Remarks,
) -> list[str]:
    by_name = {fold(name): name for name in sheets}
    if wanted is not None:
        if wanted not in sheets and fold(wanted) not in by_name:
            expected = f"the name of a sheet{suggest(wanted, sheets)}: {listed(sheets)}"
            raise input_error([problem("sheet", wanted, "unknown_key", expected)])
        return [wanted if wanted in sheets else by_name[fold(wanted)]]
    names = [name for name in sheets if fold(name) in _SHEETS_OF_PEOPLE] or list(sheets)
    are_days = False
    if len(names) > 1:
        tops = (_shaped(sheets[n][: 2 * HEADER_WITHIN_ROWS], n, "", meaning) for n in names)
        kinds = {top.sheet: (top, kind_of(top)) for top in tops if top.rows}
        known = {
            name: found
            for name, (top, found) in kinds.items()
            if (kind in (None, found) or found is None)
            and (found == "agenda" or header_score([c.header for c in top.columns], meaning))
        }
        names = list(known) or names
        are_days = all(known.get(name) == "agenda" and day_of(kinds[name][0]) for name in names)
    if len(names) > 1 and not are_days:
        remarks.ask_which_sheet(names)
        return []
    remarks.warn_of("other_sheets", sheet=names, others=(n for n in sheets if n not in names))
    return names
