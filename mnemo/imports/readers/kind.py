"""Telling a roster from an agenda, by a table's headers and by its cells."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median
from typing import Literal, get_args

from mnemo.imports.readers.agenda.columns import assign_times
from mnemo.imports.readers.agenda.day_parts import is_a_part_of_a_day
from mnemo.imports.readers.agenda.event import Event
from mnemo.imports.readers.agenda.evidence import MOST, are_people, is_text, share
from mnemo.imports.readers.agenda.grid import periods_by_days
from mnemo.imports.readers.agenda.headers import LIKELY, SURE, Said, said_by
from mnemo.imports.readers.agenda.names import is_a_break
from mnemo.imports.readers.roster import headers as roster_headers
from mnemo.imports.readers.roster.names import looks_like_a_name, with_its_note
from mnemo.imports.readers.roster.years import is_a_group
from mnemo.imports.readers.tables.cells import fold, words
from mnemo.imports.readers.tables.contents import (
    PARTICLES,
    is_date,
    is_email,
    is_number,
    is_person,
    read_count,
)
from mnemo.imports.readers.tables.table import Column, Table
from mnemo.imports.readers.tables.times import read_when
from mnemo.model.event.columns import AgendaRole, Role, RosterRole

TableKind = Literal["roster", "agenda"]

_NAMES = ("name", "first_name", "last_name")
_SAMPLED_ROWS = 60
_HONORIFICS = words("mr mrs ms miss mx dr prof professor m mme mlle monsieur madame")
_FEWEST_SEATS = 5


def kind_of(
    table: Table, answers: Sequence[Role] = (), event: Event | None = None
) -> TableKind | None:
    """An agenda has titles, with times, lengths, speakers or sizes. Anything else lists people.

    None if it may well be either.
    """
    if {"title", "minutes"} & set(answers):
        return "agenda"
    if set(answers) & (set(get_args(RosterRole)) - set(get_args(AgendaRole))):
        return "roster"
    sample = Table(
        table.header_row,
        table.rows[:_SAMPLED_ROWS],
        [replace(c, cells=c.cells[:_SAMPLED_ROWS], role=None) for c in table.columns if c.values],
    )
    signs = _Signs(sample)
    is_an_agenda = signs.despite_names() if signs.people else signs.alone(event or Event())
    return None if is_an_agenda is None else "agenda" if is_an_agenda else "roster"


class _Signs:
    """What a table shows of being an agenda."""

    def __init__(self, table: Table) -> None:
        said = {column: said_by(column.header) or Said("other", 0) for column in table.columns}
        self.people = {
            column: found[0]
            for column in table.columns
            if (found := roster_headers.role_of(column.header)) and found[0] in _NAMES
        }
        self._table, self._said = table, said
        self._meanings = {meaning for meaning, weight in said.values() if weight}
        self._has_addresses = any(column.share(is_email) >= MOST for column in table.columns)
        self._titles = [
            column
            for column, (meaning, weight) in said.items()
            if meaning == "title" and weight >= LIKELY and not _are_honorifics(column)
        ]
        assign_times(table)
        self._texts = [column for column in table.unread() if share(column, is_text) >= MOST]
        is_a_form = roster_headers.is_microsoft_forms([column.header for column in table.columns])
        starts = [] if is_a_form and self._has_addresses else table.having("start")
        self._start = next(filter(_are_starts, starts), None)
        # A list of people has totals too.
        lengths = (c for c in table.having("minutes") if self._titles or fold(c.header) != "total")
        self._has_lengths = any(column.priority for column in lengths) or bool(
            self._start and (table.having("end") or self._start.share(_is_a_range) >= MOST)
        )
        self._has_breaks = any(is_a_break(cell) for c in self._texts[:2] for cell in c.values)

    def despite_names(self) -> bool | None:
        """Judge a table with a header such as "Name", which may be a session's or a speaker's."""
        is_timed = bool(self._has_lengths or self._start)
        # People who booked one session repeat its title.
        titles = [c for c in self._titles if _variety(c) > 0.5 or self._has_breaks]
        if any(self._said[column].weight == SURE for column in titles):
            return is_timed
        if set(self.people.values()) != {"name"} or self._has_addresses:
            return False
        if titles:
            is_varied = _variety(titles[0]) == 1 and len(titles[0].values) > 2
            is_a_timetable = self._start and (is_varied or self._has_breaks)
            return bool(self._table.having("minutes") or is_a_timetable)
        name = next(iter(self.people))
        if self._said[name].meaning != "title":
            return False
        if self._has_lengths or share(name, _is_a_phrase) >= 0.5:
            return True
        numbers_sessions = any(
            roster_headers.is_an_identifier(c.header) and roster_headers.is_about_choices(c.header)
            for c in self._table.columns
        )
        # "Art Therapy" is written like someone's name.
        if share(name, are_people) >= MOST and not self._has_breaks:
            return None if _has_seats(self._said) or numbers_sessions else False
        if _has_seats(self._said) or self._meanings & {"speakers", "description"}:
            return is_timed or self._has_breaks or _has_seats(self._said) or None
        if self._start:
            return self._has_breaks or None
        has_slots = "start" in self._meanings and not self._table.having("start")
        return None if has_slots or numbers_sessions else False

    def alone(self, event: Event) -> bool | None:
        """Judge a table in which no header names people."""
        if self._has_lengths or (self._titles and self._meanings & {"speakers", "max_size"}):
            return True
        if self._table.columns and periods_by_days(self._table):
            return True
        if self._titles and any(share(c, is_a_part_of_a_day) == 1 for c in self._table.columns):
            return True
        if not self._start and self._has_people_along_the_top():
            return False
        if self._has_addresses or not self._texts:
            return bool(self._start and "speakers" in self._meanings)
        first = self._texts[0]
        is_titled = first in self._titles or self._has_breaks
        is_of_people = share(first, are_people) >= 0.9 and not is_titled
        if self._start:
            comes_first = self._start.index < first.index and not self._start.share(is_date)
            if comes_first or not is_of_people or self._table.having("minutes"):
                return True
            # Who, when and what: these may be talks, or appointments.
            return None if any(_variety(c) > 0.75 for c in self._texts[1:]) else False
        if _variety(first) <= 0.75 or is_of_people:
            # Titles that come again, with no names beside them, may be wishes or rounds.
            return None if self._texts == self._titles else False
        is_known = share(first, lambda cell: fold(cell) in event.titles) >= 0.5
        if is_titled or is_known or self._table.having("minutes"):
            return True
        return None if self._is_unlike_names(first) and not self._has_classes_or_wishes() else False

    def _is_unlike_names(self, column: Column) -> bool:
        has_figures = any(each.share(is_number) == 1 for each in self._table.columns[1:])
        is_bare = self._table.header_row is None and not share(column, looks_like_a_name)
        return share(column, _is_a_phrase) >= 0.5 or (is_bare and has_figures)

    def _has_classes_or_wishes(self) -> bool:
        asks = roster_headers.ASKS_FOR_WISHES | roster_headers.ASKS_FOR_AN_ORDER
        return any(
            column.share(is_a_group) >= MOST
            or (roster_headers.is_about_choices(column.header) and words(column.header) & asks)
            for column in self._table.columns
        )

    def _has_people_along_the_top(self) -> bool:
        named = [c for c, said in self._said.items() if not said.weight and is_person(c.header)]
        are_most = len(named) > 1 and len(named) * 2 > len(self._said)
        return are_most and not set(named) & set(self._texts)


def _variety(column: Column) -> float:
    return len(column.values) / column.values.total()


def _is_a_phrase(cell: str) -> bool:
    """Whether it is written as "How to bake bread" is, and no name."""
    said = with_its_note(cell)[0].split()
    small = [word for word in said[1:] if word.islower() and word not in PARTICLES]
    return len(said) > 2 and said[0][0].isupper() and bool(small) and "(" not in cell


def _are_honorifics(column: Column) -> bool:
    return share(column, lambda cell: words(cell) <= _HONORIFICS) >= MOST


def _is_a_range(cell: str) -> bool:
    return len(read_when(cell).clocks) > 1


def _are_starts(column: Column) -> bool:
    """Sessions start on round minutes, and forms are sent at any second."""

    def is_round(cell: str) -> bool:
        when = read_when(cell)
        return not when.day or all(c.minutes % 5 == c.seconds == 0 for c in when.clocks)

    said = said_by(column.header)
    is_an_orders = words(column.header) & roster_headers.OF_AN_ORDER
    is_a_stamp = is_an_orders or (said and said.meaning == "other")
    return share(column, is_round) >= MOST and not is_a_stamp


def _has_seats(said: dict[Column, Said]) -> bool:
    """Whether a column has a session's places, and not the one or two that a person books."""
    sizes = (column for column, each in said.items() if each.meaning == "max_size")
    return any(median(read_count(cell) or 0 for cell in c.values) >= _FEWEST_SEATS for c in sizes)
