"""Which column of an agenda holds what.

A header proposes a role, and the cells must bear it out. A role that no header names goes to the
column whose cells show it. What is left is asked about if it may change the plan.
"""

from collections.abc import Collection
from functools import partial
from typing import get_args

from mnemo.imports.readers.agenda import evidence
from mnemo.imports.readers.agenda.day_parts import is_a_part_of_a_day
from mnemo.imports.readers.agenda.event import Event
from mnemo.imports.readers.agenda.evidence import MOST, Test, is_text, share
from mnemo.imports.readers.agenda.headers import HINTED, LIKELY, SURE, VAGUE, Said, said_by
from mnemo.imports.readers.agenda.names import is_a_place, is_unsaid
from mnemo.imports.readers.tables import contents
from mnemo.imports.readers.tables.cells import fold
from mnemo.imports.readers.tables.contents import is_date, is_length, is_number, is_time
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Column, Table
from mnemo.imports.readers.tables.times import read_when
from mnemo.model.event.columns import AgendaRole, Role

BY_CELLS = 0
"""The priority of a column whose header said nothing."""

_OF_TIME = {"date", "start", "end", "minutes", "break_minutes"}
_OF_LABELS: tuple[Role, ...] = ("room", "speakers", "track")
# Several columns may share these roles. Any other goes to one column.
_SHARED = ("speakers", "date", "notes", "materials", "status")


def assign_times(table: Table) -> None:
    """Give the columns of days, times and lengths their roles, which a grid has too."""
    _by_headers(table, _OF_TIME)
    _times_by_cells(table)


def assign_the_rest(table: Table, event: Event) -> None:
    """Give a role to each other column that has evidence for one."""
    _by_headers(table, set(get_args(AgendaRole)) - _OF_TIME)
    for column in table.unread():
        if share(column, is_a_part_of_a_day) >= MOST:
            _give(table, column, "start")
    _names_by_cells(table, event)
    _title_by_cells(table)
    _rest_by_cells(table)


def ask_about_doubts(table: Table, event: Event, remarks: Remarks) -> None:
    """Ask about a missing title, and about unread columns that look like planning data."""
    titles = table.having("title")
    if not titles or _is_in_doubt(titles[0], table):
        rivals = titles[:1] + [c for c in table.unread() if share(c, is_text) >= MOST]
        remarks.ask("which_title", rivals or table.unread() or table.columns, "title")
        return
    for column in () if table.having("start", "minutes") else _called(table, "start"):
        # Under "Slot" or "Time", 1 and 2 may be turns or lengths.
        if evidence.are_ordinals(column) and not evidence.counts_rows(column):
            remarks.ask("which_figures", [column], "order", "minutes")
    for column in table.having("track"):
        # "Studio A" under "Track" may be where the talks are, whatever another column says.
        has_rooms = any(c.answered or c.share(is_a_place) for c in table.having("room"))
        if not (column.answered or has_rooms) and share(column, is_a_place) > 0.5:
            remarks.ask("which_labels", [column], "room", "track")
    roles = [role for role in _OF_LABELS if not table.having(role)]
    for column in _unnamed(table):
        if evidence.may_number_days(column, len(event.days)) and not table.having("date"):
            remarks.ask("which_figures", [column], "date", "room")
        elif (
            (evidence.are_counts(column) or (not column.header and evidence.are_amounts(column)))
            and not table.having("minutes", "start")
            and not event.titles
        ):
            remarks.ask("which_figures", [column], "minutes", "max_size")
        elif evidence.are_counts(column) and event.has_rounds and not table.having("max_size"):
            remarks.ask("which_figures", [column], "max_size", "min_size", "minutes")
        elif "speakers" in roles and evidence.are_full_names(column):
            # "Marie Curie" on every row may be the trainer, or the room.
            remarks.ask("which_labels", [column], *roles, "notes")
        elif roles and titles[0].priority == BY_CELLS and evidence.are_labels(column):
            # No header was understood, so this one may well say "Room" in another language.
            remarks.ask("which_labels", [column], *roles)


def _by_headers(table: Table, roles: Collection[str]) -> None:
    said = {column: each for column in table.unread() if (each := _borne_out(column, table))}
    for column in sorted(said, key=lambda column: -said[column].weight):
        meaning, weight = said[column]
        if meaning == "type" or meaning == "other" or meaning not in roles:
            continue
        rivals = table.having(meaning)
        is_a_part = meaning == "minutes" and weight == LIKELY
        is_shared = meaning in _SHARED and (weight > HINTED or meaning != "date")
        if not rivals or (
            not rivals[0].answered and (is_shared or (is_a_part and rivals[0].priority == LIKELY))
        ):
            column.role, column.priority = meaning, weight
        elif (meaning, weight) == ("title", VAGUE) and not table.having("speakers"):
            column.role, column.priority = "speakers", weight


def _borne_out(column: Column, table: Table) -> Said | None:
    """What a header says, corrected or withdrawn where the cells say otherwise."""
    if not (said := said_by(column.header)):
        return None
    meaning, weight = said
    if fold(column.header) == "min" and any(fold(c.header) == "max" for c in table.columns):
        return Said("min_size", SURE)
    if meaning == "date" and evidence.only_clock(column) is not None:
        starts = (c for c in table.columns if (each := said_by(c.header)) and each[0] == "start")
        if evidence.only_clock(column) == 0 or any(c.share(is_time) for c in starts):
            return said
    if meaning in ("start", "end", "date") and share(column, is_time) >= MOST:
        if (
            meaning == "start"
            and weight == SURE
            and evidence.are_lengths(column)
            and evidence.has_times(table, column)
        ):
            return Said("minutes", VAGUE)
        return Said("end" if meaning == "end" else "start", VAGUE if meaning == "date" else weight)
    if meaning in ("start", "end") and not column.share(is_time):
        if share(column, is_date) >= MOST:
            return Said("date", weight) if meaning == "start" else None
        if evidence.are_bare_times(column):
            return said
        is_long = share(column, lambda cell: contents.read_length(cell) is not None) >= MOST
        is_a_length = meaning == "start" and is_long
        is_numbered = evidence.counts_rows(column) or evidence.are_ordinals(column)
        return Said("minutes", VAGUE) if is_a_length and not is_numbered else None
    if meaning == "minutes" and share(column, lambda c: len(read_when(c).clocks) == 2) >= MOST:
        return Said("start", VAGUE) if not column.share(is_length) else said
    if meaning == "title" and weight != SURE:
        is_a_title = share(
            column, lambda cell: is_text(cell) or (len(cell) == 1 and cell.isalpha())
        )
        return said if is_a_title and not evidence.are_codes(column) else None
    tests: dict[str, Test] = {
        "minutes": lambda cell: contents.read_length(cell) is not None,
        "date": lambda cell: read_when(cell).day or is_number(cell),
        "min_size": contents.read_count,
        "max_size": contents.read_count,
        "speakers": is_text,
        "order": is_number,
    }
    if meaning == "url":
        return said if column.share(contents.LINK.search) else None
    # Under a header that leaves no doubt, a cell that cannot be read is reported by its row.
    is_confirmed = weight >= LIKELY and meaning not in ("speakers", "order")
    is_confirmed |= column.share(is_unsaid) == 1
    return said if is_confirmed or share(column, tests.get(meaning, bool)) >= MOST else None


def _times_by_cells(table: Table) -> None:
    for column in _unnamed(table, "start", "end", "date", "title"):
        if said_by(column.header) == Said("title", SURE):
            continue  # a session may be called "Week 1"
        starts = table.having("start")
        if share(column, lambda cell: is_time(cell) or is_date(cell)) >= MOST:
            if not column.share(is_time) or evidence.only_clock(column) == 0:
                _give(table, column, "date")
            elif starts and evidence.follows(column, starts[0]):
                _give(table, column, "end")
            elif evidence.are_lengths(column):
                _give(table, column, "minutes")
            elif not evidence.are_prices(column):
                _give(table, column, "start")
        elif share(column, is_length) >= MOST:
            _give(table, column, "minutes")
    # Lengths come in quarters of an hour far more often than head counts do.
    rounded = [
        column
        for column in _unnamed(table)
        if evidence.are_counts(column)
        and share(column, lambda cell: (contents.read_count(cell) or 1) % 5 == 0) == 1
        and share(column, lambda cell: (contents.read_count(cell) or 1) % 15 == 0) >= 0.5
    ]
    if len(rounded) == 1 and not table.having("end"):
        _give(table, rounded[0], "minutes")


def _names_by_cells(table: Table, event: Event) -> None:
    known: dict[Role, frozenset[str]] = {
        "room": event.rooms,
        "speakers": event.people,
        "title": event.titles,
    }
    for column in _unnamed(table):
        for role, names in known.items():
            if not column.role and share(column, partial(_is_among, names)) >= 0.5:
                _give(table, column, role, HINTED if role == "title" else BY_CELLS)


def _is_among(names: Collection[str], cell: str) -> bool:
    return fold(cell) in names


def _title_by_cells(table: Table) -> None:
    if not table.having("title"):
        # "Step" may number the rows, or name them.
        texts = _of_text(_unnamed(table, "order"))
        # "Description" may be all that a row is called.
        texts = texts or table.having("description") or _of_text(_called(table, "type"))
        if texts:
            best = max(texts, key=evidence.likeness_to_titles)
            best.role, best.priority = "title", HINTED if said_by(best.header) else BY_CELLS
    # A break has no title in many tables, and only a type.
    for title in table.having("title")[:1]:
        for column in _of_text(_called(table, "type", "title")):
            if any(cell and not own for cell, own in zip(column.cells, title.cells, strict=True)):
                column.role, column.priority = "title", BY_CELLS - 1


def _rest_by_cells(table: Table) -> None:
    names_speakers = any(column.priority != BY_CELLS for column in table.having("speakers"))
    for column in _unnamed(table):
        if share(column, evidence.is_a_link) >= MOST:
            _give(table, column, "url")
        elif share(column, is_a_place) >= MOST:
            _give(table, column, "room")
        elif evidence.are_speakers(column, table) and not names_speakers:
            column.role = "speakers"
    for column in _unnamed(table, "title"):
        if share(column, evidence.is_a_sentence) >= 0.5:
            # Notes, since a description is published and nothing says that this text may be.
            column.role = "notes"
    for column in _unnamed(table):
        if evidence.are_labels(column) and evidence.tells_apart(column, table):
            _give(table, column, "room")


def _give(table: Table, column: Column, role: Role, priority: int = BY_CELLS) -> None:
    if not table.having(role):
        column.role, column.priority = role, priority


def _unnamed(table: Table, *or_meaning: str) -> list[Column]:
    """The unread columns whose header says nothing, or says one of these things."""
    said = ((column, said_by(column.header)) for column in table.unread())
    return [column for column, each in said if not each or each.meaning in or_meaning]


def _called(table: Table, *meanings: str) -> list[Column]:
    """The unread columns whose header says one of these things."""
    return [column for column in _unnamed(table, *meanings) if said_by(column.header)]


def _of_text(columns: list[Column]) -> list[Column]:
    return [c for c in columns if share(c, is_text) >= MOST and not evidence.are_codes(c)]


def _is_in_doubt(title: Column, table: Table) -> bool:
    """Whether a column to the left is as like titles as the one that was taken for them."""
    rivals = (c for c in _unnamed(table) if c.index < title.index and share(c, is_text) >= MOST)
    return title.priority == BY_CELLS and any(
        evidence.likeness_to_titles(title) - evidence.likeness_to_titles(each) < 0.15
        for each in rivals
    )
