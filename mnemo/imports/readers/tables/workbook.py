"""Workbooks: XLSX, ODS and XLS."""

import io
from bisect import bisect_left, bisect_right
from datetime import datetime, time, timedelta

from mnemo.imports.readers.tables.cells import MAX_CELLS, Merge, Row, rows_of, too_large_error
from mnemo.imports.readers.tables.old_workbook import Sheet, old_sheets
from mnemo.imports.readers.tables.unreadable import Unreadable
from mnemo.imports.readers.tables.workbook_limits import MAX_CHARACTERS, measured_copy

ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, _OLD_OFFICE))


def read_workbook(data: bytes) -> dict[str, list[Row]]:
    """The rows of each visible sheet that has any, by its name."""
    sheets, filler = {}, _Filler()
    for name, grid, merges in old_sheets(data) if data.startswith(_OLD_OFFICE) else _sheets(data):
        if rows := rows_of(map(_as_text, row) for row in grid):
            sheets[name] = filler.fill(rows, merges)
    return sheets


def _sheets(data: bytes) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(measured_copy(data))) as book:
            shown = (
                book.get_sheet_by_name(each.name)
                for each in book.sheets_metadata
                if each.visible == SheetVisibleEnum.Visible and each.typ == SheetTypeEnum.WorkSheet
            )
            return [
                (each.name, each.to_python(skip_empty_area=False), each.merged_cell_ranges or [])
                for each in shown
            ]
    except BaseException as error:
        # A panic in the library's Rust code is not an Exception, and has no class to import.
        if not isinstance(error, CalamineError) and type(error).__name__ != "PanicException":
            raise
        raise Unreadable("not_a_workbook") from None


class _Filler:
    """Repeats a cell that is merged down in the rows that it covers, within a workbook's limits."""

    def __init__(self) -> None:
        self._cells = self._characters = 0

    def fill(self, rows: list[Row], merges: list[Merge]) -> list[Row]:
        numbers = [row.number - 1 for row in rows]
        for (top, left), (bottom, _) in merges:
            first, last = bisect_left(numbers, top), bisect_right(numbers, bottom)
            if first >= last or numbers[first] != top or left >= len(rows[first].cells):
                continue
            text = rows[first].cells[left]
            self._count(last - first, len(text))
            for index in range(first + 1, last) if text else ():
                number, cells, merged = rows[index]
                cells += [""] * (left + 1 - len(cells))
                cells[left] = text
                rows[index] = Row(number, cells, merged | {left})
        return rows

    def _count(self, cells: int, characters_each: int) -> None:
        self._cells += cells
        self._characters += cells * characters_each
        if self._cells > MAX_CELLS or self._characters > MAX_CHARACTERS:
            raise too_large_error("the workbook's merged cells hold too much")


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, timedelta):
        hours, minutes = divmod(round(value.total_seconds() / 60), 60)
        return f"{hours}:{minutes:02}"
    if isinstance(value, time):
        # A spreadsheet's 09:30 may be a fraction of a second short of it.
        seconds = value.hour * 3600 + value.minute * 60 + value.second + value.microsecond / 1e6
        minutes, seconds = divmod(round(seconds), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    if isinstance(value, datetime):
        return (value + timedelta(milliseconds=500)).isoformat(" ", "seconds")
    return str(value)
