"""From a table to people: one for each name and address, in the order of the queue."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from mnemo.errors import InvalidInput, LimitExceeded
from mnemo.imports.readers.results import Merge
from mnemo.imports.readers.roster import headers
from mnemo.imports.readers.roster.answers import is_nothing, number_in
from mnemo.imports.readers.roster.attendance import read_attendance
from mnemo.imports.readers.roster.choice_columns import find_choices
from mnemo.imports.readers.roster.choices import Wish, as_fields, is_ranked, read_wishes
from mnemo.imports.readers.roster.classes import respell_classes
from mnemo.imports.readers.roster.event import Event
from mnemo.imports.readers.roster.evidence import ask_about_the_rest, read_columns
from mnemo.imports.readers.roster.friends import RELATIONS, Relation, find_friend_columns
from mnemo.imports.readers.roster.identity_columns import find_identity
from mnemo.imports.readers.roster.names import (
    PLACEHOLDER,
    Heading,
    drop_rows_without_a_person,
    read_names,
    with_its_note,
    without_address,
)
from mnemo.imports.readers.roster.queue import read_times
from mnemo.imports.readers.roster.repeats import (
    Repeats,
    repeat_names,
    settle_repeats,
    with_row_ranks,
)
from mnemo.imports.readers.roster.years import read_tags
from mnemo.imports.readers.roster.zones import read_zones
from mnemo.imports.readers.tables.cells import EMAIL, fold
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Table, first_value
from mnemo.imports.readers.tables.unreadable import Unreadable
from mnemo.model.event.roster import MAX_PEOPLE, Person


class Registration(NamedTuple):
    """One person in the file. `person` has no id of its own yet."""

    row: int
    at: datetime
    person: Person
    others: Mapping[Relation, str]
    """The names, as written, of those to put them with or to keep them from."""
    guests: int


class People(NamedTuple):
    registrations: list[Registration]
    merged: list[Merge]
    ranked: bool


class _Line(NamedTuple):
    """What one row says. `fields` are those of a person, but for their wishes."""

    row: int
    at: datetime
    fields: dict[str, Any]
    wishes: list[Wish]
    others: dict[Relation, str]
    places: int

    @property
    def is_cancelled(self) -> bool:
        return bool(self.fields.get("status") == "cancelled")


def read_people(table: Table, event: Event, remarks: Remarks) -> People | None:
    """Read a table's people. None if there is a question to answer first.

    Questions come in turns, as each needs the last: the layout, names, other columns, then cells.
    """
    if remarks.questions:
        return None
    read_columns(table, event)
    find_identity(table, event.offer, remarks)
    if remarks.questions:
        return None
    repeat_names(table, event.offer)
    headings = drop_rows_without_a_person(table, remarks)
    if not table.rows:
        raise Unreadable("nobody")
    respell_classes(table, event.groups)
    find_friend_columns(table, event, remarks)
    find_choices(table, event, remarks)
    repeats = settle_repeats(table, remarks)
    _ask_about_quantities(table, remarks)
    ask_about_the_rest(table, event, remarks)
    if remarks.questions or not repeats:
        return None
    lines = list(_lines(table, event, headings, remarks))
    return None if remarks.questions else _people(lines, table, repeats, remarks)


def _lines(
    table: Table, event: Event, headings: Mapping[int, Heading], remarks: Remarks
) -> Iterator[_Line]:
    wishes = with_row_ranks(read_wishes(table, event.offer, remarks), table, remarks)
    names, attendance = read_names(table), read_attendance(table, remarks)
    times, zones = read_times(table, remarks), read_zones(table, remarks)
    addresses, classes, counts = (table.having(role) for role in ("email", "group", "places"))
    groups = [first_value(classes, n) or headings[r.number].group for n, r in enumerate(table.rows)]
    tags = read_tags(table, groups, event.tags)
    related = {each: columns for each in RELATIONS if (columns := table.having(each))}
    malformed = []
    for index, row in enumerate(table.rows):
        written = [column.cells[index] for column in addresses]
        address = next(filter(None, map(EMAIL.search, [*written, names[index]])), None)
        if address is None and any(
            cell and not (is_nothing(cell) or PLACEHOLDER.match(cell)) for cell in written
        ):
            malformed.append(row.number)
        name, noted = with_its_note(without_address(names[index]))
        given = {
            "name": name,
            "email": address and address[0],
            "group": groups[index],
            "tags": tags[index],
            "timezone": zones[index],
        }
        fields = {key: value for key, value in given.items() if value} | attendance[index] | noted
        if headings[row.number].is_waiting and fields.get("status") != "cancelled":
            fields["status"] = "waiting"
        others = {
            relation: text
            for relation, columns in related.items()
            if (text := "\n".join(filter(None, (column.cells[index] for column in columns))))
        }
        places = max(int(number_in(first_value(counts, index)) or 1), 1) if counts else 1
        yield _Line(row.number, times[index], fields, wishes[index], others, places)
    remarks.warn_of("bad_addresses", rows=malformed)


def _people(lines: list[_Line], table: Table, repeats: Repeats, remarks: Remarks) -> People:
    by_person, adds_up = defaultdict(list), repeats == "add_up"
    for line in lines:
        name, address = line.fields.get("name", ""), line.fields.get("email")
        if PLACEHOLDER.fullmatch(name) or (repeats == "namesakes" and not address):
            address = str(line.row)
        by_person[fold(name), (address or line.fields.get("group", "")).casefold()].append(line)
    kept, merged, ranked = [], [], is_ranked(table)
    for own in by_person.values():
        kept.append(line := _added_up(own) if adds_up else _latest(own, table))
        if len(own) > 1 and not adds_up:
            rows = [each.row for each in own]
            merged.append(Merge(name=line.fields["name"], rows=rows, kept_row=line.row))
    if (total := sum(line.places for line in kept)) > MAX_PEOPLE:
        raise LimitExceeded(f"the file has {total:,} people; at most {MAX_PEOPLE:,} fit.")
    registrations = [_registration(line, ranked) for line in sorted(kept, key=lambda e: e.at)]
    _warn_of_namesakes(registrations, remarks)
    return People(registrations, merged, ranked)


def _registration(line: _Line, ranked: bool) -> Registration:
    try:
        person = Person.parse({"id": "new"} | line.fields | as_fields(line.wishes, ranked=ranked))
    except (InvalidInput, LimitExceeded) as error:
        raise type(error)(f"row {line.row}: {error.message}", **error.details) from None
    return Registration(line.row, line.at, person, line.others, line.places - 1)


def _added_up(lines: list[_Line]) -> _Line:
    """Join the rows of one person's choices. They have cancelled only if every row says so."""
    live = [line for line in lines if not line.is_cancelled] or lines
    live.sort(key=lambda line: line.fields.get("status") == "waiting")
    return live[0]._replace(
        at=min(line.at for line in lines),
        fields={name: value for line in reversed(live) for name, value in line.fields.items()},
        wishes=[wish for line in live for wish in line.wishes],
        others={name: text for line in live for name, text in line.others.items()},
    )


def _latest(lines: list[_Line], table: Table) -> _Line:
    """Merge one person's rows: the later answers, with the first one's place and spelling."""
    if len(lines) == 1:
        return lines[0]
    first, last = min(lines, key=lambda e: e.at), max(reversed(lines), key=lambda e: e.at)
    is_a_shop = any(column.priority == headers.BUYER for column in table.having("registered"))
    # The lines of one order are not answers that replace each other: one may be refunded, and
    # another an extra with no questions.
    order = [each for each in lines if is_a_shop and each.at == last.at and not each.is_cancelled]
    last = max(order, key=lambda each: (bool(each.wishes), each.row), default=last)
    if order and any(fold(c.header) in headers.OF_A_PRODUCT for c in table.having("choices")):
        last = last._replace(wishes=[w for e in lines if not e.is_cancelled for w in e.wishes])
    spelling = {name: first.fields[name] for name in ("name", "email") if name in first.fields}
    return last._replace(at=first.at, fields=last.fields | spelling)


def _ask_about_quantities(table: Table, remarks: Remarks) -> None:
    """Ask whether a quantity column counts people.

    A list of orders has one row for several tickets; one of tickets may repeat their number.
    """
    for column in () if table.having("places") else table.unread():
        is_a_quantity = fold(column.header) in headers.OF_A_QUANTITY
        if is_a_quantity and any((number_in(cell) or 0) > 1 for cell in column.values):
            remarks.ask("is_places", [column], "places")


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
