"""Tables with one row for each choice, where a person's rows add up."""

from collections import defaultdict
from collections.abc import Hashable

from mnemo.imports.readers.roster import headers
from mnemo.imports.readers.roster.answers import is_mark
from mnemo.imports.readers.roster.attendance import is_a_shop
from mnemo.imports.readers.roster.choices import Wish
from mnemo.imports.readers.roster.evidence import MOSTLY
from mnemo.imports.readers.roster.marks import MARK_ROLES, REFUSED, kind_of_marks, places_in
from mnemo.imports.readers.roster.names import NAME_ROLES, read_names
from mnemo.imports.readers.roster.titles import Offer
from mnemo.imports.readers.tables.cells import fold, words
from mnemo.imports.readers.tables.remarks import Remarks, listed
from mnemo.imports.readers.tables.table import Column, Table, first_value
from mnemo.model.event.columns import Role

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


def has_a_row_for_each_choice(table: Table, remarks: Remarks) -> bool:
    """Whether a person's rows add up, or are answers that replace one another. Asks if unsure."""
    if table.having("choice_rank"):
        return True
    lists = table.having("choices", "ranking")
    if len(lists) != 1 or table.having(*MARK_ROLES) or headers.rank_in(lists[0].header):
        return False
    people = _rows_of_each_person(table)
    several = [rows for rows in people if _varies(lists[0], rows)]
    if not several or is_a_shop(table):
        return False
    if ranks := _rank_columns(table, several):
        if ranks[1:]:
            remarks.ask("what_column", ranks, "choice_rank")
        else:
            ranks[0].role = "choice_rank"
        return True
    is_usual = len(several) >= _MANY * len(people) and len(several) > 1
    dates = table.having("registered")
    sent_again = sum(any(_varies(column, rows) for column in dates) for rows in several)
    if is_usual and not sent_again:
        return True
    if not is_usual and (sent_again or not table.having("email")):
        return False
    names = read_names(table)
    said = listed(names[rows[0]] for rows in several)
    return remarks.choose("several_rows", ["add_up", "latest"], names=said) == "add_up"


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
        rows[fold(name), first_value(others, index).casefold()].append(index)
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
