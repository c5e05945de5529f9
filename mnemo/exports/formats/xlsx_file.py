"""The `xlsx` format: sheets to sort and filter, with real dates and times and no formula."""

from collections.abc import Iterator, Sequence
from datetime import date, time
from io import BytesIO
from typing import Any

from xlsxwriter import Workbook

from mnemo.common.text import alphabetical, one_line
from mnemo.describe import details
from mnemo.describe.document import PlanDocument
from mnemo.errors import LimitExceeded
from mnemo.exports.formats.rows import COLUMNS, Value, detail_columns, session_row, stamp_fields
from mnemo.i18n.phrases import Language, Phrasebook

_MAX_COLUMN_WIDTH = 60
_A4 = 9

Rows = Sequence[Sequence[Value]]


def render(document: PlanDocument) -> bytes:
    file, say = BytesIO(), document.say
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties(
            {"title": one_line(document.full_title), "comments": document.stamp_line}
        )
        styles = _styles(book, say.language)
        for name, headings, rows in _sheets(document):
            sheet = book.add_worksheet(say(name))
            _fill(sheet, headings, rows, styles)
            sheet.set_footer(f"&L&8{document.stamp_line}&R&8&P/&N")
    return file.getvalue()


def _sheets(document: PlanDocument) -> Iterator[tuple[str, list[str], Rows]]:
    say, sessions = document.say, document.listed_sessions

    def headings(*columns: str) -> list[str]:
        return [say(f"column_{name}") for name in columns]

    more, draft = detail_columns(document), None if document.stamp else say("draft_mark")
    timetable = [
        [*session_row(document, each), each.size or None, document.mark(each) or draft, *others]
        for each, *others in zip(sessions, *more.values(), strict=True)
    ]
    if not timetable:
        yield "timetable", headings("note"), [[remark] for remark in document.remarks]
    else:
        yield "timetable", headings(*COLUMNS, "size", "note", *more), timetable
    if places := _places(document):
        columns = ("name", "group", "date", "start", "end", "session", "room", "id")
        yield "column_people", headings(*columns), places
    if document.waiting:
        yield "waiting", headings("number", "name"), [[n, who.name] for n, who in document.waiting]
    changes = [(None, line) for line in document.changes]
    if changes or document.personal_notices:
        rows = [(line, who) for who, line in (*changes, *document.personal_notices)]
        yield "changes", [say("changes"), say("column_who")], rows
    if document.due_checks:
        yield "due", [say("due")], [[item] for item in document.due_checks]
    about = {say("for"): document.audience_name, **stamp_fields(document)}
    about[say("organiser")] = details.organiser(document)
    about[say("mark_cancelled")] = " ".join(details.cancelled_without_a_time(document))
    about[say("column_note")] = say("snapshot" if document.stamp else "draft")
    yield "about", [say("event"), document.title], [row for row in about.items() if row[1]]


def _places(document: PlanDocument) -> Rows:
    """A row for each person in each session, person by person."""
    attended = [each for each in document.sessions if not each.is_break]
    most = document.limits.places
    if sum(len(each.people) for each in attended) > most:
        raise LimitExceeded(
            f"the workbook would list over {most:,} places; give a group as the audience."
        )
    places = [(person, session) for session in attended for person in session.people]
    places.sort(key=lambda place: (alphabetical(place[0].name), place[0].id))
    return [
        [
            person.name,
            document.groups.get(person.id),
            session.start.date(),
            session.start.time(),
            session.end.time(),
            session.name,
            session.room and session.room.name,
            person.id,
        ]
        for person, session in places
    ]


def _styles(book: Any, language: Language) -> dict[object, Any]:
    # `quote_prefix` keeps text as text even after someone edits the cell.
    text = {"quote_prefix": True, "text_wrap": True}
    styles: dict[object, dict[str, object]] = {
        "heading": text | {"bold": True, "font_color": "#ffffff", "bg_color": "#14524a"},
        str: dict(text),
        int: {},
        date: {"num_format": Phrasebook(language, "language")("xlsx_date")},
        time: {"num_format": "hh:mm"},
    }
    shared = {"valign": "top", "align": "left"}
    return {key: book.add_format(style | shared) for key, style in styles.items()}


def _fill(sheet: Any, headings: list[str], rows: Rows, styles: dict[object, Any]) -> None:
    for column, heading in enumerate(headings):
        _write_text(sheet, 0, column, heading, styles["heading"])
        longest = max((len(str(row[column] or "")) for row in rows), default=0)
        sheet.set_column(column, column, min(max(longest, len(heading) + 2) + 2, _MAX_COLUMN_WIDTH))
    for number, row in enumerate(rows, start=1):
        for column, value in enumerate(row):
            if isinstance(value, str) and value:
                _write_text(sheet, number, column, value, styles[str])
            elif isinstance(value, int | date | time):
                sheet.write(number, column, value, styles[type(value)])
    if len(headings) > 2:
        sheet.autofilter(0, 0, len(rows), len(headings) - 1)
    sheet.freeze_panes(1, 0)
    sheet.repeat_rows(0)
    sheet.set_paper(_A4)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)


def _write_text(sheet: Any, row: int, column: int, text: str, style: Any) -> None:
    text = one_line(text)
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own markup, and copy it into the file unescaped.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], style)
    else:
        sheet.write_string(row, column, text, style)
