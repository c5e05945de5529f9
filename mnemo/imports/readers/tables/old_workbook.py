"""Old `.xls` workbooks.

xlrd reads them: it is written in Python, so a damaged file raises an error and cannot end the
process, and it loads one sheet at a time.
"""

import io
from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any, Literal

from mnemo.errors import MnemoError
from mnemo.imports.readers.tables.cells import MAX_CELLS, Merge, too_large_error
from mnemo.imports.readers.tables.unreadable import Unreadable
from mnemo.imports.readers.tables.workbook_limits import MAX_CHARACTERS

Sheet = tuple[str, Sequence[Sequence[object]], list[Merge]]


def old_sheets(data: bytes) -> list[Sheet]:
    """The name, the values and the merged ranges of each visible sheet."""
    try:
        return list(_sheets(data))
    except MnemoError:
        raise
    except Exception:  # xlrd reports damage with errors of any class
        raise Unreadable("damaged_xls") from None


def _sheets(data: bytes) -> Iterator[Sheet]:
    import xlrd

    options: dict[str, Any] = {"on_demand": True, "ragged_rows": True, "formatting_info": True}
    cells = characters = 0
    with xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), **options) as book:
        for index in range(book.nsheets):
            sheet = book.sheet_by_index(index)
            cells += sum(map(sheet.row_len, range(sheet.nrows))) + sheet.nrows
            if cells > MAX_CELLS:
                raise too_large_error("the workbook's sheets have too many cells between them")
            grid = [[_value(cell, book.datemode) for cell in row] for row in sheet.get_rows()]
            characters += sum(len(cell) for row in grid for cell in row if isinstance(cell, str))
            if characters > MAX_CHARACTERS:
                raise too_large_error("the workbook's cells hold too much text")
            if not sheet.visibility:
                merges = [((r, c), (r2 - 1, c2 - 1)) for r, r2, c, c2 in sheet.merged_cells]
                yield sheet.name, grid, merges
            book.unload_sheet(index)


def _value(cell: Any, date_mode: Literal[0, 1]) -> object:
    import xlrd

    if cell.ctype == xlrd.XL_CELL_DATE:
        if cell.value < 1:
            return timedelta(days=cell.value)
        moment = xlrd.xldate_as_datetime(cell.value, date_mode)
        return moment if cell.value % 1 else moment.date()
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return bool(cell.value)
    return "" if cell.ctype == xlrd.XL_CELL_ERROR else cell.value
