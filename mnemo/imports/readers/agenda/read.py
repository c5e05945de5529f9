"""From tables to sessions: their shape, their columns, their rows, then their days and times."""

from typing import NamedTuple

from mnemo.imports.readers.agenda import clocks, columns, days, grid
from mnemo.imports.readers.agenda.event import Event
from mnemo.imports.readers.agenda.item import Item
from mnemo.imports.readers.agenda.items import check_length, read_items
from mnemo.imports.readers.tables.cells import fold
from mnemo.imports.readers.tables.remarks import Remarks, listed
from mnemo.imports.readers.tables.table import Table
from mnemo.model.event.columns import Role


class Agenda(NamedTuple):
    items: list[Item]
    roles: frozenset[Role | None]
    """What the file speaks of. An empty cell clears a field, and a missing column does not."""


def read_agenda(tables: list[Table], event: Event, remarks: Remarks) -> Agenda | None:
    """Read one table, or one for each day. None while a question is open."""
    check_length(sum(len(table.rows) for table in tables))
    lists = [_as_a_list(table, event, remarks) for table in tables]
    if remarks.questions:
        return None
    items = [item for table in lists for item in read_items(table, event, remarks)]
    check_length(len(items))
    days.settle_days(
        items, event, listed(tables[0].having("date") or tables[0].columns[:1]), remarks
    )
    if remarks.questions:
        return None
    clocks.settle_clocks(items, event, remarks)
    days.move_to_the_event(items, event, remarks)
    items = _with_each_break_once(_without_days_off(items, remarks))
    clocks.infer_lengths(items)
    roles = frozenset(column.role for table in lists for column in table.columns)
    return None if remarks.questions else Agenda(items, roles)


def _as_a_list(table: Table, event: Event, remarks: Remarks) -> Table:
    columns.assign_times(table)
    if sessions := grid.grid_columns(table, event, remarks):
        for column in sessions:
            column.role = "title"
        remarks.warn_of("unread_agenda_columns", columns=table.unread())
        return grid.as_a_list(table, sessions)
    if not remarks.questions:
        columns.assign_the_rest(table, event)
        columns.ask_about_doubts(table, event, remarks)
        remarks.warn_of("unread_agenda_columns", columns=table.unread())
    return table


def _without_days_off(items: list[Item], remarks: Remarks) -> list[Item]:
    """A break with no time or length, on a day with no session, is a course's holiday."""
    worked = {i.day_number for i in items if i.clocks or i.minutes or not i.is_break}
    off = [item for item in items if worked and item.day and item.day_number not in worked]
    for item in off:
        remarks.leave_out(item.row, "day_off")
    return [item for item in items if item not in off]


def _with_each_break_once(items: list[Item]) -> list[Item]:
    """A timetable may list lunch for each room."""
    first: dict[object, Item] = {}
    for item in items:
        is_shared = item.is_break and item.start is not None
        key = (fold(item.title), item.date or item.day_number, item.start) if is_shared else item
        if first.setdefault(key, item) is not item:
            first[key].rooms = []
    return list(first.values())
