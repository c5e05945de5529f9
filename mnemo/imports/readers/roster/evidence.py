"""What a column holds, on the word of two witnesses: its header and its cells.

| The header | The cells | The column is |
| --- | --- | --- |
| names a role | fit it | read |
| says nothing that is known | could hardly hold anything else | read |
| says nothing that is known | may hold it, and the plan would differ | asked about |
| is about something else, such as a diet | | left out |

Names, friends and choices are judged the same way, in modules of their own, since their columns
also depend on one another.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from mnemo.imports.readers.roster import headers
from mnemo.imports.readers.roster.answers import (
    is_in_another_language,
    is_mark,
    is_nothing,
    tick_in,
)
from mnemo.imports.readers.roster.attendance import presence_in, status_in
from mnemo.imports.readers.roster.event import Event
from mnemo.imports.readers.roster.names import NAME_ROLES, could_be_a_name
from mnemo.imports.readers.roster.queue import is_a_date_or_time, is_a_moment, would_reorder
from mnemo.imports.readers.roster.years import could_be_a_year, is_a_group, is_a_year
from mnemo.imports.readers.roster.zones import zones_in
from mnemo.imports.readers.tables.cells import EMAIL, fold, phrases, words
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Column, Table
from mnemo.model.event.columns import Role

MOSTLY = 0.75
_MICROSOFT_COLUMNS = 5
_MAX_KINDS = 30
_MAX_STATUSES = 8
_UNTICKED = phrases("0, false, faux, ☐")
_AMOUNT = re.compile(r"\d\d|[€$£]")

Test = Callable[[Column, Table, Event], object]


def _mostly(test: Callable[[str], object], share: float = MOSTLY) -> Test:
    return lambda column, _table, _event: column.share(test) >= share


def _always(_column: Column, _table: Table, _event: Event) -> bool:
    return True


def _never(_column: Column, _table: Table, _event: Event) -> bool:
    return False


class Cells(NamedTuple):
    """How cells speak for one role."""

    fit: Test = _always
    prove: Test = _never
    suggest: Test = _never
    question: str = "what_column"


def read_columns(table: Table, event: Event) -> None:
    """Give a role to each column that its header and its cells, or its cells alone, make plain."""
    _by_header(table, event)
    for role, cells in _CELLS.items():
        unexplained = _unexplained(table, event) if _is_open(role, table) else []
        proven = [column for column in unexplained if cells.prove(column, table, event)]
        # Seat numbers look like classes, but there are more of them.
        for column in sorted(proven, key=lambda c: len(c.values))[: None if role == "tags" else 1]:
            column.role, column.priority = role, headers.PLAIN


def ask_about_the_rest(table: Table, event: Event, remarks: Remarks) -> None:
    """Ask about each unread column that could change the plan, and name those that sort people."""
    unread = []
    for column in _unexplained(table, event):
        roles = [
            role
            for role, cells in _CELLS.items()
            if _is_open(role, table) and cells.suggest(column, table, event)
        ]
        if roles:
            phrase = "what_column" if roles[1:] else _CELLS[roles[0]].question
            remarks.ask(phrase, [column], *roles)
        elif _sorts_people(column) or (_is_called(column, "status") and len(column.values) > 1):
            unread.append(column)
    remarks.warn_of("unread_columns", columns=unread)
    for column in table.unread() if _is_open("status", table) else ():
        if words(column.header) & headers.OF_A_NOTE and _notes_who_stays_out(column):
            remarks.ask("what_column", [column], "status")


def _notes_who_stays_out(column: Column) -> bool:
    """Whether a column of notes is mostly used for "cancelled" or "waiting list"."""

    def is_out(cell: str) -> bool:
        is_brief = _is_worded(cell) and len(cell.split()) <= 3
        return is_brief and status_in(cell) in ("waiting", "cancelled")

    return column.share(is_out) >= 0.5


def _by_header(table: Table, event: Event) -> None:
    is_microsoft = headers.is_microsoft_forms([column.header for column in table.columns])
    answered = {column.role for column in table.columns if column.answered}
    if "name" in answered or {"first_name", "last_name"} <= answered:
        answered |= set(NAME_ROLES)
    for column in table.unread():
        role, priority = headers.role_of(column.header) or (None, 0)
        if role is None or role in answered or event.offer.find(column.header):
            continue
        if _CELLS.get(role, Cells()).fit(column, table, event):
            built_in = is_microsoft and column.index < _MICROSOFT_COLUMNS
            column.role, column.priority = role, headers.BUILT_IN if built_in else priority


def _is_open(role: Role, table: Table) -> bool:
    """Whether no column has a role yet. Any number of columns may give tags."""
    return role == "tags" or not table.having(role)


def _unexplained(table: Table, event: Event) -> list[Column]:
    return [
        column
        for column in table.unread()
        if not (headers.is_aside(column.header) or headers.is_about_choices(column.header))
        and not event.offer.mentioned_in(column.header)
        and column.share(event.offer.find) < MOSTLY
    ]


def _is_called(column: Column, role: Role) -> bool:
    return (headers.role_of(column.header) or [None])[0] == role


def _sorts_people(column: Column) -> bool:
    """Whether a column puts nearly everyone in one of a few kinds."""
    kinds, filled = len(column.values), column.values.total()
    is_few = 1 < kinds <= min(_MAX_KINDS, filled / 2) and filled >= MOSTLY * len(column.cells)
    is_a_flag = column.share(lambda cell: tick_in(cell) is not None) == 1
    return is_few and not is_a_flag and column.share(is_a_date_or_time) < MOSTLY


def _fits_a_group(column: Column, _table: Table, event: Event) -> bool:
    # "Which class?" may ask for a yoga class, and "Team?" for a yes.
    is_a_flag = column.share(lambda cell: tick_in(cell) is not None) == 1
    is_numbered = column.share(str.isdecimal) == 1
    return column.share(event.offer.find) <= 0.5 and (is_numbered or not is_a_flag)


def _proves_a_group(column: Column, _table: Table, _event: Event) -> bool:
    is_shared = len(column.values) <= max(_MAX_STATUSES, column.values.total() / 2)
    return is_shared and column.share(is_a_group) >= MOSTLY


def _may_be_a_group(column: Column, _table: Table, event: Event) -> bool:
    return event.has_groups and _sorts_people(column)


def _fits_a_year(column: Column, _table: Table, event: Event) -> bool:
    return column.share(could_be_a_year) >= MOSTLY and column.share(event.offer.find) <= 0.5


def _has_wanted_tags(column: Column, _table: Table, event: Event) -> bool:
    wanted = {fold(tag) for tag in event.tags if not is_mark(tag)}
    is_short = all(len(cell) <= 64 for cell in column.values)
    return (
        len(column.values) <= _MAX_KINDS
        and is_short
        and any(fold(v) in wanted for v in column.values)
    )


def _may_be_a_year(column: Column, table: Table, event: Event) -> bool:
    numbers = {word for tag in event.tags for word in words(tag) if word.isdecimal()}
    is_numbered = column.share(lambda cell: cell.isdecimal() and could_be_a_year(cell)) == 1
    return is_numbered and _sorts_people(column) and not numbers.isdisjoint(column.values)


def _fits_a_status(column: Column, _table: Table, _event: Event) -> bool:
    said, header = words(column.header), fold(column.header)
    if _holds_amounts(column) and not headers.WAITING.search(header):
        return False  # "Participation" may be a fee
    if said & headers.ABOUT_PAYING:
        # A refund cancels someone, and a plain no only says that they have yet to pay.
        has_a_plain_no = any(
            tick_in(v) is False and status_in(v) == "cancelled" for v in column.values
        )
        return column.share(status_in) > 0 and not has_a_plain_no
    is_unticked = {fold(value) for value in column.values} <= _UNTICKED
    if said & headers.OF_A_REGISTER and len(column.cells) > 1 and is_unticked:
        return False  # it is ticked on the day
    # Under a bare "Statut" there may be a profession, and under "Response" anything.
    return bool(
        headers.WAITING.search(header)
        or (not said <= headers.MAY_BE_ANYTHING and len(column.values) <= _MAX_STATUSES)
        or column.share(status_in) >= 0.5
        or any(_is_worded(v) and status_in(v) in ("waiting", "cancelled") for v in column.values)
    )


def _holds_amounts(column: Column) -> bool:
    return column.share(_AMOUNT.search) >= 0.5


def _is_worded(cell: str) -> bool:
    return not is_mark(cell)


def _proves_a_status(column: Column, _table: Table, _event: Event) -> bool:
    """Words such as "confirmed" and "cancelled" do, unless the header says of what."""
    names_something = headers.asks_about_coming(column.header) or " " in column.header
    if names_something or column.share(lambda cell: len(cell.split()) <= 3) < 1:
        return False
    is_plain = column.share(lambda cell: _is_worded(cell) and status_in(cell)) >= MOSTLY
    return is_plain and _keeps_someone_out(column)


def _may_be_a_status(column: Column, table: Table, _event: Event) -> bool:
    if _is_called(column, "status"):
        are_codes = column.share(lambda cell: len(cell) == 2 and cell.isupper()) == 1
        return 1 < len(column.values) <= _MAX_STATUSES and not (are_codes or _holds_amounts(column))
    if words(column.header) & headers.MAY_NOT_BE_A_WISH or column.share(status_in) < 0.5:
        return False
    # "Will you attend the gala?" may be about the event or about a part of it.
    return _keeps_someone_out(column) and bool(
        headers.asks_about_coming(column.header)
        or column.share(_is_worded) >= MOSTLY
        or _cannot_be_read(column, table)
    )


def _keeps_someone_out(column: Column) -> bool:
    return any(status_in(value) in ("waiting", "cancelled") for value in column.values)


def _cannot_be_read(column: Column, table: Table) -> bool:
    """Whether a column's header is missing, or in a language whose words are not known."""
    has_known_names = any(headers.role_of(each.header) for each in table.having(*NAME_ROLES))
    return not has_known_names or column.share(is_in_another_language) > 0


def _fits_a_presence(column: Column, _table: Table, _event: Event) -> bool:
    is_a_flag = headers.names_a_presence(column.header) and column.share(is_mark) >= MOSTLY
    return is_a_flag or column.share(presence_in) >= 0.5 or _has_someone_online(column)


def _has_someone_online(column: Column) -> bool:
    is_short = len(column.values) <= _MAX_STATUSES
    return is_short and any(presence_in(value) == "online" for value in column.values)


def _proves_a_presence(column: Column, _table: Table, _event: Event) -> bool:
    has_both = {"online", "on_site"} <= set(map(presence_in, list(column.values)[:_MAX_KINDS]))
    return has_both and len(column.values) <= _MAX_STATUSES and column.share(presence_in) >= 0.5


def _may_be_a_presence(column: Column, table: Table, _event: Event) -> bool:
    if any(each.share(presence_in) for each in table.having("status")):
        return False
    is_a_flag = column.share(lambda cell: tick_in(cell) is not None) == 1 and column.share(tick_in)
    may_ask_it = headers.names_a_presence(column.header) or _cannot_be_read(column, table)
    is_brief = column.share(lambda cell: len(cell.split()) <= 5) == 1
    return bool((is_a_flag and may_ask_it) or (is_brief and _has_someone_online(column)))


def _fits_a_registration(column: Column, _table: Table, _event: Event) -> bool:
    is_vague = words(column.header) & words("date time heure registered")
    return not is_vague or column.share(is_a_date_or_time) >= 0.5


def _is_a_timestamp(column: Column, table: Table, _event: Event) -> bool:
    """A form writes the time of each answer in its first column."""
    return column is table.columns[0] and column.share(is_a_moment) >= MOSTLY


def _may_be_a_registration(column: Column, _table: Table, _event: Event) -> bool:
    is_each_ones_own = len(column.values) >= MOSTLY * len(column.cells)
    return is_each_ones_own and column.share(is_a_moment) >= MOSTLY and would_reorder(column)


def _is_a_zone(cell: str) -> bool:
    is_spelt_out = "/" in cell or cell.startswith(("UTC", "GMT", "(UTC", "(GMT"))
    return is_spelt_out and not is_nothing(cell) and bool(zones_in(cell))


_A_NAME = Cells(fit=_mostly(could_be_a_name, 0.5))
_CELLS: dict[Role, Cells] = {
    **dict.fromkeys(NAME_ROLES, _A_NAME),
    "email": Cells(fit=lambda column, _table, _event: column.share(EMAIL.search)),
    "year": Cells(_fits_a_year, _mostly(is_a_year, 0.9), _may_be_a_year),
    "group": Cells(_fits_a_group, _proves_a_group, _may_be_a_group),
    "tags": Cells(prove=_has_wanted_tags),
    "status": Cells(_fits_a_status, _proves_a_status, _may_be_a_status, "is_status"),
    "remote": Cells(_fits_a_presence, _proves_a_presence, _may_be_a_presence),
    "timezone": Cells(prove=_mostly(_is_a_zone)),
    "registered": Cells(_fits_a_registration, _is_a_timestamp, _may_be_a_registration),
}
