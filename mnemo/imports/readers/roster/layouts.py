"""Lists that do not give each person a row: they are laid out again so that they do."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from mnemo.imports.readers.roster import headers
from mnemo.imports.readers.roster.evidence import MOSTLY
from mnemo.imports.readers.roster.names import NAME_ROLES, looks_like_a_name
from mnemo.imports.readers.roster.titles import Offer
from mnemo.imports.readers.roster.years import is_a_group
from mnemo.imports.readers.tables.cells import Row, check_size, fold
from mnemo.imports.readers.tables.contents import is_person
from mnemo.imports.readers.tables.remarks import Remarks, listed
from mnemo.imports.readers.tables.table import Column, Table

Headings = Literal["activities", "groups", "one_row_each"]
_HEADINGS: tuple[Headings, ...] = ("activities", "groups", "one_row_each")


def with_a_row_for_each_person(table: Table, offer: Offer, remarks: Remarks) -> Table:
    if lists := _lists_under_titles(table, offer):
        return _ticked(replace(table, columns=lists), remarks)
    if table.header_row is None:
        return table
    if _has_people_along_the_top(table, offer):
        return _turned(table, table.header_row, remarks)
    if width := _width_of_blocks(table.columns):
        return _stacked(table, width)
    headings = _headings_over_names(table, offer, remarks)
    if headings == "activities":
        return _ticked(table, remarks)
    return _grouped(table, remarks) if headings == "groups" else table


def _lists_under_titles(table: Table, offer: Offer) -> list[Column]:
    """Part a lone column in which each title on offer heads the names of those who want it."""
    whole, *others = table.columns
    if others or not offer.find(whole.header or whole.cells[0]):
        return []
    lists: dict[str, Column] = {}
    title = offer.find(whole.header) or ""
    for row, cell in enumerate(whole.cells):
        if heading := offer.find(cell):
            title = heading
        else:
            if title not in lists:
                check_size(len(whole.cells), len(lists) + 1)
                lists[title] = Column(len(lists), title, [""] * len(whole.cells))
            lists[title].cells[row] = cell
    return list(lists.values())


def _has_people_along_the_top(table: Table, offer: Offer) -> bool:
    first, *others = table.columns
    names = sum(looks_like_a_name(c.header) and not headers.role_of(c.header) for c in others)
    are_titles = first.share(offer.find) >= MOSTLY and max(first.values.values()) == 1
    has_no_names_below = all(column.share(is_person) < 0.5 for column in others)
    return are_titles and has_no_names_below and names >= max(2, MOSTLY * len(others))


def _turned(table: Table, number: int, remarks: Remarks) -> Table:
    first, *others = table.columns
    rows = [Row(number, [column.header, *column.cells]) for column in others]
    return _laid_out(table, [remarks.role_name("name"), *first.cells], rows)


def _width_of_blocks(columns: Sequence[Column]) -> int:
    """2 for "Name, Class, Name, Class", as a long list is printed. 0 if nothing repeats."""
    said = [fold(column.header) for column in columns]
    width = len(set(said))
    has_names = any((headers.role_of(c.header) or [None])[0] in NAME_ROLES for c in columns)
    repeats = 1 < width < len(said) and said == said[:width] * (len(said) // width)
    return width if repeats and has_names else 0


def _stacked(table: Table, width: int) -> Table:
    rows = [
        Row(row.number, cells)
        for start in range(0, len(table.columns), width)
        for n, row in enumerate(table.rows)
        if any(cells := [column.cells[n] for column in table.columns[start : start + width]])
    ]
    return _laid_out(table, [column.header for column in table.columns[:width]], rows)


def _headings_over_names(table: Table, offer: Offer, remarks: Remarks) -> Headings | None:
    """What the headers are, if there are only names under them, as on a sheet on the wall."""
    lists = _lists(table)
    are_names = all(
        c.header and c.share(looks_like_a_name) >= 0.5 and not c.share(offer.find) for c in lists
    )
    # Answers such as "Yes" or "Preferred" repeat down a column, and names do not.
    if (
        len(lists) < 2
        or not are_names
        or any(len(c.values) < 0.9 * c.values.total() for c in lists)
    ):
        return None
    if all(is_a_group(column.header) for column in lists):
        return "groups"
    if all(offer.find(column.header) for column in lists):
        return "activities"
    is_explained = any(headers.role_of(c.header) or headers.is_aside(c.header) for c in lists)
    if is_explained or any(column.share(is_person) < 0.5 for column in lists):
        return None
    return remarks.choose("which_headings", _HEADINGS, headings=listed(c.header for c in lists))


def _lists(table: Table) -> list[Column]:
    """The columns that hold something, but for one that numbers the places."""
    return [c for c in table.unread() if c.share(lambda cell: cell.rstrip(".").isdecimal()) < 1]


def _ticked(table: Table, remarks: Remarks) -> Table:
    lists, rows = _lists(table), dict[str, Row]()
    for n, row in enumerate(table.rows):
        for place, column in enumerate(lists, start=1):
            if name := column.cells[n]:
                own = rows.setdefault(fold(name), Row(row.number, [name] + [""] * len(lists)))
                own.cells[place] = "x"
    names = [remarks.role_name("name"), *(column.header for column in lists)]
    return _laid_out(table, names, list(rows.values()))


def _grouped(table: Table, remarks: Remarks) -> Table:
    rows = [
        Row(row.number, [name, column.header])
        for column in _lists(table)
        for row, name in zip(table.rows, column.cells, strict=True)
        if name
    ]
    return _laid_out(table, [remarks.role_name("name"), remarks.role_name("group")], rows)


def _laid_out(table: Table, names: list[str], rows: list[Row]) -> Table:
    """Each row keeps the number of the one that it came from, which others may share."""
    check_size(len(rows), len(names))
    columns = [Column(n, name, [row.cells[n] for row in rows]) for n, name in enumerate(names)]
    return replace(table, rows=rows, columns=columns)
