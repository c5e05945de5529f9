"""The `csv` format: a row for each session, written as Excel expects in that language."""

import csv
import re
from datetime import time
from io import StringIO

from mnemo.common.text import alphabetical, one_line
from mnemo.describe import details
from mnemo.describe.document import PlanDocument
from mnemo.describe.session import Session
from mnemo.exports.formats.rows import COLUMNS, Value, detail_columns, session_row, stamp_fields
from mnemo.i18n.phrases import Phrasebook

# Without the byte order mark, Excel takes UTF-8 for Windows-1252.
_BOM = "\ufeff"
_MAX_CELL = 32_000
# Also just after a separator: opened in the other language's Excel, that is where a cell begins.
_FORMULA = re.compile(r'(?:^|(?<=[,;]))(?="*[=+\-@＝＋－＠])')
# What Excel would turn into a date or another number, such as room 1-2, 2.10 or 007.
_MISREAD = re.compile(r"0\d+|\d+([-/.,:E]\d+)+", re.IGNORECASE)


def render(document: PlanDocument) -> str:
    say, stamp = document.say, stamp_fields(document)
    columns = [*COLUMNS, "size", "people", "note"]
    rows = [
        [
            *session_row(document, s),
            s.size or None,
            None if s.cancelled else _names(document, s),
            document.mark(s),
        ]
        for s in document.listed_sessions
    ]
    # What is not a session has a row with no time, so that even an empty file has its stamp.
    gap: list[Value] = [None] * (len(columns) - 2)
    rows += [[*gap, who.name, f"{say('waiting')} ({place})"] for place, who in document.waiting]
    rows += [[*gap, None, line] for line in details.cancelled_without_a_time(document)]
    rows = rows or [[*gap, None, " ".join(document.remarks)]]
    # These come last, so that the other columns are in the same place in every file.
    more = {say(f"column_{name}"): values for name, values in detail_columns(document).items()}
    if organiser := details.organiser(document):
        more[say("organiser")] = [organiser] * len(rows)

    file = StringIO()
    writer = csv.writer(file, delimiter=Phrasebook(say.language, "language")("csv_delimiter"))
    writer.writerow([*(say(f"column_{name}") for name in columns), *stamp, *more])
    for number, row in enumerate(rows):
        others = (values[number] if number < len(values) else None for values in more.values())
        writer.writerow([*map(_cell, row), *stamp.values(), *map(_cell, others)])
    return _BOM + file.getvalue()


def _names(document: PlanDocument, session: Session) -> str:
    """List a session's people, as many as one of Excel's cells holds."""
    names = sorted((person.name for person in session.people), key=alphabetical)
    length, fitting = 0, 0
    for name in names:
        length += len(_cell(name)) + 2
        fitting += length < _MAX_CELL
    return document.programme.listed([_cell(name) for name in names], fitting)


def _cell(value: Value) -> str:
    if isinstance(value, time):
        return f"{value:%H:%M}"
    if not isinstance(value, str):
        return "" if value is None else str(value)
    text = one_line(value).strip()
    return f"'{text}" if _MISREAD.fullmatch(text) else _FORMULA.sub("'", text)
