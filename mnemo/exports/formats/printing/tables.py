"""Sessions as printed tables: of one day, or of a whole course."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from mnemo.common.grouping import grouped
from mnemo.describe.document import PlanDocument
from mnemo.describe.session import Session
from mnemo.exports.formats.printing.sheets import Row, Table, hours, trainers
from mnemo.i18n.phrases import Phrasebook

_ROWS_ON_A_PAGE = 30
Mark = Callable[[Session], str]


def by_day(document: PlanDocument, sessions: Sequence[Session]) -> list[Table]:
    return [
        session_table(document, own)._replace(caption=document.say.date(day))
        for day, own in days_of(sessions).items()
    ]


def session_table(
    document: PlanDocument,
    sessions: Sequence[Session],
    with_room: bool = True,
    with_size: bool = False,
) -> Table:
    """Make a table of sessions, leaving out empty columns."""
    lines = [
        {
            "time": hours(document, each),
            **_about(each, with_room),
            "size": str(each.size) if with_size and each.size and not each.is_break else "",
        }
        for each in sessions
    ]
    return _table(lines, sessions, document.mark)


def course_tables(document: PlanDocument, sessions: Sequence[Session], mark: Mark) -> list[Table]:
    """List sessions in as few rows as will say it all.

    A day's sessions that differ only by their hours share a row. If that is still over a page, days
    that are alike share a table.
    """
    days = {
        day: list(grouped(own, lambda each: [(*_about(each).values(), mark(each))]).values())
        for day, own in days_of(sessions).items()
    }

    def table(rows: Sequence[list[Session]], dates: Iterable[str] = ()) -> Table:
        lines = [
            {"date": when, "time": ", ".join(hours(document, s) for s in own), **_about(own[0])}
            for own, when in zip(rows, dates or [""] * len(rows), strict=True)
        ]
        return _table(lines, [own[0] for own in rows], mark)

    say, rows = document.say, [row for own in days.values() for row in own]
    if len(days) > 1 and len(rows) <= max(_ROWS_ON_A_PAGE, len(days)):
        dates = [
            "" if n else say.short_date(day) for day, own in days.items() for n in range(len(own))
        ]
        return [table(rows, dates)]
    tables = {day: table([[each] for each in own]) for day, own in days_of(sessions).items()}
    alike = grouped(tables, lambda day: [(tables[day].columns, *tables[day].rows)])
    return [tables[same[0]]._replace(caption=_dates(say, same)) for same in alike.values()]


def _dates(say: Phrasebook, days: Sequence[str]) -> str:
    return say.date(days[0]) if len(days) == 1 else " · ".join(say.short_date(d) for d in days)


def _about(session: Session, with_room: bool = True) -> dict[str, str]:
    return {
        "session": session.name,
        "track": session.track or "",
        "room": session.room.name if session.room and with_room else "",
        "trainers": trainers(session),
    }


def _table(lines: Sequence[Mapping[str, str]], sessions: Sequence[Session], mark: Mark) -> Table:
    columns, rows = table_of(lines)[:2]
    return Table(
        columns,
        [
            Row(row.cells, session.is_break or session.cancelled, mark(session))
            for row, session in zip(rows, sessions, strict=True)
        ],
    )


def table_of(lines: Sequence[Mapping[str, str]]) -> Table:
    """Make a table from each row's cells by column, leaving out the columns that are empty."""
    columns = tuple(name for name in lines[0] if any(each[name] for each in lines)) if lines else ()
    return Table(columns, [Row(tuple(each[name] for name in columns)) for each in lines])


def period(say: Phrasebook, sessions: Sequence[Session]) -> str:
    """Give the date of these sessions, or the first and the last."""
    first, last = say.date(min(s.day for s in sessions)), say.date(max(s.day for s in sessions))
    return first if first == last else say("from_to", first=first, last=last)


def duration(say: Phrasebook, sessions: Iterable[Session]) -> str:
    """Say how long these last, without breaks. Time that two of them share counts once."""
    return length(say, len({m for each in sessions if not each.is_break for m in each.minutes}))


def length(say: Phrasebook, total: int) -> str:
    whole, minutes = divmod(total, 60)
    phrase = "length_minutes" if not whole else "length_both" if minutes else "length_hours"
    return say(phrase, hours=whole, minutes=f"{minutes:02}" if whole else minutes)


def days_of(sessions: Iterable[Session]) -> dict[str, list[Session]]:
    return grouped(sessions, lambda each: [each.day])
