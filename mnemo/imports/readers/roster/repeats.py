"""Names that come on several rows: one for each choice, a second answer, or a namesake."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Literal

from mnemo.imports.readers.roster import headers
from mnemo.imports.readers.roster.answers import is_mark
from mnemo.imports.readers.roster.attendance import is_a_shop
from mnemo.imports.readers.roster.choice_columns import LIST_ROLES
from mnemo.imports.readers.roster.choices import Wish
from mnemo.imports.readers.roster.evidence import MOSTLY
from mnemo.imports.readers.roster.marks import MARK_ROLES, REFUSED, kind_of_marks, places_in
from mnemo.imports.readers.roster.names import NAME_ROLES, PLACEHOLDER, read_names
from mnemo.imports.readers.roster.titles import Offer
from mnemo.imports.readers.tables.cells import fold, words
from mnemo.imports.readers.tables.remarks import Remarks, listed
from mnemo.imports.readers.tables.table import Column, Table, first_value
from mnemo.model.event.columns import Role

Repeats = Literal["add_up", "latest", "namesakes"]
"""What rows with one name are. Under `namesakes`, only an address shows them to be one person's."""

_MANY = 0.3


def repeat_names(table: Table, offer: Offer) -> None:
    """Fill in the names of a table that gives each once, over the rows of that person's choices."""
    who = table.having(*NAME_ROLES, "email", "group", "registered")
    titles = [
        column
        for column in table.columns
        if headers.is_about_choices(column.header) or column.share(offer.find) > 0.5
    ]
    bare = [
        row
        for row in range(1, len(table.rows) if titles else 0)
        if not first_value(who, row) and first_value(titles, row)
    ]
    if len(bare) >= _MANY * len(table.rows):
        for column in who:
            for row in bare:
                column.cells[row] = column.cells[row - 1]


def settle_repeats(table: Table, remarks: Remarks) -> Repeats | None:
    """Tell what the rows that share a name are. None if it must be asked."""
    if table.having("choice_rank"):
        return "add_up"
    if not table.having(*LIST_ROLES, *MARK_ROLES) or is_a_shop(table):
        return "namesakes"
    people = _rows_of_each_person(table)
    lists = table.having(*LIST_ROLES)
    has_one_list = len(lists) == 1 and not (
        table.having(*MARK_ROLES) or headers.rank_in(lists[0].header)
    )
    several = [rows for rows in people if has_one_list and _varies(lists[0], rows)]
    if several and _are_rows_of_choices(table, several, len(people), remarks):
        return "add_up"
    addresses = table.having("email")
    unaddressed = [rows for rows in people if rows[1:] and not first_value(addresses, rows[0])]
    # A form that was sent again at another time replaces its first answer, unless many were.
    is_a_second_answer = _sent_again(table, several) and not _are_many(several, len(people))
    if not unaddressed and (not several or is_a_second_answer):
        return "namesakes"
    answers: list[Repeats] = ["latest", "add_up", "namesakes"]
    names = read_names(table)
    said = listed(names[rows[0]] for rows in unaddressed or several)
    return remarks.choose("several_rows", answers if unaddressed else answers[:2], names=said)


def _are_rows_of_choices(
    table: Table, several: list[list[int]], people: int, remarks: Remarks
) -> bool:
    """Whether each row has its rank, or many people have several rows that came together."""
    if ranks := _rank_columns(table, several):
        if ranks[1:]:
            remarks.ask("what_column", ranks, "choice_rank")
        else:
            ranks[0].role = "choice_rank"
        return True
    return _are_many(several, people) and not _sent_again(table, several)


def _are_many(several: list[list[int]], people: int) -> bool:
    return len(several) >= max(_MANY * people, 2)


def _sent_again(table: Table, several: list[list[int]]) -> bool:
    return any(_varies(column, rows) for column in table.having("registered") for rows in several)


def with_row_ranks(wishes: list[list[Wish]], table: Table, remarks: Remarks) -> list[list[Wish]]:
    """Give each row's choice the rank or the rating that stands beside it."""
    for column in table.having("choice_rank")[:1]:
        given = [[column.cells[row] for row in rows] for rows in _rows_of_each_person(table)]
        titles = {wish.title for row in wishes for wish in row}
        labels = {each: remarks.role_name(each) for each in MARK_ROLES[1:]}
        role: Role | None = kind_of_marks(given, column.header, len(titles))
        role = role or remarks.choose("which_numbers", labels, columns=listed([column]))
        [places] = places_in([column], remarks, role or "rank")
        return [
            [
                wish if not cell or wish.place == REFUSED else Wish(places[cell], wish.title)
                for wish in row
                if not cell or cell in places
            ]
            for row, cell in zip(wishes, column.cells, strict=True)
        ]
    return wishes


def _rows_of_each_person(table: Table) -> list[list[int]]:
    rows: dict[Hashable, list[int]] = defaultdict(list)
    others = table.having("email") + table.having("group")
    for index, name in enumerate(read_names(table)):
        who = fold(name), first_value(others, index).casefold()
        rows[index if PLACEHOLDER.fullmatch(name) else who].append(index)
    return list(rows.values())


def _varies(column: Column, rows: list[int]) -> bool:
    return len({column.cells[row] for row in rows} - {""}) > 1


def _rank_columns(table: Table, several: list[list[int]]) -> list[Column]:
    """The columns of marks that their header calls a rank, or else that differ between rows."""
    marked = [
        c for c in table.unread() if c.share(is_mark) >= MOSTLY and not headers.is_aside(c.header)
    ]
    called = [c for c in table.unread() if words(c.header) & headers.OF_A_RANK]
    return called or [
        column
        for column in marked
        if len(column.values) < column.values.total()  # unlike the rows' own numbers
        and not headers.is_about_choices(column.header)
        and not words(column.header) & headers.OF_A_ROUND
        and sum(_varies(column, rows) for rows in several) >= MOSTLY * len(several)
    ]
