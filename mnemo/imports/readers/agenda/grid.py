"""A timetable with a row for each time, and a column for each room, track or day."""

import re
from typing import Literal

from mnemo.imports.readers.agenda import evidence
from mnemo.imports.readers.agenda.day_parts import is_a_part_of_a_day
from mnemo.imports.readers.agenda.event import Event
from mnemo.imports.readers.agenda.evidence import MOST, are_people, is_text, share
from mnemo.imports.readers.agenda.headers import HINTED, names_a_role, said_by
from mnemo.imports.readers.agenda.names import is_a_break, is_a_place, is_unsaid
from mnemo.imports.readers.tables.cells import Row, fold
from mnemo.imports.readers.tables.contents import is_date, is_time
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Column, Table, first_value
from mnemo.imports.readers.tables.times import read_when
from mnemo.model.event.columns import Role

_ROLES: tuple[Role, ...] = ("date", "start", "end", "title", "room", "track", "speakers")
_A_TRACK = re.compile(r"(track|stream|strand|session|groupe?|parcours|option)\b")

Session = dict[Role, str]


def grid_columns(table: Table, event: Event, remarks: Remarks) -> list[Column]:
    """The columns of sessions if the table is a grid, or none. Its times have their roles."""
    texts = [c for c in table.unread() if share(c, is_text) >= MOST and not _is_named(c)]
    is_titled = table.having("title") or any(
        names_a_role(c.header) == "title" for c in table.unread()
    )
    if is_titled or not texts:
        return []
    if not table.having("start"):
        if sessions := periods_by_days(table):
            table.columns[0].role = table.columns[0].role or "order"
        return sessions
    places = [c for c in texts if _heads_a_place(c.header, event)]
    # "Speaker 1" and "Speaker 2" follow a column of titles. "Track 1" and "Track 2" stand alone.
    if all(c in places or re.search(r"\b(\d+|[a-z])$", fold(c.header)) for c in texts):
        places = texts
    if len(places) * 2 >= len(texts) > 1 or (len(texts) == 1 and is_date(texts[0].header)):
        return texts
    are_alike = all(
        column.header
        and evidence.likeness_to_titles(column) > 0.4
        and share(column, are_people) < MOST
        for column in texts
    )
    if len(texts) < 2 or not are_alike or any(said_by(each.header) for each in table.unread()):
        return []
    # Only in a grid does a break come in every column.
    if sum(any(map(is_a_break, each.values)) for each in texts) > 1:
        return texts
    shapes: list[Literal["grid", "list"]] = ["grid", "list"]
    names = ", ".join(each.label for each in texts[:8])
    return texts if remarks.choose("is_grid", shapes, columns=names) == "grid" else []


def periods_by_days(table: Table) -> list[Column]:
    """The columns of a grid with no times: days on one side, and periods on the other."""
    first, *others = table.columns
    if first.role == "date":
        is_a_grid = all(_is_a_period(column.header) for column in others)
    else:
        is_a_grid = first.share(_is_a_period) == 1 and all(is_date(c.header) for c in others)
    return others if is_a_grid and len(others) > 1 and share(others[0], is_text) >= MOST else []


def _is_a_period(name: str) -> bool:
    return (name.isdecimal() and len(name) < 3) or is_a_part_of_a_day(name) or fold(name) == "midi"


def _is_named(column: Column) -> bool:
    said = said_by(column.header)
    return bool(said and (said.weight != HINTED or said.meaning not in ("room", "track", "date")))


def _heads_a_place(header: str, event: Event) -> bool:
    return bool(fold(header) in event.rooms or is_a_place(header) or read_when(header).day)


def as_a_list(table: Table, columns: list[Column]) -> Table:
    """Give each session of a grid a row of its own."""
    names = {column: column.header for column in columns}
    start = next(iter(table.having("start")), Column(0, "", [""] * len(table.rows)))
    found: list[tuple[Row, Session]] = []
    running: dict[Column, Session] = {}
    for index, row in enumerate(table.rows):
        when, filled = start.cells[index], [c for c in columns if not is_unsaid(c.cells[index])]
        if (when or (len(filled) == 1 and start.values)) and not is_time(when):
            heading = when or filled[0].cells[index]
            if read_when(heading).day or heading == start.header:
                found.append((row, {"date": heading} if heading != start.header else {}))
                names |= {c: c.cells[index] for c in filled if len(filled) > 1}
                running = {}
                continue
        times: Session = {role: first_value(table.having(role), index) for role in _ROLES[:3]}
        for column in columns:
            cell, above = column.cells[index], running.pop(column, None)
            if above and start.values and not when and cell and are_people(cell):
                above["speakers"] = cell
            elif above and column.index in row.merged:
                running[column] = above
                above["end"] = times["end"] or _last_time(when)
            else:
                if above and not above["end"] and not _last_time(above["start"]):
                    above["end"] = _first_time_if_later(when, above["start"])
                if column in filled:
                    running[column] = _session(times, cell, names[column])
                    for period in filter(is_a_part_of_a_day, (names[column], row.cells[0])):
                        running[column]["start"] = when or period
                    found.append((row, running[column]))
    if all(read_when(column.header).day for column in columns):
        days = {column.header: place for place, column in enumerate(columns)}
        if all(session.get("date") in days for _, session in found):
            found.sort(key=lambda each: days[each[1]["date"]])
    listed = [
        Column(
            n, start.header if role == "start" else "", [s.get(role, "") for _, s in found], role
        )
        for n, role in enumerate(_ROLES)
    ]
    rows = [Row(row.number, []) for row, session in found]
    return Table(table.header_row, rows, listed, table.above, table.sheet)


def _session(times: Session, cell: str, header: str) -> Session:
    title, *more = cell.split("\n")
    session: Session = {**times, "title": cell}
    if more and all(map(are_people, more)):
        session |= {"title": title, "speakers": "\n".join(more)}
    for part in filter(None, re.split(r" \[|\]$", header)):
        if read_when(part).day:
            session["date"] = part
        elif not is_a_break(title) and (times["start"] or not _is_a_period(part)):
            session["track" if _A_TRACK.match(fold(part)) else "room"] = part
    return session


def _last_time(cell: str) -> str:
    """The end of a range, as a cell of its own."""
    return "".join(clock.written() for clock in read_when(cell).clocks[1:2])


def _first_time_if_later(cell: str, start: str) -> str:
    """The time of the next row, unless it starts another day."""
    clocks = read_when(start).clocks[:1] + read_when(cell).clocks[:1]
    is_later = len(clocks) == 2 and 0 < (clocks[1].minutes - clocks[0].minutes) % 720 <= 240
    return clocks[1].written() if is_later else ""
