"""The zip file in which Google Calendar exports an account's calendars."""

import io
import zipfile
import zlib
from pathlib import PurePosixPath

from mnemo.errors import InvalidInput, LimitExceeded
from mnemo.imports.readers.ics.reader import MAX_CALENDAR_BYTES
from mnemo.imports.readers.tables.remarks import Remarks, listed
from mnemo.imports.readers.tables.workbook import ZIP

MAX_CALENDARS = 100
_ALL = "*"


def calendars_in(data: bytes) -> list[str]:
    """The names of the ICS files in a zip file. None in any other file."""
    try:
        names = zipfile.ZipFile(io.BytesIO(data)).namelist() if data.startswith(ZIP) else []
    except (zipfile.BadZipFile, ValueError, RuntimeError):
        return []  # the reader of workbooks says that it is damaged
    # macOS adds a hidden twin of each file.
    shown = (name for name in names if not PurePosixPath(name).name.startswith("."))
    found = sorted({name for name in shown if name.lower().endswith(".ics")})
    if len(found) > MAX_CALENDARS:
        raise LimitExceeded(f"the zip file has over {MAX_CALENDARS} calendars; send one of them.")
    return found


def unzip_calendar(data: bytes, names: list[str], remarks: Remarks) -> bytes | None:
    """The calendar to read, or all of them joined. None until the organiser has said which."""
    if len(names) > 1:
        labels = {name: PurePosixPath(name).stem[:100] for name in names}
        options = labels | {_ALL: remarks.say("answer_all_calendars")}
        if not (answer := remarks.choose("which_calendar", options, names=listed(labels.values()))):
            return None
        names = names if answer == _ALL else [answer]
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = [archive.getinfo(name) for name in names]
            if sum(part.file_size for part in parts) > MAX_CALENDAR_BYTES:
                raise LimitExceeded(
                    f"the calendars unpack to over {MAX_CALENDAR_BYTES // 10**6} MB; export a "
                    "shorter period."
                )
            return b"\r\n".join(_unpacked(archive, part) for part in parts)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise InvalidInput(
            "the zip file is damaged or has a password; unpack it, and send the .ics file."
        ) from None


def _unpacked(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    # Only these methods stop at the size that they are asked for.
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    with archive.open(part) as file:
        return file.read(part.file_size)
