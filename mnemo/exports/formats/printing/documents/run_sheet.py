"""The run sheet: each day's sessions with their notes for staff, then what to pack."""

from collections.abc import Iterator

from mnemo.common.grouping import grouped
from mnemo.common.text import alphabetical
from mnemo.describe import details
from mnemo.describe.document import PlanDocument
from mnemo.describe.session import Session
from mnemo.exports.formats.printing.pack import online_lines
from mnemo.exports.formats.printing.sheets import Row, Sheet, Table, joined
from mnemo.exports.formats.printing.tables import days_of, period, session_table


def sheets(document: PlanDocument) -> list[Sheet]:
    say, sessions = document.say, document.listed_sessions
    tables, told = [], set[str]()
    for day, own in days_of(sessions).items():
        table, rows = session_table(document, own, with_size=True), []
        for row, session in zip(table.rows, own, strict=True):
            # An activity's notes are given once, and what it needs each time.
            notes = () if session.cancelled else tuple(_notes(document, session, told))
            rows.append(row._replace(notes=notes))
        tables.append(Table(table.columns, rows, say.date(day)))
    subtitle = joined(document.title, document.audience_name)
    first = Sheet(
        "run_sheet",
        say("run_sheet"),
        subtitle,
        notes=[*document.remarks, *details.cancelled_without_a_time(document)],
        tables=tables,
    )
    if packing := _packing_list(document):
        when = joined(subtitle, period(say, document.sessions))
        return [first, Sheet("packing", say("packing"), when, tables=[packing])]
    return [first]


def _notes(document: PlanDocument, session: Session, told: set[str]) -> Iterator[str]:
    say = document.say
    if session.activity not in told:
        told.add(session.activity)
        yield from filter(str.strip, (session.notes or "").splitlines())
    if needs := _needs(session):
        yield say("field", name=say("column_materials"), value=", ".join(needs))
    if online := online_lines(document, [session]):
        yield from (line for line in online if line not in told)
        told.update(online)
    elif session.meeting_link and session.meeting_link not in told:
        told.add(session.meeting_link)
        yield say("field", name=say("column_link"), value=session.meeting_link)


def _needs(session: Session) -> list[str]:
    return list(dict.fromkeys((*(each.name for each in session.equipment), *session.materials)))


def _packing_list(document: PlanDocument) -> Table | None:
    listed, wanted = document.programme.listed, grouped(document.sessions, _needs)
    rows = [
        Row(
            (
                item,
                listed(list(dict.fromkeys(each.title for each in wanted[item])), 6),
                listed(list(dict.fromkeys(each.room.name for each in wanted[item] if each.room))),
                "",
            )
        )
        for item in sorted(wanted, key=alphabetical)
    ]
    return Table(("item", "needed_for", "room", "packed"), rows) if rows else None
