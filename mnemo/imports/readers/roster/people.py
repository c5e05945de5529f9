"""From a table to people: one for each name and address, in the order of the queue."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from mnemo.errors import InvalidInput, LimitExceeded
from mnemo.imports.readers.results import Merge
from mnemo.imports.readers.roster import headers
from mnemo.imports.readers.roster.answers import Status, is_nothing, number_in, status_in, tick_in
from mnemo.imports.readers.roster.choice_columns import find_choices
from mnemo.imports.readers.roster.choices import is_ranked, read_choices
from mnemo.imports.readers.roster.identity_columns import ask_about_status, find_identity
from mnemo.imports.readers.roster.names import (
    PLACEHOLDER,
    drop_rows_without_a_person,
    read_names,
    without_address,
)
from mnemo.imports.readers.roster.queue import read_times
from mnemo.imports.readers.roster.titles import Offer
from mnemo.imports.readers.tables.cells import EMAIL, fold
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Table, first_value
from mnemo.model.event.roster import MAX_PEOPLE, Person


class Registration(NamedTuple):
    """One person's row in the file. `person` has no id of its own yet."""

    row: int
    at: datetime
    person: Person
    guests: int = 0


class People(NamedTuple):
    registrations: list[Registration]
    merged: list[Merge]
    ranked: bool


def read_people(table: Table, offer: Offer, remarks: Remarks) -> People | None:
    """Read a table's people. None if there is a question to answer first."""
    find_identity(table, offer, remarks)
    if not remarks.questions:
        drop_rows_without_a_person(table, remarks)
    find_choices(table, offer, remarks)
    ask_about_status(table, remarks)
    _ask_about_quantities(table, remarks)
    if remarks.questions:
        return None
    by_person = defaultdict(list)
    for each in _registrations(table, offer, remarks):
        # Without an address, nothing says that two rows with one name are one person.
        name, address = each.person.name or "", each.person.email
        if address is None or PLACEHOLDER.fullmatch(name):
            address = str(each.row)
        by_person[fold(name), address.casefold()].append(each)
    if not by_person:
        raise InvalidInput("no row of the table has a name; there is nobody to import.")
    registrations, merged = [], []
    for rows in by_person.values():
        registrations.append(kept := _latest(rows, table))
        if len(rows) > 1:
            numbers = [each.row for each in rows]
            merged.append(Merge(name=kept.person.name or "", rows=numbers, kept_row=kept.row))
    registrations.sort(key=lambda each: each.at)
    _warn_of_namesakes(registrations, remarks)
    return People(_with_guests(registrations, table), merged, is_ranked(table))


def _latest(rows: list[Registration], table: Table) -> Registration:
    """Merge one person's rows: the later answers, with the first one's place and spelling."""
    if len(rows) == 1:
        return rows[0]
    first, last = min(rows, key=lambda each: each.at), max(reversed(rows), key=lambda each: each.at)
    is_a_shop = any(column.priority == headers.BUYER for column in table.having("registered"))
    # The lines of one order are not answers that replace each other: one may be refunded, and
    # another an extra with no questions.
    order = [r for r in rows if is_a_shop and r.at == last.at and r.person.status == "attending"]
    last = max(order, key=lambda each: (bool(each.person.choices), each.row), default=last)
    fields: dict[str, object] = {"name": first.person.name, "email": first.person.email}
    if order and any(fold(c.header) in headers.OF_A_PRODUCT for c in table.having("choices")):
        bought = (t for r in rows if r.person.status == "attending" for t in r.person.titles)
        fields["choices"] = list(dict.fromkeys(bought))
    return Registration(last.row, first.at, last.person.model_copy(update=fields))


def _registrations(table: Table, offer: Offer, remarks: Remarks) -> Iterator[Registration]:
    choices, times = read_choices(table, offer, remarks), read_times(table, remarks)
    names, statuses = read_names(table), _statuses(table, remarks)
    addresses, groups, tags = table.having("email"), table.having("group"), table.having("tags")
    malformed = []
    for index, row in enumerate(table.rows):
        written = [column.cells[index] for column in addresses]
        address = next(filter(None, map(EMAIL.search, [*written, names[index]])), None)
        if address is None and any(
            cell and not (is_nothing(cell) or PLACEHOLDER.match(cell)) for cell in written
        ):
            malformed.append(row.number)
        labels = (tag for column in tags for tag in re.split(r"[,;|\n]", column.cells[index]))
        fields = {
            "id": "new",
            "name": without_address(names[index]),
            "email": address and address[0],
            "group": first_value(groups, index) or None,
            "tags": list(dict.fromkeys(filter(None, map(str.strip, labels)))),
            "choices": choices[index],
            "status": statuses[index],
        }
        try:
            yield Registration(row.number, times[index], Person.parse(fields))
        except (InvalidInput, LimitExceeded) as error:
            raise type(error)(f"row {row.number}: {error.message}", **error.details) from None
    remarks.warn_of("bad_addresses", rows=malformed)


def _statuses(table: Table, remarks: Remarks) -> list[Status]:
    statuses: list[Status] = ["attending"] * len(table.rows)
    for column in table.having("status", "cancelled"):
        if column.role == "status":
            read = {value: status_in(value) for value in column.values}
            gone = {value for value, status in read.items() if status == "cancelled"}
            unknown = (v for v, status in read.items() if not status and not v.isdecimal())
            remarks.warn_of("unknown_status", values=unknown)
        else:
            gone = {value for value in column.values if tick_in(value) is not False}
        for index, cell in enumerate(column.cells):
            if cell in gone:
                statuses[index] = "cancelled"
    return statuses


def _ask_about_quantities(table: Table, remarks: Remarks) -> None:
    """Ask whether a quantity column counts people.

    A list of orders has one row for several tickets; one of tickets may repeat their number.
    """
    for column in () if table.having("places") else table.unread():
        is_a_quantity = fold(column.header) in headers.OF_A_QUANTITY
        if is_a_quantity and any((number_in(cell) or 0) > 1 for cell in column.values):
            remarks.ask("is_places", [column], "places")


def _with_guests(registrations: list[Registration], table: Table) -> list[Registration]:
    columns = table.having("places")
    places = {
        row.number: max(int(number_in(first_value(columns, index)) or 1), 1)
        for index, row in enumerate(table.rows if columns else ())
    }
    if (total := sum(places.get(each.row, 1) for each in registrations)) > MAX_PEOPLE:
        raise LimitExceeded(f"the file has {total:,} people; at most {MAX_PEOPLE:,} fit.")
    return [each._replace(guests=places.get(each.row, 1) - 1) for each in registrations]


def _warn_of_namesakes(registrations: list[Registration], remarks: Remarks) -> None:
    by_name = defaultdict(list)
    for each in registrations:
        if each.person.status == "attending":
            by_name[(each.person.name or "").casefold(), each.person.group].append(each.person)
    unnamed = (r.row for r in registrations if PLACEHOLDER.fullmatch(r.person.name or ""))
    remarks.warn_of("unnamed", rows=unnamed)
    shared = [
        same for (name, _), same in by_name.items() if same[1:] and not PLACEHOLDER.fullmatch(name)
    ]
    for phrase, addressed in (("namesakes", False), ("two_addresses", True)):
        names = (same[0].name for same in shared if all(p.email for p in same) == addressed)
        remarks.warn_of(phrase, names=names)
