"""XLSX and ODS workbooks."""

import io
from datetime import datetime, time, timedelta

from mnemo.errors import InvalidInput
from mnemo.imports.readers.tables.cells import Row, rows_of
from mnemo.imports.readers.tables.workbook_limits import measured_copy

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(data: bytes) -> dict[str, list[Row]]:
    """The rows of each visible sheet that has any, by its name."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    if data.startswith(_OLD_OFFICE):
        raise InvalidInput(
            "this is an old .xls workbook, or one with a password; save it as XLSX or CSV, with no "
            "password."
        )
    sheets = {}
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(measured_copy(data))) as book:
            for sheet in book.sheets_metadata:
                is_shown = sheet.visible == SheetVisibleEnum.Visible
                if is_shown and sheet.typ == SheetTypeEnum.WorkSheet:
                    grid = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                    sheets[sheet.name] = rows_of(map(_as_text, row) for row in grid)
    except BaseException as error:
        # A panic in the library's Rust code is not an Exception, and has no class to import.
        if not isinstance(error, CalamineError) and type(error).__name__ != "PanicException":
            raise
        raise InvalidInput(
            "this zip file is not an XLSX or ODS workbook, or it is damaged or has a password; "
            "save the table again as XLSX or CSV."
        ) from None
    return {name: rows for name, rows in sheets.items() if rows}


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
